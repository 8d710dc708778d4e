package fast

import (
	"context"
	"math"
	"slices"

	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/limit"
	"github.com/freecell/freecell/solver/internal/weights"
)

const (
	scale = 64 // score points for a factor of e in the softmax

	runBudget    = 400
	runNoise     = 85
	giveUp       = 6   // runs without a win
	slack        = 20  // expansions: beyond the best run, and beyond a line to call a run lost
	lostShare    = 0.2 // of the loss, for a lost run without noise
	carefulEvery = 7   // games; the others are played eagerly

	gamesPerStep = 64
	firstRate    = 0.035
	decay        = 0.05
	leastSlope   = 1e-3 // smaller ones are not worth passing on
	// The search does better when it trusts the positions' values less than the softmax does.
	valueTrust = 0.72
)

// pop is a move that the search took from the queue, and how many nodes it had then.
type pop struct {
	entry
	nodes int
}

// Trainer learns the move order from the search's own wins. At every pop of a
// winning run, the move of the winning line that was waiting should have been
// the softmax favourite of all that were waiting.
type Trainer struct {
	search  *Search
	learner *weights.Learner
	values  []int16
	meter   limit.Meter
	games   int

	pops         []pop
	list         choices
	sheet        sheet
	terms        terms
	odds, slopes []float64        // by choice
	powers       [1 << 14]float64 // see oddsOf
}

// NewTrainer starts from the least that wins some games: a liking for cards
// at home, for short piles and for free cells.
func NewTrainer() *Trainer {
	t := &Trainer{learner: weights.NewLearner(Model.Size()), values: make([]int16, Model.Size())}
	w := t.learner.Weights
	for i := range atCrowd - atHome {
		w[(atHome+i)*lanes+laneValue] = float64(i/fewCells+i%fewCells) / 8
	}
	for i := range 8 * 8 {
		w[(atPile+i)*lanes+laneValue] = -float64(i/8+i%8) / 2
	}
	for i := range t.powers {
		root := weights.Exp(float64(i-len(t.powers)/2) / scale / 4) // keeps Exp in its range
		t.powers[i] = root * root * root * root
	}
	t.learner.Round(t.values, scale)
	t.search = New(t.values)
	t.meter.Start(context.Background())
	return t
}

// Weights returns what has been learned so far.
func (t *Trainer) Weights() []int16 {
	values := slices.Clone(t.values)
	for i := laneValue; i < columnSize*lanes; i += lanes {
		values[i] = int16(math.Round(float64(values[i]) * valueTrust))
	}
	return values
}

// Learn plays one game. Progress runs from 0 to 1 over the training.
func (t *Trainer) Learn(g *packed.Game, seed uint64, progress float64) {
	t.search.Reset(g)
	t.games++
	try := Try{Budget: runBudget, Seed: seed, Eager: t.games%carefulEvery != 0}
	if t.games%2 == 0 {
		// From the start, luck in the opening hides what the later moves are worth.
		var line []packed.Move
		if t.search.Run(&t.meter, try) {
			line = t.search.Line()
		}
		for _, move := range line[:seed%uint64(len(line)*3/4+1)] {
			t.search.advance(move)
		}
	}
	t.learnFrom(g, try)
	if t.games%gamesPerStep == 0 {
		t.learner.Step(firstRate*(1.02-progress), decay)
		t.learner.Round(t.values, scale)
		t.search.load(t.values)
	}
}

// learnFrom searches a position many times and learns from two runs: the best,
// which teaches short lines, and the one without noise if it got lost, which
// shows the dead ends that the order falls into.
func (t *Trainer) learnFrom(g *packed.Game, try Try) {
	// A run costs its expansions, plus moveCost for each move of its line.
	runs, moveCost := 32, 25
	if g.Rules.Cells < 4 { // where winning is hard, it matters more than length
		runs, moveCost = 8, 3
	}
	var best Try
	bestCost := math.MaxInt
	for run := range runs {
		before := t.meter.Expanded
		won := t.search.Run(&t.meter, try)
		expanded, moves := int(t.meter.Expanded-before), t.search.Moves()
		if t.search.RanOut || run == giveUp && best.Budget == 0 && !won {
			break
		}
		if won && run == 0 && expanded > moves+slack {
			t.blame(try, lostShare)
		}
		cost := expanded + moveCost*moves
		if won && cost < bestCost {
			best, bestCost = try, cost
			try.Budget = min(runBudget, expanded+slack)
		}
		try.Noise = runNoise
		try.Seed++
	}
	if best.Budget > 0 {
		t.blame(best, 1)
	}
}

