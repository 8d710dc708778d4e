package picture

import (
	"image"
	"slices"

	"github.com/freecell/freecell/board/picture/internal/sight"
)

// A face is how an empty place looks.
type face struct {
	shades []int // a coarse view, less its mean
	mean   int
	home   bool // it bears a home's sign: an A or a suit. A word or an emblem may as well be a cell's.
}

func (r *reader) face(place image.Rectangle) *face {
	inside, f := place.Inset(place.Dx()/9), &face{}
	coarse := r.Sample(inside, 10, 13)
	for _, v := range coarse {
		f.mean += int(v)
	}
	f.mean /= len(coarse)
	for _, v := range coarse {
		f.shades = append(f.shades, int(v)-f.mean)
	}
	f.home = r.homeSign(inside) || r.homeSign(place.Inset(place.Dx()/5)) // it may have a frame
	return f
}

func (f *face) like(o *face) bool {
	var apart, ink int
	for i, v := range f.shades {
		apart, ink = apart+abs(v-o.shades[i]), ink+abs(v)+abs(o.shades[i])
	}
	return abs(f.mean-o.mean) < 40 && apart < ink/3+len(f.shades)
}

// homeSign reports whether the largest thing drawn in a rectangle is an A, or has the build of a suit.
func (r *reader) homeSign(inside image.Rectangle) bool {
	const w = 40
	h := min(max(w*inside.Dy()/max(inside.Dx(), 1), w/2), 2*w)
	grey, depths := r.Sample(inside, w, h), make([]int, w*h)
	for i, v := range grey {
		row := grey[i/w*w:][:w] // the felt may darken downwards
		depths[i] = abs(2*int(v)-int(row[0])-int(row[w-1])) / 2
	}
	deepest := slices.Max(depths)
	for i, depth := range depths {
		grey[i] = uint8(255 - min(300*depth/max(deepest, 1), 255))
	}
	drawn := reader{Plane: &sight.Plane{W: w, H: h, Grey: grey}, rankNet: r.rankNet}
	blots := drawn.Blots(0, 150)
	if deepest < 2*faint || len(blots) == 0 {
		return false
	}
	b := slices.MaxFunc(blots, func(a, b image.Rectangle) int { return a.Dx()*a.Dy() - b.Dx()*b.Dy() })
	others := filter(blots, func(o image.Rectangle) bool { return o != b && 2*o.Dy() > b.Dy() })
	if len(others) > 0 || 2*b.Dx() < b.Dy() || 3*b.Dx() > 4*b.Dy() {
		return false
	}
	s := drawn.look(sight.Mark{X: b.Min.X + b.Dx()/2, Y: b.Min.Y + b.Dy()/2, H: b.Dy()})
	if s.presence > 0 && s.scores[1] == slices.Max(s.scores[:]) {
		return true
	}
	// A suit is solid and has two like halves. It fills more of its bounds than a star does, and less than a disc.
	shape, filled, lopsided := drawn.Sample(b, 9, 9), 0, 0
	for i, v := range shape {
		filled, lopsided = filled+255-int(v), lopsided+abs(int(v)-int(shape[i+8-i%9*2]))
	}
	return shape[40] < 100 && 6*lopsided < filled && filled > 81*255*42/100 && filled < 81*255*72/100
}
