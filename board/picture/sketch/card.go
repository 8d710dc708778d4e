package sketch

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/freecell/freecell/board"
)

// Drawn is a card in a picture.
type Drawn struct {
	Card       board.Card
	X, Y, Seen float64   // its corner, and the height that shows
	RankX      []float64 // the centres of its upright ranks
	RankY      float64
	Others     [][3]float64 // the x, y and height of what else reads as a rank: a large one, or one that does so upside down
}

// face draws a card. A hidden suit leaves only the rank.
func (s *Style) face(dst *image.RGBA, c *Drawn, hideSuit bool) {
	x, y, w, h := c.X, c.Y, s.Width, s.Height
	area := image.Rect(int(x-s.shadow)-1, int(y-s.shadow)-1, int(x+w+s.shadow)+2, int(y+c.Seen+s.radius+s.shadow)+2)
	dst = dst.SubImage(area).(*image.RGBA)
	if s.shadow > 0 {
		rounded(x-s.shadow/2, y-s.shadow/2, w+s.shadow*1.5, h+s.shadow*1.5, s.radius).fill(dst, color.RGBA{A: 50})
	}
	if s.border > 0 {
		rounded(x, y, w, h, s.radius).fill(dst, s.edge)
	}
	rounded(x+s.border, y+s.border, w-2*s.border, h-2*s.border, s.radius).fill(dst, s.paper)
	for range int(12 * s.grain) {
		s.scribble(x+w*s.in(.2, .8), y+h*s.in(.15, .85), w*.2).fill(dst, color.RGBA{A: uint8(20 * s.grain)})
	}
	if !hideSuit {
		s.middle(dst, c)
	}
	rank, suit := s.corner(c.Card)
	low, high := rank.bounds()
	c.RankY = y + s.margin.y + s.Rank/2
	if line, top := s.Rank/9, c.RankY-y; s.ruled {
		rounded(x+low.x/2, c.RankY, w-low.x, h-2*top, 0).fill(dst, s.inks[c.Card.Suit()])
		rounded(x+low.x/2+line, c.RankY+line, w-low.x-2*line, h-2*top-2*line, 0).fill(dst, s.paper)
		from, to := slices.Concat(rank, suit).bounds()
		rounded(x+from.x-line, y+from.y, min(to.x+line, w-s.border)-from.x+line, to.y-from.y, 0).fill(dst, s.paper)
	}
	put := func(x, y, k, across float64) { // the suit's side is mirrored, but not the rank
		for i := range 1 + 3*min(int(s.bold*10), 1) {
			rank.at(x+s.bold*float64(i%2*2-1), y+s.bold*float64(i/2*2-1), k, k).fill(dst, s.inks[c.Card.Suit()])
		}
		if !hideSuit {
			s.paint(dst, c.Card.Suit(), suit.at(x+(k-across)*(low.x+high.x)/2, y, across, k))
		}
		if k > 0 {
			c.RankX = append(c.RankX, x+(low.x+high.x)/2)
		}
	}
	right := s.right && !s.ruled
	if !right || s.twice {
		put(x, y, 1, 1)
	}
	if right || s.twice {
		put(x+w-low.x-high.x, y, 1, -1)
	}
	if s.turned {
		put(x+w, y+h, -1, -1)
		if n := c.Card.Rank(); c.Seen == h && (n == 6 || n >= 8 && n <= 10) {
			c.Others = append(c.Others, [3]float64{x + w - (low.x+high.x)/2, y + h - (c.RankY - y), s.Rank})
		}
	}
}

