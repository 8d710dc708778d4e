package batch

import (
	"math"
	"os"
	"slices"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// doubts are what a block of an older version is not trusted for. A resume solves those deals again.
type doubts struct {
	unsound bool // its proofs of length may come from the build whose goal Optimal overlooked a kind of move
	guessed bool // its reader guessed at some boards, and the file does not say which
}

// upgrade gives a block's record the meaning that it has in the newest version.
func (h *header) upgrade(r *record) doubts {
	version := max(h.Version, r.Version)
	if version >= 3 {
		return doubts{}
	}
	if version == 1 { // it lists none that were cut short
		r.CutShort = []*stopped{{Reason: solver.NodeLimit, Limit: h.MaxNodes}, {Reason: solver.TimeLimit, Limit: h.Timeout}}
	}
	for _, group := range slices.Concat(r.Undecided, r.CutShort) {
		if group.Reason == solver.MemoryLimit { // it names its limit even if the system gave it less
			group.Limit = 0
		}
	}
	return doubts{unsound: version == 1 && h.Goal == solver.Optimal, guessed: h.Boards != ""}
}

// OldRules returns the rules of a result file from before version 3, when no app had deals of its own.
func OldRules(path string) (rules board.Rules, ok bool) {
	f, err := openFile(path, os.O_RDONLY)
	if err != nil {
		return rules, false
	}
	defer func() { _ = f.Close() }()
	lines := wholeLines(f, 0, math.MaxInt64, 64<<10)
	if !lines.Scan() || f.readHeader(lines.Bytes()) != nil {
		return rules, false
	}
	return f.header.rules(), f.header.Version < 3
}
