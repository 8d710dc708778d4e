package picture

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"image"
	"image/color"
	"image/jpeg"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/picture/internal/net"
	"github.com/freecell/freecell/board/picture/internal/sight"
	"github.com/freecell/freecell/board/picture/sketch"
)

var freecell = board.DefaultRules()

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// inPlay has homes up to a rank, about half of the cells full, and the other cards in the columns given, or in all.
func inPlay(r *rand.Rand, rules board.Rules, home int, columns ...int) board.Position {
	d := board.Draft{Columns: make([][]board.Card, rules.Width()), Cells: make([]board.Card, rules.Cells)}
	for suit := range d.Home {
		d.Home[suit] = max(home-r.IntN(3), 0)
	}
	if columns == nil {
		columns = r.Perm(rules.Width())
	}
	rest := d.Missing()
	r.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	for i, c := range rest {
		if column := columns[i%len(columns)]; i >= rules.Cells || r.IntN(2) == 0 {
			d.Columns[column] = append(d.Columns[column], c)
		} else {
			d.Cells[i] = c
		}
	}
	return must(d.Position())
}

// places has the pile and depth of each card that is not home, but for some.
func places(p board.Position, except []board.Card) map[board.Card][2]int {
	d, at := p.Draft(), map[board.Card][2]int{}
	for i, pile := range append(d.Columns, d.Cells) {
		for j, c := range pile {
			if c != board.NoCard && !slices.Contains(except, c) {
				at[c] = [2]int{i, j}
			}
		}
	}
	return at
}

// outcome reads a picture, and fails the test if the reader is wrong about a card that it is sure of.
func outcome(t *testing.T, img image.Image, rules board.Rules, want board.Position) string {
	t.Helper()
	reading, err := Read(img, rules)
	if errors.Is(err, ErrNoBoard) {
		return "refused"
	}
	got := must(must(reading, err).Position())
	if !maps.Equal(places(got, reading.Unsure), places(want, reading.Unsure)) {
		t.Errorf("sure of all but %v in\n%vbut the picture shows\n%v", reading.Unsure, got, want)
	}
	if len(reading.Unsure) > 0 {
		return "unsure"
	}
	return "sure"
}

func expect(t *testing.T, name, want string, img image.Image, rules board.Rules, p board.Position) {
	t.Helper()
	if got := outcome(t, img, rules, p); got != want {
		t.Errorf("%s: %s, want %s, for\n%v", name, got, want, p)
	}
}

func scaled(img image.Image, percent int) image.Image {
	out := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size().Mul(percent).Div(100)})
	draw.ApproxBiLinear.Scale(out, out.Rect, img, img.Bounds(), draw.Src, nil)
	return out
}

func asJPEG(img image.Image) image.Image {
	var file bytes.Buffer
	must(0, jpeg.Encode(&file, img, &jpeg.Options{Quality: 60}))
	return must(jpeg.Decode(&file))
}

// Training has no Go font, and other seeds. Many of these styles hide suits, or half of each rank.
func TestNeverWrongWhileSureInUnseenStyles(t *testing.T) {
	count := map[string]int{}
	for i := range 48 {
		r := rand.New(rand.NewPCG(uint64(i), 99))
		font := must(sfnt.Parse([][]byte{goregular.TTF, gobold.TTF, gomono.TTF}[i%3]))
		p := inPlay(r, freecell, i%8)
		var img image.Image = sketch.Table{Style: sketch.NewStyle(r, font), Row: []string{"hhhh cccc", "", "", "", ""}[i%5]}.Draw(p, freecell)
		if i%4 == 0 {
			img = asJPEG(img)
		}
		count[outcome(t, img, freecell, p)]++
	}
	if t.Log(count); count["sure"] < 20 || count["refused"] > 12 {
		t.Errorf("too few are read: %v", count)
	}
}

func TestOtherLettering(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 1))
	p := inPlay(r, freecell, 4)
	for _, courts := range []string{"VDR", "BDK"} {
		style := sketch.Clear()
		style.Translate(courts)
		expect(t, courts, "sure", sketch.Table{Style: style}.Draw(p, freecell), freecell, p)
	}
	count := map[string]int{}
	for range 8 {
		style := sketch.Clear()
		style.Rand = r
		style.Reletter()
		count[outcome(t, sketch.Table{Style: style}.Draw(p, freecell), freecell, p)]++
	}
	if count["sure"] < 5 || count["refused"] > 0 {
		t.Errorf("too few in pixels and by hand are read: %v", count)
	}
}

func TestEveryGame(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for game := range board.BeleagueredCastle + 1 {
		rules := game.Rules()
		for _, p := range []board.Position{must(rules.Deal(617)), inPlay(r, rules, 4)} {
			expect(t, game.String(), "sure", sketch.Screenshot(p, rules), rules, p)
		}
	}
}

func TestEndgamesKeepTheirEmptyColumns(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 1))
	for _, columns := range [][]int{{0, 7}, {0, 1}, {6, 7}, {1, 4}, {2, 4, 6}, {3}, {7}, {1, 2, 3, 4, 5, 6, 7}} {
		p, name := inPlay(r, freecell, 11, columns...), fmt.Sprint("columns ", columns)
		expect(t, name, "sure", sketch.Screenshot(p, freecell), freecell, p)
		// Without outlines it may be unsure, but not wrong.
		outcome(t, sketch.Table{Style: sketch.Clear(), NoOutlines: true}.Draw(p, freecell), freecell, p)
	}
}

