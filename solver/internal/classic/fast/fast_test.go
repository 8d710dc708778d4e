package fast

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/skeleton"
	"github.com/freecell/freecell/solver/internal/limit"
	"github.com/freecell/freecell/solver/internal/oracle"
)

// eachExpanded visits the nodes of searches under every rule, with weights
// that are all different so that a wrong index shows.
func eachExpanded(t *testing.T, visit func(s *Search, values []int16, index uint, n *node)) {
	random := rand.New(rand.NewPCG(7, 8))
	values := Shipped(4)
	for i := range values {
		values[i] += int16(random.IntN(41) - 20)
	}
	s := New(values)
	var g packed.Game
	var m limit.Meter
	for cells := range board.MostCells + 1 {
		for i, rules := range slices.Repeat(oracle.EveryRule(cells), 3) {
			if i%4 == 0 {
				rules.Columns = board.MinColumns + i/4%5
			}
			if i%7 == 0 {
				rules.Stacks = board.StacksUnlimited
			}
			p := oracle.LateGameOf(rules, random.Uint64(), 52-random.IntN(20))
			g.Reset(&p, packed.DecidingRules(rules))
			s.Reset(&g)
			m.Start(t.Context())
			s.Run(&m, Try{Budget: 150, Noise: 200, Seed: random.Uint64(), Eager: i%5 == 0})
			for i := range m.Expanded {
				visit(s, values, uint(i), &s.nodes[i])
			}
		}
	}
}

// listed returns the choices of a node, without noise.
func listed(s *Search, index uint) []choice {
	var list choices
	s.listChoices(index, &list, &s.noise.none)
	return slices.DeleteFunc(list[:s.count], func(c choice) bool { return c == 0 })
}

func TestAssemblyAndGoListTheSameChoices(t *testing.T) {
	if !hasAssembly {
		t.Skip("this build or CPU does not run the assembly")
	}
	eachExpanded(t, func(s *Search, _ []int16, index uint, n *node) {
		var got, want choices
		noise := s.noise.next()
		s.listChoices(index, &got, noise)
		count, best, second, value, status := s.count, s.best, s.second, s.value, s.status
		s.listChoicesGo(n, n.Runs[:], &want, noise)
		if got != want || count != s.count || best != s.best || second != s.second || value != s.value || status != s.status {
			t.Fatalf("choices %x and value %d, want %x and %d, in\n%v", got[:count], value, want[:s.count], s.value, s.game.Position(&n.State))
		}
	})
}

func TestAssemblyAndGoBuildTheSameChildren(t *testing.T) {
	if !hasAssembly {
		t.Skip("this build or CPU does not run the assembly")
	}
	eachExpanded(t, func(s *Search, _ []int16, index uint, n *node) {
		for _, c := range listed(s, index) {
			got := node{}
			playAVX2(s, newEntry(n, index, c), &got)
			sent := slices.Clone(s.moves[:got.from])
			s.nodes[MaxBudget] = node{}
			s.playGo(newEntry(n, index, c), MaxBudget)
			if want := s.nodes[MaxBudget]; got != want || !slices.Equal(sent, s.moves[:want.from]) {
				t.Fatalf("move %x gave %x and sent %x, want %x and %x, from\n%v", c, got, sent, want, s.moves[:want.from], s.game.Position(&n.State))
			}
		}
	})
}

func TestAssemblyAndGoSearchAlike(t *testing.T) {
	if !hasAssembly {
		t.Skip("this build or CPU does not run the assembly")
	}
	type outcome struct {
		won, ranOut         bool
		expanded, generated int64
		line                string
	}
	searches := [2]*Search{New(Shipped(2)), New(Shipped(2))}
	seen := map[[2]bool]bool{}
	for seed := range uint64(150) {
		rules := packed.DecidingRules(board.Rules{Cells: int(seed % 5)})
		p, _ := board.Deal(100_000_001 + seed)
		var outcomes [2][4]outcome
		for i, s := range searches {
			var g packed.Game
			var judge skeleton.Judge
			m := limit.Meter{MaxNodes: int64(seed % 3 * 700)}
			m.Start(t.Context())
			g.Reset(&p, rules)
			s.Reset(&g)
			judge.Reset(&m, &g)
			s.assembly = i == 0
			for j, try := range []Try{{Budget: 280, Eager: true}, {Budget: MaxBudget, Noise: 128, Seed: seed, Retry: true}, {Budget: 1}, {Budget: 500, Judge: &judge}} {
				won := s.Run(&m, try)
				outcomes[i][j] = outcome{won, s.RanOut, m.Expanded, m.Generated, fmt.Sprint(s.Line())}
				seen[[2]bool{won, s.RanOut}] = true
			}
			judge.Free()
		}
		if outcomes[0] != outcomes[1] {
			t.Fatalf("deal %d: the assembly gave %v, want %v", 100_000_001+seed, outcomes[0], outcomes[1])
		}
	}
	if len(seen) != 3 {
		t.Errorf("the tries did not end in each way: %v", seen)
	}
}

func TestTheChoicesAreTheLegalMovesLessThoseThatRarelyHelp(t *testing.T) {
	eachExpanded(t, func(s *Search, _ []int16, index uint, n *node) {
		var got []packed.Move
		for _, c := range listed(s, index) {
			m := packed.Move(c)
			if n.Linked().Has(m.Card()) {
				m = packed.NewMove(m.Card(), s.position(index).SourceOf(m.Card()), m.To())
			}
			got = append(got, m)
		}
		legal := s.game.Moves(&n.State, nil)
		_, toEmpty := s.game.StackLimits(s.game.FreeCells(&n.State), s.game.EmptyColumns(&n.State))
		want := slices.DeleteFunc(legal, func(m packed.Move) bool {
			again := m.Card() == n.move.Card() && m.To() != packed.ToHome
			short := m.To() == packed.ToEmpty && m.From() != packed.FromCell && m.Card() != packed.Movable(n.Runs[m.From()], toEmpty).Highest()
			return again || short
		})
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Fatalf("moves %x, want %x, in\n%v", got, want, s.game.Position(&n.State))
		}
	})
}

