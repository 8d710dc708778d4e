package board

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// Columns is the number of columns in FreeCell.
	Columns = 8
	// MinColumns, MaxColumns and MostCells bound the board of any game.
	MinColumns, MaxColumns, MostCells = 4, 13, 8
)

// Position says where all 52 cards are. It is a small value: copy it to keep
// it, and compare with ==. The zero value holds no cards and is not playable.
type Position struct {
	cards [deckSize]Card    // the columns end to end, each from its buried card
	ends  [MaxColumns]uint8 // where each column stops in cards; 0 for one that the game lacks
	width uint8
	cells [MostCells]Card
	home  [4]uint8 // the top rank on each suit's foundation

	takenBack uint64 // a bit for each card that AutoplayKPat leaves alone
}

// Arrange builds a position. Each column starts with its buried card, an empty
// cell is NoCard, and foundations holds each suit's top rank or 0. Every card
// of the deck must be there exactly once.
func Arrange(columns [][]Card, cells []Card, foundations [4]int) (Position, error) {
	if len(columns) < MinColumns || len(columns) > MaxColumns {
		return Position{}, fmt.Errorf("%d columns, but a game has %d to %d", len(columns), MinColumns, MaxColumns)
	}
	if len(cells) > MostCells {
		return Position{}, fmt.Errorf("%d cells, but a game has at most %d", len(cells), MostCells)
	}
	p := Position{width: uint8(len(columns))}
	all := make([]Card, 0, deckSize)
	for i, column := range columns {
		all = append(all, column...)
		p.ends[i] = uint8(len(all))
	}
	copy(p.cards[:], all)
	copy(p.cells[:], cells)
	for _, c := range cells {
		if c != NoCard {
			all = append(all, c)
		}
	}
	for suit, top := range foundations {
		if top < 0 || top > king {
			return Position{}, fmt.Errorf("foundation %v is at rank %d; use 0 to %d", Suit(suit), top, king)
		}
		p.home[suit] = uint8(top)
		for rank := 1; rank <= top; rank++ {
			all = append(all, NewCard(rank, Suit(suit)))
		}
	}
	if err := checkDeck(all); err != nil {
		return Position{}, err
	}
	return p, nil
}

func checkDeck(cards []Card) error {
	var seen [256]bool
	for _, c := range cards {
		if !c.valid() {
			return fmt.Errorf("value %d is not a card; make cards with NewCard", uint8(c))
		}
		if seen[c] {
			return fmt.Errorf("%v is there twice; each card must appear once", c)
		}
		seen[c] = true
	}
	for c := NewCard(1, Clubs); c.valid(); c++ {
		if !seen[c] {
			return fmt.Errorf("%v is missing; each card must appear once", c)
		}
	}
	return nil
}

// Width returns the number of columns.
func (p Position) Width() int { return int(p.width) }

// Top returns the card that can be picked up from a column or cell, or NoCard.
func (p Position) Top(from Place) Card { return p.top(from) }

// Column returns a copy of column i (from 0), buried card first.
func (p Position) Column(i int) []Card { return p.AppendColumn(nil, i) }

// AppendColumn appends column i to cards, for callers that must not allocate.
func (p Position) AppendColumn(cards []Card, i int) []Card { return append(cards, p.column(i)...) }

// Locate returns a card's place, and how many cards it heads there. A card that is Home heads none.
func (p Position) Locate(c Card) (place Place, count int) {
	if i := slices.Index(p.cells[:], c); i >= 0 {
		return CellPlace(i), 1
	}
	for i := range p.Width() {
		if depth := slices.Index(p.column(i), c); depth >= 0 {
			return ColumnPlace(i), len(p.column(i)) - depth
		}
	}
	return Home, 0
}

// Cell returns the card in cell i (from 0), or NoCard.
func (p Position) Cell(i int) Card { return p.cells[i] }

