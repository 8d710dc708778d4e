package shorten

import (
	"math"
	"slices"

	"github.com/freecell/freecell/solver/internal/deck"
	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/uncover"
)

// fullBound is the greater of two bounds. One uncovers the cards as they lie now,
// with room without end. The other is the first-move game, which asks for room
// but forgets what lies on the anchors. Its answers depend on nothing but the
// position, so workers may fill one cache in any order.
type fullBound struct {
	firstMoves
	single       bool
	dealtWaiting deck.Cards // not fixed, but dealt above a lower card of their suit
	now, asDealt uncover.Bound
	cache        *cache
	// goOn is asked before each layout is searched. Once it refuses, all fit.
	goOn     func() bool
	searched int
	path     []option // the options of each layout on the way
}

// newFullBound keeps so many answers for the cards as they lie.
func newFullBound(g *general.Game, c *cache, answers int, goOn func() bool) *fullBound {
	b := &fullBound{firstMoves: firstMoves{g}, single: movesSingly(&g.Rules), cache: c, goOn: goOn}
	b.now.Reset(answers)
	b.asDealt.Reset(answersKept)
	b.asDealt.Above, b.asDealt.Heads = g.Over, g.Dealt.Fixed
	for cards := deck.All &^ (g.Dealt.Home | g.Dealt.Cells | g.Dealt.Fixed); cards != 0; cards &= cards - 1 {
		b.dealtWaiting |= cards & -cards & g.Waits[cards.Lowest()]
	}
	return b
}

// fits reports whether the bound allows a win within a budget of counted moves.
func (b *fullBound) fits(key *general.Key, budget int) bool {
	var s general.State
	b.game.Rebuild(&s, key)
	at, unpriced := b.layoutOf(&s), 0
	if b.single { // these must move, and can ride on no other card's move
		unpriced = (waiting(b.game, &s) | b.dealtWaiting&^(s.Home|s.InRuns|s.Cells)).Count()
	}
	return b.clears(at, budget-unpriced) && b.uncoverNow(&s) <= budget
}

// uncoverNow describes the columns that have an anchor, and finds their bound.
func (b *fullBound) uncoverNow(s *general.State) int {
	g, u := b.game, &b.now
	// A fixed card's seat is 1, 1, 1 and a foot's 1, 1, 0. Another's is 0 and its parent's lane.
	u.Heads, u.Seats = s.Fixed, [3]deck.Cards{0, s.Fixed, s.Fixed}
	if b.single {
		u.Heads = deck.All
	}
	var all deck.Cards
	for anchors := s.Anchors(); anchors != 0; anchors &= anchors - 1 {
		var above deck.Cards
		for run := s.Runs[g.Column[anchors.Lowest()]]; run != 0; run = g.Beneath[run.Highest()] {
			for left := run; left != 0; left &= left - 1 {
				card := left.Lowest()
				u.Above[card], u.Unit[card], above = above, run, above|card.Bit()
				if b.single {
					u.Unit[card] = 0
				}
			}
			u.Seats[0] |= run.Highest().Bit()
			u.Seats[1] |= run&(run&^deck.Black>>4).Ranks() | run.Highest().Bit()
			u.Seats[2] |= run & (run &^ deck.FirstTwin >> 4).Ranks()
		}
		all |= above
	}
	return u.Fewest(all)
}

// clears reports whether a settled layout can be won within a budget.
func (b *fullBound) clears(at layout, budget int) bool {
	if budget < 0 || at.fixed == 0 {
		return budget >= 0
	}
	if plain := b.plain(at); plain != at && !b.clears(plain, budget) {
		return false
	}
	known := b.cache.get(at.key())
	if budget < int(known.least) || budget >= int(known.most) {
		return budget >= int(known.least)
	}
	if b.searched++; !b.goOn() {
		return true
	}
	clears := b.anyOptionClears(at, budget)
	if clears {
		known.most = uint16(budget)
	} else {
		known.least = uint16(budget + 1)
	}
	b.cache.put(at.key(), known)
	return clears
}

// plain releases the holders that play has made. Far more positions share the answer for that.
func (b *fullBound) plain(at layout) layout { return at.released(^b.game.DealtFeet) }

// anyOptionClears tries those with the most to spare first, and then the furthest on.
func (b *fullBound) anyOptionClears(at layout, budget int) bool {
	first := len(b.path)
	defer func() { b.path = b.path[:first] }()
	b.path = b.options(b.path, at, budget)
	order := make([]int, 0, 32)
	for i, o := range b.path[first:] {
		if least := o.cost + b.asDealt.Fewest(o.buried|o.fixed); least <= budget {
			b.cache.expect(b.plain(o.layout).key())
			order = append(order, (least<<8+2*o.fixed.Count()+(^o.home).Count())<<16|i)
		}
	}
	slices.Sort(order)
	return slices.ContainsFunc(order, func(i int) bool {
		o := b.path[first+i&math.MaxUint16]
		return b.clears(o.layout, budget-o.cost)
	})
}