func TestHiddenSuits(t *testing.T) {
	p := must(freecell.Deal(617))
	twins := []board.Card{board.NewCard(7, board.Clubs), board.NewCard(7, board.Spades)}
	expect(t, "a numbered deal", "sure", sketch.Doubtful(p, freecell, twins...), freecell, p)

	d := p.Draft()
	d.Columns[0], d.Columns[1] = d.Columns[1], d.Columns[0]
	reading := must(Read(sketch.Doubtful(must(d.Position()), freecell, twins...), freecell))
	if !slices.Equal(reading.Unsure, twins) || !slices.Equal(reading.Rivals[twins[0]], twins[1:]) {
		t.Errorf("unsure of %v with rivals %v, want %v", reading.Unsure, reading.Rivals, twins)
	}
}

func TestPicturesAsTheyCome(t *testing.T) {
	p := inPlay(rand.New(rand.NewPCG(3, 1)), freecell, 3)
	img := sketch.Screenshot(p, freecell)
	w, h := img.Rect.Dx(), img.Rect.Dy()
	dark, left, right := image.NewRGBA(img.Rect), image.NewRGBA(image.Rect(0, 0, h, w)), image.NewRGBA(image.Rect(0, 0, h, w))
	for y := range h {
		for x := range w {
			c := img.RGBAAt(x, y)
			dark.SetRGBA(x, y, color.RGBA{255 - c.G, 255 - c.R/2 - c.G/2, 255 - c.R/2 - c.G/2, 255})
			left.SetRGBA(y, w-1-x, c)
			right.SetRGBA(h-1-y, x, c)
		}
	}
	desktop := image.NewNRGBA(image.Rect(-100, -100, 3740, 2060))
	draw.Draw(desktop, img.Rect.Add(image.Pt(2000, 900)), img, image.Point{}, draw.Src)
	for name, img := range map[string]image.Image{
		"small": scaled(img, 60), "large": scaled(img, 350), "JPEG": asJPEG(img), "dark": dark, "turned left": left, "turned right": right, "a window": desktop,
	} {
		expect(t, name, "sure", img, freecell, p)
	}
	card := p.Column(2)[1]
	at := must(Read(img, freecell)).Places[card]
	for name, c := range map[string]struct {
		img  image.Image
		want image.Rectangle
	}{
		"turned":   {right, image.Rect(h-at.Max.Y, at.Min.X, h-at.Min.Y, at.Max.X)},
		"a window": {desktop, at.Add(image.Pt(2000, 900))},
	} {
		if got := must(Read(c.img, freecell)).Places[card]; at.Dx() < 66 || !got.In(c.want.Inset(-5)) || !c.want.Inset(5).In(got) {
			t.Errorf("%s: %v is at %v, want %v", name, card, got, c.want)
		}
	}
}

func TestWhatIsNoWholeBoardIsRefused(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 1))
	p, seahaven := inPlay(r, freecell, 3), board.SeahavenTowers.Rules()
	img := sketch.Screenshot(p, freecell)
	w, h := img.Rect.Dx(), img.Rect.Dy()
	covered, noise, twoDecks := sketch.Screenshot(p, freecell), image.NewGray(img.Rect), sketch.Screenshot(p, freecell)
	draw.Draw(covered, image.Rect(w/3, h/2, w*2/3, h*2/3), image.White, image.Point{}, draw.Src)
	draw.Draw(twoDecks, image.Rect(w/2, h/3, w, h), img, image.Pt(w/2-82, h/3), draw.Src)
	for i := range noise.Pix {
		noise.Pix[i] = uint8(r.Uint32())
	}
	for name, img := range map[string]image.Image{
		"empty": image.NewRGBA(image.Rectangle{}), "a line": image.NewGray(image.Rect(0, 0, 5000, 1)), "blank": image.NewGray(img.Rect), "noise": noise,
		"no top": img.SubImage(image.Rect(0, h/3, w, h)), "no left": img.SubImage(image.Rect(w/5, 0, w, h)), "no foot": img.SubImage(image.Rect(0, 0, w, h/2)),
		"covered": covered, "two decks": twoDecks, "ten columns": sketch.Screenshot(must(seahaven.Deal(1)), seahaven),
	} {
		expect(t, name, "refused", img, freecell, p)
	}
	expect(t, "eight columns", "refused", img, seahaven, p)
	if _, err := Read(image.NewUniform(color.White), freecell); err == nil || !strings.Contains(err.Error(), "40 million pixels") {
		t.Errorf("an endless picture: %v", err)
	}
}

// The nets' outputs must have the same bits on every CPU. This changes with the weights.
func TestSignature(t *testing.T) {
	r, view, sum := rand.New(rand.NewPCG(5, 1)), sight.View{W: 48, H: 24}, fnv.New32()
	for range view.W * view.H {
		view.Grey = append(view.Grey, uint8(r.Uint32()))
	}
	for _, n := range []net.Net{sight.RankNet().Load(rankWeights), sight.SuitNet().Load(suitWeights)} {
		must(fmt.Fprint(sum, n.Run(sight.Fill(new(net.Grid), view)).V))
	}
	if got, size := sum.Sum32(), len(rankWeights)+len(suitWeights); got != 3680324777 || size > 300_000 {
		t.Errorf("signature %d, from %d bytes of weights", got, size)
	}
}

func BenchmarkRead1080p(b *testing.B) {
	screen := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	draw.Draw(screen, screen.Rect, scaled(sketch.Screenshot(must(freecell.Deal(617)), freecell), 200), image.Point{}, draw.Src)
	for b.Loop() {
		must(Read(screen, freecell))
	}
}
