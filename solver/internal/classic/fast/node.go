package fast

import (
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// node is a position of the search, in two cache lines, which the assembly relies on.
type node struct {
	packed.State
	value uint32 // plus bias
	// Its part of Search.moves starts with the home moves that led here,
	// and goes on with its choices.
	sent, from, upto uint32
	parent           uint16
	move             packed.Move // that led here
	history
}

// history is what the scorer knows of how the search came to a position.
type history struct {
	last  uint8 // the last move's target: a packed.To constant, or lastOnto
	to    uint8 // its column, or the number of runs
	stall uint8 // moves since a fixed card left or a card went home
	crowd uint8 // bits in the count of expansions with these fixed cards
}

const lastOnto = 3

func (n *node) homeEntry(r *room) uint {
	return atHome + uint(uint8(n.Home().Count())/4*fewCells+r.free)
}

func (n *node) stallEntry() uint { return atStall + uint(n.stall*lastMoves+n.last) }

func (n *node) lastFromEntry(r *room) uint { return atLastFrom + uint(n.last*fewCells+r.free) }

// sourceOf says what a card that is not home would leave: fromLink or the like.
func (n *node) sourceOf(card deck.Card) uint8 {
	return uint8(n.P>>(card&63)&1<<1 | (n.R|n.Feet())>>(card&63)&1)
}

// parentOf returns the card that a linked card lies on.
func (n *node) parentOf(card deck.Card) deck.Card {
	return card.FirstParent() | deck.Card(n.Q>>(card&63)&1)
}
