package solver_test

import (
	"fmt"
	"hash/fnv"
	"strings"
	"testing"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/internal/oracle"
)

// A signature pins the verdicts, lines, bounds and counts of one search on a few
// deals, and as many late games. A change that is meant to alter that search
// updates it, and no other may.
type signature struct {
	name  string
	rules board.Rules
	opts  solver.Options
	deals int
	want  string
}

func checkSignatures(t *testing.T, signatures []signature) {
	for _, s := range signatures {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			s.opts.Rules = &s.rules
			hash := fnv.New32a()
			var lost, proved, moves, expanded int
			for i := range uint64(2 * s.deals) {
				p, _ := s.rules.Deal(100_000_001 + i/2)
				if i%2 == 1 {
					p = oracle.LateGameOf(s.rules, i, 20)
				}
				r := solveChecked(t, p, s.opts)
				_, _ = fmt.Fprintln(hash, r.Verdict, board.FormatMoves(r.Moves), r.LowerBound, r.Reason, r.Expanded, r.Generated)
				moves, expanded = moves+len(r.Moves), expanded+int(r.Expanded)
				if r.Verdict == solver.Unsolvable {
					lost++
				} else if r.Optimal {
					proved++
				}
			}
			if got := fmt.Sprintf("%d lost, %d shortest, %d moves, %d expanded, %08x", lost, proved, moves, expanded, hash.Sum32()); got != s.want {
				t.Errorf("the signature is %q, not %q", got, s.want)
			}
		})
	}
}

// plain returns the options of a plain search.
func plain(t *testing.T, heuristic string, search solver.Search) solver.Options {
	h, err := solver.NamedHeuristic(heuristic)
	if err != nil {
		t.Fatal(err)
	}
	return solver.Options{Heuristic: h, Search: search, MaxNodes: 1500}
}

// blunt is an estimate that sees only the cards left. The beam then misses the
// shortest line, which leaves it to the A*.
func blunt(t *testing.T) solver.Heuristic {
	h, err := solver.ReadHeuristic(strings.NewReader("freecell-weights 1\nmodel estimate\ntable cards_not_home 300\n"))
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestSignatures(t *testing.T) {
	var (
		usual     = board.DefaultRules()
		single    = board.Rules{Cells: 4, Stacks: board.StacksSingle}
		microsoft = board.Rules{Cells: 4, Stacks: board.StacksFull, Autoplay: board.AutoplayMicrosoft}
		most      = board.Rules{Cells: 4, Stacks: board.StacksFull, Autoplay: board.AutoplayMax}
		short     = solver.Options{Goal: solver.Short, Effort: 3}
		optimal   = solver.Options{Goal: solver.Optimal, Effort: 1, MaxNodes: 25_000}
		blunted   = solver.Options{Goal: solver.Optimal, Effort: 1, MaxNodes: 60_000, Heuristic: blunt(t)}
	)
	checkSignatures(t, []signature{
		{"fast", usual, solver.Options{}, 300, "0 lost, 0 shortest, 33991 moves, 22222 expanded, f4c09f15"},
		{"fast/single", single, solver.Options{}, 50, "0 lost, 0 shortest, 7509 moves, 4395 expanded, 8338e77e"},
		{"fast/max", most, solver.Options{}, 50, "0 lost, 0 shortest, 2040 moves, 4283 expanded, ab011261"},
		{"fast/7-columns", board.Rules{Cells: 4, Columns: 7}, solver.Options{}, 20, "0 lost, 0 shortest, 2371 moves, 2269 expanded, 7c63ff8d"},
		{"fast/9-columns", board.Rules{Cells: 4, Columns: 9, Autoplay: board.AutoplayMax}, solver.Options{}, 20, "0 lost, 0 shortest, 741 moves, 846 expanded, 5919d3b4"},
		{"fast/8-cells", board.Rules{Cells: 8}, solver.Options{}, 20, "0 lost, 0 shortest, 2130 moves, 788 expanded, b5c1fdb7"},
		{"fast/unlimited", board.Rules{Cells: 4, Stacks: board.StacksUnlimited}, solver.Options{}, 20, "0 lost, 0 shortest, 2185 moves, 906 expanded, 50fcb664"},
		{"proof/2-cells", board.Rules{Cells: 2}, solver.Options{}, 60, "17 lost, 0 shortest, 6016 moves, 113626 expanded, a07c49a6"},
		{"proof/1-cell", board.Rules{Cells: 1, Stacks: board.StacksFull}, solver.Options{}, 60, "54 lost, 0 shortest, 2272 moves, 32351 expanded, 5aaa4280"},
		{"proof/0-cells", board.Rules{}, solver.Options{}, 100, "102 lost, 0 shortest, 2425 moves, 16644 expanded, 637aaaa6"},
		{"proof/max", board.Rules{Cells: 2, Autoplay: board.AutoplayMax}, solver.Options{}, 30, "9 lost, 0 shortest, 1210 moves, 51845 expanded, a4faa4da"},
		{"proof/6-columns", board.Rules{Cells: 4, Columns: 6}, solver.Options{}, 10, "4 lost, 0 shortest, 975 moves, 40278 expanded, 20249a06"},
		{"general/9-columns", board.Rules{Cells: 1, Columns: 9}, solver.Options{}, 10, "3 lost, 0 shortest, 1043 moves, 28633 expanded, 1445c34b"},
		{"beam", usual, short, 4, "0 lost, 0 shortest, 383 moves, 10198 expanded, 993f403d"},
		{"beam/single", single, short, 3, "0 lost, 0 shortest, 288 moves, 8277 expanded, 90d76ac0"},
		{"beam/microsoft", microsoft, short, 3, "0 lost, 0 shortest, 96 moves, 11189 expanded, 14255daa"},
		{"beam/max", most, short, 3, "0 lost, 0 shortest, 67 moves, 6329 expanded, 269ed6c6"},
		{"beam/2-cells", board.Rules{Cells: 2}, short, 3, "0 lost, 0 shortest, 315 moves, 44421 expanded, eb86c76e"},
		{"optimal", usual, optimal, 3, "0 lost, 4 shortest, 283 moves, 51069 expanded, fade40f5"},
		{"optimal/single", single, optimal, 3, "0 lost, 5 shortest, 288 moves, 50903 expanded, 2075ae04"},
		{"optimal/microsoft", microsoft, optimal, 2, "0 lost, 3 shortest, 61 moves, 45659 expanded, 0aa0d100"},
		{"optimal/max", most, optimal, 2, "0 lost, 3 shortest, 41 moves, 25921 expanded, 4476c506"},
		{"optimal/blunt", usual, blunted, 2, "0 lost, 3 shortest, 186 moves, 116064 expanded, 654ebb7b"},
		{"plain/greedy", usual, plain(t, "cards-left", solver.Greedy), 5, "0 lost, 0 shortest, 111 moves, 7522 expanded, eb7b87f4"},
		{"plain/astar", usual, plain(t, "learned", solver.AStar), 3, "0 lost, 0 shortest, 20 moves, 7500 expanded, d69c8615"},
		{"plain/wastar", single, plain(t, "deadlock", solver.WeightedAStar), 3, "0 lost, 0 shortest, 310 moves, 639 expanded, 7a083ea5"},
		{"plain/staged", usual, plain(t, "heineman", solver.Staged), 5, "0 lost, 0 shortest, 116 moves, 7880 expanded, 893be3f2"},
		{"plain/idastar", microsoft, plain(t, "above-lower", solver.IDAStar), 5, "0 lost, 0 shortest, 18 moves, 7522 expanded, 570d14f2"},
	})
}
