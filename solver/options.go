package solver

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/limit"
)

// Options choose the game, the goal and the limits. The zero value finds a
// solution quickly under the default rules.
type Options struct {
	// Rules are the rules of the game; nil means board.DefaultRules.
	Rules *board.Rules
	Goal  Goal
	// Effort is the work that goal Short spends, from 1 to MaxEffort; 0 means
	// DefaultEffort. Time grows in proportion.
	Effort int
	// Workers is how many cores goal Optimal and a high Effort may use for one
	// game of FreeCell; 0 means 1. Of a Result it changes only Memory.
	Workers int

	// Heuristic guides the search for the first solution; nil means the learned default.
	Heuristic Heuristic
	// Search is how the heuristic's estimate orders positions.
	Search Search
	// Weight multiplies the estimate in WeightedAStar; 0 means DefaultWeight.
	Weight float64

	// MaxNodes limits the positions expanded for one game; 0 means no limit.
	MaxNodes int64
	// MaxMemory limits the search's tables, in bytes; 0 means DefaultMaxMemory.
	MaxMemory int64
	// Timeout limits the time for one game; 0 means no limit.
	Timeout time.Duration

	// Progress, if set, is called a few times a second during a long search,
	// on the searching goroutine.
	Progress func(Progress)
}

// Defaults and ranges of Options.
const (
	DefaultEffort = 10
	MaxEffort     = 100_000
	DefaultWeight = 2
	maxWeight     = 1000
)

// DefaultMaxMemory returns half of the machine's memory or of the container's
// limit, whichever is less, and at most 16 GiB. In a Slurm job it is half of the job's.
// It is never more than the process's own limits leave.
func DefaultMaxMemory() int64 {
	bytes, _ := limit.UsableMemory(0)
	return bytes
}

// UsableMemory returns what searches may use under a MaxMemory. If something holds
// them below that, heldBy names it, as in "ulimit -v 2000000" or "the system".
func UsableMemory(maxMemory int64) (bytes int64, heldBy string) { return limit.UsableMemory(maxMemory) }

// Progress is a view of a search that is still running.
type Progress struct {
	Expanded   int64 // positions expanded so far
	Memory     int64 // bytes in the search's tables
	Length     int   // of the best solution so far, or 0
	LowerBound int   // no solution is shorter, or 0
}

// RulesOrDefault returns the rules that the options play by.
func (o Options) RulesOrDefault() board.Rules {
	if o.Rules == nil {
		return board.DefaultRules()
	}
	return *o.Rules
}

// withDefaults checks the options and fills in what they leave open.
func (o Options) withDefaults() (Options, error) {
	rules := o.RulesOrDefault()
	o.Rules = &rules
	switch {
	case o.Goal > Optimal:
		return o, fmt.Errorf("there is no goal %v; use Fast, Short or Optimal", o.Goal)
	case o.Search > IDAStar:
		return o, fmt.Errorf("there is no search %v; use Greedy, AStar, WeightedAStar, Staged or IDAStar", o.Search)
	case o.Effort < 0 || o.Effort > MaxEffort:
		return o, fmt.Errorf("effort %d is out of range; use 1 to %d", o.Effort, MaxEffort)
	case o.Workers < 0:
		return o, fmt.Errorf("the number of workers, %d, is negative; use 1 or more", o.Workers)
	case math.IsNaN(o.Weight) || o.Weight < 0 || o.Weight > maxWeight:
		return o, fmt.Errorf("weight %v is out of range; use a number above 0, up to %d", o.Weight, maxWeight)
	case o.MaxNodes < 0 || o.MaxMemory < 0 || o.Timeout < 0:
		return o, fmt.Errorf("a limit is negative (nodes %d, memory %d, time %v); use 0 for the default", o.MaxNodes, o.MaxMemory, o.Timeout)
	}
	o.Effort, o.Weight = cmp.Or(o.Effort, DefaultEffort), cmp.Or(o.Weight, DefaultWeight)
	if o.Heuristic == nil {
		o.Heuristic = &learned{}
	}
	if h, ok := o.Heuristic.(*learned); ok {
		return o, cmp.Or(rules.Validate(), h.check(rules, o.Search))
	}
	return o, rules.Validate()
}

// limit gives a meter the limits, and has it report progress.
func (o Options) limit(m *limit.Meter) {
	m.MaxNodes, m.MaxMemory, m.Timeout = o.MaxNodes, o.MaxMemory, o.Timeout
	if progress := o.Progress; progress != nil {
		m.Report = func() { progress(Progress{m.Expanded, m.Memory, m.Length, m.LowerBound}) }
	}
}
