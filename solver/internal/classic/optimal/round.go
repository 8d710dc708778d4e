package optimal

import (
	"slices"
	"unsafe"

	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/limit"
	"github.com/freecell/freecell/solver/internal/prefetch"
)

// A round takes many nodes from the lowest queue, and has three steps:
//
//  1. The workers expand the nodes, a batch at a time. The store is only read.
//  2. The workers store the children, each those of some hashes, in the order of
//     the batches. So the first of equal children wins, as it would on one core.
//  3. The caller queues the children that won, in the same order.
//
// The way down to a win takes a round for each macro move, so a round is kept to a
// small part of the work so far. It never grows large, or its children would
// leave the cache before step 2.
const (
	batchSize          = 32
	mostBatches        = 32
	expansionsPerBatch = 128 * batchSize
	batchesPerWorker   = 2 // at least
)

type round struct {
	entries []entry
	batches []batch
	bytes   int64 // in the batches
}

// batch is what came of expanding some nodes.
type batch struct {
	children []child
	hashes   []uint32 // of the children
	numbers  []uint32 // of the children in the store, or 0
	putOff   []entry
	won      uint32   // a node, or 0
	_        [24]byte // keeps workers out of each other's cache lines
}

// worker is the scratch space of one core.
type worker struct {
	nodes       []openNode // of a batch
	remembered  int        // slots that it took in the memo
	forerunners []forerunner
	expander    expander
	nextNumber  uint32
	owned       []owned
}

// openNode is a node whose turn has come.
type openNode struct {
	entry
	detour bool
	full   fullBound
}

// owned is a child that a worker is to store.
type owned struct {
	hash, slot   uint32
	batch, index int32
}

func (p *Prover) hire(wanted int) int {
	workers := p.team.Hire(wanted)
	p.store.shared, p.memo.shared = workers > 1, workers > 1
	for len(p.workers) < workers {
		w := &worker{expander: expander{game: p.game, quick: &p.quick, freeHome: p.freeHome}, nodes: make([]openNode, batchSize)}
		for i := range w.nodes {
			w.nodes[i].full = fullBound{quickBound: &p.quick, memo: &p.memo, remembered: &w.remembered}
		}
		p.workers = append(p.workers, w)
	}
	return workers
}

// playRound returns the number of a node that is won, or 0.
func (p *Prover) playRound(best int) (won uint32) {
	r := &p.round
	most := min(1+p.expanded/expansionsPerBatch, mostBatches) * batchSize
	r.entries = p.queues.pop(p.meter, p.LowerBound, r.entries[:0], most)
	if p.meter.Stopped != limit.None {
		return 0
	}
	p.expanded += len(r.entries)
	count := (len(r.entries) + batchSize - 1) / batchSize
	for len(r.batches) < count {
		r.batches = append(r.batches, batch{})
	}
	batches, workers := r.batches[:count], p.hire(count/batchesPerWorker)

	p.team.Run(count, func(worker, i int) {
		p.expandBatch(p.workers[worker], &batches[i], r.entries[i*batchSize:min((i+1)*batchSize, len(r.entries))], best)
	})
	children := 0
	for i := range batches {
		if batches[i].won != 0 {
			return batches[i].won
		}
		children += len(batches[i].children)
	}
	p.meter.Generated += int64(children)
	if !p.makeRoom(children + workers*blockSize) {
		return 0
	}

	p.team.Run(workers, func(_, share int) { p.storeShare(p.workers[share], batches, share, workers) })

	for i := range batches {
		if !p.queueBatch(&batches[i]) {
			break
		}
	}
	return 0
}

// makeRoom fails, and stops the search, at the memory limit.
func (p *Prover) makeRoom(nodes int) bool {
	for _, w := range p.workers {
		p.memo.used += w.remembered
		w.remembered = 0
	}
	const perChild = limit.WithGarbage * (unsafe.Sizeof(child{}) + unsafe.Sizeof(owned{}) + 2*unsafe.Sizeof(uint32(0)))
	children := 0
	for i := range p.round.batches {
		children += cap(p.round.batches[i].children)
	}
	return p.meter.Hold(&p.round.bytes, int64(children)*int64(perChild)) &&
		p.memo.makeRoom(p.meter) && p.store.reserve(p.meter, p.team, nodes)
}

