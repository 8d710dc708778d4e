package sketch

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/freecell/freecell/board"
)

type point struct{ x, y float64 }

// A shape is a list of closed outlines.
type shape [][]point

func (s shape) warp(f func(point) point) shape {
	out := make(shape, len(s))
	for i, outline := range s {
		out[i] = make([]point, len(outline))
		for j, p := range outline {
			out[i][j] = f(p)
		}
	}
	return out
}

// at scales the shape and moves its origin. Negative sizes turn it over.
func (s shape) at(x, y, w, h float64) shape {
	return s.warp(func(p point) point { return point{x + p.x*w, y + p.y*h} })
}

func (s shape) bounds() (low, high point) {
	low, high = point{1e9, 1e9}, point{-1e9, -1e9}
	for _, outline := range s {
		for _, p := range outline {
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	return low, high
}

func (s shape) width() float64 {
	low, high := s.bounds()
	return high.x - low.x
}

// unit centres the shape and makes it 1 high.
func (s shape) unit() shape {
	low, high := s.bounds()
	k := 1 / (high.y - low.y)
	return s.at(-k*(low.x+high.x)/2, -k*(low.y+high.y)/2, k, k)
}

func (s shape) fill(dst *image.RGBA, c color.Color) {
	low, high := s.bounds()
	box := image.Rect(int(low.x)-1, int(low.y)-1, int(high.x)+2, int(high.y)+2).Intersect(dst.Rect)
	if len(s) == 0 || box.Empty() {
		return
	}
	r := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, outline := range s {
		line := r.MoveTo
		for _, p := range outline {
			line(float32(p.x-float64(box.Min.X)), float32(p.y-float64(box.Min.Y)))
			line = r.LineTo
		}
		r.ClosePath()
	}
	mask := image.NewAlpha(r.Bounds())
	r.DrawOp = draw.Src
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(dst, box, image.NewUniform(c), image.Point{}, mask, image.Point{}, draw.Over)
}

// rounded is a rectangle with round corners.
func rounded(x, y, w, h, radius float64) shape {
	var outline []point
	for corner, c := range []point{{x + w - radius, y + h - radius}, {x + radius, y + h - radius}, {x + radius, y + radius}, {x + w - radius, y + radius}} {
		for i := range 6 {
			sin, cos := math.Sincos((float64(corner) + float64(i)/5) * math.Pi / 2)
			outline = append(outline, point{c.x + radius*cos, c.y + radius*sin})
		}
	}
	return shape{outline}
}

func disc(x, y, radius float64) shape { return rounded(x-radius, y-radius, 2*radius, 2*radius, radius) }

// curve continues an outline along a Bézier curve.
func curve(outline []point, controls ...point) []point {
	controls = append([]point{outline[len(outline)-1]}, controls...)
	for step := 1.0; step <= 6; step++ {
		p, t := slices.Clone(controls), step/6
		for n := len(p) - 1; n > 0; n-- {
			for i := range n {
				p[i] = point{p[i].x + t*(p[i+1].x-p[i].x), p[i].y + t*(p[i+1].y-p[i].y)}
			}
		}
		outline = append(outline, p[0])
	}
	return outline
}

// mirrored closes the right half of an outline, drawn downwards, with its left half.
func mirrored(half []point) shape {
	for _, p := range slices.Backward(half) {
		half = append(half, point{-p.x, p.y})
	}
	return shape{half}
}

// glyph returns a character's outlines, or nil if the font lacks it.
func glyph(f *sfnt.Font, r rune) (s shape) {
	index, err := f.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return nil
	}
	segments, err := f.LoadGlyph(nil, index, fixed.I(256), nil)
	if err != nil {
		return nil
	}
	for _, segment := range segments {
		var p [3]point
		for i, a := range segment.Args {
			p[i] = point{float64(a.X), float64(a.Y)}
		}
		switch last := len(s) - 1; segment.Op {
		case sfnt.SegmentOpMoveTo:
			s = append(s, []point{p[0]})
		case sfnt.SegmentOpLineTo:
			s[last] = append(s[last], p[0])
		case sfnt.SegmentOpQuadTo:
			s[last] = curve(s[last], p[:2]...)
		case sfnt.SegmentOpCubeTo:
			s[last] = curve(s[last], p[:]...)
		}
	}
	return s
}

// suitShapes invents the four suits.
func suitShapes(d dice) (suits [4]shape) {
	heart := func(notch float64) shape {
		top, side := d.in(.2, .3), d.in(-.3, -.15)
		half := curve([]point{{0, notch}}, point{d.in(.03, .1), -.45}, point{top - .1, -.5}, point{top, -.5})
		half = curve(half, point{top + .14, -.5}, point{.5, side - .14}, point{.5, side})
		return mirrored(curve(half, point{.5, side + d.in(.15, .3)}, point{d.in(.08, .3), d.in(.15, .3)}, point{0, .5}))
	}
	foot, neck := d.in(.07, .26), d.in(.015, .05)
	stem := mirrored(curve([]point{{neck, 0}}, point{neck, d.in(.2, .5)}, point{foot, .5}))
	bend := d.in(.17, .27)
	suits[board.Diamonds] = mirrored(curve(curve([]point{{0, -.5}}, point{bend, -bend}, point{.5, 0}), point{bend, bend}, point{0, .5}))
	suits[board.Hearts] = heart(d.in(-.36, -.18))
	body := d.in(.74, .9)
	suits[board.Spades] = append(heart(d.in(-.4, -.25)).at(0, body/2-.5, -1, -body), stem...)
	leaf, low := d.in(.2, .27), d.in(.03, .14)
	suits[board.Clubs] = slices.Concat(disc(0, leaf-.5, leaf), disc(leaf-.5, low, leaf), disc(.5-leaf, low, leaf), disc(0, -.03, d.in(.07, .17)), stem)
	wide := d.in(.75, 1.08)
	for i, s := range suits {
		suits[i] = s.at(0, 0, wide*d.in(.92, 1.05), 1)
	}
	suits[board.Diamonds] = suits[board.Diamonds].at(0, 0, d.in(.78, 1), 1)
	return suits
}

// rankShapes takes the ranks from a font, and makes them narrower, squarer or slanted.
func rankShapes(d dice, f *sfnt.Font, courts string) (ranks [14]shape) {
	wide, square, slant, tails := d.in(.65, 1.1)+d.sometimes(.15, 0, .35), d.sometimes(.35, 0, .8), d.sometimes(.05, 0, .2), d.chance(.5)
	top, base := glyph(f, 'K').bounds()
	letter := func(r rune) shape {
		s := glyph(f, r)
		low, high := s.bounds()
		s = s.unit()
		w := s.width()
		s = s.warp(func(p point) point { // pushes round strokes towards the corners
			u, v := 2*p.x/w, 2*p.y
			return point{wide*p.x*(1+square*v*v*(1-u*u)/2) - slant*p.y, p.y * (1 + square*u*u*(1-v*v)/2)}
		})
		if k := (high.y - low.y) / (base.y - top.y); tails && (r == 'Q' || r == 'J') {
			return s.at(0, (k-1)/2, k, k)
		}
		return s
	}
	for i, r := range "A23456789T" + courts {
		ranks[i+1] = letter(r)
	}
	if d.chance(.97) {
		ranks[10] = ten(d, letter('1'), letter('0'))
	}
	return ranks
}

// ten joins its two digits. Many decks squeeze them, and have a bar for the 1.
func ten(d dice, one, zero shape) shape {
	gap := d.in(.02, .18)
	if d.chance(.3) {
		one = rounded(0, 0, d.in(.1, .2), 1, 0).unit()
	}
	return append(one, zero.at((one.width()+zero.width())/2+gap, 0, 1, 1)...).unit().at(0, 0, 1-d.sometimes(.6, 0, .4), 1)
}
