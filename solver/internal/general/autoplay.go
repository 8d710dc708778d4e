package general

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
)

// Safe returns the next cards that can go home without spoiling or lengthening
// any win. A card is safe if it is next and each of its children is home or
// safe. It is wanted in a column only to hold a child, and that child can go
// home instead. Nothing but safe cards can lie on a safe card, so all of them
// that are not buried go at once, and what is left only has more room.
//
// In alternate colours this is Raymond's rule. With any suit it asks that every
// foundation be within two ranks of the card, and by suit it asks nothing.
//
// Under worry-back a child at home may come back, so it must also be spent: see worry.go.
func (g *Game) Safe(home deck.Cards) deck.Cards { return g.Build.safe(home, g.returning) }

// safe takes the cards that may come back from home.
func (b Build) safe(home, returning deck.Cards) deck.Cards {
	next := home.NextHome()
	if b == BySuit {
		return next
	}
	// Two ranks below a next card its own suit is home, so two steps reach every case.
	unsafe := deck.All &^ (home | next)
	unsafe |= b.Parents(unsafe) & (next | returning)
	return next &^ b.Parents(unsafe)
}

// sends returns the cards that an auto-play rule takes once they are uncovered.
func (b Build) sends(rule board.Autoplay, home deck.Cards) deck.Cards {
	const twos = 0xf00
	switch {
	case rule == board.AutoplayNone:
		return 0
	case rule == board.AutoplayMax || b == BySuit:
		return home.NextHome()
	case rule == board.AutoplayKPat || rule == board.AutoplayRaymond && b == Alternate:
		return Alternate.safe(home, 0)
	case rule == board.AutoplayAisleriot && b == Alternate:
		return b.safe(home, deck.All)
	}
	return home.NextHome() & (twos | ^b.Parents(deck.All&^home))
}

// Sends returns the cards that the search's auto-play takes once they are uncovered.
func (g *Game) Sends(home deck.Cards) deck.Cards {
	if g.Rules.Autoplay == board.AutoplayNone {
		return g.Safe(home)
	}
	return g.Build.sends(g.Rules.Autoplay, home)
}

// Settle auto-plays until nothing more goes. The order cannot matter: a card
// that may go still may after another has gone.
func (g *Game) Settle(s *State) {
	for s.Home.NextHome()&s.Playable() != 0 {
		ready := g.Sends(s.Home) & s.Playable()
		if ready == 0 {
			return
		}
		for ; ready != 0; ready &= ready - 1 {
			s.Home |= g.lift(s, ready.Lowest())
		}
	}
}
