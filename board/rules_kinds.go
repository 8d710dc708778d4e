package board

import "github.com/freecell/freecell/board/plaintext"

// Stacks says how many cards one move may carry.
type Stacks uint8

// The stack rules.
const (
	StacksCells     Stacks = iota // empty cells + 1
	StacksSingle                  // one card
	StacksFull                    // empty cells + 1, doubled for each empty column but the target, under FillAny
	StacksUnlimited               // a run of any length. This can change a verdict
)

// Autoplay says which cards go home by themselves. Those moves are neither
// listed nor counted.
type Autoplay uint8

// The auto-play rules.
const (
	// AutoplayNone leaves every move to the player.
	AutoplayNone Autoplay = iota
	// AutoplayMicrosoft plays aces, twos, and a card when every card that could
	// be built on it is home.
	AutoplayMicrosoft
	// AutoplayRaymond, under BuildAlternate, also plays a card when both suits of
	// the other colour have reached its rank - 2, and its own colour its rank - 3.
	AutoplayRaymond
	// AutoplayMax plays every card that can go. It can lose a game.
	AutoplayMax
	// AutoplayAisleriot plays nothing before the first move. Then, under BuildAlternate,
	// it plays a card only when both of AutoplayRaymond's conditions hold.
	AutoplayAisleriot
	// AutoplayKPat is AutoplayRaymond by colour even under BuildAny, where it can
	// lose a game. It leaves a card that was taken back until that has moved again.
	AutoplayKPat
)

// Build says which suit a card must have to lie on one that is a rank higher.
type Build uint8

// The building rules.
const (
	BuildAlternate Build = iota // the other colour
	BuildSuit                   // the same suit
	BuildAny                    // any suit
)

// Fits reports whether card may lie on onto in a column.
func (b Build) Fits(card, onto Card) bool {
	if b == BuildAlternate {
		return card.FitsOn(onto)
	}
	return card.valid() && card.Rank()+1 == onto.Rank() && (b == BuildAny || card.Suit() == onto.Suit())
}

func (b Build) suitWanted() string {
	switch b {
	case BuildAlternate:
		return " and of the other colour"
	case BuildSuit:
		return " and of the same suit"
	}
	return ""
}

// Fill says what may go to an empty column.
type Fill uint8

// The filling rules.
const (
	FillAny   Fill = iota // any card or stack
	FillKings             // a king, or a stack that a king heads
	FillNone              // nothing
)

func (f Fill) takes(head Card) bool { return f == FillAny || f == FillKings && head.Rank() == king }

var (
	buildNames    = plaintext.Names[Build]{Kind: "building rule", List: []string{"alternate", "suit", "any"}}
	fillNames     = plaintext.Names[Fill]{Kind: "filling rule", List: []string{"any", "kings", "none"}}
	stacksNames   = plaintext.Names[Stacks]{Kind: "stack rule", List: []string{"cells", "single", "full", "unlimited"}}
	autoplayNames = plaintext.Names[Autoplay]{Kind: "auto-play rule", List: []string{"none", "microsoft", "raymond", "max", "aisleriot", "kpat"}}
)

// String returns cells, single, full or unlimited.
func (s Stacks) String() string { return stacksNames.Of(s) }

// MarshalText returns the rule's name.
func (s Stacks) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the rule's name.
func (s *Stacks) UnmarshalText(text []byte) error { return stacksNames.Read(text, s) }

// String returns none, microsoft, raymond, max, aisleriot or kpat.
func (a Autoplay) String() string { return autoplayNames.Of(a) }

// MarshalText returns the rule's name.
func (a Autoplay) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the rule's name.
func (a *Autoplay) UnmarshalText(text []byte) error { return autoplayNames.Read(text, a) }

// String returns alternate, suit or any.
func (b Build) String() string { return buildNames.Of(b) }

// MarshalText returns the rule's name.
func (b Build) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads the rule's name.
func (b *Build) UnmarshalText(text []byte) error { return buildNames.Read(text, b) }

// String returns any, kings or none.
func (f Fill) String() string { return fillNames.Of(f) }

// MarshalText returns the rule's name.
func (f Fill) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the rule's name.
func (f *Fill) UnmarshalText(text []byte) error { return fillNames.Read(text, f) }
