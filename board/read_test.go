package board

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode/utf16"
)

const (
	dealOneColumns = `JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
`
	dealOneRows = `JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H
`
	// An ending with three empty columns and a gap between its cells.
	ending = `Foundations: H-J C-T D-J S-T
Freecells: KH - QC -
:
: KS QD JS
:
: JC
: KD QS
: KC
:
: QH
`
	eightPairs = "Cells: -\nKS QD\nKH QC\nKD QS\nKC QH\nJS TD\nJH TC\nJD JC\nTS TH\n"
)

func inUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func swapped(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

// reader overrides any rules that a text states.
func (r Rules) reader(layout Layout) Reader {
	return Reader{Rules: r, Layout: layout, Chosen: r.Named()}
}

// readLeniently is ReadPosition for the tests' short boards, which leave the foundations out.
func readLeniently(text string, layout Layout) (Position, error) {
	read, err := Reader{Rules: DefaultRules(), Layout: layout, AbsentHome: true, Adopt: true}.Parse(Text{Content: text})
	return read.Position, err
}

func expectReading(t *testing.T, name, text string, layout Layout, want string) {
	t.Helper()
	got, err := ReadPosition(strings.NewReader(text), layout)
	if _, absent := errors.AsType[*AbsentError](err); absent {
		got, err = readLeniently(text, layout)
	}
	if err != nil || got.String() != want {
		t.Errorf("%s: got\n%v%v\nfrom\n%s", name, got, err, text)
	}
}

func TestReadFreshDeal(t *testing.T) {
	deal, _ := Deal(1)
	for order, text := range map[Layout]string{LayoutColumns: dealOneColumns, LayoutRows: dealOneRows} {
		for name, variant := range map[string]string{
			"plain":         text,
			"lower case 10": strings.ToLower(swapped(text, "T", "10")),
			"emoji suits":   swapped(text, "C", "♣\ufe0f", "D", "♦\ufe0f", "H", "♥\ufe0f", "S", "♠\ufe0f"),
			"titles":        "FreeCell\nDeal 1\nSaved as text, 2024-05-01 10:30\n\n" + text + "\nGood luck!\n",
			"comments":      "# 3D cards\n" + swapped(text, "\n", " # next\n"),
			"quoted CSV":    "\ufeffsep=;\r\n\"" + swapped(text, " ", `";"`, "\n", "\"\r\n\""),
			"spare column":  "," + swapped(text, " ", ",", "\n", "\n,"),
			"table":         "| " + swapped(text, " ", " | ", "\n", " |\n| "),
			"double spaced": swapped(text, "\n", "\n\n"),
			"a stray blank": strings.Replace(text, "\n", "\n\n", 1),
			"uneven spaces": swapped(text, "S ", "S   ", "H ", "H\u00a0"),
			"run together":  swapped(text, " ", ""),
			"quoted mail":   "> " + swapped(text, "\n", "\n> "),
			"in a program":  "deal = [[" + swapped(strings.TrimSpace(text), " ", ", ", "\n", "], [") + "]]",
			"old Mac":       swapped(text, "\n", "\r"),
			"slashes":       swapped(text, "\n", " / "),
			"nested lists":  "[[" + swapped(strings.TrimSpace(text), " ", ", ", "\n", "], [") + "]]",
			"Latin-1":       "Partie n\xb0 1\n" + text,
			"UTF-16":        inUTF16("\ufeff"+text, false),
			"UTF-16BE bare": inUTF16(text, true),
		} {
			expectReading(t, order.String()+", "+name, variant, LayoutAuto, deal.String())
		}
		for name, after := range map[string]string{
			"a blank line": "\n", "moves": "\nThen I played:\n\n4a 4b 52\n1h 4c\n", "bare moves": "4c 1h\n", "named moves": "Move 4C to a cell\n5D to 6C\n",
			"empty parts": "\n# cells\nempty, empty, empty, empty\n\n## Foundations\nempty\nempty\nempty\nempty\n",
		} {
			expectReading(t, order.String()+", then "+name, text+after, LayoutAuto, deal.String())
		}
		expectReading(t, "other symbols", swapped(text, "H", "❤\ufe0f", "D", "◆"), LayoutAuto, deal.String())
		expectReading(t, "one line", swapped(text, "\n", " "), order, deal.String())
		expectReading(t, "one card a line", swapped(text, " ", "\n"), order, deal.String())
	}
	expectReading(t, "arrows", swapped(dealOneColumns, "S ", "S→", " ", " -> "), LayoutAuto, deal.String())
	expectReading(t, "bold and pictured", swapped(dealOneColumns, "JD", "**JD**", "KD", "🃎", "AS", "🂡", "QC", "🃝", "JH", "🂻"), LayoutAuto, deal.String())
	expectReading(t, "bullets", "- "+swapped(strings.TrimSpace(dealOneColumns), "\n", "\n- "), LayoutAuto, deal.String())
	expectReading(t, "as dealt", swapped(dealOneRows, "\n", ",", " ", ","), LayoutAuto, deal.String())
}

func TestReadEnding(t *testing.T) {
	for name, text := range map[string]string{
		"own form":    ending,
		"fc-solve":    swapped(ending, " KH - QC -", "  KH      QC    "),
		"named":       swapped(ending, "\n:", "\ncascade:"),
		"PySolFC":     "Founds: H-J C-T D-J S-T\nFC: KH - QC -\n\nKS QD JS\n\nJC\nKD QS\nKC\n\nQH\n",
		"numbered":    "Cells: KH,,QC\n8) QH\n2) KS QD JS\nCol 4: JC\n5) KD QS\n6) KC\n",
		"one header":  "Free cells: KH - QC   Home: 10C JD JH 10S\n   KS    JC KD KC    QH\n   QD       QS\n   JS\n",
		"ruler":       "1    2    3    4    5    6    7    8\n     KS        JC   KD   KC        QH\n     QD             QS\n     JS\ncells: kh - qc",
		"YAML":        "cells: [KH, null, QC]\ncolumns:\n  - []\n  - [KS, QD, JS]\n  - []\n  - [JC]\n  - [KD, QS]\n  - [KC]\n  - []\n  - [QH]\n",
		"gaps spelt":  "- KS - JC KD KC - QH\n- QD - - QS\n- JS\nCells: KH - QC",
		"spreadsheet": "Cells,KH,,QC,\n,KS,,JC,KD,KC,,QH\n,QD,,,QS,,,\n,JS,,,,,,\n",
		"JSON":        `{"cells":["KH","-","QC"],"columns":[[],["KS","QD","JS"],[],["JC"],["KD","QS"],["KC"],[],["QH"]]}`,
	} {
		expectReading(t, name, text, LayoutAuto, ending)
	}
}

func TestReadEndingWithNoLabelsBeside(t *testing.T) {
	const rows = "   KS    JC KD KC    QH\n   QD       QS\n   JS\n"
	for name, text := range map[string]string{
		"top row":             "KH    QC    TC JD JH TS\n" + rows,
		"foundations on left": "TC JD JH TS KH -  QC -\n\n" + rows,
		"two top lines":       "KH - QC -\nTC JD JH TS\n\n" + rows,
		"labels over it":      "Free cells  Foundations\nKH    QC    TC JD JH TS\n" + rows,
		"in brackets":         "[KH] [ ] [QC] [ ]   [TC] [JD] [JH] [TS]\n" + rows,
		"indented":            "    Saturday\n    " + swapped("KH    QC    TC JD JH TS\n"+rows, "\n", "\n    "),
		"labels above":        "Free cells:\nKH - QC\nAces:\nten of clubs, jack diamonds, J h, 10 spades\nTableau:\n" + rows,
		"suits and ranks":     "Home: clubs: 10 hearts: J spades: 10 diamonds: J\nCells: KH - QC\n" + rows,
		"ruled headings": "--- Foundations ----\n10C\tJD\tJH\t10S\n--- Cells ----\nKH\t[]\tQC\t[]\n--- Tableau Piles ----\n" +
			"[]\tKS\t[]\tJC\tKD\tKC\t[]\tQH\n\tQD\t\t\tQS\n\tJS\n",
		"fc-solve's default": "-=-=-=-\n\n KH      QC             H-J C-10 D-J S-10\n--- --- --- --- \n\n\n --  --  --  --  --  --  --  -- \n" +
			"     KS      JC  KD  KC      QH\n     QD          QS\n     JS\n",
		"JSON of objects": `{"game": {"freeCells": [{"rank":13,"suit":"hearts"}, null, {"rank":"Q","suit":"C"}],
			"foundations": {"C": 10, "D": 11, "H": 11, "S": 10},
			"cascades": ["", "KS QD JS", "", "JC", "KD QS", "KC", "", "QH"]}, "moves": "2c 4d"}`,
		"# headings":         "# the cells\nKH\n-\nQC\n\n## Home\n\nTC\nJD\nJH\nTS\n\n# piles\n" + rows,
		"homes at both ends": "TC JD   KH - QC -   JH TS\n" + rows,
		"JSON with other names": `{"field": [[], [{"value":13,"suit":"spades"},{"value":12,"suit":"diamonds"},{"value":11,"suit":"spades"}], [], ["JC"], {"id":5,"cards":["KD","QS"]}, ["KC"], [], ["QH"]],
			"buffer": [{"card":"KH"}, {"card":null}, {"card":"QC"}], "goal": {"clubs":10,"diamonds":11,"hearts":11,"spades":10}}`,
		"a solved row": swapped(savedEnding, "]]}", `]],"first_home":[],"steps":[{"move":"2h","cards":["JS"],"home":["JC"]}]}`),
	} {
		expectReading(t, name, text, LayoutAuto, ending)
	}
}

func TestAColumnUnderItsHeadingIsNotTheCells(t *testing.T) {
	const nineLines = "KS\nQD JS TD\nJH TS\nQS JD\nKC QH JC TH\n\n\nKH QC\nKD\n"
	for _, above := range []string{"Tableau:\n", "Home: 9H TC 9D 9S\n# columns\n"} {
		if p, err := readLeniently(above+nineLines, LayoutAuto); err == nil {
			t.Errorf("under %q, got\n%v", above, p)
		}
	}
	expectReading(t, "a whole top row", "Tableau:\nKH - QC - TC JD JH TS\n   KS    JC KD KC    QH\n   QD       QS\n   JS\n", LayoutAuto, ending)
}

func TestAnIndentMovesNoCell(t *testing.T) {
	const text = "KH    QC    TC JD JH TS\n\nKS JC    KD KC       QH\nQD       QS\nJS"
	const ruled = "KH    QC    TC JD JH TS\n1  2  3  4  5  6  7  8\n   KS    JC KD KC    QH\n   QD       QS\n   JS"
	want, _ := ReadPosition(strings.NewReader(text), LayoutAuto)
	for _, indent := range []string{" ", "  ", "   ", "    ", "        ", "\t", "> "} {
		expectReading(t, "indented", indent+swapped(text, "\n", "\n"+indent), LayoutAuto, want.String())
		expectReading(t, "with a ruler", indent+swapped(ruled, "\n", "\n"+indent), LayoutAuto, ending)
	}
}

func TestReadTwoRowsOfCellsFromFcSolve(t *testing.T) {
	const text = "             QS         H-K C-K D-Q S-J\n--- --- --- --- \n         KS     \n--- --- --- --- \n\n\n --  --  --  --  --  --  --  -- \n     KD\n"
	expectReading(t, "eight cells", text, LayoutAuto, "Foundations: H-K C-K D-Q S-J\nFreecells: - - - QS - - KS\n:\n: KD\n:\n:\n:\n:\n:\n:\n")
}

func TestAbsentCardsAreHomeOnlyIfAsked(t *testing.T) {
	text := swapped(dealOneColumns, " AS", "", " 2S", "", " AD", "")
	_, err := ReadPosition(strings.NewReader(text), LayoutAuto)
	if absent, ok := errors.AsType[*AbsentError](err); !ok || fmt.Sprintf("%v", absent.Cards) != "[AD AS 2S]" || absent.Home != "Home: AD 2S" {
		t.Fatalf("got %v", err)
	}
	want, err := ReadPosition(strings.NewReader("Home: AD 2S\n"+text), LayoutAuto)
	if got, gotErr := readLeniently(text, LayoutAuto); err != nil || gotErr != nil || got != want {
		t.Errorf("got\n%v%v, want\n%v%v", got, gotErr, want, err)
	}
	const underTopRow = "- - - - JD JC TH JS\n\n\nQS\nKD\nKH QC JH\nKS QD\nKC QH\n\n"
	if p, err := readLeniently(underTopRow, LayoutAuto); err != nil || p.CardsLeft() != 9 || p.Top(ColumnPlace(2)).String() != "QS" {
		t.Errorf("a top row was read as\n%v%v", p, err)
	}
	if _, err := readLeniently("Home: AD\n"+text, LayoutAuto); err == nil || !strings.Contains(err.Error(), "AS 2S are missing") {
		t.Errorf("with foundations given, got %v", err)
	}
}

func TestShortRowsWithoutGapsNeedTheLayout(t *testing.T) {
	tight := "Cells: 6H\n" + strings.TrimSuffix(dealOneRows, " 6H\n")
	for _, text := range []string{tight, swapped(tight, " ", "  "), swapped(tight, " ", ", "), swapped(tight, "\n", "\n- "), "1  2  3  4  5  6  7  8\n" + tight[10:] + "\nCells: 6H"} {
		_, err := ReadPosition(strings.NewReader(text), LayoutAuto)
		several, ok := errors.AsType[*ReadingsError](err)
		if !ok || !strings.Contains(err.Error(), "is short") || len(several.Readings) != 1 || several.Readings[0].Layout != LayoutRows {
			t.Fatalf("got %v, from\n%s", err, text)
		}
		expectReading(t, "as they stand", text, LayoutRows, several.Readings[0].Position.String())
		expectReading(t, "with a gap at the end", tight+" -", LayoutAuto, several.Readings[0].Position.String())
	}
}

func TestStatedRulesAreUsedOrRefused(t *testing.T) {
	deal, _ := Deal(1)
	asJSON := `"columns":["` + swapped(strings.TrimSpace(dealOneColumns), "\n", `","`) + `"]}`
	for text, want := range map[string]string{
		"Deal 1 (bakers-game, 5 cells)\n" + dealOneRows:             "--game bakers-game --cells 5",
		"Baker's Game #1\n" + dealOneColumns:                        "--game bakers-game",
		dealOneColumns + "# build any, fill none, unlimited stacks": "--build any --fill none --stacks unlimited",
		"cells = 2\n" + dealOneRows:                                 "--cells 2",
		"Cells: 6\n" + dealOneRows:                                  "--cells 6",
		"3 # cells\n" + dealOneColumns:                              "--cells 3",
		"With two free cells\n" + dealOneColumns:                    "--cells 2",
		`{"game":"streets-and-alleys",` + asJSON:                    "--game streets-and-alleys",
		`{"rules":{"cells":0,"fill":"kings"},` + asJSON:             "--cells 0 --fill kings",
		"Relaxed FreeCell\n" + dealOneColumns:                       "--stacks unlimited",
		"King Only Baker's Game\n" + dealOneColumns:                 "--game bakers-game --fill kings",
		"FreeCell (2 Reserves)\n" + dealOneColumns:                  "--cells 2",
		`{"worryBack":true,"variant":"Standard",` + asJSON:          "--worry-back",
		`{"stacks":"single","autoplay":"Max",` + asJSON:             "--autoplay max",
		"Deal 1 (raymond auto-play, worry-back)\n" + dealOneColumns: "--autoplay raymond --worry-back",
		"Deal 1 (microsoft auto-play)\n" + dealOneColumns:           "",
		`{"game":"Game 7",` + asJSON:                                "",
		"FreeCell game 5, with 2 cells left\n" + dealOneColumns:     "",
	} {
		read, err := Reader{Rules: DefaultRules(), Adopt: true}.Parse(Text{Content: text})
		if err != nil || read.Position != deal || read.Stated.Flags() != want || read.Rules != read.Stated.Over(DefaultRules()) {
			t.Errorf("got %q, %v; want %q, from\n%s", read.Stated.Flags(), err, want, text)
		}
		_, err = Reader{Rules: DefaultRules()}.Parse(Text{Content: text})
		if other, ok := errors.AsType[*RulesError](err); ok != (want != "") || ok && other.Stated.Flags() != want {
			t.Errorf("under fixed rules, got %v, from\n%s", err, text)
		}
		if read, err := DefaultRules().reader(LayoutAuto).Parse(Text{Content: text}); err != nil || read.Rules != DefaultRules() {
			t.Errorf("overridden, got %v, %v, from\n%s", read.Rules, err, text)
		}
	}
}

func TestAnUnknownRuleIsRefusedUnlessOneIsChosen(t *testing.T) {
	for member, chosen := range map[string]Named{
		`"game":"penguin"`:               {Game: new(FreeCell)},
		`"stacks":"unlimted"`:            {Stacks: new(StacksFull)},
		`"rules":{"autoplay":"maximal"}`: {Autoplay: new(AutoplayNone)},
		`"fill":"king"`:                  {Fill: new(FillAny)},
	} {
		text := Text{Content: "{" + member + `,"columns":["` + swapped(strings.TrimSpace(dealOneColumns), "\n", `","`) + `"]}`}
		reader := Reader{Rules: DefaultRules(), Adopt: true, Chosen: Named{Cells: new(4)}}
		_, value, _ := strings.Cut(strings.TrimSuffix(member, "}"), `":"`)
		if _, err := reader.Parse(text); err == nil || !strings.Contains(err.Error(), value) {
			t.Errorf("%s: got %v", member, err)
		}
		reader.Chosen = chosen
		if _, err := reader.Parse(text); err != nil {
			t.Errorf("%s, overridden: got %v", member, err)
		}
	}
}

func TestAListOfOtherCellsIsRefused(t *testing.T) {
	for header, want := range map[string]string{
		"Cells: - - - - -": "5 []", "Cells: - -": "2 []", "Free cells: 3": "3 []", "FC: - - - - - - - -": "8 [eight-off]",
		"Free cells: 2\nCells: - - - -": "2 []", "# freecells: 2": "2 []",
	} {
		reader := Reader{Rules: DefaultRules(), Adopt: true}
		_, err := reader.Parse(Text{Content: header + "\n" + dealOneRows})
		if cells, ok := errors.AsType[*CellsError](err); !ok || fmt.Sprintf("%d %v", cells.Needed, cells.Games) != want {
			t.Errorf("%s: got %v, want %s", header, err, want)
		}
		reader.Chosen.Cells = new(4)
		if _, err := reader.Parse(Text{Content: header + "\n" + dealOneRows}); err != nil {
			t.Errorf("%s, overridden: got %v", header, err)
		}
	}
}

func TestGamesAreNamedByTheirShape(t *testing.T) {
	deal, _ := EightOff.Rules().Deal(1)
	_, err := DefaultRules().reader(LayoutAuto).Parse(Text{Content: swapped(deal.String(), "\n: ", "\n")})
	if cells, ok := errors.AsType[*CellsError](err); !ok || fmt.Sprintf("%v", cells.Games) != "[eight-off]" {
		t.Errorf("got %v", err)
	}
	for _, p := range playedPositions(t) {
		if p.rules.Game != SeahavenTowers || p.CardsLeft() < 30 {
			continue
		}
		export := swapped(p.String(), "Foundations", "Founds", "Freecells", "FC", "\n: ", "\n", "\n:", "\n")
		for _, text := range []string{p.String(), export} {
			_, err := ReadPosition(strings.NewReader(text), LayoutAuto)
			if width, ok := errors.AsType[*WidthError](err); !ok || fmt.Sprintf("%v", width.Games) != "[seahaven-towers]" {
				t.Fatalf("got %v, from\n%s", err, text)
			}
		}
	}
}

func TestDealsOfEveryGameReadBack(t *testing.T) {
	for game := range BeleagueredCastle + 1 {
		for columns := MinColumns; columns <= MaxColumns; columns++ {
			rules := game.Rules()
			rules.Columns = columns
			deal, _ := rules.Deal(1)
			for _, text := range []string{deal.String(), swapped(dealOneRows, "\n", " ")} {
				if got, err := rules.Read(strings.NewReader(text), LayoutAuto); err != nil || got.Position != deal {
					t.Errorf("%v: got\n%v%v\nfrom\n%s", game, got.Position, err, text)
				}
			}
		}
	}
}

func TestADealOfAnotherWidthIsNamed(t *testing.T) {
	for _, columns := range []int{5, 6, 7, 9, 10, 11, 12} {
		rules := Rules{Columns: columns}
		deal, _ := rules.Deal(1)
		var asRows, asColumns string
		for i, name := range strings.Fields(dealOneRows) {
			asRows += name + map[bool]string{true: "\n", false: " "}[(i+1)%columns == 0]
		}
		for i := range columns {
			asColumns += fmt.Sprintf("%v\n", deal.Column(i))
		}
		for _, text := range []string{asRows, asColumns, deal.String()} {
			_, err := ReadPosition(strings.NewReader(text), LayoutAuto)
			if width, ok := errors.AsType[*WidthError](err); !ok || width.Columns != columns {
				t.Errorf("got %v, from\n%s", err, text)
			}
			if got, err := rules.Read(strings.NewReader(text), LayoutAuto); err != nil || got.Position != deal {
				t.Errorf("with %d columns, got %v, from\n%s", columns, err, text)
			}
		}
	}
}

func TestTwoReadingsNeedALayout(t *testing.T) {
	_, err := readLeniently(eightPairs, LayoutAuto)
	several, ok := errors.AsType[*ReadingsError](err)
	if !ok || len(several.Readings) != 2 {
		t.Fatalf("got %v, want two readings", err)
	}
	for _, r := range several.Readings {
		expectReading(t, r.Name, eightPairs, r.Layout, r.Position.String())
	}
	if _, err := readLeniently("KS - - - - - - -", LayoutAuto); err != nil {
		t.Errorf("one card is pinned, but got %v", err)
	}
	for layout, want := range map[Layout]int{LayoutRows: 8, LayoutColumns: 2} {
		if p, err := readLeniently(eightPairs, layout); err != nil || len(p.Column(0)) != want {
			t.Errorf("as %v: got\n%v%v", layout, p, err)
		}
	}
}

func TestReadErrorsNameTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                                          "there are no cards",
		"PK\x03\x04\x00\x00\x08":                    "not text",
		swapped(dealOneColumns, "9S", "9C"):         "9C is there twice, on line 2 and line 3; 9S is missing",
		swapped(dealOneColumns, "QD", "OD"):         `line 4: "OD" is not a card; QD is missing`,
		swapped(dealOneRows, "AS", "AX"):            `line 3: "AX" is not a card; AS is missing`,
		swapped(dealOneColumns, " 7S", ""):          "7S is missing",
		swapped(dealOneColumns, "7S ", "7S\n"):      "9 columns where 8 are needed",
		swapped(dealOneRows, "5H\nKD", "5H KD\n"):   "line 1 has 9 columns",
		"Home: AS\n" + dealOneColumns:               "AS is there twice, on line 7 and at home by line 1",
		swapped(ending, "C-T", "C-X"):               `line 1: "C-X" is not a foundation`,
		swapped(ending, "QC -", "- - - - - - - QC"): "at most 8 cells",
		ending + ending:                             `line 11: a second "foundations" line`,
		"Cells: KH QC\nKS QD JS\nJC\nKD QS\nKC\nQH": "only 5 of the 8 columns",
		"{\n\"columns\": [[\n\"KS\",\n\"KX\"]]}":    `line 4: "KX" is not a card`,
		"5S 6H 7C 8D 9S TH JC QD KS\n5C 6D 7S 8H 9C TD JS QH KC\n6C 7D 8S 9H TC JD QS KH\n6S 7H 8C 9D TS JH QC KD\n-\n-\n-\n-": "the stacks run upwards",
		"KS\n\nQS\nJS\nTS\n9S\n8S\n7S\nKH - KD -":        `line 9 has gaps`,
		strings.Repeat("- ", 5000) + "KS":                "line 1 is over 5000 characters",
		"{\\rtf1\\ansi\n7D AD\\\n}":                      "rich text",
		"7D AD zz":                                       `line 1: "zz" is not a card; `,
		"{\n\"columns\": [[\"KS\",\n\"KH\",\n\"KD\",]]}": "line 4: this is not one JSON object",
		"Cells: JC\nKS,KH,,KC\nQS,,KD,QC":                "KD in column 3 has a gap above it",
	} {
		if _, err := readLeniently(text, LayoutAuto); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, from\n%s", err, want, text)
		}
	}
}

