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
	score    uint64     // from the tables at atHeadRank, atPile and atPileLinks
	above    deck.Cards // the head's suit, from the head up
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
	p[2*noHead].score = o.weighPile(0, 0, 0)
	for card := range deck.Card(noHead) {
		foot, fixed := &p[2*card+1], &p[2*card]
		foot.cards, foot.score = headBytes(card, 0), o.weighPile(uint(card>>2)*ranks, 0, 0)
		fixed.cards, fixed.above = headBytes(card, fixedShape), card.Suit()&-card.Bit()
	}
}

// loadDeal returns the cards that lie directly on a lower one.
func (p *piles) loadDeal(o *order, g *packed.Game) (unsorted deck.Cards) {
	for column := range g.Width {
		unsorted |= p.loadColumn(o, g.DealtColumn(column), g.Dealt.Linked())
	}
	return unsorted &^ g.Dealt.Feet()
}

// loadColumn walks a column up from its foot. Inlined, it would run short of registers.
//
//go:noinline
func (p *piles) loadColumn(o *order, cards []deck.Card, linked deck.Cards) (unsorted deck.Cards) {
	var under uint64
	var blockers deck.Cards
	var depth, links uint // as those tables take them
	lowest := uint(ranks) // which is stored as 0
	for _, card := range cards {
		card := uint(card & 63)
		fixed := &p[2*card]
		bit := fixed.above & -fixed.above
		fixed.cards = fixed.cards>>48<<48 | under<<16>>16
		fixed.blockers = blockers | deck.Cards(lowest)<<60
		unsorted |= bit & deck.Cards(int64((under&0xff|3)-uint64(card))>>63)
		blocks := uint(b2u(blockers&bit != 0))
		links = links<<2 | blocks<<1 | uint(b2u(linked&bit != 0))
		if depth%8 < 7 {
			depth += blocks
		}
		fixed.score = o.weighPile(card>>2*ranks+lowest%ranks, depth, links)
		if depth < 7*8 {
			depth += 8
		}
		under, blockers, lowest = under<<8|uint64(card), blockers|fixed.above, min(lowest, card>>2)
	}
	return unsorted
}

func (o *order) weighPile(headRank, depth, links uint) uint64 {
	return o.column[atHeadRank+headRank&255] + o.column[atPile+depth&63] + o.column[atPileLinks+links&63]
}

// under returns the pile of a run.
func (p *piles) under(s *packed.State, run deck.Cards) *pile {
	head := bits.TrailingZeros64(uint64(run & s.P))
	return &p[uint8(2*head+int(s.Q>>(head&63)&1))]
}
