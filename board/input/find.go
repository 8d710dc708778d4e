package input

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/internal/typed"
	"github.com/freecell/freecell/board/plaintext"
)

// FindDeal lists the Microsoft numbers of a fresh deal, of a saved game's start,
// or of a deal's first rows, in which ? stands for a card that is not known.
// The rules that it returns lay them out.
func FindDeal(ctx context.Context, in io.Reader, r board.Reader) ([]board.DealID, board.Rules, error) {
	file, err := readAll(in)
	if err != nil {
		return nil, r.Rules, err
	}
	g, err := Parse(file, r)
	rules, isWhole := g.Rules, err == nil
	var rows []board.Card
	switch {
	case isWhole:
		rows = g.Start.Draft().Rows()
	case !IsText(file):
		return nil, rules, err
	default:
		if stated, err := r.RulesFor(g.Stated); err == nil {
			r.Rules = stated
		}
		if rules, rows = r.Rules, firstRows(file, r.Rules.Width()); rows == nil {
			return nil, rules, fmt.Errorf("%w\nTo find a deal, its top row is enough: the first card of each of the %d columns", err, rules.Width())
		}
	}
	plain, err := rules.Deal(1)
	switch {
	case err != nil:
		return nil, rules, err
	case rules.Game == board.BeleagueredCastle:
		return nil, rules, errors.New("a deal of beleaguered-castle does not show where its aces were in the deck, so its number cannot be found")
	case isWhole && !slices.EqualFunc(g.Start.Draft().Columns, plain.Draft().Columns, func(a, b []board.Card) bool { return len(a) == len(b) }):
		return nil, rules, errors.New("the board is not a fresh deal; give the cards as they were dealt, or just their top row")
	}
	// Only KPat deals to the cells first. A whole deal shows which way it was dealt.
	dealers, held := []board.App{board.NoApp}, plain.CardsInCells()
	if held > 0 && isWhole {
		dealers = append(dealers, board.KPat)
	} else if held > 0 && g.App == board.KPat {
		dealers[0] = board.KPat
	}
	var deals []board.DealID
	for _, dealer := range dealers {
		dealt := rows
		if dealer == board.KPat {
			dealt = append(make([]board.Card, held), rows...)
		}
		numbers, err := board.FindDeal(ctx, dealt)
		if err != nil {
			return nil, rules, err
		}
		for _, number := range numbers {
			id := board.DealID{Number: board.NumberOf(number), Dealer: dealer}
			if p, err := rules.Lay(id); err == nil && (!isWhole || p == g.Start) {
				deals = append(deals, id)
			}
		}
	}
	return deals, rules, nil
}

// firstRows reads up to three whole rows of a deal, in which ? is NoCard. Any other text gives nil.
func firstRows(file []byte, width int) (cards []board.Card) {
	const mostRows = 3
	text, _ := plaintext.Read(bytes.NewReader(file), typed.MaxSize)
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		before := len(cards)
		for _, w := range typed.Words(line[strings.Index(line, ":")+1:]) {
			if w.Card != 0 || strings.Trim(w.Text, "?") == "" {
				cards = append(cards, board.Card(w.Card))
			}
		}
		if len(cards) > before+1 && before%width+len(cards)%width > 0 { // one a line will do
			return nil
		}
	}
	if len(cards)%width != 0 || len(cards) > mostRows*width {
		return nil
	}
	return cards
}
