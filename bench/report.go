package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch/list"
	"github.com/freecell/freecell/solver/batch/pool"
)

// Report is the outcome of Run.
type Report struct {
	Results []Result // in the order of the contenders
	Machine string   // the processor, its cores, the system and the Go version
	// Signature is a hash of every verdict, solution and count of expansions. It
	// is the same on any machine and with any number of workers, unless a time
	// or memory limit ended a search.
	Signature string
	Race      *Race // set under Options.Peer

	games       list.Games
	contenders  []Contender
	options     Options // with Solver.Rules and Progress set
	limits      pool.Limits
	cutOff      uint64 // searches that a limit of time or memory ended
	interrupted bool
}

func newReport(g list.Games, contenders []Contender, options Options) *Report {
	r := &Report{Machine: machine(), games: g, contenders: contenders, options: options}
	r.limits = pool.Limits{Workers: options.Workers, Memory: options.Solver.MaxMemory, Solvers: len(contenders), Count: g.Numbers.Len()}
	for _, c := range contenders {
		r.Results = append(r.Results, Result{Contender: c, signature: xxhash.New()})
	}
	return r
}

func (r *Report) sign() {
	var signatures []byte
	for _, c := range r.Results {
		signatures = c.signature.Sum(signatures)
	}
	r.Signature = fmt.Sprintf("%016x", xxhash.Sum64(signatures))
}

func (r *Report) effort() int { return cmp.Or(r.options.Solver.Effort, solver.DefaultEffort) }

func (r *Report) document() document {
	var legend []series
	for i, c := range r.Results {
		legend = append(legend, newSeries(i, c.String()))
	}
	return document{
		Title: "FreeCell heuristics compared", Setting: r.setting(), Closing: r.closing(), Tables: r.tables(),
		Plots: []plot{r.budgetPlot(legend), r.lengthPlot(legend)}, Legend: legend, Source: " Signature " + r.Signature + ".",
	}
}

// WriteTable writes the report as plain text. Its last line is the signature.
func (r *Report) WriteTable(w io.Writer) error {
	_, err := w.Write(r.Format("text"))
	return err
}

// Format writes the report as text, as jsonl or csv with a line for each contender, or as
// an html page with two plots. The formats budget.svg and length.svg are those plots alone.
func (r *Report) Format(format string) []byte {
	var lines records
	for i := range r.Results {
		lines = append(lines, r.record(i))
	}
	return r.document().format(format, lines)
}

// played says which games were played, and whether that was all of them.
func (r *Report) played() fact {
	count, deals := r.Results[0].Deals(), plaintext.Clip(r.games.Whole.String())
	name := "deals"
	if r.games.Boards != nil {
		name = "boards"
	}
	if s := r.games.Sample; s.Size > 0 {
		deals = fmt.Sprintf("a sample of %s, with seed %d", deals, s.Seed)
	}
	switch {
	case r.games.Uncounted && r.interrupted:
		return fact{name, fmt.Sprint("interrupted: only the first ", count)}
	case r.games.Uncounted:
		return fact{name, fmt.Sprint(count)}
	case count+r.Results[0].Bad < r.games.Numbers.Len():
		return fact{name, fmt.Sprintf("%s (interrupted: only the first %d)", deals, count)}
	}
	return fact{name, deals + " (" + plaintext.Plural(count, name[:len(name)-1]) + ")"}
}

// setting says what was run, and where.
func (r *Report) setting() []fact {
	rules := fmt.Sprintf("%s, stacks %v, autoplay %v", plaintext.Plural(r.games.Rules.Cells, "cell"), r.games.Rules.Stacks, r.games.Rules.Autoplay)
	if !r.games.Rules.Classic() || r.games.Rules.Game != board.FreeCell {
		rules = fmt.Sprintf("%v: %d columns, build %v, fill %v, %s", r.games.Rules.Game, r.games.Rules.Width(), r.games.Rules.Build, r.games.Rules.Fill, rules)
	}
	if r.games.Rules.WorryBack {
		rules += ", worry-back"
	}
	goal := r.options.Solver.Goal.String()
	if r.options.Solver.Goal != solver.Fast {
		goal += fmt.Sprint(", effort ", r.effort())
	}
	budget := "no limit on expansions"
	if r.options.Solver.MaxNodes > 0 {
		budget = plaintext.Plural(r.options.Solver.MaxNodes, "expansion") + " a deal"
	}
	if r.options.Solver.Timeout > 0 {
		budget += fmt.Sprintf(", %v a deal", r.options.Solver.Timeout)
	}
	return []fact{
		r.played(),
		{"rules", rules},
		{"goal", goal},
		{"budget", budget},
		{"machine", r.Machine + "; " + plaintext.Plural(r.limits.Size(), "worker")},
	}
}

// closing is the race, any warning, and last the signature.
func (r *Report) closing() []fact {
	var facts []fact
	if r.Race != nil {
		facts = r.Race.facts(r.Results[0].Contender)
	}
	if r.cutOff > 0 {
		facts = append(facts, fact{"warning", "a limit of time or memory ended " + plaintext.Plural(r.cutOff, "run") + " of the search, so the results may not repeat"})
	}
	if slices.ContainsFunc(r.Results, func(c Result) bool { return c.Unknown > 0 }) {
		facts = append(facts, fact{"note", "unknown deals may be winnable; batch gives the share that can be won"})
	}
	if r.Results[0].Bad > 0 {
		facts = append(facts, fact{"warning", plaintext.Plural(r.Results[0].Bad, "bad board") + " left out"})
	}
	return append(facts, fact{"signature", r.Signature})
}
