package batch

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch/list"
)

// The files in testdata/v1 were written by releases, and each NAME.want
// by their merge. They stand for what users have stored: never write them again.
func released(name string) string { return filepath.Join("testdata", "v1", name) }

// resume returns a survey that goes on from a copy of a released file.
func resume(t *testing.T, name, deals string) Survey {
	s := newSurvey(t, deals, nil)
	write(t, s.Path, read(t, released(name)))
	return s
}

func resumeOnly(t *testing.T) Survey {
	s := resume(t, "only.jsonl", "1-40")
	s.Options.Only = notSolved
	s.Options.Solver.Rules = &board.Rules{Cells: 2, Stacks: board.StacksFull, Autoplay: board.AutoplayMicrosoft}
	s.Options.Solver.MaxNodes = 300
	return s
}

func resumeUnproved(t *testing.T) Survey {
	s := resume(t, "unproved.jsonl", "1-2")
	s.Options.Solver = solver.Options{Goal: solver.Optimal, MaxNodes: 2000}
	return s
}

func TestReleasedFilesMerge(t *testing.T) {
	for name, want := range map[string][4]uint64{ // solved, unsolvable, unknown, moves
		"range": {6, 0, 0, 594}, "scattered": {6, 1, 0, 569}, "shard": {8, 1, 0, 752},
		"only": {26, 0, 14, 1405}, "unproved": {2, 0, 0, 160}, "cut": {5, 0, 3, 460},
	} {
		paths, _ := filepath.Glob(released(name + "*.jsonl"))
		rows, totals := mergeAll(t, paths...)
		got := [4]uint64{totals.Solved, totals.Unsolvable, totals.Unknown, totals.Moves}
		stored := regexp.MustCompile(`"lower_bound":\d+,`).ReplaceAllString(string(read(t, released(name+".want"))), "")
		if rows != stored || got != want {
			t.Errorf("%s: got %v, want %v; rows:\n%s", name, got, want, rows)
		}
		if gaps, _ := gapsOf(t, paths...); len(gaps) > 0 {
			t.Errorf("%s has gaps %+v", name, gaps)
		}
	}
	gaps, missing := gapsOf(t, released("shard-0.jsonl"), released("shard-2.jsonl"))
	if len(gaps) != 1 || gaps[0].Shard != (Shard{Index: 1, Count: 3}) || missing != 3 {
		t.Errorf("gaps %+v lack %v", gaps, missing)
	}
}

func TestFinishedReleasedFilesAreLeftAsTheyAre(t *testing.T) {
	shard := resume(t, "shard-1.jsonl", "11978-11986")
	shard.Shard = Shard{Index: 1, Count: 3}
	for _, s := range []Survey{
		resume(t, "range.jsonl", "1-6"), resume(t, "scattered.jsonl", "617 5 11982 8589934591 40-42 5"),
		shard, resumeOnly(t),
	} {
		before := read(t, s.Path)
		want, wantTotals := mergeAll(t, s.Path)
		wantTotals.Missing = 0 // a run counts only its own shard
		got, totals := runSurvey(t, s)
		if got != want || totals != wantTotals || !bytes.Equal(read(t, s.Path), before) {
			t.Errorf("deals %v: got %+v, want %+v, and the file is now\n%s", s.Deals, totals, wantTotals, read(t, s.Path))
		}
	}
}

func TestReleasedFilesResume(t *testing.T) {
	cut := resume(t, "cut.jsonl", "1-8")
	if left, err := cut.Remaining(); err != nil || left.String() != "1 4 7" {
		t.Errorf("%v are left, %v", left, err)
	}
	rows, totals := runSurvey(t, cut)
	for row := range strings.Lines(string(read(t, released("cut.want")))) {
		if strings.Contains(rows, row) != strings.Contains(row, `"solved"`) || totals.Solved != 8 {
			t.Errorf("%+v; stored solutions must stay, and only they: %s", totals, row)
		}
	}

	unproved := resumeUnproved(t)
	if left, err := unproved.Remaining(); err != nil || left.String() != "1-2" {
		t.Errorf("doubted bounds are retried for %v, %v", left, err)
	}

	only := resumeOnly(t)
	only.Options.Solver.MaxNodes = 0
	if _, totals := runSurvey(t, only); totals.Solved != 35 || totals.Measured != 35 || totals.Unsolvable != 5 {
		t.Errorf("got %+v", totals)
	}
}