// blame repeats a winning try and records the slopes of its loss.
func (t *Trainer) blame(try Try, share float64) {
	s := t.search
	t.pops, s.pops = t.pops[:0], &t.pops
	s.Run(&t.meter, try)
	s.pops = nil
	if len(t.pops) == 0 {
		return
	}
	nodes := s.nodes[:t.pops[len(t.pops)-1].nodes+1]
	t.rescore(nodes[:len(nodes)-1])
	t.findSlopes(nodes, share)
	for i := range nodes[:len(nodes)-1] {
		t.blameNode(uint(i))
	}
}

// rescore takes the noise out of the choices and gives each its odds.
func (t *Trainer) rescore(nodes []node) {
	s := t.search
	t.odds = t.odds[:0]
	first := int(nodes[0].value) + bias
	for i := range nodes {
		s.listChoices(uint(i), &t.list, &s.noise.none)
		t.odds = append(t.odds, make([]float64, int(nodes[i].from)-len(t.odds))...)
		for _, c := range t.list[:s.count] {
			odds := 0.0
			if c != 0 {
				odds = t.oddsOf(int(nodes[i].value) + int(c>>16) - first)
			}
			t.odds = append(t.odds, odds)
		}
	}
}

// oddsOf returns e to the power of score/scale.
func (t *Trainer) oddsOf(score int) float64 {
	return t.powers[max(0, min(len(t.powers)-1, score+len(t.powers)/2))]
}

// findSlopes works out the slope of the loss for each choice's score. A choice
// takes its part of the blame at each pop for as long as it waits.
func (t *Trainer) findSlopes(nodes []node, share float64) {
	waiting := &t.search.moves
	find := func(parent uint, move packed.Move) int {
		n := &nodes[parent]
		return int(n.from) + slices.IndexFunc(waiting[n.from:n.upto], func(c choice) bool {
			return packed.Move(c).Card() == move.Card() && packed.Move(c).To() == move.To()
		})
	}
	var line []int // backwards
	for i := len(nodes) - 1; i != 0; i = int(nodes[i].parent) {
		line = append(line, find(uint(nodes[i].parent), nodes[i].move))
	}
	nodes = nodes[:len(nodes)-1]
	var odds, blame [runBudget]float64 // by node: of all that wait, and for each unit of odds
	for i := range nodes {
		odds[i] = sum(t.odds[nodes[i].from:nodes[i].upto])
	}
	t.slopes = append(t.slopes[:0], make([]float64, len(t.odds))...)
	for _, p := range t.pops {
		each := share / sum(odds[:p.nodes])
		for i := range p.nodes {
			blame[i] += each
		}
		n := &nodes[p.node()]
		wanted, popped := line[len(line)-1], find(p.node(), p.move())
		t.slopes[wanted] -= share
		t.slopes[popped] += float64(t.odds[popped] * blame[p.node()])
		t.odds[popped] = 0
		odds[p.node()] = sum(t.odds[n.from:n.upto])
		if popped == wanted {
			line = line[:len(line)-1]
		}
	}
	for i := range nodes {
		for j := nodes[i].from; j < nodes[i].upto; j++ {
			t.slopes[j] += float64(t.odds[j] * blame[i])
		}
	}
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

// blameNode passes the slopes of a node's choices on to the weights that scored them.
func (t *Trainer) blameNode(index uint) {
	s, n := t.search, &t.search.nodes[index]
	s.listChoices(index, &t.list, &s.noise.none)
	t.sheet.fill(&s.scorer, s.game, n)

	var byLane [8 * lanes]float64
	total := 0.0
	for i, slope := range t.slopes[n.from:n.upto] {
		if math.Abs(slope) < leastSlope {
			continue
		}
		total += slope
		t.sheet.explain(packed.Move(t.list[i]), &t.terms)
		for _, lane := range t.terms.lanes {
			byLane[lane] += slope
		}
		t.learner.Blame(t.terms.weights, slope)
	}
	var shared [lanes]float64
	for column, entries := range &t.sheet.columns {
		slopes := (*[lanes]float64)(byLane[column*lanes:])
		slopes[laneValue] = total
		t.learner.BlameRows(entries, slopes)
		for lane, slope := range slopes {
			shared[lane] += slope
		}
	}
	t.learner.BlameRows(t.sheet.shared[:], &shared)
}
