package packed

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
)

// Move takes a card, with the cards on it, from a column or a cell to a target:
//
//	bits 15..10 target   9..6 source   5..0 card
//
// The source is a column or FromCell. The target is the card to build on, or
// one of the three below.
type Move uint16

// FromCell is the source of a card in a cell.
const FromCell = board.MaxColumns

// The targets that are not cards.
const (
	ToEmpty deck.Card = iota // the leftmost empty column
	ToCell
	ToHome
)

// NewMove packs a move.
func NewMove(card deck.Card, from int, to deck.Card) Move {
	return Move(card) | Move(from)<<6 | Move(to)<<10
}

// Card returns the card that moves, the head if it is a stack.
func (m Move) Card() deck.Card { return deck.Card(m & 63) }

// From returns the column that the card leaves, or FromCell.
func (m Move) From() int { return int(m >> 6 & 15) }

// To returns the target.
func (m Move) To() deck.Card { return deck.Card(m >> 10) }

// CountAway counts the moves that do not go home. Every card goes home once,
// so only these make one solution longer than another.
func CountAway(line []Move) (count int) {
	for _, m := range line {
		if m.To() != ToHome {
			count++
		}
	}
	return count
}

// HomeMove returns the move that sends home an uncovered card.
func (s *State) HomeMove(card deck.Card) Move {
	if s.Cells().Has(card) {
		return NewMove(card, FromCell, ToHome)
	}
	return NewMove(card, s.ColumnOf(card), ToHome)
}

// MaxMoves bounds the moves of a State: 16 onto cards, 4 home, 8 to a cell
// and 52 to an empty column.
const MaxMoves = 80

// Moves appends every legal move, with two exceptions that lead to a key
// already covered: only one empty column or cell is tried, and a whole column
// does not move to an empty one.
func (g *Game) Moves(s *State, moves []Move) []Move {
	free, empty := g.FreeCells(s), g.EmptyColumns(s)
	limit, limitToEmpty := g.StackLimits(free, empty)
	next, fits := s.Home().NextHome(), s.Exposed.Children()
	for column, run := range &s.Runs {
		if run == 0 {
			continue
		}
		top := run.Lowest()
		if next.Has(top) {
			moves = append(moves, NewMove(top, column, ToHome))
		}
		if run&fits != 0 {
			moves = s.movesOnto(moves, Movable(run, limit)&fits, column)
		}
		if free > 0 {
			moves = append(moves, NewMove(top, column, ToCell))
		}
		if empty > 0 {
			moves = movesTo(moves, Movable(run, limitToEmpty)&^s.Feet(), column, ToEmpty)
		}
	}
	moves = movesTo(moves, s.Cells()&next, FromCell, ToHome)
	moves = s.movesOnto(moves, s.Cells()&fits, FromCell)
	if empty > 0 {
		moves = movesTo(moves, s.Cells(), FromCell, ToEmpty)
	}
	return moves
}

func movesTo(moves []Move, cards deck.Cards, from int, to deck.Card) []Move {
	for ; cards != 0; cards &= cards - 1 {
		moves = append(moves, NewMove(cards.Lowest(), from, to))
	}
	return moves
}

func (s *State) movesOnto(moves []Move, cards deck.Cards, from int) []Move {
	for ; cards != 0; cards &= cards - 1 {
		card := cards.Lowest()
		for parents := s.Exposed & (3 << card.FirstParent()); parents != 0; parents &= parents - 1 {
			moves = append(moves, NewMove(card, from, parents.Lowest()))
		}
	}
	return moves
}

// Play makes a legal move and then auto-plays.
func (g *Game) Play(s *State, m Move) {
	g.Shift(s, m)
	g.Settle(s)
}

// Shift makes a legal move and nothing more.
func (g *Game) Shift(s *State, m Move) {
	card, to := m.Card(), m.To()
	stack := card.Bit()
	if from := m.From(); from != FromCell {
		run := s.Runs[from&7]
		stack = run & (stack<<1 - 1)
		s.setRun(from, run^stack|g.Uncovers(&s.Key, card))
	}
	s.Place(card, to)
	if to != ToCell && to != ToHome {
		column := s.ColumnOf(to) & 7
		s.setRun(column, s.Runs[column]|stack)
	}
}

// Uncovers returns the run beneath a card if it is fixed, and else no cards.
func (g *Game) Uncovers(k *Key, card deck.Card) deck.Cards {
	return g.Beneath[card&63] & -(k.Fixed() >> (card & 63) & 1)
}

// Place records that a card has gone to a move's target.
func (k *Key) Place(card, to deck.Card) {
	// Each constant has a bit for each target that sets that plane.
	const p, q, r = 1<<ToEmpty | 1<<ToHome, 1<<ToEmpty | ^deck.FirstTwin&deck.All, 1<<ToCell | 1<<ToHome
	card, to = card&63, to&63
	others := ^card.Bit()
	k.P, k.Q, k.R = k.P&others|p>>to&1<<card, k.Q&others|q>>to&1<<card, k.R&others|r>>to&1<<card
}
