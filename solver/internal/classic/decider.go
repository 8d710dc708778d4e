// Package classic schedules the searches that are tuned for FreeCell and its near kin.
// They are in the packages beneath it.
package classic

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/fast"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/proof"
	"github.com/freecell/freecell/solver/internal/classic/skeleton"
	"github.com/freecell/freecell/solver/internal/deck"
	"github.com/freecell/freecell/solver/internal/limit"
)

// The schedule, tuned on deals from 100,000,001.
const (
	firstBudget, budgetStep = 280, 40
	retryNoise              = 128
	// The proof's turn grows up to this many times a try.
	longestTurn = 30
	// A line is worth shortening beyond this many moves, home moves aside.
	longLine = 66
	// It is worth straightening after this many expansions, and always with no cells,
	// where the fast search seldom wins and so cannot shorten.
	longSearch = 10_000
)

// Plays reports whether a Decider can look for a win under some rules, worry-back aside.
func Plays(r board.Rules) bool {
	return r.Build == board.BuildAlternate && r.Fill == board.FillAny && r.Autoplay != board.AutoplayKPat
}

// Proves reports whether it can also prove a loss, and a Shortener can follow it. Both
// need the eight columns of a packed.State, and stacks that single moves could carry.
func Proves(r board.Rules) bool {
	return Plays(r) && r.Width() <= board.Columns && r.Stacks != board.StacksUnlimited
}

// Decider finds a first solution, or the proof that there is none.
type Decider struct {
	rules        board.Rules
	game         packed.Game
	fast         *fast.Search
	judge        skeleton.Judge
	proof        proof.Search
	straightener straightener
	line         []packed.Move
	inNodes      bool // the win is the fast search's, and not yet in line
}

// NewDecider takes weights of fast.Model, or nil for the shipped ones.
func NewDecider(rules board.Rules, order []int16) *Decider {
	if order == nil {
		order = fast.Shipped(max(rules.Cells, room(rules)))
	}
	return &Decider{rules: rules, fast: fast.New(order)}
}

// Decide reports whether it found a win. If not, and the meter has not stopped,
// the game is lost under rules that it Proves.
func (d *Decider) Decide(m *limit.Meter, p *board.Position) (won bool) {
	d.game.Reset(p, packed.DecidingRules(d.rules))
	d.fast.Reset(&d.game)
	d.line, d.inNodes = nil, false
	if !d.search(m) {
		return false
	}
	if Proves(d.rules) && (d.rules.Cells == 0 || m.Expanded > longSearch) {
		d.line = d.straightener.straighten(m, &d.game, d.takeLine())
	}
	if mayBeLong := !d.inNodes || m.Expanded > longLine; mayBeLong && d.away() > longLine {
		d.line = d.fast.Shorten(m, d.takeLine())
	}
	return true
}

func (d *Decider) takeLine() []packed.Move {
	if d.inNodes {
		d.line, d.inNodes = d.fast.Line(), false
	}
	return d.line
}

// away counts the win's moves that do not go home.
func (d *Decider) away() int {
	if d.inNodes {
		return d.fast.Moves()
	}
	return packed.CountAway(d.line)
}

// Spell appends the last win in notation.
func (d *Decider) Spell(moves []board.Move, p *board.Position) []board.Move {
	if d.inNodes && d.listsEveryMove() {
		return d.fast.Spell(moves, p)
	}
	return d.game.Spell(moves, p, d.rules, d.takeLine())
}

// Length returns the length of the last win, if that is known without spelling it.
func (d *Decider) Length() (length int, known bool) {
	if d.listsEveryMove() {
		return (deck.All &^ d.game.Dealt.Home()).Count() + d.away(), true
	}
	return len(d.takeLine()), d.rules == d.game.Rules
}

// listsEveryMove reports whether the player makes the search's moves and its auto-play's, one for one.
func (d *Decider) listsEveryMove() bool {
	return d.rules.Autoplay == board.AutoplayNone && d.rules.Stacks == d.game.Rules.Stacks
}

// search restarts the fast search, because one greedy order can drown in a
// dead end that another never enters.
func (d *Decider) search(m *limit.Meter) (won bool) {
	try := fast.Try{Budget: firstBudget, Eager: true}
	for range triesBeforeProof(room(d.rules)) {
		if d.inNodes = d.fast.Run(m, try); d.inNodes {
			return true
		}
		wasEager := try.Eager
		try = nextTry(try)
		if d.fast.RanOut && !wasEager {
			break
		}
	}
	if !Proves(d.rules) {
		return false
	}
	return d.prove(m, try)
}

// prove takes turns between the proof search, which keeps all its work, and
// more tries. The longer that goes on, the likelier the game is lost, so the
// proof's turns grow.
func (d *Decider) prove(m *limit.Meter, try fast.Try) (won bool) {
	d.judge.Reset(m, &d.game)
	defer d.judge.Free()
	d.proof.Reset(m, &d.game, &d.judge)
	defer d.proof.Free()
	try.Judge = &d.judge
	for turn := 1; m.Stopped == limit.None; turn = min(turn+1, longestTurn) {
		switch d.proof.Run(try.Budget * turn) {
		case proof.Won:
			d.line = d.proof.Line()
			return true
		case proof.Lost:
			return false
		}
		if d.inNodes = d.fast.Run(m, try); d.inNodes {
			return true
		}
		try = nextTry(try)
	}
	return false
}

// room is about the number of cells that would make FreeCell as hard as a game.
func room(r board.Rules) int {
	cells := r.Cells + r.Width() - board.Columns
	if r.Stacks == board.StacksUnlimited {
		cells++
	}
	return max(cells, 0)
}

// triesBeforeProof is small where many games are lost.
func triesBeforeProof(room int) int { return [...]int{0, 0, 2, 4, 12}[min(room, 4)] }

func nextTry(try fast.Try) fast.Try {
	try.Budget, try.Noise, try.Retry = min(try.Budget+budgetStep, fast.MaxBudget), retryNoise, true
	try.Eager = !try.Eager
	try.Seed++
	return try
}
