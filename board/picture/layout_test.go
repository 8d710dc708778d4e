package picture

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/picture/sketch"
)

var (
	ace     = board.NewCard(1, board.Hearts)
	five    = board.NewCard(5, board.Clubs)
	aceHome = [4]int{board.Hearts: 1}
)

// early has these cells and homes, and the other cards in all columns.
func early(home [4]int, cells ...board.Card) board.Position {
	d := board.Draft{Columns: make([][]board.Card, 8), Cells: cells, Home: home}
	for i, card := range d.Missing() {
		d.Columns[i*3%8] = append(d.Columns[i*3%8], card)
	}
	return must(d.Position())
}

func TestOnlyEvidenceTellsCellsFromHomes(t *testing.T) {
	home, inCell := early(aceHome), early([4]int{}, 0, 0, ace)
	for _, c := range []struct {
		p                        board.Position
		cellSign, homeSign, want string
	}{
		{early([4]int{board.Clubs: 2}, 0, ace), "", "", "sure"},
		{early([4]int{}, five, 0, 0, ace), "", "", "sure"},
		{early(aceHome, 0, 0, five), "", "", "sure"},
		{home, "", "", "unsure"},
		{inCell, "", "", "unsure"},
		{home, "", "A", "sure"},
		{inCell, "", "A", "sure"},
		{home, "FC", "♠", "sure"},
		{inCell, "", "♠", "sure"},
		{home, "FREE", "", "unsure"},
		{inCell, "F", "", "unsure"},
		{home, "♠", "♠", "unsure"},
	} {
		for _, row := range []string{"cccc hhhh", "hhhh cccc"} {
			table := sketch.Table{Style: sketch.Clear(), Row: row, CellSign: c.cellSign, HomeSign: c.homeSign}
			expect(t, fmt.Sprintf("%s with %q and %q", row, c.cellSign, c.homeSign), c.want, table.Draw(c.p, freecell), freecell, c.p)
		}
	}
}

func TestAnAceInDoubtIsReadAsHome(t *testing.T) {
	for _, row := range []string{"cccc hhhh", "hhhh cccc"} {
		reading := must(Read(sketch.Table{Style: sketch.Clear(), Row: row}.Draw(early(aceHome), freecell), freecell))
		if reading.Home != aceHome || !slices.Equal(reading.Unsure, []board.Card{ace}) {
			t.Errorf("%s: homes %v, unsure of %v", row, reading.Home, reading.Unsure)
		}
	}
}

func TestTheNumberOfPlacesTellsCellsFromHomes(t *testing.T) {
	for _, row := range []string{"cc hhhh", "hhhh cc"} {
		for _, p := range []board.Position{early(aceHome), early([4]int{}, ace)} {
			rules := board.Rules{Cells: 2}
			expect(t, row, "sure", sketch.Table{Style: sketch.Clear(), Row: row}.Draw(p, rules), rules, p)
		}
	}
}

func TestSplitRows(t *testing.T) {
	for _, row := range []string{"hh cccc hh", "hhcccchh", "cc hhhh cc", "cchhhhcc", "cccchhhh", "hhhhcccc"} {
		for _, p := range []board.Position{early([4]int{}, 0, five), early(aceHome, five), early([4]int{}, five, 0, ace)} {
			expect(t, row, "sure", sketch.Table{Style: sketch.Clear(), Row: row, HomeSign: "A"}.Draw(p, freecell), freecell, p)
		}
	}
}

func TestCardsWithoutOutlinesMayBeCellsAndHomes(t *testing.T) {
	p := early([4]int{board.Clubs: 1}, 0, five, ace, board.NewCard(9, board.Spades))
	expect(t, "four in a row", "unsure", sketch.Table{Style: sketch.Clear(), Row: "cccchhhh", NoOutlines: true}.Draw(p, freecell), freecell, p)
}

