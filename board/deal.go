package board

import (
	"cmp"
	"fmt"
)

// MaxDeal is the highest plain deal number. The lowest is 1.
const MaxDeal uint64 = 1<<33 - 1

// pysolShufflesFrom is PySolFC's first number that is not Microsoft's.
const pysolShufflesFrom = 32000

// DealID names a deal's cards. The zero value is no deal.
type DealID struct {
	Number Number `json:"deal,omitzero"`
	// Dealer is NoApp for the cards of the plain number, PySolFC for that app's
	// own shuffle, and KPat for that app's way to deal to the cells. In an id that
	// [App.Resolve] has not seen yet, it is Microsoft to ask for that shuffle.
	Dealer App `json:"dealer,omitzero"`
}

// PlainDeal returns the id of a plain number.
func PlainDeal(number uint64) DealID { return DealID{Number: NumberOf(number)} }

// Compare orders deals by dealer, and then by number.
func (id DealID) Compare(other DealID) int {
	return cmp.Or(cmp.Compare(id.Dealer, other.Dealer), id.Number.Compare(other.Number))
}

// Add returns the same dealer's deal that is count numbers on.
func (id DealID) Add(count uint64) DealID { return DealID{id.Number.Add(count), id.Dealer} }

// Resolve returns the deal that a number, as [ParseDealID] read it, gives in this app.
func (a App) Resolve(g Game, written DealID) (DealID, error) {
	if err := a.offers(g); err != nil {
		return DealID{}, err
	}
	if written.Dealer != NoApp && written.Dealer != Microsoft && written.Dealer != a && a != NoApp {
		return DealID{}, fmt.Errorf("%v is a deal of %s, and %s does not have it; choose the app %v", written.Number, written.Dealer.Title(), a.Title(), written.Dealer)
	}
	id, numbering := DealID{Number: written.Number}, cmp.Or(written.Dealer, a)
	switch {
	case a == KPat || numbering == KPat:
		numbering = KPat
		if len(g.dealtCells()) > 0 {
			id.Dealer = KPat
		}
	case numbering == PySolFC && id.Number.Compare(NumberOf(pysolShufflesFrom)) >= 0:
		id.Dealer = PySolFC
	}
	err := numbering.has(id.Number)
	if err != nil && numbering == NoApp && PySolFC.has(id.Number) == nil {
		err = fmt.Errorf("%w, unless the app is pysolfc", err)
	}
	return id, err
}

// has reports a number that is past the app's.
func (a App) has(n Number) error {
	last, deals := NumberOf(MaxDeal), "deals"
	switch a {
	case PySolFC:
		last, deals = Number{1e20 >> 64, 1e20 - 1e20>>64<<64}, "PySolFC's deals"
	case KPat:
		last, deals = NumberOf(1<<31-1), "KPat's deals"
	}
	if n == (Number{}) || n.Compare(last) > 0 {
		return fmt.Errorf("there is no deal %v; %s run from 1 to %v", n, deals, last)
	}
	return nil
}

// Deal lays out a numbered deal of FreeCell. Numbers below 2^31 are Microsoft's, and the
// rest are FreeCell Pro's extension of them.
func Deal(number uint64) (Position, error) { return DefaultRules().Deal(number) }

// Deal lays out a plain number in the rules' game. The cards come in the same
// order in every game: FreeCell's deal, read row by row.
func (r Rules) Deal(number uint64) (Position, error) { return r.Lay(PlainDeal(number)) }

// Lay lays out a deal that [App.Resolve] returned, in the rules' game.
func (r Rules) Lay(id DealID) (p Position, err error) {
	if err := id.Dealer.has(id.Number); err != nil {
		return p, err
	}
	var deck [deckSize]Card
	if id.Dealer == PySolFC && id.Number.Compare(NumberOf(pysolShufflesFrom)) >= 0 {
		deck = pysolShuffle(id.Number)
	} else {
		deck = microsoftShuffle(id.Number.Low)
	}
	if r.Game == FreeCell && r.Width() == Columns {
		p.spread(deck[:], Columns)
		return p, nil
	}
	if err := r.Validate(); err != nil {
		return p, err
	}
	cards := deck[:0]
	for _, card := range deck {
		if r.Game == BeleagueredCastle && card.Rank() == 1 {
			p.home[card.Suit()] = 1
		} else {
			cards = append(cards, card)
		}
	}
	cells := r.Game.dealtCells()
	if id.Dealer == KPat {
		cards = cards[copy(p.cells[:len(cells)], cards):]
	} else {
		for i, cell := range cells {
			p.cells[cell] = cards[len(cards)-len(cells)+i]
		}
		cards = cards[:len(cards)-len(cells)]
	}
	if needed := p.cellsNeeded(); needed > r.Cells {
		return Position{}, fmt.Errorf("%v deals a card to cell %v, so it cannot be dealt with %d cells; play with at least %d",
			r.Game, CellPlace(needed-1), r.Cells, needed)
	}
	p.spread(cards, r.Width())
	return p, nil
}

// spread deals the cards across the columns, row by row.
func (p *Position) spread(cards []Card, width int) {
	p.width = uint8(width)
	var end uint8
	for column := range width {
		for i := column; i < len(cards); i += width {
			p.cards[end] = cards[i]
			end++
		}
		p.ends[column] = end
	}
}
