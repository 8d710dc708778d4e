package solution

import (
	"errors"
	"strings"
	"testing"

	"github.com/freecell/freecell/board"
)

func resolve(text string, start board.Position, rules board.Rules, dialect Dialect) (Resolved, error) {
	w, err := Read(strings.NewReader(text), 617)
	if err != nil {
		return Resolved{}, err
	}
	return w.Resolve(start, rules, dialect)
}

func typedBoard(t *testing.T, text string) board.Position {
	t.Helper()
	read, err := board.Reader{Rules: board.DefaultRules(), Layout: board.LayoutColumns, AbsentHome: true}.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return read.Position
}

func TestEveryHabitGivesTheSameMoves(t *testing.T) {
	const want = "4a 46 83 8b 83 8c"
	long := strings.Repeat(" 1a", 30)
	start, _ := board.Deal(617)
	for name, text := range map[string]string{
		"notation":      want,
		"titled":        "#617 from a catalogue\r\nSaved 2024-05-01, as text\r\n4A 46 83 8B\r\n83 8C\r\n",
		"with a remark": "Solved by Ed in 86 moves, such as they are\n4a 46 83 # 1a\n8b 83 8c\nMoves: 6\n",
		"steps":         "See https://example.org/46/1a\nMove 1: 4a\nStep 2 - 46 83 8b 83 8c\nThat is 6 moves",
		"with prose":    "Free Cell solution 1\nIt's a line that I'd call short, with 4 free cells (solver 5.0)\n" + want,
		"pasted":        "$ freecell solve 617 --cells 4 --effort 5\n" + want,
		"count first":   "6\n" + want,
		"full stops":    "4a 46 83.\n8b 83. 8c.",
		"table":         "Step,Move\n1,4a\n2,46\n3,83\n4,8b\n5,83\n6,8c",
		"short entry":   "#617 " + want,
		"mixed":         "4a 46\nThen play QH from column 8 onto the king of clubs\n8b, JS to QH, 8c",
		"numbered":      "Deal 24\n1. 4a\n2. 46\n3) 83\n4: 8b 83 8c",
		"run together":  "617:4r46838r838r",
		"with length":   "617, 6, " + want,
		"with deal":     "617 " + want,
		"labelled":      "Solution: " + want,
		"list":          `["4a", "46", "83", "8b", "83", "8c"]`,
		"entries":       "#1 Ann\n1a\n\n#617 Bo (2nd try)\n" + want + "\n\n#617\n2a\n#2\n1a",
		"entry a line":  "24, 30," + long + "\n5:" + long + "\nGame 617: " + want + "\n618" + long,
		"card names":    "4H to temp\n5D to 6C\n1. Move QH onto KC\n2S -> free cell b\nJS to column 3, TC to a cell",
		"UTF-16":        "\xff\xfe" + strings.Join(strings.Split(want, ""), "\x00") + "\x00",
		"jsonl":         `{"deal":1,"moves":"1a"}` + "\n" + `{"deal":617,"moves":"` + want + `"}`,
		"csv":           "deal,verdict,moves\n1,solved,1a\n617,solved," + want,
		"decimals":      "deal,verdict,moves\n1.0,solved,1a\n6.17E+02,solved," + want,
		"spreadsheet":   "Results\n\"Moves\";\"Verdict\";\"Deal\"\n\n" + want + ";solved;617\n",
		"-snx":          "-=-=-=-=-=-\n\n 7D  4C\n4a 46 83 8b 83 \nMove: 8c \n\nThis game is solveable.\nThis scan generated 41 states.\n",
	} {
		if played, err := resolve(text, start, board.DefaultRules(), Standard); err != nil || board.FormatMoves(played.Moves) != want {
			t.Errorf("%s: got %v, %v", name, played.Moves, err)
		}
	}
}

