package solver_test

import (
	"cmp"
	"context"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/internal/oracle"
)

// winsWithin is breadth-first search by the plain rules. It gives up, with
// known false, after the given number of positions.
func winsWithin(rules board.Rules, start board.Position, length, most int) (wins, known bool) {
	layer, seen := []board.Position{rules.Start(start)}, map[string]bool{}
	for depth := 0; depth < length && !slices.ContainsFunc(layer, board.Position.Won); depth++ {
		var next []board.Position
		for _, p := range layer {
			for _, m := range rules.Moves(p) {
				child, _ := rules.Play(p, m)
				if rules.Autoplay == board.AutoplayNone && depth+1+child.CardsLeft() > length {
					continue // each card left takes a move
				}
				if name := oracle.Name(child); !seen[name] {
					seen[name], next = true, append(next, child)
				}
			}
			if len(seen) > most {
				return false, false
			}
		}
		layer = next
	}
	return slices.ContainsFunc(layer, board.Position.Won), true
}

func TestOptimalAgreesWithBreadthFirstSearch(t *testing.T) {
	for i := range oracle.EveryRule(0) {
		checked := 0
		for seed := range 15 {
			rules := oracle.EveryRule(seed % 5)[i]
			p := oracle.LateGame(uint64(100*i+seed), 13+seed%4, rules.Cells)
			result := solveChecked(t, p, solver.Options{Rules: &rules, Goal: solver.Optimal, Effort: 1})
			if result.Verdict != solver.Solved || len(result.Moves) == 0 {
				continue
			}
			if !result.Optimal || result.LowerBound != len(result.Moves) {
				t.Fatalf("%+v: no proof: %+v", rules, result)
			}
			shorter, known := winsWithin(rules, p, len(result.Moves)-1, 4000)
			if shorter {
				t.Fatalf("%+v: %v is not the shortest win from\n%v", rules, result.Moves, p)
			}
			if known {
				checked++
			}
		}
		if checked < 4 {
			t.Errorf("%+v: only %d positions were small enough to check", oracle.EveryRule(0)[i], checked)
		}
	}
}

func TestShortIsNeverLongerThanFast(t *testing.T) {
	for _, cells := range []int{2, 4, 7} {
		for i, rules := range oracle.EveryRule(cells) {
			p, _ := board.Deal(uint64(100_000_001 + i))
			fast := solveChecked(t, p, solver.Options{Rules: &rules, MaxNodes: 40_000})
			short := solveChecked(t, p, solver.Options{Rules: &rules, MaxNodes: 40_000, Goal: solver.Short, Effort: 3})
			if short.Verdict != fast.Verdict || len(short.Moves) > len(fast.Moves) || short.Optimal {
				t.Errorf("%+v: fast gives %+v, but short %+v", rules, fast, short)
			}
			if cells >= 4 && len(short.Moves) == len(fast.Moves) {
				t.Errorf("%+v: short does not beat the %d moves of fast", rules, len(fast.Moves))
			}
		}
	}
}

func TestALimitLeavesTheBestLineAndATrueBound(t *testing.T) {
	p, _ := board.Deal(3_000_000_001)
	rules := board.DefaultRules()
	whole := solveChecked(t, p, solver.Options{Rules: &rules, Goal: solver.Optimal})
	if !whole.Optimal {
		t.Fatalf("no proof: %+v", whole)
	}
	for _, limits := range []solver.Options{
		{MaxNodes: 200}, {MaxNodes: 2000}, {MaxNodes: whole.Expanded - 1}, {MaxMemory: 3 << 20}, {MaxMemory: whole.Memory - 1},
	} {
		limits.Rules, limits.Goal = &rules, solver.Optimal
		cut := solveChecked(t, p, limits)
		if cut.Verdict != solver.Solved || cut.Optimal || cut.Reason == 0 {
			t.Errorf("%+v gives %+v", limits, cut)
		}
		if cut.LowerBound < p.CardsLeft() || cut.LowerBound > len(whole.Moves) || len(cut.Moves) < len(whole.Moves) {
			t.Errorf("%+v: %d moves, at least %d, but the shortest is %d", limits, len(cut.Moves), cut.LowerBound, len(whole.Moves))
		}
	}
}

