package picture

import (
	"image"
	"slices"
)

// A slot is a place for a pile, in a row of them.
type slot struct {
	left, right int
	spot        *spot // nil if it is empty
	face        *face // of an empty place on a shelf
}

func (s slot) centre() int { return (s.left + s.right) / 2 }

// faint is the least change of brightness that makes an edge.
const faint = 4

// changes lists, in rising order, the changes of brightness across a line at 15 points along it.
func (r *reader) changes(from, length, across image.Point) (changes [15]int) {
	for i := range changes {
		p := from.Add(length.Mul(i).Div(14))
		changes[i] = r.At(p.X+across.X, p.Y+across.Y) - r.At(p.X-across.X, p.Y-across.Y)
	}
	slices.Sort(changes[:])
	return changes
}

// edge measures the change of brightness across a line, so as to ignore the felt's grain and anything drawn in a slot.
// A solid edge has it at twelve points of 15. A dashed one has it at six in each third, and next to none the other way.
func (r *reader) edge(from, length, across image.Point) int {
	c := r.changes(from, length, across)
	switch solid := max(c[3], -c[11], 0); {
	case solid >= faint/2 && c[13]-c[1] <= 1: // on felt with no grain, half as much is plain
		return max(solid, faint)
	case solid >= faint || c[14]-c[0] < faint:
		return solid
	}
	up, down, third := never, never, length.Div(3)
	for i := 0; i < 3 && max(up, down) >= faint; i++ {
		c = r.changes(from.Add(third.Mul(i)), third, across)
		up, down = min(up, c[9]+2*min(c[1], 0)), min(down, -c[5]-2*max(c[13], 0))
	}
	return max(up, down, 0) / 2
}

// slots lists, from the left, some cards in a row and the outlines of the empty places in line with them.
// Where two may touch, the gap between two others can pass for one.
func (r *reader) slots(cards []*spot, touching bool) []slot {
	w, top := median(cards, func(s *spot) int { return s.card.Dx() }), median(cards, func(s *spot) int { return s.card.Min.Y })
	h, blur := cards[0].card.Dy(), max(px, w/50)
	upright := make([]int, r.W)
	for x := range upright {
		upright[x] = r.edge(image.Pt(x*px, top+h/5), image.Pt(0, h/26*14), image.Pt(blur, 0))
	}
	var sides []int
	for x, v := range upright {
		if from := max(x-2, 0); v >= faint && from+slices.Index(upright[from:], slices.Max(upright[from:min(x+3, r.W)])) == x {
			sides = append(sides, x*px)
		}
	}
	type choice struct {
		slot
		worth int
	}
	var choices []choice
	for _, s := range cards {
		choices = append(choices, choice{slot{left: s.card.Min.X, right: s.card.Max.X, spot: s}, never / 64})
	}
	for i, left := range sides {
		for _, right := range sides[i+1:] {
			if width := right - left; width > w*3/4 && width < w*4/3 &&
				r.joined(left, right, top-w/14-max(width-w, 0)/2, top+w/4, blur) && r.joined(left, right, top+h*3/4, top+h*4/3, blur) {
				choices = append(choices, choice{slot{left: left, right: right}, 200 - 400*abs(width-w)/w + min(upright[left/px], upright[right/px], 30)})
			}
		}
	}
	// Take the set of most worth in which none overlap.
	slices.SortStableFunc(choices, func(a, b choice) int { return a.right - b.right })
	sets, worths, overlap := [][]slot{nil}, []int{0}, -blur*2
	if touching {
		overlap = w / 8
	}
	for i, c := range choices {
		before := i
		for before > 0 && choices[before-1].right > c.left+overlap {
			before--
		}
		if worth := worths[before] + c.worth; worth > worths[i] {
			sets, worths = append(sets, append(slices.Clone(sets[before]), c.slot)), append(worths, worth)
		} else {
			sets, worths = append(sets, sets[i]), append(worths, worths[i])
		}
	}
	return sets[len(choices)]
}

// joined reports whether an edge joins two sides somewhere between two heights, as a slot's top and foot do.
func (r *reader) joined(left, right, from, to, blur int) bool {
	w := right - left
	for y := from; y < to; y += px {
		if r.edge(image.Pt(left+w/6, y), image.Pt(w/21*14, 0), image.Pt(0, blur)) >= faint {
			return true
		}
	}
	return false
}

// even reports whether slots are equally spaced, to a seventh of their width.
func even(slots []slot) bool {
	for i, last := 1, len(slots)-1; i < last; i++ {
		if s := slots[i]; 7*abs((slots[0].centre()*(last-i)+slots[last].centre()*i)/last-s.centre()) > s.right-s.left {
			return false
		}
	}
	return true
}
