package list

import (
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/freecell/freecell/board"
)

func dealsOf(t testing.TB, text string) Deals {
	t.Helper()
	deals, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return deals
}

// expect checks a reader's answer: a list, or after "!" a part of the error.
func expect(t *testing.T, input string, deals Deals, err error, want string) {
	t.Helper()
	if part, refused := strings.CutPrefix(want, "!"); refused {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%q: got %q, %v; want an error with %q", input, deals, err, part)
		}
	} else if err != nil || deals.String() != want {
		t.Errorf("%q: got %q, %v; want %q", input, deals, err, want)
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"1-32000,146692":        "1-32000 146692",
		"1..5 #617 ms9":         "1-5 617 ms9",
		"Classic":               "1-32000",
		"11_982":                "11982",
		"9,3,3":                 "9 3 3",
		"1 - 5; 7–8":            "1-5 7-8",
		"11, 982":               "11 982",
		"1941,617":              "1941 617",
		"1-100,200-300":         "1-100 200-300",
		"1-8589934591":          "1-8589934591",
		"11,982":                `!"11982" if the comma marks thousands, or "11 982"`,
		"1-32,000":              `!"1-32000"`,
		"1,000-2,000":           `!"1000-2000"`,
		"1-9,000,000,000":       `!"1-9000000000"`,
		"#00000000000000032001": "pysolfc:32001",
		"18446744073709551615-18446744073709551617 kpat:5-7 ms1-ms3": "pysolfc:18446744073709551615-18446744073709551617 kpat:5-7 ms1-3",
		"1-99999999999999999999":                                     "!shorter",
		"ms1-00000000000000032001":                                   "!two ranges",
		"0":                                                          "!1 to 8589934591",
		"abc":                                                        "!1 to 8589934591",
		"5-1":                                                        "!write 1-5",
		"5-":                                                         "!not a range",
		"1-2-3":                                                      "!not a range",
		",":                                                          "!no deals",
	} {
		deals, err := Parse(text)
		expect(t, text, deals, err, want)
	}
}

func TestRead(t *testing.T) {
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune("Deal\r\n5\r\n617\r\n")) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	for text, want := range map[string]string{
		wide:                     "5 617",
		"\ufeff5\r\n\r\n617\r\n": "5 617",
		"5\r617\r":               "5 617",
		"My deals\n# hard ones\n#5\n617 # long\n":        "5 617",
		"1-3 9\n20, 30\n":                                "1-3 9 20 30",
		"5,,\n,,\n617,,\n":                               "5 617",
		"id,Deal #,note\n1,5,\"a, b\"\n2,\"11,982\",c\n": "5 11982",
		"Notes\n\nwon;game\nyes;5.0\nno;617\n":           "5 617",
		"x\tdeal\n\t5\nx\tdeal\n1\t617\n":                "5 617",
		"{\"deal\":5,\"verdict\":\"unknown\"}\n":         "5",
		"deal\n11,982\n":                                 "!line 2: \"11,982\" can be read in two ways",
		"deal\n11 982\n":                                 "!two ways",
		"5,87\n617,90\n":                                 "!as in a table",
		"a,b\n5,87\n":                                    "!none of the columns",
		"5,solved\n":                                     "!add a header",
		"deal,note\n11,982,x\n":                          "!more fields",
		"deal,note\n,7\n":                                "!nothing in column",
		"6l7\n5\n":                                       "!line 1",
		"name,deal\na,5\nTotal,5\n":                      "5",
		"deal\nn/a\n5\n":                                 "!line 2",
		"deal\n#DIV/0!\n5\n":                             "!line 2",
		"5\nsix\n":                                       "!line 2",
		"5\n11.982\n":                                    "!line 2",
		"5\x00":                                          "!not text",
		"deal,notes\n617,\"hard one, first won in\n2024, with help\"\n1941,easy\n": "617 1941",
		"\"my\r\nnotes\",deal\r\n\"a\r\n\r\n# b\r\n7\",5\r\n":                      "5",
		"\"a;b\",deal\nx,5\n":                                "5",
		"#,deal\n1,5\n# a \"remark\n2,617\n":                 "5 617",
		"deal,size\n=\"5\",6\" tall\n617,\"big\" one\n9,x\n": "5 617 9",
		"| deal | note |\n|---|:--|\n| 5 | a |\n":            "5",
		"deal,note\n5,\"open\n617,x\n":                       "!line 2: a quote",
		"deal,note\n5,\"open\n617,x\n9,\"y\"\n":              "!line 2: a quote",
		"deal,note\n5,\"a\nb\"\nsix,c\n":                     "!line 4",
		"617,\"won in\n2024\"\n":                             "!add a header",
		"game,seed\n1,617\n2,11982\n":                        `!column "game" or in column "seed"`,
		"game;seed\n1;1\n7;11982\n":                          "!or in column",
		"Deal,Random seed\n1,617\n2,11982\n":                 "!or in column",
		"Game,Number\n1,617\n2,11982\n":                      "!or in column",
		"deal,deal\n5,617\n":                                 "!or in column",
		"game,deal,seed\n1,617,42\n2,11982,42\n":             "617 11982",
		"game,seed\nFreeCell,617\n":                          "617",
		"deal,games won\n1,5\n2,7\n":                         "1-2",
		"Game 617\nDeal #5\ngame no. 9\nSeed: 11,982\n":      "!line 4",
		"Game 617\nDeal #5\ngame no. 9\nDeals 1-3\n":         "617 5 9 1-3",
		"FreeCell 617\n11982\n":                              `!line 1: "FreeCell 617" may be a title`,
		"Hard: 617, 1941\n11982\n":                           "!line 1",
		"Game 617 (hard)\n11982\n":                           "!line 1",
		"Top 100\ndeal\n617\n":                               "617",
		"Saved 2024-03-01 12:30\n617\n":                      "617",
		"1 11982\n2 1941\n":                                  "!as in a table",
		"deal moves\n11982 87\n1941 90\n":                    "!as in a table",
		"deal\n":                                             "!no deals",
	} {
		deals, _, err := Read(t.Context(), strings.NewReader(text), board.NoApp, always)
		expect(t, text, deals, err, want)
	}
}

