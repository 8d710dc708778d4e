package list

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/input"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/engine"
)

// Games are what a run plays: numbered deals, or boards by their numbers from 1.
type Games struct {
	Rules     board.Rules
	Numbers   Deals
	Whole     Deals   // from which the Numbers were taken
	Sample    Sample  // by which they were taken, if any
	Boards    *Boards // nil for deals
	Uncounted bool    // every board is played as it arrives, and there are no Numbers
}

// Game is one of the Games. It is laid out only by Start, so that workers share that cost.
type Game struct {
	ID    board.DealID
	entry *entry // nil for a deal
}

// Each passes on the games until yield is false.
func (g Games) Each(ctx context.Context, yield func(Game) bool) error {
	left := g.Numbers.Len()
	if g.Boards == nil || left == 0 && !g.Uncounted {
		g.Numbers.All()(func(id board.DealID) bool { return yield(Game{ID: id}) })
		return nil
	}
	return g.Boards.each(ctx, g.Rules, func(e entry) bool {
		if !g.Uncounted && !g.Numbers.Has(board.PlainDeal(e.number)) {
			return true
		}
		left--
		return yield(Game{board.PlainDeal(e.number), &e}) && (g.Uncounted || left > 0)
	})
}

// Start returns a game's row, with no result yet, and its position. A bad board is no error: its row says so.
func (g *Games) Start(game Game) (engine.Row, board.Position, error) {
	if game.entry == nil {
		p, err := g.Rules.Lay(game.ID)
		return engine.RowOf(game.ID, solver.Result{}), p, err
	}
	b := game.entry.parse(g.Boards.reader(g.Rules))
	if errors.Is(b.Err, ErrChanged) {
		return engine.Row{}, b.Position, ErrChanged
	}
	return engine.Row{Board: b}, b.Position, nil
}

// entry is a board that has not been parsed yet.
type entry struct {
	number uint64 // from 1
	text   board.Text

	// For a file in a folder:
	name, path string
	sum        uint64 // of its bytes
	err        error  // why it cannot be read
}

func (e *entry) parse(reader board.Reader) *engine.Board {
	typed, err := e.read(reader)
	if err == nil {
		err = reader.Rules.Check(typed.Position)
	}
	if err != nil && e.name == "" && !strings.HasPrefix(err.Error(), "line ") {
		err = fmt.Errorf("line %d: %w", e.text.Line, err)
	}
	b := &engine.Board{Number: e.number, Line: e.text.Line, Position: typed.Position, Err: err}
	switch {
	case typed.ID != "":
		b.SetID(typed.ID)
	case e.name != "":
		b.ID, b.TextID = e.name, true
	default:
		b.ID = strconv.FormatUint(e.number, 10)
	}
	return b
}

// read reads a folder's file again, as thousands of entries may wait in memory.
func (e *entry) read(reader board.Reader) (board.Typed, error) {
	switch {
	case e.err != nil:
		return board.Typed{}, e.err
	case e.name == "":
		return reader.Parse(e.text)
	}
	content, sum, err := readBoardFile(e.path)
	if err != nil || sum != e.sum {
		return board.Typed{}, ErrChanged
	}
	game, err := input.Parse(content, reader)
	return game.Typed, err
}
