package picture

import "slices"

// A lattice says which column each pile is, and where all the columns lie.
type lattice struct {
	places       []int
	first, pitch int // the centre of column 1, and the distance to the next
}

// columns says which column each pile is, and whether that is sure. Empty
// columns must show by their outlines, or else the columns must fill the width under a whole row of cells and homes.
func (r *reader) columns(t *table) (places []int, sure bool) {
	var heads []*spot
	for _, pile := range t.piles {
		heads = append(heads, &spot{card: t.card(pile[0].card.Min.X, pile[0])})
	}
	width, slots := r.rules.Width(), r.slots(heads, true)
	var pitches []int
	for i := 1; i < len(slots); i++ {
		pitches = append(pitches, slots[i].centre()-slots[i-1].centre())
	}
	all := lattices(t.piles, width, t.w, max(quantile(pitches, 50), t.w))
	inside := filter(all, func(l lattice) bool { return l.first > 0 && l.first+(width-1)*l.pitch < r.W*px })
	if len(inside) == 0 {
		return nil, false
	}
	shows := func(l lattice, column int) bool {
		return slices.ContainsFunc(slots, func(s slot) bool { return abs(s.centre()-l.first-column*l.pitch) < l.pitch/4 })
	}
	outlined := filter(inside, func(l lattice) bool {
		for i := range width {
			if !shows(l, i) {
				return false
			}
		}
		return true
	})
	// off is twice the distance from the columns' middle to that of a whole row, if they lie within it.
	off := func(l lattice) int {
		for _, s := range t.shelves {
			left, right, last := s.slots[0].centre(), s.slots[len(s.slots)-1].centre(), l.first+(width-1)*l.pitch
			if len(s.slots) >= r.rules.Cells+4 && l.first > left-l.pitch/2 && last < right+l.pitch/2 {
				return abs(left + right - l.first - last)
			}
		}
		return never
	}
	centred := filter(inside, func(l lattice) bool { return off(l) < l.pitch/4 })
	switch {
	case len(outlined) > 0:
		l := outlined[0] // one more outline may be the last column, and a lone card at the other end a cell's
		return l.places, len(outlined) == 1 && (!shows(l, -1) || len(t.piles[len(t.piles)-1]) > 1) && (!shows(l, width) || len(t.piles[0]) > 1)
	case len(centred) > 0:
		// Only one way must be centred, and the row must have no room for the same columns a place to one side.
		l := centred[0]
		aside := func(o lattice) bool { return o.pitch == l.pitch && o.first != l.first && off(o) < never }
		return l.places, len(centred) == 1 && len(t.piles) > 1 && !slices.ContainsFunc(all, aside)
	}
	return inside[0].places, len(all) == 1
}

// lattices lists every way to see the piles as some of a game's equally spaced columns. For a single pile, it must be told the pitch.
func lattices(piles [][]*spot, width, cardWidth, pitch int) (all []lattice) {
	centre := func(pile []*spot) int { return pile[0].card.Min.X + cardWidth/2 }
	start, length := centre(piles[0]), centre(piles[len(piles)-1])-centre(piles[0])
	for span := len(piles) - 1; span < width; span++ {
		if span > 0 {
			pitch = length / span
		}
		fits := pitch > cardWidth*9/10 && pitch < 3*cardWidth
		for first := 0; fits && first+span < width; first++ {
			l := lattice{first: start - first*pitch, pitch: pitch}
			for _, s := range piles {
				place := (centre(s) - l.first + pitch/2) / pitch
				fits = fits && abs(centre(s)-l.first-place*pitch) < pitch/4 && !slices.Contains(l.places, place)
				l.places = append(l.places, place)
			}
			if fits {
				all = append(all, l)
			}
		}
	}
	return all
}
