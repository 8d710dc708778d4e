package list

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
)

const (
	classicDeals = 32000
	longestRange = 1 << 53 // which JSON can count
)

// Parse reads deals and ranges, such as "1-32000,146692", and keeps their order.
func Parse(texts ...string) (Deals, error) {
	var deals Deals
	for _, text := range texts {
		if err := deals.addText(text); err != nil {
			return Deals{}, err
		}
	}
	if deals.Len() == 0 {
		return Deals{}, fmt.Errorf("no deals are named; give numbers from 1 to %d, such as 617 or 1-32000", board.MaxDeal)
	}
	return deals, nil
}

func (d *Deals) addText(text string) error {
	if joined := withoutThousands(text); joined != text {
		err := new(Deals).addItems(joined)
		if err == nil {
			return fmt.Errorf("%q can be read in two ways; write %q if the comma marks thousands, or %q if it separates deals",
				plaintext.Clip(text), plaintext.Clip(joined), plaintext.Clip(strings.ReplaceAll(text, ",", " ")))
		}
		if strings.Contains(text, ",0") { // no list has such an item, so thousands were meant
			return err
		}
	}
	return d.addItems(text)
}

func (d *Deals) addItems(text string) error {
	separates := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for item := range strings.FieldsFuncSeq(tidyRanges(text), separates) {
		s, err := parseRange(item)
		if err != nil {
			return err
		}
		if d.add(s); d.count > 1<<62 {
			return errors.New("the ranges hold too many deals to count; name fewer")
		}
	}
	return nil
}

// tidyRanges spells every range with a bare hyphen.
func tidyRanges(text string) string {
	for _, dash := range [...]string{"...", "..", "–", " - "} {
		text = strings.ReplaceAll(text, dash, "-")
	}
	return text
}

// plainDeal reads a deal that is just digits, as long lists are.
func plainDeal(text string) (deal uint64, ok bool) {
	for _, digit := range []byte(text) {
		if digit < '0' || digit > '9' || deal > board.MaxDeal {
			return 0, false
		}
		deal = 10*deal + uint64(digit-'0')
	}
	return deal, deal >= 1 && deal <= board.MaxDeal
}

// parseRange reads a deal or a range. A dealer, named as in ms617 or kpat:1-9, holds for all of it.
func parseRange(item string) (span, error) {
	if deal, ok := plainDeal(item); ok {
		return span{board.PlainDeal(deal), 1}, nil
	}
	if strings.EqualFold(item, "classic") {
		return span{board.PlainDeal(1), classicDeals}, nil
	}
	var dealer board.App
	if name, rest, named := strings.Cut(item, ":"); named && dealer.UnmarshalText([]byte(name)) == nil {
		item = rest
	}
	from, to, isRange := strings.Cut(item, "-")
	if !isRange {
		to = from
	} else if from == "" || to == "" || strings.Contains(to, "-") {
		return span{}, fmt.Errorf("%q is not a range; write FIRST-LAST, within 1 to %d", plaintext.Clip(item), board.MaxDeal)
	}
	first, firstErr := board.ParseDealID(from)
	last, lastErr := board.ParseDealID(to)
	s := span{first, last.Number.Sub(first.Number) + 1}
	s.first.Dealer = cmp.Or(dealer, first.Dealer, last.Dealer)
	switch {
	case firstErr != nil || lastErr != nil:
		return s, cmp.Or(firstErr, lastErr)
	case first.Number.Compare(last.Number) > 0:
		return s, fmt.Errorf("range %q runs backwards; write %v-%v (deals run from 1 to %d)", plaintext.Clip(item), last.Number, first.Number, board.MaxDeal)
	case last.Dealer != board.NoApp && last.Dealer != s.first.Dealer:
		return s, fmt.Errorf("range %q starts in one numbering and ends in another; write it as two ranges", plaintext.Clip(item))
	case first.Number.Add(longestRange).Compare(last.Number) <= 0:
		return s, fmt.Errorf("range %q holds over %d deals; name a shorter one", plaintext.Clip(item), uint64(longestRange))
	}
	return s, nil
}

// withoutThousands drops each comma that has one to three digits before it and
// exactly three after it.
func withoutThousands(text string) string {
	if !strings.Contains(text, ",") {
		return text
	}
	const digits = "0123456789_"
	parts := strings.Split(text, ",")
	var joined strings.Builder
	for i, part := range parts {
		if i > 0 {
			before := len(parts[i-1]) - len(strings.TrimRight(parts[i-1], digits))
			after := len(part) - len(strings.TrimLeft(part, digits))
			if before < 1 || before > 3 || after != 3 {
				joined.WriteByte(',')
			}
		}
		joined.WriteString(part)
	}
	return joined.String()
}
