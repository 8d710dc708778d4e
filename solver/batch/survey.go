package batch

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch/list"
	"github.com/freecell/freecell/solver/batch/pool"
)

// ratingSolvers is how many counts of cells a rating mostly tries.
const ratingSolvers = 6

// Survey is a run. With a Path it keeps its results in a file, and can be
// stopped at any moment, by any means, at the loss of about two seconds' work.
type Survey struct {
	Deals Deals // of all shards
	// Boards, if set, take the place of Deals, and their numbers that of deal numbers.
	Boards  *Boards
	Sample  Sample // of the deals or boards, if its Size is not 0
	Shard   Shard  // of the sample, if there is one
	Options Options

	// Path names the result file. It holds no ratings. It always has the rows of unsolvable
	// and unknown deals; Options.Only can leave out the solved ones that no limit cut short.
	Path string
	// Heuristic names Options.Solver.Heuristic in the file; leave it empty for the default.
	Heuristic string
	// Wait makes Run wait for another writer of the file to end, instead of failing.
	Wait bool
}

// Run solves the shard's games, as the function Run does.
//
// With a Path it solves what Remaining lists, and adds it to the file. It refuses
// a file of other deals, rules or goal. The totals are those of the whole file,
// and so are the rows, which come once each and in rising order: as they are
// found if the file is new, and otherwise after the last is found.
func (s Survey) Run(ctx context.Context, each func(*Row) error) (totals Totals, err error) {
	games, err := s.Games(ctx)
	if err != nil {
		return totals, err
	}
	if s.Path == "" {
		return s.solve(ctx, games, nil, each)
	}
	w, err := s.openWriter(ctx, games)
	if err != nil {
		return totals, err
	}
	defer func() { err = cmp.Or(w.Close(), err) }()
	if len(w.blocks) == 0 {
		return s.solve(ctx, games, w, each)
	}
	settled, totals, err := w.settled(ctx, w.limits)
	if err != nil {
		return totals, err
	}
	left, quiet := games, s // the rest is done for the whole file, afterwards
	left.Numbers = games.Numbers.Without(settled)
	quiet.Options.Warn, quiet.Options.Cards, quiet.Options.Certify = nil, false, false
	added, err := quiet.solve(ctx, left, w, nil)
	if err = cmp.Or(w.commit(), err); err != nil {
		totals.add(added)
		return totals, err
	}
	return s.replay(ctx, games, w.file, each)
}

// Games checks the survey, and returns those of its shard.
func (s *Survey) Games(ctx context.Context) (games list.Games, err error) {
	games = list.Games{Rules: s.Options.Solver.RulesOrDefault(), Boards: s.Boards, Sample: s.Sample}
	switch err = cmp.Or(s.Shard.Validate(), s.Options.validate()); {
	case err != nil:
		return games, err
	case s.Options.Rate && s.Path != "":
		return games, errors.New("a result file cannot hold ratings; leave out the Path")
	case s.Boards != nil && s.Deals.Len() > 0:
		return games, errors.New("a survey has either deals or boards; give each a survey of its own")
	case s.Boards != nil && s.Path == "" && s.Shard.Count <= 1 && s.Sample.Size == 0:
		games.Uncounted = true
		return games, nil
	case s.Boards != nil:
		games.Whole, err = s.Boards.Count(ctx, games.Rules)
	default:
		if _, err = games.Rules.Deal(1); err == nil { // some rules cannot be dealt
			games.Whole, err = s.Deals.In(board.NoApp, games.Rules.Game)
		}
	}
	switch need := s.listNeeds(s.Deals.Bytes()); {
	case err != nil:
	case s.Sample.Size > 0 && s.Sample.Size <= games.Whole.Len() && need > s.listRoom():
		err = &ListError{need}
	case s.Sample.Size > 0:
		games.Numbers, err = s.Sample.Of(games.Whole, s.Shard)
	case s.Path != "":
		games.Numbers = s.Shard.Of(games.Whole).Set()
	default:
		games.Numbers = s.Shard.Of(games.Whole)
	}
	return games, err
}

