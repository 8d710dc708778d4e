package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/picture/internal/sight"
	"github.com/freecell/freecell/board/picture/sketch"
)

// A sample is a view, and what a net should say of it.
type sample struct {
	sight.View
	class int
	shift [3]float32 // of a rank: see sight.Right
	easy  bool       // the net was right and sure when it last saw it
}

// A scene is a few piles in a style of their own.
type scene struct {
	*rand.Rand
	*sight.Plane
	style *sketch.Style
	cards []sketch.Drawn
	unit  float64 // the plane's units in a pixel as drawn
}

func (s *scene) in(low, high float64) float64 { return low + (high-low)*s.Float64() }

func newScene(r *rand.Rand, fonts []*sfnt.Font) *scene {
	style := sketch.NewStyle(r, fonts[r.IntN(len(fonts))])
	s := &scene{Rand: r, style: style}
	if r.IntN(4) == 0 {
		style.Recolour()
	}
	switch n := r.IntN(100); {
	case n < 12:
		style.Reletter()
	case n < 18:
		style.Translate([]string{"VDR", "VDR", "BDK"}[n%3])
	}
	const piles, deep = 2, 5
	pitch, h := style.Width*s.in(1.01, 1.3), style.Rank
	img := style.Felt((piles+.6)*pitch+h, 2*h+(deep-1)*style.Step+style.Height)
	for range 4 {
		style.Clutter(img, s.in(0, piles*pitch), s.in(0, h/2))
	}
	style.Slot(img, h/2+piles*pitch, 1.25*h)
	for i := range piles {
		cards := make([]board.Card, deep-i*r.IntN(3))
		for j := range cards {
			cards[j] = board.NewCard(1+r.IntN(13), board.Suit(r.IntN(4)))
		}
		s.cards = append(s.cards, style.Pile(img, h*s.in(.5, .6)+float64(i)*pitch, h*s.in(1.2, 1.3), style.Step*s.in(.95, 1), cards, nil)...)
	}
	s.spoil(sight.NewPlane(img))
	return s
}

// spoil does to a picture what apps, screens and sharing do.
func (s *scene) spoil(p *sight.Plane) {
	img, scale := &image.Gray{Pix: p.Grey, Stride: p.W, Rect: p.Colour.Rect}, 1.0
	if s.IntN(10) == 0 && s.style.Rank > 10 { // no smoothing
		for i, v := range img.Pix {
			img.Pix[i] = uint8(min(max(4*int(v)-450, 0), 255))
		}
	}
	if last := s.cards[len(s.cards)-1]; s.IntN(20) == 0 { // a selected card, inverted
		s.shade(img, last, func(v uint8) uint8 { return (255 - v) / 2 })
	} else if dim := s.in(.55, .9); s.IntN(8) == 0 { // cards that cannot move, greyed
		for _, c := range s.cards[:1+s.IntN(len(s.cards))] {
			s.shade(img, c, func(v uint8) uint8 { return uint8(float64(v) * dim) })
		}
	}
	if grain := 2 + s.IntN(14); s.IntN(6) == 0 {
		for i, v := range img.Pix {
			img.Pix[i] = uint8(min(max(int(v)+s.IntN(2*grain)-grain, 0), 255))
		}
	}
	p = &sight.Plane{W: p.W, H: p.H, Grey: img.Pix}
	if s.IntN(12) == 0 { // scaled by dropping or doubling pixels
		scale = max(s.in(.6, 1.3), 8/s.style.Rank)
		coarse := image.NewGray(image.Rect(0, 0, int(float64(p.W)*scale), int(float64(p.H)*scale)))
		for i := range coarse.Pix {
			coarse.Pix[i] = uint8(p.At(int((float64(i%coarse.Stride)+.5)*sight.Px/scale), int((float64(i/coarse.Stride)+.5)*sight.Px/scale)))
		}
		img = coarse
	} else if s.IntN(2) == 0 {
		scale = max(s.in(.5, 1.2), 6.5/s.style.Rank)
		w, h := int(float64(p.W)*scale), int(float64(p.H)*scale)
		grey := p.Sample(image.Rect(0, 0, int(float64(w*sight.Px)/scale), int(float64(h*sight.Px)/scale)), w, h)
		img = &image.Gray{Pix: grey, Stride: w, Rect: image.Rect(0, 0, w, h)}
	}
	if s.IntN(3) == 0 {
		var file bytes.Buffer
		must(0, jpeg.Encode(&file, img, &jpeg.Options{Quality: 35 + s.IntN(55)}))
		draw.Draw(img, img.Rect, must(jpeg.Decode(&file)), image.Point{}, draw.Src)
	}
	s.Plane, s.unit = &sight.Plane{W: img.Rect.Dx(), H: img.Rect.Dy(), Grey: img.Pix}, scale*sight.Px
}

