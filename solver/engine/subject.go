package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/input"
	"github.com/freecell/freecell/board/solution"
)

// Subject says which position a request is about, and under which rules.
type Subject struct {
	Rules
	Deal       string    // as it was written
	Board      io.Reader // typed cards, a saved game or a picture, in place of Deal
	Seed       string    // in place of both: the position is still to be chosen
	Layout     board.Layout
	AbsentHome bool
	After      string
	Dialect    solution.Dialect
	FindDeal   bool // the position is the numbered deal that gives the Board: a fresh deal, or just its top row
}

// InputError is a fault in what one option holds.
type InputError struct {
	Option string // deal, board, after or moves
	Err    error
}

func (e *InputError) Error() string {
	if e.Option == "board" { // the reader's messages say so
		return e.Err.Error()
	}
	return e.Option + ": " + e.Err.Error()
}

func (e *InputError) Unwrap() error { return e.Err }

// Load finds the position. After an illegal move in After, Now is the position before it.
func (s Subject) Load(ctx context.Context) (g Game, err error) {
	g.App = s.PlayedIn()
	if g.Rules, err = s.Resolve(); err != nil {
		return g, err
	}
	option := "board"
	switch {
	case s.Seed != "":
	case s.FindDeal && (s.Board == nil || s.After != ""):
		return g, errors.New("to find a deal, give a board with a fresh deal or its top row, and no moves after it")
	case s.FindDeal:
		err = s.find(ctx, &g)
	case s.Board != nil:
		err = s.read(&g)
	default:
		option, err = "deal", s.deal(&g)
	}
	if err != nil {
		return g, &InputError{option, err}
	}
	if err := s.playOn(&g); err != nil {
		return g, &InputError{"after", err}
	}
	return g, nil
}

func (s Subject) deal(g *Game) error {
	if name := strings.TrimPrefix(strings.TrimSpace(s.Deal), "#"); name == "-1" || name == "-2" {
		return layHidden(g, name)
	}
	written, err := board.ParseDealID(s.Deal)
	if err != nil {
		return err
	}
	if g.Deal, err = g.App.Resolve(g.Rules.Game, written); err != nil {
		return err
	}
	g.Name = nameOf(g.Deal, g.App, g.Rules.Game)
	g.Start, err = g.Rules.Lay(g.Deal)
	g.Now = g.Start
	return err
}

// nameOf names a deal so that its number gives the same cards again in the app.
func nameOf(deal board.DealID, app board.App, game board.Game) string {
	if deal.Dealer != board.NoApp {
		return fmt.Sprintf("Deal %v of %s", deal.Number, deal.Dealer.Title())
	}
	if bare, _ := app.Resolve(game, deal); bare != deal {
		return fmt.Sprint("Deal ms", deal.Number)
	}
	return fmt.Sprint("Deal ", deal.Number)
}

// layHidden lays out one of the two deals of Windows FreeCell that are in order, not shuffled.
func layHidden(g *Game, name string) (err error) {
	if g.Rules.Game != board.FreeCell || g.Rules.Width() != board.Columns || g.App == board.PySolFC || g.App == board.KPat {
		return errors.New("deals -1 and -2 are Windows FreeCell's alone; choose no other game, columns or app")
	}
	text := "AC 3C 5C 7C 9C JC KC\nAD 3D 5D 7D 9D JD KD\nAH 3H 5H 7H 9H JH KH\nAS 3S 5S 7S 9S JS KS\n" +
		"QC TC 8C 6C 4C 2C\nQD TD 8D 6D 4D 2D\nQH TH 8H 6H 4H 2H\nQS TS 8S 6S 4S 2S"
	if name == "-2" {
		text = "AS KS QS JS TS 9S 8S\nAH KH QH JH TH 9H 8H\nAD KD QD JD TD 9D 8D\nAC KC QC JC TC 9C 8C\n" +
			"7S 6S 5S 4S 3S 2S\n7H 6H 5H 4H 3H 2H\n7D 6D 5D 4D 3D 2D\n7C 6C 5C 4C 3C 2C"
	}
	g.Start, err = board.ReadPosition(strings.NewReader(text), board.LayoutColumns)
	g.Name, g.Now = "Deal "+name, g.Start
	return err
}

func (s Subject) reader(rules board.Rules) board.Reader {
	return board.Reader{Rules: rules, App: s.PlayedIn(), Layout: s.Layout, AbsentHome: s.AbsentHome, Chosen: s.Named, Adopt: true}
}

const yourPicture = "Your picture"

func (s Subject) read(g *Game) error {
	read, err := input.Read(s.Board, s.reader(g.Rules))
	if err != nil {
		return err
	}
	*g = Game{
		Rules: read.Rules, App: read.App, Deal: read.Deal, Name: "Your board",
		Start: read.Start, Moves: read.Moves, Now: read.Position, IsSaved: read.Saved, Saved: len(read.Moves),
	}
	if g.Pictured = read.Pictured; g.Pictured {
		g.Name = yourPicture
	}
	if read.Deal != (board.DealID{}) {
		g.Name = nameOf(g.Deal, g.App, g.Rules.Game)
	}
	if read.Note != "" {
		g.Notes = append(g.Notes, read.Note)
	}
	switch r := read.Rules; {
	case s.App == nil || *s.App == read.App && read.Saved:
	case read.Saved:
		g.Notes = append(g.Notes, fmt.Sprintf("%s saved this game, so its rules apply.", read.App.Title()))
	case *s.App != board.NoApp: // its way to play overrides what the text states
		s.Game, s.Columns, s.Cells, s.Build, s.Fill = &r.Game, new(r.Width()), &r.Cells, &r.Build, &r.Fill
		g.Rules, err = s.Resolve()
	}
	return err
}

// ErrNoDeal is the error for cards in which FindDeal finds no number.
var ErrNoDeal = errors.New("no Microsoft number gives these cards; check them, though your app may shuffle in its own way")

func (s Subject) find(ctx context.Context, g *Game) error {
	deals, rules, err := input.FindDeal(ctx, s.Board, s.reader(g.Rules))
	if err != nil || len(deals) == 0 {
		return cmp.Or(err, ErrNoDeal)
	}
	games := make([]Game, len(deals))
	for i, deal := range deals {
		start, _ := rules.Lay(deal) // it was found so
		games[i] = Game{Rules: rules, App: g.App, Deal: deal, Name: nameOf(deal, g.App, rules.Game), Start: start, Now: start}
	}
	*g = games[0]
	g.Others = games[1:]
	return nil
}

func (s Subject) playOn(g *Game) error {
	if strings.TrimSpace(s.After) == "" {
		return nil
	}
	written, err := solution.Parse(s.After, g.Fresh())
	if err != nil {
		return err
	}
	played, err := written.Resolve(g.Now, g.Rules, s.Dialect)
	if len(played.Moves) > 0 || err != nil {
		g.Moves, g.Now = append(g.Moves, played.Moves...), played.End
	}
	if note := solution.ConventionsNote(played.Conventions); note != "" {
		g.Notes = append(g.Notes, note)
	}
	return err
}
