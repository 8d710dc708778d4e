package solution

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
)

// longestEntry is far beyond any line of play, and bounds the search for other rules.
const longestEntry = 1 << 20

const longestPlainDeal = len("8589934591")

// readLines reads one game's moves. A line is one of fc-solve's sentences, moves
// that name cards, moves in notation or, unless movesOnly is set, a remark.
func (w *Written) readLines(lines []string, before int, movesOnly bool) error {
	if len(strings.Join(lines, "")) > longestEntry {
		return errors.New("it has over 1 MiB of text for one game; give just the solution")
	}
	r := lineReader{Written: w, movesOnly: movesOnly}
	for i, text := range lines {
		r.line = before + i + 1
		if err := r.read(text); err != nil && movesOnly {
			return err
		} else if err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
	}
	// Only the play can tell whether "86" is the first move or counts the others.
	first := 0
	if !movesOnly && len(w.moves) > 1 && w.moves[0].text == w.deal.Number.String() {
		first++
		w.labels = append(w.labels, first)
	}
	if (!movesOnly || r.numbers > 0) && len(w.moves) > first && w.moves[first].text == strconv.Itoa(len(w.moves)-first-1) {
		w.labels = append(w.labels, first+1)
	} else if !movesOnly && w.deal == (board.DealID{}) && len(w.moves) > 2 && isNumber(w.moves[0].text) && w.moves[1].text == strconv.Itoa(len(w.moves)-2) {
		w.labels = append(w.labels, 2)
	}
	return nil
}

type lineReader struct {
	*Written
	movesOnly  bool
	line       int
	numbers    int // how many stood before the first move, for the deal and the length
	lastNumber int // of a numbered move
	bare       bool
}

var patterns sync.Map

// pattern compiles a regular expression when it is first needed, so that no command starts more slowly for it.
func pattern(text string) *regexp.Regexp {
	compiled, known := patterns.Load(text)
	if !known {
		compiled, _ = patterns.LoadOrStore(text, regexp.MustCompile(text))
	}
	return compiled.(*regexp.Regexp)
}

const (
	fcSolvePlace    = `(stack (?:1[0-2]|\d)|freecell [0-7]|the foundations)`
	fcSolveSentence = `^move (a|[1-9]|1[0-3]) cards? from ` + fcSolvePlace + ` to ` + fcSolvePlace + `$`
	// A card or a slip for one, and then where it goes.
	namedMove = `(?i)(^|[\s,;:])(\w?\d\w|[^\s\d]?[cdhs♣♦♥♠]\d*|\w*[♣♦♥♠]|of \w+s) *(->|→|=>| ((on|in)?to|on|out|home)\b)|` +
		`(?-i:\b` + printedCard + `) .*(cell|column|pile|home|foundation)`
	// A move's number with a word before it.
	numbering = `(?i)^(move|step) *(\d+) *[-:.)]`
)

func (r *lineReader) read(text string) error {
	text = strings.TrimSpace(text)
	if deal := r.deal.Number.String(); len(deal) > longestPlainDeal && len(r.moves) == 0 && strings.HasPrefix(strings.TrimLeft(text, "0"), deal) {
		text, r.numbers = strings.TrimLeft(strings.TrimLeft(text, "0")[len(deal):], ":"), 1 // it could pass for moves run together
	}
	if strings.IndexAny(text, "MmSs") == 0 {
		text = pattern(numbering).ReplaceAllString(text, "$2. ")
	}
	if lower := strings.ToLower(text); strings.HasPrefix(lower, "move ") && strings.Contains(lower, " card") {
		if match := pattern(fcSolveSentence).FindStringSubmatch(strings.Join(strings.Fields(lower), " ")); match != nil {
			count, _ := strconv.Atoi(match[1]) // "a card" needs no count
			move := board.Move{From: placeNamed(match[2]), To: placeNamed(match[3]), Count: uint8(count)}
			r.moves, r.listsAutoplay = append(r.moves, written{Move: move, text: text, exact: true}), true
			return nil
		}
		if strings.Contains(lower, " from ") {
			return fmt.Errorf("%.60q is not one of fc-solve's moves; give its output as it was written", text)
		}
	}
	for part := range strings.SplitSeq(strings.ReplaceAll(text, ";", ","), ",") {
		if _, ok := named(part); ok {
			return r.readNamed(text)
		}
	}
	if !r.movesOnly && strings.Contains(text, "://") {
		text = pattern(`\w+://\S*`).ReplaceAllString(text, "") // a link
	}
	words := splitMoves(text)
	if slices.ContainsFunc(words, isProse) {
		if match := pattern(namedMove).FindStringSubmatch(text); match != nil && !slices.Contains([]string{"as", "is"}, match[2]) {
			return r.readNamed(text)
		}
		if !r.movesOnly && r.isRemark(text) {
			return nil
		}
		if label, rest, ok := strings.Cut(text, ":"); ok && !r.movesOnly && r.isRemark(label) {
			return r.readNotation(splitMoves(rest))
		}
	}
	return r.readNotation(words)
}

