// Package list names the games of a run: lists of deal numbers, as they are
// typed and saved, and files of boards.
package list

import (
	"encoding/binary"
	"fmt"
	"iter"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/freecell/freecell/board"
)

// Deals is a list of deals, stored as ranges. The zero value is empty.
//
// Most ranges take one word, which sorts by its first deal:
//
//	| the first deal: 33 bits | how many follow it: 31 bits |
//
// A word with no first deal is the index of a range that is too wide for that.
type Deals struct {
	words []uint64
	wide  []span
	count uint64
}

const (
	followBits = 31
	mostFollow = 1<<followBits - 1
)

// span is a run of deals with one dealer.
type span struct {
	first board.DealID
	count uint64
}

func (s span) last() board.DealID { return s.first.Add(s.count - 1) }

// end is the deal after the last.
func (s span) end() board.DealID { return s.first.Add(s.count) }

func (s span) plain() bool { return s.last().Compare(board.PlainDeal(board.MaxDeal)) <= 0 }

// between returns the span from one deal up to, but not including, another.
func between(first, end board.DealID) span { return span{first, end.Number.Sub(first.Number)} }

func (d *Deals) spanOf(word uint64) span {
	if word <= mostFollow {
		return d.wide[word]
	}
	return span{board.PlainDeal(word >> followBits), word&mostFollow + 1}
}

func (d Deals) spans(yield func(span) bool) {
	for _, word := range d.words {
		if !yield(d.spanOf(word)) {
			return
		}
	}
}

// Add appends count deals, from first on. It may change copies of the list.
func (d *Deals) Add(first board.DealID, count uint64) { d.add(span{first, count}) }

func (d *Deals) add(s span) {
	d.count += s.count
	if n := len(d.words) - 1; n >= 0 {
		if before := d.spanOf(d.words[n]); before.end() == s.first {
			if d.words[n] <= mostFollow {
				d.wide = d.wide[:len(d.wide)-1]
			}
			s, d.words = span{before.first, before.count + s.count}, d.words[:n]
		}
	}
	if s.plain() && s.count <= mostFollow {
		d.words = append(d.words, s.first.Number.Low<<followBits|(s.count-1))
	} else {
		d.words, d.wide = append(d.words, uint64(len(d.wide))), append(d.wide, s)
	}
}

// Append appends another list.
func (d *Deals) Append(other Deals) {
	d.words = slices.Grow(d.words, len(other.words))
	for s := range other.spans {
		d.add(s)
	}
}

// Join returns the lists one after the other, with no room to spare.
func Join(lists ...Deals) Deals {
	ranges := 0
	for _, d := range lists {
		ranges += len(d.words)
	}
	joined := Deals{words: make([]uint64, 0, ranges)}
	for _, d := range lists {
		joined.Append(d)
	}
	return joined
}

// Reset empties the list, and keeps its room.
func (d *Deals) Reset() { *d = Deals{words: d.words[:0], wide: d.wide[:0]} }

// Len counts the deals.
func (d Deals) Len() uint64 { return d.count }

// Ranges counts the ranges and lone deals that the list stores.
func (d Deals) Ranges() int { return len(d.words) }

// Bytes is the memory that the list takes.
func (d Deals) Bytes() int64 { return 8*int64(len(d.words)) + 32*int64(len(d.wide)) }

// Range returns the first deal of range i, and the deal after its last.
func (d Deals) Range(i int) (first, end board.DealID) {
	s := d.spanOf(d.words[i])
	return s.first, s.end()
}

// All yields the deals in order.
func (d Deals) All() iter.Seq[board.DealID] {
	return func(yield func(board.DealID) bool) {
		for s := range d.spans {
			for i := range s.count {
				if !yield(s.first.Add(i)) {
					return
				}
			}
		}
	}
}

// In returns the deals that the list's numbers give in an app, as [board.App.Resolve] does for one.
func (d Deals) In(app board.App, game board.Game) (Deals, error) {
	changes := func(word uint64) bool {
		part, err := d.spanOf(word).firstPartIn(app, game)
		return err != nil || part != d.spanOf(word)
	}
	if !slices.ContainsFunc(d.words, changes) { // so that a long list is seldom copied
		return d, nil
	}
	var resolved Deals
	for s := range d.spans {
		for s.count > 0 {
			part, err := s.firstPartIn(app, game)
			if err != nil {
				return Deals{}, err
			}
			resolved.add(part)
			s = span{s.first.Add(part.count), s.count - part.count}
		}
	}
	return resolved, nil
}

// firstPartIn resolves a span up to where its dealer changes, which it does at most once.
func (s span) firstPartIn(app board.App, game board.Game) (span, error) {
	first, err := app.Resolve(game, s.first)
	if err != nil || s.count == 1 {
		return span{first, 1}, err
	}
	if _, err := app.Resolve(game, s.last()); err != nil {
		return s, err
	}
	same, other := uint64(1), s.count+1 // counts that do, and do not, have the first's dealer
	for same+1 < other {
		middle := same + (other-same)/2
		if id, _ := app.Resolve(game, s.first.Add(middle-1)); id.Dealer == first.Dealer {
			same = middle
		} else {
			other = middle
		}
	}
	return span{first, same}, nil
}

// Dealer returns that of the first deal whose cards are not those of its plain number.
func (d Deals) Dealer() board.App {
	for _, s := range d.wide {
		if s.first.Dealer != board.NoApp {
			return s.first.Dealer
		}
	}
	return board.NoApp
}

// Fingerprint tells lists apart. Result files store it, so it must never change.
func (d Deals) Fingerprint() string {
	hash, text := xxhash.New(), make([]byte, 0, 64)
	for s := range d.spans {
		text = text[:0]
		if !s.plain() {
			text = s.append(text)
		}
		for i := uint64(0); s.plain() && i < s.count; i += mostFollow + 1 {
			text = binary.LittleEndian.AppendUint64(text, (s.first.Number.Low+i)<<followBits|min(s.count-1-i, mostFollow))
		}
		_, _ = hash.Write(text) // it cannot fail
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// String writes the list so that Parse reads it back, such as "1-100 617 kpat:5".
func (d Deals) String() string { return string(d.text()) }

// MarshalText returns what String does.
func (d Deals) MarshalText() ([]byte, error) { return d.text(), nil }

func (d Deals) text() (text []byte) {
	for s := range d.spans {
		if len(text) > 0 {
			text = append(text, ' ') // a comma could pass for a thousands separator
		}
		text = s.append(text)
	}
	return text
}

func (s span) append(text []byte) []byte {
	switch s.first.Dealer {
	case board.NoApp:
	case board.Microsoft:
		text = append(text, "ms"...)
	default:
		text = append(append(text, s.first.Dealer.String()...), ':')
	}
	text = s.first.Number.Append(text)
	if s.count > 1 {
		text = s.last().Number.Append(append(text, '-'))
	}
	return text
}

// UnmarshalText reads what Parse does, or an empty list.
func (d *Deals) UnmarshalText(text []byte) error {
	*d = Deals{}
	if len(text) == 0 {
		return nil
	}
	parsed, err := Parse(string(text))
	*d = Join(parsed)
	return err
}
