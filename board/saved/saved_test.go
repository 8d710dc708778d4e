package saved

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/freecell/freecell/board"
)

func readerFor(game *board.Game) board.Reader {
	return board.Reader{Rules: board.DefaultRules(), Adopt: true, Chosen: board.Named{Game: game}}
}

func TestSavedGamesReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var told, takenBack, byHand int
	for i := range 560 {
		app, game, drop := []board.App{board.KPat, board.PySolFC}[i%2], board.Game(i/2%7), i%5 > 0
		table, seen := play(random, app, game, random.IntN(60), drop)
		table.undone = random.IntN(2) * random.IntN(len(seen))
		want := seen[len(seen)-1-table.undone]
		g, err := Parse(table.file(), readerFor(nil))
		if asks, ok := errors.AsType[*GameError](err); ok && app == board.KPat && slices.Contains(asks.Games, game) {
			g, err = Parse(table.file(), readerFor(&game))
		} else {
			told++
		}
		if err != nil || g.Position.Forget() != want || g.App != app || g.Rules.Game != game || g.Start != seen[0] || g.Deal.Number != board.NumberOf(table.number) {
			t.Fatalf("%v, %v: got %+v, %v, from\n%q", app, game, g, err, table.file())
		}
		end, err := g.Rules.Replay(g.Start, g.Moves)
		if isDue := strings.Contains(g.Note, "yet to send"); err != nil || isDue == (end.Forget() == want) || isDue && end.CardsLeft() >= want.CardsLeft() {
			t.Fatalf("%v, %v: %v leads to\n%v%v, not\n%v%s", app, game, g.Moves, end, err, want, g.Note)
		}
		if g.Rules.Start(g.Position) != end {
			t.Fatalf("%v, %v: a search would start from\n%vbut the moves %v lead to\n%v", app, game, g.Rules.Start(g.Position), g.Moves, end)
		}
		if g.Rules != table.rules {
			if byHand++; drop {
				t.Fatalf("%v, %v: got the rules %+v", app, game, g.Rules)
			}
		}
		if slices.ContainsFunc(g.Moves, func(m board.Move) bool { return m.From == board.Home }) {
			takenBack++
		}
	}
	if told < 400 || told == 560 || takenBack == 0 || byHand == 0 {
		t.Errorf("%d files told their game, %d took a card back, and %d were played by hand", told, takenBack, byHand)
	}
}

// add makes a move with no regard for the rules.
func (t *table) add(from, to string) {
	state := maps.Clone(t.states[len(t.moves)])
	last := len(state[from]) - 1
	state[from], state[to] = state[from][:last], append(slices.Clone(state[to]), state[from][last])
	t.moves, t.states = append(t.moves, appMove{from, to, 1}), append(t.states, state)
}

func TestOddHistories(t *testing.T) {
	for _, app := range []board.App{board.KPat, board.PySolFC} {
		table, _ := play(rand.New(rand.NewPCG(1, 1)), app, board.FreeCell, 0, true)
		reader := readerFor(new(board.FreeCell))
		reader.Chosen.Autoplay = new(board.AutoplayNone)
		table.add("store0", "freecell0")
		table.add("freecell0", "freecell2")
		table.add("store1", "freecell0")
		if g, err := Parse(table.file(), reader); err != nil || board.FormatMoves(g.Moves) != "1c 2a" || g.Note != "" {
			t.Errorf("%v, from cell to cell: got %v, %q, %v", app, g.Moves, g.Note, err)
		}
		table.add("store2", "store3")
		g, err := Parse(table.file(), reader)
		if app == board.KPat { // whose position rests on its moves
			if err == nil || !strings.Contains(err.Error(), "damaged, or has custom rules (as freecell, move 3") {
				t.Errorf("with an illegal move: got %v", err)
			}
		} else if err != nil || g.Moves != nil || g.Start != g.Position || len(g.Position.Column(3)) != 8 || !strings.Contains(g.Note, "only the position is used") {
			t.Errorf("%v, with an illegal move: got %+v, %v", app, g, err)
		}
	}
}

func TestFixedRulesMustGiveTheAppsVerdict(t *testing.T) {
	for _, c := range []struct {
		saver, reader board.App
		game          board.Game
		want          string
	}{
		{board.PySolFC, board.NoApp, board.FreeCell, "--worry-back"},
		{board.PySolFC, board.PySolFC, board.FreeCell, ""},
		{board.PySolFC, board.NoApp, board.BakersGame, ""},
		{board.KPat, board.NoApp, board.FreeCell, ""},
		{board.KPat, board.PySolFC, board.FreeCell, "--worry-back=false"},
		{board.KPat, board.NoApp, board.StreetsAndAlleys, "--autoplay kpat --worry-back"},
	} {
		table, _ := play(rand.New(rand.NewPCG(1, 1)), c.saver, c.game, 3, true)
		rules, _ := c.reader.Rules(c.game)
		_, err := Parse(table.file(), board.Reader{Rules: rules, App: c.reader, Chosen: board.Named{Game: &c.game}})
		if other, ok := errors.AsType[*board.RulesError](err); (err != nil) != (c.want != "") || err != nil && (!ok || other.Stated.Flags() != c.want) {
			t.Errorf("%v of %v under %v: got %v, want %q", c.game, c.saver, c.reader, err, c.want)
		}
	}
}

