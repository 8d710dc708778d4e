// Package sketch draws cards and boards as imagined apps would, to train the picture reader and to test it.
package sketch

import (
	"cmp"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"github.com/freecell/freecell/board"
)

// Table is how an app lays out a game.
type Table struct {
	*Style
	Row                string       // the places above the columns: c for a cell, h for a home, a space for a gap. If empty, cells and then homes
	CellSign, HomeSign string       // the text in an empty place, in which ♠ is a suit
	NoOutlines         bool         // empty piles do not show
	Hidden             []board.Card // these show no suit
}

// Screenshot draws a position in one clear style, which the reader is sure of.
func Screenshot(p board.Position, rules board.Rules) *image.RGBA { return Doubtful(p, rules) }

// Doubtful is Screenshot with the suits of some cards left out. The reader cannot tell two such cards of a rank and colour apart.
func Doubtful(p board.Position, rules board.Rules, hidden ...board.Card) *image.RGBA {
	return Table{Style: Clear(), HomeSign: "A", Hidden: hidden}.Draw(p, rules)
}

// Clear returns a plain style with large ranks, in a font that the reader never learnt.
func Clear() *Style {
	font, _ := sfnt.Parse(gomedium.TTF) // it is compiled in
	s := NewStyle(rand.New(rand.NewPCG(1, 1)), font)
	black, red := color.RGBA{A: 255}, color.RGBA{R: 210, A: 255}
	*s = Style{
		Width: 72, Height: 100, Step: 32, Rank: 18, dice: s.dice, font: font, ranks: s.ranks, suits: s.suits,
		inks: [4]color.RGBA{black, red, red, black}, felt: color.RGBA{20, 110, 60, 255}, paper: color.RGBA{255, 255, 255, 255}, edge: black,
		border: 1, radius: 5, margin: point{6, 7}, small: 18, gap: 4, pip: 16, index: farCorner, body: onePip,
	}
	return s
}

// Draw draws a position, with its cells and homes in a row above the columns.
func (t Table) Draw(p board.Position, rules board.Rules) *image.RGBA {
	d, pitch := p.Draft(), t.Width*1.14
	cells, homes, deepest := d.Cells[:rules.Cells], make([]board.Card, 4), 0
	for suit, rank := range d.Home {
		homes[suit] = board.NewCard(rank, board.Suit(suit))
	}
	for _, column := range d.Columns {
		deepest = max(deepest, len(column))
	}
	row := cmp.Or(t.Row, strings.Repeat("c", rules.Cells)+" hhhh")
	shelf, columns := pitch*(float64(len(row))-.6*float64(strings.Count(row, " "))), pitch*float64(len(d.Columns))
	width, top := max(shelf, columns)+pitch/2, 3*t.Rank
	img := t.Felt(width, top+2.4*t.Height+float64(deepest)*t.Step)
	put := func(x, y float64, sign string, cards ...board.Card) {
		if len(cards) > 0 && cards[0] != board.NoCard {
			t.Pile(img, x, y, t.Step, cards, t.Hidden)
		} else if !t.NoOutlines {
			rounded(x, y, t.Width, t.Height, t.radius).fill(img, color.RGBA{A: 60})
			t.sign(img, x, y, sign)
		}
	}
	x := (width - shelf + pitch - t.Width) / 2
	for _, place := range row {
		switch place {
		case ' ':
			x += .4 * pitch
			continue
		case 'c':
			put(x, top, t.CellSign, cells[0])
			cells = cells[1:]
		case 'h':
			put(x, top, t.HomeSign, homes[0])
			homes = homes[1:]
		}
		t.Clutter(img, x, t.Rank)
		x += pitch
	}
	for i, column := range d.Columns {
		put((width-columns+pitch-t.Width)/2+float64(i)*pitch, top+1.2*t.Height, "", column...)
	}
	return img
}

// sign writes faintly in an empty place.
func (t Table) sign(img *image.RGBA, x, y float64, text string) {
	letters := []rune(text)
	for i, letter := range letters {
		thing, size := t.suits[int(x/t.Width)%4], t.Width/float64(len(letters)+1)
		if letter != '♠' {
			thing = glyph(t.font, letter).unit()
		}
		thing.at(x+size*float64(i+1), y+t.Height/2, size, size).fill(img, color.RGBA{50, 50, 50, 50})
	}
}
