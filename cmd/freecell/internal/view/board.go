// Package view writes positions and games for people and for other programs.
package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
)

// Style is how cards are drawn.
type Style struct {
	Colour bool         // red and black, with suit symbols; otherwise plain ASCII
	Unsure []board.Card // a board marks these with ?
}

// Card names a card in running text.
func (s Style) Card(c board.Card) string {
	switch {
	case !s.Colour:
		return c.String()
	case c.Suit().Red():
		return "\x1b[31m" + c.Symbol() + "\x1b[39m"
	}
	return c.Symbol()
}

// face draws a card, or the lack of one, four characters wide.
func (s Style) face(c board.Card) string {
	mark := " "
	if slices.Contains(s.Unsure, c) {
		mark = "?"
	}
	switch {
	case c == board.NoCard:
		return "  --"
	case !s.Colour:
		return " " + mark + c.String()
	case c.Suit().Red():
		return fmt.Sprintf("%s\x1b[31;107m%3s\x1b[0m", mark, c.Symbol())
	}
	return fmt.Sprintf("%s\x1b[30;107m%3s\x1b[0m", mark, c.Symbol())
}

// Board draws a position as on screen. board.ReadPosition reads it back.
func (s Style) Board(p board.Position, cells int) string {
	const margin = "     "
	var b strings.Builder
	if cells > 0 {
		b.WriteString(margin)
		for i := range cells {
			fmt.Fprintf(&b, "%4v", board.CellPlace(i))
		}
		b.WriteString("\nCells")
		for i := range cells {
			b.WriteString(s.face(p.Cell(i)))
		}
		b.WriteString("   ")
	}
	b.WriteString("Home ")
	for suit := range board.Spades + 1 {
		b.WriteString(s.face(board.NewCard(p.Foundation(suit), suit)))
	}
	b.WriteString("\n\n" + margin)
	height := 0
	for i := range p.Width() {
		fmt.Fprintf(&b, "%4v", board.ColumnPlace(i))
		height = max(height, len(p.Column(i)))
	}
	for depth := range height {
		row := margin
		for i := range p.Width() {
			if column := p.Column(i); depth < len(column) {
				row += s.face(column[depth])
			} else {
				row += "    "
			}
		}
		b.WriteString("\n" + strings.TrimRight(row, " "))
	}
	return b.String() + "\n"
}

// Rules names the rules that are not the default, or returns "".
func Rules(rules board.Rules) string {
	var parts []string
	addIf := func(isUnusual bool, words string) {
		if isUnusual {
			parts = append(parts, words)
		}
	}
	unusual := rules.Unusual()
	addIf(unusual.Game != nil, rules.Game.String())
	addIf(unusual.Columns != nil, plaintext.Plural(rules.Width(), "column"))
	addIf(unusual.Cells != nil, plaintext.Plural(rules.Cells, "cell"))
	addIf(unusual.Build != nil, "build "+rules.Build.String())
	addIf(unusual.Fill != nil, "fill "+rules.Fill.String())
	addIf(unusual.Stacks != nil, rules.Stacks.String()+" stacks")
	addIf(unusual.Autoplay != nil, rules.Autoplay.String()+" auto-play")
	addIf(rules.WorryBack, "worry-back")
	return strings.Join(parts, ", ")
}
