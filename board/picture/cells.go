package picture

import (
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
)

// A seating says which cell holds which card.
type seating struct {
	cells     []board.Card
	unseated  []*spot // those whose place is a guess
	misplaced bool    // the cards contradict the places that show
	cost      int
}

// role says whether a deal has a slot as a cell, as a home, or 0 if it has no card there.
func (d *deal) role(s slot) byte {
	if d.cards[s.spot] == board.NoCard {
		return 0
	} else if slices.Contains(d.tops[:], s.spot) {
		return 'h'
	}
	return 'c'
}

// fitting lists the layouts of a shelf that agree with a deal.
func (d *deal) fitting(s shelf) []layout {
	return filter(s.layouts, func(l layout) bool {
		for i, slot := range s.slots {
			if is := d.role(slot); is != 0 && is != l.roles[i] {
				return false
			}
		}
		return true
	})
}

// seat finds the cells of a deal's loose cards.
func (r *reader) seat(shelves []shelf, d *deal) seating {
	st := seating{cells: make([]board.Card, r.rules.Cells)}
	var guessed []*spot
	var places string // the roles of all rows so far
	for _, s := range shelves {
		used := filter(s.slots, func(s slot) bool { return d.role(s) != 0 })
		if len(used) == 0 {
			continue
		}
		fitting := filter(d.fitting(s), func(l layout) bool {
			return strings.Count(places+l.roles, "c") <= len(st.cells) && strings.Count(places+l.roles, "h") < 8
		})
		if len(fitting) == 0 {
			if len(s.layouts) > 0 { // the slots are plain to see, and the cards contradict them
				st.cost, st.misplaced = st.cost+fitsNoLayout, true
			}
			for _, at := range used {
				beside := func(o slot) bool {
					return o.spot != at.spot && d.role(o) == 'h' && abs(o.left-at.left) < 2*(at.right-at.left)
				}
				if d.role(at) == 'c' {
					guessed = append(guessed, at.spot)
				} else if len(used) < len(s.slots) && !slices.ContainsFunc(used, beside) {
					st.unseated = append(st.unseated, at.spot) // a place is missing: it may be this suit's home, and this a cell
				}
			}
			continue
		}
		best := slices.MinFunc(fitting, func(a, b layout) int { return a.cost - b.cost })
		st.cost, places = st.cost+best.cost, places+best.roles
		for i, slot := range s.slots {
			cell := func(l layout) int { return strings.Count(l.roles[:i], "c") }
			if d.role(slot) == 'c' {
				st.cells[cell(best)] = d.cards[slot.spot]
				if slices.ContainsFunc(fitting, func(l layout) bool { return l.cost < best.cost+margin && cell(l) != cell(best) }) {
					st.unseated = append(st.unseated, slot.spot)
				}
			}
		}
	}
	for _, s := range guessed {
		free := slices.Index(st.cells, board.NoCard)
		if free < 0 {
			return seating{cost: never}
		}
		st.cells[free] = d.cards[s]
	}
	// Cards that fill every cell of one row need no outlines.
	if len(guessed) < len(st.cells) || slices.ContainsFunc(guessed, func(s *spot) bool { return abs(s.Y-guessed[0].Y) > s.H }) {
		st.unseated = append(st.unseated, guessed...)
	}
	st.cost += aceInCell * len(filter(st.cells, func(c board.Card) bool { return c.Rank() == 1 }))
	return st
}
