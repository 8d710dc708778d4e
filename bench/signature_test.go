package bench

import (
	"testing"

	"github.com/freecell/freecell/solver"
)

// pinnedSignature is the last line of "freecell bench 1-100 --max-nodes 300".
// A change that is meant to alter a search updates it, and no other change may.
const pinnedSignature = "54ea168552e399b6"

func TestSignatureIsPinned(t *testing.T) {
	contenders := named(t, "learned", "cards-left", "heineman", "above-lower", "blocking")
	report := run(t, "1-100", contenders, Options{Solver: solver.Options{MaxNodes: 300}})
	if report.Signature != pinnedSignature {
		t.Errorf("the signature is %s, not %s: a solution or a count of expansions has changed", report.Signature, pinnedSignature)
	}
}