// rearranged has the columns of a position in its middle, and each cell and then each home where it is told.
func rearranged(p board.Position, rules board.Rules, homeSign string, at func(place int) image.Point) image.Image {
	from := sketch.Table{Style: sketch.Clear(), Row: strings.Repeat("c", rules.Cells) + "hhhh", HomeSign: homeSign}.Draw(p, rules)
	img := sketch.Clear().Felt(1000, 760)
	draw.Draw(img, from.Rect.Add(image.Pt(500-from.Rect.Dx()/2, 270)), from, image.Pt(0, 170), draw.Src)
	for i := range rules.Cells + 4 {
		draw.Draw(img, image.Rect(0, 0, 76, 104).Add(at(i)), from, image.Pt(24+82*i, 52), draw.Src)
	}
	return img
}

func TestCellsAndHomesApart(t *testing.T) {
	for name, at := range map[string]func(i int) image.Point{
		"at the sides": func(i int) image.Point { return image.Pt(30+i/4*860, 272+i%4*115) },
		"in two rows":  func(i int) image.Point { return image.Pt(180+i*82, 20+i/4*120) },
	} {
		for _, at := range []func(int) image.Point{at, func(i int) image.Point { return at(i ^ 4) }} {
			for _, c := range []struct {
				p          board.Position
				sign, want string
			}{
				{inPlay(rand.New(rand.NewPCG(6, 1)), freecell, 4), "", "sure"},
				{early(aceHome, five), "", "sure"},
				{early(aceHome), "A", "sure"},
				{early(aceHome), "", "unsure"},
				{early([4]int{}, ace), "", "unsure"},
			} {
				expect(t, name, c.want, rearranged(c.p, freecell, c.sign, at), freecell, c.p)
			}
		}
	}
}

// A row of ten places has room for eight columns in three ways.
func TestColumnsNeedNotBeCentred(t *testing.T) {
	p := inPlay(rand.New(rand.NewPCG(7, 1)), freecell, 10, 1, 2, 4)
	for _, left := range []int{10, 92, 174} {
		img := rearranged(p, freecell, "", func(i int) image.Point { return image.Pt(left+82*(i+i/4*2), 140) }).(*image.RGBA)
		for _, column := range []int{0, 3, 5, 6, 7} { // rub out their outlines
			draw.Draw(img, image.Rect(0, 265, 82, 400).Add(image.Pt(172+82*column, 0)), image.NewUniform(img.At(0, 0)), image.Point{}, draw.Src)
		}
		expect(t, fmt.Sprint("from ", left), "unsure", img, freecell, p)
	}
}

func TestOtherGamesAreRefusedByTheirCells(t *testing.T) {
	eightOff, two := board.EightOff.Rules(), board.Rules{Cells: 2}
	p := must(eightOff.Deal(1))
	apart := func(home, step image.Point) image.Image {
		return rearranged(p, eightOff, "", func(i int) image.Point {
			if i < 8 {
				return image.Pt(174+82*i, 140)
			}
			return home.Add(step.Mul(i - 8))
		})
	}
	for name, c := range map[string]struct {
		img  image.Image
		want string
	}{
		"Eight Off":       {sketch.Screenshot(p, eightOff), "it shows 8 cells"},
		"homes above":     {apart(image.Pt(340, 20), image.Pt(82, 0)), "it shows 8 cells"},
		"homes at a side": {apart(image.Pt(30, 250), image.Pt(0, 115)), "it shows 8 cells"},
		"two cells":       {sketch.Screenshot(early(aceHome, five), two), "it shows 2 cells"},
	} {
		if _, err := Read(c.img, freecell); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v, want %q", name, err, c.want)
		}
	}
}

// The 2 in a cell invites a reading in which it is home, and its ace stands in for the hidden card.
func TestAHiddenCardIsRefused(t *testing.T) {
	p := early([4]int{board.Clubs: 3}, board.NewCard(2, board.Hearts), board.NewCard(4, board.Clubs))
	whole := must(Read(sketch.Screenshot(p, freecell), freecell))
	for i, card := range slices.Concat(whole.Cells[:2], whole.Columns[0], whole.Columns[5]) {
		img, at := sketch.Screenshot(p, freecell), whole.Places[card].Min
		cover := []color.Color{color.White, color.Black, img.At(0, 0)}[i%3]
		draw.Draw(img, image.Rect(-4, 0, 40+i%2*50, 32).Add(at), image.NewUniform(cover), image.Point{}, draw.Src)
		expect(t, card.String()+" covered", "refused", img, freecell, p)
	}
}

