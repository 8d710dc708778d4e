package main

import (
	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/cmd/freecell/internal/view"
	"github.com/freecell/freecell/solver/engine"
)

// position is what the flags name.
type position struct{ engine.Game }

// drawing is the title and the board.
func (p position) drawing(style view.Style) string {
	style.Unsure = p.Unsure
	return p.title() + "\n\n" + style.Board(p.Shown(), p.Rules.Cells)
}

// title names the position and any unusual rules.
func (p position) title() string {
	title := p.Name
	if len(p.Moves) > 0 {
		title += " after " + plaintext.Plural(len(p.Moves), "move")
	}
	return title + p.under()
}

// under names the rules unless they are the defaults, as FREECELL_APP changes them unseen.
func (p position) under() string {
	if rules := view.Rules(p.Rules); rules != "" {
		return " (" + rules + ")"
	}
	return ""
}
