package general

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
)

// Game is what stays the same through a search: the rules, and what lay beneath
// each card at the start. The tables are indexed by Card.
type Game struct {
	// Rules are those that the search plays by. Under AutoplayNone it sends
	// the safe cards home by itself, and Spell lists those moves.
	Rules board.Rules
	Build Build
	Width int
	// Forced is Rules.Forced().
	Forced bool
	Fills  deck.Cards // the cards that may go to an empty column
	// Dealt is the starting position before any auto-play, and Start after it.
	Dealt, Start State

	Buried  [64]deck.Cards // every card beneath this one
	Beneath [64]deck.Cards // the run that this card lies on, if it is fixed
	Over    [64]deck.Cards // every card above this one
	Waits   [64]deck.Cards // the cards that go home after one beneath this one
	Column  [64]uint8
	// Blockers are the fixed cards that lie above a lower card of their suit.
	Blockers deck.Cards
	// DealtFeet start at the foot of a column that they may fill, buried or not.
	DealtFeet deck.Cards
	// Stays are the cards at the foot of a column where nothing may fill one. While
	// fixed, such a card need move only to go home: where it lies it holds all that it
	// could elsewhere, and it takes no place that another card could use.
	Stays deck.Cards

	dealt     board.Position
	returning deck.Cards // every card under worry-back, and else none
}

// Reset starts a game from a position that passes rules.Check.
func (g *Game) Reset(p *board.Position, rules board.Rules) {
	g.Rules, g.Build, g.Width = rules, Build(rules.Build), rules.Width()
	g.dealt, g.Forced, g.returning = *p, rules.Forced(), 0
	if rules.WorryBack {
		g.returning = deck.All
	}
	switch rules.Fill {
	case board.FillAny:
		g.Fills = deck.All
	case board.FillKings:
		g.Fills = deck.Kings
	default:
		g.Fills = 0
	}
	g.Dealt, g.Blockers, g.DealtFeet, g.Stays, g.Over = State{Home: deck.All}, 0, 0, 0, [64]deck.Cards{}
	var buffer [52]board.Card
	for column := range g.Width {
		g.deal(column, p.AppendColumn(buffer[:0], column))
	}
	for i := range rules.Cells {
		g.Dealt.Cells |= deck.Pack(p.Cell(i)).Bit() & deck.All
	}
	g.Dealt.Home &^= g.Dealt.Cells
	g.Dealt.Feet = g.DealtFeet & g.Dealt.InRuns
	g.Start = g.Dealt
	g.Settle(&g.Start)
}

func (g *Game) deal(column int, cards []board.Card) {
	var run, buried, waits deck.Cards
	fitting := g.Fills
	for _, c := range cards {
		card := deck.Pack(c) & 63
		g.Buried[card], g.Beneath[card], g.Column[card] = buried, run, uint8(column)
		g.Waits[card] = waits
		if !fitting.Has(card) {
			g.Dealt.Fixed |= card.Bit()
			run = 0
			g.Blockers |= card.Bit() & waits
		}
		if buried == 0 {
			g.DealtFeet |= card.Bit() & g.Fills
			if g.Fills == 0 {
				g.Stays |= card.Bit()
			}
		}
		run |= card.Bit()
		buried |= card.Bit()
		waits |= card.Suit() &^ (card.Bit() - 1)
		fitting = g.Build.Children(card.Bit())
	}
	for left := buried; left != 0; left &= left - 1 {
		g.Over[left.Lowest()] = buried &^ (g.Buried[left.Lowest()] | left&-left)
	}
	g.Dealt.Home &^= buried
	g.Dealt.setRun(column, run)
}

// FreeCells counts the empty cells.
func (g *Game) FreeCells(s *State) int { return g.Rules.Cells - s.Cells.Count() }

// EmptyColumns counts the empty columns.
func (g *Game) EmptyColumns(s *State) int { return g.Width - s.Tops.Count() }

// lift takes up a card with all that lies above it, and returns those cards.
func (g *Game) lift(s *State, card deck.Card) deck.Cards {
	if s.Cells.Has(card) {
		s.Cells &^= card.Bit()
		return card.Bit()
	}
	if s.Fixed.Has(card) {
		column := int(g.Column[card&63])
		stack := s.Runs[column]
		s.Fixed &^= card.Bit()
		s.Feet |= g.Beneath[card&63] & g.DealtFeet
		s.setRun(column, g.Beneath[card&63])
		return stack
	}
	if s.Home.Has(card) {
		s.Home &^= card.Bit()
		return card.Bit()
	}
	column := s.ColumnOf(card)
	stack := s.Runs[column].Above(card) | card.Bit()
	s.Feet &^= stack
	s.setRun(column, s.Runs[column]&^stack)
	return stack
}
