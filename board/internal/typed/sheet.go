package typed

import (
	"fmt"
	"slices"
	"strings"
)

// Sheet is a text sorted into its parts, but not yet into columns. It does not depend on the game.
type Sheet struct {
	ID     string // of a JSON object, as JSON
	Stated []Statement

	text      string
	firstLine int
	numbering numbering
	words     []Word // room for all of them

	parts
	ruler          []Word // what heads each column
	counted        int    // "Free cells: 2" may count the game's cells, or the empty ones
	headed         bool   // a heading such as "Tableau:" is over all the lines
	drawn          bool   // by a program, so each card is under its column
	pysol, fcSolve bool   // it is headed as those programs head their lists of columns

	// Where the scan stands.
	block, blanks, cards int
	follows              bool // the last line that was not blank is the last of lines
	heading              kind // or it names this
	moves, ended         bool // a remark has spoken of moves; a drawn board is over
}

// parts says which words are in the columns, in the cells and at home.
type parts struct {
	lines       []line
	cells, home []Word // a cell's word has its place in field
	has         kind   // which of those two are given
	slots       int    // how many cells the text seems to count, or 0
	topRows     int    // lines with no label that are taken for those two
}

// hold gives the cells or the foundations their words. A list of cells shows how
// many there are if it ends with a gap, but one gap alone just says "none".
func (p *parts) hold(part kind, words []Word) {
	if p.has |= part; part == home {
		p.home = words
	} else if p.cells = words; len(words) > 1 && words[len(words)-1].gap {
		p.slots = int(words[len(words)-1].field) + 1
	}
}

// eachInPlay visits the words of the cells and the columns.
func (p *parts) eachInPlay(visit func(*Word)) {
	for i := range p.cells {
		visit(&p.cells[i])
	}
	for _, l := range p.lines {
		for i := range l.words {
			visit(&l.words[i])
		}
	}
}

const longestLine = 5000

func (s *Sheet) addText(text string, number int) (err error) {
	indent := indentOf(text)
	for text := range strings.Lines(text) {
		if len(text) > longestLine {
			return fmt.Errorf("line %d is over %d characters, far too long for a board; give a text file with just the cards", number, longestLine)
		}
		text = strings.TrimPrefix(strings.TrimSuffix(text, "\n"), indent)
		words := s.wordsIn(text, number)
		groups := groupsIn(text, countCards(words))
		if groups == nil {
			err = s.add(words, text)
		}
		for i := 0; i < len(groups) && err == nil; i++ {
			err = s.add(s.wordsIn(groups[i], number), groups[i])
		}
		if number++; err != nil {
			return err
		}
	}
	// A bare number is an empty column only among numbered ones.
	if !slices.ContainsFunc(s.lines, func(l line) bool { return l.number >= 0 && len(l.words) > 0 }) {
		s.lines = slices.DeleteFunc(s.lines, func(l line) bool { return l.number >= 0 && l.label == 0 })
	}
	return nil
}

func (s *Sheet) wordsIn(text string, line int) []Word {
	first := len(s.words)
	s.words = s.numbering.appendWords(s.words, text, line)
	return slices.Clip(s.words[first:])
}

// indentOf returns the space before every line, if a title or a label shows
// that it is no empty column.
func indentOf(text string) (indent string) {
	indent, shown := text, false
	for line := range strings.Lines(text) {
		space := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		if strings.TrimSpace(line) == "" || len(space) > len(indent) {
			continue
		} else if space == "" {
			return ""
		}
		indent, shown = space, shown && space == indent || slices.ContainsFunc(Words(line), Word.isStray)
	}
	if !shown {
		return ""
	}
	return indent
}

// groupsIn splits a line that holds a whole board, as "7D TD TH / AD 7S QC / ..." does.
func groupsIn(text string, cards int) []string {
	const longestColumn = deckSize/MinColumns + king
	for _, separator := range []string{"]", "/", "|", ";", ",", "\t"} {
		if cards <= longestColumn-6 && !strings.Contains("]/", separator) {
			break
		}
		if n := strings.Count(text, separator); n < MinColumns-1 || separator == "]" && n == strings.Count(text, "[]")+strings.Count(text, "[ ]") {
			continue
		}
		var groups []string
		most := 0
		for group := range strings.SplitAfterSeq(text, separator) {
			if words := Words(group); separator != "]" || words != nil {
				most, groups = max(most, countCards(words)), append(groups, strings.Trim(group, ", "+strings.Trim(separator, "]")))
			}
		}
		if most > 1 && most <= longestColumn && len(groups) > 1 {
			return groups
		}
	}
	return nil
}

// add sorts one line: it is blank, a header, a ruler, of cards, or a remark.
func (s *Sheet) add(all []Word, text string) error {
	if len(all) == 0 {
		if s.blanks++; s.follows {
			s.lines[len(s.lines)-1].after, s.ended = s.blanks, s.ended || s.drawn && s.ruler != nil
		}
		return nil
	}
	words := all
	if i := slices.IndexFunc(all, func(w Word) bool { return w.Text[0] == '#' }); i >= 0 {
		words = all[:i]
	}
	l, label := lineOf(words)
	ruler, isHeader := rulerIn(words), l.label&(cells|home) != 0
	strays := slices.ContainsFunc(l.words, Word.isStray)
	isCards := !isHeader && ruler == nil && (l.holdsCards() || l.marksEmptyColumn() ||
		s.heading != 0 && len(l.words) > 1 && !strays && !isRule(l.words[0]))
	l.at, l.aside = all[0].line, isCards && (s.ended || l.label == other && l.cards <= 2 || strays && slices.ContainsFunc(l.words, isProse) ||
		(strays || s.cards >= deckSize || s.moves || l.label == other) && l.cards > 0 && !slices.ContainsFunc(l.words, func(w Word) bool { return !isMove(w) }))
	if !isCards && ruler == nil && (!isHeader || strays) || l.aside || l.label == other || len(words) < len(all) {
		s.noteRules(text, int(l.at))
	}
	if isCards {
		s.addCards(l, label, text)
		return nil
	}
	s.blanks, s.follows, s.heading = 0, false, 0
	if isHeader {
		if ok, err := s.addHeader(l, label); ok {
			return err
		}
	}
	if ruler != nil {
		s.ruler, s.block = ruler, s.block+1
	} else if !s.addUnderlined(words) {
		s.addHeading(all)
	}
	return nil
}

func (s *Sheet) addCards(l line, label []Word, text string) {
	if !l.aside {
		s.cards += l.cards
	}
	if s.follows && !l.isLabelled() && !l.aside {
		if last := &s.lines[len(s.lines)-1]; last.label == column && last.number >= 0 && (s.blanks == 0 || len(last.words) == 0) {
			last.words, last.cards, last.after, s.blanks = append(last.words, l.words...), last.cards+l.cards, 0, 0 // under "Column 3:"
			return
		}
	}
	if delimiter := delimiterOf(text); delimiter != 0 {
		l.places = 1 + strings.Count(text, string(delimiter))
	}
	if l.before, l.block = s.blanks, s.block; l.isLabelled() {
		afterLabel(label[len(label)-1], l.words)
	} else {
		l.under = s.heading
	}
	s.lines, s.blanks, s.follows, s.heading = append(s.lines, l), 0, true, 0
}

// afterLabel counts the words' fields from the label's. That has a field to
// itself, unless a space parts it from the first.
func afterLabel(label Word, words []Word) {
	if len(words) > 0 && words[0].field > label.field && !label.spaced {
		label.field++
	}
	for i := range words {
		words[i].field -= label.field
	}
}
