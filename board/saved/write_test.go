package saved

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
)

// table is a game as an app keeps it: named piles, and every move between them.
type table struct {
	app    board.App
	rules  board.Rules
	number uint64
	states []map[string][]board.Card
	moves  []appMove
	undone int
}

type appMove struct {
	from, to string
	count    int
}

func pileName(p board.Place, c board.Card) string {
	switch {
	case p.IsColumn():
		return fmt.Sprint("store", p.Index())
	case p.IsCell():
		return fmt.Sprint("freecell", p.Index())
	}
	return fmt.Sprint("target", int(c.Suit()))
}

func pilesOf(rules board.Rules, p board.Position) map[string][]board.Card {
	all := map[string][]board.Card{}
	for place := range rules.Places() {
		if place.IsColumn() {
			all[pileName(place, 0)] = p.Column(place.Index())
		} else if c := p.Top(place); c != board.NoCard {
			all[pileName(place, 0)] = []board.Card{c}
		}
	}
	for suit := range board.Spades + 1 {
		for rank := 1; rank <= p.Foundation(suit); rank++ {
			c := board.NewCard(rank, suit)
			all[pileName(board.Home, c)] = append(all[pileName(board.Home, c)], c)
		}
	}
	return all
}

// play deals a game and makes random moves, and returns the position after each.
// With drop, each card that auto-play would take goes home in a move of its own.
func play(random *rand.Rand, app board.App, game board.Game, moves int, drop bool) (*table, []board.Position) {
	rules, _ := app.Rules(game)
	t := &table{app: app, rules: rules, number: 1 + random.Uint64N(31_999)}
	id, _ := app.Resolve(game, board.PlainDeal(t.number))
	p, _ := rules.Lay(id)
	byHand := rules
	byHand.Autoplay = board.AutoplayNone
	t.states = append(t.states, pilesOf(rules, p))
	seen := []board.Position{p}
	for takenBack := map[board.Card]bool{}; len(t.moves) < moves; {
		legal := byHand.Moves(p)
		if len(legal) == 0 {
			break
		}
		m := legal[random.IntN(len(legal))]
		if i := slices.IndexFunc(legal, func(m board.Move) bool {
			return m.To == board.Home && drop && !takenBack[p.Top(m.From)] && rules.Sends(p, p.Top(m.From))
		}); i >= 0 {
			m = legal[i]
		}
		next, _ := byHand.Play(p, m)
		card := max(m.Card, p.Top(m.From))
		made := appMove{pileName(m.From, card), pileName(m.To, card), 1}
		after := pilesOf(rules, next)
		made.count = len(after[made.to]) - len(t.states[len(t.moves)][made.to])
		for _, c := range after[made.to][len(after[made.to])-made.count:] {
			takenBack[c] = m.From == board.Home
		}
		t.moves, t.states, seen, p = append(t.moves, made), append(t.states, after), append(seen, next), next
	}
	return t, seen
}

func (t *table) file() []byte {
	if t.app == board.KPat {
		return t.kpat()
	}
	return t.pysol()
}

func (t *table) kpat() []byte {
	var b strings.Builder
	kind := map[bool]string{false: "freecell", true: "castle"}[t.rules.Cells == 0]
	fmt.Fprintf(&b, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<kpat-game game-type=%q deal-number=\"%d\">\n", kind, t.number)
	run := func(state int, name string, from int) {
		fmt.Fprintf(&b, "\t\t<move pile=%q position=\"%d\">\n", name, from)
		for _, c := range t.states[state][name][from:] {
			fmt.Fprintf(&b, "\t\t\t<card id=\"%07d\" suit=%q rank=%q/>\n", (int(c)-4)<<16|int(c.Suit())<<8|c.Rank(),
				strings.Fields("clubs diamonds hearts spades")[c.Suit()], strings.Fields("- ace two three four five six seven eight nine ten jack queen king")[c.Rank()])
		}
		b.WriteString("\t\t</move>\n")
	}
	for i, state := range t.states {
		b.WriteString(map[bool]string{false: "\t<state>\n", true: "\t<state current=\"true\">\n"}[i == len(t.moves)-t.undone])
		for _, name := range t.order() {
			if i == 0 && len(state[name]) > 0 {
				run(0, name, 0)
			} else if i > 0 && name == t.moves[i-1].to {
				run(i, name, len(state[name])-t.moves[i-1].count)
			}
		}
		b.WriteString("\t</state>\n")
	}
	return []byte(b.String() + "</kpat-game>\n")
}

// order lists the piles as PySolFC does.
func (t *table) order() []string {
	numbered := func(name string, count int) (names []string) {
		for i := range count {
			names = append(names, fmt.Sprint(name, i))
		}
		return names
	}
	home, columns, cells := strings.Fields("target0 target3 target2 target1"), numbered("store", t.rules.Width()), numbered("freecell", t.rules.Cells)
	switch {
	case t.rules.Width() == 10:
		return slices.Concat(cells, home, columns, []string{"talon"})
	case t.rules.Cells != 4:
		return slices.Concat(home, columns, cells, []string{"talon"})
	}
	return slices.Concat([]string{"talon"}, home, columns, cells)
}

func (t *table) pysol() (file []byte) {
	text := func(s string) string { return "\x8c" + string([]byte{byte(len(s))}) + s }
	number := func(n int) string { return string(binary.LittleEndian.AppendUint32([]byte("J"), uint32(n))) }
	instance := func(class string, attributes ...string) string {
		return text("pysollib") + text(class) + "\x93)\x81}(" + strings.Join(attributes, "") + "ub"
	}
	dump := func(values ...string) {
		for _, value := range values {
			file = append(file, "\x80\x04"+value+"."...)
		}
	}
	order := t.order()
	dump(text("PySolFC"), text("3.6.1"), "K\x03K\x06K\x01\x87", number(0), number(1), number([]int{8, 45, 146, 46, 258, 9, 34}[t.rules.Game]), number(int(t.number)), "N", number(len(order)))
	for _, name := range order {
		cards := t.states[len(t.moves)-t.undone][name]
		dump(number(len(cards)))
		for _, c := range cards {
			dump(number([]int{0, 3, 2, 1}[c.Suit()]*13+c.Rank()-1), "\x88")
		}
	}
	history := "]("
	for _, m := range t.moves {
		history += "]" + instance("AMoveMove", text("ncards"), number(m.count), text("from_stack_id"), number(slices.Index(order, m.from)),
			text("to_stack_id"), number(slices.Index(order, m.to))) + "a"
	}
	dump(number(1), "\x89", instance("GameMoves", text("history"), history+"e", text("index"), number(len(t.moves)-t.undone)), "]", text("EOF"))
	return file
}
