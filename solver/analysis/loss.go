package analysis

import (
	"context"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// Loss says where a lost game was lost: by a move from Earliest to Latest,
// counted from 1. Move 0 is the deal itself. The two differ only when a limit
// left the positions between them undecided.
type Loss struct {
	Earliest, Latest int
	Reason           solver.Reason  // that limit
	Before           board.Position // the last position that could be won
	Instead          []Choice       // the winning moves from there, if Move is not 0
}

// Move returns the number of the move that is proved to have lost the game, or 0.
func (l Loss) Move() int {
	if l.Earliest != l.Latest {
		return 0
	}
	return l.Latest
}

// FindLoss finds where a line that is known to end in a lost position went wrong.
// Wins are cheap and proofs are dear, so it walks forward and stops at the first proof.
func FindLoss(ctx context.Context, start board.Position, moves []board.Move, options solver.Options) (Loss, error) {
	rules := options.RulesOrDefault()
	if _, err := rules.Replay(start, moves); err != nil {
		return Loss{}, err
	}
	judge, err := newJudge(options)
	if err != nil {
		return Loss{}, err
	}
	var loss Loss
	var win solver.Result
	for p := rules.Start(start); loss.Latest < len(moves); loss.Latest++ {
		result, err := judge.Solve(ctx, p)
		if err != nil {
			return Loss{}, err
		}
		if result.Verdict == solver.Unsolvable {
			break
		}
		loss.Reason = result.Reason
		if result.Verdict == solver.Solved {
			loss.Earliest, loss.Before = loss.Latest+1, p
			win, win.Moves = result, slices.Clone(result.Moves)
		}
		p, _ = rules.Play(p, moves[loss.Latest])
	}
	if loss.Move() == 0 {
		return loss, nil
	}
	choices, err := judgeMoves(ctx, loss.Before, win, options)
	loss.Instead = slices.DeleteFunc(choices, func(c Choice) bool { return c.Verdict != solver.Solved })
	return loss, err
}