// corner places a card's rank and small suit, from its top left corner.
func (s *Style) corner(c board.Card) (rank, suit shape) {
	rank, suit = s.ranks[c.Rank()], s.suits[c.Suit()]
	wide, small := rank.width()*s.Rank, suit.width()*s.small
	r := point{s.margin.x + wide/2, s.margin.y + s.Rank/2}
	if s.centred && s.index != before {
		r.x = max(r.x, s.margin.x+s.Rank*.45)
	}
	p := point{s.Width - s.margin.x - small/2, s.margin.y + s.small/2}
	switch s.index {
	case below:
		p = point{s.margin.x + max(s.Rank*.38, small/2), s.margin.y + s.Rank + s.gap + s.small/2}
	case beside:
		p = point{min(p.x, r.x+wide/2+s.gap+small/2), r.y}
	case before:
		p.x, r.x = s.margin.x+s.small/2, r.x+s.small+s.gap/2
	case nowhere:
		suit = nil
	}
	return rank.at(r.x, r.y, s.Rank, s.Rank), suit.at(p.x, p.y, s.small, s.small)
}

// paint fills a suit, with a hollow or a highlight if the style has one.
func (s *Style) paint(dst *image.RGBA, suit board.Suit, outline shape) {
	outline.fill(dst, s.inks[suit])
	if low, high := outline.bounds(); s.hollow && suit.Red() {
		outline.at((low.x+high.x)*.15, (low.y+high.y)*.15, .7, .7).fill(dst, s.paper)
	} else if s.shine > 0 && outline != nil {
		for _, size := range []float64{.2, .33, .46} {
			disc(low.x*.6+high.x*.4, low.y*.65+high.y*.35, size*(high.y-low.y)).fill(dst, color.NRGBA{s.paper.R, s.paper.G, s.paper.B, uint8(90 * s.shine)})
		}
	}
}

// middle draws what lies between a card's corners.
func (s *Style) middle(dst *image.RGBA, c *Drawn) {
	rank, suit, w, h := c.Card.Rank(), c.Card.Suit(), s.Width, s.Height
	pip := func(x, y, size float64) { s.paint(dst, suit, s.suits[suit].at(c.X+x, c.Y+y, size, size)) }
	switch {
	case rank > 10 && s.courts:
		top := s.frame.y
		if s.body != pips {
			top = max(top, s.margin.y+s.Rank*1.1)
		}
		s.court(dst, c.X+s.frame.x, c.Y+top, w-2*s.frame.x, h-top-s.frame.y)
		if x := s.frame.x + s.pip*.6; s.courtPip {
			if s.chance(.25) {
				x = w - x
			}
			disc(c.X+x, c.Y+top+s.pip*.65, s.pip*.55).fill(dst, s.paper)
			pip(x, top+s.pip*.65, s.pip*.9)
		}
	case s.body == onePip || s.body == blank && s.index == nowhere:
		size := min(s.pip*2.8, h-s.margin.y-s.Rank*1.3)
		pip(w/2, max(h/2, s.margin.y+s.Rank+s.gap+size/2), size)
	case s.body == bigRank:
		s.ranks[rank].at(c.X+w/2, c.Y+h*.65, w*.5, w*.6).fill(dst, s.inks[suit])
		if c.Seen == h {
			c.Others = append(c.Others, [3]float64{c.X + w/2, c.Y + h*.65, w * .6})
		}
	case s.body == pips && rank == 1:
		pip(w/2, h/2, s.pip*s.in(1, 2.5))
	case s.body == pips:
		// Pairs of digits: the column of three, and the twelfths of the way down.
		places := [...]string{2: "101<", "10161<", "00200<2<", "0020160<2<", "002006260<2<", "00201306260<2<", "0020130626190<2<", "002004241608280<2<", "002012042408281:0<2<"}[rank]
		for i := 0; i < len(places); i += 2 {
			down, size := float64(places[i+1]-'0')/12, s.pip
			if down > .5 {
				size = -size
			}
			pip(w/2+s.pipSide*(float64(places[i])-'1'), s.pipTop+s.pip/2+down*(h-2*s.pipTop-s.pip), size)
		}
	}
}

