package shorten

import (
	"math"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/freecell/freecell/solver/internal/cores"
	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/general/skeleton"
	"github.com/freecell/freecell/solver/internal/limit"
	"github.com/freecell/freecell/solver/internal/store"
)

const (
	// A round is a share of the positions so far, as a large one would overshoot an early win.
	roundShare, largestRound, perTask = 32, 512, 4
	firstSlots, mostSlots             = 1 << 12, 1 << 24
	memoryPerWorker                   = 32 << 20 // of the limit; it takes under 5 MiB
	slotBytes                         = int64(unsafe.Sizeof(slot{}))
)

// prover is the A* of one game.
type prover struct {
	*Shortener
	least, toBeat int // counted moves
	waiting       store.Agenda[turn]
	round         []turn
	fits          [largestRound]bool
	macros        macros

	team   cores.Team
	bounds []*fullBound // by worker
	cache  cache
	halted atomic.Bool
	held   int64
}

// turn is void once its node has a cheaper way.
type turn struct {
	number  uint32
	counted uint16
}

// Prove searches by A* for a line shorter than the best. It returns a length
// that no solution is below, which is the best line's unless a limit ends it.
//
// A position waits under its counted moves and its quick bound, or under its
// parent's figure if that is more. At its turn the full bound may put it off by one.
// It is kept only if that beats the best line, and it waits again when a
// cheaper way to it is found. So while a shorter line exists, some position of
// it waits under no more than that line's length.
func (s *Shortener) Prove(workers int) (lowerBound int) {
	s.resetBound(movesSingly(&s.game.Rules))
	p := &prover{Shortener: s, toBeat: s.counted(), macros: macros{Shortener: s}}
	p.least = min(s.bound(&s.game.Start), p.toBeat)
	p.team.Start(s.meter.Context(), workers)
	defer p.free()
	if p.least < p.toBeat && s.begin() && p.cache.resize(s.meter, firstSlots) {
		p.queue(0, p.least)
	}
	// By suit a skeleton has few positions, so the full bound is as dear as the search that it would spare.
	bySuit := s.game.Build == general.BySuit
	// A limit may have dropped a position, so what waits would prove nothing.
	for s.meter.Stopped == limit.None && p.gather() {
		s.meter.LowerBound = s.uncounted + p.least
		if !bySuit {
			p.judgeRound()
		}
		for i := len(p.round) - 1; i >= 0 && p.least < p.toBeat; i-- {
			p.advance(p.round[i], bySuit || p.fits[i])
		}
	}
	s.meter.LowerBound = s.uncounted + p.least
	return s.meter.LowerBound
}

func (p *prover) free() {
	p.team.Stop()
	p.end()
	p.waiting.Free(p.meter)
	limit.Free(p.meter, &p.cache.slots)
	p.meter.Hold(&p.held, 0)
}

func (p *prover) queue(number uint32, promise int) {
	// The last queue stands for all beyond it, which only weakens the bound.
	p.waiting.PushFront(p.meter, min(promise, store.Urgencies-1), turn{number, p.node(number).counted})
}

// gather takes the next positions of the least promise, or finds that the proof is done.
func (p *prover) gather() bool {
	p.round = p.round[:0]
	for len(p.round) <= min(p.keys.Len()/roundShare, largestRound-1) {
		t, promise, ok := p.waiting.Pop()
		switch {
		case !ok || promise >= p.toBeat:
			if len(p.round) == 0 {
				p.least = p.toBeat
			}
			return len(p.round) > 0
		case t.counted != p.node(t.number).counted:
		case promise > p.least && len(p.round) > 0:
			p.queue(t.number, promise)
			return true
		default:
			p.least, p.round = promise, append(p.round, t)
		}
	}
	return true
}

