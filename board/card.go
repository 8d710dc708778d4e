package board

import "strings"

// Suit is one of the four suits, in the order of the Microsoft deck.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
	king        = 13
	deckSize    = 52
)

// Red reports whether the suit is diamonds or hearts.
func (s Suit) Red() bool { return s == Diamonds || s == Hearts }

// String returns C, D, H or S.
func (s Suit) String() string {
	if s > Spades {
		return "?"
	}
	return suitLetters[s : s+1]
}

// Card is a playing card. The zero value is NoCard.
type Card uint8

// NoCard stands for an empty cell or column.
const NoCard Card = 0

// NewCard returns the card of a rank, from 1 (ace) to 13 (king), and a suit.
// It returns NoCard if there is no such card.
func NewCard(rank int, suit Suit) Card {
	if rank < 1 || rank > king || suit > Spades {
		return NoCard
	}
	return Card(rank<<2) | Card(suit)
}

// Rank is 1 for an ace up to 13 for a king, and 0 for NoCard.
func (c Card) Rank() int { return int(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// FitsOn reports whether c may lie on other in a column: one rank lower and of
// the opposite colour.
func (c Card) FitsOn(other Card) bool {
	return c.valid() && c.Rank()+1 == other.Rank() && c.Suit().Red() != other.Suit().Red()
}

// String returns rank and suit, such as TD, or "-" for NoCard.
func (c Card) String() string {
	if !c.valid() {
		return "-"
	}
	const names = "ACADAHAS2C2D2H2S3C3D3H3S4C4D4H4S5C5D5H5S6C6D6H6S7C7D7H7S8C8D8H8S9C9D9H9STCTDTHTSJCJDJHJSQCQDQHQSKCKDKHKS"
	return names[2*(c-NewCard(1, Clubs)):][:2]
}

// Symbol returns the card as it is drawn, such as 10♦.
func (c Card) Symbol() string {
	return strings.Replace(c.String()[:1], "T", "10", 1) + [...]string{"♣", "♦", "♥", "♠"}[c.Suit()]
}

func (c Card) valid() bool { return c.Rank() >= 1 && c.Rank() <= king }
