package solution

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/freecell/freecell/board"
)

// result is a row of solve or batch.
type result struct{ deal, dealer, moves string }

func (r result) isFor(deal board.DealID) bool {
	return r.deal == deal.Number.String() && cmp.Or(r.dealer, board.NoApp.String()) == deal.Dealer.String()
}

// pick returns the moves of the deal's first row, or of a lone row that names no other deal.
func pick(rows []result, deal board.DealID) (string, error) {
	if i := slices.IndexFunc(rows, func(r result) bool { return r.isFor(deal) }); i >= 0 {
		return rows[i].moves, nil
	}
	if i := slices.IndexFunc(rows, func(r result) bool { return r.deal == deal.Number.String() }); i >= 0 {
		return "", fmt.Errorf("its deal %v has other cards: those of the app %s", deal.Number, cmp.Or(rows[i].dealer, board.NoApp.String()))
	}
	if len(rows) == 1 && (deal == board.DealID{} || rows[0].deal == "") {
		return rows[0].moves, nil
	}
	return "", errOtherDeals(deal)
}

func errOtherDeals(deal board.DealID) error {
	if deal == (board.DealID{}) {
		return errors.New("it is not the result of one game, and this position has no number to pick by; give a file with just its solution")
	}
	return fmt.Errorf("it has no result for deal %v; name the deal that it solves", deal.Number)
}

func fromJSON(text string, deal board.DealID) (string, error) {
	var rows []result
	for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
		var row struct {
			Deal                   json.Number
			Dealer, Verdict, Moves string
		}
		if err := decoder.Decode(&row); err != nil {
			return "", fmt.Errorf("%w; give the output of --format jsonl as it was written", err)
		}
		r := result{row.Deal.String(), row.Dealer, row.Moves}
		if row.Verdict+row.Moves != "" && (len(rows) < 2 || r.deal == deal.Number.String()) { // a result file has other lines too
			rows = append(rows, r)
		}
		if r.isFor(deal) {
			break
		}
	}
	return pick(rows, deal)
}

// tableHeader finds the header of a table of results, as batch wrote it or a
// spreadsheet saved it. Its group is the delimiter.
const tableHeader = `(?im)^.*\bverdict"? *([,;\t]).*$`

func fromCSV(text string, deal board.DealID) (string, error) {
	header := pattern(tableHeader).FindStringSubmatchIndex(text)
	reader := csv.NewReader(strings.NewReader(strings.ToLower(text[header[0]:])))
	reader.Comma, reader.FieldsPerRecord = rune(text[header[2]]), -1
	table, err := reader.ReadAll()
	if err != nil {
		return "", fmt.Errorf("%w; give the output of --format csv as it was written", err)
	}
	field := func(row []string, name string) string {
		if i := slices.IndexFunc(table[0], func(title string) bool { return strings.TrimSpace(title) == name }); i >= 0 && i < len(row) {
			return strings.TrimSpace(row[i])
		}
		return ""
	}
	var rows []result
	for _, row := range table[1:] {
		number := field(row, "deal")
		if n, err := strconv.ParseFloat(number, 64); err == nil && n < 1<<53 { // a spreadsheet may write 617.0 or 6.17E+02
			number = strconv.FormatFloat(n, 'f', -1, 64)
		}
		if field(row, "verdict") != "" {
			rows = append(rows, result{number, field(row, "dealer"), field(row, "moves")})
		}
	}
	return pick(rows, deal)
}
