package picture

import (
	"image"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
)

// otherCells returns the number of cells that a row shows, if its places and cards fit only a game with another number.
func (r *reader) otherCells(t *table, deals []*deal) (count int, other bool) {
	fitting := func(s shelf) (all []layout) {
		for _, d := range deals {
			all = append(all, d.fitting(s)...)
		}
		return all
	}
	for _, s := range t.shelves {
		if len(s.slots) == r.rules.Cells+4 && even(s.slots) && deals[0].home == [4]int{} && r.homesElsewhere(t, s) {
			return len(s.slots), true
		}
		if len(fitting(s)) > 0 || !slices.ContainsFunc(s.slots, func(s slot) bool { return deals[0].role(s) != 0 }) {
			continue
		}
		for count := range board.MostCells + 1 {
			// Too few places may be faint ones, unless the homes are there too.
			whole := func(l layout) bool {
				return strings.Contains(l.roles, "c") && (count > r.rules.Cells || len(l.roles) == count+4 && len(s.slots) > len(t.loose))
			}
			if count != r.rules.Cells && slices.ContainsFunc(fitting(shelf{s.slots, layouts(s.slots, count)}), whole) {
				return count, true
			}
		}
	}
	return 0, false
}

// homesElsewhere reports whether four more empty places lie in a line, clear of the cards and of a shelf.
func (r *reader) homesElsewhere(t *table, s shelf) bool {
	var known image.Rectangle
	for _, s := range t.spots() {
		known = known.Union(s.card)
	}
	known.Min.X, known.Max.X = min(known.Min.X, s.slots[0].left), max(known.Max.X, s.slots[len(s.slots)-1].right)
	search := func(r *reader, w, h, from, to int) bool {
		for y := 0; y+h < r.H*px; y += w / 4 {
			if y+h*3/4 < from || y+h/4 > to {
				sample := &spot{card: image.Rect(-2*w, y, -w, y+h)} // it gives the size, from outside the picture
				if found := r.slots([]*spot{sample}, false)[1:]; len(found) == 4 && even(found) {
					return true
				}
			}
		}
		return false
	}
	return search(r, t.w, t.w*13/10, known.Min.Y, known.Max.Y) ||
		search(&reader{Plane: r.Strip(0, r.W*px)}, t.w*7/5, t.w, known.Min.X, known.Max.X)
}
