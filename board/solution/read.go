package solution

import (
	"errors"
	"io"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/internal/typed"
	"github.com/freecell/freecell/board/plaintext"
)

const maxSize = 64 << 20 // room for the results of a batch

// Parse reads a text that holds moves and nothing else, but for their numbers.
// The deal's number may come first, if it cannot be taken for a move.
func Parse(text string, deal board.DealID) (Written, error) {
	w := Written{deal: deal}
	lines := strings.FieldsFunc(typed.Tidy(text), func(r rune) bool { return r == '\n' || r == '\r' })
	err := w.readLines(lines, 0, true)
	return w, err
}

// Read reads a file: moves as people type them, any output of solve or batch, or
// fc-solve's output. From the results of many deals it picks the first for deal,
// which is 0 for a position that has no number. Input over 64 MiB is refused.
//
// Titles and remarks are passed over, but never a line that holds a move, unless
// # makes it a comment. A text with no moves is right for a game that is already
// won. Both depend on the game, so [Verify] and [Written.Resolve] report them.
func Read(r io.Reader, deal uint64) (Written, error) {
	return ReadFor(r, board.PlainDeal(deal))
}

// ReadFor is [Read] for a deal of any app.
func ReadFor(r io.Reader, deal board.DealID) (Written, error) {
	w := Written{deal: deal}
	whole, err := plaintext.Read(r, maxSize)
	if errors.Is(err, plaintext.ErrTooLong) {
		return w, errors.New("it is over 64 MiB; give a file with just the one solution")
	} else if err != nil {
		return w, err
	}
	text, err := movesIn(typed.Tidy(whole), deal)
	if err != nil {
		return w, err
	}
	lines, before, err := entryFor(strings.Split(text, "\n"), deal)
	if err == nil {
		err = w.readLines(lines, before, false)
	}
	if len(w.moves) == 0 && strings.TrimSpace(whole) != "" {
		w.whyNone = whyNoMoves(whole)
	}
	return w, err
}

// movesIn takes the moves out of a program's output. Any other text comes back whole.
func movesIn(text string, deal board.DealID) (string, error) {
	switch trimmed := strings.TrimSpace(text); {
	case strings.HasPrefix(trimmed, "{"):
		return fromJSON(text, deal)
	case strings.HasPrefix(trimmed, "<!doctype html>"):
		_, moves, _ := strings.Cut(text, `<meta name="moves" content="`)
		moves, _, _ = strings.Cut(moves, `"`)
		return moves, nil
	case strings.Contains(text, "-=-="), strings.Contains(text, "This game is solveable"):
		return blank(text, fcSolveBoards), nil
	case strings.Contains(strings.ToLower(text), "verdict") && pattern(tableHeader).MatchString(text):
		return fromCSV(text, deal)
	case strings.Contains(text, "Home "), strings.Contains(text, " column "), strings.Contains(text, " cell "):
		return fromListing(text), nil
	}
	return text, nil
}

// These patterns match only what the programs write, so that a move that someone
// has added to their output is still read. Their cards are in capitals.
const (
	printedCard   = `(?:10|[2-9ATJQK])[CDHS♣♦♥♠]`
	fcSolveBoards = `(?m)^[ \t]*(?:Foundations:|Freecells:|:)?(?:[ \t=-]|` + printedCard + `|[CDHS]-\w+)*$|^(?:Total number of states|This scan generated).*`
	drawnBoard    = `(?m)^(?:[ \t]*a(?:[ \t]+[b-i])*\s+)?[ \t]*(?:Cells .*)?Home(?:[ \t]+(?:--|` + printedCard + `)){4}\s+1[ \t]+2[ \t]+3[ \t\w]*(?:\n(?:[ \t]*` + printedCard + `)+[ \t]*$)*`
	solveRemarks  = `(?m)^[ \t]*(?:auto-play: |Solved in \d+ moves?[.,;]|A shorter one may exist: |This game is unsolvable: |The verdict is unknown: ).*`
	listedMove    = `(?m)^[ \t]*(\d+\. \w+)[ \t]+` + printedCard + `(?:-\S+ \(\d+ cards\)| back from home)? (?:home|to cell \w|to empty column \w|onto \S+ in column \w)(?:; then home:|; auto-play:.*)?`
	foldedMove    = printedCard + ` \((\wh)\)`
)

// fromListing leaves the numbered moves of solve's text, without what is said of them.
func fromListing(text string) string {
	text = blank(text, drawnBoard+"|"+solveRemarks)
	return pattern(listedMove+"|"+foldedMove).ReplaceAllString(text, "$1$2")
}

// blank removes what a pattern matches, and keeps the lines' numbers.
func blank(text, what string) string {
	return pattern(what).ReplaceAllStringFunc(text, func(match string) string {
		return strings.Repeat("\n", strings.Count(match, "\n"))
	})
}

// whyNoMoves names what a text with no moves is.
func whyNoMoves(text string) error {
	switch {
	case strings.Contains(text, "is unsolvable"), strings.Contains(text, "could not solve"), strings.Contains(text, "Iterations count exceeded"):
		return errors.New("it holds no moves: it is the output of a search that found no solution")
	case strings.Contains(text, "-=-=-="):
		return errors.New("it holds no moves: this output of fc-solve has only boards; run fc-solve again with -m")
	}
	return errors.New("it holds no moves, so no solution; give moves such as \"4a 2h 26v3\", or what solve printed for a game that it won")
}
