package board

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/freecell/freecell/board/plaintext"
)

// App is a program that people play in. With a game, it fixes the rules and what a deal's number means.
type App uint8

// The apps.
const (
	NoApp App = iota
	Microsoft
	PySolFC
	KPat
	Aisleriot
)

var (
	appNames  = plaintext.Names[App]{Kind: "app", List: []string{"none", "microsoft", "pysolfc", "kpat", "aisleriot"}}
	appTitles = plaintext.Names[App]{List: []string{"no app", "Microsoft FreeCell", "PySolFC", "KPat", "Aisleriot"}}
)

// manner is how an app plays a game.
type manner struct {
	offered   bool
	stacks    Stacks
	autoplay  Autoplay
	worryBack bool
}

// manners has each app's games at their default settings. docs/apps.md names the source of each entry.
var manners = [...][BeleagueredCastle + 1]manner{
	Microsoft: {
		FreeCell: {true, StacksFull, AutoplayMicrosoft, false},
	},
	PySolFC: {
		FreeCell:          {true, StacksFull, AutoplayNone, true},
		BakersGame:        {true, StacksFull, AutoplayNone, true},
		ForeCell:          {true, StacksFull, AutoplayNone, true},
		EightOff:          {true, StacksFull, AutoplayNone, true},
		SeahavenTowers:    {true, StacksFull, AutoplayNone, true},
		StreetsAndAlleys:  {true, StacksFull, AutoplayNone, false},
		BeleagueredCastle: {true, StacksFull, AutoplayNone, false},
	},
	KPat: {
		FreeCell:          {true, StacksFull, AutoplayRaymond, false},
		BakersGame:        {true, StacksFull, AutoplayRaymond, false},
		ForeCell:          {true, StacksFull, AutoplayRaymond, false},
		EightOff:          {true, StacksFull, AutoplayRaymond, false},
		SeahavenTowers:    {true, StacksFull, AutoplayRaymond, false},
		StreetsAndAlleys:  {true, StacksFull, AutoplayKPat, true},
		BeleagueredCastle: {true, StacksFull, AutoplayKPat, true},
	},
	Aisleriot: {
		FreeCell:          {true, StacksFull, AutoplayAisleriot, false},
		BakersGame:        {true, StacksFull, AutoplayAisleriot, false},
		EightOff:          {true, StacksCells, AutoplayAisleriot, false},
		SeahavenTowers:    {true, StacksCells, AutoplayNone, true},
		StreetsAndAlleys:  {true, StacksSingle, AutoplayNone, true},
		BeleagueredCastle: {true, StacksSingle, AutoplayNone, true},
	},
}

// Rules returns the rules by which the app plays a game. NoApp has each game's usual rules.
func (a App) Rules(g Game) (Rules, error) {
	r := g.Rules()
	if err := a.offers(g); err != nil || a == NoApp {
		return r, err
	}
	m := manners[a][g]
	r.Stacks, r.Autoplay, r.WorryBack = m.stacks, m.autoplay, m.worryBack
	return r, nil
}

func (a App) offers(g Game) error {
	if err := cmp.Or(appNames.Check(a), gameNames.Check(g)); err != nil || a == NoApp || manners[a][g].offered {
		return err
	}
	var others []string
	for other := range manners {
		if manners[other][g].offered {
			others = append(others, App(other).String())
		}
	}
	return fmt.Errorf("%s has no game %v; choose the app %s or none", a.Title(), g, strings.Join(others, ", "))
}

// Title returns the app's own name, such as PySolFC.
func (a App) Title() string { return appTitles.Of(a) }

// String returns the app's name as a flag spells it, such as pysolfc.
func (a App) String() string { return appNames.Of(a) }

// MarshalText returns what String does.
func (a App) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the app's name. An empty one is NoApp.
func (a *App) UnmarshalText(text []byte) error {
	return appNames.Read([]byte(cmp.Or(string(text), NoApp.String())), a)
}
