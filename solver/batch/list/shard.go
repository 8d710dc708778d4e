package list

import (
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

const maxShards = 1_000_000

// Shard is part Index, from 0, of a list cut into Count consecutive parts
// whose sizes differ by at most one. The zero value is the whole list.
type Shard struct {
	Index, Count int
}

// Places returns the shard's places in a list: from, up to but not including to.
func (s Shard) Places(length uint64) (from, to uint64) {
	start := func(index int) uint64 {
		high, low := bits.Mul64(length, uint64(index))
		place, _ := bits.Div64(high, low, uint64(max(s.Count, 1)))
		return place
	}
	return start(s.Index), start(s.Index + 1)
}

// Of returns a valid shard's part of the deals.
func (s Shard) Of(deals Deals) Deals {
	if s.Count <= 1 {
		return deals
	}
	w := walker{rest: deals}
	return w.between(s.Places(deals.count))
}

// Parts yields the parts of count shards in one pass.
func (d Deals) Parts(count int) iter.Seq2[int, Deals] {
	return func(yield func(int, Deals) bool) {
		w := walker{rest: d}
		for index := range count {
			if !yield(index, w.between(Shard{index, count}.Places(d.count))) {
				return
			}
		}
	}
}

// walker finds a list's deals by their places, and never goes back.
type walker struct {
	rest   Deals  // without the words that it has passed
	passed uint64 // deals in those
}

// from returns the deals from a place to the end of its range.
func (w *walker) from(place uint64) span {
	for {
		s, skipped := w.rest.spanOf(w.rest.words[0]), place-w.passed
		if skipped < s.count {
			return span{s.first.Add(skipped), s.count - skipped}
		}
		w.rest.words, w.passed = w.rest.words[1:], w.passed+s.count
	}
}

func (w *walker) between(from, to uint64) (part Deals) {
	for from+part.count < to {
		s := w.from(from + part.count)
		part.Add(s.first, min(s.count, to-from-part.count))
	}
	return part
}

// String returns INDEX/COUNT.
func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, max(s.Count, 1)) }

// MarshalText returns what String does.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads INDEX/COUNT.
func (s *Shard) UnmarshalText(text []byte) error {
	left, right, _ := strings.Cut(string(text), "/")
	index, indexErr := strconv.Atoi(left)
	count, countErr := strconv.Atoi(right)
	if indexErr != nil || countErr != nil || count == 0 {
		return fmt.Errorf("%q is not a shard; write I/N with I from 0, such as 0/8", text)
	}
	*s = Shard{index, count}
	return s.Validate()
}

// Validate reports a count or an index that is out of range.
func (s Shard) Validate() error {
	if s == (Shard{}) {
		return nil
	}
	if s.Count < 1 || s.Count > maxShards {
		return fmt.Errorf("cannot cut deals into %d shards; use 1 to %d", s.Count, maxShards)
	}
	if s.Index < 0 || s.Index >= s.Count {
		return fmt.Errorf("there is no shard %v; they run from 0/%d to %d/%[2]d", s, s.Count, s.Count-1)
	}
	return nil
}
