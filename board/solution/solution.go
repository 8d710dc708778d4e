// Package solution reads lines of moves as people and programs write them, and
// checks whether they win.
//
// [Read] a file or [Parse] a list of moves, then [Verify] it, or [Written.Resolve] it to get plain moves.
package solution

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/line"
)

// Dialect says what a bare move to an empty column carries.
type Dialect string

// The dialects. The zero value is taken as Standard.
const (
	Standard  Dialect = "standard"  // one card
	Catalogue Dialect = "catalogue" // the longest stack that may move
)

// Written is a line of moves as it was written. What they mean can depend on
// the position and the rules.
type Written struct {
	moves         []written
	deal          board.DealID
	listsAutoplay bool  // it may send a card home that auto-play has taken
	whyNone       error // why a text that is not blank has no moves
	asides        []aside
	// labels has each count of leading moves that may instead be the deal and the length.
	labels []int
}

// reading is what gives a written line one meaning.
type reading struct {
	rules   board.Rules
	dialect Dialect
	// The catalogues' authors used programs with these conventions.
	shortStacks  bool
	lateAutoplay bool
	closingCells bool
}

// Resolved is a written line, played out.
type Resolved struct {
	Moves []board.Move   // in standard notation, up to the first illegal one
	End   board.Position // where they lead
	// Conventions names those of the catalogues that the line needs, if any.
	Conventions []string

	written int // moves
	legal   int // of those, with the ones that auto-play made needless
	err     error
}

func (r Resolved) wins() bool { return r.err == nil && r.End.Won() }

// Resolve plays the line from start. At an illegal move it returns what came
// before, and a *board.IllegalMoveError.
//
// In the Catalogue dialect it tries the catalogues' conventions too. It takes
// the first reading that wins, or else the one that is legal for longest.
func (w Written) Resolve(start board.Position, rules board.Rules, dialect Dialect) (Resolved, error) {
	if err := w.check(start, rules, dialect); err != nil {
		return Resolved{End: start}, err
	}
	best := w.best(start, readingsOf(rules, dialect)...)
	return best, best.err
}

func (w Written) best(start board.Position, readings ...reading) Resolved {
	best, all := Resolved{legal: -1}, w.moves
	for _, r := range readings {
		for _, labels := range append([]int{0}, w.labels...) {
			w.moves = all[labels:]
			o := w.play(start, r)
			if o.wins() {
				return o
			}
			if o.legal > best.legal {
				best = o
			}
		}
	}
	return best
}

// check refuses what is no line of this game at all.
func (w Written) check(start board.Position, rules board.Rules, dialect Dialect) error {
	if !slices.Contains([]Dialect{"", Standard, Catalogue}, dialect) {
		return fmt.Errorf("there is no dialect %q; use %s or %s", dialect, Standard, Catalogue)
	}
	if err := rules.Check(start); err != nil || rules.Start(start).Won() {
		return err
	}
	for _, word := range w.asides {
		if word.fits(rules) {
			return fmt.Errorf("line %d has the move %q among other words; leave only moves there, or start a remark with #", word.line, word.text)
		}
	}
	for i, m := range w.moves {
		for _, place := range []board.Place{m.From, m.To} {
			if place.IsColumn() && place.Index() >= rules.Width() && !slices.ContainsFunc(w.labels, func(n int) bool { return i < n }) {
				return fmt.Errorf("move %d, %q, is not in notation: the game's %d columns end at %v",
					i+1, m.text, rules.Width(), board.ColumnPlace(rules.Width()-1))
			}
		}
	}
	return w.whyNone
}

// readingsOf lists a dialect's readings, the plainest first.
func readingsOf(rules board.Rules, dialect Dialect) []reading {
	if dialect != Catalogue {
		return []reading{{rules: rules, dialect: Standard}}
	}
	var readings []reading
	for set := range 8 {
		readings = append(readings, reading{rules, dialect, set&1 != 0, set&2 != 0, set&4 != 0})
	}
	return readings
}

func (r reading) conventions() (names []string) {
	if r.shortStacks {
		names = append(names, "a bare move to an empty column takes at most empty cells + 1 cards")
	}
	if r.lateAutoplay {
		names = append(names, "auto-play starts only after the first move")
	}
	if r.closingCells {
		names = append(names, "the cells close up to the left when one is emptied")
	}
	return names
}

// ConventionsNote is a sentence for the player on the conventions that a line needed, or "" for none.
func ConventionsNote(conventions []string) string {
	if len(conventions) == 0 {
		return ""
	}
	return "The moves were read by the catalogue convention that " + strings.Join(conventions, ", and that ") + "."
}

func (w Written) play(start board.Position, r reading) Resolved {
	o := Resolved{End: r.rules.Start(start), Conventions: r.conventions(), written: len(w.moves)}
	unlisted := start.CardsLeft() - o.End.CardsLeft() // auto-played cards that the line has yet to list
	held := slices.DeleteFunc(slices.Collect(r.rules.Places()), board.Place.IsColumn)
	for i, m := range w.moves {
		o.legal = i
		held = slices.DeleteFunc(held, func(cell board.Place) bool { return o.End.Top(cell) == board.NoCard })
		switch {
		case w.listsAutoplay && unlisted > 0 && m.To == board.Home:
			unlisted--
			continue
		case m.isDone(o.End, r.rules), i == 0 && r.lateAutoplay && r.autoplayMakes(start, m):
			continue
		}
		move, err := m.on(o.End, r, held)
		next, illegal := r.rules.Play(o.End, move)
		if why := cmp.Or(err, illegal); why != nil {
			o.err = &board.IllegalMoveError{Number: i + 1, Move: move, Why: why}
			if m.card != board.NoCard || err != nil || r.closingCells {
				o.err = namedMoveError{o.err, fmt.Sprintf("move %d (%s) is illegal: %v", i+1, m.text, why)}
			}
			return o
		}
		if m.card != board.NoCard {
			move = line.Counted(r.rules, o.End, move)
		}
		unlisted = line.StepOf(r.rules, o.End, move).After.CardsLeft() - next.CardsLeft()
		o.End, o.Moves = next, append(o.Moves, move)
		if move.To.IsCell() {
			held = append(held, move.To)
		}
	}
	o.legal = len(w.moves)
	return o
}

// autoplayMakes reports whether a first move, made before any auto-play, ends
// just where auto-play alone would.
func (r reading) autoplayMakes(start board.Position, m written) bool {
	move, err := m.on(start, reading{rules: r.rules}, nil)
	next, illegal := r.rules.Play(start, move)
	return err == nil && illegal == nil && next == r.rules.Start(start)
}

// namedMoveError quotes an illegal move as it was written, as it may have no notation.
type namedMoveError struct {
	illegal error
	message string
}

func (e namedMoveError) Error() string { return e.message }
func (e namedMoveError) Unwrap() error { return e.illegal }
