package batch

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/analysis"
	"github.com/freecell/freecell/solver/engine"
)

func dealsOf(t testing.TB, text string) Deals {
	t.Helper()
	deals, err := ParseDeals(text)
	if err != nil {
		t.Fatal(err)
	}
	return deals
}

// transcript collects rows as JSON lines.
type transcript struct{ text []byte }

func (t *transcript) add(row *Row) error {
	t.text = row.AppendJSON(t.text)
	return nil
}

func runAll(t *testing.T, deals string, options Options) (string, Totals) {
	t.Helper()
	var rows transcript
	totals, err := Run(t.Context(), dealsOf(t, deals), options, rows.add)
	if err != nil {
		t.Fatal(err)
	}
	return string(rows.text), totals
}

func TestRunEqualsSolvingOneByOne(t *testing.T) {
	const list = "400-700 11982 5 5 1-200"
	var want []byte
	for deal := range dealsOf(t, list).All() {
		p, _ := board.DefaultRules().Lay(deal)
		result, err := solver.Solve(t.Context(), p, solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		want = (&Row{DealID: deal, Result: result}).AppendJSON(want)
	}
	for _, workers := range []int{1, 2, 7} {
		got, totals := runAll(t, list, Options{Workers: workers, Verify: true})
		if got != string(want) || totals.Solved != 503 || totals.Unsolvable != 1 {
			t.Errorf("%d workers: rows differ, or totals %+v are wrong", workers, totals)
		}
	}
}

func TestTotalsAreTheSameWithoutTheSolvedRows(t *testing.T) {
	for _, limit := range []int64{0, 100} {
		options := Options{Solver: solver.Options{MaxNodes: limit}}
		_, want := runAll(t, "1-500", options)
		options.Only = []solver.Verdict{solver.Unsolvable, solver.Unknown}
		if _, got := runAll(t, "1-500", options); got != want || got.Moves == 0 {
			t.Errorf("node limit %d: totals are %+v, want %+v", limit, got, want)
		}
	}
}

func TestRunEndsEarly(t *testing.T) {
	everything, _ := Range(1, board.MaxDeal)
	enough := errors.New("enough")
	for _, byContext := range []bool{false, true} {
		ctx, cancel := context.WithCancelCause(t.Context())
		var last uint64
		totals, err := Run(ctx, everything, Options{Workers: 3}, func(row *Row) error {
			last++
			if row.Deal != last || row.Verdict != solver.Solved {
				t.Errorf("row %d is deal %d, %v", last, row.Deal, row.Verdict)
			}
			if last == 50 && !byContext {
				return enough
			} else if last == 50 {
				cancel(enough)
			}
			return nil
		})
		cancel(nil)
		if !errors.Is(err, enough) || byContext && totals.Deals() != last {
			t.Errorf("got %v with totals %+v after %d rows", err, totals, last)
		}
	}
}

func TestAPanicInTheCallbackLeavesNoGoroutines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails if any is left
		defer func() {
			if got := recover(); got != "mine" {
				t.Errorf("got %v", got)
			}
		}()
		_, _ = Run(context.Background(), dealsOf(t, "1-100000"), Options{Workers: 3}, func(*Row) error { panic("mine") })
	})
}

func TestRunDoesNotAllocateForEachDeal(t *testing.T) {
	text := make([]byte, 0, 4096)
	allocations := func(list string) float64 {
		return testing.AllocsPerRun(1, func() {
			options := Options{Workers: 1, Solver: solver.Options{MaxNodes: 100}}
			if _, err := Run(t.Context(), dealsOf(t, list), options, func(row *Row) error {
				text = row.AppendCSV(row.AppendJSON(text[:0]))
				return nil
			}); err != nil {
				t.Fatal(err)
			}
		})
	}
	if few, many := allocations("1-1000"), allocations("1-5000"); many-few > 400 {
		t.Errorf("%v allocations for 1000 deals, %v for 5000", few, many)
	}
}

func sampleRows() []Row {
	moves := []board.Move{{From: 3, To: board.CellPlace(0)}, {From: 1, To: 5, Count: 12}, {From: board.CellPlace(6), To: board.Home}}
	return []Row{
		{DealID: board.PlainDeal(1), Result: solver.Result{Verdict: solver.Solved, Moves: moves, Optimal: true, LowerBound: 3, Expanded: 9}},
		{DealID: board.PlainDeal(2), Result: solver.Result{Verdict: solver.Solved, Moves: moves[:2], Reason: solver.TimeLimit}},
		{DealID: board.PlainDeal(3), Result: solver.Result{Verdict: solver.Unsolvable, Expanded: 1 << 40}},
		{DealID: board.PlainDeal(board.MaxDeal), Result: solver.Result{Reason: solver.MemoryLimit}},
	}
}

func TestARowNeedsNoDeal(t *testing.T) {
	unnumbered := sampleRows()[0]
	unnumbered.DealID = board.DealID{}
	const want = `{"verdict":"solved","length":3,"moves":"4a 26vc gh","optimal":true,"lower_bound":3,"expanded":9}` + "\n"
	if got := string(unnumbered.AppendJSON(nil)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestCSVAgreesWithJSON(t *testing.T) {
	names := strings.Split(engine.RatedCSVHeader, ",")
	ratings := []analysis.Rating{
		{AtLeast: 2, AtMost: 2, Grade: analysis.Medium}, {AtLeast: 1, AtMost: 3, Grade: analysis.Ungraded},
		{AtLeast: 8, AtMost: 8, Grade: analysis.Impossible}, {AtLeast: 8, AtMost: 8, EightCells: true},
	}
	for i, row := range sampleRows() {
		row.Rating = &ratings[i]
		fields, err := csv.NewReader(strings.NewReader(string(row.AppendCSV(nil)))).Read()
		var object map[string]json.RawMessage
		err = errors.Join(err, json.Unmarshal(row.AppendJSON(nil), &object))
		if err != nil || len(fields) != len(names) {
			t.Fatalf("%v in %q", err, fields)
		}
		for name, value := range object {
			if got := fields[slices.Index(names, name)]; got != strings.Trim(strings.TrimPrefix(string(value), "null"), `"`) {
				t.Errorf("deal %d: %s is %q in CSV and %s in JSON", row.Deal, name, got, value)
			}
		}
	}
}

func BenchmarkAppendJSON(b *testing.B) {
	p, _ := board.Deal(617)
	result, _ := solver.Solve(b.Context(), p, solver.Options{})
	row := Row{DealID: board.PlainDeal(617), Result: result}
	var text []byte
	for b.Loop() {
		text = row.AppendJSON(text[:0])
	}
}

func BenchmarkRun(b *testing.B) {
	deals, _ := Range(1, uint64(b.N))
	b.ReportAllocs()
	if _, err := Run(b.Context(), deals, Options{Workers: 1}, nil); err != nil {
		b.Fatal(err)
	}
}
