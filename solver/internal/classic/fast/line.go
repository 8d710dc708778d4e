package fast

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// A step is a move with what its notation needs. Its place is the first cell's if it goes to any.
//
//	bit 31 auto-play made it   27..24 board.Move.Count   23..16 target place   15..0 packed.Move
type step = choice

const (
	autoPlayed = 1 << 31
	homeStep   = step(board.Home)<<16 | step(packed.ToHome)<<10
	// A node's home moves are copied this many at a time, as their number cannot be predicted.
	stepsAtOnce = 8
)

// Moves counts the moves of the last try's win that do not go home.
func (s *Search) Moves() (count int) {
	for index := s.won; index != 0; index = uint(s.nodes[index%maxNodes].parent) {
		count += int(b2u(s.nodes[index%maxNodes].last != uint8(packed.ToHome)))
	}
	return count
}

// Line returns the last try's win, which is valid until the next call.
func (s *Search) Line() []packed.Move {
	s.line = s.line[:0]
	for _, step := range s.retrace() {
		if step&autoPlayed == 0 {
			s.line = append(s.line, packed.Move(step))
		}
	}
	return s.line
}

func (s *Search) retrace() []step {
	at := uint(len(s.trail))
	for index := s.won; ; {
		n := &s.nodes[index%maxNodes]
		for end, to := uint(n.from), at; ; end, to = end-stepsAtOnce, to-stepsAtOnce {
			sent := [stepsAtOnce]step(s.moves[end-stepsAtOnce : end])
			*(*[stepsAtOnce]step)(s.trail[to-stepsAtOnce : to]) = sent
			if end-stepsAtOnce <= uint(n.sent) {
				break
			}
		}
		at -= uint(n.from - n.sent)
		if index == 0 {
			return s.trail[at:]
		}
		index, at = uint(n.parent), at-1
		place := step(n.to)
		if n.last == uint8(packed.ToCell) {
			place = step(board.CellPlace(0))
		}
		if n.last == uint8(packed.ToHome) {
			place = step(board.Home)
		}
		s.trail[at] = step(n.move) | place<<16
		if n.last == uint8(packed.ToEmpty) {
			s.trail[at] |= step(s.countOf(index, n.move)) << 24
		}
	}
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
	var cells cardBytes // a bit for the cell that each card is in; no card is in the vacant ones
	for i := range s.rules.Cells {
		cells[deck.Pack(p.Cell(i))] |= 1 << i
	}
	steps, start := s.retrace(), len(moves)
	end := start + len(steps)
	moves = slices.Grow(moves, len(steps)+52)
	spellSteps(moves[start:end], steps, &cells)
	return moves[:end+s.runOut((*[52]board.Move)(moves[end:end+52]), &cells)]
}

// cellIndex takes a cell's bit, or 0.
var cellIndex = [256]board.Place{2: 1, 4: 2, 8: 3, 16: 4, 32: 5, 64: 6, 128: 7}

// spellSteps avoids branches, as the kind of the next move cannot be predicted.
func spellSteps(moves []board.Move, steps []step, cells *cardBytes) {
	vacant := uint32(cells[0])
	for i, step := range steps[:len(moves)] {
		m := packed.Move(step)
		left, taken := uint32(cells[step&63]), vacant&-vacant
		if m.To() != packed.ToCell {
			taken = 0
		}
		cells[step&63], vacant = uint8(taken), vacant^left^taken
		from, to := uint32(step>>6&15)+uint32(cellIndex[uint8(left)]), uint32(step>>16&0xfff)+uint32(cellIndex[uint8(taken)])
		binary.LittleEndian.PutUint32((*[4]byte)(unsafe.Pointer(&moves[i]))[:], from|to<<8) // From, To and Count in one store
	}
}

// runOut sends home the rest of a won position, lowest card first. Its columns
// descend, so only a card of the same rank can be in the way.
func (s *Search) runOut(moves *[52]board.Move, cells *cardBytes) (count int) {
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
		places[cards.Lowest()] = uint8(board.CellPlace(0) + cellIndex[cells[cards.Lowest()]])
	}
	for left := deck.All &^ w.Home() &^ buried; left != 0; count++ {
		card := left.Lowest()
		moves[count] = board.Move{From: board.Place(places[card]), To: board.Home}
		left = left&(left-1) | s.game.Uncovers(&w.Key, card)
	}
	return count
}
