package batch

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch/list"
)

var notSolved = []solver.Verdict{solver.Unsolvable, solver.Unknown}

func newSurvey(t *testing.T, deals string, only []solver.Verdict) Survey {
	return Survey{Deals: dealsOf(t, deals), Path: filepath.Join(t.TempDir(), "results"), Options: Options{Workers: 2, Only: only}}
}

func runSurvey(t *testing.T, s Survey) (string, Totals) {
	t.Helper()
	var rows transcript
	totals, err := s.Run(t.Context(), rows.add)
	if err != nil {
		t.Fatal(err)
	}
	return string(rows.text), totals
}

func openAll(t *testing.T, paths ...string) *Results {
	t.Helper()
	files, err := OpenResults(t.Context(), paths...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = files.Close() })
	return files
}

func mergeAll(t *testing.T, paths ...string) (string, Totals) {
	t.Helper()
	var rows transcript
	totals, err := openAll(t, paths...).Each(t.Context(), nil, rows.add)
	if err != nil {
		t.Fatal(err)
	}
	return string(rows.text), totals
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func write(t *testing.T, path string, text []byte) {
	t.Helper()
	if err := os.WriteFile(path, text, 0o666); err != nil {
		t.Fatal(err)
	}
}

func gapsOf(t *testing.T, paths ...string) ([]Gap, uint64) {
	t.Helper()
	files := openAll(t, paths...)
	totals, err := files.Each(t.Context(), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return files.Gaps, totals.Missing
}

func openToWrite(t *testing.T, s Survey) *writer {
	t.Helper()
	games, _ := s.Games(t.Context())
	file, err := s.openWriter(t.Context(), games)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func fill(t *testing.T, s Survey, file *writer, deals string) error {
	_, err := s.solve(t.Context(), list.Games{Rules: s.Options.Solver.RulesOrDefault(), Numbers: dealsOf(t, deals)}, file, nil)
	return errors.Join(err, file.Close())
}

// fillInBlocks writes one block for each list, as a long run would over time.
func fillInBlocks(t *testing.T, s Survey, lists ...string) {
	t.Helper()
	for _, deals := range lists {
		if err := fill(t, s, openToWrite(t, s), deals); err != nil {
			t.Fatal(err)
		}
	}
}

// store adds rows to a survey's file, whether they are true or not.
func store(t *testing.T, s Survey, rows ...Row) {
	t.Helper()
	file := openToWrite(t, s)
	var c chunk
	for _, row := range rows {
		c.add(&row, len(row.Moves), true)
	}
	if err := errors.Join(file.add(&c), file.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestRowsReadBack(t *testing.T) {
	s, rows := newSurvey(t, "1-3 8589934591", nil), sampleRows()
	for place := range (board.Rules{Columns: board.MaxColumns, Cells: board.MostCells}).Places() {
		rows[0].Moves = append(rows[0].Moves, board.Move{From: place, To: place})
	}
	rows[0].Moves = append(rows[0].Moves, board.Move{From: board.Home, To: board.ColumnPlace(3), Card: board.NewCard(3, board.Spades)})
	rows[3].Reason = solver.NoLimit
	store(t, s, rows...)
	_, err := openAll(t, s.Path).Each(t.Context(), nil, func(got *Row) error {
		if want := rows[0].AppendJSON(nil); !json.Valid(want) || !bytes.Equal(got.AppendJSON(nil), want) {
			t.Errorf("%s read back as %+v", want, got)
		}
		rows = rows[1:]
		return nil
	})
	if err != nil || len(rows) > 0 {
		t.Errorf("got %v, and not %v", err, rows)
	}
	if _, totals := mergeAll(t, s.Path); totals.Unknown != 1 {
		t.Errorf("got %+v", totals)
	}
}

func TestResumeAfterAnyCutOrDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, only := range [][]solver.Verdict{nil, notSolved} {
		s := newSurvey(t, "1-40", only)
		s.Options.Solver.MaxNodes = 50
		want, wantTotals := runAll(t, "1-40", s.Options)
		fillInBlocks(t, s, "1-4 6-10", "11-20", "5 21-30", "31-40")
		whole := read(t, s.Path)
		headerEnd := bytes.IndexByte(whole, '\n') + 1
		for try := range 60 {
			broken := slices.Clone(whole)
			switch place := headerEnd + random.IntN(len(whole)-headerEnd); try % 4 {
			case 0:
				broken = broken[:random.IntN(headerEnd+1)]
			case 1:
				broken = broken[:place]
			case 2: // as after a power cut
				clear(broken[place:])
			case 3:
				broken[place] ^= 1 << random.IntN(8)
			}
			write(t, s.Path, broken)
			if got, totals := runSurvey(t, s); got != want || totals != wantTotals {
				t.Fatalf("try %d: totals %+v, want %+v, from\n%s", try, totals, wantTotals, read(t, s.Path))
			}
			if left, err := s.Remaining(); err != nil || left.Len() > 0 {
				t.Fatalf("try %d leaves %v, %v", try, left, err)
			}
		}
	}
}

func TestAnInterruptedSurveyKeepsItsWork(t *testing.T) {
	s := newSurvey(t, "1-8589934591", nil)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	totals, err := s.Run(ctx, func(*Row) error { cancel(); return nil })
	left, _ := s.Remaining()
	if !errors.Is(err, context.Canceled) || totals.Deals() == 0 || left.Len() != board.MaxDeal-totals.Deals() {
		t.Errorf("got %v, %+v and %d left", err, totals, left.Len())
	}
}

func TestHigherLimitsRetryUnknownDeals(t *testing.T) {
	for _, only := range [][]solver.Verdict{nil, notSolved} {
		s := newSurvey(t, "1-30 11982", only)
		want, wantTotals := runAll(t, "1-30 11982", s.Options)
		s.Options.Solver.MaxNodes = 40
		_, first := runSurvey(t, s)
		before := read(t, s.Path)
		if runSurvey(t, s); first.Unknown == 0 || !bytes.Equal(read(t, s.Path), before) {
			t.Errorf("the same limits changed the file, or none of %+v is unknown", first)
		}
		s.Options.Solver.MaxNodes = 0
		if left, _ := s.Remaining(); left.Len() != first.Unknown {
			t.Errorf("%v are to be retried, want %d deals", left, first.Unknown)
		}
		if got, totals := runSurvey(t, s); got != want || totals != wantTotals {
			t.Errorf("got %+v, want %+v", totals, wantTotals)
		}
	}
}

func TestHigherLimitsRetrySolutionsThatWereCutShort(t *testing.T) {
	for _, only := range [][]solver.Verdict{nil, notSolved} {
		s := newSurvey(t, "1-3", only)
		s.Options.Solver = solver.Options{Goal: solver.Short, Effort: 1}
		for _, limit := range []int64{300, 400, 0} {
			s.Options.Solver.MaxNodes = limit
			want, wantTotals := runAll(t, "1-3", s.Options)
			got, totals := runSurvey(t, s)
			if got != want || totals != wantTotals || (totals.CutShort == 0) != (limit == 0) {
				t.Errorf("limit %d: got %+v, want %+v", limit, totals, wantTotals)
			}
			if left, err := s.Remaining(); left.Len() > 0 || err != nil {
				t.Errorf("limit %d: the same limit retries %v, %v", limit, left, err)
			}
		}
	}
}

func TestShardsOfALongListHoldOnlyTheirOwnDeals(t *testing.T) {
	var numbers []string
	for _, n := range rand.New(rand.NewPCG(1, 2)).Perm(300) {
		numbers = append(numbers, strconv.Itoa(1001+2*n))
	}
	var paths []string
	var s Survey
	for i := range 3 {
		s = newSurvey(t, strings.Join(numbers, " "), nil)
		s.Shard, paths = Shard{Index: i, Count: 3}, append(paths, s.Path)
		fillInBlocks(t, s, numbers[100*i])
		if header, _, _ := bytes.Cut(read(t, s.Path), []byte("\n")); len(header) > 750 {
			t.Errorf("the header is %s", header)
		}
		gaps, missing := gapsOf(t, paths...)
		if len(gaps) != 3-i || missing != uint64(299-100*i) || i < 2 && gaps[1].Left != 100 {
			t.Errorf("shard %d: gaps %+v lack %v", i, gaps, missing)
		}
		runSurvey(t, s)
	}
	slices.Sort(numbers)
	want, _ := runAll(t, strings.Join(numbers, " "), Options{})
	if got, _ := mergeAll(t, paths...); got != want {
		t.Errorf("got rows\n%s", got)
	}
	s.Deals = list.Join(dealsOf(t, "7"), s.Deals.Without(dealsOf(t, "1001")))
	if _, err := s.Remaining(); err == nil || !strings.Contains(err.Error(), "300 deals with fingerprint") {
		t.Errorf("another list got %v", err)
	}
}

func TestOtherGamesAreKept(t *testing.T) {
	for _, rules := range []board.Rules{
		board.SeahavenTowers.Rules(), board.EightOff.Rules(), {Cells: 1, Columns: 13},
		{Cells: 4, Stacks: board.StacksUnlimited}, {Cells: 4, Game: board.ForeCell},
	} {
		s := newSurvey(t, "2-4", nil)
		s.Options.Solver.Rules, s.Options.Verify = &rules, true
		want, _ := runSurvey(t, s)
		if got, _ := mergeAll(t, s.Path); got != want {
			t.Errorf("%+v: got %s from\n%s", rules, got, read(t, s.Path))
		}
		if _, err := OpenResults(t.Context(), released("range.jsonl"), s.Path); err == nil || !strings.Contains(err.Error(), "same rules") {
			t.Errorf("%+v merges with FreeCell: %v", rules, err)
		}
	}
}

func TestAListPastTheLimitNamesALimitThatHoldsIt(t *testing.T) {
	text := strings.Repeat("1\n", 200_000)
	s := Survey{Options: Options{Solver: solver.Options{MaxMemory: 1 << 20}}}
	refusal, ok := errors.AsType[*ListError](s.ReadDeals(t.Context(), strings.NewReader(text), board.NoApp))
	if !ok {
		t.Fatal("the list was not refused")
	}
	s.Options.Solver.MaxMemory = refusal.MaxMemory
	if err := s.ReadDeals(t.Context(), strings.NewReader(text), board.NoApp); err != nil || s.Deals.Len() != 200_000 {
		t.Errorf("got %d deals, %v", s.Deals.Len(), err)
	}
}

func TestSurveyLeavesOtherFilesAlone(t *testing.T) {
	s := newSurvey(t, "1-5", nil)
	runSurvey(t, s)
	own := string(read(t, s.Path))
	other := s
	other.Options.Solver.Rules = &board.Rules{Cells: 3}
	for _, c := range []struct {
		survey     Survey
		text, want string
	}{
		{s, "my notes", "not a result file"},
		{s, `{"deal":1,"verdict":"solved"}` + "\n", "not a result file"},
		{s, strings.Replace(own, `"version":3`, `"version":4`, 1), "newer build"},
		{s, strings.ReplaceAll(own, "\n", "\r"), "damaged or edited"},
		{s, own + own, "several result files"},
		{other, own + `{"deal":6,`, "cells 4, and this run has cells 3"},
	} {
		write(t, s.Path, []byte(c.text))
		_, err := c.survey.Run(t.Context(), nil)
		if err == nil || !strings.Contains(err.Error(), c.want) || string(read(t, s.Path)) != c.text {
			t.Errorf("got %v, want %q and an untouched file", err, c.want)
		}
	}
}

func TestAFileWithWindowsLineEndingsResumes(t *testing.T) {
	s := newSurvey(t, "1-5", nil)
	fillInBlocks(t, s, "1 4", "2")
	write(t, s.Path, bytes.ReplaceAll(read(t, s.Path), []byte("\n"), []byte("\r\n")))
	want, _ := runAll(t, "1-5", s.Options)
	left, _ := s.Remaining()
	if got, _ := runSurvey(t, s); got != want || left.String() != "3 5" {
		t.Errorf("%v were left, and the rows are\n%s", left, got)
	}
}

func TestASurveyWithoutGamesWritesNoFile(t *testing.T) {
	noBoards, noDeals := newSurvey(t, "1", nil), newSurvey(t, "1", nil)
	noBoards.Deals, noBoards.Boards = Deals{}, streamOf(t, "")
	noDeals.Options.Solver.Rules = &board.Rules{Game: board.EightOff, Cells: 1}
	for _, s := range []Survey{noBoards, noDeals} {
		_, err := s.Run(t.Context(), nil)
		if _, statErr := os.Stat(s.Path); err == nil || statErr == nil {
			t.Errorf("got %v, and %v for the file", err, statErr)
		}
	}
}

func TestOneWriterAtATime(t *testing.T) {
	s := newSurvey(t, "1-5", nil)
	first := openToWrite(t, s)
	if _, err := s.Run(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "another run") {
		t.Errorf("a second writer got %v", err)
	}
	s.Wait = true
	waited := make(chan error)
	go func() {
		_, err := s.Run(t.Context(), nil)
		waited <- err
	}()
	if err := errors.Join(fill(t, s, first, "1-3"), <-waited); err != nil {
		t.Fatal(err)
	}
	if rows := bytes.Count(read(t, s.Path), []byte(`{"deal":`)); rows != 5 {
		t.Errorf("the file has %d rows, want 5", rows)
	}
}

func TestAWriterNoticesAnotherWithoutALock(t *testing.T) {
	s := newSurvey(t, "1-5", nil)
	file := openToWrite(t, s)
	write(t, s.Path, append(read(t, s.Path), "{"...))
	if err := fill(t, s, file, "1-5"); err == nil || !strings.Contains(err.Error(), "another program") {
		t.Errorf("got %v", err)
	}
}

func TestAWriterNoticesThatItsFileIsGone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be removed")
	}
	for _, replaced := range []bool{false, true} {
		s := newSurvey(t, "1", nil)
		_, err := s.Run(t.Context(), func(*Row) error {
			err := os.Remove(s.Path)
			if replaced {
				write(t, s.Path, nil)
			}
			return err
		})
		if err == nil || !strings.Contains(err.Error(), "removed") {
			t.Errorf("got %v", err)
		}
	}
}

func TestBoardsThatChangeDuringARunAreNotStored(t *testing.T) {
	const count = 150
	lines := func(changed uint64) (text []byte) {
		for n := uint64(1); n <= count; n++ {
			deal := n
			if n == changed {
				deal = 11982
			}
			text = append(text, boardLine(deal, "")...)
		}
		return text
	}
	for _, rewritten := range [][]byte{lines(1), lines(128), lines(count), lines(0)[:len(boardLine(1, ""))*64]} {
		path := filepath.Join(t.TempDir(), "boards")
		write(t, path, lines(0))
		s := Survey{Path: path + ".out"}
		s.Boards, _ = OpenBoards(path)
		_, _ = s.Remaining() // takes the fingerprint
		write(t, path, rewritten)
		if _, err := s.Run(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "have changed") {
			t.Errorf("got %v", err)
		}
		write(t, path, lines(0))
		if _, totals := runSurvey(t, s); totals.Solved != count {
			t.Errorf("got %+v", totals)
		}
		_ = s.Boards.Close()
	}
}

func TestMergeOfShardsEqualsOneRun(t *testing.T) {
	const list = "1-60 11982"
	for _, only := range [][]solver.Verdict{nil, notSolved} {
		want, wantTotals := runAll(t, list, Options{Only: only})
		shard := func(index int, maxNodes int64) Survey {
			s := newSurvey(t, list, only)
			s.Shard, s.Options.Solver.MaxNodes = Shard{Index: index, Count: 3}, maxNodes
			return s
		}
		partial := shard(0, 0)
		fillInBlocks(t, partial, "1-7")
		paths := []string{partial.Path}
		gaps, missing := gapsOf(t, paths...)
		if len(gaps) != 3 || gaps[0].Path != partial.Path || gaps[1].Path != "" || gaps[0].Left != 13 || missing != 54 {
			t.Errorf("gaps %+v lack %v", gaps, missing)
		}
		for _, s := range []Survey{shard(2, 40), shard(1, 0), shard(0, 0), shard(1, 0), shard(2, 0)} {
			runSurvey(t, s)
			paths = append(paths, s.Path)
		}
		if got, totals := mergeAll(t, paths...); got != want || totals != wantTotals {
			t.Errorf("got %+v, want %+v; rows:\n%s", totals, wantTotals, got)
		}
		if gaps, _ := gapsOf(t, paths...); len(gaps) > 0 {
			t.Errorf("gaps %+v", gaps)
		}
	}
}

func TestMergeCountsOverlappingFilesExactly(t *testing.T) {
	a, b := newSurvey(t, "1-30", notSolved), newSurvey(t, "21-40", notSolved)
	_, first := runSurvey(t, a)
	runSurvey(t, b)
	if _, got := mergeAll(t, b.Path, a.Path); got.Solved != 40 || got.Measured != 30 || got.Moves != first.Moves {
		t.Errorf("got %+v", got)
	}
	withRows := newSurvey(t, "21-40", nil)
	runSurvey(t, withRows)
	_, want := runAll(t, "1-40", Options{})
	if _, got := mergeAll(t, withRows.Path, a.Path); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMergeRefusesOppositeVerdicts(t *testing.T) {
	good, bad := newSurvey(t, "1", notSolved), newSurvey(t, "1", notSolved)
	runSurvey(t, good)
	store(t, bad, Row{DealID: board.PlainDeal(1), Result: solver.Result{Verdict: solver.Unsolvable}})
	if _, err := openAll(t, good.Path, bad.Path).Each(t.Context(), nil, nil); err == nil || !strings.Contains(err.Error(), "deal 1 is solved in") {
		t.Errorf("got %v", err)
	}
}

func TestShardsOfASampleResumeAndMerge(t *testing.T) {
	other := newSurvey(t, "2", nil)
	runSurvey(t, other)
	for _, deals := range []string{"1-8589934591", oddDeals(300)} {
		s := newSurvey(t, deals, nil)
		s.Sample = Sample{Size: 30, Seed: 5}
		sample, _ := s.Sample.Of(s.Deals, Shard{})
		want, wantTotals := runAll(t, sample.String(), Options{})
		var paths []string
		for i := range 3 {
			s.Shard, s.Path = Shard{Index: i, Count: 3}, s.Path+"+"
			paths = append(paths, s.Path)
			left, _ := s.Remaining()
			fillInBlocks(t, s, strings.Fields(left.String())[3])
			for _, some := range [][]string{paths, append(paths, other.Path)} { // by their count, and by their deals
				if gaps, missing := gapsOf(t, some...); len(gaps) != 3-i || gaps[0].Left != 9 || missing != uint64(29-10*i) {
					t.Errorf("shard %d: gaps %+v lack %d", i, gaps, missing)
				}
			}
			runSurvey(t, s)
		}
		if got, totals := mergeAll(t, paths...); got != want || totals != wantTotals {
			t.Errorf("got %+v and\n%s", totals, got)
		}
		s.Sample.Seed++
		if _, err := s.Remaining(); err == nil || !strings.Contains(err.Error(), "seed 5, and this run has seed 6") {
			t.Errorf("another seed got %v", err)
		}
	}
}

func oddDeals(count int) (text string) {
	for i := range count {
		text += " " + strconv.Itoa(2*i+1)
	}
	return text
}

func TestReadingHoldsNoListOfDeals(t *testing.T) {
	const count = 300_000 // whose list takes 2.4 MB
	s := newSurvey(t, "1-8589934591", nil)
	s.Sample.Size = count
	left, _ := s.Remaining()
	file, c := openToWrite(t, s), new(chunk)
	for deal := range left.All() {
		c.Reset()
		c.add(&Row{DealID: deal, Result: solver.Result{Reason: solver.NodeLimit}}, 0, true)
		_ = file.add(c) // Close reports it too
	}
	if err := file.Close(); err != nil {
		t.Fatal(err)
	}
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before, most, rows := live(), int64(0), 0
	totals, err := openAll(t, s.Path).Each(t.Context(), nil, func(*Row) error {
		if rows++; rows%100_000 == 0 {
			most = max(most, live()-before)
		}
		return nil
	})
	if err != nil || totals.Unknown != count || most > 1<<20 {
		t.Errorf("got %+v, %v, with %d bytes", totals, err, most)
	}
}

// Blocks overlap in every way, in files with and without solved rows.
func TestMergeAgreesWithTakingTheBestOfEachDeal(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 40 {
		var paths []string
		decided, tried := map[board.DealID]bool{}, map[board.DealID]bool{}
		for range 3 {
			s := newSurvey(t, "1-40", [][]solver.Verdict{nil, notSolved}[random.IntN(2)])
			paths = append(paths, s.Path)
			for range 2 {
				var rows []Row
				for deal := range s.Deals.All() {
					row := Row{DealID: deal, Result: solver.Result{Verdict: solver.Solved, Moves: make([]board.Move, 10)}}
					switch luck := random.IntN(12); {
					case luck < 7:
						continue
					case luck == 7:
						row.Result = solver.Result{Reason: solver.NodeLimit}
					case deal.Number.Low%8 == 0:
						row.Result = solver.Result{Verdict: solver.Unsolvable}
					}
					rows, tried[deal], decided[deal] = append(rows, row), true, decided[deal] || row.Verdict != solver.Unknown
				}
				store(t, s, rows...)
			}
		}
		var want [3]uint64
		for deal := range tried {
			switch {
			case !decided[deal]:
				want[2]++
			case deal.Number.Low%8 == 0:
				want[1]++
			default:
				want[0]++
			}
		}
		_, got := mergeAll(t, paths...)
		if _, missing := gapsOf(t, paths...); [3]uint64{got.Solved, got.Unsolvable, got.Unknown} != want ||
			got.Moves != 10*got.Measured || got.Measured > got.Solved || missing != 40-got.Deals() {
			t.Fatalf("got %+v with %d missing, want %v", got, missing, want)
		}
	}
}
