package picture

import (
	"image"

	"github.com/freecell/freecell/board/picture/internal/sight"
)

// A cut is how a card lies around the centre of its rank.
type cut struct {
	h, w      int // the rank's height and the card's width
	left, top int // from the card's edges to the rank
	reach     int // from how far above the rank the card's sides are straight
	paper     int // its brightness
	spread    int // how far that varies on one card, in hundredths
}

const (
	widest = 14 // the most ranks' heights in a card's width
	spread = 11 // of most cuts
)

// paper returns the brightness of the card around a rank.
func (r *reader) paper(m sight.Mark) int {
	var values []int
	for i := range 81 {
		values = append(values, r.At(m.X+(i%9-4)*m.H/7, m.Y+(i/9-4)*m.H/7))
	}
	return quantile(values, 80)
}

// bare reports whether a line of pixels, across or down, has no paper on it.
func (r *reader) bare(line image.Rectangle, paper int, c cut) bool {
	if line.Max.X < 0 || line.Min.X >= r.W*px {
		return true
	}
	for y := line.Min.Y; y <= line.Max.Y; y += px {
		for x := line.Min.X; x <= line.Max.X; x += px {
			if 100*abs(r.At(x, y)-paper) <= paper*c.spread {
				return false
			}
		}
	}
	return true
}

// bareAt is bare for an upright line at the height of a rank.
func (r *reader) bareAt(x int, m sight.Mark, paper int, c cut) bool {
	return r.bare(image.Rect(x, m.Y-c.reach, x, m.Y+2*m.H), paper, c)
}

// sides finds the card's left and right edges: the nearest upright lines without paper.
func (r *reader) sides(m sight.Mark, c cut) (left, right int) {
	paper := r.paper(m)
	edge := func(way int) int {
		x := m.X + way*m.H/4
		for abs(x-m.X) < widest*m.H && !r.bareAt(x, m, paper, c) {
			x += way * px
		}
		return x / px * px
	}
	return edge(-1) + px, edge(1)
}

// measure finds the cut of a column's cards, all but its top.
func (r *reader) measure(column []*spot, h int) (cut, bool) {
	// The table may be nearly as bright as the paper. If it is quite as bright, only an outline ends the card, and that curves away near the top.
	for _, c := range []cut{{reach: h * 4 / 5, spread: spread}, {reach: h * 4 / 5, spread: 3}, {spread: 4}} {
		var lefts, widths []int
		for _, s := range column {
			left, right := r.sides(sight.Mark{X: s.X, Y: s.Y, H: h}, c)
			lefts, widths = append(lefts, s.X-left), append(widths, right-left)
		}
		c.paper = median(column, func(s *spot) int { return r.paper(s.Mark) })
		c.h, c.w, c.left = h, quantile(widths, 50), quantile(lefts, 50)
		if c.w > h*3/2 && c.w < widest*h {
			return c, true
		}
	}
	return cut{}, false
}

// room returns the distance from a rank to its card's edge, downwards or upwards, but no more than the limit, whose sign gives the way.
func (r *reader) room(s *spot, c cut, limit int) int {
	paper, inset, way := r.paper(s.Mark), s.card.Dx()/16, limit/abs(limit)
	y := s.Y + way*s.H/2
	for abs(y-s.Y) < abs(limit) && !r.bare(image.Rect(s.card.Min.X+2*inset, y, s.card.Max.X-inset, y), paper, c) {
		y += way * px / 2
	}
	return abs(y - s.Y)
}

// frame gives a spot the card around it, and reports whether there is one: paper
// that ends where it should on one side, and on the other ends there too or runs on.
func (r *reader) frame(s *spot, c cut) bool {
	left, right := r.sides(s.Mark, c)
	x, slack, paper := s.X-c.left, c.h/2+c.w/16, r.paper(s.Mark)
	fits := false
	if abs(left-x) < slack {
		x, fits = left, right > left+c.w-slack
		for edge := x + c.w - slack/2; edge < x+c.w+slack/2 && !fits; edge += px { // beyond a court card's picture
			fits = s.presence > plain && !r.bareAt(edge-px, s.Mark, paper, c) && r.bareAt(edge, s.Mark, paper, c)
		}
	} else if abs(right-x-c.w) < slack {
		x, fits = right-c.w, left < x
	}
	if !fits && c.spread == spread { // the paper may darken towards its edges
		c.spread *= 2
		return r.frame(s, c)
	}
	// One edge alone that lies far from its place is a neighbour's, unless the rank may be a wide 10.
	alone, far := abs(right-left-c.w) > c.w/16, abs(x+c.left-s.X) > c.h*2/5
	if alone && far && s.presence > plain && s.scores[10] < s.scores[0]+s.presence {
		x = s.X - c.left
	}
	s.stray = paper < c.paper*3/4 // it may be the faint ace of an empty home
	s.card = c.card(x, s)
	return fits && (!s.stray || s.presence > 2*nat)
}

// tall reports whether there is paper most of the way down from a rank, as there is not under a toolbar's text.
func (r *reader) tall(s *spot, c cut) bool {
	paper, gaps := r.paper(s.Mark), 0
	for i := range 12 {
		if y := s.Y + c.w*(i+1)/15; y >= r.H*px || r.bare(image.Rect(s.card.Min.X, y, s.card.Max.X, y), paper, c) {
			gaps++
		}
	}
	return gaps <= 1
}

// card is the whole card with this left edge and rank. Its height is a guess.
func (c cut) card(left int, s *spot) image.Rectangle {
	return image.Rect(left, s.Y-c.top, left+c.w, s.Y-c.top+c.w*13/10)
}

// scaled is the cut of a card whose rank has another height.
func (c cut) scaled(h int) cut {
	c.h, c.w, c.left, c.top, c.reach = h, c.w*h/c.h, c.left*h/c.h, c.top*h/c.h, c.reach*h/c.h
	return c
}
