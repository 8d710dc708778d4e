// Package fast finds a solution in microseconds, by a greedy best-first search
// whose move order is learned. It proves nothing: when it fails, package proof
// decides the game.
package fast

import (
	"math/bits"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/skeleton"
	"github.com/freecell/freecell/solver/internal/deck"
	"github.com/freecell/freecell/solver/internal/limit"
)

const (
	maxNodes = 1 << 11
	nodeRoom = 64 + maxChoices // in Search.moves

	hashP, hashQ, hashR = 0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93, 0xc2b2_ae3d_27d4_eb4f
	mostCrowded         = 1 << (crowds - 2)
)

// MaxBudget is the most positions that one try may expand.
const MaxBudget = maxNodes - 1

// Try is one run of the search.
type Try struct {
	Budget int // positions to expand, up to MaxBudget
	// Noise shakes the scores, so that tries with different seeds go different
	// ways. At 64 it is like drawing moves from the softmax of their scores.
	Noise int
	Seed  uint64
	// Eager sends every card home as soon as it can go, without weighing the
	// move. That is quicker and gives shorter lines, but loses a few games.
	Eager bool
	// Retry remembers, fading, where the tries before this one spent their
	// time, which the learned order then steers away from.
	Retry bool
	// Judge, if set, spares the search the positions that it knows are dead.
	Judge *skeleton.Judge
}

// Search is reused from game to game and allocates nothing once it has grown.
type Search struct {
	// A try touches only as much of these as its budget needs, which keeps it in the cache.
	nodes [maxNodes]node
	seen  [4 * maxNodes]uint16 // 1 + a node's index, by hash of its key
	scorer
	queue     queue
	noise     noise
	crowd     [256]uint16            // expansions, by hash of the fixed cards
	crowdBits [mostCrowded + 1]uint8 // the feature for each such count

	// wide holds each node's runs in a game of over eight columns, and is else nil.
	wide      *[maxNodes][board.MaxColumns]deck.Cards
	assembly  bool         // does the work
	start     packed.State // of each try
	startRuns [board.MaxColumns]deck.Cards

	game     *packed.Game
	rules    board.Rules // that the rooms are for
	loaded   bool        // the rooms are for these weights
	unsorted deck.Cards  // while one of these is fixed, its column does not descend
	eager    deck.Cards  // the cards that go home as soon as they can
	forced   deck.Cards  // the cards that auto-play takes although they are not safe
	slotMask uint64
	judged   uint8 // the try has a judge for the nodes whose stall is below this
	built    int64 // nodes, in the last dive
	won      uint  // the last try's winning node
	line     []packed.Move
	shortest []packed.Move
	pops     *[]pop // the trainer's record, or nil
	// RanOut says that the last try had no moves left to make.
	RanOut bool

	trail [stepsAtOnce + maxNodes + 52]step
	moves [maxNodes * nodeRoom]choice // see node
}

// New returns a search that orders moves by weights of Model.
func New(weights []int16) *Search {
	s := &Search{}
	for count := range s.crowdBits {
		s.crowdBits[count] = uint8(bits.Len(uint(count)))
	}
	s.loadNeeders()
	s.load(weights)
	return s
}

func (s *Search) load(weights []int16) {
	s.order.load(weights)
	s.piles.loadFeet(&s.order)
	s.loaded = false
}

// Reset starts on a game, which must be under packed.DecidingRules.
func (s *Search) Reset(g *packed.Game) {
	if !s.loaded || s.rules != g.Rules {
		s.loadRooms(g)
		s.rules, s.loaded, s.forced = g.Rules, true, 0
		if g.Rules.Autoplay == board.AutoplayMax {
			s.forced = deck.All
		}
		s.wide, s.assembly = nil, hasAssembly
		if g.Width > board.Columns {
			s.wide, s.assembly = new([maxNodes][board.MaxColumns]deck.Cards), false
		}
	}
	s.game = g
	s.unsorted = s.piles.loadDeal(&s.order, g)
	s.start, s.startRuns = g.Dealt, g.DealtRuns
}

// advance makes the tries start one move later.
func (s *Search) advance(move packed.Move) {
	w := s.root(0)
	w.Shift(s.game, move)
	s.start = *w.State
	copy(s.startRuns[:], w.Runs)
}

// root builds the first node.
func (s *Search) root(eager deck.Cards) packed.Wide {
	n, w := &s.nodes[0], s.position(0)
	*n = node{State: s.start, sent: stepsAtOnce, from: stepsAtOnce, move: packed.NewMove(0, packed.FromCell, packed.ToCell), history: history{last: uint8(packed.ToCell), to: uint8(len(w.Runs))}}
	copy(w.Runs, s.startRuns[:])
	s.sendHome(n, w, eager)
	return w
}

