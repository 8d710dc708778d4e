package optimal

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/oracle"
)

// wander visits positions of random games under every pair of rules.
func wander(seed uint64, games, every int, visit func(p *Prover, rules board.Rules, s *packed.State)) {
	random := rand.New(rand.NewPCG(seed, 2))
	for game := range games * rounds {
		for _, rules := range oracle.EveryRule(1 + game%5) {
			rules.Columns = min(board.Columns, 4+random.IntN(9))
			p := start(oracle.LateGameOf(rules, random.Uint64(), 16+game%4*12), rules)
			s := p.game.Start
			for step := range 60 {
				if step%every == 0 {
					visit(p, rules, &s)
				}
				moves := p.game.Moves(&s, nil)
				if len(moves) == 0 {
					break
				}
				p.game.Play(&s, moves[random.IntN(len(moves))])
			}
			p.Free()
		}
	}
}

// distances holds the fewest counted moves to each position.
type distances map[packed.Key]int

// spread adds all that the steps reach within a number of counted moves.
func (d distances) spread(g *packed.Game, most int, steps func(s *packed.State, left int, reach func(k packed.Key, counted int))) {
	layers := make([][]packed.Key, most+1)
	for key, counted := range d {
		layers[counted] = append(layers[counted], key)
	}
	for counted := range layers {
		for i := 0; i < len(layers[counted]); i++ {
			var s packed.State
			g.Rebuild(&s, layers[counted][i])
			steps(&s, most-counted, func(key packed.Key, more int) {
				if old, seen := d[key]; counted+more <= most && (!seen || counted+more < old) {
					d[key] = counted + more
					layers[counted+more] = append(layers[counted+more], key)
				}
			})
		}
	}
}

// isIdle reports whether a move goes to or from a cell and sends nothing home.
func isIdle(move packed.Move, before, after *packed.State) bool {
	return (move.From() == packed.FromCell || move.To() == packed.ToCell) && before.Home() == after.Home()
}

func TestMacrosAndThenIdleMovesReachWhatSingleMovesDo(t *testing.T) {
	const depth = 3
	wander(5, 10, 20, func(p *Prover, rules board.Rules, from *packed.State) {
		singleMoves := func(idleOnly bool) func(*packed.State, int, func(packed.Key, int)) {
			return func(s *packed.State, left int, reach func(packed.Key, int)) {
				for _, move := range p.game.Moves(s, nil) {
					if p.cost(move) > left {
						continue
					}
					next := *s
					p.game.Play(&next, move)
					if !idleOnly || isIdle(move, s, &next) {
						reach(next.Key, p.cost(move))
					}
				}
			}
		}
		want, got := distances{from.Key: 0}, distances{from.Key: 0}
		want.spread(p.game, depth, singleMoves(false))
		got.spread(p.game, depth, func(s *packed.State, left int, reach func(packed.Key, int)) {
			if left == 0 && !p.freeHome {
				return
			}
			for _, c := range p.childrenOf(s, noBudget, noBudget) {
				reach(c.key, int(c.counted))
			}
		})
		got.spread(p.game, depth, singleMoves(true))
		for key, counted := range want {
			if by, reached := got[key]; !reached || by != counted {
				var to packed.State
				p.game.Rebuild(&to, key)
				t.Fatalf("%+v: single moves take %d, expander %d (reached: %v), from\n%v\nto\n%v", rules, counted, by, reached, p.game.Position(from), p.game.Position(&to))
			}
		}
	})
}

// allMacros plays each macro move move by move, with no budget.
func allMacros(t *testing.T, p *Prover, from *packed.State) distances {
	all := distances{}
	e := &p.workers[0].expander
	e.spelling = true
	children := p.childrenOf(from, noBudget, noBudget)
	e.spelling = false
	for i, c := range children {
		s, cost, counted := *from, 0, int(c.counted)
		for _, move := range e.lines[i] {
			if !slices.Contains(p.game.Moves(&s, nil), move) {
				t.Fatalf("%+v: an index moves %v against the rules from\n%v", p.game.Rules, move.Card().Unpack(), p.game.Position(from))
			}
			p.game.Play(&s, move)
			cost += p.cost(move)
		}
		if s.Key != c.key || cost != counted {
			t.Fatalf("%+v: an index of %d counted moves claims %d, or another position, from\n%v", p.game.Rules, cost, counted, p.game.Position(from))
		}
		if old, seen := all[c.key]; !seen || counted < old {
			all[c.key] = counted
		}
	}
	return all
}

