package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// lookAhead is the number of moves within which following a solver must make progress.
const lookAhead = 40

// Advise is Solve for a player who makes only the first move and then asks
// again. Such a player always comes to win, unless a limit ends a search.
//
// Plain solutions give no such promise: the one from A may start with a move to
// B, and the one from B with the move back. But some moves are progress: they
// send a card home, or take one off a card that it does not fit. No move undoes
// that, so it is enough to reach progress. Advise has a row of ever more careful
// solvers, and answers with the first whose first moves, followed from this
// position, soon make progress. From the next position the same solver does so
// sooner, or an earlier one takes over. The last solver finds a shortest line,
// and each move of that leaves a shorter one.
//
// While a game needs a card taken back, sending one home is no progress, and
// coming to need none is. No solver finds a shortest line there, so the promise
// rests on one of the row making progress.
func Advise(ctx context.Context, p board.Position, options solver.Options) (Solution, error) {
	rules := options.RulesOrDefault()
	var advice solver.Result
	for _, options := range everMoreCareful(options) {
		s, err := solver.New(options)
		if err != nil {
			return Solution{}, err
		}
		result, err := s.Solve(ctx, p)
		if err != nil {
			return Solution{}, err
		}
		if advice.Verdict == solver.Solved && (result.Verdict != solver.Solved || ctx.Err() != nil) {
			break // at a limit
		}
		advice, advice.Moves = result, slices.Clone(result.Moves)
		if len(advice.Moves) == 0 || options.Goal == solver.Optimal || leadsToProgress(ctx, s, rules, rules.Start(p), advice.Moves) {
			break
		}
	}
	return Replay(rules, p, advice)
}

// everMoreCareful starts with the options as they are, and ends with goal Optimal.
func everMoreCareful(options solver.Options) []solver.Options {
	row := []solver.Options{options}
	asked := cmp.Or(options.Effort, solver.DefaultEffort)
	for _, effort := range []int{1, 4, 16, 64} {
		if row[0].Goal == solver.Fast || effort > asked {
			options.Goal, options.Effort = solver.Short, effort
			row = append(row, options)
		}
	}
	options.Goal = solver.Optimal
	return append(row, options)
}

// leadsToProgress plays the first move of a line, and then that of each solution of s.
func leadsToProgress(ctx context.Context, s *solver.Solver, rules board.Rules, p board.Position, line []board.Move) bool {
	takingBack := takesBack(line)
	progressLeft := func(p board.Position) int {
		if takingBack {
			return misfits(rules, p)
		}
		return misfits(rules, p) + p.CardsLeft()
	}
	left := progressLeft(p)
	for seen := []board.Position{p}; len(seen) <= lookAhead; seen = append(seen, p) {
		p, _ = rules.Play(p, line[0])
		if progressLeft(p) < left {
			return true
		}
		if slices.Contains(seen, p) {
			break
		}
		next, _ := s.Solve(ctx, p)
		if next.Verdict != solver.Solved {
			break
		}
		if line = next.Moves; takingBack && !takesBack(line) {
			return true
		}
	}
	return false
}

func takesBack(moves []board.Move) bool {
	return slices.ContainsFunc(moves, func(m board.Move) bool { return m.From == board.Home })
}

// misfits counts the cards that lie on a card that they do not fit.
func misfits(rules board.Rules, p board.Position) (left int) {
	for i := range p.Width() {
		column := p.Column(i)
		for j := 1; j < len(column); j++ {
			if !rules.Build.Fits(column[j], column[j-1]) {
				left++
			}
		}
	}
	return left
}
