package packed

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
)

// Game is what stays the same through a search: the rules, and what lay
// beneath each card in the starting position. The tables are indexed by Card
// and describe a card only while it, or a card above it, is fixed.
type Game struct {
	// Rules are those that the search plays by. Its auto-play is what Settle
	// does, which may go beyond what the player's rules do unasked.
	Rules board.Rules
	// Dealt is the starting position before any auto-play, and Start after it.
	// A game of over eight columns has no Start, and is played only as Wide.
	Dealt, Start State
	DealtRuns    [board.MaxColumns]deck.Cards
	Width        int

	Buried  [64]deck.Cards // every card beneath this one
	Beneath [64]deck.Cards // the run that this card lies on, if it is fixed
	Column  [64]uint8

	autoplay autoplay
	dealt    [64]deck.Card // the columns end to end
	under    [64]deck.Card // the card that each was dealt on, or 0
	ends     [board.MaxColumns + 1]uint8
}

// Reset starts a game from a position that passes rules.Check.
func (g *Game) Reset(p *board.Position, rules board.Rules) {
	g.Rules, g.Width, g.autoplay = rules, rules.Width(), newAutoplay(rules.Autoplay)
	g.Dealt = State{}
	clear(g.DealtRuns[:])
	s := Wide{&g.Dealt, g.DealtRuns[:]}
	var cards [52]board.Card
	var inColumns, feet, links deck.Cards
	for column := range g.Width {
		start := g.ends[column]
		g.ends[column+1] = uint8(len(p.AppendColumn(cards[:start], column)))
	}
	for i, c := range &cards {
		g.dealt[i] = deck.Pack(c)
	}
	var secondLink deck.Cards
	for column := range g.Width {
		run, all, linked := g.loadColumn(uint8(column), g.DealtColumn(column))
		inColumns, links = inColumns|all, links|linked
		feet |= all & g.dealt[g.ends[column]&63].Bit()
		s.setRun(column, run)
	}
	for left := links; left != 0; left &= left - 1 {
		secondLink |= deck.Cards(g.under[left.Lowest()]&1) << left.Lowest()
	}
	var cells deck.Cards
	for i := range rules.Cells {
		cells |= deck.Pack(p.Cell(i)).Bit() & deck.All
	}
	s.P, s.Q, s.R = deck.All&^(links|cells), secondLink|feet, deck.All&^inColumns
	copy(g.Dealt.Runs[:], s.Runs)
	if g.Width <= board.Columns {
		g.Start = g.Dealt
		g.Settle(&g.Start)
	}
}

// loadColumn fills in the tables. It returns the top run, all the cards, and the linked ones.
// Inlined, it would run short of registers.
//
//go:noinline
func (g *Game) loadColumn(column uint8, cards []deck.Card) (run, all, linked deck.Cards) {
	var under deck.Card
	for _, card := range cards {
		card &= 63
		g.Buried[card], g.Column[card], g.under[card] = all, column, under
		if card.FirstParent() == under&^1 {
			g.Beneath[card], linked = 0, linked|card.Bit()
		} else {
			g.Beneath[card], run = run, 0
		}
		run, all, under = run|card.Bit(), all|card.Bit(), card
	}
	return run, all, linked
}

// DealtColumn returns a column of Dealt, buried card first.
func (g *Game) DealtColumn(i int) []deck.Card { return g.dealt[g.ends[i]:g.ends[i+1]] }

// FreeCells counts the empty cells.
func (g *Game) FreeCells(s *State) int { return g.Rules.Cells - s.Cells().Count() }

// EmptyColumns counts the empty columns.
func (g *Game) EmptyColumns(s *State) int { return g.Width - s.Exposed.Count() }

// StackLimits returns the most cards that one move may carry onto a card and
// to an empty column.
func (g *Game) StackLimits(freeCells, emptyColumns int) (onto, toEmpty int) {
	switch g.Rules.Stacks {
	case board.StacksSingle:
		return 1, 1
	case board.StacksCells:
		return freeCells + 1, freeCells + 1
	case board.StacksUnlimited:
		return 13, 13
	}
	onto = (freeCells + 1) << emptyColumns
	return min(onto, 13), min(onto/2, 13)
}

// Movable returns the cards of a run that can head a stack of at most limit cards.
func Movable(run deck.Cards, limit int) deck.Cards {
	// A shift past bit 63 leaves 0, and so a mask of all ones.
	return run & (1<<(uint(run.Lowest()&^3)+4*uint(limit)) - 1)
}

// Covered returns every card beneath the run of a column.
func (g *Game) Covered(s *State, column int) deck.Cards {
	head := s.Runs[column&7].Highest() & 63
	if !s.Fixed().Has(head) {
		return 0
	}
	return g.Buried[head]
}

// AllBuried returns every card beneath a fixed card.
func (g *Game) AllBuried(fixed deck.Cards) (buried deck.Cards) {
	for ; fixed != 0; fixed &= fixed - 1 {
		buried |= g.Buried[fixed.Lowest()]
	}
	return buried
}

// Rebuild fills in the state that a key stands for. Columns with a fixed card
// keep their place; the others come in no particular order.
func (g *Game) Rebuild(s *State, k Key) {
	*s = State{Key: k}
	fixed, second := k.Fixed(), k.OnSecond()
	first := k.Linked() &^ second
	covered := first.Parents()&deck.FirstTwin | second.Parents()&^deck.FirstTwin
	runFrom := func(head deck.Card) deck.Cards {
		run := head.Bit()
		for card := run; card&covered != 0; run |= card {
			card = (card&deck.FirstTwin).Children()&first | (card&^deck.FirstTwin).Children()&second
		}
		return run
	}
	buried := g.AllBuried(fixed)
	for heads := fixed &^ buried; heads != 0; heads &= heads - 1 {
		s.setRun(int(g.Column[heads.Lowest()]), runFrom(heads.Lowest()))
	}
	for heads := k.Feet() &^ buried; heads != 0; heads &= heads - 1 {
		s.setRun(s.ColumnOf(0), runFrom(heads.Lowest()))
	}
}

// Position converts a state for code that works with plain boards. It allocates.
func (g *Game) Position(s *State) board.Position {
	var columns [board.Columns][]board.Card
	fixed := s.Fixed()
	for i, run := range s.Runs {
		for run != 0 {
			head := run.Highest()
			columns[i] = append(run.AppendTo(nil), columns[i]...)
			run = 0
			if fixed.Has(head) {
				run = g.Beneath[head]
			}
		}
	}
	var cells []board.Card
	for left := s.Cells(); left != 0; left &= left - 1 {
		cells = append(cells, left.Lowest().Unpack())
	}
	var foundations [4]int
	for lane := range deck.Card(4) {
		foundations[lane.Unpack().Suit()] = (s.Home() & lane.Suit()).Count()
	}
	// A state always holds the whole deck, so there is no error to report.
	p, _ := board.Arrange(columns[:g.Width], cells, foundations)
	return p
}
