package board

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"github.com/freecell/freecell/board/plaintext"
)

// Rules are the points on which games and programs differ. Start from
// DefaultRules or [Game.Rules]: the zero value is FreeCell with no cells.
type Rules struct {
	Cells    int // free cells, 0 to MostCells
	Stacks   Stacks
	Autoplay Autoplay

	Columns int   `json:",omitzero"` // MinColumns to MaxColumns; 0 means 8
	Build   Build `json:",omitzero"`
	Fill    Fill  `json:",omitzero"`
	Game    Game  `json:",omitzero"` // decides how Deal lays out the cards, and nothing else
	// WorryBack lets the top card of a foundation go back to a column or a cell.
	WorryBack bool `json:",omitzero"`
}

// DefaultRules returns FreeCell with four cells, StacksCells and AutoplayNone.
func DefaultRules() Rules { return Rules{Cells: 4} }

// Width returns the number of columns.
func (r Rules) Width() int { return cmp.Or(r.Columns, Columns) }

// Classic reports whether cards move as in FreeCell itself: on eight columns and
// up to seven cells, under BuildAlternate and FillAny, with limited stacks and
// any auto-play but AutoplayKPat. It does not ask about WorryBack.
func (r Rules) Classic() bool {
	return r.Width() == Columns && r.Cells < MostCells && r.Build == BuildAlternate && r.Fill == FillAny &&
		r.Stacks != StacksUnlimited && r.Autoplay != AutoplayKPat
}

// Forced reports whether auto-play may take a card that a win still needs. Under
// worry-back that includes one whose children are all home, as they may come back.
func (r Rules) Forced() bool {
	return r.Autoplay == AutoplayMax && r.Build != BuildSuit || r.Autoplay == AutoplayKPat && r.Build == BuildAny ||
		r.WorryBack && r.Build == BuildAlternate && r.Autoplay != AutoplayNone && r.Autoplay != AutoplayAisleriot
}

// Places lists the columns and then the cells.
func (r Rules) Places() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for i := range min(r.Width(), MaxColumns) {
			if !yield(ColumnPlace(i)) {
				return
			}
		}
		for i := range min(r.Cells, MostCells) {
			if !yield(CellPlace(i)) {
				return
			}
		}
	}
}

// Validate reports a rule that is out of range.
func (r Rules) Validate() error {
	if r.Cells < 0 || r.Cells > MostCells {
		return fmt.Errorf("a game cannot have %d cells; use 0 to %d", r.Cells, MostCells)
	}
	if r.Width() < MinColumns || r.Width() > MaxColumns {
		return fmt.Errorf("a game cannot have %d columns; use %d to %d", r.Columns, MinColumns, MaxColumns)
	}
	return cmp.Or(stacksNames.Check(r.Stacks), autoplayNames.Check(r.Autoplay), buildNames.Check(r.Build), fillNames.Check(r.Fill), gameNames.Check(r.Game))
}

// Check reports why the position cannot be played under these rules, if so.
func (r Rules) Check(p Position) error {
	if err := r.Validate(); err != nil {
		return err
	}
	if p.width == 0 {
		return errors.New("the position has no cards; make one with Deal or Arrange")
	}
	if int(p.width) != r.Width() {
		return fmt.Errorf("the position has %d columns, but the game has %d; play with %[1]d", int(p.width), r.Width())
	}
	if n := p.cellsNeeded(); n > r.Cells {
		return fmt.Errorf("cell %v holds a card, but the game has %s; play with at least %d", CellPlace(n-1), plaintext.Plural(r.Cells, "cell"), n)
	}
	return nil
}

// StackLimit returns the most cards that one move may carry to a column.
func (r Rules) StackLimit(p Position, to Place) int {
	switch r.Stacks {
	case StacksSingle:
		return 1
	case StacksUnlimited:
		return king
	}
	limit := 1
	for i, c := range p.cells {
		if i < r.Cells && c == NoCard {
			limit++
		}
	}
	if r.Stacks == StacksFull && r.Fill == FillAny {
		for i := range int(p.width) {
			if ColumnPlace(i) != to && len(p.column(i)) == 0 {
				limit *= 2
			}
		}
	}
	return limit
}

// Sends reports whether auto-play sends the card home once it is uncovered.
func (r Rules) Sends(p Position, c Card) bool { return r.sends(&p, c) }

func (r Rules) sends(p *Position, c Card) bool {
	if r.Autoplay == AutoplayNone || !p.takesHome(c) || r.Autoplay == AutoplayKPat && p.takenBack&(1<<c) != 0 {
		return false
	}
	if r.Autoplay == AutoplayMax || r.Build == BuildSuit || c.Rank() <= 2 {
		return true
	}
	// How far the other colour's lower foundation, and the twin's, are behind the card.
	other := c.Rank() - int(min(p.home[c.Suit()^1], p.home[c.Suit()^2]))
	twin := c.Rank() - int(p.home[c.Suit()^3])
	switch {
	case r.Build == BuildAny && r.Autoplay != AutoplayKPat:
		return other <= 1 && twin <= 1
	case r.Autoplay == AutoplayMicrosoft:
		return other <= 1
	}
	return other <= 2 && twin <= 3 || other <= 1 && r.Autoplay != AutoplayAisleriot
}

func (p *Position) takesHome(c Card) bool { return int(p.home[c.Suit()])+1 == c.Rank() }
