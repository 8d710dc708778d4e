package batch

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch/list"
)

// longList is how many ranges are too many for every shard to repeat.
const longList = 100

// header says which survey a file belongs to.
type header struct {
	Format     string       `json:"format"`
	Version    int          `json:"version"`
	Deals      Deals        `json:"deals"` // of the whole survey, or just of the shard if List is set
	Shard      Shard        `json:"shard"`
	Sample     Sample       `json:"sample,omitzero"`
	List       *longDeals   `json:"list,omitempty"`   // in a shard of a long list
	Dealer     board.App    `json:"dealer,omitzero"`  // of any deals whose cards are not the plain number's
	Boards     string       `json:"boards,omitempty"` // the fingerprint of their text
	Layout     board.Layout `json:"layout,omitzero"`
	AbsentHome bool         `json:"absent_home,omitempty"`

	Game      board.Game     `json:"game,omitzero"` // a rule that is left out is FreeCell's
	Columns   int            `json:"columns,omitzero"`
	Build     board.Build    `json:"build,omitzero"`
	Fill      board.Fill     `json:"fill,omitzero"`
	Cells     int            `json:"cells"`
	Stacks    board.Stacks   `json:"stacks"`
	Autoplay  board.Autoplay `json:"autoplay"`
	WorryBack bool           `json:"worry_back,omitempty"`

	Goal      solver.Goal      `json:"goal"`
	Effort    int              `json:"effort,omitempty"`
	Heuristic string           `json:"heuristic"` // a weights file by the start of its SHA-256
	Search    solver.Search    `json:"search,omitempty"`
	Weight    float64          `json:"weight,omitempty"`
	Only      []solver.Verdict `json:"only,omitempty"` // of the first run

	limits // of the first run; later runs may have others

	whole longDeals // the survey's list, whether or not Deals has all of it
}

// longDeals stands for the whole survey's list.
type longDeals struct {
	Count       uint64 `json:"count"`
	Fingerprint string `json:"fingerprint"`
}

func longDealsOf(deals Deals) longDeals { return longDeals{deals.Len(), deals.Fingerprint()} }

func (s Survey) header(games list.Games) *header {
	o, rules := s.Options.Solver, games.Rules
	h := &header{
		Format: formatName, Version: newestVersion, Deals: games.Whole, Sample: s.Sample, Shard: s.Shard, Dealer: games.Whole.Dealer(),
		Game: rules.Game, Columns: rules.Columns, Build: rules.Build, Fill: rules.Fill,
		Cells: rules.Cells, Stacks: rules.Stacks, Autoplay: rules.Autoplay, WorryBack: rules.WorryBack,
		Goal: o.Goal, Heuristic: cmp.Or(s.Heuristic, "learned"), Search: o.Search, Weight: o.Weight, Only: s.Options.Only,
		limits: limits{o.MaxNodes, o.MaxMemory, int64(o.Timeout)}, whole: longDealsOf(games.Whole),
	}
	if b := s.Boards; b != nil {
		h.Boards, h.Layout, h.AbsentHome = b.Fingerprint(), b.Layout, b.AbsentHome
	}
	if rules.Width() == board.Columns {
		h.Columns = 0
	}
	if o.Goal != solver.Fast {
		h.Effort = cmp.Or(o.Effort, solver.DefaultEffort)
	}
	if s.Shard.Count > 1 && h.Deals.Ranges() > longList {
		h.List, h.Deals = &h.whole, games.Numbers
	}
	return h
}

func (h *header) rules() board.Rules {
	return board.Rules{Game: h.Game, Columns: h.Columns, Build: h.Build, Fill: h.Fill, Cells: h.Cells, Stacks: h.Stacks, Autoplay: h.Autoplay, WorryBack: h.WorryBack}
}

// stores reports whether the file has such a row. Only a finished solution may lack one.
func (h *header) stores(r *Row) bool {
	return r.Verdict != solver.Solved || r.Reason != solver.NoLimit || keeps(h.Only, solver.Solved)
}

// Setting is one of a survey's, under its flag's name. Value is a string, a number, a truth, or nil if it has none.
type Setting struct {
	Name  string
	Value any
}

func (s Setting) String() string {
	return fmt.Sprint(s.Name, " ", plaintext.Clip(fmt.Sprint(cmp.Or[any](s.Value, "none"))))
}

func settingIf(applies bool, name string, value any) Setting {
	if !applies {
		value = nil
	}
	return Setting{name, value}
}

func (h *header) ruleSettings() []Setting {
	return []Setting{
		{"game", h.Game.String()}, {"columns", h.rules().Width()}, {"cells", h.Cells}, {"build", h.Build.String()}, {"fill", h.Fill.String()},
		{"stacks", h.Stacks.String()}, {"autoplay", h.Autoplay.String()}, {"worry-back", h.WorryBack},
	}
}

// boardSettings and the rules must agree for a number to mean the same game in two files.
func (h *header) boardSettings() []Setting {
	return []Setting{
		settingIf(h.Boards != "", "boards", fmt.Sprintf("1-%d with fingerprint %s", h.whole.Count, h.Boards)),
		settingIf(h.Boards != "", "layout", h.Layout.String()),
	}
}

// runSettings and the rules tell one survey from another.
func (h *header) runSettings() []Setting {
	deals := fmt.Sprintf("a list of %d deals with fingerprint %s", h.whole.Count, h.whole.Fingerprint)
	if h.List == nil && h.Deals.Ranges() <= longList {
		deals = h.Deals.String()
	}
	return append(h.boardSettings(),
		settingIf(h.Boards != "", "absent-home", h.AbsentHome), settingIf(h.Dealer != board.NoApp, "dealer", h.Dealer.String()),
		settingIf(h.Boards == "", "ranges", deals), settingIf(h.Sample.Size > 0, "sample", h.Sample.Size), settingIf(h.Sample.Size > 0, "seed", h.Sample.Seed),
		Setting{"goal", h.Goal.String()}, settingIf(h.Effort > 0, "effort", h.Effort), Setting{"heuristic", h.Heuristic},
		Setting{"search", h.Search.String()}, settingIf(h.Search == solver.WeightedAStar, "weight", cmp.Or(h.Weight, solver.DefaultWeight)))
}

// identity lists what must not change while a file is being filled.
func (h *header) identity() []Setting {
	solved := "left out"
	if keeps(h.Only, solver.Solved) {
		solved = "kept"
	}
	return slices.Concat(h.ruleSettings(), h.runSettings(), []Setting{{"shard", h.Shard.String()}, {"solved rows", solved}})
}

// sameCards reports whether a dealer would leave the file's deals as they are.
func (h *header) sameCards(dealer board.App) bool {
	dealt, err := h.Deals.In(dealer, h.Game)
	return h.Dealer == dealer || h.Dealer == board.NoApp && err == nil && dealt.Dealer() == board.NoApp
}

// firstDifference describes the first setting in which two lists differ.
func firstDifference(a, b []Setting) (inA, inB string, found bool) {
	for i := range a {
		if a[i] != b[i] {
			return a[i].String(), b[i].String(), true
		}
	}
	return "", "", false
}