// Run reports whether it found a win.
//
// A child is built only when its move is the best that waits anywhere, and a
// node has only its best untried move in the queue.
func (s *Search) Run(m *limit.Meter, try Try) (won bool) {
	s.begin(&try)
	n, count := &s.nodes[0], uint(0)
	for !s.isWon(n) {
		var next entry
		used := n.sent // of s.moves; a node that is not expanded is built over
		if (try.Judge == nil || n.stall > 0 || !try.Judge.Dead(&n.Key)) && s.isNew(n, count) {
			if count == uint(try.Budget) || !m.Expand() {
				return false
			}
			next = s.expand(n, count)
			used = n.upto
			count++
		}
		if next.move() == 0 {
			next = s.queue.best
			if next.move() == 0 {
				s.RanOut = true
				return false
			}
			s.queue.replaceBest(s.after(next))
		}
		if s.pops != nil {
			*s.pops = append(*s.pops, pop{next, int(count)})
		}
		n = &s.nodes[count%maxNodes]
		n.sent, n.from = used, used
		m.Generated++
		if s.assembly {
			playAVX2(s, next, n)
		} else {
			s.playGo(next, count%maxNodes)
		}
		if s.assembly && s.pops == nil {
			if count = s.dive(m, count, uint(try.Budget)); s.RanOut {
				return false
			}
			n = &s.nodes[count%maxNodes]
		}
	}
	s.won = count
	return true
}

// dive goes on with Run's loop for as long as that needs neither the meter nor the judge.
func (s *Search) dive(m *limit.Meter, count, budget uint) (reached uint) {
	s.built = 0
	reached = diveAVX2(s, count, min(budget, count+uint(m.Unpolled())))
	m.Expanded, m.Generated = m.Expanded+int64(reached-count), m.Generated+s.built
	return reached
}

// isWon reports whether every column descends, so that auto-play does the rest.
func (s *Search) isWon(n *node) bool { return n.Fixed()&s.unsorted == 0 }

func (s *Search) begin(try *Try) {
	s.RanOut, s.won, s.judged = false, 0, b2u(try.Judge != nil)
	s.slotMask = 1<<bits.Len(uint(try.Budget*3)) - 1
	clear(s.seen[:s.slotMask+1])
	s.queue.clear()
	s.noise.start(try.Noise, try.Seed)
	s.eager = 0
	if try.Eager {
		s.eager = deck.All
	}
	s.root(s.eager)
	if !try.Retry {
		clear(s.crowd[:])
		return
	}
	for i, count := range &s.crowd {
		s.crowd[i] = uint16(uint(count) * 7 / 8)
	}
}

// isNew enters a node's key in the table, unless an equal key is there.
func (s *Search) isNew(n *node, index uint) bool {
	hash := uint64(n.P)*hashP + uint64(n.Q)*hashQ + uint64(n.R)*hashR
	for i := hash >> 51; ; i++ {
		slot := &s.seen[i&s.slotMask%uint64(len(s.seen))]
		if *slot == 0 {
			*slot = uint16(index + 1)
			return true
		}
		if s.nodes[(*slot-1)%maxNodes].Key == n.Key {
			return false
		}
	}
}

// expand scores a node's moves. If its best beats all that wait, expand
// returns that one to be played at once; otherwise it returns no move.
func (s *Search) expand(n *node, index uint) entry {
	crowd := &s.crowd[uint64(n.Fixed())*hashP>>56]
	n.crowd = s.crowdBits[min(*crowd, mostCrowded)]
	*crowd++

	s.listChoices(index, (*choices)(s.moves[n.from:]), s.noise.next())
	n.value, n.upto = uint32(uint16(s.value)+bias), n.from+uint32(s.count)

	first := newEntry(n, index, s.best)
	if first <= s.queue.best {
		s.queue.add(index, first)
		return 0
	}
	s.queue.add(index, newEntry(n, index, s.second))
	return first
}

func (s *Search) listChoices(index uint, list, noise *choices) {
	if n := &s.nodes[index%maxNodes]; s.assembly {
		listChoicesAVX2(&s.scorer, n, list, noise)
	} else {
		s.listChoicesGo(n, s.position(index).Runs, list, noise)
	}
}

// after returns the next best move of an entry's node.
func (s *Search) after(e entry) entry {
	n := &s.nodes[e.node()]
	tried := e.choice(n)
	// Subtracting wraps the tried choices to the bottom of the order.
	best := -tried
	for _, c := range s.moves[n.from:n.upto] {
		best = max(best, c-tried)
	}
	return newEntry(n, e.node(), best+tried)
}