type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", len(p))), nil }

func TestReadRefusesHugeInput(t *testing.T) {
	_, err := ReadPosition(io.MultiReader(strings.NewReader(dealOneRows), endlessSpaces{}), LayoutAuto)
	if err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestParseCard(t *testing.T) {
	for text, want := range map[string]string{"TD": "TD", " 10d": "TD", "q♤": "QS", "♥10": "TH", "1S": "-", "11H": "-", "": "-", "KX": "-"} {
		if card, err := ParseCard(text); card.String() != want || (err != nil) != (card == NoCard) {
			t.Errorf("ParseCard(%q) = %v, %v; want %s", text, card, err, want)
		}
	}
}

func TestParseMoves(t *testing.T) {
	if moves, err := ParseMoves(" 4A,2h;\n26Vb 13v1 "); FormatMoves(moves) != "4a 2h 26vb 13v1" || err != nil {
		t.Errorf("got %v, %v", moves, err)
	}
	for _, word := range []string{"4", "4j", "4a2", "26v", "26v0", "26ve", "26v10", "é"} {
		if _, err := ParseMoves("4a " + word); err == nil || !strings.Contains(err.Error(), `move 2, "`+word) {
			t.Errorf("%s: got %v", word, err)
		}
	}
}

func FuzzReadPosition(f *testing.F) {
	for _, text := range []string{
		dealOneColumns, dealOneRows, ending, eightPairs, "Cells,KH,,QC\n1,2,3,4,5,6,7,8\n,KS,,KC", "   KS    KH\nHome: QS", `{"columns":[["KS"]]}`,
		"KH    H-Q S-J\n --  --  --  -- \n KS  QS", "Cells:\nking of spades\nColumn 1:\nD13\n4\n-\n\nRow 2: K c", `{"id":1,"cells":["KS"],"foundations":["QS","KH","KD","KC"],"columns":[[],[],[],[]]}`,
	} {
		f.Add(text, uint8(0), uint8(4))
	}
	f.Fuzz(func(t *testing.T, text string, layout, width uint8) {
		rules := Game(layout / 3 % 7).Rules()
		rules.Columns = MinColumns + int(width%10)
		if read, err := rules.Read(strings.NewReader(text), Layout(layout%3)); err == nil {
			if again, err := rules.Read(strings.NewReader(read.Position.String()), LayoutAuto); err != nil || again.Position != read.Position {
				t.Errorf("%v was read back as\n%v%v", read.Position, again.Position, err)
			}
		}
		for part := range rules.reader(LayoutAuto).Split(strings.NewReader(text + "\n" + text)) {
			_, _ = rules.reader(LayoutAuto).Parse(part)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	f.Add("4a 2H,26v4")
	f.Fuzz(func(t *testing.T, text string) {
		moves, _ := ParseMoves(text)
		if again, err := ParseMoves(FormatMoves(moves)); err != nil || FormatMoves(again) != FormatMoves(moves) {
			t.Errorf("%q was read as %v, and that as %v, %v", text, moves, again, err)
		}
	})
}
