package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// Rated is a deal with its rating, and the result of its game.
type Rated struct {
	Deal     board.DealID
	Position board.Position
	Result   solver.Result
	Rating   Rating
}

// FirstWinnable returns the first of the deals that can be won and has the grade, or any grade for "".
// It passes over a deal only by a win or a proof, so no search's order or weights can change the answer.
// If a limit leaves an earlier deal open, that is an error.
func FirstWinnable(ctx context.Context, deals iter.Seq[board.DealID], grade Grade, options solver.Options) (r Rated, err error) {
	rules := options.RulesOrDefault()
	mayEarn := func(r Rating) bool {
		for cells := r.AtLeast; cells <= min(r.AtMost, rules.Cells); cells++ {
			if gradeOf(cells, r.Buried, rules) == grade {
				return true
			}
		}
		return false
	}
	switch {
	case grade == "":
	case !Graded(rules):
		return r, errors.New("grades are FreeCell's alone; leave out the grade, or the rules that change the game")
	case !mayEarn(Rating{AtMost: rules.Cells, Buried: deepBurial}):
		return r, fmt.Errorf("no winnable deal is %s with so few cells; choose another grade, or more cells", grade)
	}
	var limit solver.Reason
	rater := Rater{Options: options, Wanted: mayEarn, Check: func(_ board.Rules, _ board.Position, result solver.Result) error {
		limit = cmp.Or(result.Reason, limit)
		return nil
	}}
	for r.Deal = range deals {
		if r.Position, err = rules.Lay(r.Deal); err != nil {
			return r, err
		}
		if err = ctx.Err(); err != nil {
			return r, fmt.Errorf("no winnable deal was found in time (%w); raise the timeout, or choose easier rules", err)
		}
		r.Result, r.Rating, err = rater.Rate(ctx, r.Position)
		switch won := r.Result.Verdict == solver.Solved; {
		case err != nil, won && grade != "" && r.Rating.Grade == grade:
			return r, err
		case won && grade == "":
			return r.withBounds(ctx, options)
		case mayEarn(r.Rating), grade == "" && r.Result.Verdict == solver.Unknown:
			return r, fmt.Errorf("deal %v is left open (%v), and to pass over it could change the answer; raise the limit, or use another seed", r.Deal.Number, limit)
		}
	}
	return r, errors.New("none of the deals will do; choose another grade, or other rules")
}

// withBounds rates a deal whose grade does not matter, as far as that is quick.
func (r Rated) withBounds(ctx context.Context, options solver.Options) (Rated, error) {
	const quick = 200_000
	if options.MaxNodes == 0 {
		options.MaxNodes = quick
	}
	result, rating, err := Rate(ctx, r.Position, options)
	if result.Verdict == solver.Solved {
		r.Result, r.Rating = result, rating
	}
	return r, err
}
