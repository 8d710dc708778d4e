package line

import "github.com/freecell/freecell/board"

// Snapshot is a position's form in JSON. An empty cell or foundation is "-".
type Snapshot struct {
	Cells       []string   `json:"cells"`
	Foundations []string   `json:"foundations"` // clubs, diamonds, hearts, spades
	Columns     [][]string `json:"columns"`     // buried card first
	// Rules has those that make it another game than FreeCell, so that it reads back as that game.
	Rules board.Named `json:"rules,omitzero"`
}

// SnapshotOf returns the JSON form of a position.
func SnapshotOf(rules board.Rules, p board.Position) Snapshot {
	s := Snapshot{Cells: make([]string, rules.Cells), Foundations: make([]string, 4), Columns: make([][]string, p.Width())}
	for i := range s.Cells {
		s.Cells[i] = p.Cell(i).String()
	}
	for suit := range board.Spades + 1 {
		s.Foundations[suit] = board.NewCard(p.Foundation(suit), suit).String()
	}
	for i := range s.Columns {
		s.Columns[i] = Names(p.Column(i))
	}
	s.Rules = rules.Unusual().Binding()
	return s
}

// Walkthrough is a start position and a solution in JSON, card by card, for a
// program that has no rules of its own.
type Walkthrough struct {
	Snapshot // before any auto-play
	// FirstHome lists the cards that auto-play takes before the first move.
	FirstHome []string `json:"first_home,omitzero"`
	Steps     []Action `json:"steps,omitzero"`
}

// Action is one listed move in JSON.
type Action struct {
	Move  string   `json:"move"`
	From  string   `json:"from"`
	To    string   `json:"to"`
	Cards []string `json:"cards"` // what moves, buried card first
	Home  []string `json:"home"`  // what auto-play then takes
}

// Walkthrough returns the line's JSON form.
func (l Line) Walkthrough() Walkthrough {
	w := Walkthrough{SnapshotOf(l.Rules, l.Start), []string{}, make([]Action, 0, len(l.Steps))}
	home := &w.FirstHome
	for _, step := range l.Steps {
		if step.Number == 0 {
			*home = append(*home, step.Cards[0].String())
			continue
		}
		m := step.Move
		w.Steps = append(w.Steps, Action{m.String(), m.From.String(), m.To.String(), Names(step.Cards), []string{}})
		home = &w.Steps[len(w.Steps)-1].Home
	}
	return w
}

// Names returns the cards as JSON has them.
func Names(cards []board.Card) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return names
}
