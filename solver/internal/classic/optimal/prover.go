// Package optimal proves that no line is shorter than a known one, or finds
// the shortest there is. Lengths are in counted moves: see package unlimited.
package optimal

import (
	"math"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/unlimited"
	"github.com/freecell/freecell/solver/internal/cores"
	"github.com/freecell/freecell/solver/internal/limit"
)

// Prover is an A* search that can pause, so that another may lower the length
// to beat. The zero value is ready for Start.
type Prover struct {
	// LowerBound is a number of counted moves that no win is below.
	LowerBound int

	game      *packed.Game
	meter     *limit.Meter
	team      *cores.Team
	freeHome  bool
	uncounted int
	quick     quickBound
	memo      memo
	store     store
	// queues holds the open nodes, each at no more than its counted moves plus its
	// full bound. None is below LowerBound, and one of them lies on a shortest
	// line, unless that line does not beat the known one.
	queues   queues
	expanded int
	workers  []*worker
	round    round
}

// Start begins a game, which must be under short.SearchRules(rules).
func (p *Prover) Start(m *limit.Meter, team *cores.Team, g *packed.Game, rules board.Rules) {
	p.game, p.meter, p.team = g, m, team
	p.freeHome, p.uncounted = rules.Autoplay == board.AutoplayNone, unlimited.Uncounted(g, rules.Autoplay)
	p.LowerBound, p.expanded = 0, 0
	if !p.quick.reset(m, g, rules.Autoplay) || !p.memo.makeRoom(m) || !p.store.reserve(m, team, 1) {
		return
	}
	p.hire(1)
	w := p.workers[0]
	full := &w.nodes[0].full
	full.unfold(&g.Start.Key)
	full.load()
	p.LowerBound = full.bound(0, math.MaxInt)
	m.LowerBound = p.uncounted + p.LowerBound
	hash := hashOf(&g.Start.Key)
	start := p.store.put(&child{key: g.Start.Key}, hash, p.store.home(hash), &w.nextNumber)
	p.queues.push(m, entry{number: start, bound: uint8(p.LowerBound), exact: true})
}

// Free returns the tables' memory. It must follow each Start.
func (p *Prover) Free() {
	p.store.free(p.meter)
	limit.Free(p.meter, &p.memo.slots)
	limit.Free(p.meter, &p.quick.lengths)
	for i := range p.queues {
		p.queues[i].Free(p.meter)
	}
	p.meter.Hold(&p.round.bytes, 0)
	p.workers, p.round = nil, round{}
}

// Search expands about the given number of positions in search of a line that beats best
// counted moves. Best must not rise from call to call. A line that it returns is
// a shortest one; if LowerBound reaches best, there is none shorter.
func (p *Prover) Search(best int, positions int64) (line []packed.Move, found bool) {
	end := p.meter.Expanded + positions
	for p.LowerBound < min(best, math.MaxUint16) && p.meter.Stopped == limit.None && p.meter.Expanded < end {
		if p.LowerBound >= len(p.queues) || p.queues[p.LowerBound].Len() == 0 {
			p.raiseBound(best)
		} else if won := p.playRound(best); won != 0 {
			return p.retrace(won), true
		}
	}
	return nil, false
}

// raiseBound goes on from a queue that is done to the next.
func (p *Prover) raiseBound(best int) {
	if p.LowerBound < len(p.queues) {
		p.queues[p.LowerBound].Free(p.meter)
	}
	p.LowerBound++
	p.meter.LowerBound = p.uncounted + p.LowerBound
	if p.LowerBound < min(best, len(p.queues)) {
		sortByDepth(p.meter, &p.queues[p.LowerBound])
	}
}

// retrace finds again the macro moves that lead to a node.
func (p *Prover) retrace(number uint32) []packed.Move {
	var keys []packed.Key
	for n := p.store.node(number); n.parent != 0; n = p.store.node(n.parent) {
		keys = append(keys, n.key)
	}
	var line []packed.Move
	s := p.game.Start
	for _, key := range slices.Backward(keys) {
		for _, move := range p.workers[0].expander.spell(&s, key) {
			p.game.Play(&s, move)
			line = append(line, move)
		}
	}
	return line
}