func TestABudgetDropsOnlyTheMacrosThatTheFullBoundRulesOut(t *testing.T) {
	wander(6, 10, 3, func(p *Prover, rules board.Rules, from *packed.State) {
		all, bounds := allMacros(t, p, from), distances{}
		for key := range all {
			var s packed.State
			p.game.Rebuild(&s, key)
			bounds[key] = p.boundOf(&s, 0, math.MaxInt)
		}
		bound := p.boundOf(from, 0, math.MaxInt)
		for slack := range 5 {
			missing := maps.Clone(all)
			for _, c := range p.childrenOf(from, bound+slack, slack) {
				counted, floor := int(c.counted), int(c.floor)
				if least, legal := all[c.key]; !legal || counted < least || floor > bounds[c.key] || counted+floor < bound {
					t.Fatalf("%+v: an index of %d (legal: %v) has floor %d and bound %d, after %d, from\n%v", rules, counted, legal, floor, bounds[c.key], bound, p.game.Position(from))
				}
				if counted == all[c.key] {
					delete(missing, c.key)
				}
			}
			for key, counted := range missing {
				if counted+bounds[key] <= bound+slack {
					t.Fatalf("%+v: slack %d drops an index of %d to bound %d, after %d, from\n%v", rules, slack, counted, bounds[key], bound, p.game.Position(from))
				}
			}
		}
	})
}

// The jack of clubs must leave the one cell to let a card be parked, and then move
// on to the queen that the park uncovers.
func TestAnUnparkedCardMayMakeTheMainMove(t *testing.T) {
	position, err := board.ReadPosition(strings.NewReader(`Foundations: H-6 C-8 D-8 S-A
Freecells: JC
: TC 7S 9D JH
: 7H 8H KC TH
: KS 8S QH 6S
: 5S 2S 9S QD
: JD KH 9H
: TD QS 3S
: QC JS KD
: 9C TS 4S`), 0)
	if err != nil {
		t.Fatal(err)
	}
	const moves = 40
	checkSearch(t, position, board.Rules{Cells: 1}, moves-position.CardsLeft()+1, moves-position.CardsLeft())
}

func TestOneParkLeadsFromAForerunnerToItsNode(t *testing.T) {
	checked := 0
	wander(7, 10, 1, func(p *Prover, rules board.Rules, s *packed.State) {
		for _, u := range appendForerunners(nil, p.game, &openNode{full: fullBound{state: *s, unmoved: p.quick.unlimited.Unmoved(&s.Key)}}) {
			var before packed.State
			p.game.Rebuild(&before, u.key)
			leadsThere := func(move packed.Move) bool {
				after := before
				p.game.Play(&after, move)
				return after.Key == s.Key
			}
			if !slices.ContainsFunc(p.game.Moves(&before, nil), leadsThere) {
				t.Fatalf("%+v: no move leads from\n%v\nto\n%v", rules, p.game.Position(&before), p.game.Position(s))
			}
			checked++
		}
	})
	if checked < 500 {
		t.Errorf("only %d positions were checked", checked)
	}
}

func TestDroppingDetoursCannotGoInACircle(t *testing.T) {
	parks := 0
	wander(7, 10, 1, func(p *Prover, rules board.Rules, s *packed.State) {
		place := func(key packed.Key, counted int) []int {
			var at packed.State
			p.game.Rebuild(&at, key)
			return []int{at.Home().Count(), counted - at.Cells().Count(), p.game.EmptyColumns(&at)}
		}
		here := place(s.Key, 0)
		for _, u := range appendForerunners(nil, p.game, &openNode{full: fullBound{state: *s, unmoved: p.quick.unlimited.Unmoved(&s.Key)}}) {
			if before := place(u.key, -1); !slices.Equal(before, here) {
				t.Fatalf("%+v: taking back a park went from %v to %v in\n%v", rules, here, before, p.game.Position(s))
			}
		}
		for _, c := range p.childrenOf(s, noBudget, noBudget) {
			after := place(c.key, int(c.counted))
			if slices.Compare(after, here) <= 0 {
				t.Fatalf("%+v: a macro move went from %v to %v in\n%v", rules, here, after, p.game.Position(s))
			}
			if slices.Equal(after[:2], here[:2]) {
				parks++
			}
		}
	})
	if parks < 20 {
		t.Errorf("only %d macro moves did no more than empty a column", parks)
	}
}
