package sketch

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
)

// strokes has a few ways to write each character. A stroke is a list of points, whose two digits go 0 to 4 across and 0 to 6 down.
func strokes(letter rune) []string {
	return strings.Split(map[rune]string{
		'A': "06 02 20 42 46,04 44|06 01 10 30 41 46,03 43|06 20 46,14 34",
		'2': "01 10 30 41 42 06 46|01 10 30 41 42 33 13 04 06 46|00 40 43 03 06 46",
		'3': "01 10 30 41 42 33 44 45 36 16 05,23 33|00 40 22 32 43 45 36 16 05|00 40 46 06,13 43",
		'4': "36 30 03 04 44|00 03 43,30 36|10 04 44,32 36|46 40 30 03 04 44",
		'5': "40 00 02 32 43 45 36 16 05|40 00 03 33 44 45 36 06",
		'6': "30 20 02 05 16 36 45 44 33 03|41 30 10 01 05 16 36 45 44 33 03|40 00 06 46 43 03",
		'7': "00 40 41 23 26|01 00 40 16|01 00 40 41 23 26",
		'8': "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33|00 40 46 06 00,03 43",
		'9': "16 26 44 41 30 10 01 02 13 43|05 16 36 45 41 30 10 01 02 13 43|06 46 40 00 03 43",
		'J': "40 45 36 16 05 04|20 40,30 35 26 16 05|00 40,30 35 26 16 05",
		'Q': "10 30 41 44 26 16 05 01 10,24 46|10 30 41 45 36 16 05 01 10,24 47|10 30 41 44 35 15 04 01 10,25 36 46",
		'K': "00 06,40 13 46,03 13|00 06,40 04,22 46|00 06,40 41 23 45 46,03 23",
		'1': "11 20 26,16 36|20 26|11 20 26",
		'0': "10 30 41 45 36 16 05 01 10|10 30 41 45 36 16 05 01 10,41 05|00 40 46 06 00",
	}[letter], "|")
}

func block(x, y, w, h float64) []point {
	return []point{{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}
}

// Reletter writes the ranks with a square pen in place of the font: in coarse pixels, as old screens did, or with an unsteady hand.
func (s *Style) Reletter() {
	coarse := s.chance(.6)
	across, down, nib := float64(3+s.IntN(4)), float64(6+s.IntN(4)), point{float64(1 + s.IntN(2)), 1}
	if !coarse {
		nib.y = s.in(.7, 1.6)
		nib.x = nib.y * s.in(1, 1.3)
	}
	letter := func(r rune) (dots shape) {
		ways, shake := strokes(r), s.shake()
		for stroke := range strings.SplitSeq(ways[s.IntN(len(ways))], ",") {
			for i := 0; i+3 < len(stroke); i += 3 {
				for step := range 16 {
					along := func(i int) float64 { return float64(int(stroke[i]-'0')*(15-step)+int(stroke[i+3]-'0')*step) / 15 }
					p := point{along(i) * across / 4, along(i+1) * down / 6}
					if coarse {
						p = point{math.Round(p.x), math.Round(p.y)}
					}
					if dot := block(p.x, p.y, nib.x, nib.y); len(dots) == 0 || !slices.Equal(dots[len(dots)-1], dot) {
						dots = append(dots, dot)
					}
				}
			}
		}
		if coarse {
			return dots.unit()
		}
		return dots.unit().warp(shake).unit()
	}
	for i, r := range "A234567890JQK" {
		s.ranks[i+1] = letter(r)
	}
	s.ranks[10], s.bold = ten(s.dice, letter('1'), s.ranks[10]), 0
	rows := 7 + s.IntN(7)
	for i, suit := range s.suits {
		if coarse {
			s.suits[i] = suit.pixels(rows)
		} else {
			s.suits[i] = suit.warp(s.shake())
		}
	}
}

// shake returns a slight, smooth bending of a shape that is 1 high.
func (d dice) shake() func(point) point {
	size, a, b := d.in(0, .045), d.in(0, 7), d.in(0, 7)
	return func(p point) point { return point{p.x + size*math.Sin(a+5*p.y), p.y + size*math.Sin(b+5*p.x)} }
}

// pixels redraws a suit with so many rows of squares.
func (s shape) pixels(rows int) (squares shape) {
	n, columns := float64(rows), rows|1+2
	grid := image.NewRGBA(image.Rect(0, 0, columns, rows))
	s.at(float64(columns)/2, n/2, n, n).fill(grid, color.White)
	for i := range columns * rows {
		if grid.Pix[4*i] > 110 {
			squares = append(squares, block(float64(i%columns), float64(i/columns), 1, 1))
		}
	}
	return squares.unit()
}