// Foundation returns the rank of the suit's top card at home, or 0.
func (p Position) Foundation(s Suit) int { return int(p.home[s]) }

// CardsLeft counts the cards that are not home.
func (p Position) CardsLeft() int {
	return deckSize - int(p.home[0]+p.home[1]+p.home[2]+p.home[3])
}

// CardsInCells counts the cells that hold a card.
func (p Position) CardsInCells() int { return p.CardsLeft() - int(p.ends[max(p.width, 1)-1]) }

// Forget returns the same cards, with no memory of which were taken back. Only AutoplayKPat keeps one.
func (p Position) Forget() Position {
	p.takenBack = 0
	return p
}

// Remember returns the same cards, with another position's memory of which were taken back.
func (p Position) Remember(other Position) Position {
	p.takenBack = other.takenBack
	return p
}

// Won reports whether every card is home.
func (p Position) Won() bool { return p.CardsLeft() == 0 }

// String writes the foundations, the cells, and then one column a line.
func (p Position) String() string {
	var b strings.Builder
	b.WriteString("Foundations:")
	for _, suit := range []Suit{Hearts, Clubs, Diamonds, Spades} {
		fmt.Fprintf(&b, " %v-%c", suit, ("0" + rankLetters)[p.home[suit]])
	}
	b.WriteString("\nFreecells:")
	for _, c := range p.cells[:max(DefaultRules().Cells, p.cellsNeeded())] {
		fmt.Fprintf(&b, " %v", c)
	}
	for i := range p.Width() {
		b.WriteString("\n:")
		for _, c := range p.column(i) {
			fmt.Fprintf(&b, " %v", c)
		}
	}
	return b.String() + "\n"
}

// cellsNeeded counts the cells up to the last one in use.
func (p *Position) cellsNeeded() int {
	n := MostCells
	for n > 0 && p.cells[n-1] == NoCard {
		n--
	}
	return n
}

func (p *Position) column(i int) []Card {
	if i == 0 || i >= int(p.width) {
		return p.cards[:p.ends[i]]
	}
	return p.cards[p.ends[i-1]:p.ends[i]]
}

func (p *Position) top(from Place) Card {
	if from.IsCell() {
		return p.cells[from.Index()]
	}
	if from.IsColumn() {
		if column := p.column(from.Index()); len(column) > 0 {
			return column[len(column)-1]
		}
	}
	return NoCard
}

// RunLength counts the cards at the end of column i that are built on each other.
func (p Position) RunLength(i int, build Build) int { return p.runLength(i, build) }

func (p *Position) runLength(i int, build Build) int {
	column := p.column(i)
	n := min(1, len(column))
	for n < len(column) && build.Fits(column[len(column)-n], column[len(column)-n-1]) {
		n++
	}
	return n
}

// transfer moves count cards without asking whether that is legal.
func (p *Position) transfer(m Move, count int) {
	from, to, held := m.From, m.To, [king]Card{m.Card}
	if from == Home {
		p.home[m.Card.Suit()]--
	} else if from.IsCell() {
		held[0], p.cells[from.Index()] = p.cells[from.Index()], NoCard
	} else {
		end := int(p.ends[from.Index()])
		copy(held[:], p.cards[end-count:end])
		copy(p.cards[end-count:], p.cards[end:])
		clear(p.cards[deckSize-count:])
		for i := from.Index(); i < int(p.width); i++ {
			p.ends[i] -= uint8(count)
		}
	}
	for _, c := range held[:count] {
		p.takenBack &^= 1 << c
	}
	switch {
	case to == Home:
		p.home[held[0].Suit()]++
	case to.IsCell():
		p.cells[to.Index()] = held[0]
	default:
		end := int(p.ends[to.Index()])
		copy(p.cards[end+count:], p.cards[end:])
		copy(p.cards[end:], held[:count])
		for i := to.Index(); i < int(p.width); i++ {
			p.ends[i] += uint8(count)
		}
	}
}
