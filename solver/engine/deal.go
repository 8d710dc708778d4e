package engine

import (
	"context"
	"errors"
	"math/big"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/analysis"
)

// seededDeals is the highest number that a seed gives. Every app with numbers has those.
// Daily games rest on it, and on how deal draws them, so neither may ever change.
const seededDeals = 1_000_000

// deal answers with the first deal that will do, of those that the seed draws.
func (reply *Reply) deal(ctx context.Context, r *Request, options solver.Options) error {
	g := &reply.Game
	drawn := func(yield func(board.DealID) bool) {
		for i := range seededDeals {
			number := 1 + xxhash.Sum64String(r.Seed+"/"+strconv.Itoa(i))%seededDeals
			if id, _ := g.App.Resolve(g.Rules.Game, board.PlainDeal(number)); !yield(id) {
				return
			}
		}
	}
	found, err := analysis.FirstWinnable(ctx, drawn, r.Grade, options)
	if err != nil {
		return err
	}
	g.Deal, g.Name, g.Start, g.Now = found.Deal, nameOf(found.Deal, g.App, g.Rules.Game), found.Position, found.Position
	reply.op, reply.Rating = "rate", found.Rating
	reply.Hint.Solution, err = analysis.Replay(g.Rules, g.Now, found.Result)
	return err
}

// seed is a whole number of up to 40 digits, which it keeps in its plainest spelling.
func seed(digits *string) Value {
	return Value{Kind: "N", Set: func(text string) error {
		n, ok := new(big.Int).SetString(text[:min(len(text), 42)], 10)
		if !ok || len(text) > 40 {
			return errors.New("use a whole number of up to 40 digits, such as the date 20270101")
		}
		*digits = n.String()
		return nil
	}}
}
