package batch

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"sync"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/engine"
)

// numberOf returns a row's deal, or its board's number.
func numberOf(r *Row) board.DealID {
	if r.Board != nil {
		return board.PlainDeal(r.Board.Number)
	}
	return r.DealID
}

func cutShort(r *Row) bool { return r.Verdict == solver.Solved && r.Reason != solver.NoLimit }

// appendRow appends a row as a result file has it: a board's with its number, and none with cards.
func appendRow(text []byte, r *Row) []byte {
	text = append(text, '{')
	if r.Board != nil {
		text = append(strconv.AppendUint(append(text, `"board":`...), r.Board.Number, 10), ',')
	}
	return append(r.AppendFields(text, false), '}', '\n')
}

// parseRow reverses appendRow, and reuses r's moves. It sees only lines that passed a
// checksum, so it can rely on their spelling, and is several times faster than a JSON decoder.
func parseRow(line []byte, r *Row) bool {
	*r = Row{Result: solver.Result{Moves: r.Moves[:0]}}
	var err error
	for line = bytes.Trim(line, "{}\r\n"); err == nil && len(line) > 0; {
		name, rest, _ := bytes.Cut(line, []byte{':'})
		end := valueEnd(rest)
		err, line = setField(r, name, rest[:end]), rest[min(end+1, len(rest)):]
	}
	return err == nil && numberOf(r) != board.DealID{}
}

// valueEnd finds the comma after a JSON string or number.
func valueEnd(text []byte) int {
	for end := 0; ; end++ {
		comma := bytes.IndexByte(text[end:], ',')
		if comma < 0 {
			return len(text)
		}
		end += comma
		if value := text[:end]; text[0] != '"' || end > 1 && value[end-1] == '"' && (value[end-2] != '\\' || json.Valid(value)) {
			return end
		}
	}
}

func setField(r *Row, name, value []byte) (err error) {
	word := bytes.Trim(value, `"`)
	switch string(name) {
	case `"deal"`:
		err = r.Number.UnmarshalJSON(word)
		*r = engine.RowOf(r.DealID, r.Result)
	case `"board"`:
		r.Board = new(Board)
		r.Board.Number, err = strconv.ParseUint(string(word), 10, 64)
	case `"id"`, `"error"`:
		var text string
		switch {
		case r.Board == nil || len(value) == 0:
			return errors.New("not a board")
		case string(name) == `"id"`:
			r.Board.SetID(string(value))
		default:
			err = json.Unmarshal(value, &text)
			r.Board.Err = errors.New(text)
		}
	case `"dealer"`:
		err = r.Dealer.UnmarshalText(word)
	case `"verdict"`:
		err = r.Verdict.UnmarshalText(word)
	case `"moves"`:
		r.Moves, err = appendMoves(r.Moves, word)
	case `"optimal"`:
		r.Optimal = string(word) == "true"
	case `"lower_bound"`:
		r.LowerBound, err = strconv.Atoi(string(word))
	case `"reason"`:
		err = r.Reason.UnmarshalText(word)
	case `"expanded"`:
		r.Expanded, err = strconv.ParseInt(string(word), 10, 64)
	}
	return err
}

// places has each place by its letter.
var places = sync.OnceValue(func() (byLetter *[256]board.Place) {
	byLetter = new([256]board.Place)
	byLetter['h'] = board.Home
	for place := range (board.Rules{Columns: board.MaxColumns, Cells: board.MostCells}).Places() {
		byLetter[place.String()[0]] = place
	}
	return byLetter
})

// appendMoves leaves only the rare long moves to the general reader, which is slow.
func appendMoves(moves []board.Move, text []byte) ([]board.Move, error) {
	place := places()
	for len(text) > 0 {
		if len(text) > 2 && text[2] == ' ' || len(text) == 2 {
			moves, text = append(moves, board.Move{From: place[text[0]], To: place[text[1]]}), text[min(3, len(text)):]
			continue
		}
		word, rest, _ := bytes.Cut(text, []byte{' '})
		long, err := board.ParseMoves(string(word))
		if err != nil {
			return nil, err
		}
		moves, text = append(moves, long...), rest
	}
	return moves, nil
}
