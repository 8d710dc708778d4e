// Package analysis answers a player's questions about a game: what to play next,
// which moves keep it winnable, which move lost it, and how hard it is.
package analysis

import (
	"context"
	"errors"
	"fmt"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/line"
	"github.com/freecell/freecell/solver"
)

// Solution is a search's result, with its moves replayed by the plain rules.
type Solution struct {
	solver.Result
	Line line.Line // has no listed moves unless the verdict is Solved
}

// TakesBack reports whether the solution takes a card back from home, as it does only where it must.
func (s Solution) TakesBack() bool { return takesBack(s.Moves) }

// Solve is solver.Solve, followed by Replay.
func Solve(ctx context.Context, p board.Position, options solver.Options) (Solution, error) {
	result, err := solver.Solve(ctx, p, options)
	if err != nil {
		return Solution{}, err
	}
	return Replay(options.RulesOrDefault(), p, result)
}

// Replay has the plain rules judge a result. An error means that the solver has a bug.
func Replay(rules board.Rules, p board.Position, result solver.Result) (Solution, error) {
	l, illegal := line.Record(rules, p, result.Moves)
	if err := replayError(result, l.End(), illegal); err != nil {
		return Solution{}, err
	}
	return Solution{result, l}, nil
}

// Check is Replay for a caller that keeps no steps, and allocates nothing for them.
func Check(rules board.Rules, p board.Position, result solver.Result) error {
	end, illegal := rules.Replay(p, result.Moves)
	return replayError(result, end, illegal)
}

func replayError(result solver.Result, end board.Position, fault error) error {
	if fault == nil && result.Verdict == solver.Solved && !end.Won() {
		fault = fmt.Errorf("it leaves %d cards", end.CardsLeft())
	}
	if fault == nil {
		return nil
	}
	return fmt.Errorf("the solution failed its replay: %w. This is a bug; please report the command that caused it", fault)
}

// ErrNeedsStacks is Expand's error for a game that single cards cannot win.
var ErrNeedsStacks = errors.New("under these rules the game needs whole stack moves")

// Expand spells a solution out as single cards. Where a stack cannot travel card
// by card, it searches again, within the options' limits, with one card a move.
func (s Solution) Expand(ctx context.Context, options solver.Options) (Solution, error) {
	if s.Verdict != solver.Solved {
		return s, nil
	}
	moves, ok := s.Line.Expand()
	if !ok {
		single := s.Line.Rules
		single.Stacks, options.Rules = board.StacksSingle, &single
		byCard, err := Solve(ctx, s.Line.Start, options)
		if err != nil || byCard.Verdict == solver.Unknown {
			return byCard, err
		}
		if byCard.Verdict == solver.Unsolvable {
			return s, ErrNeedsStacks
		}
		byCard.Line.Rules = s.Line.Rules // to write the counts that these rules need
		moves, _ = byCard.Line.Expand()
	}
	s.Optimal = s.Optimal && len(moves) == len(s.Moves)
	s.Moves = moves
	return Replay(s.Line.Rules, s.Line.Start, s.Result)
}

// newJudge returns a solver that wants only verdicts.
func newJudge(options solver.Options) (*solver.Solver, error) {
	options.Goal, options.Effort = solver.Fast, 0
	return solver.New(options)
}
