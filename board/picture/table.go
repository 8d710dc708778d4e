package picture

import (
	"iter"
	"slices"

	"github.com/freecell/freecell/board/picture/internal/sight"
)

// A table is where a picture's cards seem to lie.
type table struct {
	cut
	piles   [][]*spot // the columns that have cards, from the left
	step    int       // the usual distance from a card to the next in its column
	loose   []*spot   // cards in cells and at home
	shelves []shelf   // the rows that those lie in
}

// tables tries the few likeliest ranks as part of a column, and finds the rest of the table from each.
func (r *reader) tables() iter.Seq[*table] {
	return func(yield func(*table) bool) {
		ranks := r.ranks()
		columnOf := func(s *spot) []*spot {
			return filter(ranks, func(o *spot) bool { return s.Near(o.Mark, 50, 1500, 20) })
		}
		merit := map[*spot]int{}
		for _, s := range ranks {
			for _, o := range ranks {
				if s.Near(o.Mark, 50, 1500, 20) {
					merit[s] += 4 * min(o.presence, 6*nat)
				} else if s.Near(o.Mark, 8000, 1500, 15) {
					merit[s] += min(o.presence, 6*nat)
				}
			}
		}
		seeds := slices.SortedStableFunc(slices.Values(ranks), func(a, b *spot) int { return merit[b] - merit[a] })
		for tries := 0; tries < 3 && len(seeds) > 0; {
			column := columnOf(seeds[0])
			seeds = filter(seeds, func(s *spot) bool { return !slices.Contains(column, s) })
			h := median(column, func(s *spot) int { return s.H })
			h = median(filter(ranks, func(s *spot) bool { return abs(s.H-h) < h/6 }), func(s *spot) int { return s.H })
			if c, ok := r.measure(column, h); ok && h >= 5*px && slices.ContainsFunc(column, func(s *spot) bool { return s.presence > 4*nat }) {
				tries++
				if t := r.tableAt(column, ranks, c); t != nil && !yield(r.addLoose(t, ranks)) {
					return
				}
			}
		}
	}
}

// tableAt finds the columns, given some ranks in one of them.
func (r *reader) tableAt(column, ranks []*spot, c cut) *table {
	// The lowest rank on a card is in the column, though those above it may be in a cell.
	column = filter(column, func(s *spot) bool { return s.presence > 4*nat && r.frame(s, c) })
	if len(column) == 0 {
		return nil
	}
	head := slices.MaxFunc(column, func(a, b *spot) int { return a.Y - b.Y })
	top := head.Y
	for from := never; top < from; {
		from = top
		for _, s := range r.scan(sight.Mark{X: head.card.Min.X + c.left, Y: from - c.w, H: c.h}, 0, c.w) {
			if s.Y >= top-c.h/2 || s.presence <= 2*nat {
				continue
			}
			if r.frame(s, c) {
				head, top = s, s.Y
			} else if s.presence > plain && !s.stray && s.Y > from-c.w/2 { // on a table as bright as they are, the first cards' corners may not show
				top = s.Y
			}
		}
	}
	heads := r.row(head.X, head.Y, c)
	if y := median(heads, func(s *spot) int { return s.Y }); len(heads) > 0 && abs(y-head.Y) > c.h/10 {
		heads = r.row(head.X, y, c)
	}
	for i := 0; i < len(heads) && top < head.Y; i++ {
		s := r.look(sight.Mark{X: heads[i].card.Min.X + c.left, Y: top, H: c.h})
		s.card, heads[i] = c.card(heads[i].card.Min.X, s), s
	}
	// A column whose first rank was missed shows by those below it.
	for _, s := range ranks {
		known := func(o *spot) bool { return abs(o.X-s.X) < c.w*9/10 }
		if s.presence > 3*nat && abs(s.H-c.h) < c.h/4 && s.Y > top-c.h/2 && s.Y < top+c.w && !slices.ContainsFunc(heads, known) && r.frame(s, c) {
			if first := r.look(sight.Mark{X: s.X, Y: top, H: c.h}); first.presence > -8*nat {
				first.card = s.card
				heads = append(heads, first)
			}
		}
	}
	if len(heads) == 0 {
		return nil
	}
	slices.SortFunc(heads, func(a, b *spot) int { return a.X - b.X })
	c.top = median(heads, func(s *spot) int { return r.room(s, c, -2*c.h) })
	t := &table{cut: c}
	for _, s := range heads {
		t.piles = append(t.piles, r.pile(s, c))
	}
	t.coverPiles()
	t.dropSides(r.rules.Width())
	return t
}

