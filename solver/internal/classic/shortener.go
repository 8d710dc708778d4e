package classic

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/optimal"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/short"
	"github.com/freecell/freecell/solver/internal/classic/skeleton"
	"github.com/freecell/freecell/solver/internal/classic/unlimited"
	"github.com/freecell/freecell/solver/internal/cores"
	"github.com/freecell/freecell/solver/internal/limit"
)

const (
	widthPerEffort = 48 // positions in each layer of the beam
	// With few cells a position has few macro moves, and the estimate is less sure.
	fewCellsPerEffort = 100
	// Each beam is this many times as wide as the one before, which is there
	// to give a good line early and a length for the next to beat.
	widening = 16
	// A line this far above the lower bound marks a hard game, about one in a hundred.
	// It gets one more beam, which is wider for each move of the gap.
	hardGap, leastWider, mostWider = 13, 4, 6
	// Now and then a whole beam runs into dead ends. Wider ones follow, up to this, or twice it for a last try.
	lastRescue = 20_000
	// If they fail too, beams start from every so many moves along the line.
	stride = 8
	// A length to beat that is too long makes a proof store more positions. So it
	// pauses now and then, and spends on a wider beam about a tenth of the
	// work that it still foresees. The memory limit must not narrow that beam,
	// or it would change the result of a search that it does not end.
	firstPause        = 1 << 13 // positions
	positionsPerWidth = 512
)

// Shortener holds the best line of one game. Each search may replace it, and
// keeps the meter's Length and LowerBound up to date. The zero value is ready for Reset.
type Shortener struct {
	// Moves is the best line so far.
	Moves []board.Move

	meter     *limit.Meter
	start     board.Position
	weights   []int16
	kept      int            // the moves before the beam's start
	from      board.Position // after them
	rules     board.Rules
	game      packed.Game
	team      cores.Team
	judge     skeleton.Judge
	beam      short.Beam
	prover    optimal.Prover
	uncounted int // a solution's length less its counted moves from there
	width     int // of the last beam
}

// Reset starts from a solution, which it overwrites. The weights are those of
// short.Model. Free must follow.
func (s *Shortener) Reset(m *limit.Meter, p *board.Position, rules board.Rules, moves []board.Move, weights []int16, workers int) {
	s.meter, s.start, s.rules, s.Moves, m.Length = m, *p, rules, moves, len(moves)
	s.weights = weights
	s.team.Start(m.Context(), workers)
	s.startAfter(0)
}

// startAfter makes the searches start after some moves of the best line.
func (s *Shortener) startAfter(kept int) {
	s.kept, s.from = kept, s.start
	if kept > 0 {
		s.from, _ = s.rules.Replay(s.start, s.Moves[:kept]) // the line is legal
	}
	s.game.Reset(&s.from, short.SearchRules(s.rules))
	s.uncounted = kept + unlimited.Uncounted(&s.game, s.rules.Autoplay)
	s.beam.Reset(&s.game, s.rules, s.weights)
	s.judge.Reset(s.meter, &s.game)
}

// Free returns the memory and the cores.
func (s *Shortener) Free() {
	s.judge.Free()
	s.team.Stop()
}

// Shorten does work in proportion to the effort, and more for a hard game.
func (s *Shortener) Shorten(effort int) {
	first, width := len(s.Moves), effort*widthPerEffort
	s.beam.Judge = nil
	if s.rules.Cells <= short.FewCells {
		s.beam.Judge, width = &s.judge, effort*fewCellsPerEffort
	}
	s.widen(width)
	if len(s.Moves) == first {
		s.rescue()
	}
	if !s.beam.Full {
		return
	}
	if len(s.Moves) == first {
		s.shortenEndings(min(width, lastRescue))
	} else if gap := s.gap(); gap >= hardGap && s.rules.Cells > short.FewCells {
		if wider := min(width*min(leastWider+gap-hardGap, mostWider), lastRescue); wider > 2*s.width {
			s.searchBeam(wider)
		}
	}
}

// gap is the best line's length over the lower bound, scaled down where stacks
// are small, as every game then has a wider one.
func (s *Shortener) gap() int {
	sixths := [...]int{board.StacksSingle: 4, board.StacksCells: 5, board.StacksFull: 6}[s.rules.Stacks]
	return (s.counted() - s.beam.LowerBound()) * sixths / 6
}

// shortenEndings is for a game whose opening no beam gets through.
func (s *Shortener) shortenEndings(width int) {
	last := s.width
	for kept := len(s.Moves) - 2*stride; kept > 0 && s.meter.Stopped == limit.None; kept -= stride {
		s.startAfter(kept)
		s.searchBeam(width)
	}
	s.startAfter(0)
	s.width = last
}

// widen runs ever wider beams, up to a width.
func (s *Shortener) widen(width int) {
	if width >= widening*widening {
		s.widen(width / widening)
	}
	s.searchBeam(width)
}

// rescue runs wider beams after one that found nothing. The first to get through
// has often done so by a detour, so one more follows it.
func (s *Shortener) rescue() {
	s.beam.Judge = &s.judge
	for s.beam.Full && 2*s.width <= lastRescue && s.meter.Stopped == limit.None {
		if s.searchBeam(4 * s.width) {
			if 2*s.width <= lastRescue {
				s.searchBeam(2 * s.width)
			}
			return
		}
	}
}

// searchBeam reports whether it found a shorter line.
func (s *Shortener) searchBeam(width int) bool {
	if s.meter.Stopped != limit.None {
		return false
	}
	s.width = width
	line, found := s.beam.Search(s.meter, &s.team, width, s.counted()-1)
	if found {
		s.adopt(line)
	}
	return found
}

// Prove returns a length that no solution is below, which is the best line's
// unless a limit ends it.
func (s *Shortener) Prove() (lowerBound int) {
	s.prover.Start(s.meter, &s.team, &s.game, s.rules)
	defer s.prover.Free()
	for done, until := int64(0), int64(firstPause); ; done, until = until, 2*until {
		if line, found := s.prover.Search(s.counted(), until-done); found {
			s.adopt(line)
		}
		gap := s.counted() - s.prover.LowerBound
		if gap == 0 || s.meter.Stopped != limit.None {
			return len(s.Moves) - gap
		}
		foreseen := until << min(gap/2, 4)
		if width := foreseen / positionsPerWidth; width >= 3*int64(s.width) {
			s.searchBeam(int(width))
		}
	}
}

func (s *Shortener) counted() int { return len(s.Moves) - s.uncounted }

func (s *Shortener) adopt(line []packed.Move) {
	s.Moves = s.game.Spell(s.Moves[:s.kept], &s.from, s.rules, line)
	s.meter.Length = len(s.Moves)
}
