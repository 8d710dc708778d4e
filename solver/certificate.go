package solver

import (
	"context"
	"errors"
	"io"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/certify"
	"github.com/freecell/freecell/solver/internal/general"
	"github.com/freecell/freecell/solver/internal/limit"
)

// ErrWinnable is Certify's error for a game that is not lost.
var ErrWinnable = errors.New("the game can be won, so it has no certificate")

// Certify writes the evidence that a game is lost, which package check can check.
// That is a search of its own, and often a larger one than Solve's. Of the options
// it heeds the rules, the limits and Progress. If a limit ends it, it writes nothing
// and returns that Reason.
func Certify(ctx context.Context, w io.Writer, p board.Position, opts Options) (Reason, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return NoLimit, err
	}
	if err := opts.Rules.Check(p); err != nil {
		return NoLimit, err
	}
	p = opts.Rules.Start(p)
	opts.Rules.WorryBack = general.WorryBackMatters(*opts.Rules)
	rules := certify.FreeChoice(*opts.Rules)
	if opts.Rules.Forced() && !exempts(*opts.Rules, &p) {
		// The certificate is smaller with free choice, if that loses too.
		free, err := Solve(ctx, p, Options{Rules: &rules, MaxNodes: opts.MaxNodes, MaxMemory: opts.MaxMemory, Timeout: opts.Timeout})
		if err != nil {
			return NoLimit, err
		}
		if free.Verdict != Unsolvable {
			rules = *opts.Rules
		}
	}
	var meter limit.Meter
	opts.limit(&meter)
	meter.Start(ctx)
	var evidence certify.Evidence
	lost := evidence.Gather(&meter, p, rules)
	defer evidence.Free()
	switch {
	case lost:
		return NoLimit, evidence.Write(w)
	case meter.Stopped == limit.None:
		return NoLimit, ErrWinnable
	}
	return Reason(meter.Stopped), nil
}
