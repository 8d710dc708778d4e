//go:build !purego

package fast

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/classic/packed"
)

//lint:file-ignore U1000 The assembly uses these constants.

// For the assembly, which sees only this package's names.
const (
	stateP       = unsafe.Offsetof(packed.State{}.P)
	stateQ       = unsafe.Offsetof(packed.State{}.Q)
	stateR       = unsafe.Offsetof(packed.State{}.R)
	stateExposed = unsafe.Offsetof(packed.State{}.Exposed)
	stateTops    = unsafe.Offsetof(packed.State{}.Tops)
	stateRuns    = unsafe.Offsetof(packed.State{}.Runs)
	gameBeneath  = unsafe.Offsetof(packed.Game{}.Beneath)
	noColumn     = board.Columns // from State.ColumnOf
	inCell       = packed.FromCell
	toHome       = int(packed.ToHome)
)

// hasAssembly says that the CPU has every extension that the assembly uses.
// None implies another: a virtual machine can hide any one of them.
var hasAssembly = cpu.X86.HasAVX && cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

// listChoicesAVX2 gives the same choices, in the same order, as listChoicesGo.
//
//go:noescape
func listChoicesAVX2(sc *scorer, n *node, list, noise *choices)

// playAVX2 builds the same child as playGo.
//
//go:noescape
func playAVX2(s *Search, e entry, child *node)

// diveAVX2 does as Run's loop from the node at count, and returns the count where it stops:
// at a win, at last, at a node for the judge, or with RanOut set.
//
//go:noescape
func diveAVX2(s *Search, count, last uint) (reached uint)
