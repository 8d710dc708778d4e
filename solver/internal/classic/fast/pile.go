package fast

import (
	"math/bits"

	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// pile is the head of a run and what lies beneath it. Beneath a fixed card
// nothing has moved, so it is worked out once a game. The assembly takes it for 32 bytes.
type pile struct {
	// Bytes 0 to 5 are the cards beneath the head, nearest first, and byte 6 is the
	// head. Byte 7, less the top card's rank, is the shape of its run.
	cards uint64
	// The cards that, lying here, would cover a lower one of their suit. Byte 7 is
	// the lowest buried rank, times ranks.
	blockers deck.Cards
	score    uint64 // of the three features below
	// Its places in the tables from atHeadRank, atPile and atPileLinks.
	headRank, depth, links uint8
}

const (
	fixedShape = runShapes / 2
	headByte   = 6
	noHead     = 64 // of an empty column
)

// headBytes returns bytes 6 and 7 of a pile's cards, given the shape of a run of no cards.
func headBytes(head deck.Card, shape uint64) uint64 {
	return uint64(head)<<(8*headByte) | (shape+1+uint64(head>>2))<<56
}

func (p *pile) shape(top deck.Card) uint8 { return uint8(p.cards>>56) - uint8(top>>2) }

func (p *pile) lowest() uint8 { return uint8(p.blockers >> 56) }

// kindOf takes the shape of a run.
func kindOf(shape uint8) uint { return uint(min(max(shape, fixedShape)-fixedShape, runKinds-1)) }

// piles is indexed by twice the head, plus 1 if it is a foot.
type piles [256]pile

func (p *piles) loadFeet(o *order) {
	p[2*noHead].weigh(o, 0, 0, 0)
	for card := range uint(noHead) {
		foot := &p[2*card+1]
		foot.cards = headBytes(deck.Card(card), 0)
		foot.weigh(o, card>>2*ranks, 0, 0)
	}
}

// loadDeal returns the cards that lie directly on a lower one.
func (p *piles) loadDeal(o *order, g *packed.Game) (unsorted deck.Cards) {
	for column := range g.Width {
		cards := g.DealtColumn(column)
		unsorted |= p.loadCards(cards)
		p.weighCards(o, cards, g.Dealt.Linked())
	}
	return unsorted
}

// loadCards walks a column up from its foot.
func (p *piles) loadCards(cards []deck.Card) (unsorted deck.Cards) {
	var under uint64
	var blockers, aboveLast deck.Cards
	lowest := deck.Cards(ranks) // which is stored as 0
	for _, card := range cards {
		fixed, bit := &p[2*card], card.Bit()
		fixed.cards = under<<16>>16 | headBytes(card, fixedShape)
		fixed.blockers = blockers | lowest*ranks<<56
		unsorted |= bit & aboveLast

		under = under<<8 | uint64(card)
		blockers |= card.Suit() & -bit
		aboveLast = -(card&^3 + 4).Bit()
		lowest = min(lowest, deck.Cards(card>>2))
	}
	return unsorted
}

func (p *piles) weighCards(o *order, cards []deck.Card, linked deck.Cards) {
	var blocking, links uint
	for depth, card := range cards {
		fixed := &p[2*card]
		blocks := uint(fixed.blockers >> (card & 63) & 1)
		blocking = min(blocking+blocks, 7)
		links = (links<<2 | blocks<<1 | uint(linked>>(card&63)&1)) & 63
		fixed.weigh(o, uint(card>>2)*ranks+uint(fixed.lowest()/ranks), uint(min(depth, 7))*8+blocking, links)
	}
}

func (p *pile) weigh(o *order, headRank, depth, links uint) {
	p.headRank, p.depth, p.links = uint8(headRank), uint8(depth), uint8(links)
	p.score = o.column[atHeadRank+uint(p.headRank)] + o.column[atPile+uint(p.depth)] + o.column[atPileLinks+uint(p.links)]
}

// under returns the pile of a run.
func (p *piles) under(s *packed.State, run deck.Cards) *pile {
	head := bits.TrailingZeros64(uint64(run & s.P))
	return &p[uint8(2*head+int(s.Q>>(head&63)&1))]
}
