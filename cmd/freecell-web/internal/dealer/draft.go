package dealer

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/cmd/freecell-web/internal/picker"
)

// draft is a picker's entry as the page stores and shows it. A gap is "-".
type draft struct {
	picker.Entry
	Cells       []string            `json:"cells"`
	Foundations []string            `json:"foundations"`
	Columns     [][]string          `json:"columns"`
	Doubts      map[string][]string `json:"doubts"`
	Left        []string            `json:"left"`
	Offered     []string            `json:"offered"`
}

// edit is one thing that a player does in the picker.
type edit struct {
	Do   string
	Card string
	Spot picker.Spot
}

// apply returns the draft after the edit, under these rules.
func (ed edit) apply(d draft, rules board.Rules, app board.App) (*draft, error) {
	e := d.entry()
	switch ed.Do {
	case "fresh", "in-play", "refit":
		id, _ := app.Resolve(rules.Game, board.PlainDeal(1)) // every app has it
		deal, err := rules.Lay(id)
		fresh := ed.Do == "fresh" || e.Dealt != nil
		if err != nil && fresh {
			return nil, err
		} else if ed.Do == "refit" {
			err = e.Refit(picker.Start(rules, deal, fresh))
			return draftOf(e), err
		}
		e = picker.Start(rules, deal, fresh)
	case "mend":
		e = picker.Mend(rules, e.Cards, nil)
	case "tap":
		e.Tap(ed.Spot)
	case "put":
		e.Put(cardOf(ed.Card))
	case "remove":
		e.Remove()
	case "insert":
		e.Insert()
	case "skip":
		e.NextPile()
	case "confirm":
		e.Confirm()
	case "turn":
		e.Turn()
	}
	return draftOf(e), nil
}

func (d draft) entry() picker.Entry {
	e := d.Entry
	e.Cards.Cells, e.Doubts = each(d.Cells, cardOf), picker.Doubts{}
	e.Cards.Columns = each(d.Columns, func(column []string) []board.Card { return each(column, cardOf) })
	for _, top := range each(d.Foundations, cardOf) {
		if top != board.NoCard {
			e.Cards.Home[top.Suit()] = top.Rank()
		}
	}
	for card, rivals := range d.Doubts {
		e.Doubts[cardOf(card)] = each(rivals, cardOf)
	}
	return e
}

func draftOf(e picker.Entry) *draft {
	names := func(cards []board.Card) []string { return each(cards, board.Card.String) }
	d := draft{
		Entry: e, Cells: names(e.Cards.Cells), Columns: each(e.Cards.Columns, names),
		Doubts: map[string][]string{}, Left: names(e.Cards.Missing()), Offered: names(e.Offered()),
	}
	for suit, rank := range e.Cards.Home {
		d.Foundations = append(d.Foundations, board.NewCard(rank, board.Suit(suit)).String())
	}
	for card, rivals := range e.Doubts {
		d.Doubts[card.String()] = names(rivals)
	}
	return &d
}

// cardOf returns NoCard for a gap.
func cardOf(name string) board.Card {
	card, _ := board.ParseCard(name)
	return card
}

func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
