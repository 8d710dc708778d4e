package analysis

import (
	"context"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// Without a node limit from the user, the moves of a position share a budget
// that keeps the answer under a second. A glance settles most of them.
const (
	glanceNodes = 2_000
	sharedNodes = 600_000
)

// Hint is all that there is to say about a game in play.
type Hint struct {
	Solution          // from Advise; its first move is the best move
	Choices  []Choice // every legal move
	Loss     Loss     // if the verdict is Unsolvable
}

// Choice is a legal move and the verdict on the position that it leads to.
type Choice struct {
	Move    board.Move
	Verdict solver.Verdict
	Reason  solver.Reason // the limit, if the verdict is unknown
}

// HintAfter judges the position that the moves, which may be none, lead to from
// start. Options.Timeout is for all its searches together.
func HintAfter(ctx context.Context, start board.Position, moves []board.Move, options solver.Options) (Hint, error) {
	now, err := start, error(nil)
	if len(moves) > 0 {
		now, err = options.RulesOrDefault().Replay(start, moves)
	}
	if err != nil {
		return Hint{}, err
	}
	if options.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, options.Timeout)
		defer cancel()
	}
	var h Hint
	h.Solution, err = Advise(ctx, now, options)
	if err != nil {
		return Hint{}, err
	}
	h.Choices, err = judgeMoves(ctx, now, h.Result, options)
	if err != nil {
		return Hint{}, err
	}
	if h.Verdict == solver.Unsolvable {
		h.Loss, err = FindLoss(ctx, start, moves, options)
	}
	return h, err
}

// judgeMoves judges each legal move from p. known is the result for p itself.
func judgeMoves(ctx context.Context, p board.Position, known solver.Result, options solver.Options) ([]Choice, error) {
	rules := options.RulesOrDefault()
	p = rules.Start(p)
	var choices []Choice
	for _, move := range rules.Moves(p) {
		choice := Choice{Move: move}
		if known.Verdict == solver.Unsolvable || len(known.Moves) > 0 && known.Moves[0] == move {
			choice.Verdict = known.Verdict
		}
		choices = append(choices, choice)
	}
	if options.MaxNodes > 0 {
		_, err := judgeOpen(ctx, p, choices, options)
		return choices, err
	}
	options.MaxNodes = glanceNodes
	open, err := judgeOpen(ctx, p, choices, options)
	if err == nil && open > 0 {
		options.MaxNodes = sharedNodes / int64(open)
		_, err = judgeOpen(ctx, p, choices, options)
	}
	return choices, err
}

// judgeOpen searches the choices that have no verdict, and counts those that still have none.
func judgeOpen(ctx context.Context, p board.Position, choices []Choice, options solver.Options) (open int, err error) {
	judge, err := newJudge(options)
	if err != nil {
		return 0, err
	}
	for i, choice := range choices {
		if choice.Verdict != solver.Unknown {
			continue
		}
		next, _ := options.RulesOrDefault().Play(p, choice.Move)
		result, err := judge.Solve(ctx, next)
		if err != nil {
			return 0, err
		}
		choices[i].Verdict, choices[i].Reason = result.Verdict, result.Reason
		if result.Verdict == solver.Unknown {
			open++
		}
	}
	return open, nil
}