func TestAListOnOneLineHasNoLimit(t *testing.T) {
	var want Deals
	for deal := uint64(1001); deal < 100_000; deal += 5 {
		want.Add(board.PlainDeal(deal), 1+deal%2)
	}
	spaced := want.String()
	for _, text := range []string{
		spaced, strings.ReplaceAll(spaced, " ", ","), strings.ReplaceAll(spaced, " ", ", "),
		strings.ReplaceAll(spaced, "-", " - ") + " # the end\r\n",
	} {
		l := newLines(strings.NewReader(text))
		for l.next() {
			if len(l.text) > 2*pieceSize {
				t.Errorf("%.20q is held whole", text)
			}
		}
		deals, _, err := Read(t.Context(), strings.NewReader(text), board.NoApp, always)
		if err != nil || deals.String() != spaced {
			t.Errorf("%.20q: got %d deals, %v", text, deals.Len(), err)
		}
	}
}

func TestAListPastItsRoomIsOnlyCounted(t *testing.T) {
	deals, ranges, err := Read(t.Context(), strings.NewReader("1\n3\n5\n6\n7\n9\n# end\n"), board.NoApp, func(bytes int64) bool { return bytes <= 16 })
	if deals.Len() != 0 || ranges != 32 || err != nil {
		t.Errorf("got %v, %d bytes, %v", deals, ranges, err)
	}
}

func always(int64) bool { return true }

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for start, want := range map[[2]string]string{
		{"", "\x00"}: "!not text", {"", "x"}: "!16 MiB", {"", "\n"}: "!no deal", {"deal,note\n5,\"", strings.Repeat("x", 99) + "\n"}: "!not closed",
	} {
		deals, _, err := Read(t.Context(), io.MultiReader(strings.NewReader(start[0]), endless(start[1])), board.NoApp, always)
		expect(t, start[1], deals, err, want)
	}
}

func TestReadHeedsTheContextWhileItWaits(t *testing.T) {
	stalled, in := io.Pipe()
	defer func() { _ = in.Close() }()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = in.Write([]byte("5\n6l"))
		cancel()
	}()
	if _, _, err := Read(ctx, stalled, board.NoApp, always); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("deal,note\n\"11,982\",x\n")
	f.Add("title\n1-5, 9\n#617\n{\"deal\":4}\n")
	f.Fuzz(func(t *testing.T, text string) {
		deals, _, err := Read(t.Context(), strings.NewReader(text), board.NoApp, always)
		if err == nil && dealsOf(t, deals.String()).String() != deals.String() {
			t.Errorf("%q does not read back", deals)
		}
	})
}

