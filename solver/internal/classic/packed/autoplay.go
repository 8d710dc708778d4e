package packed

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
)

// autoplay holds a rule as masks, all ones or all zeros, to spare branches. Each
// allows one ground for sending a card home.
type autoplay struct {
	childless deck.Cards // its children are home, or it is a two
	outrun    deck.Cards // its children are home or next, and so are theirs
	always    deck.Cards
}

func newAutoplay(rule board.Autoplay) autoplay {
	switch rule {
	case board.AutoplayMicrosoft:
		return autoplay{childless: deck.All}
	case board.AutoplayAisleriot:
		return autoplay{outrun: deck.All}
	case board.AutoplayRaymond:
		return autoplay{childless: deck.All, outrun: deck.All}
	case board.AutoplayMax:
		return autoplay{always: deck.All}
	}
	return autoplay{}
}

// sends returns the cards that the rule lets go once they are next and uncovered.
func (a *autoplay) sends(home deck.Cards) deck.Cards {
	const aces, twos = 0xf0, 0xf00
	home |= deck.RankZero
	twins := home.Twins()
	childrenHome := (home & twins).Up()
	return (childrenHome|twos)&a.childless | (childrenHome<<4&(twins<<12)|aces|twos)&a.outrun | a.always
}

// CanGoHome returns the uncovered cards that are next on their foundations.
func (s *State) CanGoHome() deck.Cards { return s.Home().NextHome() & (s.Exposed | s.Cells()) }

// Sends returns the cards that the game's auto-play takes as soon as they are uncovered.
func (g *Game) Sends(home deck.Cards) deck.Cards { return home.NextHome() & g.autoplay.sends(home) }

// Settle auto-plays until nothing more goes. The order cannot matter: a card
// that may go still may after another has gone.
func (g *Game) Settle(s *State) {
	for {
		ready := s.CanGoHome()
		if ready == 0 {
			return
		}
		if ready &= g.autoplay.sends(s.Home()); ready == 0 {
			return
		}
		for tops := ready & s.Exposed; tops != 0; tops &= tops - 1 {
			column := s.ColumnOf(tops.Lowest()) & 7
			run := s.Runs[column]
			s.setRun(column, run&(run-1)|g.Uncovers(&s.Key, tops.Lowest()))
		}
		s.P, s.Q, s.R = s.P|ready, s.Q&^ready, s.R|ready
	}
}

// Childless returns the cards that Microsoft's rule lets go once they are next and uncovered.
func Childless(home deck.Cards) deck.Cards { return (&autoplay{childless: deck.All}).sends(home) }

// Safe returns the next cards that can go home without spoiling any win: those
// of Raymond's rule. Such a card is wanted in a column only to hold a child.
// Each child still out is next on its own foundation, and so is each card that
// could lie on that child, so they can go home instead of being built there.
func Safe(home deck.Cards) deck.Cards {
	raymond := autoplay{childless: deck.All, outrun: deck.All}
	return home.NextHome() & raymond.sends(home)
}
