package picture

import (
	"slices"

	"github.com/freecell/freecell/board"
)

const (
	// margin is how much more every other reading of a card must cost, for the reader to be sure of it.
	margin = 4 * nat
	// misfit is the cost above which a spot does not look like the card that is left for it.
	misfit = 7 * nat
	// mostDeals bounds the choices of homes that are tried.
	mostDeals = 60
)

// A deal gives each card of the deck to a spot, or puts it under a home's top card.
type deal struct {
	home  [4]int
	tops  [4]*spot
	cost  int
	cards map[*spot]board.Card

	// The assignment of the other spots, to the cards that are not home and to as many NoCard as it takes.
	spots    []*spot
	deck     []board.Card
	matrix   [][]int
	columnOf []int

	seating
}

// deals returns the best deal, and then those with other homes that come within the margin of it.
func (r *reader) deals(t *table) (deals []*deal) {
	spots := t.spots()
	if len(spots) > 120 || len(t.loose) > 20 {
		return nil
	}
	r.weigh(spots, len(t.loose))
	best := never
	for i, d := range homeChoices(t.loose, spots) {
		if d.cost >= best+margin {
			break
		} else if i == mostDeals {
			return nil // one that was not tried might be as good
		}
		d.fill(spots)
		d.seating = r.seat(t.shelves, d)
		d.cost += d.seating.cost
		deals, best = append(deals, d), min(best, d.cost)
	}
	slices.SortStableFunc(deals, func(a, b *deal) int { return a.cost - b.cost })
	return filter(deals, func(d *deal) bool { return d.cost < min(best+margin, never) })
}

// homeChoices lists the ways to take loose cards as the tops of homes that leave a spot for every other card.
// Each has a lower bound as its cost, and the lowest is first.
func homeChoices(loose, spots []*spot) []*deal {
	var above [4][14]int // the least that a suit's cards above a rank can cost
	for c := cardLimit - 1; c.Rank() > 0; c-- {
		cheapest := slices.MinFunc(spots, func(a, b *spot) int { return a.costs[c] - b.costs[c] })
		above[c.Suit()][c.Rank()-1] = above[c.Suit()][c.Rank()] + cheapest.costs[c]
	}
	choices := []*deal{{}}
	for suit := range board.Spades + 1 {
		var longer []*deal
		for _, d := range choices {
			for _, s := range loose {
				for rank := 1; rank <= 13 && !slices.Contains(d.tops[:], s); rank++ {
					if cost := s.costs[board.NewCard(rank, suit)]; cost < misfit+margin {
						next := *d
						next.home[suit], next.tops[suit], next.cost = rank, s, d.cost+cost+above[suit][rank]
						longer = append(longer, &next)
					}
				}
			}
			d.cost += above[suit][0]
		}
		choices = append(choices, longer...)
		slices.SortStableFunc(choices, func(a, b *deal) int { return a.cost - b.cost })
		choices = choices[:min(len(choices), 30*mostDeals)]
	}
	drops := make([]int, len(spots))
	for i, s := range spots {
		drops[i] = s.costs[board.NoCard]
	}
	slices.Sort(drops)
	choices = filter(choices, func(d *deal) bool {
		spare, dropping := len(spots)-52+d.buried(), 0
		for _, cost := range drops[:min(max(spare, 0), len(drops))] {
			dropping += cost
		}
		d.cost = max(d.cost, dropping)
		return spare >= 0
	})
	slices.SortStableFunc(choices, func(a, b *deal) int { return a.cost - b.cost })
	return choices
}

// fill gives the cards that are not home to the other spots.
func (d *deal) fill(spots []*spot) {
	d.cost, d.cards = 0, map[*spot]board.Card{}
	give := func(s *spot, c board.Card) { d.cards[s], d.cost = c, d.cost+s.costs[c] }
	for suit, s := range d.tops {
		if s != nil {
			give(s, board.NewCard(d.home[suit], board.Suit(suit)))
		}
	}
	d.spots = filter(spots, func(s *spot) bool { return !slices.Contains(d.tops[:], s) })
	d.deck = board.Draft{Home: d.home}.Missing()
	d.deck = append(d.deck, make([]board.Card, len(d.spots)-len(d.deck))...)
	for _, s := range d.spots {
		row := make([]int, len(d.deck))
		for j, c := range d.deck {
			row[j] = s.costs[c]
		}
		d.matrix = append(d.matrix, row)
	}
	d.columnOf = assign(d.matrix)
	for i, s := range d.spots {
		give(s, d.deck[d.columnOf[i]])
	}
}

// rivals lists, for each spot, the other cards that it has in some assignment within the margin, likeliest first.
func (d *deal) rivals(within int) map[*spot][]board.Card {
	rivals := map[*spot][]board.Card{}
	for i, regret := range regrets(d.matrix, d.columnOf) {
		var others []int
		for j, s := range d.spots {
			if regret[j] < within && d.cards[s] != d.cards[d.spots[i]] {
				others = append(others, j)
			}
		}
		slices.SortStableFunc(others, func(a, b int) int { return regret[a] - regret[b] })
		for _, j := range others {
			rivals[d.spots[i]] = append(rivals[d.spots[i]], d.cards[d.spots[j]])
		}
	}
	return rivals
}
