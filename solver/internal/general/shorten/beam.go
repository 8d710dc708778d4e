package shorten

import (
	"cmp"
	"math"
	"slices"

	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/general/skeleton"
	"github.com/freecell/freecell/solver/internal/limit"
)

// candidate is a position that may enter the beam.
type candidate struct {
	key general.Key
	way node
}

// shortlist holds the best candidates for a layer. A rank is a candidate's score above
// its index, so ranks sort quickly, and ties go to the first that came.
type shortlist struct {
	candidates []candidate
	ranks      []int64
}

// add halves a full list, and returns the score that later candidates must beat.
func (l *shortlist) add(c candidate, score, cutoff int32) int32 {
	if len(l.ranks) == cap(l.ranks) {
		slices.Sort(l.ranks)
		l.ranks = l.ranks[:len(l.ranks)/2]
		cutoff = int32(l.ranks[len(l.ranks)-1] >> 32)
		slices.SortFunc(l.ranks, func(a, b int64) int { return cmp.Compare(uint32(a), uint32(b)) })
		for i, rank := range l.ranks {
			l.candidates[i], l.ranks[i] = l.candidates[uint32(rank)], rank>>32<<32|int64(i)
		}
	}
	l.candidates[len(l.ranks)] = c
	l.ranks = append(l.ranks, int64(score)<<32|int64(len(l.ranks)))
	return cutoff
}

// candidatesPerPlace leaves room for repeats and dead skeletons.
const candidatesPerPlace = 8

// beam goes one move at a time and keeps the most promising positions of each
// layer, up to a width.
func (s *Shortener) beam(width int) {
	defer s.end()
	list := shortlist{limit.Alloc[candidate](s.meter, candidatesPerPlace*width), limit.Alloc[int64](s.meter, candidatesPerPlace*width)}
	defer limit.Free(s.meter, &list.candidates)
	defer limit.Free(s.meter, &list.ranks)
	if !s.begin() {
		return
	}
	for first := 0; first < s.keys.Len() && s.meter.Stopped == limit.None; {
		list.ranks = list.ranks[:0]
		s.offspring(first, &list)
		first = s.keys.Len()
		s.admit(&list, width)
	}
}

// offspring lists the best children of the nodes from first on. It adopts any win among them.
func (s *Shortener) offspring(first int, list *shortlist) {
	var state general.State
	toBeat, cutoff := s.counted(), int32(math.MaxInt32)
	s.crowds = general.Crowds{}
	for number := uint32(first); int(number) < s.keys.Len() && s.meter.Expand(); number++ {
		s.game.Rebuild(&state, s.keys.At(number))
		s.children(&state, number, func(child general.State, way node) {
			bound := s.bound(&child)
			if int(way.counted)+bound >= toBeat {
				return
			}
			if child.Won() {
				s.adopt(way)
				toBeat = s.counted()
				return
			}
			score := s.score(&child, int(way.counted), bound)
			if score >= cutoff || child.Fixed != state.Fixed && s.judge.KnownDead(&child) {
				return
			}
			key := s.game.Key(&child)
			if _, seen := s.keys.Find(key); !seen {
				cutoff = list.add(candidate{key, way}, score, cutoff)
			}
		})
	}
}

func (s *Shortener) admit(list *shortlist, width int) {
	var state general.State
	full := s.keys.Len() + width
	slices.Sort(list.ranks)
	for i := 0; i < len(list.ranks) && s.keys.Len() < full && s.meter.Stopped == limit.None; i++ {
		c := &list.candidates[uint32(list.ranks[i])]
		s.game.Rebuild(&state, &c.key)
		if s.judge.Ask(&state) != skeleton.Dead {
			s.add(&c.key, c.way)
		}
	}
}
