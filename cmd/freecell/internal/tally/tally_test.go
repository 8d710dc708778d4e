package tally

import (
	"strings"
	"testing"
	"time"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch"
)

func TestBar(t *testing.T) {
	for got, want := range map[string]string{
		Bar(0, 10, time.Second):       "[                    ]  0%  0 of 10",
		Bar(500, 2000, time.Minute):   "[=====               ] 25%  500 of 2,000  3m00s left",
		Bar(1, 1<<33-1, 24*time.Hour): "[                    ]  0%  1 of 8,589,934,591  8,589,934,590d00h left",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestALongListIsCutAndWrapped(t *testing.T) {
	var s Summary
	for deal := range uint64(5000) {
		s.Add(&batch.Row{DealID: board.PlainDeal(100_000 + deal), Result: solver.Result{Verdict: solver.Unsolvable}})
	}
	text := s.Text(batch.Totals{Unsolvable: 5000})
	for line := range strings.Lines(text) {
		if len(line) > lineWidth+1 {
			t.Errorf("too wide: %s", line)
		}
	}
	if !strings.Contains(text, "100019 and 4,980 more") {
		t.Errorf("got\n%s", text)
	}
}
