package analysis

import (
	"github.com/freecell/freecell/board"
)

// Rating says how hard a position is. It rests on facts of the position, never
// on the search's effort, so it stays the same when the solver changes.
type Rating struct {
	// AtLeast and AtMost bound the fewest cells that win. They are equal unless
	// a limit ended a search; MostCells() + 1 stands for no win.
	AtLeast, AtMost int
	// Buried adds up, over the aces and twos, the cards that cover each.
	Buried int
	// Grade is empty for a game that has no grades; see Graded.
	Grade Grade
	// EightCells is set under rules that are not Classic, where an eighth cell counts too.
	EightCells bool
}

// Decided reports whether the fewest cells that win are known exactly.
func (r Rating) Decided() bool { return r.AtLeast == r.AtMost }

// MostCells returns the most cells that the rating considers.
func (r Rating) MostCells() int {
	if r.EightCells {
		return board.MostCells
	}
	return board.MostCells - 1
}

// Grade is a deal's difficulty. A deal scores the fewest cells that win it,
// less 1 if Buried is at most 18, plus 1 if Buried is at least 26.
type Grade string

// The grades.
const (
	Easy       Grade = "easy"       // scores up to 1
	Medium     Grade = "medium"     // scores 2
	Hard       Grade = "hard"       // scores 3
	Expert     Grade = "expert"     // scores 4 or more
	Impossible Grade = "impossible" // needs more cells than the rules give
	Ungraded   Grade = "unknown"    // the bounds on the cells allow more than one grade
)

// Grades lists the grades, from easy.
func Grades() []Grade {
	return []Grade{Easy, Medium, Hard, Expert, Impossible, Ungraded}
}

// The quartiles: of 20,000 deals from 100000001, 24% and 25% lie at or beyond these.
const (
	shallowBurial = 18
	deepBurial    = 26
)

// Graded reports whether ratings under the rules have a grade. The scale was
// made for FreeCell, with any number of cells, and fits no other game.
func Graded(rules board.Rules) bool {
	rules.Cells = 0
	return rules.Classic()
}

// GradeUnder returns the grade that the cells and the buried cards earn under the rules.
func (r Rating) GradeUnder(rules board.Rules) Grade {
	if !Graded(rules) {
		return ""
	}
	least, most := gradeOf(r.AtLeast, r.Buried, rules), gradeOf(r.AtMost, r.Buried, rules)
	if least != most {
		return Ungraded
	}
	return least
}

// gradeOf applies the rule to a deal that needs the given cells.
func gradeOf(needs, buried int, rules board.Rules) Grade {
	score := needs
	switch {
	case needs > rules.Cells:
		return Impossible
	case buried <= shallowBurial:
		score--
	case buried >= deepBurial:
		score++
	}
	return [...]Grade{Easy, Easy, Medium, Hard, Expert}[min(max(score, 0), 4)]
}

func buriedCards(p board.Position) int {
	total := 0
	var cards [52]board.Card
	for i := range p.Width() {
		column := p.AppendColumn(cards[:0], i)
		for place, c := range column {
			if c.Rank() <= 2 {
				total += len(column) - 1 - place
			}
		}
	}
	return total
}
