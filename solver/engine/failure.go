package engine

import (
	"errors"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/input"
	"github.com/freecell/freecell/board/line"
	"github.com/freecell/freecell/board/saved"
)

// errorReply says what is wrong. The other fields are for a board that would be
// read if the request had one of those games, those columns or cells, absent_home, or one of the readings' layouts.
type errorReply struct {
	Error    string       `json:"error"`
	Games    []board.Game `json:"games,omitempty"`
	Absent   []string     `json:"absent,omitempty"`
	Columns  int          `json:"columns,omitempty"`
	Cells    int          `json:"cells,omitempty"`
	Readings []reading    `json:"readings,omitempty"`
}

type reading struct {
	Name   string       `json:"name"`
	Layout board.Layout `json:"layout,omitzero"`
	Board  string       `json:"board"`
}

// Failure returns the reply for an error.
func Failure(err error) []byte {
	reply := errorReply{Error: err.Error()}
	if e, ok := errors.AsType[*board.WidthError](err); ok {
		reply.Columns, reply.Games = e.Columns, e.Games
	}
	if e, ok := errors.AsType[*board.CellsError](err); ok {
		reply.Cells, reply.Games = e.Needed, e.Games
	}
	if e, ok := errors.AsType[*saved.GameError](err); ok {
		reply.Games = e.Games
	}
	if e, ok := errors.AsType[*board.AbsentError](err); ok {
		reply.Absent = line.Names(e.Cards)
	}
	if e, ok := errors.AsType[*board.ReadingsError](err); ok {
		for _, r := range e.Readings {
			reply.Readings = append(reply.Readings, reading{r.Name, r.Layout, r.Position.String()})
		}
	}
	if e, ok := errors.AsType[*input.UnsureError](err); ok {
		return with(with(nil, reply), showFields{Snapshot: line.SnapshotOf(e.Rules, e.Best), Unsure: line.Names(e.Cards)})
	}
	return with(nil, reply)
}
