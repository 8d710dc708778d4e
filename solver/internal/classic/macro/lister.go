package macro

import (
	"encoding/binary"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// Lister lists the macro moves of one position at a time.
type Lister struct {
	// Moves holds the list.
	Moves []Move

	state *packed.State
	cells int // the most that a macro move may need
	// A stack of n cards needs (n-1) >> doublings free cells to go onto a card.
	doublings int

	tops    deck.Cards // the cards that are on top, or that parks uncover
	runTops deck.Cards // those of them that top a whole run
	movers  deck.Cards // the cards that can head a move
	deepest deck.Cards // those of them that take every cell to uncover
	ends    deck.Cards // the tops whose going to a cell is a main move
	sites   [64]site   // of the tops
}

// site is where a card is, once parks have uncovered it.
type site struct {
	run           deck.Cards // the card and those linked beneath it
	parked        deck.Cards
	column, parks uint8
}

// List finds the macro moves that need at most the given free cells, but for the
// moves from a cell to a column that need no park: see ListUnparks.
func (l *Lister) List(g *packed.Game, s *packed.State, cells int) {
	l.Moves, l.state, l.cells, l.doublings = l.Moves[:0], s, cells, 0
	if g.Rules.Stacks == board.StacksFull {
		l.doublings = g.EmptyColumns(s)
	}
	l.survey(g)
	next := s.Home().NextHome()
	for left := s.Cells() & next; left != 0; left &= left - 1 {
		l.fromCell(left.Lowest(), packed.ToHome)
	}
	for left := l.tops & next; left != 0; left &= left - 1 {
		l.fromColumn(g, left.Lowest(), left.Lowest(), packed.ToHome, 0)
	}
	for left := l.ends; left != 0; left &= left - 1 {
		l.fromColumn(g, left.Lowest(), left.Lowest(), packed.ToCell, 1)
	}
	l.listBuilds(g, l.tops)
	l.listBuildsFromCells()
	if g.EmptyColumns(s) == 0 {
		return
	}
	for left := l.movers &^ s.Feet(); left != 0; left &= left - 1 {
		card := left.Lowest()
		top := l.topOf(card)
		l.fromColumn(g, card, top, packed.ToEmpty, (card.Rank()-top.Rank())>>max(l.doublings-1, 0))
	}
}

// ListUnparks adds the moves from a cell to a column that need no park.
func (l *Lister) ListUnparks(g *packed.Game) {
	s := l.state
	for left := s.Cells() & s.Exposed.Children(); left != 0; left &= left - 1 {
		card := left.Lowest()
		for parents := s.Exposed & (3 << card.FirstParent()); parents != 0; parents &= parents - 1 {
			l.fromCell(card, parents.Lowest())
		}
	}
	for left := s.Cells(); left != 0 && g.EmptyColumns(s) > 0; left &= left - 1 {
		l.fromCell(left.Lowest(), packed.ToEmpty)
	}
}

// Wanted returns the cards that a macro move from a column could build on.
func (l *Lister) Wanted() deck.Cards { return l.movers.Parents() }

// ListOnto replaces the list with the macro moves from a column onto a run that
// cards from the cells would make in another.
func (l *Lister) ListOnto(g *packed.Game, run deck.Cards, column int) {
	l.Moves = l.Moves[:0]
	l.sites[run.Lowest()] = site{run: run, column: uint8(column)}
	l.listBuilds(g, run&-run)
}

// survey finds what each number of parks would uncover. A column that allows no
// more has no run, and writes to the site of no card.
func (l *Lister) survey(g *packed.Game) {
	s := l.state
	fixed, sent := s.Fixed(), g.Sends(s.Home())
	runs, runTops := s.Runs, s.Exposed
	var (
		parked             [board.Columns]deck.Cards
		tops, movers, ends deck.Cards
		cards              [board.Columns]uint8 // on top of the runs
	)
	binary.LittleEndian.PutUint64(cards[:], s.Tops)
	for parks := range l.cells {
		for column, run := range &runs {
			top := run & -run
			card := cards[column] & 63
			at := &l.sites[card]
			at.run, at.parked, at.column, at.parks = run, parked[column], uint8(column), uint8(parks)
			tops |= top
			if top&runTops != 0 {
				movers |= run
			}
			beneath := g.Beneath[card] & -(fixed >> card & 1)
			runTops |= beneath & -beneath
			next := run ^ top | beneath
			if next&-next&^sent == 0 {
				ends, next = ends|top, 0
			}
			runs[column], parked[column] = next, parked[column]|top
			cards[column] = uint8(next.Lowest())
		}
	}
	l.deepest = ^tops
	for column, run := range &runs { // nothing more can be parked, so what lies beneath is of no use
		top := run & -run
		at := &l.sites[cards[column]&63]
		at.run, at.parked, at.column, at.parks = run, parked[column], uint8(column), uint8(l.cells)
		tops |= top
		if top&runTops != 0 {
			movers |= run
		}
	}
	l.deepest &= tops
	if g.Rules.Stacks == board.StacksSingle {
		runTops, movers = tops, tops
	}
	l.tops, l.runTops, l.movers, l.ends = tops, runTops, movers, ends
}

// topOf returns the top card of the stack that a mover heads.
func (l *Lister) topOf(card deck.Card) deck.Card {
	for !l.runTops.Has(card) {
		onThis := l.state.Linked() & (l.state.Q ^ (deck.Cards(card&1) - 1))
		card = (card.Bit().Children() & onThis).Lowest()
	}
	return card
}

func (l *Lister) listBuilds(g *packed.Game, targets deck.Cards) {
	for left := l.movers & targets.Children(); left != 0; left &= left - 1 {
		card := left.Lowest()
		top := card
		if !l.runTops.Has(card) { // most movers are single cards, which this spares a call
			top = l.topOf(card)
		}
		from, forStack := &l.sites[top&63], (card.Rank()-top.Rank())>>(l.doublings&63)
		spare := l.cells - int(from.parks) - forStack
		for parents := targets & (3 << card.FirstParent()); parents != 0; parents &= parents - 1 {
			parent := parents.Lowest()
			if to := &l.sites[parent]; int(to.parks) <= spare && to.column != from.column {
				l.fromColumn(g, card, top, parent, int(to.parks)+forStack)
			}
		}
	}
}

// listBuildsFromCells lists the moves onto a card that parks uncover, of a card
// that is in a cell or that those parks put there.
func (l *Lister) listBuildsFromCells() {
	s := l.state
	for left := l.tops &^ s.Exposed & (s.Cells() | l.tops&^l.deepest).Parents(); left != 0; left &= left - 1 {
		parent := left.Lowest()
		for cards := (s.Cells() | l.sites[parent].parked) & parent.Bit().Children(); cards != 0; cards &= cards - 1 {
			if card := cards.Lowest(); s.Cells().Has(card) || !l.sites[card].run.Has(parent) {
				l.fromCell(card, parent)
			}
		}
	}
}

// fromColumn lists the move of a stack, if there are enough cells for the parks
// that uncover it and for more.
func (l *Lister) fromColumn(g *packed.Game, card, top, to deck.Card, moreCells int) {
	from := &l.sites[top&63]
	cells := int(from.parks) + moreCells
	if cells > l.cells {
		return
	}
	e := l.add(packed.NewMove(card, int(from.column), to))
	e.Parks, e.Cells = from.parks, uint8(cells)
	e.Columns |= 1 << (from.column & 7)
	e.Parked |= from.parked
	e.Stack = from.run & (card.Bit()<<1 - 1)
	e.Left = from.run ^ e.Stack | g.Uncovers(&l.state.Key, card)
}

func (l *Lister) fromCell(card, to deck.Card) {
	e := l.add(packed.NewMove(card, packed.FromCell, to))
	e.Cells, e.Stack = e.TargetParks, card.Bit()
}

// add lists a macro move with what follows from its target.
func (l *Lister) add(main packed.Move) *Move {
	l.Moves = append(l.Moves, Move{})
	e := &l.Moves[len(l.Moves)-1]
	e.Main, e.Target = main, NoColumn
	if main.To() > packed.ToHome {
		to := &l.sites[main.To()]
		e.Target, e.TargetParks, e.Columns = to.column, to.parks, 1<<(to.column&7)
		e.Parked, e.Onto = to.parked, to.run
	}
	return e
}