func TestMovesThatDependOnTheGame(t *testing.T) {
	const ending = "Cells: KS\n1: JD KC QD\n2: KH KD\n8:"
	wide, six := board.Rules{Columns: 13, Cells: 8}, board.Rules{Cells: 6}
	auto := board.Rules{Cells: 4, Autoplay: board.AutoplayMax}
	for _, c := range []struct {
		rules      board.Rules
		text, want string
	}{
		{board.DefaultRules(), "af 2b", "ah 2b"},
		{six, "af", ""},
		{six, "2f", "2f"},
		{board.DefaultRules(), "KC to an empty pile, JD out", "13v2 1h"},
		{auto, "KS out\nKC to empty column\nJD home", "13v2"},
		{board.DefaultRules(), "h3vQS", ""},
		{board.Rules{Cells: 4, WorryBack: true}, "h3vQS2b, QC back from home to cell", "h3vQS 2b hcvQC"},
		{wide, "zi 0a", "zi 0a"},
		{wide, "-=-=\n\nMove a card from stack 12 to freecell 7\n: 4C\n", "zi"},
	} {
		start := typedBoard(t, ending)
		if c.rules == wide {
			start, _ = wide.Deal(1)
		}
		if played, err := resolve(c.text, start, c.rules, Standard); board.FormatMoves(played.Moves) != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%q: got %v, %v; want %s", c.text, played.Moves, err, c.want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	start, _ := board.Deal(617)
	for text, want := range map[string]string{
		"4a 4j 2h":                          `move 2, "4j"`,
		"4a\n4j\n2h":                        `move 2, "4j"`,
		"4j\n4a\n2h":                        `move 1, "4j"`,
		"4a 2h\n9j 9k 3h\n3h":               `move 3, "9j"`,
		"4a 4z":                             `move 2, "4z", is not in notation: the game's 8 columns end at 8`,
		"4r46838r838r4r46838r8j":            `move 1, "4r46838r`,
		"hello":                             "holds no moves",
		"1a 1b\n1c oops":                    `line 2: move 4, "oops"`,
		"1a 1b\nand after that 12, I think": `line 2: move 3, "and"`,
		"1a 1b\nthen ah, I think":           `line 2 has the move "ah"`,
		"1a\nmove 12":                       "line 2",
		"1a\n46 moves":                      "line 2",
		"1a\n1 b":                           "line 2",
		"1a\n1 -> b":                        "line 2",
		"1a\ncolumn 1 to cell b":            "line 2",
		"1a\n2 to the foundation":           "line 2",
		"1a\n1, b":                          "line 2",
		"1a\nthen 46-83":                    "line 2",
		"4a\n46. 83.":                       `"46." may be a move or its number`,
		"Home -- -- -- --\n1 2 3 4\n\nThis game is unsolvable: all ruled out (12 searched).": "a search that found no solution",
		"1a\nthen 1 b":                    "line 2",
		"1a\nnext: 1-b":                   "line 2",
		"1a\nthen a h":                    "line 2",
		"1a\nthen 1 goes over to b":       "line 2",
		"1a\nthen column 1, cell b":       "line 2",
		"1a\nnext=<1b>":                   "line 2",
		"1a\nand then 1q":                 "line 2",
		"1a\nand now the JD":              "line 2",
		"1a\njack of diamonds next":       "line 2",
		"4H to cell and then to column 3": "does not name one card",
		"1a\nKS goes in a cell":           "line 2",
		"4H to cell and 5D to 6C":         "does not name one card",
		"4a\nI think 5D to 6C is next":    "line 2: move 2",
		"4a\n#1\n46\n#617\n83":            "belong to no deal",
		"Move a card from stack 3 to freecell 0\nMove a card from stack 3 to fc": "line 2",
		"4H to temp\nOD to 6C":                      `move 2, "OD to 6C"`,
		"4H to temp\n9H to temp":                    "move 2 (9H to temp) is illegal: 9H is covered",
		"4H to 5S":                                  "5S is not at the end of a column",
		"1r 2r 3r 4r 5r":                            "move 5 (5r) is illegal: no cell is empty",
		`{"deal":5,"moves":"4a"}`:                   "no result for deal 617",
		"#1\n4a\n#2\n4a":                            "no result for deal 617",
		`{"deal":617,"dealer":"kpat","moves":"4a"}`: "other cards: those of the app kpat",
		`{"deal":617,"verdict":"x"}`:                "no solution",
		"I could not solve this game.\n":            "a search that found no solution",
		"-=-=-=-\n\n 4C  2C\n 9C  2H\n":             "run fc-solve again with -m",
		strings.Repeat("4a ", 1<<19):                "over 1 MiB",
	} {
		if _, err := resolve(text, start, board.DefaultRules(), Standard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestParseTakesMovesOnly(t *testing.T) {
	start, _ := board.Deal(617)
	for text, want := range map[string]string{
		"1a 1b\r\n1c": "1a 1b 1c", "1. 1a  2. 1B": "1a 1b", "617:4r46": "4a 46", "617, 2, 4a 46": "4a 46", "4H to cell, 46": "4a 46",
		"1a 1b\n1c oops": "", "1a\noops": "", "83. 8a.": "", "1. 1a 2. 1b 4. 1c": "", "1a 5.": "", "5. 1a 6. 1b": "1a 1b", "my moves\n1a": "", "1a # 1b": "", "123 1a": "", "4H to cell oops": "", `{"moves":"1a"}`: "",
	} {
		w, err := Parse(text, board.PlainDeal(617))
		played, _ := w.Resolve(start, board.DefaultRules(), Standard)
		if (err != nil) != (want == "") || err == nil && board.FormatMoves(played.Moves) != want {
			t.Errorf("%q: got %v, %v; want %q", text, played.Moves, err, want)
		}
	}
}

// Here 12 is a move, the number of the deal, and the count of the moves after it.
func TestANumberIsALabelOnlyIfThatWins(t *testing.T) {
	const twelve = "2h 2h 2a a2 2a a2 2a a2 2a a2 2h 3h"
	for _, c := range []struct {
		columns, text string
		length        int
	}{
		{"1: JS\n2: KS QD\n3: KD\n4: QS", "12 " + strings.Replace(twelve, "2h 3h", "4h 2h", 1) + " 3h", 14},
		{"1: JS\n2: KS QD\n3: KD\n4: QS", "12 2h 2h 2a a2 2a a2 2a a2 4a ah 2h 3h", 13},
		{"2: KS QS QD\n3: KD", "12\n" + twelve, 12},
		{"2: KS QS QD\n3: KD", "12, 12, " + twelve, 12},
	} {
		w, _ := Read(strings.NewReader(c.text), 12)
		result, err := Verify(w, typedBoard(t, c.columns+"\n8:"), board.DefaultRules(), Standard)
		if err != nil || !result.Valid || result.Length != c.length {
			t.Errorf("%q: got %v, %d moves, %s, %v", c.text, result.Valid, result.Length, result.Reason, err)
		}
	}
}

func TestCatalogueConventions(t *testing.T) {
	full := board.Rules{Cells: 1, Stacks: board.StacksFull}
	auto := board.Rules{Cells: 4, Autoplay: board.AutoplayMicrosoft}
	const run = "1: 9S KS QD JS TD\n2: KD TS QS JD\n8:"
	for _, c := range []struct {
		rules                  board.Rules
		board, text, want, why string
	}{
		{full, run, "13 1h", "13v4 1h", ""},
		{full, run, "13 14", "13v4 14", ""},
		{board.DefaultRules(), run, "1a 2b a3 1r a4 a5", "1a 2b a3 1a b4 a5", "close up"},
		{full, run, "13 14 1h", "13v2 14v2 1h", "empty cells + 1"},
		{auto, "1: QS KS\n2: KD JS\n8:", "2h 2a", "2a", "only after the first move"},
	} {
		played, err := resolve(c.text, typedBoard(t, c.board), c.rules, Catalogue)
		why := strings.Join(played.Conventions, "; ")
		if err != nil || board.FormatMoves(played.Moves) != c.want || !strings.Contains(why, c.why) || c.why == "" && why != "" {
			t.Errorf("%q: got %v, %q, %v", c.text, played.Moves, why, err)
		}
	}
}

// A fifth cell would win this line too, by raising the limit on a stack.
func TestAdviceBlamesTheCellsLast(t *testing.T) {
	start := typedBoard(t, "Cells: KH KC KD\n1: TS KS QD JS\n3: QS\n8:")
	w, _ := Read(strings.NewReader("12v3 1h 2h 3h 2h 2h ah bh ch"), 0)
	if result, err := Verify(w, start, board.DefaultRules(), Standard); err != nil || result.IllegalAt != 1 || result.ValidWith != "--stacks full" {
		t.Errorf("got %+v, %v", result, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{
		"4a 26v2", `{"moves":"4a"}`, "deal,verdict,moves\n1,,4a", "Home \n 1. 4a  (4h)", "Move a card from stack 3 to freecell 0",
		"#1\n1r2r\n#617\n617, 2, 4a 4F", "4H to temp, 5D to 6C\nAH out",
	} {
		f.Add(text)
	}
	start, _ := board.Deal(617)
	rules := board.Rules{Cells: 4, Autoplay: board.AutoplayMicrosoft}
	f.Fuzz(func(t *testing.T, text string) {
		played, err := resolve(text, start, rules, Catalogue)
		if _, illegal := errors.AsType[*board.IllegalMoveError](err); err != nil && !illegal {
			return
		}
		if end, err := rules.Replay(start, played.Moves); err != nil || end != played.End {
			t.Errorf("%q was resolved as %v, which replays to\n%v%v", text, played.Moves, end, err)
		}
	})
}
