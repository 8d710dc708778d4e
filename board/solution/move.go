package solution

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/internal/typed"
	"github.com/freecell/freecell/board/line"
)

// written is one move. It names places, or a card and where that goes.
type written struct {
	board.Move
	text       string
	card, onto board.Card
	exact      bool // from a program, so no habit or dialect applies
}

// Targets that only the position makes definite.
const (
	emptyCell board.Place = 0xff - iota
	emptyColumn
	ontoCard
)

// notated reads a word of notation, in which r is the first empty cell.
func notated(word string) (written, bool) {
	if len(word) < len("4a") || len(word) > len("h4v10♠") {
		return written{}, false
	}
	lower := strings.ToLower(word)
	toCell := len(lower) == 2 && lower[1] == 'r'
	if toCell {
		lower = lower[:1] + "a"
	}
	move, ok := board.MoveNamed(lower)
	if ok && toCell {
		move.To = emptyCell
	}
	return written{Move: move, text: word}, ok
}

// named reads one move such as "5D to 6C", "Move 4H to a free cell" or "AH out".
// It refuses a text with more in it, which might be another move.
func named(text string) (written, bool) {
	m := written{text: strings.TrimSpace(text)}
	if !strings.ContainsAny(text, "oO>→") && !strings.Contains(strings.ToLower(text), "fc") { // as every form has one
		return m, false
	}
	linked, aimed := false, false // without a word such as "to", 5D 6C is two moves in notation
	goesOn := false               // a word such as "then" has come after the target
	words := typed.Words(strings.NewReplacer("->", " to ", "→", " to ", "=>", " to ").Replace(text))
	for i := 0; i < len(words); i++ {
		name, card, following := strings.ToLower(strings.TrimRight(words[i].Text, ".")), board.Card(words[i].Card), ""
		if i+1 < len(words) {
			following = strings.ToLower(strings.TrimRight(words[i+1].Text, "."))
		}
		is := func(names string) bool { return slices.Contains(strings.Fields(names), name) }
		var to board.Place
		switch goesOn = goesOn || aimed && is("to then next and finally"); {
		case m.card == board.NoCard && card != board.NoCard:
			m.card = card
			continue
		case m.card == board.NoCard && isNumber(name) && (i == 0 && !isMove(words[i].Text) || following == ":" || strings.Contains(text, name+")")):
			continue
		case is("to onto on into"):
			linked = m.card != board.NoCard
			continue
		case is("from") && slices.Contains([]string{"home", "foundation"}, following):
			i++
			continue
		case is("out home foundation foundations"):
			to = board.Home
		case card != board.NoCard && linked && !aimed:
			to, m.onto = ontoCard, card
		case is("temp cell freecell reserve fc"), name == "free" && following == "":
			to = emptyCell
			if len(following) == 1 && strings.Contains(cellLetters, following) {
				to, i = board.CellPlace(strings.Index(cellLetters, following)), i+1
			} else if isNumber(following) && len(following) == 1 {
				i++ // apps number their cells in their own ways
			}
		case is("column col pile cascade stack space tableau"), name == "empty" && following == "":
			to = emptyColumn
			if number, err := strconv.Atoi(following); err == nil && number >= 1 && number <= board.MaxColumns {
				to, i = board.ColumnPlace(number-1), i+1
			}
		case name == "", is(": - * • step move moves play put place send take back goes then next now and finally the a an first free empty open top of from in its"):
			continue
		default:
			return m, false
		}
		// A place before the link is the source, and one after the target describes it.
		if goesOn {
			return m, false
		} else if !aimed && m.card != board.NoCard && (linked || to == board.Home) {
			m.To, aimed = to, true
		}
	}
	return m, aimed
}

const cellLetters = "abcdefgi"

// fits reports whether the move could ever be made in a game.
func (m written) fits(rules board.Rules) bool {
	places := slices.Collect(rules.Places())
	home := m.To == board.Home || m.To == board.CellPlace(5) && !slices.Contains(places, m.To)
	return slices.Contains(places, m.From) && m.From != m.To &&
		(home || slices.Contains(places, m.To) && (m.From.IsColumn() || m.To.IsColumn()))
}

// isDone reports whether the move sends a named card home that auto-play has taken.
func (m written) isDone(p board.Position, rules board.Rules) bool {
	return m.card != board.NoCard && m.To == board.Home &&
		rules.Autoplay != board.AutoplayNone && p.Foundation(m.card.Suit()) >= m.card.Rank()
}

// on returns the move by its places, for the position where it is made.
// held lists the cells in use, in the order that they were filled.
func (m written) on(p board.Position, r reading, held []board.Place) (board.Move, error) {
	if m.exact {
		return m.Move, nil
	}
	if cellF := board.CellPlace(5); m.To == cellF && r.rules.Cells <= cellF.Index() {
		m.To = board.Home // f is for foundation
	}
	if r.closingCells && m.card == board.NoCard {
		if m.From.IsCell() && m.From.Index() >= len(held) {
			return m.Move, fmt.Errorf("cell %v is empty", m.From)
		} else if m.From.IsCell() {
			m.From = held[m.From.Index()]
		}
		if m.To.IsCell() && m.To.Index() < len(held) {
			m.To = held[m.To.Index()]
		} else if m.To.IsCell() && m.To.Index() < r.rules.Cells {
			m.To = emptyCell
		}
	}
	move := m.Move
	if m.card != board.NoCard {
		from, count := p.Locate(m.card)
		move.From, move.Count = from, uint8(count)
		if from == board.Home && (!r.rules.WorryBack || m.To == board.Home) {
			return move, fmt.Errorf("%v is home", m.card)
		} else if from == board.Home {
			move.Card = m.card
		}
	}
	if move.To >= ontoCard {
		var err error
		if move.To, err = m.target(p, r.rules); err != nil {
			return move, err
		}
	}
	switch {
	case m.card != board.NoCard && move.Count > 1 && !move.To.IsColumn():
		return move, fmt.Errorf("%v is covered", m.card)
	case m.card != board.NoCard, r.dialect != Catalogue, move.Count > 0:
		return move, nil
	}
	longest := line.LongestStack(r.rules, p, move)
	if r.shortStacks {
		byCells := r.rules
		byCells.Stacks = board.StacksCells
		longest = min(longest, uint8(byCells.StackLimit(p, move.To)))
	}
	if longest > 1 {
		move.Count = longest
	}
	return move, nil
}

// target finds the first place that fits the move's words.
func (m written) target(p board.Position, rules board.Rules) (board.Place, error) {
	for place := range rules.Places() {
		if p.Top(place) == m.onto && place.IsCell() == (m.To == emptyCell) {
			return place, nil
		}
	}
	switch m.To {
	case emptyCell:
		return board.CellPlace(0), errors.New("no cell is empty")
	case emptyColumn:
		return board.ColumnPlace(0), errors.New("no column is empty")
	}
	return board.ColumnPlace(0), fmt.Errorf("%v is not at the end of a column", m.onto)
}
