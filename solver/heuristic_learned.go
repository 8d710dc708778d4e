package solver

import (
	"errors"
	"fmt"
	"io"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/solver/internal/bestfirst"
	"github.com/freecell/freecell/solver/internal/classic/fast"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/short"
	"github.com/freecell/freecell/solver/internal/weights"
)

const maxWeightsFile = 4 << 20

// learned has two parts, of which a weights file replaces one. Nil stands for
// the shipped weights.
type learned struct {
	order    []int16 // of fast.Model: ranks moves for the fast search
	estimate []int16 // of short.Model: counts the moves left
}

// ReadHeuristic reads a weights file, as package train writes it.
//
// A file of model "order" ranks the moves of the Greedy search. It counts no
// moves, so the other searches, goal Short and its Estimate method fall back
// on the shipped count. A file of model "estimate" guides all of those, and Greedy.
func ReadHeuristic(r io.Reader) (Heuristic, error) {
	text, err := plaintext.Read(r, maxWeightsFile)
	if errors.Is(err, plaintext.ErrTooLong) {
		return nil, errors.New("this is not a weights file: it is over 4 MiB; make one with 'freecell bench train'")
	} else if err != nil {
		return nil, err
	}
	model, values, err := weights.Parse(text, fast.Model, short.Model())
	switch {
	case err != nil:
		return nil, err
	case model == fast.Model:
		return &learned{order: values}, nil
	}
	return &learned{estimate: values}, nil
}

func (h *learned) Estimate(p board.Position) int {
	rules := assumedRules(p)
	if !rules.Classic() {
		return h.plain(rules).Estimate(&p)
	}
	var g packed.Game
	g.Reset(&p, rules)
	count := h.packed(rules)
	count.Reset(&g)
	return (count.Estimate(&g.Dealt) + short.Unit/2) / short.Unit
}

// CheckGuide refuses a file of model "order" for a search that would not use it, so that
// a comparison cannot credit the file with the shipped count's work. The error starts with the file's name.
func (o Options) CheckGuide(name string) error {
	if h, ok := o.Heuristic.(*learned); ok && h.order != nil && o.Search != Greedy {
		return fmt.Errorf("%s orders moves but counts none, so it cannot guide %v; use the search greedy, or a file of model estimate", name, o.Search)
	}
	return nil
}

func (h *learned) packed(rules board.Rules) bestfirst.PackedHeuristic {
	e, values := new(short.Estimator), h.estimateWeights(rules)
	return bestfirst.PackedHeuristic{Reset: func(g *packed.Game) { e.Reset(g, rules, values) }, Estimate: e.MovesLeft}
}

// plain is the blocking bound, as the weights describe only FreeCell.
func (*learned) plain(rules board.Rules) bestfirst.PlainHeuristic {
	return bestfirst.PlainHeuristic{Reset: func() {}, Estimate: func(p *board.Position) int { return bestfirst.Blocking(rules, p) }}
}

func (h *learned) estimateWeights(rules board.Rules) []int16 {
	if h.estimate != nil {
		return h.estimate
	}
	return short.Shipped(rules)
}

// check refuses a search that needs trained weights in a game that they do not describe.
func (h *learned) check(rules board.Rules, search Search) error {
	switch {
	case rules.Classic():
		return nil
	case h.order != nil || h.estimate != nil:
		return errors.New("weights files are for FreeCell's own rules alone; leave the file out, or use a heuristic such as deadlock")
	case search != Greedy:
		return fmt.Errorf("the learned count of moves is for FreeCell's own rules alone; give %v a heuristic such as deadlock", search)
	}
	return nil
}
