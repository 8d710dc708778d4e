package optimal

import (
	"math"
	"sync/atomic"

	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/unlimited"
	"github.com/freecell/freecell/solver/internal/cores"
	"github.com/freecell/freecell/solver/internal/limit"
	"github.com/freecell/freecell/solver/internal/prefetch"
)

const (
	firstSlots = 1 << 12
	// Look-ups are scattered, and much faster in memory that fills huge pages.
	hugePage  = 2 << 20
	chunkSize = hugePage / 32 // nodes
	blockSize = 256           // node numbers that a worker takes at once; the first stays unused
)

// node is a position that the search has reached.
type node struct {
	key     packed.Key
	parent  uint32
	counted uint16 // the fewest counted moves known to reach it
}

// store finds nodes by their whole key, and numbers them from 1. Unlike store.Keys,
// several workers may fill it at once, if no two handle the same hash. The numbers
// then depend on timing, so no result may depend on them.
type store struct {
	chunks [][]node
	slots  []uint64      // hash<<32 | number, or 0
	blocks atomic.Uint32 // of numbers that were given out
	shared bool          // by several workers
}

func (s *store) node(number uint32) *node { return &s.chunks[number/chunkSize][number%chunkSize] }

// size is the number of nodes, rounded up by a block for each worker.
func (s *store) size() int { return int(s.blocks.Load()) * blockSize }

func hashOf(k *packed.Key) uint32 { return uint32(unlimited.Fingerprint(k) >> 32) }

func (s *store) home(hash uint32) int { return int(uint64(hash) * uint64(len(s.slots)) >> 32) }

// A look-up misses the cache twice: at the slot, and then at its node. Calling
// fetchSlot well before fetchNode, and that well before put, hides both.
func (s *store) fetchSlot(hash uint32) { prefetch.At(&s.slots[s.home(hash)]) }

// fetchNode returns the first slot that is empty or has the hash, from which put may start.
func (s *store) fetchNode(hash uint32) int {
	for i := s.home(hash); ; i = (i + 1) & (len(s.slots) - 1) {
		slot := atomic.LoadUint64(&s.slots[i])
		if slot == 0 {
			return i
		}
		if uint32(slot>>32) == hash {
			prefetch.At(s.node(uint32(slot)))
			return i
		}
	}
}

// find returns a position's node, or nil.
func (s *store) find(key *packed.Key, hash uint32) *node {
	for i := s.home(hash); ; i = (i + 1) & (len(s.slots) - 1) {
		slot := atomic.LoadUint64(&s.slots[i])
		if slot == 0 {
			return nil
		}
		if uint32(slot>>32) == hash && s.node(uint32(slot)).key == *key {
			return s.node(uint32(slot))
		}
	}
}

// put stores a child and returns its number, or 0 if its position was reached
// before by as few moves. Next is the caller's next unused number, at first 0.
func (s *store) put(c *child, hash uint32, from int, next *uint32) uint32 {
	if *next%blockSize == 0 {
		*next = (s.blocks.Add(1)-1)*blockSize + 1
	}
	for i := from; ; i = (i + 1) & (len(s.slots) - 1) {
		slot := atomic.LoadUint64(&s.slots[i])
		number := uint32(slot)
		switch {
		case slot == 0 && s.claim(i, uint64(hash)<<32|uint64(*next)):
			number = *next
			*next++
		case slot == 0 || uint32(slot>>32) != hash || s.node(number).key != c.key:
			continue
		case s.node(number).counted <= c.counted:
			return 0
		}
		*s.node(number) = node{c.key, c.parent, c.counted}
		return number
	}
}

// claim fills a slot if it is empty. A lone worker spares the lock, which would
// wait for all its earlier writes.
func (s *store) claim(i int, slot uint64) bool {
	if s.shared {
		return atomic.CompareAndSwapUint64(&s.slots[i], 0, slot)
	}
	if s.slots[i] != 0 {
		return false
	}
	s.slots[i] = slot
	return true
}

// reserve makes room for more nodes. At the memory limit it stops
// the search and fails.
func (s *store) reserve(m *limit.Meter, team *cores.Team, more int) bool {
	size := int64(s.size()) + int64(more+more/(blockSize-1)+blockSize)
	if size > math.MaxInt32 {
		m.Stop(limit.Memory)
		return false
	}
	for int(size) > len(s.chunks)*chunkSize {
		chunk := limit.Alloc[node](m, chunkSize)
		if chunk == nil {
			return false
		}
		s.chunks = append(s.chunks, chunk)
	}
	for int(size) > len(s.slots)/4*3 {
		old, slots := s.slots, limit.Alloc[uint64](m, max(firstSlots, 2*len(s.slots)))
		if slots == nil {
			return false
		}
		s.slots = slots
		const part = hugePage / 16 // fills one huge page of the new slots
		team.Run((len(old)+part-1)/part, func(_, task int) {
			s.refill(old[task*part : min(task*part+part, len(old))])
		})
		limit.Free(m, &old)
	}
	return true
}

func (s *store) refill(old []uint64) {
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		at := s.home(uint32(slot >> 32))
		for !s.claim(at, slot) {
			at = (at + 1) & (len(s.slots) - 1)
		}
	}
}

func (s *store) free(m *limit.Meter) {
	for i := range s.chunks {
		limit.Free(m, &s.chunks[i])
	}
	s.chunks = s.chunks[:0]
	s.blocks.Store(0)
	limit.Free(m, &s.slots)
}
