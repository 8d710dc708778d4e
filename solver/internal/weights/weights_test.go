package weights

import (
	"math"
	"slices"
	"strings"
	"testing"
)

var tiny = &Model{Name: "tiny", Tables: []Table{{"a", 2}, {"b", 20}}}

func TestAWrittenFileReadsBack(t *testing.T) {
	values := make([]int16, tiny.Size())
	values[0], values[1], values[21] = math.MinInt16, math.MaxInt16, -7
	var file strings.Builder
	if err := tiny.Write(&file, "two\nlines", values); err != nil {
		t.Fatal(err)
	}
	windows := strings.ReplaceAll(file.String(), "\n", "\r\n")
	if model, got, err := Parse(windows, &Model{Name: "other"}, tiny); err != nil || model != tiny || !slices.Equal(got, values) {
		t.Errorf("read %v (%v), want %v", got, err, values)
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	const head = "freecell-weights 1\nmodel tiny\n"
	for text, want := range map[string]string{
		"":                              "not a weights file",
		"freecell-weights 2":            "upgrade",
		"freecell-weights 1\nmodel big": "one of tiny",
		head:                            "there is no table",
		head + "table c 1":              `no table "c"`,
		head + "table a 1":              `number 2 is ""`,
		head + "table a 1\n40000":       `line 4: table a needs 2 whole numbers`,
		head + "table a 1 2 3":          `found "3"`,
		head + "table a 1 2 table a":    "twice",
	} {
		if _, _, err := Parse(text, tiny); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestExpIsClose(t *testing.T) {
	for x := -30.0; x <= 30; x += 0.7 {
		if ratio := Exp(x) / math.Exp(x); math.Abs(ratio-1) > 0.01 {
			t.Errorf("Exp(%v) is off by a factor of %v", x, ratio)
		}
	}
}