func TestVersion1ProofsOfLengthAreMadeAgain(t *testing.T) {
	for _, name := range []string{"optimal.jsonl", "optimal-only.jsonl"} {
		s := resume(t, name, "2-3 11982")
		s.Options.Solver.Goal = solver.Optimal
		if name == "optimal-only.jsonl" {
			s.Options.Only = notSolved
		}
		rows, before := mergeAll(t, s.Path)
		if strings.Contains(rows, `"optimal":true`) || strings.Contains(rows, "lower_bound") || before.Optimal != 0 || before.Doubted != 2 || before.Solved != 2 {
			t.Errorf("%s: got %+v and\n%s", name, before, rows)
		}
		if left, err := s.Remaining(); err != nil || left.String() != "2-3" {
			t.Errorf("%s: %v are left, %v", name, left, err)
		}
		fillInBlocks(t, s, "3")
		if _, part := mergeAll(t, s.Path); part.Solved != 2 || part.Optimal != 1 || part.Doubted != 1 {
			t.Errorf("%s, half done: got %+v", name, part)
		}
		want := Totals{Solved: 2, Unsolvable: 1, Measured: 2, Moves: before.Moves, Optimal: 2, OptimalMoves: before.Moves}
		if _, got := runSurvey(t, s); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
		if left, err := s.Remaining(); err != nil || left.Len() > 0 {
			t.Errorf("%s: %v are still left, %v", name, left, err)
		}
	}
}

// The file was written under ulimit -v, and blames a limit that it never reached.
func TestAnOldMemoryLimitIsRetried(t *testing.T) {
	s := Survey{Path: filepath.Join("testdata", "v2", "ulimit.jsonl"), Deals: dealsOf(t, "4")}
	s.Options.Solver = solver.Options{Goal: solver.Optimal, Rules: new(board.BeleagueredCastle.Rules())}
	if left, err := s.Remaining(); err != nil || left.String() != "4" {
		t.Errorf("%v are left, %v", left, err)
	}
}

// Ratings were never kept in result files, but their rows serve as a list of deals.
func TestReleasedRatingsStay(t *testing.T) {
	stored := read(t, released("rated.jsonl"))
	deals, _, err := list.Read(t.Context(), bytes.NewReader(stored), board.NoApp, func(int64) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	ratings := func(rows string) (fields []string) {
		for row := range strings.Lines(rows) {
			fields = append(fields, row[strings.Index(row, `"min_cells"`):])
		}
		return fields
	}
	rows, _ := runAll(t, deals.String(), Options{Rate: true})
	if got, want := ratings(rows), ratings(string(stored)); len(got) != 4 || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The files in testdata/v2 pin that version's fingerprints and fields. Never write them again.
func TestVersion2FilesResume(t *testing.T) {
	stored := func(name string) string { return filepath.Join("testdata", "v2", name) }
	game := Survey{Path: stored("game.jsonl"), Deals: dealsOf(t, "2-3")}
	game.Options.Solver.Rules = new(board.SeahavenTowers.Rules())
	odd := Survey{Path: stored("list.jsonl"), Shard: Shard{Index: 1, Count: 50}, Options: Options{Only: notSolved}}
	for deal := uint64(1); deal <= 201; deal += 2 {
		odd.Deals.Add(board.PlainDeal(deal), 1)
	}
	boards := Survey{Path: stored("boards.jsonl"), Boards: streamOf(t, string(read(t, stored("boards.txt"))))}
	for _, s := range []Survey{game, odd} {
		left, err := s.Remaining()
		if _, totals := mergeAll(t, s.Path); left.Len() > 0 || err != nil || totals.Solved+totals.Bad != 2 {
			t.Errorf("%s has %+v, and leaves %v, %v", s.Path, totals, left, err)
		}
	}

	// Its reader guessed at some boards, so a resume solves them again, once.
	want, wantTotals := mergeAll(t, boards.Path)
	if wantTotals.Guessed != 2 {
		t.Errorf("got %+v", wantTotals)
	}
	wantTotals.Guessed = 0
	boards.Path = filepath.Join(t.TempDir(), "copy")
	write(t, boards.Path, read(t, stored("boards.jsonl")))
	for _, wantLeft := range []uint64{2, 0} {
		left, err := boards.Remaining()
		if got, totals := runSurvey(t, boards); left.Len() != wantLeft || err != nil || got != want || totals != wantTotals {
			t.Errorf("%v are left, %v; got %+v and %s", left, err, totals, got)
		}
	}
}
