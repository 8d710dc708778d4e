// Package bench compares heuristics and searches on the same deals and budget.
//
// Pass the deals and the contenders to [Run], then read the [Report] or write
// it as a table, JSON lines, CSV, a web page or SVG plots. [Options].Each gets
// the result for each deal. Package solver/train learns the weights of new contenders.
//
// [ReadSurveys] compares the result files of package batch, with the same statistics and plots.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch"
	"github.com/freecell/freecell/solver/batch/list"
)

// Contender is a heuristic and the search that uses it.
type Contender struct {
	Name      string           // of the heuristic, for the report
	Heuristic solver.Heuristic // nil means the learned default
	Search    solver.Search
	Weight    float64 // for solver.WeightedAStar; 0 means solver.DefaultWeight
}

// String returns the name and the search, such as "heineman wastar 2".
func (c Contender) String() string {
	text := c.Name + " " + c.Search.String()
	if c.Search == solver.WeightedAStar {
		text += " " + strconv.FormatFloat(c.weight(), 'g', -1, 64)
	}
	return text
}

func (c Contender) weight() float64 { return cmp.Or(c.Weight, solver.DefaultWeight) }

func (c Contender) options(shared solver.Options) solver.Options {
	shared.Heuristic, shared.Search, shared.Weight = c.Heuristic, c.Search, c.Weight
	shared.Workers = 1 // so that each contender's time is that of one core
	return shared
}

func (c Contender) check(shared solver.Options) error {
	_, err := solver.New(c.options(shared))
	return cmp.Or(c.options(shared).CheckGuide(c.Name), err)
}

// Options are what the contenders share.
type Options struct {
	// Solver holds the rules, the goal and the limits. Set MaxNodes, as a weak
	// heuristic can spend minutes on one deal. MaxMemory bounds the whole run.
	// Heuristic, Search, Weight, Workers and Progress are ignored.
	Solver solver.Options
	// Workers is how many deals are searched at once; 0 means one for each core.
	// A small MaxMemory lowers it.
	Workers int
	// Peer, if set, is the name or path of fc-solve's range solver, which then
	// races the first contender.
	Peer string
	// Progress, if set, is called about ten times a second, on the goroutine that
	// called Run. It counts searches: deals × contenders, and then the race's laps.
	// For boards the total is 0, as they are not counted first. An error ends the run.
	Progress func(done, total uint64) error
	// Each, if set, gets every trial on that goroutine too, by deal and then by
	// contender. A trial is valid only during the call. An error ends the run.
	Each func(*Trial) error
	// Warn, if set, gets each board that is bad, and so left out.
	Warn func(*batch.Board)
}

// Run gives every deal to every contender, and replays each solution by the
// plain rules. Its memory does not grow with the number of deals. If ctx ends
// first, it returns the context's error beside a report of the deals that all
// contenders had finished, if there are any.
func Run(ctx context.Context, deals batch.Deals, contenders []Contender, options Options) (*Report, error) {
	if deals.Len() == 0 {
		return nil, errors.New("there are no deals to compare on; name some with batch.Range or batch.ParseDeals")
	}
	survey := batch.Survey{Deals: deals, Options: batch.Options{Solver: solver.Options{Rules: options.Solver.Rules}}}
	games, err := survey.Games(ctx)
	if err != nil {
		return nil, err
	}
	return RunGames(ctx, games, contenders, options)
}

// RunGames is Run for the games of any [batch.Survey], such as boards of one's own, under its rules.
func RunGames(ctx context.Context, g list.Games, contenders []Contender, options Options) (*Report, error) {
	options.Solver.Rules = &g.Rules
	if err := check(contenders, options); err != nil {
		return nil, err
	}
	if options.Progress == nil {
		options.Progress = func(uint64, uint64) error { return nil }
	}
	peer, err := findPeer(g, options)
	if err != nil {
		return nil, err
	}
	r := newReport(g, contenders, options)
	if err = r.play(ctx); err != nil && ctx.Err() == nil {
		return nil, err
	}
	if r.interrupted = err != nil; r.interrupted {
		err = ctx.Err()
	}
	if r.Results[0].Deals() == 0 {
		return nil, cmp.Or(err, errors.New("there is no good board to compare on"))
	}
	r.sign()
	if err == nil && peer != "" {
		r.Race, err = race(ctx, peer, g.Numbers, contenders[0].options(options.Solver), options.Progress)
	}
	return r, err
}

func check(contenders []Contender, options Options) error {
	switch {
	case len(contenders) == 0:
		return errors.New("there is nothing to compare; give at least one contender")
	case options.Workers < 0:
		return fmt.Errorf("cannot run %d workers; use 1 or more", options.Workers)
	}
	for _, c := range contenders {
		if err := c.check(options.Solver); err != nil {
			return err
		}
	}
	return nil
}
