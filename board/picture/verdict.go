package picture

import (
	"context"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/freecell/freecell/board"
)

// read deals the deck to a table, and says which cards are in doubt.
func (r *reader) read(t *table) (Reading, *refusal) {
	spots, width := t.spots(), r.rules.Width()
	seen := len(filter(spots, func(s *spot) bool { return s.presence > 2*nat && !s.stray }))
	refuse := func(format string, args ...any) (Reading, *refusal) {
		return Reading{}, &refusal{seen, fmt.Sprintf(format, args...)}
	}
	if len(t.piles) > width {
		return refuse("it has %d columns, and this game has %d; choose the game that it shows", len(t.piles), width)
	}
	deals := r.deals(t)
	if len(deals) == 0 || !deals[0].credible(t) {
		return refuse("the %d cards that show are not one whole deck, with those under the homes; "+
			"it may be cut off, covered, too small, or of another game", seen)
	}
	if cells, other := r.otherCells(t, deals); other {
		return refuse("it shows %d cells, and this game has %d; it may be cut off or covered, or else choose the game that it shows", cells, r.rules.Cells)
	} else if deals[0].misplaced {
		return refuse("the cards outside its columns do not lie like this game's %d cells and 4 homes; it may be covered, or of another game", r.rules.Cells)
	}
	places, placed := r.columns(t)
	if places == nil {
		return refuse("its %d columns with cards do not lie like this game's %d; it may be cut off, or of another game", len(t.piles), width)
	}
	d, doubts := deals[0], doubtsOf(deals)
	reading := Reading{
		Draft:  board.Draft{Columns: make([][]board.Card, width), Cells: d.cells, Home: d.home},
		Places: map[board.Card]image.Rectangle{},
	}
	for i, pile := range t.piles {
		for _, s := range pile {
			if c := d.cards[s]; c != board.NoCard {
				reading.Columns[places[i]] = append(reading.Columns[places[i]], c)
			}
			// A card that was passed over, or a column out of place, leaves the whole pile in doubt.
			if !placed || d.cards[s] == board.NoCard && (d.misfits(s) || s == pile[0]) {
				doubts.add(d, pile...)
			}
		}
	}
	for _, s := range spots {
		if c := d.cards[s]; c != board.NoCard {
			reading.Places[c] = r.InPicture(s.card)
		}
		if d.misfits(s) || s.stray && !slices.Contains(d.tops[:], s) {
			doubts.add(d, s)
		}
	}
	if d.fragile() && r.mayHide(t, d) {
		doubts.add(d, t.loose...)
		for suit, top := range d.home {
			for rank := 1; rank < top; rank++ {
				doubts.note(board.NewCard(rank, board.Suit(suit)))
			}
		}
	}
	reading.Unsure, reading.Rivals = slices.Sorted(maps.Keys(doubts)), doubts
	if r.settle(&reading, d); r.cutOff(d, reading.Unsure) {
		return refuse("its edge cuts off some cards; take one of the whole table")
	}
	return reading, nil
}

// doubts has the rivals of each unsure card.
type doubts map[board.Card][]board.Card

func (u doubts) note(c board.Card, rivals ...board.Card) {
	if c == board.NoCard {
		return
	}
	known := u[c]
	for _, rival := range rivals {
		if rival != c && rival != board.NoCard && !slices.Contains(known, rival) {
			known = append(known, rival)
		}
	}
	u[c] = known
}

func (u doubts) add(d *deal, spots ...*spot) {
	for _, s := range spots {
		u.note(d.cards[s])
	}
}

// doubtsOf finds the cards on which the readings within the margin differ.
func doubtsOf(deals []*deal) doubts {
	u, best := doubts{}, deals[0]
	for _, d := range deals {
		u.add(best, d.unseated...)
		rivals := d.rivals(margin - d.cost + best.cost)
		for _, s := range slices.Concat(d.spots, d.tops[:]) {
			c := best.cards[s]
			if len(rivals[s]) > 0 || d.cards[s] != c || c != board.NoCard && slices.Index(d.cells, c) != slices.Index(best.cells, c) ||
				slices.Contains(d.tops[:], s) != slices.Contains(best.tops[:], s) {
				u.note(c, append([]board.Card{d.cards[s]}, rivals[s]...)...)
				u.note(d.cards[s])
			}
		}
	}
	return u
}

// settle ends the doubts of a fresh deal, if the sure cards are those of one Microsoft number whose other cards fit too.
func (r *reader) settle(reading *Reading, d *deal) {
	known := reading.Rows()
	for i, c := range known {
		if slices.Contains(reading.Unsure, c) {
			known[i] = board.NoCard
		}
	}
	dealt := func(number uint64) (board.Draft, bool) {
		p, err := r.rules.Deal(number)
		fresh := p.Draft()
		return fresh, err == nil && fresh.Home == reading.Home &&
			slices.EqualFunc(fresh.Columns, reading.Columns, func(a, b []board.Card) bool { return len(a) == len(b) })
	}
	// With fewer than 20 sure cards, the search for the number could take seconds.
	if _, ok := dealt(1); !ok || len(reading.Unsure) == 0 || len(reading.Unsure) > 32 {
		return
	}
	numbers, _ := board.FindDeal(context.Background(), known) // an error leaves none
	if len(numbers) == 0 {
		return
	}
	fresh, _ := dealt(numbers[0])
	fresh.Cells = fresh.Cells[:len(reading.Cells)]
	was, is := append(reading.Rows(), reading.Cells...), append(fresh.Rows(), fresh.Cells...)
	places := map[board.Card]image.Rectangle{}
	for s, c := range d.cards {
		if i := slices.Index(was, c); c != board.NoCard && i >= 0 {
			if is[i] != c && (is[i] == board.NoCard || s.costs[is[i]] > misfit+margin || !slices.Contains(reading.Unsure, c)) {
				return
			}
			places[is[i]] = reading.Places[c]
		}
	}
	*reading = Reading{Draft: fresh, Places: places}
}