// placeNamed reads a place as fc-solve names it.
func placeNamed(name string) board.Place {
	kind, number, _ := strings.Cut(name, " ")
	index, _ := strconv.Atoi(number)
	switch kind {
	case "stack":
		return board.ColumnPlace(index)
	case "freecell":
		return board.CellPlace(index)
	}
	return board.Home
}

func (r *lineReader) readNamed(text string) error {
	for part := range strings.SplitSeq(strings.ReplaceAll(text, ";", ","), ",") {
		move, ok := named(part)
		if next := len(r.moves) + 1; ok {
			r.moves = append(r.moves, move)
		} else if r.readNotation(splitMoves(part)) != nil {
			return fmt.Errorf("move %d, %.40q, does not name one card and its target; write such as "+
				`"5D to 6C", "4H to cell", "KH to empty column" or "AH home"%s`, next, strings.TrimSpace(part), r.remarkAdvice())
		}
	}
	return nil
}

func (r *lineReader) readNotation(words []string) error {
	for i, word := range words {
		if isNumber, err := r.numbersAMove(words, i); err != nil {
			return err
		} else if isNumber {
			continue
		}
		move, ok := notated(strings.TrimSuffix(word, "."))
		isLabel := len(r.moves) == 0 && isNumber(word) && r.numbers < 2
		onlyALabel := isLabel && move.From == move.To && (r.numbers > 0 || !r.movesOnly) // as 88 is
		switch {
		case ok && !onlyALabel:
			r.moves = append(r.moves, move)
		case isLabel && (!r.movesOnly || r.numbers > 0 || word == r.deal.Number.String()):
			r.numbers++
		default:
			return fmt.Errorf("move %d, %.40q, is not in notation; write the source and then the target "+
				"(columns from 1, cells from a, home h), such as 4a, 2h or 26v3%s", len(r.moves)+1, word, r.remarkAdvice())
		}
	}
	return nil
}

// numbersAMove reports whether word i is a number such as "12." before a move.
// Where that could be the move 12 with a full stop, it must come in its turn.
func (r *lineReader) numbersAMove(words []string, i int) (bool, error) {
	digits := strings.TrimRight(words[i], ".):")
	if !isNumber(digits) {
		return false, nil
	}
	number, _ := strconv.Atoi(digits)
	inTurn, leads := number == r.lastNumber+1 || r.lastNumber > 0 && number == len(r.moves)+1, i == 0 && len(words) > 1
	move, mayBeMove := notated(strings.TrimSuffix(words[i], "."))
	switch {
	case digits == words[i]: // as in a table, whose rows are all numbered
		if r.bare = leads && inTurn && len(words) == 2 && (r.bare || number == 1) || r.bare && i > 0; !r.bare || i > 0 {
			return false, nil
		}
	case inTurn:
	case mayBeMove && !leads:
		return false, nil
	case mayBeMove && move.From != move.To:
		return false, fmt.Errorf("%q may be a move or its number; number the moves in turn from 1, or leave out the full stop", words[i])
	case r.movesOnly && len(r.moves) > 0 && number != len(r.moves)+1:
		return false, fmt.Errorf("%q is out of turn after %s; add any move that is missing, or leave out the numbers", words[i], plaintext.Plural(len(r.moves), "move"))
	}
	r.lastNumber = number
	return true, nil
}

func (r *lineReader) remarkAdvice() string {
	if r.movesOnly {
		return ", and nothing else"
	}
	return ", or start a remark with #"
}

// splitMoves splits a line into words, and moves that are run together into moves.
func splitMoves(line string) (words []string) {
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(line, ":", ": "), func(r rune) bool { return strings.ContainsRune(" \t,;\"'[]|", r) }) {
		var moves []string
		rest := word
		for len(rest) >= 2 && len(word) >= 4 {
			n := 2
			if len(rest) >= 4 && (rest[2] == 'v' || rest[2] == 'V') {
				n = 4
			}
			if n == 4 && len(rest) > n && (rest[0] == 'h' || rest[0] == 'H') { // it names a card
				n++
			}
			if !isMove(rest[:n]) {
				break
			}
			moves, rest = append(moves, rest[:n]), rest[n:]
		}
		// Short runs of only digits or only letters are a year, a deal or a word.
		if mixed := strings.ContainsAny(word, "0123456789") && !isNumber(word); rest == "" && (mixed || len(word) > longestPlainDeal) {
			words = append(words, moves...)
		} else {
			words = append(words, word)
		}
	}
	return words
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

func isMove(word string) bool {
	_, ok := notated(word)
	return ok
}