// expandBatch makes several passes, each of which fetches what a later one reads.
func (p *Prover) expandBatch(w *worker, b *batch, entries []entry, best int) {
	for _, e := range entries {
		prefetch.At(p.store.node(e.number))
	}
	w.expander.children, b.hashes, b.putOff, b.won = b.children[:0], b.hashes[:0], b.putOff[:0], 0
	w.nodes, w.forerunners = w.nodes[:0], w.forerunners[:0]
	for _, e := range entries {
		switch n := p.store.node(e.number); {
		case n.counted != e.counted:
		case n.key.Won():
			b.won = e.number
		default:
			p.open(w, e, &n.key)
		}
	}
	for i := range w.forerunners {
		p.store.fetchSlot(w.forerunners[i].hash)
	}
	for i := range w.nodes {
		if n := &w.nodes[i]; !n.exact {
			n.full.load()
		}
	}
	p.store.markDetours(w.forerunners)
	for i := range w.nodes {
		if n := &w.nodes[i]; !n.detour {
			p.expand(w, b, n, best)
		}
	}
	b.children = w.expander.children
	b.numbers = append(b.numbers[:0], make([]uint32, len(b.children))...)
}

func (p *Prover) open(w *worker, e entry, k *packed.Key) {
	w.nodes = w.nodes[:len(w.nodes)+1]
	n := &w.nodes[len(w.nodes)-1]
	n.entry, n.detour = e, false
	n.full.unfold(k)
	if !e.exact {
		w.forerunners = appendForerunners(w.forerunners, p.game, n)
	}
}

// expand lists a node's children, unless its full bound sends it to a later
// queue. That bound is dear, and many nodes are never popped, so it waits until now.
//
// The bound is sought only from the node's queue upward. That is sound because
// the bound is consistent (see fullBound): the floor that the node inherited
// from its parent is then no more than its own bound. For the same reason no
// child belongs in a queue that is already done.
func (p *Prover) expand(w *worker, b *batch, e *openNode, best int) {
	budget, bound := best-1-int(e.counted), int(e.bound)
	if !e.exact {
		bound = e.full.bound(bound, budget+1)
	}
	if bound > budget {
		return
	}
	if bound > int(e.bound) {
		b.putOff = append(b.putOff, entry{e.number, e.counted, uint8(bound), true})
		return
	}
	first := len(w.expander.children)
	w.expander.list(&e.full.state, e.full.unmoved, budget, budget-bound)
	for i := first; i < len(w.expander.children); i++ {
		c := &w.expander.children[i]
		c.parent = e.number
		c.counted += e.counted
		b.hashes = append(b.hashes, hashOf(&c.key))
	}
}

// storeShare stores the children whose hashes fall to one of some shares.
func (p *Prover) storeShare(w *worker, batches []batch, share, shares int) {
	mine := w.owned[:0]
	for b := range batches {
		hashes, count := batches[b].hashes, len(mine)
		mine = slices.Grow(mine, len(hashes))[:count+len(hashes)]
		for i, hash := range hashes {
			mine[count] = owned{hash: hash, batch: int32(b), index: int32(i)}
			if int(hash&0xff)*shares>>8 == share {
				count++
			}
		}
		mine = mine[:count]
	}
	const ahead = 12
	for i := -2 * ahead; i < len(mine); i++ {
		if i+2*ahead < len(mine) {
			p.store.fetchSlot(mine[i+2*ahead].hash)
		}
		if uint(i+ahead) < uint(len(mine)) {
			mine[i+ahead].slot = uint32(p.store.fetchNode(mine[i+ahead].hash))
		}
		if i >= 0 {
			o := &mine[i]
			b := &batches[o.batch]
			b.numbers[o.index] = p.store.put(&b.children[o.index], o.hash, int(o.slot), &w.nextNumber)
		}
	}
	w.owned = mine
}

// queueBatch fails at the memory limit.
func (p *Prover) queueBatch(b *batch) bool {
	for _, e := range b.putOff {
		if !p.queues.push(p.meter, e) {
			return false
		}
	}
	for i, number := range b.numbers {
		if c := &b.children[i]; number != 0 && !p.queues.push(p.meter, entry{number: number, counted: c.counted, bound: c.floor}) {
			return false
		}
	}
	return true
}