// court fills a court card's picture with a jumble, which says nothing of its suit.
func (s *Style) court(dst *image.RGBA, x, y, w, h float64) {
	if s.framed {
		rounded(x, y, w, h, 0).fill(dst, s.tint(0, 90, 40))
		rounded(x+1, y+1, w-2, h-2, 0).fill(dst, s.paper)
	}
	inside := dst.SubImage(image.Rect(int(x+1), int(y+1), int(x+w), int(y+h))).(*image.RGBA)
	count, size := 25, w*.3
	if s.fine {
		count, size = 90, w*.17
	}
	for range count {
		down := s.Float64() * s.in(.4, 1)
		part := s.scribble(x+w/2+w*s.in(-1, 1)*min(.2+down, .45), y+h*down+size/3, size*s.in(.2, 1))
		part.fill(inside, s.tint(-40, 110, 60))
		if low, high := part.bounds(); s.chance(.7) {
			k := s.in(.6, .9)
			part.at((low.x+high.x)/2*(1-k), (low.y+high.y)/2*(1-k), k, k).fill(inside, s.tint(90, 290, 80))
		}
	}
}

// scribble is a blob, a shard or a stroke.
func (s *Style) scribble(x, y, size float64) shape {
	near := func() point { return point{s.in(-1, 1), s.in(-1, 1)} }
	outline := []point{near(), near(), near()}
	switch s.IntN(4) {
	case 0:
		outline = disc(0, 0, s.in(.2, .7))[0]
	case 1:
		outline = curve(curve(outline[:1], near(), near()), near(), outline[0])
	case 2:
		outline = append(outline[:2], point{outline[1].x + .15, outline[1].y + .15}, point{outline[0].x + .15, outline[0].y + .15})
	}
	return shape{outline}.at(x, y, size, size)
}

// Pile draws cards from x and y down, each a step below the last.
func (s *Style) Pile(dst *image.RGBA, x, y, step float64, cards []board.Card, hidden []board.Card) []Drawn {
	pile := make([]Drawn, len(cards))
	for i, card := range cards {
		pile[i] = Drawn{Card: card, X: x, Y: y + step*float64(i), Seen: step}
		if i == len(cards)-1 {
			pile[i].Seen = s.Height
		}
		s.face(dst, &pile[i], slices.Contains(hidden, card))
	}
	return pile
}

// Felt returns an empty table.
func (s *Style) Felt(w, h float64) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(w)), int(math.Ceil(h))))
	draw.Draw(img, img.Rect, image.NewUniform(s.felt), image.Point{}, draw.Src)
	return img
}

// Slot draws an empty pile: a faint card or an outline, perhaps with a suit in it.
func (s *Style) Slot(dst *image.RGBA, x, y float64) {
	shade := func() color.Color {
		c := s.tint(-100, 355, 20)
		return color.NRGBA{c.R, c.G, c.B, uint8(s.in(20, 255))}
	}
	rounded(x, y, s.Width, s.Height, s.radius).fill(dst, shade())
	if line := s.in(1, 3); s.chance(.6) {
		rounded(x+line, y+line, s.Width-2*line, s.Height-2*line, s.radius).fill(dst, s.felt)
	}
	if size := s.Width * s.in(.2, .6); s.chance(.4) {
		s.suits[s.IntN(4)].at(x+s.Width/2, y+s.Height/2, size, size).fill(dst, shade())
	}
}

// Clutter draws something that is no rank, as on a toolbar: a small letter, a sign or a scribble.
func (s *Style) Clutter(dst *image.RGBA, x, y float64) {
	const signs = "acdefhimnrstuvwxyzCEFHLMNUWXY#%+=<>?()"
	thing := s.scribble(x, y, s.Rank)
	if letter := glyph(s.font, rune(signs[s.IntN(len(signs))])); letter != nil && s.chance(.7) {
		thing = letter.unit().at(x, y, s.Rank, s.Rank)
	}
	thing.fill(dst, s.tint(-40, 290, 30))
}
