package fast

import (
	"math/bits"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// A step is a move with what its notation needs:
//
//	bit 31 auto-play made it   27..24 board.Move.Count   19..16 target column   15..0 packed.Move
type step = choice

const (
	autoPlayed = 1 << 31
	// A node's home moves are copied this many at a time, as their number cannot be predicted.
	stepsAtOnce = 8
)

// retrace finds the steps to a node, and returns those that auto-play does not make.
func (s *Search) retrace(index uint) []packed.Move {
	s.won = index
	at := len(s.trail)
	for {
		n := &s.nodes[index%maxNodes]
		for end, to := int(n.from), at; ; end, to = end-stepsAtOnce, to-stepsAtOnce {
			sent := *(*[stepsAtOnce]step)(s.moves[end-stepsAtOnce:])
			*(*[stepsAtOnce]step)(s.trail[to-stepsAtOnce:]) = sent
			if end-stepsAtOnce <= int(n.sent) {
				break
			}
		}
		at -= int(n.from - n.sent)
		if index == 0 {
			break
		}
		index, at = uint(n.parent), at-1
		s.trail[at] = step(n.move) | step(n.to)<<16
		if n.move.To() == packed.ToEmpty {
			s.trail[at] |= step(s.countOf(index, n.move)) << 24
		}
	}
	s.steps = s.trail[at:]
	count := 0
	for _, step := range s.steps {
		s.line[count] = packed.Move(step)
		count += int(^step / autoPlayed)
	}
	return s.line[:count]
}

// countOf returns the number that notation gives a move to an empty column, or 0 if it needs none.
func (s *Search) countOf(index uint, m packed.Move) int {
	if m.From() == packed.FromCell {
		return 0
	}
	w := s.position(index)
	run := w.Runs[m.From()]
	return int(b2u(run&(run-1) != 0)&b2u(s.roomOf(w.State).spanToEmpty > 4)) * (m.Card().Rank() - run.Lowest().Rank() + 1)
}

// Spell appends the last try's win, as packed.Game.Spell would for a player with
// the search's stacks and no auto-play. It is quicker, as the nodes know the columns.
func (s *Search) Spell(moves []board.Move, p *board.Position) []board.Move {
	var cellOf cardBytes
	var vacant uint32 // a bit for each place, of which only the cells' are read
	for i := range s.rules.Cells {
		card := deck.Pack(p.Cell(i))
		cellOf[card] = uint8(board.CellPlace(i))
		vacant |= uint32(b2u(card == 0)) << board.CellPlace(i)
	}
	start := len(moves)
	moves = append(moves, make([]board.Move, len(s.steps))...)
	for i, step := range s.steps {
		m := packed.Move(step)
		from, to := uint32(m.From()), uint32(step>>16&15)
		if cell := uint32(cellOf[m.Card()]); from == packed.FromCell {
			from = cell
		}
		if cell := uint32(bits.TrailingZeros32(vacant&^(1<<board.MaxColumns-1) | 1<<31)); m.To() == packed.ToCell {
			to = cell
		}
		if m.To() == packed.ToHome {
			to = uint32(board.Home)
		}
		cellOf[m.Card()], vacant = uint8(to), vacant&^(1<<(to&31))|1<<(from&31)
		moves[start+i] = board.Move{From: board.Place(from), To: board.Place(to), Count: uint8(step >> 24 & 15)}
	}
	return s.runOut(moves, &cellOf)
}

// runOut sends home the rest of a won position, lowest card first. Its columns
// descend, so only a card of the same rank can be in the way.
func (s *Search) runOut(moves []board.Move, cellOf *cardBytes) []board.Move {
	w := s.position(s.won)
	var columnBits statusMasks
	var buried deck.Cards
	for column, run := range w.Runs {
		beneath := s.game.Buried[(run & w.Fixed()).Lowest()]
		buried |= beneath
		for bit := range 4 {
			columnBits[bit] |= (run | beneath) & -deck.Cards(column>>bit&1)
		}
	}
	var places cardBytes
	columnBits.spread(&places)
	for cards := w.Cells(); cards != 0; cards &= cards - 1 {
		places[cards.Lowest()] = cellOf[cards.Lowest()]
	}
	for left := deck.All &^ w.Home() &^ buried; left != 0; {
		card := left.Lowest()
		moves = append(moves, board.Move{From: board.Place(places[card]), To: board.Home})
		left = left&(left-1) | s.game.Beneath[card]&buried
	}
	return moves
}
