package batch

import (
	"bufio"
	"cmp"
	"context"
	"fmt"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/solver"
)

// cursorBytes is small, as every shard of a shuffled list has a cursor open at once.
const cursorBytes = 8 << 10

// place is a block of a file.
type place struct {
	*file
	*block
	rank int // among the blocks, which settles ties
}

// cursor walks the results of one block. It stands on one deal that has a row, or
// on a range of solved deals that have none.
type cursor struct {
	place
	record record
	doubts
	from, to board.DealID // up to but not including
	err      error

	done     Deals
	ranges   int          // of done that it has entered
	rangeEnd board.DealID // of the last of those
	lines    *bufio.Scanner
	row      Row          // the first from here on
	rowAt    board.DealID // its deal; zero if no row is left

	rows    Totals // of those that it has read
	counted uint64 // deals without a row for which this block was the best
}

func (p place) open() *cursor {
	c := &cursor{place: p, lines: wholeLines(p.file, p.offset, p.rowBytes, cursorBytes)}
	c.record, c.err = p.readRecord(p.block)
	c.done, c.doubts = c.record.done(), p.header.upgrade(&c.record)
	c.readRow()
	return c
}

// advance moves to the block's first result from a deal on. It is false if there is none.
func (c *cursor) advance(from board.DealID) bool {
	if c.hasRow() {
		c.readRow()
	}
	if c.from = from; from == c.rangeEnd {
		if c.ranges == c.done.Ranges() {
			return false
		}
		c.from, c.rangeEnd = c.done.Range(c.ranges)
		c.ranges++
	}
	switch c.to = c.rangeEnd; {
	case c.hasRow():
		c.to = c.from.Add(1)
	case c.rowAt != board.DealID{}:
		c.to = earlier(c.to, c.rowAt)
	}
	if c.to.Compare(c.from) <= 0 {
		c.refuse()
	}
	return c.err == nil
}

func (c *cursor) readRow() {
	switch c.rowAt = (board.DealID{}); {
	case !c.lines.Scan():
		c.err = cmp.Or(c.err, c.lines.Err())
	case !parseRow(c.lines.Bytes(), &c.row):
		c.refuse()
	default:
		c.rowAt = numberOf(&c.row)
		c.rows.Count(&c.row, len(c.row.Moves))
		if c.unsound {
			c.row.Optimal, c.row.LowerBound = false, 0
		}
	}
}

func (c *cursor) refuse() {
	c.err = fmt.Errorf("%s has a row that makes no sense, %q; delete the file and run its batch again", c.Name(), plaintext.Clip(c.lines.Text()))
}

func (c *cursor) hasRow() bool  { return c.rowAt == c.from && c.from != board.DealID{} }
func (c *cursor) solved() bool  { return !c.hasRow() || c.row.Verdict == solver.Solved }
func (c *cursor) doubted() bool { return c.unsound && c.solved() }
func (c *cursor) lost() bool    { return c.hasRow() && c.row.Verdict == solver.Unsolvable }

// rowlessLengths sums up, at the block's end, its solutions that have no row.
// A sum cannot be split, so it counts only if they all did.
func (c *cursor) rowlessLengths() (t Totals) {
	r := &c.record
	if c.counted == 0 || c.counted != r.Solved-c.rows.Solved {
		return t
	}
	t = Totals{Measured: c.counted, Moves: r.Moves - c.rows.Moves, Optimal: r.Optimal - c.rows.Optimal}
	switch {
	case c.unsound:
		t.Optimal = 0
	case t.Optimal == t.Measured:
		t.OptimalMoves = t.Moves
	default:
		t.Mixed = t.Optimal > 0
	}
	return t
}

// limit returns the value of the limit that stopped the row's search.
func (c *cursor) limit() int64 {
	groups := c.record.Undecided
	if c.solved() {
		groups = c.record.CutShort
	}
	for _, group := range groups {
		if group.Reason == c.row.Reason {
			return group.Limit
		}
	}
	return 0
}

// settled returns the set of the deals that a run with these limits need not solve, and their totals.
func (f *file) settled(ctx context.Context, now limits) (deals Deals, t Totals, err error) {
	again := func(c *cursor) bool {
		stopped := c.hasRow() && !c.row.Bad() && (c.row.Verdict == solver.Unknown || cutShort(&c.row))
		return c.doubted() || c.guessed || stopped && c.limit() < now.of(c.row.Reason)
	}
	t, err = sweep{[]*file{f}, again}.run(ctx, func(best *cursor, count uint64) error {
		deals.Add(best.from, count)
		return nil
	})
	return deals, t, err
}
