package batch

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/analysis"
	"github.com/freecell/freecell/solver/batch/list"
	"github.com/freecell/freecell/solver/engine"
)

const maxWorkers = 4096

// A run takes its games from package list, and gives the rows that the engine gives.
type (
	Deals  = list.Deals
	Shard  = list.Shard
	Sample = list.Sample
	Boards = list.Boards
	Row    = engine.Row
	Board  = engine.Board
)

// Range returns the deals from first to last, inclusive.
func Range(first, last uint64) (deals Deals, err error) {
	if first < 1 || first > last || last > board.MaxDeal {
		return deals, fmt.Errorf("there is no range %d-%d; ranges rise, within 1 to %d", first, last, board.MaxDeal)
	}
	deals.Add(board.PlainDeal(first), last-first+1)
	return deals, nil
}

// ParseDeals reads deals and ranges, such as "1-32000,146692", "1..500" or
// "classic", and keeps their order. Commas and spaces separate them, so it
// refuses a comma that could also be a thousands separator, as in "11,982".
func ParseDeals(texts ...string) (Deals, error) { return list.Parse(texts...) }

// OpenBoards opens a file of many boards, or a folder with one board a file.
func OpenBoards(path string) (*Boards, error) { return list.OpenBoards(path) }

// ReadBoards returns the boards of a stream, which one run can read. A shard or
// a result file must count them first, and so keeps a copy in a temporary file.
func ReadBoards(r io.Reader) *Boards { return list.StreamBoards(r) }

// Options say how to run many deals. The zero value solves each quickly, under
// the default rules, on all cores.
type Options struct {
	// Solver applies to each deal, except that its MaxMemory bounds the whole
	// run, and its Workers and Progress are ignored. A deal that outgrows its worker's
	// share of memory starts again, with fresh limits and most of MaxMemory.
	// All workers share its Heuristic, which must allow concurrent calls.
	Solver solver.Options
	// Workers is how many deals are solved at once; 0 means one for each core.
	// A small MaxMemory lowers it. Goals Short and Optimal use the cores of idle workers.
	Workers int
	// Only keeps the rows with these verdicts; nil keeps all.
	Only []solver.Verdict
	// Verify replays each solution by the plain rules, and ends the run if one fails.
	Verify bool
	// Certify makes and checks a certificate for each unsolvable game, and ends the
	// run if one is refused. A limit leaves the verdict, and sets Row.Uncertified.
	Certify bool
	// Rate also finds each deal's Rating.
	Rate bool
	// Wanted, if set, can end a rating early, as in [analysis.Rater]. The row then
	// has only bounds, and no cards. All workers call it at once.
	Wanted func(analysis.Rating) bool
	// Cards adds the start position and the solution's steps to each row's JSON,
	// in the fields of [line.Walkthrough].
	Cards bool
	// Warn, if set, gets each bad board, in order among the rows.
	Warn func(*Board)
	// Progress, if set, is called about ten times a second and at the end, on
	// the goroutine that called Run. An error from it ends the run.
	Progress func(done, total uint64) error
}

// Run solves the deals and passes each row to each, if that is not nil: in the
// order of the list, on the calling goroutine. A row and its moves are valid
// only during that call. The run ends early at an error from each or when ctx
// is done; the totals then cover the unbroken start of the list that was finished.
func Run(ctx context.Context, deals Deals, options Options, each func(*Row) error) (Totals, error) {
	return Survey{Deals: deals, Options: options}.Run(ctx, each)
}

// RunBoards is Run for a shard of some boards. It solves the good ones, and
// passes each bad one to options.Warn. Unless they are cut into shards, the
// total that options.Progress gets is 0.
func RunBoards(ctx context.Context, boards *Boards, shard Shard, options Options, each func(*Row) error) (Totals, error) {
	return Survey{Boards: boards, Shard: shard, Options: options}.Run(ctx, each)
}

// keeps reports whether a verdict is among those that are kept; an empty list keeps all.
func keeps(only []solver.Verdict, verdict solver.Verdict) bool {
	return len(only) == 0 || slices.Contains(only, verdict)
}

// lists reports whether the caller wants the row.
func (o *Options) lists(r *Row) bool { return !r.Bad() && keeps(o.Only, r.Verdict) }

// pass hands a row to the callbacks that want it.
func (o *Options) pass(r *Row, each func(*Row) error) error {
	if o.Warn != nil && r.Bad() {
		o.Warn(r.Board)
	}
	if each == nil || !o.lists(r) {
		return nil
	}
	return each(r)
}

func (o Options) validate() error {
	if o.Workers < 0 || o.Workers > maxWorkers {
		return fmt.Errorf("cannot run %d workers; use 1 to %d", o.Workers, maxWorkers)
	}
	_, err := solver.New(o.Solver)
	return err
}
