package typed

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Statement is a rule that a text names, spelled as in a request.
type Statement struct {
	Rule, Value string
	Line        int
}

// phrases has each rule and value, and then the ways to write that.
var phrases = [...][]string{
	{"game", "bakers-game", "bakers", "bakersgame"},
	{"game", "eight-off", "8 off", "eightoff"},
	{"game", "seahaven-towers", "seahaven", "sea haven", "seahaventowers"},
	{"game", "forecell", "forecell", "fore cell"},
	{"game", "streets-and-alleys", "streets and alleys", "streets alleys", "streetsandalleys"},
	{"game", "beleaguered-castle", "beleaguered", "beleagueredcastle"},
	{"build", "alternate", "build alternate"}, {"build", "suit", "build suit", "build by suit"}, {"build", "any", "build any", "kingcell"},
	{"fill", "any", "fill any"}, {"fill", "kings", "fill kings", "king only", "kings only", "super challenge", "kingcell"}, {"fill", "none", "fill none"},
	{"stacks", "unlimited", "unlimited stacks", "stacks unlimited", "relaxed freecell", "relaxed seahaven"},
	{"cells", "0", "freecell no reserve"}, {"cells", "2", "freecell 2 reserves"}, {"cells", "5", "7 by 5"},
	{"autoplay", "max", "max auto play", "autoplay max"}, {"autoplay", "kpat", "kpat auto play", "autoplay kpat"},
	{"autoplay", "microsoft", "microsoft auto play", "autoplay microsoft"}, {"autoplay", "raymond", "raymond auto play", "autoplay raymond"},
	{"worry_back", "true", "worry back", "worryback"},
}

// noteRules takes the rules that a remark states, as "Deal 1 (bakers-game, 5 cells)" and "cells = 5" do.
func (s *Sheet) noteRules(remark string, line int) {
	remark = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(remark), "'", ""), `"`, "")
	remark = strings.ReplaceAll(remark, "freecell (", "freecell ") // as in PySolFC's names
	for clause := range strings.FieldsFuncSeq(remark, func(r rune) bool { return strings.ContainsRune(",;()", r) }) {
		words := []string{""}
		for word := range strings.FieldsFuncSeq(clause, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			if rank := slices.Index(rankWords[1:10], word); rank >= 0 || word == "one" {
				word = strconv.Itoa(rank + 2)
			}
			words = append(words, word)
		}
		words = append(words, "", "", "")
		text := strings.Join(words, " ")
		for _, p := range &phrases {
			for _, phrase := range p[2:] {
				if before, after, ok := strings.Cut(text, " "+phrase+" "); ok && !strings.HasSuffix(before, " no") && !strings.HasSuffix(before, " not") && !strings.HasPrefix(after, "false") {
					s.Stated = append(s.Stated, Statement{p[0], p[1], line})
				}
			}
		}
		if count, ok := strings.CutPrefix(strings.Join(words, ""), "freecells"); ok && len(count) == 1 {
			s.counted, _ = numberOf(count)
		}
		for i := 1; i < len(words)-3; i++ {
			if rule, count := countAt(words[i-1:]); rule != "" {
				s.Stated = append(s.Stated, Statement{rule, count, line})
			}
		}
	}
}

// noteGame takes the value of a JSON object's "game". A name that is no label, as "Game 7" is, must be known.
func (s *Sheet) noteGame(name string, line int) {
	before := len(s.Stated)
	s.noteRules(name, line)
	lower := strings.ToLower(name)
	isFreeCell := strings.Contains(lower, "free") || slices.Contains([]string{"", "standard", "classic", "microsoft"}, lower)
	if len(s.Stated) == before && !isFreeCell && !strings.ContainsAny(name, "0123456789") {
		s.Stated = append(s.Stated, Statement{"game", name, line})
	}
}

// countAt reads such as "5 cells", "5 free cells" or "cells 5" from the second word on.
func countAt(words []string) (rule, count string) {
	before, count, noun, after := words[0], words[1], words[2], words[3]
	if noun == "free" {
		noun, after = words[3], words[4]
	} else if _, ok := numberOf(noun); ok && (after == "" || after == "columns" || after == "cells") && strings.HasSuffix(count, "s") && count != "freecells" {
		count, noun, after = noun, count, ""
	}
	// "2 cells left" and "game 5: cells" count something else.
	const others = " left free empty open used full filled occupied remaining are is last first "
	switch n, ok := numberOf(count); {
	case !ok, strings.Contains(others+"game deal board ", " "+before+" "), strings.Contains(others, " "+after+" "):
	case noun == "cell", noun == "cells", noun == "freecells":
		return "cells", count
	case n >= MinColumns && (noun == "columns" || noun == "cascades" || noun == "column" && after != ""):
		return "columns", count
	}
	return "", ""
}
