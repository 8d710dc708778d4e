package picture

import (
	"image"
	"slices"
	"strings"
)

// A shelf is a row of cells, of homes, or of both.
type shelf struct {
	slots   []slot
	layouts []layout // those that its slots allow
}

// A layout has a letter for each slot of a shelf: c for a cell, h for a home and - for neither.
type layout struct {
	roles string
	cost  int
}

// The deck tells cells from homes for every card but an ace. Apps put either on either side, so only what
// the picture shows may cost a margin. The two small costs choose the best reading, and make nothing sure.
const (
	aceInCell    = 2
	homesFirst   = 1
	againstSigns = margin + nat
	fitsNoLayout = 3 * margin
)

// shelves groups the loose cards in rows, or in upright lines if they are beside the columns.
func (r *reader) shelves(t *table) (shelves []shelf) {
	first, last := t.piles[0][0].card, t.piles[len(t.piles)-1][0].card
	for rest := t.loose; len(rest) > 0; {
		card := rest[0].card
		cards := filter(rest, func(s *spot) bool { return abs(s.card.Min.X-card.Min.X) < t.w/4 })
		var s shelf
		if card.Max.X <= first.Min.X || card.Min.X >= last.Max.X {
			s = r.uprightShelf(cards, t.cut)
		}
		if len(s.layouts) == 0 {
			cards = filter(rest, func(s *spot) bool { return abs(s.card.Min.Y-card.Min.Y) < t.w/4 })
			s = r.shelf(cards)
			r.readSigns(&s, func(left, right int) image.Rectangle { return image.Rect(left, card.Min.Y, right, card.Max.Y) })
		}
		shelves, rest = append(shelves, s), filter(rest, func(s *spot) bool { return !slices.Contains(cards, s) })
	}
	// A few cards side by side, with no outline and no other row, may be some cells and some homes.
	if len(shelves) == 1 && len(shelves[0].slots) == len(t.loose) && len(t.loose) < r.rules.Cells+4 {
		shelves[0].layouts = nil
	}
	return shelves
}

func (r *reader) shelf(cards []*spot) shelf {
	slots := r.slots(cards, true)
	s := shelf{slots, layouts(slots, r.rules.Cells)}
	if len(filter(s.layouts, layout.split)) == len(s.layouts) {
		apart := r.slots(cards, false)
		if fitting := layouts(apart, r.rules.Cells); len(fitting) >= len(s.layouts) && len(apart) >= len(slots)-2 && len(filter(apart, func(s slot) bool { return s.spot != nil })) == len(cards) {
			return shelf{apart, fitting}
		}
	}
	return s
}

// uprightShelf turns the strip of the picture that has these cards, so that they lie in a row.
func (r *reader) uprightShelf(cards []*spot, c cut) (s shelf) {
	card, height := cards[0].card, median(cards, func(s *spot) int { return r.room(s, c, 2*c.w) })+c.top
	strip, turned := reader{Plane: r.Strip(card.Min.X-c.w/2, card.Max.X+c.w/2), rules: r.rules}, map[*spot]*spot{}
	var row []*spot
	for _, s := range cards {
		row = append(row, &spot{card: image.Rect(s.card.Min.Y, c.w/2, s.card.Min.Y+height, c.w/2+card.Dx())})
		turned[row[len(row)-1]] = s
	}
	s = strip.shelf(row)
	for i := range s.slots {
		s.slots[i].spot = turned[s.slots[i].spot]
	}
	r.readSigns(&s, func(top, foot int) image.Rectangle { return image.Rect(card.Min.X, top, card.Max.X, foot) })
	return s
}

// layouts lists those that fit the number and the spacing of some slots, in a game with so many cells.
func layouts(slots []slot, count int) []layout {
	cells := strings.Repeat("c", count)
	all := []layout{
		{cells + "hhhh", 0}, {"hhhh" + cells, homesFirst}, {cells + "-hhhh", 0}, {"hhhh-" + cells, homesFirst},
		{"hhhh", 0}, {cells, 0}, {"hh" + cells + "hh", homesFirst}, {"cc" + "hhhh" + cells[min(2, count):], homesFirst},
	}
	if count != 4 { // the first of an upright line of homes may be in the cells' row
		all = append(all, layout{"h" + cells, 0}, layout{cells + "h", 0})
	}
	return filter(all, func(l layout) bool {
		if len(l.roles) != len(slots) || strings.Count(l.roles, "c") > count {
			return false
		}
		// A place that is neither must be the gap itself, bounded by its neighbours.
		if i := strings.Index(l.roles, "-"); i >= 0 &&
			(i == 0 || i+1 == len(slots) || slots[i].spot != nil || 8*(slots[i+1].left-slots[i-1].right) >= 9*(slots[i].right-slots[i].left)) {
			return false
		}
		apart := true // whether gaps set the groups apart
		for from, i := 0, 1; i <= len(slots); i++ {
			if i == len(slots) || l.roles[i] != l.roles[from] {
				if !even(slots[from:i]) {
					return false
				}
				from, apart = i, apart && (i == len(slots) || !even(slots[max(i-2, 0):min(i+2, len(slots))]))
			}
		}
		return apart || !l.split() || len(slots) == count+4 && even(slots)
	})
}

// split reports whether the homes or the cells are not all side by side.
func (l layout) split() bool {
	return strings.Contains(l.roles, "h") && !strings.Contains(l.roles, "hhhh") || strings.Contains(l.roles, "chhhhc")
}

// readSigns weighs a shelf's layouts by how its empty places look. It is told where a slot's two ends put it in the picture.
func (r *reader) readSigns(s *shelf, place func(from, to int) image.Rectangle) {
	for i, slot := range s.slots {
		if slot.spot == nil && len(s.layouts) > 1 {
			s.slots[i].face = r.face(place(slot.left, slot.right))
		}
	}
	var kept []layout
	for _, l := range s.layouts {
		empty := map[byte][]*face{}
		for i, slot := range s.slots {
			if slot.face != nil {
				empty[l.roles[i]] = append(empty[l.roles[i]], slot.face)
			}
		}
		var signed, muddled bool
		most := 2*len(filter(empty['c'], func(f *face) bool { return f.home })) > len(empty['c']) // a lone sign may be a thing in the table's picture
		for _, cell := range empty['c'] {
			blank := func(home *face) bool { return !home.home && !home.like(cell) }
			signed = signed || most && cell.home && (len(empty['h']) == 0 || slices.ContainsFunc(empty['h'], blank))
			muddled = muddled || slices.ContainsFunc(empty['h'], cell.like) || !cell.like(empty['c'][0])
		}
		for _, home := range empty['h'] {
			muddled = muddled || !home.like(empty['h'][0]) && (!home.home || !empty['h'][0].home)
		}
		if signed {
			l.cost += againstSigns
		}
		// A player could not use split groups that neither gaps nor looks set apart.
		if !muddled || !l.split() || !even(s.slots) {
			kept = append(kept, l)
		}
	}
	s.layouts = kept
}