func (s *scene) shade(img *image.Gray, c sketch.Drawn, f func(uint8) uint8) {
	for y := int(c.Y); y < int(c.Y+c.Seen); y++ {
		for x := int(c.X); x < int(c.X+s.style.Width); x++ {
			img.Pix[y*img.Stride+x] = f(img.Pix[y*img.Stride+x])
		}
	}
}

func (s *scene) mark(x, y, h float64) sight.Mark {
	return sight.Mark{X: int(x * s.unit), Y: int(y * s.unit), H: int(h * s.unit)}
}

// rankSamples shows the net what the reader will: blots, and places down a column and along a row.
func (s *scene) rankSamples() (samples []*sample) {
	h := s.style.Rank
	var truths, others []sight.Mark
	var ranks []int
	marks := s.Marks()
	s.Shuffle(len(marks), func(i, j int) { marks[i], marks[j] = marks[j], marks[i] })
	marks = marks[:min(len(marks), 16)]
	for _, c := range s.cards {
		for _, x := range c.RankX {
			truths, ranks = append(truths, s.mark(x, c.RankY, h)), append(ranks, c.Card.Rank())
		}
		for _, o := range c.Others { // learning to pass over these would make the net doubt a rank that is far from its card's edge
			others = append(others, s.mark(o[0], o[1], o[2]))
		}
		x := c.RankX[0]
		marks = append(marks,
			s.mark(x+h*s.in(-.1, .1), c.RankY+h*s.in(-.08, .08), h*s.in(.9, 1.1)),
			s.mark(x+h*s.in(-.4, .4), c.RankY+h*s.in(-.2, .2), h*s.in(.8, 1.2)),
			s.mark(x+h*s.in(-.2, .2), c.RankY+h*s.in(.8, 1.4), h*s.in(.9, 1.1)),
			s.mark(x+h*s.in(-.2, .2), c.RankY+s.in(.4*h, max(c.Seen, h)), h*s.in(.9, 1.1)),
			s.mark(x+s.in(-h, s.style.Width), c.RankY+h*s.in(-.1, .1), h*s.in(.9, 1.1)))
	}
	w, near := s.W*sight.Px, slices.Concat(truths, others)
	for range 4 { // anywhere, and at the corner of the empty pile
		m := s.mark(2*s.cards[len(s.cards)-1].X-s.cards[0].X+h*s.in(-.3, 1), h*s.in(1.2, 3), h)
		marks = append(marks, m, sight.Mark{X: s.IntN(w), Y: s.IntN(s.H * sight.Px), H: m.H})
	}
	for _, m := range marks {
		next := &sample{View: s.RankView(m, 0, 0)}
		if i := slices.IndexFunc(truths, func(t sight.Mark) bool { return t.Near(m, 45, 24, 30) }); i >= 0 {
			t, k := truths[i], sight.Shift/float32(m.H)
			next.class, next.shift = ranks[i], [3]float32{k * float32(t.X-m.X), k * float32(t.Y-m.Y), k * float32(t.H-m.H)}
		} else if slices.ContainsFunc(near, func(t sight.Mark) bool { return t.Near(m, 60, 34, 45) }) {
			continue // neither on a rank nor off it
		}
		samples = append(samples, next)
	}
	return samples
}

// suitSamples shows each card, with edges as rough as the reader finds them.
func (s *scene) suitSamples() (samples []*sample) {
	h := s.style.Rank
	for _, c := range s.cards {
		if c.Seen == s.style.Height && s.IntN(3) > 0 { // a whole card is easy, so most are cut short
			c.Seen = max(s.style.Width*s.in(.2, .7), h)
		}
		from := s.mark(c.X+h*s.in(-.15, .2), c.Y+h*s.in(-.1, .2), h*s.in(.85, 1.15))
		to := s.mark(c.X+s.style.Width+h*s.in(-.25, .15), c.Y+c.Seen+h*s.in(-.1, .2), 0)
		samples = append(samples, &sample{View: s.SuitView(image.Rect(from.X, from.Y, to.X, to.Y), from.H), class: int(c.Card.Suit())})
	}
	return samples
}
