package picture

import (
	"image"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/picture/internal/sight"
)

// weigh gives each spot the cost of being each card, from its rank, its colour and the shapes on it. The first few spots are loose.
func (r *reader) weigh(spots []*spot, loose int) {
	reds := r.reds(spots)
	// With four colours, only hearts are red.
	fourColours := len(spots) > 25 && 100*len(filter(reds, func(v int) bool { return v > 0 })) < 33*len(filter(spots, func(s *spot) bool { return s.presence > 0 }))
	for i, shapes := range r.shapes(spots, reds, loose) {
		s := spots[i]
		red := max(shapes[board.Diamonds], shapes[board.Hearts]) - max(shapes[board.Clubs], shapes[board.Spades])
		red = min(max(red/2, -3*nat), 3*nat)
		best := slices.Max(s.scores[:])
		for c := board.NewCard(1, board.Clubs); c < cardLimit; c++ {
			suit, against := c.Suit(), red+reds[i]
			if fourColours && reds[i] < 0 && suit != board.Hearts {
				against = red
			}
			if suit.Red() {
				against = -against
			}
			twin := min(max(shapes[board.Spades-suit]-shapes[suit], 0), 10*nat)
			s.costs[c] = min(best-s.scores[c.Rank()], 12*nat) + max(against, 0) + twin
		}
		s.costs[board.NoCard] = min(best-s.scores[0], 12*nat)
		if s.stray {
			s.costs[board.NoCard] = min(s.costs[board.NoCard], nat)
		}
	}
}

// shapes scores the suits of each spot. If every red card shows its suit plainly, the black ones
// show theirs too, and those in doubt get a closer look. Otherwise that could take part of a picture for a suit.
func (r *reader) shapes(spots []*spot, reds []int, loose int) [][4]int {
	look := func(part image.Rectangle, h int) (scores [4]int) {
		for suit, v := range r.suitNet.Run(sight.Fill(&r.input, r.SuitView(part, h))).V[:4] {
			scores[suit] = int(v * nat)
		}
		return scores
	}
	black := func(scores [4]int) int { return abs(scores[board.Clubs] - scores[board.Spades]) }
	all, shown, hidden := make([][4]int, len(spots)), 0, false
	for i, s := range spots {
		if s.stray && i >= loose { // a stray in a column is seldom a card, and never a sure one
			continue
		}
		all[i] = look(s.card, s.H)
		if s.presence > 2*nat && reds[i] > 0 {
			shown, hidden = shown+1, hidden || abs(all[i][board.Diamonds]-all[i][board.Hearts]) < margin
		}
	}
	for i, s := range spots {
		corner := s.card.Intersect(image.Rect(s.X-3*s.H, s.card.Min.Y, s.X+3*s.H, s.Y+3*s.H))
		isBlack := max(all[i][board.Clubs], all[i][board.Spades]) > max(all[i][board.Diamonds], all[i][board.Hearts])
		if shown > 20 && !hidden && isBlack && black(all[i]) < margin/2 && !corner.Empty() {
			if closer := look(corner, s.H*5/8); black(closer) > black(all[i]) {
				all[i] = closer
			}
		}
	}
	return all
}

// reds returns the evidence that each rank is red and not black. Decks differ, so the reddest ranks set the scale.
func (r *reader) reds(spots []*spot) []int {
	reds := make([]int, len(spots))
	var clear []int
	for i, s := range spots {
		if reds[i] = r.redness(s); s.presence > 2*nat {
			clear = append(clear, reds[i])
		}
	}
	black, red := quantile(clear, 15), quantile(clear, 87)
	for i, s := range spots {
		inverted := r.paper(s.Mark) < 100 // some apps show so that a card is selected
		if red-black < 25 || inverted {
			reds[i] = 0
		} else {
			reds[i] = min(max(25*nat*(reds[i]-black)/(red-black)-10*nat, -8*nat), 8*nat)
		}
	}
	return reds
}

// redness is the red in a rank for each hundred of its ink. Sums are taken, since JPEG smears colour.
func (r *reader) redness(s *spot) int {
	paper := r.paper(s.Mark)
	var tints []int
	var red, ink, pixels int
	for y := s.Y - s.H/2; y < min(s.Y+s.H/2, s.card.Max.Y); y += px {
		for x := max(s.X-s.H*2/5, s.card.Min.X+px); x < min(s.X+s.H*2/5, s.card.Max.X); x += px {
			if depth := paper - r.At(x, y); depth > paper/12 {
				red, ink, pixels = red+r.Red(x, y), ink+depth, pixels+1
			}
		}
	}
	for x := s.card.Min.X; x < s.card.Max.X; x += px {
		if y := s.Y - s.H/2; abs(r.At(x, y)-paper) < paper/12 {
			tints = append(tints, r.Red(x, y))
		}
	}
	tint := quantile(tints, 30)
	if r.Dark && tint > 60 { // white on red
		return 100
	}
	return 100 * (red - pixels*tint) / max(ink, 1)
}
