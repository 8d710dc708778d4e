package sketch

import (
	"image/color"
	"math/rand/v2"

	"golang.org/x/image/font/sfnt"
)

type dice struct{ *rand.Rand }

func (d dice) in(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) chance(p float64) bool        { return d.Float64() < p }

// sometimes is 0 unless a chance comes up.
func (d dice) sometimes(p, low, high float64) float64 {
	if d.chance(p) {
		return d.in(low, high)
	}
	return 0
}

// tint is a grey from low to high, with each channel off by up to spread.
func (d dice) tint(low, high, spread float64) color.RGBA {
	grey := d.in(low, high)
	channel := func() uint8 { return uint8(min(max(grey+d.in(-spread, spread), 0), 255)) }
	return color.RGBA{channel(), channel(), channel(), 255}
}

// Where a card shows its suit near its rank.
const (
	below = iota
	beside
	farCorner
	before
	nowhere
)

// What fills a card.
const (
	pips = iota
	onePip
	bigRank
	blank
)

// Style is how an imagined app draws its cards. Lengths are in pixels.
type Style struct {
	Width, Height float64 // of a card
	Step          float64 // from a card down to the one that covers it
	Rank          float64 // the height of a rank

	dice
	font                           *sfnt.Font
	ranks                          [14]shape
	suits                          [4]shape
	inks                           [4]color.RGBA
	felt, paper, edge              color.RGBA
	border, radius, shadow, bold   float64
	margin                         point   // from the corner to the rank
	small, gap                     float64 // the size of the suit by the rank, and its distance
	pip, pipTop, pipSide           float64
	frame                          point // from the corner to a court card's picture
	index, body                    int
	centred, right, twice, turned  bool // the rank is centred over its suit; at the right; in both corners; also upside down
	courts, framed, courtPip, fine bool
	ruled, hollow                  bool // a line runs round the card through its rank; red suits are only outlines
	shine, grain                   float64
}

// NewStyle invents a style with ranks from the font, which must have capitals and digits.
func NewStyle(r *rand.Rand, font *sfnt.Font) *Style {
	d := dice{r}
	s := &Style{dice: d, font: font, ranks: rankShapes(d, font, "JQK"), suits: suitShapes(d), Rank: 8 + 20*d.Float64()*d.in(.3, 1)}
	if club := glyph(font, '♣'); club != nil && d.chance(.6) {
		for i, r := range []rune("♣♦♥♠") {
			if own := glyph(font, r); len(own) == 1 {
				s.suits[i] = own.unit().at(0, 0, d.in(.9, 1.15), 1)
			}
		}
	}
	s.chooseLayout()
	s.chooseColours()
	return s
}

func (s *Style) chooseLayout() {
	h := s.Rank
	s.Width, s.small = h/s.in(.12, .24), h*s.in(.55, 1)
	s.index = []int{below, below, below, below, below, beside, farCorner, nowhere}[s.IntN(8)]
	s.body = []int{pips, pips, pips, pips, pips, pips, pips, pips, onePip, blank}[s.IntN(10)]
	s.Step = h * s.in(.95, 2.6)
	padding := s.sometimes(.12, 0, .5*h)
	switch kind := s.Float64(); {
	case kind < .2: // set as text, as on a web page
		s.Width, s.small, padding = h/s.in(.09, .28), h*s.in(.6, 1.1), s.sometimes(.8, 0, .8*h)
		s.index = []int{below, beside, beside, beside, farCorner, before}[s.IntN(6)]
		s.body = []int{onePip, onePip, bigRank, blank}[s.IntN(4)]
		s.Step, s.ruled = h*s.in(1.2, 2.8), s.index != below && s.chance(.1)
	case kind < .5: // made for a phone
		padding /= 2
		s.Width, s.small = h/s.in(.23, .44), h*s.in(.65, 1.15)
		s.index = []int{below, beside, beside, farCorner, farCorner, farCorner, before, nowhere}[s.IntN(8)]
		s.body = []int{onePip, onePip, onePip, bigRank, blank}[s.IntN(5)]
		s.Step = h * s.in(.55, 1.7)
	}
	w := s.Width
	s.Height, s.radius, s.gap = w*s.in(1.25, 1.55), w*s.in(0, .12), h*s.in(.06, .3)
	s.border = s.sometimes(.8, .5, 1.5) + s.sometimes(.1, 0, .2*h)
	s.shadow, s.bold = s.sometimes(.3, 0, .25*h), s.sometimes(.35, 0, .05*h)
	s.margin = point{s.border + h*max(s.in(-.08, .35), 0) + padding*s.in(.5, 1), s.border + h*s.in(.08, .45) + padding*s.in(.5, 1)}
	s.Step += s.margin.y
	s.pip, s.pipSide = w*s.in(.16, .3), w*s.in(.17, .24)
	s.pipTop = w * s.in(.08, .3)
	if s.index != below && s.index != nowhere {
		s.pipTop = max(s.pipTop, s.margin.y+h*1.1)
	}
	s.frame = point{w * s.in(.1, .22), s.pipTop * s.in(.6, 1.1)}
	s.centred, s.right, s.turned = s.chance(.5), s.chance(.07), s.chance(.7) && s.body != onePip || s.chance(.2)
	s.twice = s.index == below && s.body == pips && s.chance(.15)
	s.courts, s.framed, s.courtPip, s.fine = s.body == pips || s.chance(.5), s.chance(.6), s.chance(.55), s.chance(.6)
}

func (s *Style) chooseColours() {
	s.felt, s.edge, s.paper = s.tint(20, 170, 70), s.tint(0, 245, 10), s.tint(245, 275, 5)
	if s.chance(.1) {
		s.felt = s.tint(170, 255, 30)
	}
	if s.chance(.3) {
		s.paper = s.tint(175, 250, 15)
	}
	black, red := s.tint(-30, 55, 12), s.tint(-30, 55, 12)
	red.R = uint8(s.in(160, 255))
	if s.chance(.08) && s.paper.G > 230 { // pastel
		black, red = s.tint(40, 110, 30), s.tint(70, 150, 12)
		red.R = 245
	}
	s.inks, s.hollow = [4]color.RGBA{black, red, red, black}, s.chance(.03)
	s.shine, s.grain = s.sometimes(.3, 0, .45), s.sometimes(.25, 0, 1)
}

// Recolour gives the suits any inks, as four-colour, grey and inverted dark decks have.
func (s *Style) Recolour() {
	a, b := s.tint(0, 130, 40), s.tint(0, 130, 40)
	s.inks = [4]color.RGBA{a, b, b, a}
}

// Translate gives the jack, queen and king these three letters.
func (s *Style) Translate(courts string) { s.ranks = rankShapes(s.dice, s.font, courts) }
