package typed

import (
	"fmt"
	"slices"
	"strings"
)

// addHeader takes a line that lists the cells, the foundations or both. It leaves
// titles, settings and headings, such as "FreeCell game 617", "Cells: 4" and "Home".
func (s *Sheet) addHeader(l line, label []Word) (ok bool, err error) {
	name, last := strings.ToLower(label[0].Text), label[len(label)-1]
	for i := range l.words {
		if next, nextLabel := lineOf(l.words[i:]); l.words[i].isStray() && next.label&(cells|home) != 0 {
			l.words, l.cards = l.words[:i], l.cards-next.cards
			ok, err = s.addHeader(next, nextLabel)
			break
		}
	}
	for i, w := range l.words {
		l.words[i].gap = w.gap || w.Text == "0" && (len(l.words) > 1 || l.label == home)
	}
	if len(l.words) == 1 && isRule(l.words[0]) {
		l.words = nil
	}
	switch {
	case err != nil:
		return true, err
	case len(l.words) == 1 && l.label == cells && name[0] == 'f' && len(label) > 1 && len(l.words[0].Text) == 1 && numberIn(l.words[0].Text) >= 0:
		s.counted = numberIn(l.words[0].Text)
		return true, nil
	case len(l.words) == 0 && last.Text != ":", !l.holdsCards() && slices.ContainsFunc(l.words, Word.isStray), l.label == cells && len(l.words) > 2*MostCells:
		return ok, nil
	case s.has&l.label != 0:
		return true, fmt.Errorf("line %d: a second %q line; give one board, with its cells and its foundations listed once", last.line, name)
	case len(l.words) == 0 && !ok:
		s.heading = l.label
	}
	s.block++
	s.pysol, s.fcSolve = s.pysol || name == "founds", s.fcSolve || name == "freecells" && s.has == home
	s.drawn = s.drawn || last.Text == "Home" && len(l.words) == suits // as show draws it

	// An empty cell may be a dash, an empty field, or the four spaces that fc-solve prints.
	const pitch = 4
	inFields := inOwnFields(l.words)
	onGrid := name == "freecells" && !slices.ContainsFunc(l.words, func(w Word) bool { return !w.isCard() || w.field != last.field || (w.end-last.end)%pitch != 0 })
	afterLabel(last, l.words)
	for i, w := range l.words {
		if onGrid {
			l.words[i].field = (w.end-last.end)/pitch - 1
		} else if !inFields {
			l.words[i].field = int16(i)
		}
	}
	if s.hold(l.label, l.words); l.label == cells && l.number > 0 {
		s.slots = l.number // as in "Cells (5):"
	}
	return true, nil
}

// addHeading takes a remark such as "# the free cells" or "Tableau:", which names what is under it.
func (s *Sheet) addHeading(words []Word) {
	var named kind
	counts := false
	for i, w := range words {
		name := strings.ToLower(strings.Trim(w.Text, "#*"))
		if i == 0 || kindNamed(name) != cells || kindNamed(words[i-1].Text) != home { // "home cells" are no cells
			named |= kindNamed(strings.TrimSuffix(name, "freecell")) // which is the game
		}
		counts = counts || numberIn(name) >= 0
		s.moves = s.moves || s.cards > 0 && slices.Contains([]string{"move", "moves", "played", "solution", "steps"}, name)
	}
	const longestHeading = 7
	if len(words) > longestHeading || counts && words[0].Text[0] != '#' && len(words) > 2 {
		return
	}
	if named == tableau && len(s.lines) == 0 {
		s.headed = true
	}
	if named &^= other; named == home|tableau { // "foundation piles"
		named = home
	}
	if named == cells || named == home {
		s.heading = named
	}
	if named&(cells|home) != 0 || named&tableau != 0 && len(s.lines) <= suits && !counts {
		s.block++
	}
}

// addUnderlined takes the rules in fc-solve's drawing: a --- under each cell, in
// rows of four with the foundations beside the first, and a -- over each column.
func (s *Sheet) addUnderlined(rules []Word) bool {
	if len(rules) == 0 || len(s.lines) > 1 || s.ruler != nil || slices.ContainsFunc(rules, func(w Word) bool { return w.Text != rules[0].Text }) {
		return false
	}
	spelled := func(w Word) bool { return w.isCard() && w.Text[1] == '-' } // as H-9
	s.drawn = s.drawn || len(s.lines) == 1 && s.has == 0 && slices.ContainsFunc(s.lines[0].words, spelled) && rules[0].gap
	if rules[0].Text == "--" && len(rules) >= MinColumns && (s.drawn || len(s.lines) == 1) {
		s.ruler, s.block = rules, s.block+1
		return true
	} else if rules[0].Text != "---" || !s.drawn {
		return false
	}
	for _, l := range s.lines {
		for _, w := range l.words {
			if w.field = int16(s.slots + slices.IndexFunc(rules, w.overlaps)); int(w.field) < s.slots {
				s.home = append(s.home, w)
			} else {
				s.cells = append(s.cells, w)
			}
		}
	}
	s.has, s.lines, s.slots = cells|home, nil, s.slots+len(rules)
	return true
}
