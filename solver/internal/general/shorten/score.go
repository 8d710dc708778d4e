package shorten

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/general/skeleton"
)

// countedMove is the unit of scores.
const countedMove = 32

// tuning ranks the positions of a beam, in every game. TestTune prints it.
var tuning = struct {
	prices     skeleton.Prices
	perBound   int // move of the lower bound
	perWaiting int // loose card above a lower one of its suit
	perCrowd   int // doubling of the layer's positions with the same fixed cards
}{skeleton.Prices{12, 4, 4, 0, 20, 0, 0, 0, 2, 0, 0, 0}, 22, 16, 8}

// score guesses the counted moves of a win through the position.
func (s *Shortener) score(state *general.State, counted, bound int) int32 {
	return int32(countedMove*counted + tuning.perBound*bound + s.judge.Price(&tuning.prices, state) +
		tuning.perWaiting*waiting(&s.game, state).Count() + tuning.perCrowd*s.crowds.Join(state.Fixed))
}

// answersKept is by the bound, which meets few sets of unmoved cards.
const answersKept = 1 << 14

// movesSingly reports whether no move can ever take two cards.
func movesSingly(r *board.Rules) bool {
	throughColumns := r.Stacks == board.StacksFull && r.Fill == board.FillAny
	return r.Stacks == board.StacksSingle || r.Cells == 0 && r.Stacks != board.StacksUnlimited && !throughColumns
}

// resetBound describes the dealt columns. Each fixed card takes a move of its
// own, and where cards move singly every card does.
func (s *Shortener) resetBound(single bool) {
	s.single = single
	b, g := &s.uncover, &s.game
	b.Reset(answersKept)
	s.bounds.Free(s.meter)
	b.Above, b.Heads = g.Over, g.Dealt.Fixed
	if single {
		b.Heads = deck.All
	}
}

// bound is the quick bound, a number of counted moves that no win is below: those
// that uncover the anchors and the buried cards in time. It asks for no room at all.
func (s *Shortener) bound(state *general.State) int {
	unmoved := deck.All &^ (state.Home | state.Loose())
	moves := int(s.bounds.Get(uint64(unmoved))) - 1
	if moves < 0 {
		moves = s.uncover.Fewest(unmoved)
		s.bounds.Put(s.meter, uint64(unmoved), uint8(moves+1))
	}
	if s.single {
		// Nothing else counts these, and none can ride on another's move.
		moves += waiting(&s.game, state).Count()
	}
	return moves
}

// waiting returns the loose cards that lie above a lower card of their suit.
func waiting(g *general.Game, state *general.State) (cards deck.Cards) {
	for anchors := state.Anchors(); anchors != 0; anchors &= anchors - 1 {
		anchor := anchors.Lowest()
		cards |= state.Runs[g.Column[anchor]] & g.Waits[anchor]
	}
	return cards &^ state.Fixed
}
