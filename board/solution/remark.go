package solution

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/freecell/freecell/board"
)

// aside is a word of a remark that would be a move in a game that has its places, as "by" is.
type aside struct {
	written
	line int
}

// The numbers of titles, dates and flags, and of totals, which are not moves.
const (
	title = `(?i)\b(deal|game)( no| number)?\W*\d+\b|\b\d+ (free *)?(cell|column)s?\b|^\W*free cell\b|\d{4}([-/.]\d+)+|(\d+[-/.])+\d{4}|\d+(:\d\d)+|\d+(\.\d+)+|'s\b|'d\b|--(cells|columns|effort|workers|weight)[ =]\d+`
	total = `(?i)\b(length|total|count)\W*\d+\b|\b\d+ (move|step)s\b`
)

// isRemark reports whether a text has no move, even a mistyped one or one in words. It
// keeps the words that are moves in some games, for Written.check to judge.
func (r *lineReader) isRemark(text string) bool {
	if strings.EqualFold(text, fmt.Sprint("Moves: ", len(r.moves))) {
		return true
	}
	text = pattern(total).ReplaceAllStringFunc(pattern(title).ReplaceAllString(text, " title "), func(total string) string {
		if n := strings.TrimFunc(total, func(r rune) bool { return r < '0' || r > '9' }); len(r.moves) > 0 && n != strconv.Itoa(len(r.moves)) {
			return total
		}
		return " total "
	})
	if pattern(`(^|\W)` + printedCard + `(\W|$)|(?i)\bof (club|diamond|heart|spade)s`).MatchString(text) {
		return false
	}
	words := splitMoves(pattern(`[^\pL\pN]+`).ReplaceAllString(text, " "))
	var asides []aside
	prose, places := 0, 0
	for i, word := range words {
		move, ok := notated(word)
		switch {
		case ok && move.Card != board.NoCard, len(word) == 2 && strings.ContainsAny(word[:1], "12345678") && !isNumber(word), ok && strings.ContainsAny(word, "12345678"):
			return false
		case ok:
			asides = append(asides, aside{move, r.line})
		case namesPlace(words[i:]):
			places++
		case isProse(word):
			prose++
		}
	}
	if places > 1 || 2*prose < len(words)-len(asides) {
		return false
	}
	r.asides = append(r.asides, asides...)
	return true
}

// namesPlace reports whether the first word is a column, a cell or home. Two of those may be a move.
func namesPlace(words []string) bool {
	is := func(i int, list string) bool { return slices.Contains(strings.Fields(list), strings.ToLower(words[i])) }
	if is(0, "a i") { // which are words too
		return len(words) == 1 || len(words[1]) == 1 || is(1, "to on onto into goes home")
	}
	return len(words[0]) == 1 && isMove(words[0]+"a") || is(0, "cell column pile home foundation")
}

// isProse tells words from moves, even mistyped ones, and from their numbers.
func isProse(word string) bool {
	const longestWord = 20
	if len(word) > longestWord {
		return !isMove(word[:2]) || !isMove(word[2:4]) || strings.ContainsAny(word, "-/.")
	}
	return !isMove(word) && (len(word) > len("26v4.") || !strings.ContainsAny(word[:min(2, len(word))], "0123456789"))
}
