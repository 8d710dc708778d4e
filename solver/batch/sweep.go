package batch

import (
	"cmp"
	"container/heap"
	"context"
	"fmt"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// sweep reads the blocks of some files in the order of their deals. Only those
// that reach the current deal are open, so its memory does not grow with the rows.
type sweep struct {
	files []*file
	skip  func(*cursor) bool // if set, passes over results as if they were not there
}

// run visits the best result of each deal, in rising order: a row, or count solved deals that have none.
func (s sweep) run(ctx context.Context, visit func(best *cursor, count uint64) error) (t Totals, err error) {
	var ahead []place
	for _, f := range s.files {
		f.best = 0
		for i := range f.blocks {
			ahead = append(ahead, place{f, &f.blocks[i], len(ahead)})
		}
	}
	slices.SortStableFunc(ahead, func(a, b place) int { return a.first.Compare(b.first) })
	var open, at cursors
	move := func(c *cursor, to board.DealID) {
		more := c.advance(to)
		for more && s.skip != nil && s.skip(c) {
			more = c.advance(c.to)
		}
		if err = cmp.Or(err, c.err); more {
			heap.Push(&open, c)
		} else {
			t.add(c.rowlessLengths())
		}
	}
	for err == nil && ctx.Err() == nil && len(open)+len(ahead) > 0 {
		if len(ahead) > 0 && (len(open) == 0 || ahead[0].first.Compare(open[0].from) <= 0) {
			move(ahead[0].open(), board.DealID{})
			ahead = ahead[1:]
			continue
		}
		// Take the deals up to where any result starts or ends.
		from, to := open[0].from, open[0].to
		for at = at[:0]; len(open) > 0 && open[0].from == from; {
			to = earlier(to, open[0].to)
			at = append(at, heap.Pop(&open).(*cursor))
		}
		if len(open) > 0 {
			to = earlier(to, open[0].from)
		}
		if len(ahead) > 0 {
			to = earlier(to, ahead[0].first)
		}
		count := to.Number.Sub(from.Number)
		best, contradiction := at.best()
		if err = contradiction; err == nil {
			err = visit(best, count)
			t.countStored(best, at, count)
			best.best += count
		}
		for _, c := range at {
			move(c, to)
		}
	}
	return t, cmp.Or(err, context.Cause(ctx))
}

func earlier(a, b board.DealID) board.DealID {
	if b.Compare(a) < 0 {
		return b
	}
	return a
}

func (t *Totals) countStored(best *cursor, at cursors, count uint64) {
	if best.hasRow() {
		t.Count(&best.row, len(best.row.Moves))
	} else {
		t.Solved += count
		best.counted += count
	}
	if best.guessed {
		t.Guessed += count
	}
	provedSince := func(c *cursor) bool { return c.solved() && !c.doubted() && c.header.Goal == solver.Optimal }
	if slices.ContainsFunc(at, (*cursor).doubted) && !slices.ContainsFunc(at, provedSince) {
		t.Doubted += count
	}
}

// cursors is a heap, with the lowest deal first.
type cursors []*cursor

func (h cursors) Len() int      { return len(h) }
func (h cursors) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *cursors) Push(c any)   { *h = append(*h, c.(*cursor)) }

func (h cursors) Less(i, j int) bool {
	return cmp.Or(h[i].from.Compare(h[j].from), h[i].rank-h[j].rank) < 0
}

func (h *cursors) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// best picks among the results of one deal.
func (h cursors) best() (*cursor, error) {
	best := h[0]
	for _, c := range h[1:] {
		won, lost := c, best
		if won.lost() {
			won, lost = best, c
		}
		if won.solved() && lost.lost() && won.guessed == lost.guessed {
			return nil, fmt.Errorf("deal %v is solved in %s but unsolvable in %s; solve it again to see which file is wrong, and report the bug",
				c.from.Number, won.Name(), lost.Name())
		}
		if c.beats(best) {
			best = c
		}
	}
	return best, nil
}

// worth ranks solutions where one has no row, and so no length of its own. A block's
// sum counts only whole, so the file with more solutions keeps all of its own.
func (c *cursor) worth() uint64 {
	switch {
	case c.hasRow() && cutShort(&c.row):
		return 0
	case c.doubted():
		return 1
	case c.hasRow():
		return 2*c.solutions + 1
	}
	return 2 * c.solutions
}

func (c *cursor) beats(other *cursor) bool {
	a, b := &c.row, &other.row
	switch {
	case c.guessed != other.guessed:
		return other.guessed
	case c.solved() != other.solved() || c.lost() != other.lost():
		return c.solved() || c.lost()
	case !c.hasRow() || !other.hasRow():
		return c.worth() > other.worth()
	case len(a.Moves) != len(b.Moves):
		return len(a.Moves) < len(b.Moves)
	case a.Optimal != b.Optimal:
		return a.Optimal
	case a.LowerBound != b.LowerBound:
		return a.LowerBound > b.LowerBound
	case a.Reason == solver.NoLimit || b.Reason == solver.NoLimit:
		return b.Reason != solver.NoLimit
	}
	return a.Expanded > b.Expanded // the try with the higher limits
}
