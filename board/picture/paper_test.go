package picture

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/freecell/freecell/board/picture/internal/sight"
)

func TestWhichEdgeIsTheCardsOwn(t *testing.T) {
	const left, width, rankLeft = 40, 100, 20
	for _, c := range []struct {
		name     string
		from, to int // of the paper
		rank, x  int
	}{
		{"a thin J near the edge", left, left + width, 11, left + 10},
		{"a wide 10 beside another card", left, left + 2*width, 10, left + 30},
		{"a 5 whose paper starts with its neighbour's", left - 10, left + 2*width, 5, left + rankLeft},
	} {
		img := image.NewRGBA(image.Rect(0, 0, 300, 200))
		draw.Draw(img, image.Rect(c.from, 20, c.to, 160), image.NewUniform(color.White), image.Point{}, draw.Src)
		r := reader{Plane: sight.NewPlane(img)}
		s := &spot{Mark: sight.Mark{X: c.x * px, Y: 50 * px, H: 20 * px}, presence: 2 * plain}
		s.scores[c.rank] = s.presence
		fits := r.frame(s, cut{h: s.H, w: width * px, left: rankLeft * px, paper: 255, spread: spread})
		if !fits || s.card.Min.X != left*px {
			t.Errorf("%s: fits is %v, and the card starts at %d, not %d", c.name, fits, s.card.Min.X/px, left)
		}
	}
}