// row finds the cards whose ranks are at one height, from the left.
func (r *reader) row(near, y int, c cut) (cards []*spot) {
	from, to := max(near-30*c.w, 0), min(near+30*c.w, r.W*px)
	for _, s := range r.scan(sight.Mark{X: from, Y: y, H: c.h}, to-from, 0) {
		overlaps := func(o *spot) bool { return abs(o.card.Min.X-s.card.Min.X) < c.w*4/5 }
		if s.presence > -2*nat && r.frame(s, c) && !slices.ContainsFunc(cards, overlaps) {
			cards = append(cards, s)
		}
	}
	slices.SortFunc(cards, func(a, b *spot) int { return a.X - b.X })
	return cards
}

// pile follows a column down until a card's width goes by with no rank.
func (r *reader) pile(head *spot, c cut) []*spot {
	pile := []*spot{head}
	head.stray = false // some apps dim the cards that cannot move
	for y, last := head.Y+c.h/2, head; y < min(last.Y+c.w, r.H*px); y += 2 * c.w {
		found := r.scan(sight.Mark{X: head.card.Min.X + c.left, Y: y, H: c.h}, 0, 2*c.w)
		slices.SortFunc(found, func(a, b *spot) int { return a.Y - b.Y })
		for _, s := range found {
			if s.Y < last.Y+c.w {
				if pile = append(pile, s); s.presence > -2*nat {
					last = s
				}
			}
		}
	}
	pile = append(pile[:1], filter(peaks(pile[1:]), func(s *spot) bool { return s.Y > head.Y+c.h/2 })...)
	slices.SortFunc(pile, func(a, b *spot) int { return a.Y - b.Y })
	for _, s := range pile {
		s.card = c.card(head.card.Min.X, s)
	}
	return pile
}

// coverPiles ends each card where the next begins, and notes the spots that are out of step, or drops the faint ones.
func (t *table) coverPiles() {
	// In some fonts no rank is plain. The heads are surely cards, so they set the scale.
	least := min(median(t.piles, func(pile []*spot) int { return pile[0].presence })/2, plain)
	clearSteps := func(pile []*spot, least int) []int {
		return steps(filter(pile, func(s *spot) bool { return s.presence > least }))
	}
	var all []int
	for _, pile := range t.piles {
		all = append(all, clearSteps(pile, least)...)
	}
	t.step = quantile(all, 50)
	for i, pile := range t.piles {
		own, above := quantile(clearSteps(pile, plain), 30), pile[0]
		inStep := func(s *spot) bool {
			gap := s.Y - above.Y
			return abs(gap-t.step) < t.step/6 || abs(gap-own) < own/6 && gap < t.w*2/3
		}
		for j, s := range pile[1:] {
			outdone := slices.ContainsFunc(pile[j+2:], func(o *spot) bool { return inStep(o) && o.presence > s.presence && o.Y-s.Y < t.step/3 })
			s.stray = (!inStep(s) || outdone) && (s.presence <= plain || s.Y-above.Y > t.w*2/3)
			if !s.stray {
				above.card.Max.Y, above = max(s.card.Min.Y, above.Y+t.h/8), s
			}
		}
		t.piles[i] = filter(pile, func(s *spot) bool { return !s.stray || s.presence > 3*nat })
	}
}

// steps lists the distances from each spot of a pile to the next.
func steps(pile []*spot) (gaps []int) {
	for i := 1; i < len(pile); i++ {
		gaps = append(gaps, pile[i].Y-pile[i-1].Y)
	}
	return gaps
}

// dropSides takes away a lone card at either end if the columns fit only without it. It is in a cell or at home beside them.
func (t *table) dropSides(width int) {
	lone := func(pile []*spot) bool {
		return len(filter(pile, func(s *spot) bool { return !s.stray && s.presence > 2*nat })) <= 1
	}
	for i := range min(4, len(t.piles)-1) {
		left, right := i%2, i/2
		rest := t.piles[left : len(t.piles)-right]
		if (left == 0 || lone(t.piles[0])) && (right == 0 || lone(t.piles[len(t.piles)-1])) && len(lattices(rest, width, t.w, t.w)) > 0 {
			t.piles = rest
			return
		}
	}
}

// spots lists the loose spots, and then those of the piles.
func (t *table) spots() []*spot { return slices.Concat(t.loose, slices.Concat(t.piles...)) }