func TestAGameOfAnotherWidthIsRefused(t *testing.T) {
	for _, app := range []board.App{board.KPat, board.PySolFC} {
		table, _ := play(rand.New(rand.NewPCG(1, 1)), app, board.FreeCell, 0, true)
		if _, err := Parse(table.file(), readerFor(new(board.SeahavenTowers))); err == nil || !strings.Contains(err.Error(), "8 columns, as freecell does") {
			t.Errorf("%v: got %v", app, err)
		}
	}
}

// The file was written by Python's own pickle module, with shared memos and a seed of 20 digits.
func TestPythonsPickles(t *testing.T) {
	file, err := os.ReadFile("testdata/pysolfc.pso")
	if err != nil {
		t.Fatal(err)
	}
	g, err := Parse(file, readerFor(nil))
	if got := fmt.Sprint(g.Deal.Number, " ", g.Deal.Dealer, " ", g.Moves); err != nil || got != "12345678901234567890 pysolfc [1a 2b]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	table, _ := play(rand.New(rand.NewPCG(1, 1)), board.PySolFC, board.FreeCell, 0, true)
	for file, want := range map[string]string{
		`<?xml version="1.0"?><kpat-game game-type="klondike"/>`:            `a game of "klondike"`,
		`<?xml version="1.0"?><!DOCTYPE kpat><dealer id="3"/>`:              "legacy",
		`<?xml version="1.0"?><svg/>`:                                       `holds "svg"`,
		"\x80\x02cos\nsystem\nU\x02ls\x85R.":                                "no saved game of PySolFC",
		"\x80\x04\x8c\x07PySolFC." + strings.Repeat("(", 1000):              "nested too deeply",
		"\x80\x04\x8c\x07PySolFC.X\xff\xff\xff\x7f":                         "ends too soon",
		strings.Replace(string(table.file()), "J\x08\x00", "J\x02\x00", 1):  "game type 2",
		`<kpat-game game-type="freecell">` + strings.Repeat("<a>", 100_000): "damaged",
	} {
		if _, err := Parse([]byte(file), readerFor(nil)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, from %.80q", err, want, file)
		}
	}
}

func TestDamageNeverGivesAnotherPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	refused := 0
	for i := range 30 {
		game := board.Game(i / 2 % 7)
		table, seen := play(random, []board.App{board.KPat, board.PySolFC}[i%2], game, 12, true)
		whole := table.file()
		for range 100 {
			file, at := bytes.Clone(whole), random.IntN(len(whole))
			switch end := min(len(file), at+1+random.IntN(20)); random.IntN(5) {
			case 0:
				file = file[:at]
			case 1:
				file = slices.Delete(file, at, end)
			case 2:
				file = slices.Insert(file, at, whole[at:end]...)
			case 3:
				file[at] ^= 1 << random.IntN(8)
			default:
				file[at] = byte(random.IntN(256))
			}
			if g, err := Parse(file, readerFor(&game)); err != nil {
				refused++
			} else if g.Position.Forget() != seen[len(seen)-1] {
				t.Errorf("damage near %q gave\n%v%s", file[max(0, at-30):min(len(file), at+30)], g.Position, g.Note)
			}
		}
	}
	if refused < 2000 {
		t.Errorf("only %d were refused", refused)
	}
}

// Nothing can show a wrong digit that still makes a legal game.
func TestAWrongPileGivesNoOtherBoardButByLegalMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for game := range board.BeleagueredCastle + 1 {
		table, seen := play(random, board.KPat, game, 4, true)
		whole := table.file()
		for _, at := range regexp.MustCompile(`\d" position`).FindAllIndex(whole, -1) {
			for _, digit := range []byte("0123456789") {
				file := bytes.Clone(whole)
				file[at[0]] = digit
				g, err := Parse(file, readerFor(&game))
				if err == nil && g.Position.Forget() != seen[len(seen)-1] && (g.Start != seen[0] || g.Moves == nil) {
					t.Errorf("%v: %s gave\n%v%s", game, file[at[0]-20:at[1]], g.Position, g.Note)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, app := range []board.App{board.KPat, board.PySolFC} {
		table, _ := play(rand.New(rand.NewPCG(1, 1)), app, board.FreeCell, 5, true)
		f.Add(table.file())
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if g, err := Parse(file, readerFor(new(board.FreeCell))); err == nil {
			if _, err := g.Rules.Replay(g.Start, g.Moves); err != nil {
				t.Error(err)
			}
		}
	})
}
