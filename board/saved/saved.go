// Package saved reads the games that KPat and PySolFC save. Package input is
// the entry for a file of any kind.
package saved

import (
	"bytes"
	"fmt"

	"github.com/freecell/freecell/board"
)

// Game is a position, with what its file tells of how it came about.
type Game struct {
	board.Typed
	App  board.App
	Deal board.DealID // that Start is, or the zero value
	// Start and Moves lead to Position under Rules, with any auto-play that is due
	// there. Without a history, Start is Position.
	Start board.Position
	Moves []board.Move
	Note  string // for the user to see, unless it is empty
	Saved bool   // by an app
}

// HeadSize is how many of a file's first bytes [AppOf] needs.
const HeadSize = 512

// AppOf returns the app that saved a file, or NoApp.
func AppOf(head []byte) board.App {
	head = head[:min(len(head), HeadSize)]
	switch text := bytes.TrimLeft(head, "\ufeff \t\r\n"); {
	case len(head) > 2 && head[0] == opProto && head[1] <= newestProtocol, bytes.HasPrefix(head, []byte("U\aPySolFC")), bytes.HasPrefix(head, []byte("X\a\x00\x00\x00PySolFC")):
		return board.PySolFC
	case bytes.HasPrefix(text, []byte("<?xml")), bytes.HasPrefix(text, []byte("<kpat-game")), bytes.HasPrefix(text, []byte("<!DOCTYPE kpat")):
		return board.KPat
	}
	return board.NoApp
}

// record is what either app's file holds.
type record struct {
	rules      board.Named
	number     board.DealID // as written
	start, end piles
	shifts     []shift // from start to end
	lost       error   // why they cannot be trusted
}

// Parse reads a saved game. Its app and its game take the place of the reader's,
// which only the reader's Chosen override. A reader that does not Adopt refuses
// a game whose app could give it another verdict.
func Parse(file []byte, r board.Reader) (Game, error) {
	app, parse := AppOf(file), parseKPat
	if app == board.PySolFC {
		parse = parsePySol
	}
	g := Game{App: r.App, Saved: true}
	if r.Adopt {
		r.App, g.App = app, app
		r.Rules, _ = app.Rules(board.FreeCell) // both have it
	}
	rec, err := parse(file, r.Chosen)
	if err != nil {
		return g, err
	}
	if g.Stated = rec.rules; !r.Adopt {
		g.Stated = g.Stated.Or(decisive(app, *rec.rules.Game))
	}
	if g.Rules, err = r.RulesFor(g.Stated); err != nil {
		return g, err
	}
	if own := rec.rules.Over(board.DefaultRules()); own.Width() != g.Rules.Width() {
		return g, fmt.Errorf("this saved game has %d columns, as %v does, and not %d; leave out the game or the columns that you named", own.Width(), own.Game, g.Rules.Width())
	}
	if g.Position, err = rec.end.position(g.Rules.Width()); err != nil {
		return g, damaged(app, err)
	}
	g.Start = g.Position
	if err := g.Rules.Check(g.Position); err != nil {
		return g, err
	}
	g.addHistory(&rec, !r.Adopt || r.Chosen.Autoplay != nil)
	if id, dealt := rec.deal(app, g.Rules); dealt == g.Start {
		g.Deal = id
	}
	return g, nil
}

// decisive names those of an app's ways to play a game that can change a verdict.
func decisive(app board.App, game board.Game) (named board.Named) {
	rules, _ := app.Rules(game) // both apps have every game
	if rules.Build != board.BuildSuit {
		named.WorryBack = &rules.WorryBack
	}
	named.Autoplay = &rules.Autoplay
	return named.Binding()
}

// deal returns the deal that the file names, if the app has it.
func (rec *record) deal(app board.App, rules board.Rules) (id board.DealID, dealt board.Position) {
	id, err := app.Resolve(rules.Game, rec.number)
	if err == nil {
		dealt, _ = rules.Lay(id)
	}
	return id, dealt
}

func damaged(app board.App, cause error) error {
	return fmt.Errorf("this game of %s is damaged: %w; save it again, or type the cards", app.Title(), cause)
}
