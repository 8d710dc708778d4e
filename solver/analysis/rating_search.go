package analysis

import (
	"context"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// Rate finds the fewest cells that win a position, and grades it. The result is
// that of the game with the rules' own cells, but its Reason names any limit
// that left the rating with bounds. The limits apply to each count of cells.
func Rate(ctx context.Context, p board.Position, options solver.Options) (solver.Result, Rating, error) {
	return (&Rater{Options: options}).Rate(ctx, p)
}

// Rater rates one position after another, with a Solver for each count of cells.
// It is for one goroutine at a time.
type Rater struct {
	// Options must not change after the first call.
	Options solver.Options
	// Check, if set, sees the result of every search. Its error ends the rating.
	Check func(board.Rules, board.Position, solver.Result) error
	// Wanted, if set, sees the bounds after every search, without a grade. If it
	// is false, the rating ends there and the goal is not pursued.
	Wanted func(Rating) bool

	fast [board.MostCells + 1]*solver.Solver // by cells
	goal *solver.Solver
}

// Rate rates a position, like the function Rate. The result's Moves are
// overwritten by the next call.
func (r *Rater) Rate(ctx context.Context, p board.Position) (solver.Result, Rating, error) {
	rules := r.Options.RulesOrDefault()
	if err := rules.Check(p); err != nil {
		return solver.Result{}, Rating{}, err
	}
	wanted := func(bounds Rating) bool { return r.Wanted == nil || r.Wanted(bounds) }
	result, rating, err := fewestCells(p, rules, wanted, func(cells int) (solver.Result, error) {
		return r.solve(ctx, p, rules, cells, solver.Fast)
	})
	if r.Options.Goal == solver.Fast || result.Verdict != solver.Solved || !wanted(rating) {
		return result, rating, err
	}
	improved, err := r.solve(ctx, p, rules, rules.Cells, r.Options.Goal)
	if improved.Verdict != solver.Solved {
		return result, rating, err
	}
	if !rating.Decided() && improved.Reason != solver.MemoryLimit {
		improved.Reason = result.Reason
	}
	return improved, rating, err
}

func (r *Rater) solve(ctx context.Context, p board.Position, rules board.Rules, cells int, goal solver.Goal) (result solver.Result, err error) {
	rules.Cells = cells
	kept := &r.fast[cells]
	if goal != solver.Fast {
		kept = &r.goal
	}
	if *kept == nil {
		options := r.Options
		options.Rules, options.Goal = new(rules), goal
		*kept, err = solver.New(options)
		if err != nil {
			return result, err
		}
	}
	p, renamed, err := intoFirstCells(p, cells)
	if err != nil {
		return result, err
	}
	result, err = (*kept).Solve(ctx, p)
	if err == nil && r.Check != nil {
		err = r.Check(rules, p, result)
	}
	for now, before := range renamed {
		renameCell(result.Moves, now, before)
	}
	return result, err
}

// fewestCells rates by solving. A win with some cells is a win with more, so one
// win and one proof a cell apart settle it. Proofs cost more than wins, so it walks
// down from the rules' count to the first proof, and up only if it has no win by then.
func fewestCells(p board.Position, rules board.Rules, wanted func(Rating) bool, solve func(cells int) (solver.Result, error)) (solver.Result, Rating, error) {
	r := Rating{AtLeast: p.CardsInCells(), Buried: buriedCards(p), EightCells: !rules.Classic()}
	r.AtMost = r.MostCells() + 1
	var own solver.Result
	var limits [board.MostCells + 1]solver.Reason
	try := func(cells int) error {
		result, err := solve(cells)
		switch result.Verdict {
		case solver.Solved:
			r.AtMost = cells
		case solver.Unsolvable:
			r.AtLeast = cells + 1
		default:
			limits[cells] = result.Reason
		}
		// A win with fewer cells, or a proof with more, decides the rules' own game too.
		decides := r.AtMost < rules.Cells || r.AtLeast > rules.Cells
		if cells == rules.Cells || own.Verdict == solver.Unknown && decides {
			own = result
		}
		return err
	}
	err := try(rules.Cells)
	for _, step := range [...]int{-1, +1} {
		for cells := rules.Cells + step; err == nil && cells >= r.AtLeast && cells < r.AtMost && wanted(r); cells += step {
			err = try(cells)
		}
	}
	if err != nil {
		return solver.Result{}, Rating{}, err
	}
	for _, limit := range limits[r.AtLeast:r.AtMost] {
		if own.Reason != solver.MemoryLimit { // which earns the deal a second try in a batch
			own.Reason = limit
		}
	}
	r.Grade = r.GradeUnder(rules)
	return own, r, nil
}

// intoFirstCells moves the cards of later cells to empty ones among the first
// count, as Eight Off deals to a, c, e and g but can be won with four cells.
// It says which cell each moved card came from.
func intoFirstCells(p board.Position, count int) (_ board.Position, renamed map[board.Place]board.Place, err error) {
	var cells [board.MostCells]board.Card
	empty := 0
	for i := range cells {
		cells[i] = p.Cell(i)
		if i < count || cells[i] == board.NoCard {
			continue
		}
		for cells[empty] != board.NoCard {
			empty++
		}
		cells[empty] = cells[i]
		if renamed == nil {
			renamed = map[board.Place]board.Place{}
		}
		renamed[board.CellPlace(empty)] = board.CellPlace(i)
	}
	if renamed == nil {
		return p, nil, nil
	}
	draft := p.Draft()
	draft.Cells = cells[:count]
	p, err = draft.Position()
	return p, renamed, err
}

func renameCell(moves []board.Move, from, to board.Place) {
	for i := range moves {
		if moves[i].From == from {
			moves[i].From = to
		}
		if moves[i].To == from {
			moves[i].To = to
		}
	}
}
