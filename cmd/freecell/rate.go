package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/cmd/freecell/internal/size"
	"github.com/freecell/freecell/cmd/freecell/internal/tally"
	"github.com/freecell/freecell/solver/analysis"
	"github.com/freecell/freecell/solver/batch"
	"github.com/freecell/freecell/solver/engine"
)

const gradeNames = "easy, medium, hard, expert, impossible, unknown"

type rateFlags struct {
	rangeFlags
	format string
	choice batch.Choice
}

func newRateCommand() *cobra.Command {
	var f rateFlags
	cmd := &cobra.Command{
		Use:   "rate RANGES",
		Short: "Find the fewest cells that win each deal, and grade it",
		Long: `Find the fewest cells that win each deal, and grade it.

A deal scores the fewest cells that win it. Count the cards that cover each ace
and each two: up to 18 in all takes a point off, and 26 or more adds one. Up to
1 point is easy, 2 medium, 3 hard, and more is expert. A deal that needs more
cells than --cells gives is impossible. The grade is computed, not measured on
players. Other games get the fewest cells, but no grade.

` + rangesHelp + ` A few deals in a thousand take long to settle; --max-nodes
gives bounds for those instead.`,
		Example: `  freecell rate 1-500
  freecell rate 1-500 --grade expert
  freecell rate 1-500 --min-cells 0-1 --format csv > gentle.csv
  freecell rate classic --max-nodes 100000 --format jsonl > rated.jsonl
  freecell rate 1-1000000 --take 1000 --cards --format jsonl > pack.jsonl
  freecell rate --boards shuffled.jsonl --format csv`,
		RunE: f.run,
	}
	f.add(cmd, "cards")
	addRowFormatFlag(cmd, &f.format)
	addListFlag(cmd, &f.choice.Grades, "grade", "list only these grades: "+gradeNames, parseGrade, strings.Split(gradeNames, ", ")...)
	addListFlag(cmd, &f.choice.MinCells, "min-cells", "list only deals whose fewest cells are these, such as 3 or 0-2", parseCellCounts,
		"0", "1", "2", "3", "4", "5", "6", "7", "8")
	addNumberFlag(cmd, &f.choice.Take, "take", "stop once each wanted grade has N deals, and list just those", 1, math.MaxInt32)
	return cmd
}

// check refuses flags that could choose no deal.
func (f *rateFlags) check() error {
	c, graded := &f.choice, analysis.Graded(f.rules)
	deal, _ := f.rules.Deal(1) // the flags have been checked
	switch {
	case !graded && (len(c.Grades) > 0 || c.Take > 0 && len(c.MinCells) == 0):
		return errors.New("grades are FreeCell's alone, so this game has none; choose deals with --min-cells")
	case f.rules.Classic() && slices.Contains(c.MinCells, board.MostCells):
		return errors.New("a rating of FreeCell tries up to 7 cells; lower --min-cells, or add --cells 8")
	case c.Take > 0 && len(c.MinCells) > 0 && f.boardsPath == "" && slices.Min(c.MinCells) < deal.CardsInCells():
		return fmt.Errorf("this game deals %d cards to the cells, so --take would never find a deal that needs fewer; raise --min-cells", deal.CardsInCells())
	case f.Cards && f.format != "jsonl":
		return errCardsNeedJSON
	}
	return c.Begin(f.rules)
}

var errAllTaken = errors.New("every wanted grade has its deals")

func (f *rateFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.check(); err != nil {
		return err
	}
	var games batch.Survey
	if err := f.readInto(&games, cmd, args); err != nil {
		return err
	}
	defer closeBoards(&games)
	if games.Boards != nil {
		games.Boards.Chosen.Cells = &games.Options.Solver.Rules.Cells // a rating counts the cells itself
	}
	printer := f.newPrinter(cmd, games)
	games.Options.Rate, games.Options.Cards, games.Options.Wanted = true, f.Cards, f.choice.MayTake
	games.Options.Progress, games.Options.Warn = printer.progress, printer.warn
	histogram, offered := tally.Histogram{Rules: f.rules}, uint64(0)
	_, err := games.Run(cmd.Context(), func(row *batch.Row) error {
		if offered++; f.choice.MayTake(*row.Rating) {
			histogram.Add(row)
		}
		if !f.choice.Offer(*row.Rating) {
			return nil
		}
		if err := printer.print(row); err != nil || f.choice.Take == 0 || len(f.choice.Short()) > 0 {
			return err
		}
		return errAllTaken
	})
	full := errors.Is(err, errAllTaken)
	if full {
		err, printer.searched = nil, offered
	}
	summary := histogram.Text()
	if f.format == "text" && printer.encode != nil {
		summary = "\n" + summary
	}
	if err := printer.finish(cmd.Context(), err, summary); err != nil {
		return err
	}
	for _, kind := range f.choice.Short() {
		name := "grade " + string(kind.Grade)
		if kind.Grade == "" {
			name = fmt.Sprint("min-cells ", kind.Cells)
		}
		printer.note(fmt.Sprintf("%s has only %s of the %s asked for; rate more %ss", name, size.Count(kind.Taken.Load()), size.Count(f.choice.Take), printer.noun))
	}
	if !full && histogram.Undecided > 0 {
		for limit := range histogram.Limits.All {
			printer.note("some deals have only bounds: " + f.whyUnknown(limit))
		}
		err = exitUnknown
	}
	return cmp.Or(printer.badBoardsError(), err)
}

func (f *rateFlags) newPrinter(cmd *cobra.Command, games batch.Survey) *rowPrinter {
	const fewDeals = 20 // a histogram alone would say little about so few
	printer := newRowPrinter(cmd, f.format, engine.RatedCSVHeader, f.games(games))
	chosen := len(f.choice.Grades)+len(f.choice.MinCells)+f.choice.Take > 0
	if f.format == "text" && (chosen || games.Boards != nil || cmp.Or(games.Sample.Size, games.Deals.Len()) <= fewDeals) {
		printer.encode, printer.heading = appendRating, fmt.Sprintf(ratingColumns, printer.noun, "cells", "buried", "grade")
	}
	return printer
}

const ratingColumns = "%10v  %9v  %6v  %v\n"

func appendRating(row *batch.Row, text []byte) []byte {
	return fmt.Appendf(text, ratingColumns, tally.Name(row), tally.Cells(*row.Rating), row.Rating.Buried, cmp.Or(row.Rating.Grade, "-"))
}

func parseGrade(word string) ([]analysis.Grade, error) {
	if !slices.Contains(analysis.Grades(), analysis.Grade(word)) {
		return nil, fmt.Errorf("there is no grade %q; use one of %s", word, gradeNames)
	}
	return []analysis.Grade{analysis.Grade(word)}, nil
}

func parseCellCounts(word string) ([]int, error) {
	from, to, isRange := strings.Cut(strings.Replace(word, "..", "-", 1), "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.Atoi(from)
	last, lastErr := strconv.Atoi(to)
	if firstErr != nil || lastErr != nil || first > last || last > board.MostCells {
		return nil, fmt.Errorf("use counts from 0 to %d, such as 3, 0-2 or 1,4", board.MostCells)
	}
	var counts []int
	for cells := first; cells <= last; cells++ {
		counts = append(counts, cells)
	}
	return counts, nil
}
