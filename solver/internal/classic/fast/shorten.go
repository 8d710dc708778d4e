package fast

import (
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/limit"
)

// Shorten returns a winning line with no more moves than the given one, home
// moves aside. A search that has been lost for a while leaves detours in its
// line; a fresh one from part-way, given no time to get lost, often does better.
// Reset must come before the next try.
func (s *Search) Shorten(m *limit.Meter, line []packed.Move) []packed.Move {
	const stride = 6
	s.shortest = append(s.shortest[:0], line...)
	for done := 0; done < len(s.shortest); done++ {
		if done%stride == 0 {
			left := packed.CountAway(s.shortest[done:])
			try := Try{Budget: min(2*left, MaxBudget), Noise: 32, Seed: uint64(done), Eager: true}
			if s.Run(m, try) && s.Moves() < left {
				s.shortest = append(s.shortest[:done], s.Line()...)
			}
		}
		s.advance(s.shortest[done])
	}
	return s.shortest
}