// judgeRound finds the full bounds, which is most of the work.
func (p *prover) judgeRound() {
	tasks := (len(p.round) + perTask - 1) / perTask
	workers := int64(tasks / 2)
	if p.meter.MaxMemory != 0 {
		workers = min(workers, p.meter.MaxMemory/memoryPerWorker)
	}
	if p.meter.Check(); !p.hire(p.team.Hire(int(workers))) {
		return
	}
	p.team.Run(tasks, func(worker, task int) {
		for i := task * perTask; i < min((task+1)*perTask, len(p.round)); i++ {
			t := p.round[i]
			p.fits[i] = p.bounds[worker].fits(p.keys.At(t.number), p.least-int(t.counted))
		}
	})
	searched := 0
	for _, b := range p.bounds {
		searched += b.searched
	}
	// The cache only saves time, so it leaves most of the memory to the positions.
	if slots := 4 * len(p.cache.slots); p.keys.Len() > 1 && searched > slots/4 && slots <= mostSlots {
		if usable, _ := limit.UsableMemory(p.meter.MaxMemory); usable == 0 || p.meter.Memory+2*slotBytes*int64(slots) < usable {
			p.cache.resize(p.meter, slots)
		}
	}
}

func (p *prover) hire(workers int) bool {
	const answerBytes = 32
	answers := 8 * answersKept
	if p.meter.MaxMemory != 0 && p.meter.MaxMemory < memoryPerWorker {
		answers = answersKept / 2
	}
	for len(p.bounds) < workers {
		if !p.meter.Hold(&p.held, p.held+int64(answers+answersKept)*answerBytes) {
			return false
		}
		b := newFullBound(&p.game, &p.cache, answers, func() bool { return !p.halted.Load() })
		if len(p.bounds) == 0 {
			b.goOn = p.goOn
		}
		p.bounds = append(p.bounds, b)
	}
	return true
}

// goOn is the first worker's. The bound of the start may be a long search, which
// is that worker's alone, so each of its layouts counts as a position.
func (p *prover) goOn() bool {
	const checkEvery = 1 << 10
	searched := p.bounds[0].searched
	if p.keys.Len() == 1 {
		if p.meter.Expand() && searched > len(p.cache.slots) && len(p.cache.slots) < mostSlots {
			p.cache.resize(p.meter, 4*len(p.cache.slots))
		}
	} else if searched%checkEvery == 0 {
		p.meter.Check()
	}
	if p.meter.Stopped != limit.None {
		p.halted.Store(true)
	}
	return p.meter.Stopped == limit.None
}

// advance puts a position off, or stores its children.
func (p *prover) advance(t turn, fits bool) {
	if t.counted != p.node(t.number).counted {
		return
	}
	if !fits {
		if p.least+1 < p.toBeat {
			p.queue(t.number, p.least+1)
		}
		return
	}
	var state general.State
	p.game.Rebuild(&state, p.keys.At(t.number))
	// Elsewhere no dead skeleton fits the full bound.
	if p.game.Build == general.BySuit && p.judge.Ask(&state) == skeleton.Dead || !p.meter.Expand() {
		return
	}
	p.macros.budget = p.toBeat - 1 - int(t.counted)
	p.macros.do = func(child *general.State, _ []general.Move, counted int) {
		way := node{parent: t.number, counted: t.counted + uint16(counted)}
		promise := max(p.least, int(way.counted)+p.bound(child))
		switch {
		case promise >= p.toBeat:
		case child.Won():
			p.win(t.number, child)
		case !p.judge.KnownDead(child):
			key := p.game.Key(child)
			if number, isNew := p.add(&key, way); isNew || way.counted < p.node(number).counted {
				*p.node(number) = way
				p.queue(number, promise)
			}
		}
	}
	p.macros.list(&state, parks{})
}

// win takes the line through a node. Each macro move of it is found again.
func (p *prover) win(last uint32, won *general.State) {
	keys := []general.Key{p.game.Key(won)}
	for number := last; number != 0; number = p.node(number).parent {
		keys = append(keys, *p.keys.At(number))
	}
	state := p.game.Start
	p.best = p.best[:0]
	for _, key := range slices.Backward(keys) {
		from, length, cheapest := state, len(p.best), math.MaxInt
		finder := macros{Shortener: p.Shortener, budget: p.toBeat, do: func(child *general.State, line []general.Move, counted int) {
			if counted < cheapest && p.game.Key(child) == key {
				state, p.best, cheapest = *child, append(p.best[:length], line...), counted
			}
		}}
		finder.list(&from, parks{})
	}
	p.toBeat, p.meter.Length = p.counted(), p.Length()
}
