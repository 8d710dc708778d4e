package shorten

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
	"github.com/freecell/freecell/solver/internal/general"
)

// The proof steps by macro moves, which skips the positions that differ only in
// cards that went to cells before anything needed that.
//
// A park takes a top card to a cell, and neither empties a column nor sets off
// auto-play. Any other move is a main move. A macro move is some parks and then a
// main move that needs them all. Take any shortest line, up to its first main move:
//
//   - No parked card goes on home or to another column, as it could have gone there directly.
//   - Parks in a column that the main move does not touch can come after it, as more
//     empty cells never forbid a move. Auto-play ends in the same position.
//   - So can parks that only shorten a stack that it moves, since each card more in
//     the stack comes with one more empty cell.
//
// So some shortest line starts with a macro move.

// macros lists the macro moves of a position.
type macros struct {
	*Shortener
	// do gets each one's result, moves and counted moves.
	do     func(child *general.State, line []general.Move, counted int)
	budget int // of counted moves to a win; some that exceed it are left out
	line   []general.Move
	moves  []general.Move                     // of each position on the way
	after  [board.MostCells + 1]general.State // the position after each move of the line
}

// parks is what has been parked, by column.
type parks struct {
	cards   deck.Cards
	columns uint16
	linked  uint16 // the columns whose last park left its parent
}

func (l *macros) list(s *general.State, done parks) {
	g, first := &l.game, len(l.moves)
	l.moves = g.Moves(s, l.moves)
	for i, end := first, len(l.moves); i < end; i++ {
		m := l.moves[i]
		var from, to uint16
		if !s.Cells.Has(m.Card) {
			from = 1 << s.ColumnOf(m.Card)
		}
		if m.To > general.ToEmpty {
			to = 1 << s.ColumnOf(m.To)
		}
		needed := done.columns&^(from|to) == 0
		if m.To != general.ToCell && (!needed || l.wasteful(m, from, to, done)) {
			continue
		}
		// Parks go column by column, and a main move touches two at most.
		mayPark := m.To == general.ToCell && from<<1 > done.columns && (done.columns&(done.columns-1) == 0 || done.columns&from != 0)
		if !needed && !mayPark {
			continue
		}
		child := &l.after[len(l.line)]
		*child = *s
		g.Play(child, m)
		l.line = append(l.line, m)
		if m.To != general.ToCell || child.Home != s.Home || child.Tops.Count() < s.Tops.Count() {
			if needed {
				l.meter.Generated++
				l.do(child, l.line, len(l.line)-1+int(l.cost(s, m)))
			}
		} else if mayPark && len(l.line)+l.bound(child) <= l.budget {
			next := parks{done.cards | m.Card.Bit(), done.columns | from, done.linked | from}
			if s.Fixed.Has(m.Card) {
				next.linked &^= from
			}
			l.list(child, next)
		}
		l.line = l.line[:len(l.line)-1]
	}
	l.moves = l.moves[:first]
}

func (l *macros) wasteful(m general.Move, from, to uint16, done parks) bool {
	shortensStack := done.linked&from != 0 && m.To != general.ToHome && !l.single
	return shortensStack || done.cards.Has(m.Card) && done.columns&to == 0
}