// Remaining returns the deals that Run would solve: those that the file lacks,
// and those that a limit left unknown or cut short, if that limit is now higher.
func (s Survey) Remaining() (Deals, error) {
	ctx := context.Background()
	games, err := s.Games(ctx)
	if err != nil {
		return Deals{}, err
	}
	f, err := openFile(s.Path, os.O_RDONLY)
	if errors.Is(err, fs.ErrNotExist) {
		return games.Numbers, nil
	} else if err != nil {
		return Deals{}, err
	}
	defer func() { _ = f.Close() }()
	asked := s.header(games)
	if err := f.scanFor(ctx, asked); err != nil {
		return Deals{}, err
	}
	settled, _, err := f.settled(ctx, asked.limits)
	return games.Numbers.Without(settled), err
}

// solve is the one loop under every run. The writer may be nil.
func (s Survey) solve(ctx context.Context, games list.Games, w *writer, each func(*Row) error) (totals Totals, err error) {
	o := &s.Options
	keep := func(r *Row) bool { return r.Bad() || each != nil && o.lists(r) || w != nil && w.header.stores(r) }
	p := pool.Pool[list.Game, *chunk]{
		Limits:    pool.Limits{Workers: o.Workers, Memory: s.searchMemory(), Count: games.Numbers.Len()},
		LendCores: true,
		Jobs:      games.Each,
		NewOutput: func() *chunk { return new(chunk) },
		NewWorker: func(memory int64, progress func(solver.Progress)) pool.Worker[list.Game, *chunk] {
			own := *o
			own.Solver.MaxMemory, own.Solver.Progress = memory, progress
			own.Solver.Workers = 0 // the pool lends idle cores instead
			return newWorker(own, games, keep)
		},
		InOrder: func(c *chunk) error {
			for i := range c.rows {
				if err := o.pass(&c.rows[i], each); err != nil {
					return err
				}
			}
			if w == nil {
				totals.add(c.totals)
			}
			return nil
		},
		Tick: func(done uint64) (err error) {
			if w != nil {
				err = w.tick()
			}
			if err != nil || o.Progress == nil {
				return err
			}
			return o.Progress(done, games.Numbers.Len())
		},
	}
	if o.Rate {
		p.Solvers = ratingSolvers
	}
	if w != nil {
		p.Finished = func(c *chunk) error {
			totals.add(c.totals)
			return w.add(c)
		}
		if each == nil && o.Warn == nil { // so that no results wait for a slow deal
			p.InOrder = nil
		}
	}
	err = p.Run(ctx)
	return totals, err
}

// replay passes on the rows of a whole file. For cards and certificates, which
// a file does not hold, it lays each game out again.
func (s Survey) replay(ctx context.Context, games list.Games, f *file, each func(*Row) error) (Totals, error) {
	o := &s.Options
	var readErr error
	nextBoard, stop := iter.Pull(func(yield func(list.Game) bool) { readErr = games.Each(ctx, yield) })
	defer stop()
	start := func(r *Row) (board.Position, error) {
		game := list.Game{ID: r.DealID}
		for game.ID != numberOf(r) { // as only a board's row has no deal
			var more bool
			if game, more = nextBoard(); !more {
				return board.Position{}, cmp.Or(readErr, list.ErrChanged)
			}
		}
		_, p, err := games.Start(game)
		return p, err
	}
	return sweep{files: []*file{f}}.run(ctx, func(best *cursor, _ uint64) error {
		if !best.hasRow() {
			return nil
		}
		r := &best.row
		cards := o.Cards && each != nil && o.lists(r)
		if !cards && (!o.Certify || r.Verdict != solver.Unsolvable) {
			return o.pass(r, each)
		}
		p, err := start(r)
		if err == nil && o.Certify {
			err = o.certify(ctx, r, p)
		}
		if err == nil && cards {
			err = r.AddCards(games.Rules, p)
		}
		if err != nil {
			return err
		}
		return o.pass(r, each)
	})
}
