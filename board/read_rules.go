package board

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/freecell/freecell/board/internal/typed"
)

// gamesWith lists the sister games whose usual rules pass the test.
func gamesWith(test func(Rules) bool) (games []Game) {
	for game := range Game(len(gameNames.List)) {
		if game != FreeCell && test(game.Rules()) {
			games = append(games, game)
		}
	}
	return games
}

// namedBy gathers what a text states.
func (r Reader) namedBy(statements []typed.Statement) (Named, error) {
	if statements == nil {
		return Named{}, nil
	}
	var stated Named
	said := map[string]string{}
	for _, s := range statements {
		if before, ok := said[s.Rule]; ok && before != s.Value {
			return Named{}, fmt.Errorf("line %d: the text gives both %s and %s for its %s; leave one out", s.Line, quoted(before), quoted(s.Value), s.Rule)
		}
		said[s.Rule] = s.Value
		value, _ := json.Marshal(s.Value)
		if count, err := strconv.Atoi(s.Value); err == nil {
			value = strconv.AppendInt(nil, int64(count), 10)
		} else if s.Rule == "worry_back" {
			value = []byte(s.Value)
		}
		var one Named
		err := json.Unmarshal(fmt.Appendf(nil, "{%q:%s}", s.Rule, value), &one)
		if err == nil {
			stated = stated.Or(one)
		} else if one == (Named{}) || r.Chosen.Or(one) != r.Chosen { // else the user's word replaces one that is not known
			return Named{}, fmt.Errorf("line %d: %w", s.Line, err)
		}
	}
	return stated.Binding(), nil
}

// RulesFor returns the rules for a board that states some.
func (r Reader) RulesFor(stated Named) (Rules, error) {
	if stated == (Named{}) {
		return r.Rules, nil
	}
	if stated.Game != nil && r.Chosen.Game != nil && *stated.Game != *r.Chosen.Game { // its usual rules are overridden with it
		stated = stated.unlike(stated.Game.Rules())
	}
	named, rules := r.Chosen.Or(stated), r.Rules
	if named.Game != nil && *named.Game != rules.Game && r.App != NoApp { // the app may play that game another way
		var err error
		if rules, err = r.App.Rules(*named.Game); err != nil {
			return rules, err
		}
	}
	rules = named.Over(rules)
	if !r.Adopt && rules != r.Rules {
		return rules, &RulesError{stated.unlike(r.Rules)}
	}
	return rules, rules.Validate()
}

// checkCells reports a board that uses more cells than the game has, or lists
// another number. Four say nothing, as programs list four in any game.
func (r Rules) checkCells(read *typed.Reading) error {
	needed, held, listed := 0, 0, read.Slots
	for i, c := range read.Cells {
		if c != 0 {
			needed, held = i+1, held+1
		}
	}
	if listed == 4 || listed == r.Cells || listed > MostCells {
		listed = 0
	}
	if needed <= r.Cells && listed == 0 {
		return nil
	}
	e := &CellsError{Held: held, Needed: max(needed, listed), cells: r.Cells, listed: needed <= r.Cells}
	e.Games = gamesWith(func(g Rules) bool {
		return g.Width() == r.Width() && g.Cells >= e.Needed && (g.Cells == listed || g.Cells > r.Cells && listed == 0)
	})
	return e
}
