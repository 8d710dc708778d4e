package typed

import (
	"fmt"
	"slices"
	"strings"
)

// addJSON reads the text, if it is a JSON value with no cards around it, or is meant to be.
func (s *Sheet) addJSON() (isJSON bool, err error) {
	start := strings.IndexAny(s.text, "{[")
	if start < 0 {
		return false, nil
	}
	before, text := s.text[:start], s.text[start:]
	v, err := decode(text, s.firstLine+strings.Count(before, "\n"))
	if id := v.member("id"); id != nil && id.raw != "null" {
		s.ID = id.raw
	}
	if err == nil && countCards(Words(before+text[len(v.raw):])) > 0 {
		err = fmt.Errorf("line %d: more cards follow this JSON object; give one board", v.line)
	}
	if err != nil {
		return strings.TrimSpace(before) == "" && text[0] == '{' && strings.HasPrefix(strings.TrimSpace(text[1:]), `"`), err
	}
	s.noteRules(before, s.firstLine)
	others := []value{v}
	if v.isObject() {
		others, err = s.addMembers(v)
	}
	if len(s.lines) == 0 {
		s.fcSolve = true // a list of lists is columns, as there
		for _, v := range others {
			s.addLines(v, colon)
		}
	}
	return true, err
}

// addMembers takes the parts that an object names. It returns its other lists,
// for the case that none is named as the columns.
func (s *Sheet) addMembers(v value) (others []value, err error) {
	for _, m := range v.members {
		key, isList := strings.ToLower(m.key), m.members != nil
		count, isCount := numberOf(m.raw)
		switch k := kindNamed(key); {
		case m.raw == "null", key == "id", key == "deal" && isCount:
		case !isList && (key == "build" || key == "fill" || isCount && (key == "cells" || key == "columns")):
			s.Stated = append(s.Stated, Statement{key, m.text, m.line})
		case (key == "stacks" || key == "autoplay") && m.raw[0] == '"' && m.text != "" && countCards(Words(m.text)) < MinColumns:
			s.Stated = append(s.Stated, Statement{key, strings.ToLower(m.text), m.line})
		case isCount && k == cells:
			s.counted = count
		case !isList && (key == "game" || key == "variant") && countCards(Words(m.text)) < MinColumns:
			s.noteGame(m.text, m.line)
		case isCount, !isList && slices.Contains(ruleKeys[:], key) && countCards(Words(m.text)) < MinColumns:
			s.noteRules(key+" "+m.text, m.line)
		case s.has&k != 0:
			return nil, fmt.Errorf("line %d: a second %.24q; give one board, with its cells and its foundations listed once", m.line, key)
		case k == cells, k == home:
			s.hold(k, s.wordsOf(m))
		case k == tableau, k == column:
			s.addLines(m, column)
		case key == "rows":
			s.addLines(m, row)
		case m.isObject():
			inner, err := s.addMembers(m)
			if others = append(others, inner...); err != nil {
				return nil, err
			}
		default:
			others = append(others, m)
		}
	}
	return others, nil
}

var ruleKeys = [...]string{"title", "rules", "stacks", "autoplay", "worry_back", "worry-back", "worryback"}

// addLines takes a list of lists, a list of lines, a list of cards, or a text.
func (s *Sheet) addLines(v value, label kind) {
	if text := Tidy(v.text); countCards(Words(text)) > 0 {
		_ = s.addText(text, v.line) // its cards will be missed
	}
	asLine := func(v value) line {
		words := s.wordsOf(v)
		return line{words: words, cards: countCards(words), at: int32(v.line), label: label, number: numberIn(v.key), aside: label == colon && slices.ContainsFunc(words, isProse)}
	}
	var lines []line
	nested := false
	for _, m := range v.members {
		l := asLine(m)
		lines, nested = append(lines, l), nested || l.cards > 1 || m.raw[0] == '['
	}
	if nested {
		s.lines = append(s.lines, lines...)
	} else if l := asLine(v); v.members != nil && (l.cards >= leastDealt || l.number >= 0 || l.cards > 0 && (label != colon || v.key == "")) {
		s.lines = append(s.lines, l)
	}
}

// wordsOf returns all the cards and gaps in a value, each with its place in field.
func (s *Sheet) wordsOf(v value) (words []Word) {
	if rank, suit := v.member("rank", "value", "number", "face"), v.member("suit"); rank != nil && suit != nil {
		v = value{key: suit.text, text: rank.text, line: v.line}
	} else if inner := v.member("cards", "card"); inner != nil {
		v = *inner
	}
	for _, m := range v.members {
		inner := s.wordsOf(m)
		if words = append(words, inner...); inner == nil {
			words = append(words, Word{Text: "-", gap: true, line: int32(m.line)})
		}
	}
	text, key := Tidy(v.text), Tidy(v.key)
	if isSuit(key) && isRank(text) && (text != "0" || s.numbering == aceIsZero) {
		text = key + "_" + text
	}
	if v.members == nil && text != "0" && text != "false" {
		words = s.numbering.appendWords(nil, text[:min(len(text), longestLine)], v.line)
	}
	for i := range words {
		words[i].field = int16(i)
	}
	return words
}
