package picture

import (
	"image"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/picture/internal/sight"
)

const (
	px = sight.Px
	// nat is the unit of scores and costs: a reading that costs one more is e times less likely.
	nat = 100
	// trust is what a nat of the rank net's is worth: it is too sure of what it never saw.
	trust = nat * 3 / 4
	// plain is the presence of a rank that no pip or picture comes up to.
	plain = 6 * nat
	// mostMarks bounds the work on a picture that is all noise. A screenshot has under a thousand.
	mostMarks = 4000
)

// A spot is a place where a card may show its rank.
type spot struct {
	sight.Mark
	scores   [14]int // for no rank, and for each
	presence int     // by how much the best rank beats none

	card  image.Rectangle // what shows of the card
	stray bool            // it lies or looks unlike the other cards
	costs [cardLimit]int  // of being each card, or NoCard
}

// cardLimit is above every card.
const cardLimit = board.Card(14 << 2)

// spotAt takes the net's output for a mark, and moves the mark to where the net saw the rank.
func spotAt(m sight.Mark, out []float32) *spot {
	shift := func(i int) int { return min(max(int(out[i]*float32(m.H))/sight.Shift, -m.H/2), m.H/2) }
	s := &spot{Mark: sight.Mark{X: m.X + shift(sight.Right), Y: m.Y + shift(sight.Lower), H: m.H + shift(sight.Taller)}}
	for i := range s.scores {
		s.scores[i] = int(out[i] * trust)
	}
	s.presence = slices.Max(s.scores[1:]) - s.scores[0]
	return s
}

func (r *reader) look(m sight.Mark) *spot {
	view := r.RankView(m, 0, 0)
	shades := func(side int) (darkest, lightest int) { // of a square in the middle
		from := (sight.Patch - side) / 2
		darkest = 255
		for y := from; y < from+side; y++ {
			row := view.Grey[y*sight.Patch+from:][:side]
			darkest, lightest = min(darkest, int(slices.Min(row))), max(lightest, int(slices.Max(row)))
		}
		return darkest, lightest
	}
	darkest, lightest := shades(sight.Patch / 2)
	_, core := shades(4)
	// The first is the grain of the felt or a watermark, and the second a solid pip.
	if lightest-darkest < 40 || 8*(core-darkest) < lightest-darkest {
		return &spot{Mark: m, presence: -never}
	}
	return spotAt(m, r.rankNet.Run(sight.Fill(&r.input, view)).V)
}

// ranks finds the ranks that stand clear of other ink, anywhere and of any size.
func (r *reader) ranks() []*spot {
	var found []*spot
	marks := r.Marks()
	for _, m := range marks[:min(len(marks), mostMarks)] {
		if slices.ContainsFunc(found, func(s *spot) bool { return s.presence > plain && s.Near(m, 40, 40, 60) }) {
			continue // it is part of a rank, or the same one at another darkness
		}
		if s := r.look(m); s.presence > nat {
			found = append(found, s)
		}
	}
	return peaks(found)
}

// scan finds ranks of a known size, however faint or crowded, on the line from a mark to the right or downwards.
func (r *reader) scan(from sight.Mark, right, down int) []*spot {
	steps := func(length int) int { return length * sight.Capital / sight.Step / from.H }
	out := r.rankNet.Run(sight.Fill(&r.input, r.RankView(from, steps(right), steps(down))))
	var found []*spot
	for i := range out.Points() {
		m := from
		m.X += i % out.W * from.H * sight.Step / sight.Capital
		m.Y += i / out.W * from.H * sight.Step / sight.Capital
		if s := spotAt(m, out.V[i*out.C:]); s.presence > -5*nat {
			found = append(found, s)
		}
	}
	found = peaks(found)
	for i, s := range found {
		found[i] = r.look(sight.Mark{X: s.X, Y: s.Y, H: from.H})
		found[i].H = from.H
	}
	return slices.DeleteFunc(peaks(found), func(s *spot) bool { return s.presence < -5*nat })
}

// peaks keeps the clearest of the spots that see one rank, clearest first.
func peaks(spots []*spot) (kept []*spot) {
	slices.SortStableFunc(spots, func(a, b *spot) int { return b.presence - a.presence })
	for _, s := range spots {
		if !slices.ContainsFunc(kept, func(k *spot) bool { return k.Near(s.Mark, 70, 50, 60) }) {
			kept = append(kept, s)
		}
	}
	return kept
}

func abs(n int) int { return max(n, -n) }

// median returns the middle value that f gives, or 0 for none.
func median[T any](all []T, f func(T) int) int {
	values := make([]int, len(all))
	for i, v := range all {
		values[i] = f(v)
	}
	return quantile(values, 50)
}

// quantile sorts the values, and returns the one that so many in a hundred are below.
func quantile(values []int, percent int) int {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)*percent/100]
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !keep(v) })
}
