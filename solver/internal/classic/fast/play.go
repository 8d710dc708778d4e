package fast

import (
	"cmp"

	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// playGo builds the node at an index, from an entry. It defines what the assembly must do.
func (s *Search) playGo(e entry, index uint) {
	parent, child, move := &s.nodes[e.node()], &s.nodes[index], e.move()
	child.State = parent.State
	w := s.position(index)
	if s.wide != nil {
		s.wide[index] = s.wide[e.node()]
	}
	if parent.Linked().Has(move.Card()) {
		move = packed.NewMove(move.Card(), w.SourceOf(move.Card()), move.To())
	}
	child.parent, child.move = uint16(e.node()), move
	child.last, child.to = uint8(min(move.To(), lastOnto)), uint8(w.ColumnOf(move.To()))
	w.Shift(s.game, move)
	if child.CanGoHome() != 0 {
		s.sendHome(child, w, s.eager)
	}
	same := child.Fixed()^parent.Fixed()|(child.Home()^parent.Home()) == 0
	child.stall = min(parent.stall+1, stalls-1) & -b2u(same)
}

// position returns the node at an index with its runs, wherever they are kept.
func (s *Search) position(index uint) packed.Wide {
	n := &s.nodes[index]
	if s.wide != nil {
		return packed.Wide{State: &n.State, Runs: s.wide[index][:s.game.Width]}
	}
	return packed.Wide{State: &n.State, Runs: n.Runs[:]}
}

// sendHome auto-plays, makes the home moves of the eager cards, and records both.
// It keeps to the order of packed.Game.Spell, and stops once every column descends.
func (s *Search) sendHome(n *node, w packed.Wide, eager deck.Cards) {
	for !s.isWon(n) {
		ready := n.CanGoHome()
		safe := cmp.Or(ready&packed.Childless(n.Home()), ready&(packed.Safe(n.Home())|s.forced))
		if ready = cmp.Or(safe, ready&eager); ready == 0 {
			return
		}
		card, from := ready.Lowest(), packed.FromCell
		if n.Exposed.Has(card) {
			from = w.ColumnOf(card)
		}
		move := packed.NewMove(card, from, packed.ToHome)
		s.moves[n.from] = step(move) | homeStep | step(b2u(safe != 0))*autoPlayed
		n.from++
		w.Shift(s.game, move)
	}
}
