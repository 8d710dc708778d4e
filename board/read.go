package board

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/freecell/freecell/board/internal/typed"
	"github.com/freecell/freecell/board/plaintext"
)

// Layout says how a text arranges the cards of the columns.
type Layout uint8

// The layouts.
const (
	// LayoutAuto takes the layout from the text, and fails if it has two readings.
	LayoutAuto Layout = iota
	// LayoutRows has the cards as on screen: each line crosses the columns.
	LayoutRows
	// LayoutColumns has one column a line, buried card first.
	LayoutColumns
)

var layoutNames = plaintext.Names[Layout]{Kind: "layout", List: []string{"auto", "rows", "columns"}}

// String returns auto, rows or columns.
func (l Layout) String() string { return layoutNames.Of(l) }

// MarshalText returns the layout's name.
func (l Layout) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the layout's name.
func (l *Layout) UnmarshalText(text []byte) error { return layoutNames.Read(text, l) }

// Typed is a board that was read from text.
type Typed struct {
	Position Position
	// Rules are those that the position was read under.
	Rules Rules
	// Stated are the rules that the text names.
	Stated Named
	// ID is the "id" of a JSON object, as JSON: 7, or "a7" with its quotes. It
	// is set even with an error.
	ID string
}

// Text is the text of one board, and the number of its first line.
type Text struct {
	Content string
	Line    int
}

// Reader reads positions as people type them and programs save them.
type Reader struct {
	Rules  Rules
	App    App // whose rules they are
	Layout Layout
	// AbsentHome takes the low cards that a board without foundations lacks to be home.
	AbsentHome bool
	// Chosen are those of the Rules that the user has named. They override the text's.
	Chosen Named
	// Adopt puts the rules that a text states in place of the others. Without it,
	// a text that states other rules is a [*RulesError].
	Adopt bool
}

// ReadPosition is [Rules.Read] for FreeCell with any number of cells.
func ReadPosition(r io.Reader, layout Layout) (Position, error) {
	read, err := DefaultRules().Read(r, layout)
	if _, moreCells := errors.AsType[*CellsError](err); moreCells && read.Position != (Position{}) {
		err = nil
	}
	return read.Position, err
}

// Read is [Reader.Read] under these rules, which override any that the text states.
func (r Rules) Read(in io.Reader, layout Layout) (Typed, error) {
	return Reader{Rules: r, Layout: layout, Chosen: r.Named()}.Read(in)
}

// Read reads one position: one column a line, rows as on screen, JSON, or one
// line in the order dealt. The cells and foundations are a top row as on screen,
// or lines such as "Cells: QD - KD -" and "Home: 4C AD". Input over 1 MiB or
// 5,000 lines is refused.
//
// An error names the line, the word, and any doubled or missing cards. Where the
// caller can offer a way out, it is or wraps a [*ReadingsError], a [*WidthError],
// a [*CellsError], a [*RulesError] or an [*AbsentError].
func (r Reader) Read(in io.Reader) (Typed, error) {
	text, err := plaintext.Read(in, typed.MaxSize)
	if errors.Is(err, plaintext.ErrTooLong) {
		return Typed{}, typed.ErrTooLong
	} else if err != nil {
		return Typed{}, err
	}
	return r.Parse(Text{text, 1})
}

// Parse is [Reader.Read] for a text from [Reader.Split].
func (r Reader) Parse(text Text) (Typed, error) {
	if err := cmp.Or(r.Rules.Validate(), layoutNames.Check(r.Layout)); err != nil {
		return Typed{}, err
	}
	if shown, id, ok := r.typedGame().ReadShown(text.Content); ok {
		if p, err := positionOf(&shown); err == nil {
			return Typed{Position: p, Rules: r.Rules, ID: id}, nil
		}
	}
	sheet, err := typed.Scan(text.Content, max(text.Line, 1))
	read := Typed{ID: sheet.ID}
	if err != nil {
		return read, err
	}
	if read.Stated, err = r.namedBy(sheet.Stated); err != nil {
		return read, err
	}
	if r.Rules, err = r.RulesFor(read.Stated); err != nil {
		return read, err
	}
	readings, err := sheet.Read(r.typedGame())
	read.Rules = r.Rules
	if err == nil && !slices.ContainsFunc(readings, func(other typed.Reading) bool { return other.Cells != readings[0].Cells }) {
		if r.Chosen.Or(read.Stated).Cells != nil {
			readings[0].Slots = 0 // it says less than they do
		}
		if err = r.Rules.checkCells(&readings[0]); len(readings) == 1 && readings[0].Fault == nil {
			read.Position, _ = positionOf(&readings[0]) // the reader has counted its cards
			return read, err
		}
	}
	return read, unreadable(readings, err)
}

// Split lists the boards of a stream: JSON objects, one board a line, a JSON array
// of them, or typed boards one after another. A bad board is listed like any other,
// for [Reader.Parse] to refuse. An error, such as a board over 1 MiB, ends the list.
func (r Reader) Split(in io.Reader) iter.Seq2[Text, error] {
	return func(yield func(Text, error) bool) {
		line, err := 0, r.Rules.Validate()
		if err == nil {
			line, err = r.typedGame().Split(plaintext.NewReader(in), func(text string, line int) bool { return yield(Text{text, line}, nil) })
		}
		if err != nil {
			yield(Text{Line: line}, err)
		}
	}
}

// ParseCard reads a card as people write it: TD, 10d, 10♦ or ♦10.
func ParseCard(text string) (Card, error) {
	if card := Card(typed.CardNamed(strings.TrimSpace(typed.Tidy(text)))); card != NoCard {
		return card, nil
	}
	return NoCard, fmt.Errorf("%s is not a card; %s", quoted(text), typed.HowToWriteCards)
}

func (r Reader) typedGame() *typed.Game {
	build := r.Rules.Build
	return &typed.Game{
		Width: r.Rules.Width(), Cells: r.Rules.Cells, DealtCells: r.Rules.Game.dealtCells(), AcesHome: r.Rules.Game == BeleagueredCastle,
		Fits:   func(card, onto typed.Card) bool { return build.Fits(Card(card), Card(onto)) },
		Layout: typed.Layout(r.Layout), AbsentHome: r.AbsentHome,
	}
}

func positionOf(b *typed.Reading) (Position, error) {
	cards := make([]Card, 0, deckSize+MostCells)
	convert := func(from []typed.Card) []Card {
		for _, c := range from {
			cards = append(cards, Card(c))
		}
		return cards[len(cards)-len(from):]
	}
	columns := make([][]Card, 0, MaxColumns)
	for _, column := range b.Columns {
		columns = append(columns, convert(column))
	}
	return Arrange(columns, convert(b.Cells[:]), b.Home)
}
