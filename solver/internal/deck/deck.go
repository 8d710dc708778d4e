// Package deck holds cards and sets of cards as every search sees them.
package deck

import (
	"math/bits"

	"github.com/freecell/freecell/board"
)

// Card is rank*4 + lane, and 0 is no card. The lanes put the suits of one
// colour side by side:
//
//	bit   55 54 53 52 ...  7  6  5  4   3..0
//	card  KH KD KS KC ... AH AD AS AC   rank 0, always clear
type Card uint8

// Cards is a set, one bit a card. Lower ranks are lower bits, so the lowest
// card of a run is its top and the highest is its head.
type Cards uint64

// Sets that do not depend on the position.
const (
	All      Cards = 1<<56 - 1<<4
	Kings    Cards = 0xf << 52
	RankZero Cards = 0xf
)

// Masks of lanes, which go on beyond both ends of the deck.
const (
	Clubs     Cards = 0x1111_1111_1111_1111
	Black     Cards = Clubs * 3
	FirstTwin Cards = Clubs * 5 // clubs and diamonds
)

// Pack converts a card.
func Pack(c board.Card) Card { return Card(c) ^ Card("\x00\x03\x01\x02"[c&3]) }

// Unpack converts a card back.
func (c Card) Unpack() board.Card { return board.Card(c&^3 | [4]Card{0, 3, 1, 2}[c&3]) }

// Rank is 1 for an ace up to 13 for a king.
func (c Card) Rank() int { return int(c >> 2) }

// Bit is the set of this card alone.
func (c Card) Bit() Cards { return 1 << (c & 63) }

// Suit is the set of every card in this card's suit.
func (c Card) Suit() Cards { return Clubs << (c & 3) & All }

// Has reports whether the card is in the set.
func (s Cards) Has(c Card) bool { return s>>(c&63)&1 != 0 }

// Count returns the size of the set.
func (s Cards) Count() int { return bits.OnesCount64(uint64(s)) }

// Lowest returns the lowest card, or 0 for the empty set.
func (s Cards) Lowest() Card { return Card(bits.TrailingZeros64(uint64(s)) & 63) }

// Highest returns the highest card, or 0 for the empty set.
func (s Cards) Highest() Card { return Card(bits.Len64(uint64(s|1)) - 1) }

// Above returns the cards of a run that lie above one of its cards.
func (s Cards) Above(c Card) Cards { return s & (c.Bit() - 1) }

// NextHome returns the next card of each suit, given the cards at home.
func (s Cards) NextHome() Cards { return (s | RankZero) << 4 &^ s & All }

// Waiting returns the cards of each suit from its lowest in the set upward:
// those that cannot be home before the set is.
func (s Cards) Waiting() Cards {
	s |= s << 4
	s |= s << 8
	s |= s << 16
	return (s | s<<32) & All
}

// LowestOfSuits returns the lowest card of each suit.
func (s Cards) LowestOfSuits() Cards { return s &^ (s << 4).Waiting() }

// Ranks returns every card of each rank that is in the set.
func (s Cards) Ranks() Cards {
	s |= s >> 1
	return (s | s>>2) & Clubs * 15
}

// Chains returns the heads with the cards that follow them down their suits without a gap.
func Chains(heads, cards Cards) Cards {
	heads |= heads >> 4 & cards
	cards &= cards >> 4
	heads |= heads >> 8 & cards
	cards &= cards >> 8
	heads |= heads >> 16 & cards
	cards &= cards >> 16
	return heads | heads>>32&cards
}

// AppendTo appends the cards from the highest down, as a run lies.
func (s Cards) AppendTo(cards []board.Card) []board.Card {
	for ; s != 0; s &^= s.Highest().Bit() {
		cards = append(cards, s.Highest().Unpack())
	}
	return cards
}