func randomDeals(random *rand.Rand) Deals {
	var deals Deals
	for range random.IntN(8) {
		starts := []board.DealID{board.PlainDeal(1), board.PlainDeal(1), board.PlainDeal(board.MaxDeal - 20), {Number: board.NumberOf(math.MaxUint64 - 20), Dealer: board.PySolFC}}
		deals.Add(starts[random.IntN(len(starts))].Add(random.Uint64N(30)), 1+random.Uint64N(6))
	}
	return deals
}

func TestSetsAgreeWithSlices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		a, b := randomDeals(random), randomDeals(random)
		set := slices.Compact(slices.SortedFunc(b.All(), board.DealID.Compare))
		if got := slices.Collect(b.Set().All()); !slices.Equal(got, set) {
			t.Fatalf("set of %v is %v", b, got)
		}
		want := slices.DeleteFunc(slices.Collect(a.All()), func(deal board.DealID) bool { return slices.Contains(set, deal) })
		if got := a.Without(b.Set()); !slices.Equal(slices.Collect(got.All()), want) || got.Len() != uint64(len(want)) {
			t.Fatalf("%v without %v is %v", a, b, got)
		}
	}
}

func TestPartsAreBalancedAndMakeTheWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	lists := []Deals{dealsOf(t, "1-8589934591")}
	for range 200 {
		lists = append(lists, randomDeals(random))
	}
	for _, deals := range lists {
		count := 1 + random.IntN(30)
		var whole Deals
		for i, part := range deals.Parts(count) {
			if alone := (Shard{i, count}).Of(deals); alone.String() != part.String() || part.Len()-deals.Len()/uint64(count) > 1 {
				t.Fatalf("part %d/%d of %v is %v or %v", i, count, deals, part, alone)
			}
			whole.Append(part)
		}
		if whole.String() != deals.String() || whole.Fingerprint() != deals.Fingerprint() {
			t.Fatalf("%d shards of %v make %v", count, deals, whole)
		}
	}
}

func TestInResolvesEachRange(t *testing.T) {
	for _, c := range []struct {
		app        board.App
		game       board.Game
		text, want string
	}{
		{board.PySolFC, board.FreeCell, "5 31998-32001 ms40000 7", "5 31998-31999 pysolfc:32000-32001 40000 7"},
		{board.PySolFC, board.FreeCell, "1-9007199254740992", "1-31999 pysolfc:32000-9007199254740992"},
		{board.NoApp, board.FreeCell, "ms5 99999999999999999999", "5 pysolfc:99999999999999999999"},
		{board.NoApp, board.FreeCell, "1-8589934592", "!1 to 8589934591"},
		{board.KPat, board.FreeCell, "1-9", "1-9"},
		{board.KPat, board.EightOff, "1-9", "kpat:1-9"},
		{board.KPat, board.FreeCell, "1-2147483648", "!KPat's deals"},
	} {
		deals, err := dealsOf(t, c.text).In(c.app, c.game)
		expect(t, c.text, deals, err, c.want)
	}
}

func TestRowsKeepTheirCards(t *testing.T) {
	for text, want := range map[string]string{
		`{"deal":"99999999999999999999","dealer":"pysolfc"}` + "\n" + `{"deal":40000,"verdict":"solved"}`: "pysolfc:99999999999999999999 ms40000",
		"deal,verdict,dealer\n40000,unknown,pysolfc\n40001,unknown,\n":                                    "pysolfc:40000 ms40001",
		"deal,dealer\n40000,Ann\n":                              "40000",
		"#ms617\n#00000000000000032001\n99999999999999999999\n": "ms617 pysolfc:32001 pysolfc:99999999999999999999",
		"pysolfc:40000\n":                                       "pysolfc:40000",
	} {
		deals, _, err := Read(t.Context(), strings.NewReader(text), board.PySolFC, always)
		expect(t, text, deals, err, want)
	}
}

func TestFingerprintsOfLongRangesStay(t *testing.T) {
	if got := dealsOf(t, "7 1-8589934591").Fingerprint(); got != "64e9a34a48b1294f" {
		t.Errorf("got %s", got)
	}
}
