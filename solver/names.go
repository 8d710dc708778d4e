package solver

import "github.com/freecell/freecell/board/plaintext"

// Goal is what kind of solution to look for.
type Goal uint8

// The goals.
const (
	Fast    Goal = iota // any reasonable solution, as soon as possible
	Short               // the shortest that Options.Effort finds
	Optimal             // a shortest solution, with proof
)

// Search is how a heuristic's estimate orders the positions that wait.
type Search uint8

// The searches.
const (
	Greedy        Search = iota // by estimate alone
	AStar                       // by moves made + estimate
	WeightedAStar               // by moves made + Options.Weight × estimate
	Staged                      // Heineman's staged deepening: by estimate, then six moves depth first
	IDAStar                     // depth first, within a growing bound on moves made + estimate
)

// Verdict says whether a game can be won.
type Verdict uint8

// The verdicts.
const (
	Unknown    Verdict = iota // a limit ended the search
	Solved                    // there is a solution
	Unsolvable                // every reachable position was ruled out
)

// Reason is the limit that ended a search.
type Reason uint8

// The reasons.
const (
	NoLimit     Reason = iota // the search ran to its end
	NodeLimit                 // Options.MaxNodes
	MemoryLimit               // Options.MaxMemory
	TimeLimit                 // Options.Timeout, or the context's deadline
	Interrupted               // the context was cancelled
)

var (
	goalNames    = plaintext.Names[Goal]{Kind: "goal", List: []string{"fast", "short", "optimal"}}
	searchNames  = plaintext.Names[Search]{Kind: "search", List: []string{"greedy", "astar", "wastar", "staged", "idastar"}}
	verdictNames = plaintext.Names[Verdict]{Kind: "verdict", List: []string{"unknown", "solved", "unsolvable"}}
	reasonNames  = plaintext.Names[Reason]{Kind: "reason", List: []string{"none", "max-nodes", "max-memory", "timeout", "interrupted"}}
)

// String returns fast, short or optimal.
func (g Goal) String() string { return goalNames.Of(g) }

// MarshalText returns the goal's name.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads the goal's name.
func (g *Goal) UnmarshalText(text []byte) error { return goalNames.Read(text, g) }

// String returns greedy, astar, wastar, staged or idastar.
func (s Search) String() string { return searchNames.Of(s) }

// MarshalText returns the search's name.
func (s Search) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the search's name.
func (s *Search) UnmarshalText(text []byte) error { return searchNames.Read(text, s) }

// String returns unknown, solved or unsolvable.
func (v Verdict) String() string { return verdictNames.Of(v) }

// MarshalText returns the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads the verdict's name.
func (v *Verdict) UnmarshalText(text []byte) error { return verdictNames.Read(text, v) }

// String returns none, max-nodes, max-memory, timeout or interrupted.
func (r Reason) String() string { return reasonNames.Of(r) }

// MarshalText returns the reason's name.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the reason's name.
func (r *Reason) UnmarshalText(text []byte) error { return reasonNames.Read(text, r) }
