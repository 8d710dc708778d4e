package board

import (
	"cmp"
	"fmt"
	"strings"
)

// Named holds the rules that a text states or a user asks for. A nil field is left open.
type Named struct {
	Game      *Game     `json:"game,omitzero"`
	Columns   *int      `json:"columns,omitzero"`
	Cells     *int      `json:"cells,omitzero"`
	Build     *Build    `json:"build,omitzero"`
	Fill      *Fill     `json:"fill,omitzero"`
	Stacks    *Stacks   `json:"stacks,omitzero"`
	Autoplay  *Autoplay `json:"autoplay,omitzero"`
	WorryBack *bool     `json:"worry_back,omitzero"`
}

// Or fills the open fields from other.
func (n Named) Or(other Named) Named {
	return Named{
		cmp.Or(n.Game, other.Game), cmp.Or(n.Columns, other.Columns), cmp.Or(n.Cells, other.Cells), cmp.Or(n.Build, other.Build),
		cmp.Or(n.Fill, other.Fill), cmp.Or(n.Stacks, other.Stacks), cmp.Or(n.Autoplay, other.Autoplay), cmp.Or(n.WorryBack, other.WorryBack),
	}
}

// Over returns the rules with the named ones in their place. Another game brings
// its own columns, cells, building and filling.
func (n Named) Over(r Rules) Rules {
	if n.Game != nil && *n.Game != r.Game {
		usual := n.Game.Rules()
		r.Game, r.Columns, r.Cells, r.Build, r.Fill = usual.Game, usual.Columns, usual.Cells, usual.Build, usual.Fill
	}
	if n.Columns != nil && *n.Columns != r.Width() {
		r.Columns = *n.Columns
		if r.Columns == Columns {
			r.Columns = 0 // so that the same rules compare equal
		}
	}
	r.Cells, r.Build, r.Fill = *cmp.Or(n.Cells, &r.Cells), *cmp.Or(n.Build, &r.Build), *cmp.Or(n.Fill, &r.Fill)
	r.Stacks, r.Autoplay, r.WorryBack = *cmp.Or(n.Stacks, &r.Stacks), *cmp.Or(n.Autoplay, &r.Autoplay), *cmp.Or(n.WorryBack, &r.WorryBack)
	return r
}

// Flags spells the named rules as flags, such as "--game bakers-game --cells 5".
func (n Named) Flags() string {
	return strings.TrimSpace(flagFor("game", n.Game) + flagFor("columns", n.Columns) + flagFor("cells", n.Cells) +
		flagFor("build", n.Build) + flagFor("fill", n.Fill) + flagFor("stacks", n.Stacks) + flagFor("autoplay", n.Autoplay) +
		strings.NewReplacer(" true", "", " false", "=false").Replace(flagFor("worry-back", n.WorryBack)))
}

func flagFor[T any](name string, value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprintf(" --%s %v", name, *value)
}

// Named names every rule.
func (r Rules) Named() Named {
	return Named{&r.Game, new(r.Width()), &r.Cells, &r.Build, &r.Fill, &r.Stacks, &r.Autoplay, &r.WorryBack}
}

// Unlike names the rules that differ from the others.
func (r Rules) Unlike(others Rules) Named { return r.Named().unlike(others) }

// Unusual names the fewest rules that give these, with no app: none for the defaults.
func (r Rules) Unusual() Named {
	usual := r.Game.Rules()
	usual.Game = FreeCell
	return r.Unlike(usual)
}

// Binding keeps the rules that can change a verdict. The others only change how a line is written.
func (n Named) Binding() Named {
	if n.Stacks != nil && *n.Stacks != StacksUnlimited {
		n.Stacks = nil
	}
	if n.Autoplay != nil && *n.Autoplay != AutoplayKPat && !n.Over(DefaultRules()).Forced() {
		n.Autoplay = nil
	}
	return n
}

// unlike keeps the named rules that differ from these.
func (n Named) unlike(r Rules) Named {
	return Named{
		unless(n.Game, r.Game), unless(n.Columns, r.Width()), unless(n.Cells, r.Cells), unless(n.Build, r.Build),
		unless(n.Fill, r.Fill), unless(n.Stacks, r.Stacks), unless(n.Autoplay, r.Autoplay), unless(n.WorryBack, r.WorryBack),
	}
}

func unless[T comparable](value *T, usual T) *T {
	if value != nil && *value == usual {
		return nil
	}
	return value
}
