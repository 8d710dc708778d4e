package drawing

import (
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/line"
)

// Frame is the table after one listed move and its auto-play. The first frame has no move.
type Frame struct {
	line.Snapshot
	Move  string   `json:"move"`
	Text  string   `json:"text"`
	Cards []string `json:"cards"` // what moved, buried card first
	To    string   `json:"to"`    // a column or a cell as in notation, or a foundation's suit
	Home  string   `json:"home"`  // a sentence on what auto-play then takes, if anything
	Runs  []int    `json:"runs"`  // how many cards at the end of each column are in sequence
	Won   bool     `json:"won"`
}

// Frames lists the start of a line and each of its moves.
func Frames(l line.Line) []Frame {
	frameOf := func(moved, p board.Position) Frame {
		f := Frame{Snapshot: line.SnapshotOf(l.Rules, p), Cards: []string{}, Home: goneHome(moved, p), Won: p.Won()}
		for i := range p.Width() {
			f.Runs = append(f.Runs, p.RunLength(i, l.Rules.Build))
		}
		return f
	}
	frames := []Frame{frameOf(l.Start, l.Rules.Start(l.Start))}
	for _, step := range l.Steps {
		if step.Number == 0 {
			continue
		}
		f := frameOf(step.After, l.Rules.Settle(step.After))
		f.Move, f.Text, f.To = step.Move.String(), step.Describe(board.Card.Symbol), step.Move.To.String()
		f.Cards = line.Names(step.Cards)
		if step.Move.To == board.Home {
			f.To = step.Cards[0].Suit().String()
		}
		frames = append(frames, f)
	}
	return frames
}

// goneHome names the cards that auto-play took, as in "A♥ and 2♠-4♠ go home."
func goneHome(before, after board.Position) string {
	var runs []string
	for suit := range board.Spades + 1 {
		if first, last := before.Foundation(suit)+1, after.Foundation(suit); first == last {
			runs = append(runs, board.NewCard(last, suit).Symbol())
		} else if first < last {
			runs = append(runs, board.NewCard(first, suit).Symbol()+"-"+board.NewCard(last, suit).Symbol())
		}
	}
	switch last := len(runs) - 1; {
	case last < 0:
		return ""
	case before.CardsLeft()-after.CardsLeft() == 1:
		return runs[0] + " goes home."
	case last > 0:
		return strings.Join(runs[:last], ", ") + " and " + runs[last] + " go home."
	}
	return runs[0] + " go home."
}
