package engine

import (
	"encoding/json"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/line"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/analysis"
)

// JSON returns the reply as one object, with no newline.
func (r Reply) JSON() []byte {
	var object []byte
	switch r.op {
	case "show":
		object = with(nil, showFieldsOf(r.Game))
	case "verify":
		object = with(nil, r.Verified)
	default:
		row := Row{DealID: r.Game.Fresh(), Result: r.Hint.Result}
		if r.op == "rate" {
			row.Rating = &r.Rating
		}
		object = append(row.AppendFields([]byte("{"), false), '}')
	}
	if r.cards && r.Hint.Verdict == solver.Solved {
		object = with(object, r.Hint.Line.Walkthrough())
	} else if r.cards {
		object = with(object, line.SnapshotOf(r.Game.Rules, r.Hint.Line.Start))
	} else if r.Game.Pictured && r.op != "show" { // for the player to check
		object = with(object, line.SnapshotOf(r.Game.Rules, r.Game.Now))
	}
	if r.op == "hint" {
		object = with(object, hintFieldsOf(r.Hint))
	}
	return withNotes(object, slices.Concat(r.Game.Notes, r.remarks()))
}

// What a result cannot say in its fields.
const (
	TakesBack   = "A card must be taken back from home: there is no solution without that."
	NeedsManual = "it can be won with KPat's Autodrop off, but no win was found with it on"
)

func (r Reply) remarks() []string {
	switch {
	case r.Hint.TakesBack():
		return []string{TakesBack}
	case r.op != "show" && r.op != "verify" && r.Hint.Verdict == solver.Unknown && r.Hint.Reason == solver.NoLimit:
		return []string{"The verdict is unknown: " + NeedsManual + "."}
	}
	return nil
}

func withNotes(object []byte, notes []string) []byte {
	if len(notes) == 0 {
		return object
	}
	return with(object, map[string]any{"notes": notes})
}

// with adds fields to a JSON object, which may be nil.
func with(object []byte, fields any) []byte {
	more, _ := json.Marshal(fields) // they hold only strings, numbers and JSON that has been read
	return join(object, more)
}

func join(object, more []byte) []byte {
	if object == nil {
		return more
	}
	return slices.Concat(object[:len(object)-1], []byte(","), more[1:])
}

type showFields struct {
	board.DealID
	line.Snapshot
	Unsure     []string       `json:"unsure,omitempty"`
	Saved      *savedFields   `json:"saved,omitempty"`
	OtherDeals []board.DealID `json:"other_deals,omitempty"`
}

// savedFields are what a saved game tells beside its position.
type savedFields struct {
	App board.App `json:"app"`
	board.DealID
	Start string `json:"start"` // as a typed board
	After string `json:"after"` // the moves from Start
}

func showFieldsOf(g Game) showFields {
	fields := showFields{DealID: g.Fresh(), Snapshot: line.SnapshotOf(g.Rules, g.Shown()), Unsure: line.Names(g.Unsure)}
	if g.IsSaved {
		fields.Saved = &savedFields{g.App, g.Deal, g.Start.String(), board.FormatMoves(g.Moves)}
	}
	for _, other := range g.Others {
		fields.OtherDeals = append(fields.OtherDeals, other.Deal)
	}
	return fields
}

type hintFields struct {
	BestMove string   `json:"best_move,omitempty"`
	Winning  []string `json:"winning_moves"`
	Losing   []string `json:"losing_moves"`
	Unknown  []string `json:"unknown_moves"`
	LostAt   int      `json:"lost_at,omitempty"`
	Saving   []string `json:"saving_moves,omitempty"`
}

func hintFieldsOf(h analysis.Hint) hintFields {
	return hintFields{
		BestMove: board.FormatMoves(h.Moves[:min(1, len(h.Moves))]),
		Winning:  movesWith(h.Choices, solver.Solved),
		Losing:   movesWith(h.Choices, solver.Unsolvable),
		Unknown:  movesWith(h.Choices, solver.Unknown),
		LostAt:   h.Loss.Move(),
		Saving:   movesWith(h.Loss.Instead, solver.Solved),
	}
}

func movesWith(choices []analysis.Choice, verdict solver.Verdict) []string {
	moves := []string{}
	for _, choice := range choices {
		if choice.Verdict == verdict {
			moves = append(moves, choice.Move.String())
		}
	}
	return moves
}
