package list

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
)

const separators = "\t;|," // the likeliest first, as a comma can be a part of a number

func isSeparator(r rune) bool { return r == ' ' || strings.ContainsRune(separators, r) }

// separatorOf picks among the separators outside quotes.
func separatorOf(line string) rune {
	parts := strings.Split(line, `"`)
	for _, separator := range separators {
		for i := 0; i < len(parts); i += 2 {
			if strings.ContainsRune(parts[i], separator) {
				return separator
			}
		}
	}
	return ','
}

// column is a table's column, and how strongly its name claims that it holds the deals.
type column struct {
	name  string
	claim int // 1 only raises a doubt, as "number" may just count the rows
}

func columnsOf(header []string) (columns []column) {
	for _, name := range header {
		letters := strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) }), "")
		noun, claim := letters, 0
		for _, ending := range [...]string{"s", "number", "no", "id"} {
			noun = strings.TrimSuffix(noun, ending)
		}
		switch {
		case noun == "deal":
			claim = 3
		case noun == "game", noun == "seed":
			claim = 2
		case letters == "number", strings.HasSuffix(noun, "deal"), strings.HasSuffix(noun, "seed"):
			claim = 1
		}
		columns = append(columns, column{plaintext.Clip(name), claim})
	}
	return columns
}

func namesDeals(name string) bool { return columnsOf([]string{name})[0].claim > 1 }

// dealColumn picks the column with the best claim. A "game" may hold the game's name instead.
func dealColumn(header []column, row []string) (best int) {
	for i, c := range header {
		if c.claim > header[best].claim || c.claim == header[best].claim && !looksLikeDeal(row[best]) {
			best = i
		}
	}
	return best
}

// addField reads one cell of a spreadsheet, where a comma can only mark thousands.
func (d *Deals) addField(field string) error {
	if deal, ok := plainDeal(field); ok {
		d.Add(board.PlainDeal(deal), 1)
		return nil
	}
	field = withoutLabel(strings.TrimPrefix(strings.Trim(withoutRemark(field), `="`), "'"))
	for _, thousands := range [...]string{"\u00a0", "\u202f", "'", "’"} {
		field = strings.ReplaceAll(field, thousands, ",")
	}
	if whole, zeros, found := strings.Cut(field, "."); found && (zeros == "0" || zeros == "00") {
		field = whole
	}
	if spaced := strings.ReplaceAll(field, " ", ","); spaced != field && !strings.Contains(withoutThousands(spaced), ",") {
		return fmt.Errorf("%q can be read in two ways; write %q if the space marks thousands, or put each deal on a line of its own",
			plaintext.Clip(field), plaintext.Clip(withoutThousands(spaced)))
	}
	field = withoutThousands(field)
	if strings.Contains(field, ",") || field == "" {
		return fmt.Errorf("%q is not a deal number; write a whole number", plaintext.Clip(field))
	}
	return d.addText(field)
}

// withoutLabel turns "Game #617" into "617".
func withoutLabel(text string) string {
	if i := strings.IndexFunc(text, unicode.IsDigit); i > 0 && !strings.ContainsAny(text[:i], separators+"-") && namesDeals(text[:i]) {
		return text[i:]
	}
	return text
}

// looksLikeDeal is true for a mistyped deal too, which must not pass for a title.
func looksLikeDeal(field string) bool {
	field = strings.TrimLeft(strings.ToLower(field), `#+-='"`)
	for _, dealer := range [...]string{"ms", "pysolfc:", "kpat:"} {
		field = strings.TrimPrefix(field, dealer)
	}
	return field == "classic" || strings.IndexFunc(withoutLabel(field), unicode.IsDigit) == 0
}

// holdsNumber overlooks dates and times.
func holdsNumber(title string) bool {
	return slices.ContainsFunc(strings.Fields(title), func(word string) bool {
		numbers := strings.FieldsFunc(word, func(r rune) bool { return !unicode.IsDigit(r) })
		return len(numbers) == 1 || len(numbers) > 1 && (strings.ContainsAny(strings.TrimRight(word, ","), separators) || len(numbers) == 2 && !strings.Contains(word, ":"))
	})
}

// isTotal knows the row of a spreadsheet's sum, which is no deal.
func isTotal(row string) bool {
	label := strings.Trim(row[:strings.IndexAny(row+",", separators)], `": `)
	return slices.Contains([]string{"total", "totals", "grand total", "sum"}, strings.ToLower(label))
}

// isComment tells "# a note" from the deal "#617", from a column headed "#", and from a failed formula's #N/A or #REF!.
func isComment(text string) bool {
	rest, marked := strings.CutPrefix(text, "#")
	if !marked {
		return strings.HasPrefix(text, "//")
	}
	cell := rest[:strings.IndexAny(rest+",", separators)]
	failed := cell == "N/A" || !strings.Contains(cell, " ") && strings.ContainsAny(cell, "!?") && cell == strings.ToUpper(cell)
	heads := strings.TrimSpace(cell) == "" && slices.ContainsFunc(strings.Split(rest, string(separatorOf(rest))), namesDeals)
	return strings.IndexFunc(strings.TrimPrefix(strings.ToLower(rest), "ms"), unicode.IsDigit) != 0 && !failed && !heads
}

func withoutRemark(text string) string {
	if i := strings.Index(text, " #"); i >= 0 && isComment(text[i+1:]) {
		return strings.TrimSpace(text[:i])
	}
	return text
}