func TestAReusedSolverShortensLikeAFreshOne(t *testing.T) {
	rules := board.DefaultRules()
	for _, goal := range []solver.Goal{solver.Short, solver.Optimal} {
		opts := solver.Options{Rules: &rules, Goal: goal, Effort: 2, MaxNodes: 15_000}
		reused, err := solver.New(opts)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(6) {
			p := oracle.LateGame(seed, 52-8*int(seed%3), 4)
			want := solveChecked(t, p, opts)
			got, _ := reused.Solve(context.Background(), p)
			if !slices.Equal(got.Moves, want.Moves) || got.Expanded != want.Expanded || got.LowerBound != want.LowerBound {
				t.Errorf("%v, seed %d: got %+v, want %+v", goal, seed, got, want)
			}
		}
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	single := board.Rules{Cells: 4, Stacks: board.StacksSingle}
	most := board.Rules{Cells: 4, Stacks: board.StacksFull, Autoplay: board.AutoplayMax}
	p, _ := board.Deal(100_000_008)
	for _, opts := range []solver.Options{
		{Rules: &most, Goal: solver.Short, Effort: 20},
		{Goal: solver.Short, Effort: 20, MaxNodes: 15_000},
		{Rules: &single, Goal: solver.Optimal, Effort: 1},
	} {
		opts.Rules = cmp.Or(opts.Rules, new(board.DefaultRules()))
		want := solveChecked(t, p, opts)
		for _, opts.Workers = range []int{2, 5} {
			got := solveChecked(t, p, opts)
			got.Memory = want.Memory
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%+v gives\n%+v, but one worker\n%+v", opts, got, want)
			}
		}
	}
}

// A batch gives each worker a share of the memory, so the workers would change the result too.
func TestAMemoryLimitThatIsNotReachedChangesNothing(t *testing.T) {
	p, _ := board.Deal(100_000_021)
	opts := solver.Options{Rules: &board.Rules{Cells: 2}, Goal: solver.Optimal, Effort: 1, MaxNodes: 500_000}
	want := solveChecked(t, p, opts)
	opts.MaxMemory = 48 << 20
	got := solveChecked(t, p, opts)
	if got.Memory = want.Memory; !reflect.DeepEqual(got, want) {
		t.Errorf("48 MiB gives\n%+v, but the default\n%+v", got, want)
	}
}

func TestALineThatShortCannotBeatIsMarked(t *testing.T) {
	p, _ := board.Deal(100_000_001)
	rules := board.DefaultRules()
	fast := solveChecked(t, p, solver.Options{Rules: &rules})
	cut := solveChecked(t, p, solver.Options{Rules: &rules, Goal: solver.Short, MaxNodes: fast.Expanded + 1})
	short := solveChecked(t, p, solver.Options{Rules: &rules, Goal: solver.Short, Effort: 1})
	if fast.Unshortened || !cut.Unshortened || short.Unshortened {
		t.Errorf("fast gives %+v, short with no time %+v, and short %+v", fast, cut, short)
	}
}

// On small positions the shipped beam finds the shortest line by itself. A blunt
// one leaves that to the A*, which must then reach the same length.
func TestOptimalFindsWhatABluntBeamMisses(t *testing.T) {
	dull, missed := blunt(t), 0
	for i := range oracle.EveryRule(0) {
		for seed := range 8 {
			rules := oracle.EveryRule(1 + seed%4)[i]
			p := oracle.LateGame(uint64(100*i+seed), 30+seed%3, rules.Cells)
			opts := solver.Options{Rules: &rules, Goal: solver.Short, Effort: 1, Heuristic: dull}
			beam := solveChecked(t, p, opts)
			opts.Goal = solver.Optimal
			got := solveChecked(t, p, opts)
			opts.Heuristic = nil
			want := solveChecked(t, p, opts)
			if got.Optimal != (want.Verdict == solver.Solved) || len(got.Moves) != len(want.Moves) {
				t.Fatalf("%+v: a blunt beam leads to %+v, and the shipped one to %+v, from\n%v", rules, got, want, p)
			}
			if len(got.Moves) < len(beam.Moves) {
				missed++
			}
		}
	}
	if missed < 25 {
		t.Errorf("the blunt beam missed only %d shortest lines", missed)
	}
}

// The lengths to meet are two over those in macroxue/freecell. No beam gets
// through the opening of the last deal.
func TestHardDealsGetShortLinesByDefault(t *testing.T) {
	t.Parallel()
	rules := board.Rules{Cells: 4, Stacks: board.StacksFull, Autoplay: board.AutoplayMax}
	for deal, most := range map[uint64]int{21491: 44, 57148: 53, 94717719: 76} {
		p, _ := board.Deal(deal)
		if got := solveChecked(t, p, solver.Options{Rules: &rules, Goal: solver.Short}); len(got.Moves) > most {
			t.Errorf("deal %d takes %d moves, want at most %d", deal, len(got.Moves), most)
		}
	}
}
