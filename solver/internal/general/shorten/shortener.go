// Package shorten makes a solution of any game shorter, and proves one shortest.
//
// Its searches play the player's own moves, and count the counted ones. Under
// AutoplayNone each card takes exactly one home move, so those are not counted, and
// safe cards go home at once (see general.Game.Safe). A card that comes back
// from home counts for its second home move too. Under the other auto-play
// rules every move is counted.
package shorten

import (
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/general/decide"
	"github.com/freecell/freecell/solver/internal/general/skeleton"
	"github.com/freecell/freecell/solver/internal/limit"
	"github.com/freecell/freecell/solver/internal/store"
	"github.com/freecell/freecell/solver/internal/uncover"
)

// Shortener holds the best line of one game. Each search may replace it, and
// keeps the meter's Length and LowerBound up to date.
type Shortener struct {
	game      general.Game
	meter     *limit.Meter
	judge     skeleton.Judge
	uncover   uncover.Bound
	bounds    store.Memo // uncover's answers plus one, by the unmoved cards
	single    bool       // the bound takes each card for a move of its own
	uncounted int        // a solution's length less its counted moves
	best      []general.Move

	// For the search in hand.
	keys   store.Keys[general.Key]
	nodes  limit.List[node] // numbered as their keys
	agenda store.Agenda[uint32]
	crowds general.Crowds
	moves  []general.Move
}

// node is the cheapest known way to a position. The start is node 0.
type node struct {
	parent  uint32
	move    general.Move
	counted uint16
}

// Reset starts from a solution.
func (s *Shortener) Reset(m *limit.Meter, p *board.Position, rules board.Rules, moves []board.Move) {
	s.meter, s.uncounted = m, 0
	s.game.Reset(p, rules)
	s.judge.Reset(m, &s.game, &decide.TuningFor(rules).Steps)
	s.resetBound(rules.Stacks == board.StacksSingle) // the beam does no better for knowing of other single moves
	if rules.Autoplay == board.AutoplayNone {
		s.uncounted = p.CardsLeft()
	}
	s.best = s.game.Read(s.best[:0], p, moves)
	m.Length = s.Length()
}

// Free returns the memory of the game.
func (s *Shortener) Free() {
	s.judge.Free()
	s.bounds.Free(s.meter)
}

// Length returns the length of the best line, as Spell writes it.
func (s *Shortener) Length() int { return s.uncounted + s.counted() }

// Spell appends the best line in notation.
func (s *Shortener) Spell(moves []board.Move, p *board.Position) []board.Move {
	return s.game.Spell(moves, p, s.game.Rules, s.best)
}

// The work that one unit of effort buys.
const (
	widthPerEffort     = 40  // positions in each layer of the beam
	positionsPerEffort = 500 // around the line
	// Each search is this many times as large as the one before, which is there
	// to give a good line early and a length for the next to beat.
	widening = 8
)

// Shorten does work in proportion to the effort.
func (s *Shortener) Shorten(effort int) {
	if effort >= widening {
		s.Shorten(effort / widening)
	}
	// The bound is found before any limit can strike, so that Prove has it to give.
	if s.counted() == s.bound(&s.game.Start) {
		return
	}
	s.beam(effort * widthPerEffort)
	for s.cutDetours(effort * positionsPerEffort) {
	}
}

func (s *Shortener) counted() (sum int) {
	state := s.game.Start
	for _, m := range s.best {
		sum += int(s.cost(&state, m))
		s.game.Play(&state, m)
	}
	return sum
}

func (s *Shortener) cost(state *general.State, m general.Move) uint16 {
	switch {
	case s.game.Rules.Autoplay != board.AutoplayNone:
	case m.To == general.ToHome:
		return 0
	case state.Home.Has(m.Card):
		return 2
	}
	return 1
}

func (s *Shortener) node(number uint32) *node { return s.nodes.At(int(number)) }

// add returns the position's number. If it is new it gets the node. At the
// memory limit the search is stopped, and the number is 0.
func (s *Shortener) add(key *general.Key, n node) (number uint32, isNew bool) {
	number, isNew = s.keys.Add(s.meter, *key)
	if isNew && !s.nodes.Append(s.meter, n) || int(number) >= s.nodes.Len() {
		return 0, false
	}
	return number, isNew
}

// begin adds the start.
func (s *Shortener) begin() bool {
	key := s.game.Key(&s.game.Start)
	s.add(&key, node{})
	return s.meter.Stopped == limit.None
}

func (s *Shortener) end() {
	s.keys.Free(s.meter)
	s.nodes.Free(s.meter)
	s.agenda.Free(s.meter)
}

// adopt takes the line to a node and then one more move.
func (s *Shortener) adopt(last node) {
	s.best = append(s.best[:0], last.move)
	for number := last.parent; number != 0; number = s.node(number).parent {
		s.best = append(s.best, s.node(number).move)
	}
	slices.Reverse(s.best)
	s.meter.Length = s.Length()
}

// children calls do with each position one move from a node's, and the way to it.
func (s *Shortener) children(state *general.State, number uint32, do func(child general.State, way node)) {
	counted := s.node(number).counted
	s.moves = s.game.Moves(state, s.moves[:0])
	s.meter.Generated += int64(len(s.moves))
	for _, m := range s.moves {
		child := *state
		s.game.Play(&child, m)
		do(child, node{number, m, counted + s.cost(state, m)})
	}
}
