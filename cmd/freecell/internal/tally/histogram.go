package tally

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/cmd/freecell/internal/size"
	"github.com/freecell/freecell/solver/analysis"
	"github.com/freecell/freecell/solver/batch"
)

const histogramWidth = 40

// Histogram counts deals by their fewest cells and by their grade.
type Histogram struct {
	Rules     board.Rules
	Undecided uint64        // deals whose fewest cells are not known exactly
	Limits    batch.Reasons // that left them so

	total   uint64
	cells   [board.MostCells + 2]uint64
	grades  map[analysis.Grade]uint64
	pending []string // the first undecided deals
}

// Add counts a rated row.
func (h *Histogram) Add(row *batch.Row) {
	if h.grades == nil {
		h.grades = map[analysis.Grade]uint64{}
	}
	h.total++
	h.grades[row.Rating.Grade]++
	if row.Rating.Decided() {
		h.cells[row.Rating.AtMost]++
		return
	}
	h.Undecided++
	if h.Undecided <= sampleSize {
		h.pending = append(h.pending, fmt.Sprintf("%s (%s)", Name(row), Cells(*row.Rating)))
	}
	h.Limits.Add(row.Reason)
}

// Text draws both histograms.
func (h *Histogram) Text() string {
	var text strings.Builder
	bar := func(name string, count uint64, evenIfEmpty bool) {
		if count == 0 && !evenIfEmpty {
			return
		}
		part := float64(count) / float64(max(h.total, 1))
		line := fmt.Sprintf("  %-10s  %*s  %5.1f%%  %s", name, len(size.Count(h.total)), size.Count(count),
			100*part, strings.Repeat("#", int(part*histogramWidth+0.5)))
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	text.WriteString("Fewest cells that win\n")
	for cells, count := range h.cells {
		rating := analysis.Rating{AtLeast: cells, AtMost: cells, EightCells: !h.Rules.Classic()}
		bar(Cells(rating), count, cells <= board.DefaultRules().Cells)
	}
	bar("unknown", h.Undecided, false)
	if analysis.Graded(h.Rules) {
		text.WriteString("Grade\n")
		for _, grade := range analysis.Grades() {
			bar(string(grade), h.grades[grade], grade != analysis.Impossible && grade != analysis.Ungraded)
		}
	} else {
		text.WriteString("Grades are FreeCell's alone, so this game has none.\n")
	}
	if h.Undecided > 0 {
		text.WriteString(wrap("Cells unknown", sampleOf(h.pending, h.Undecided)))
	}
	return text.String()
}

// Cells words the fewest cells that win, or their bounds.
func Cells(r analysis.Rating) string {
	switch {
	case r.AtLeast > r.MostCells():
		return fmt.Sprintf("over %d", r.MostCells())
	case r.Decided():
		return strconv.Itoa(r.AtMost)
	case r.AtMost > r.MostCells():
		return fmt.Sprintf("%d or more", r.AtLeast)
	}
	return fmt.Sprintf("%d to %d", r.AtLeast, r.AtMost)
}
