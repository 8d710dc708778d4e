// Package certify gathers the evidence that a game is lost, for package check.
//
// It makes the very moves that the checker makes, with none of the macro moves of the
// searches that give verdicts. Nothing here has to be trusted: a fault can
// only give a certificate that is refused.
package certify

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/general/decide"
	"github.com/freecell/freecell/solver/internal/general/skeleton"
	"github.com/freecell/freecell/solver/internal/limit"
	"github.com/freecell/freecell/solver/internal/store"
)

// Evidence is every position that can be reached outside the dead skeletons, one of
// each twin class, and the dead skeletons beside them.
type Evidence struct {
	meter     *limit.Meter
	game      general.Game
	judge     skeleton.Judge
	skeletons limit.List[skeleton.Listed]
	distinct  deck.Cards

	classes store.Keys[general.Key]
	nodes   limit.List[node] // numbered as their twin classes
	agenda  store.Agenda[uint32]
	moves   []general.Move
}

type node struct {
	key    general.Key
	parent uint32
	// exchanged is the card that went home from a twin's place to get here, or 0.
	exchanged deck.Card
}

// Exchanges come last, so that a win relies on as few as it can.
const exchangeUrgency = store.Urgencies - 1

// FreeChoice returns the rules by which a certificate is made, unless the game
// is lost only to forced auto-play.
func FreeChoice(r board.Rules) board.Rules {
	r.Autoplay = board.AutoplayNone
	if r.Stacks != board.StacksUnlimited {
		r.Stacks = board.StacksSingle
	}
	return r
}

// Gather reports whether the game is lost, which it does not if the meter stops.
// The rules come from FreeChoice or are Forced. Call Free after it.
func (e *Evidence) Gather(m *limit.Meter, p board.Position, rules board.Rules) (lost bool) {
	e.meter, e.distinct = m, 0
	e.game.Reset(&p, rules)
	e.judge.Reset(m, &e.game, &decide.TuningFor(rules).Steps)
	if e.game.Forced {
		e.distinct = deck.All
	}
	for {
		end, won := e.explore()
		if !won {
			return m.Stopped == limit.None
		}
		// If the win needs exchanges, those cards are told apart from now on.
		before := e.distinct
		for ; end != 0; end = e.nodes.At(int(end)).parent {
			e.distinct |= e.nodes.At(int(end)).exchanged.Bit() & deck.All
		}
		if e.distinct == before {
			return false
		}
		e.forgetPositions()
	}
}

// Free returns the memory.
func (e *Evidence) Free() {
	e.forgetPositions()
	e.judge.Free()
	e.skeletons.Free(e.meter)
}

func (e *Evidence) forgetPositions() {
	e.classes.Free(e.meter)
	e.nodes.Free(e.meter)
	e.agenda.Free(e.meter)
}

func (e *Evidence) explore() (end uint32, won bool) {
	e.visit(&e.game.Start, 0, 0)
	var s general.State
	for {
		number, urgency, ok := e.agenda.Pop()
		if !ok || !e.meter.Expand() {
			return 0, false
		}
		e.game.Rebuild(&s, &e.nodes.At(int(number)).key)
		switch {
		case s.Won():
			return number, true
		case urgency == exchangeUrgency:
			e.exchange(&s, number)
		default:
			e.expand(&s, number)
		}
	}
}

func (e *Evidence) expand(s *general.State, number uint32) {
	e.moves = e.game.Moves(s, e.moves[:0])
	for _, move := range e.moves {
		child := *s
		e.game.Play(&child, move)
		e.visit(&child, number, 0)
	}
	if s.Home.NextHome()&s.Loose()&^e.distinct != 0 {
		e.agenda.PushBack(e.meter, exchangeUrgency, number)
	}
}

// exchange sends each interchangeable next card home from the place of each such twin.
func (e *Evidence) exchange(s *general.State, number uint32) {
	interchangeable := s.Loose() &^ e.distinct
	for cards := s.Home.NextHome() & interchangeable; cards != 0; cards &= cards - 1 {
		card := cards.Lowest()
		for twins := e.game.Build.Groups(card.Bit()) & interchangeable & s.Playable() &^ card.Bit(); twins != 0; twins &= twins - 1 {
			child := *s
			child.Exchange(card, twins.Lowest())
			e.game.Play(&child, general.Move{Card: card, To: general.ToHome})
			e.visit(&child, number, card)
		}
	}
}

func (e *Evidence) visit(s *general.State, parent uint32, exchanged deck.Card) {
	if e.judge.Ask(s) == skeleton.Dead {
		e.judge.List(s, func(dead skeleton.Listed) { e.skeletons.Append(e.meter, dead) })
		return
	}
	class := decide.ClassKey(&e.game, s, e.distinct)
	number, isNew := e.classes.Add(e.meter, class)
	if isNew && e.nodes.Append(e.meter, node{e.game.Key(s), parent, exchanged}) {
		e.agenda.PushBack(e.meter, s.Fixed.Count()+(deck.All&^s.Home).Count(), number)
	}
}