func TestACutBoardIsRefusedOrRight(t *testing.T) {
	p := inPlay(rand.New(rand.NewPCG(8, 1)), freecell, 3)
	img := sketch.Screenshot(p, freecell)
	var cards image.Rectangle
	for _, place := range must(Read(img, freecell)).Places {
		cards = cards.Union(place)
	}
	for depth := 12; depth < 110; depth += 24 {
		cut, all := cards.Inset(depth), img.Rect.Max
		for _, part := range []image.Rectangle{
			{image.Pt(cut.Min.X, 0), all}, {image.Pt(0, cut.Min.Y), all}, {Max: image.Pt(cut.Max.X, all.Y)}, {Max: image.Pt(all.X, cut.Max.Y)},
		} {
			if outcome(t, img.SubImage(part), freecell, p) == "unsure" {
				t.Errorf("unsure of %v, want a refusal", part)
			}
		}
	}
}

func TestATwoInACellIsNotHomeWhenItsAceIsHidden(t *testing.T) {
	d := early([4]int{}, board.NewCard(2, board.Hearts), ace).Draft()
	d.Cells[1], d.Columns[3] = board.NoCard, append(d.Columns[3], ace)
	p, twoHome := must(d.Position()), early([4]int{board.Hearts: 2})
	for _, sign := range []string{"", "A"} {
		table := sketch.Table{Style: sketch.Clear(), HomeSign: sign}
		expect(t, "a two at home", "sure", table.Draw(twoHome, freecell), freecell, twoHome)
		at := must(Read(table.Draw(p, freecell), freecell)).Places[ace].Min
		for _, cover := range []color.Color{color.White, color.Black} {
			img := table.Draw(p, freecell)
			draw.Draw(img, image.Rect(-4, -2, 76, 60).Add(at), image.NewUniform(cover), image.Point{}, draw.Src)
			if outcome(t, img, freecell, p) == "sure" {
				t.Errorf("sure of a hidden ace, with the sign %q", sign)
			}
		}
	}
}

func TestACellIsNotTakenForItsCoveredHome(t *testing.T) {
	p := early([4]int{board.Hearts: 4}, board.NewCard(5, board.Hearts))
	img := sketch.Screenshot(p, freecell)
	home := must(Read(img, freecell)).Places[board.NewCard(4, board.Hearts)]
	draw.Draw(img, home.Inset(-10), image.NewUniform(img.At(0, 0)), image.Point{}, draw.Src)
	expect(t, "a covered home", "unsure", img, freecell, p)
}

func TestFaintAndDashedOutlinesShowTheCells(t *testing.T) {
	p := early([4]int{board.Clubs: 2}, 0, 0, five)
	for _, c := range []struct {
		dash, period, lighter int
		want                  string
	}{{6, 10, 60, "sure"}, {3, 5, 30, "sure"}, {2, 4, 60, "sure"}, {1, 1, 3, "sure"}, {0, 1, 0, "unsure"}} {
		img := sketch.Table{Style: sketch.Clear(), Row: "cccchhhh", NoOutlines: true}.Draw(p, freecell)
		felt, by := img.RGBAAt(0, 0), uint8(c.lighter)
		for y := 54; y < 154; y++ {
			for x := 26; x < 26+8*82; x++ {
				at, place := image.Pt((x-26)%82, y-54), image.Rect(0, 0, 72, 100)
				if at.In(place) && !at.In(place.Inset(2)) && (x+y)%c.period < c.dash && img.RGBAAt(x, y) == felt {
					img.SetRGBA(x, y, color.RGBA{felt.R + by, felt.G + by, felt.B + by, 255})
				}
			}
		}
		expect(t, fmt.Sprint(c), c.want, img, freecell, p)
	}
}

func TestACellIsSureAboveGreyedColumns(t *testing.T) {
	p := early([4]int{}, 0, five)
	img := sketch.Screenshot(p, freecell)
	draw.Draw(img, image.Rect(0, 165, img.Rect.Dx(), img.Rect.Dy()), image.NewUniform(color.RGBA{A: 80}), image.Point{}, draw.Over)
	expect(t, "greyed", "sure", img, freecell, p)
}
