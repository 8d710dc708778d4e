// Package decide finds a win in any game, or rules out every position.
//
// It is a best-first search over tidy positions (see macro.go), one of each
// twin class (see twins.go), that enters no dead skeleton (see package skeleton). From each
// position it first tries only the step that wins the free-layout game, which is
// often all that a win takes. By suit there are no twins, and skeleton.SuitSearch
// does the same job on a smaller state.
package decide

import (
	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/general/skeleton"
	"github.com/freecell/freecell/solver/internal/limit"
)

// Rules returns the rules under which a game is quickest to decide: safe cards
// go home by themselves, and a stack moves at once where single cards could carry
// it through the cells. They have the same verdict as the player's, and Spell
// turns their lines into the player's, unless the player's auto-play is
// Forced. A loss under them is then still a loss, but a win may be none.
func Rules(r board.Rules) board.Rules {
	r.Autoplay = board.AutoplayNone
	if r.Stacks != board.StacksUnlimited {
		r.Stacks = board.StacksCells
	}
	return r
}

// Decider decides one game after another. The zero value is ready.
type Decider struct {
	// WonFreely says that the last game can be won if the player chooses every move.
	WonFreely bool

	game   general.Game
	judge  skeleton.Judge
	search search
}

// Decide appends a solution to moves. If there is none and the meter has not
// stopped, the game is lost.
func (d *Decider) Decide(m *limit.Meter, p *board.Position, rules board.Rules, moves []board.Move) (_ []board.Move, won bool) {
	d.game.Reset(p, Rules(rules))
	d.judge.Reset(m, &d.game, &TuningFor(rules).Steps)
	defer d.judge.Free()
	line, won := d.search.run(m, &d.game, &d.judge)
	if d.WonFreely = won; won && rules.Forced() {
		// The judge's answers still hold, as they do not depend on auto-play.
		d.game.Reset(p, rules)
		line, won = d.search.run(m, &d.game, &d.judge)
	}
	if !won {
		return moves, false
	}
	return d.game.Spell(moves, p, rules, line), true
}
