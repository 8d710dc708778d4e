package board

import "github.com/freecell/freecell/board/plaintext"

// Game is a named member of the FreeCell family.
type Game uint8

// The games.
const (
	FreeCell Game = iota
	BakersGame
	StreetsAndAlleys
	ForeCell
	EightOff
	SeahavenTowers
	BeleagueredCastle
)

var gameNames = plaintext.Names[Game]{Kind: "game", List: []string{
	"freecell", "bakers-game", "streets-and-alleys", "forecell", "eight-off", "seahaven-towers", "beleaguered-castle",
}}

// Rules returns the game's usual rules, with StacksCells and AutoplayNone.
func (g Game) Rules() Rules {
	r := Rules{Game: g, Cells: 4}
	switch g {
	case BakersGame:
		r.Build = BuildSuit
	case StreetsAndAlleys, BeleagueredCastle:
		r.Cells, r.Build = 0, BuildAny
	case ForeCell:
		r.Fill = FillKings
	case EightOff:
		r.Cells, r.Build, r.Fill = 8, BuildSuit, FillKings
	case SeahavenTowers:
		r.Columns, r.Build, r.Fill = 10, BuildSuit, FillKings
	}
	return r
}

// dealtCells lists the cells that take the last cards of a deal.
func (g Game) dealtCells() []int {
	switch g {
	case ForeCell:
		return []int{0, 1, 2, 3}
	case EightOff:
		return []int{0, 2, 4, 6}
	case SeahavenTowers:
		return []int{1, 2}
	}
	return nil
}

// String returns the game's name as a flag spells it, such as bakers-game.
func (g Game) String() string { return gameNames.Of(g) }

// MarshalText returns the game's name.
func (g Game) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads the game's name.
func (g *Game) UnmarshalText(text []byte) error { return gameNames.Read(text, g) }
