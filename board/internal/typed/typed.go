// Package typed reads boards as people type them and programs save them.
//
// [Game.ReadShown] takes the JSON that show prints. [Scan] sorts any other text's
// lines into cards, headers, rulers and remarks, and finds the rules that it states.
// [Sheet.Read] then tries a few grammars, in order:
//
//  1. The cells and foundations are labelled, or under headings, or else a top row.
//     Only those ways are kept that hold each card once.
//  2. The other lines are a fresh deal, or else columns or rows.
//
// If several positions fit, those that no play could reach are dropped. The text
// is read only if one is left, and only if it pins each card to a column.
//
// Package board has the public entries and imports this one, which imports nothing of the project.
package typed

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// The bounds of a board.
const MinColumns, MaxColumns, MostCells = 4, 13, 8

// The bounds of a board's text, in bytes and in lines.
const MaxSize, MaxLines = 1 << 20, 5000

// ErrTooLong is the error for a text past those bounds.
var ErrTooLong = errors.New("the input is over 1 MiB or 5,000 lines, far too long for a board; give a text file with just the cards")

// Layout has the values of board.Layout.
type Layout uint8

// The layouts.
const (
	Auto Layout = iota
	Rows
	Columns
)

// Game is what the reader needs to know of the rules, and what its user has said of the text.
type Game struct {
	Width, Cells int
	Fits         func(card, onto Card) bool
	DealtCells   []int // the cells that take the last cards of a deal
	AcesHome     bool  // a deal leaves the aces out

	Layout     Layout
	AbsentHome bool
}

// Reading is a position that a text may mean. It holds each card once.
type Reading struct {
	Columns [][]Card
	Cells   [MostCells]Card
	Home    [suits]int
	Slots   int // how many cells the text seems to count, or 0

	Layout Layout
	TopRow bool
	Fault  error // why it cannot be taken, though the text may be meant this way; Columns may be nil

	playable bool
}

// Same reports whether two readings give one position.
func (r *Reading) Same(other *Reading) bool {
	return r.Cells == other.Cells && r.Home == other.Home && slices.EqualFunc(r.Columns, other.Columns, slices.Equal)
}

// Scan sorts a text into its parts. The sheet has its ID even with an error.
func Scan(text string, firstLine int) (*Sheet, error) {
	if len(text) > MaxSize || strings.Count(strings.TrimSpace(text), "\n") > MaxLines {
		return &Sheet{}, ErrTooLong
	}
	return aceIsOne.scan(text, firstLine)
}

func (n numbering) scan(text string, firstLine int) (*Sheet, error) {
	s := &Sheet{text: text, firstLine: firstLine, numbering: n, words: make([]Word, 0, deckSize+2*MostCells)}
	if isJSON, err := s.addJSON(); isJSON {
		return s, err
	}
	return s, s.addText(Tidy(text), firstLine)
}

// reader reads one sheet for one game.
type reader struct {
	*Game
	*Sheet

	// Why nothing has fitted yet: the fault of the way that came nearest to a whole deck.
	fault  error
	faults int
}

// Read returns the positions that fit, of which there is at least one, or else an error.
func (s *Sheet) Read(g *Game) ([]Reading, error) {
	r := reader{Game: g, Sheet: s, faults: math.MaxInt}
	// Kings go home last, so no two numberings both give a whole deck.
	for _, n := range []numbering{aceIsOne, aceIsZero, oneIsTen} {
		if n != aceIsOne {
			r.Sheet, _ = n.scan(s.text, s.firstLine)
		}
		if n := len(r.ruler); n != g.Width && (n == g.Cells || n <= suits) {
			r.ruler = nil // it numbers the top row
		} else if n != g.Width {
			return nil, widthError(n, g.Width, "line %d heads %d columns where %d are needed", r.ruler[0].line, n, g.Width)
		}
		if isAside := func(l line) bool { return l.aside }; slices.ContainsFunc(r.lines, isAside) {
			terse := r.parts
			terse.lines = slices.DeleteFunc(slices.Clone(r.lines), isAside)
			if all := r.read(terse); all != nil {
				return all, nil
			}
		}
		if all := r.read(r.parts); all != nil {
			return all, nil
		}
	}
	if strings.HasPrefix(s.text, `{\rtf`) {
		return nil, errors.New("the input is rich text (RTF); save it as plain text")
	} else if strings.ContainsAny(s.text, "\x01\x02\x03\x04\x05\x06\x07\x08") {
		return nil, errors.New("the input is not text; type the cards, or save them as plain text or CSV")
	}
	return nil, r.fault
}

// read tries the grammars of the cells and foundations. A text that labels
// neither may have a top row or two; one that does, only if nothing else fits.
func (r *reader) read(p parts) (all []Reading) {
	for ways, topRows := p.underHeadings(0, nil), 0; ; topRows++ {
		for i := range ways {
			all = append(all, r.readings(&ways[i])...)
		}
		if all != nil && (topRows > 0 || p.has != 0 || len(ways) > 1 || r.isFresh(&all[0])) || topRows == 2 {
			break
		}
		var under []parts
		for _, way := range ways {
			under = append(under, r.underTopRow(way)...)
		}
		ways = under
	}
	if len(all) < 2 {
		return all
	}
	for i, c := range all { // a made-up position must not lose its first line to the cells
		rival := func(other Reading) bool {
			return !other.TopRow && other.Layout == c.Layout && other.Home == c.Home && other.Columns != nil
		}
		all[i].playable = c.playable && (!c.TopRow || !slices.ContainsFunc(all, rival))
	}
	var left []Reading
	for _, c := range keepAny(keepAny(all, func(c Reading) bool { return r.isFresh(&c) }), func(c Reading) bool { return c.playable }) {
		if !slices.ContainsFunc(left, func(other Reading) bool { return c.Same(&other) && (c.Fault == nil) == (other.Fault == nil) }) {
			left = append(left, c)
		}
	}
	return left
}

// keepAny keeps the readings that pass the test, unless none does.
func keepAny(all []Reading, test func(Reading) bool) []Reading {
	if !slices.ContainsFunc(all, test) {
		return all
	}
	return slices.DeleteFunc(all, func(c Reading) bool { return !test(c) })
}

// readings returns the positions that the parts may make, and notes why if there are none.
func (r *reader) readings(p *parts) (all []Reading) {
	var err error
	t := r.count(p)
	if t.faults > 0 {
		if t.faults < r.faults {
			r.fault, r.faults = t.err(p), t.faults
		}
		return nil
	}
	b := Reading{Home: t.home, Slots: p.slots, TopRow: p.topRows > 0, playable: true}
	if r.counted > 0 && r.counted != r.Cells && r.counted != p.slots-countCards(p.cells) {
		b.Slots = r.counted
	}
	for _, w := range p.cells {
		if w.isCard() && w.field >= MostCells {
			err = fmt.Errorf("line %d: %s is in cell number %d, but a game has at most %d cells", w.line, nameOf(w.Card), w.field+1, MostCells)
		} else if w.isCard() {
			b.Cells[w.field], b.playable = w.Card, b.playable && int(w.field) < r.Cells
		}
	}
	if err == nil {
		all, err = r.arrange(p, b)
	}
	if p.topRows > 0 && slices.Max(t.home[:]) <= 1 {
		t.faults = 1 // any short line could be the cells, so this says little
	}
	if err != nil && t.faults < r.faults {
		r.fault, r.faults = err, t.faults
	}
	return all
}
