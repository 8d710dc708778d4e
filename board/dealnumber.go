package board

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/freecell/freecell/board/plaintext"
)

// ParseDeal reads a plain deal number as people type it: 617, #617, ms617, 11_982
// or 11,982. The error names the cause and the valid range.
func ParseDeal(text string) (uint64, error) {
	id, err := ParseDealID(text)
	if err == nil && id.Dealer == PySolFC && id.Number.Compare(NumberOf(pysolShufflesFrom)) >= 0 {
		err = fmt.Errorf("%v is a deal of PySolFC; plain deals run from 1 to %d", id.Number, MaxDeal)
	}
	if err = cmp.Or(err, NoApp.has(id.Number)); err != nil {
		return 0, err
	}
	return id.Number.Low, nil
}

// ParseDealID reads what ParseDeal does, and the numbers that PySolFC shows: #ms617,
// or 20 digits. The Dealer is the one that the spelling asks for; pass the id to [App.Resolve].
func ParseDealID(text string) (id DealID, err error) {
	spelled := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	if len(spelled) > 2 && strings.EqualFold(spelled[:2], "ms") {
		id.Dealer, spelled = Microsoft, strings.TrimSpace(strings.TrimPrefix(spelled[2:], "#"))
	}
	if spelled == "-1" || spelled == "-2" {
		return DealID{}, fmt.Errorf("deal %s of Windows FreeCell is a fixed layout, not a shuffle, so it has no number here; "+
			"give its cards as a board, which 'freecell show %[1]s' prints", spelled)
	}
	digits, ok := ungrouped(strings.TrimPrefix(spelled, "-"))
	if !ok {
		return DealID{}, fmt.Errorf("%s is not a deal number; use a whole number from 1 to %d", quoted(text), MaxDeal)
	}
	id.Number, ok = numberIn(digits)
	if !ok || spelled[0] == '-' || PySolFC.has(id.Number) != nil {
		return DealID{}, fmt.Errorf("there is no deal %s; deals run from 1 to %d, and PySolFC's to 10^20", plaintext.Clip(spelled), MaxDeal)
	}
	const newGameDigits = 17 // PySolFC draws no shorter number, and pads each to 20
	if id.Dealer == NoApp && len(digits) >= newGameDigits {
		id.Dealer = PySolFC
	}
	return id, nil
}

// ungrouped drops a number's separators. Commas must group thousands, so that
// a list such as 1,2 is never read as 12.
func ungrouped(number string) (digits string, ok bool) {
	separator := "_"
	if strings.Contains(number, ",") {
		separator = ","
	}
	groups := strings.Split(number, separator)
	for i, group := range groups {
		if !allDigits(group) || separator == "," && (len(group) > 3 || i > 0 && len(group) < 3) {
			return "", false
		}
	}
	return strings.Join(groups, ""), true
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// quoted shows a piece of the user's text with its control characters escaped.
func quoted(text string) string { return strconv.Quote(plaintext.Clip(text)) }