func TestTheTrainerBlamesTheWeightsThatScored(t *testing.T) {
	var sheet sheet
	var terms terms
	eachExpanded(t, func(s *Search, values []int16, index uint, n *node) {
		list := listed(s, index)
		sheet.fill(&s.scorer, s.game, n)
		sum := func(at uint8) (total int16) {
			for _, entry := range slices.Concat(sheet.shared[:], sheet.columns[at/lanes]) {
				total += values[int(entry)*lanes+int(at%lanes)]
			}
			return total
		}
		var value int16
		for column := range uint8(8) {
			value += sum(column*lanes + laneValue)
		}
		if s.value != value {
			t.Fatalf("the position scored %d, but its weights add up to %d", s.value, value)
		}
		for _, c := range list {
			sheet.explain(packed.Move(c), &terms)
			var want int16
			for _, at := range terms.lanes {
				want += sum(at)
			}
			for _, at := range terms.weights {
				want += values[at]
			}
			if got := int16(c>>16 - bias); got != want {
				t.Fatalf("move %x scored %d, but its weights add up to %d", packed.Move(c), got, want)
			}
		}
	})
}

func TestEveryLineWins(t *testing.T) {
	s := New(Shipped(4))
	var g packed.Game
	var m limit.Meter
	m.Start(t.Context())
	wins := 0
	for seed := range uint64(50) {
		for i, rules := range oracle.EveryRule(4) {
			rules.Columns = board.MinColumns + (i+int(seed))%10
			if (i+int(seed))%7 == 0 {
				rules.Stacks = board.StacksUnlimited
			}
			p := oracle.Started(rules, oracle.LateGameOf(rules, seed, 3+int(seed)))
			g.Reset(&p, packed.DecidingRules(rules))
			s.Reset(&g)
			if !s.Run(&m, Try{Budget: 300, Noise: 64, Seed: seed, Eager: seed%3 != 0}) {
				continue
			}
			wins++
			line := s.Line()
			moves := g.Spell(nil, &p, rules, line)
			if rules.Autoplay == board.AutoplayNone && rules.Stacks == g.Rules.Stacks {
				if quick := s.Spell(nil, &p); !slices.Equal(quick, moves) {
					t.Fatalf("%+v: the search spelt\n%v, want\n%v, from\n%v", rules, quick, moves, p)
				}
			}
			if s.Moves() != packed.CountAway(line) {
				t.Fatalf("%+v: %d moves were counted in %v", rules, s.Moves(), moves)
			}
			end, err := rules.Replay(p, moves)
			if err != nil || !end.Won() {
				t.Fatalf("%+v: the line does not win (%v) from\n%v", rules, err, p)
			}
		}
	}
	if wins < 400 {
		t.Errorf("only %d games were won", wins)
	}
}

// A card that starts in a cell has no entry in the game's tables but what an earlier game left.
func TestAnEarlierGameLeavesNoTraceInTheNotation(t *testing.T) {
	s, rules := New(Shipped(4)), board.Rules{Cells: 8}
	var g packed.Game
	var m limit.Meter
	m.Start(t.Context())
	for deal := range uint64(300) {
		p, _ := board.Deal(100_000_001 + deal)
		for i := range 4 {
			p, _ = rules.Play(p, board.Move{From: board.ColumnPlace((int(deal) + i) % 8), To: board.CellPlace(i)})
		}
		g.Reset(&p, packed.DecidingRules(rules))
		s.Reset(&g)
		if !s.Run(&m, Try{Budget: 2000, Eager: true}) {
			t.Fatalf("no win from\n%v", p)
		}
		if got, want := s.Spell(nil, &p), g.Spell(nil, &p, rules, s.Line()); !slices.Equal(got, want) {
			t.Fatalf("the search spelt\n%v, want\n%v, from\n%v", got, want, p)
		}
	}
}

func TestQueueKnowsItsBest(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	var q queue
	for _, nodes := range []int{MaxBudget, 100} {
		q.clear()
		var want []entry
		draw := func(index uint) entry { return newEntry(&node{}, index, newChoice(uint16(random.IntN(1000)), 0)) }
		for len(want) < nodes {
			if len(want) == 0 || random.IntN(2) == 0 {
				want = append(want, draw(uint(len(want))))
				q.add(uint(len(want)-1), want[len(want)-1])
			} else {
				index := q.best.node()
				want[index] = draw(index)
				q.replaceBest(want[index])
			}
			if q.best != slices.Max(want) {
				t.Fatalf("the best of %d is %x, want %x", len(want), q.best, slices.Max(want))
			}
		}
	}
}

func BenchmarkFirstTry(b *testing.B) {
	s := New(Shipped(4))
	var g packed.Game
	var m limit.Meter
	m.Start(b.Context())
	for deal := uint64(100_000_001); b.Loop(); deal++ {
		p, _ := board.Deal(deal)
		g.Reset(&p, packed.DecidingRules(board.DefaultRules()))
		s.Reset(&g)
		s.Run(&m, Try{Budget: 280, Eager: true})
	}
	b.ReportMetric(float64(m.Expanded)/float64(b.N), "expanded/op")
}
