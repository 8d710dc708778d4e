package fast

import (
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// A choice is a move beneath its score, so that choices compare by score, and
// 0 is no choice. Finding the column of a linked card is left to whoever plays
// the move: its source is packed.FromCell until then.
type choice uint32

// maxChoices is a power of two with room for the moves of any position.
const maxChoices = 64

// A list of choices starts with each column's move to a cell, or 0.
type choices [maxChoices]choice

func newChoice(score uint16, m packed.Move) choice { return choice(score)<<16 | choice(m) }

// scorer lists the promising moves of a position and scores them. It leaves
// out moves that rarely help: moving the same card again, and moving fewer
// cards to an empty column than could go.
type scorer struct {
	// What listChoices returns.
	count        uint
	best, second choice
	value        int16

	// Its notes on the position in hand.
	runs    []deck.Cards // not used by the assembly
	masks   statusMasks
	status  cardBytes
	sums    [16]uint64  // by column, and spares for no column
	leaving [128]choice // by head: the score and the source of taking its run

	// Constant tables, kept beside the rest to spare the assembly registers.
	needers [64]deck.Cards // the lower cards of the other colour
	rooms   [256]room      // by cards in cells, times 16, plus columns in use
	piles   piles
	order   order
}

// room is what follows from the numbers of free cells and empty columns. The
// assembly takes it for 32 bytes.
type room struct {
	sum               uint64 // where each column's sum starts
	span, spanToEmpty uint64 // 4 × the stack limits; no span if no column is empty
	fromCell          choice // the score and the source of taking a card from a cell
	toCell            int8   // all ones if a cell is free
	free, index       uint8  // as features
}

func (sc *scorer) loadNeeders() {
	for card := range deck.Card(64) {
		sc.needers[card] = ((card ^ 2).Suit() | (card ^ 3).Suit()) & ((card &^ 3).Bit() - 1)
	}
}

func (sc *scorer) loadRooms(g *packed.Game) {
	for free := range g.Rules.Cells + 1 {
		for empty := range g.Width + 1 {
			limit, limitToEmpty := g.StackLimits(free, empty)
			r := room{span: 4 * uint64(limit), free: uint8(min(free, fewCells-1))}
			r.index = r.free*fewEmpty + uint8(min(empty, fewEmpty-1))
			r.sum = laneBias + sc.order.column[atRoom+uint(r.index)]
			r.fromCell = sc.order.move[atFromCell+uint(r.index)] + newChoice(bias, packed.NewMove(0, packed.FromCell, 0))
			if free > 0 {
				r.toCell = -1
			}
			if empty > 0 {
				r.spanToEmpty = 4 * uint64(limitToEmpty)
			}
			sc.rooms[(g.Rules.Cells-free)*16+g.Width-empty] = r
		}
	}
}

func (sc *scorer) roomOf(s *packed.State) *room {
	return &sc.rooms[(s.Cells().Count()*16+s.Exposed.Count())&255]
}

func b2u(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
