package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/freecell/freecell/board/input"
	"github.com/freecell/freecell/board/solution"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/analysis"
)

// Request is a question about one position, from an app's JSON or a command's
// flags. [Request.Options] says what each field means.
type Request struct {
	Op string
	Subject
	Settings
	Grade         analysis.Grade
	Cards, Expand bool
	Moves         *string
	Solution      io.Reader // a whole file, in place of Moves

	// Open is set by the command alone. It reads a heuristic from a file, and has messages name flags.
	Open func(heuristic string) (solver.Heuristic, error)
}

// Settings say how to search. A zero is an option that was not given.
type Settings struct {
	Goal              solver.Goal
	Effort, Workers   int
	Heuristic, Search string
	Weight            float64
	MaxNodes          int64
	MaxMemory         Memory
	Timeout           time.Duration
}

// NewRequest returns the defaults of an op or a command.
func NewRequest(op string) Request {
	r := Request{Op: op, Subject: Subject{Dialect: solution.Standard}}
	if op == "solve" || op == "hint" || op == "play" {
		r.Goal = solver.Short
	}
	return r
}

// Load is the Subject's. But where a picture is in doubt, show alone goes on, with the best reading.
func (r *Request) Load(ctx context.Context) (Game, error) {
	g, err := r.Subject.Load(ctx)
	if doubt, ok := errors.AsType[*input.UnsureError](err); ok && r.Op == "show" && r.After == "" && !r.FindDeal {
		g.Name, g.Start, g.Now, g.Pictured, g.Unsure = yourPicture, doubt.Best, doubt.Best, true, doubt.Cards
		return g, nil
	}
	return g, err
}

// spell writes an option with its value, as the asker would.
func (r *Request) spell(name, value string) string {
	if r.Open != nil {
		return "--" + name + " " + value
	}
	return fmt.Sprintf("%q:%q", name, value)
}

// SolverOptions checks the settings against each other, and returns them without the rules.
func (r *Request) SolverOptions() (o solver.Options, err error) {
	o = solver.Options{
		Goal: r.Goal, Effort: r.Effort, Workers: r.Workers,
		MaxNodes: r.MaxNodes, MaxMemory: r.MaxMemory.ForSearch(), Timeout: r.Timeout,
	}
	if r.Search != "" {
		err = o.Search.UnmarshalText([]byte(r.Search))
	} else if r.Weight != 0 {
		o.Search = solver.WeightedAStar
	}
	switch {
	case err != nil:
		return o, err
	case r.Effort != 0 && r.Goal == solver.Fast:
		return o, fmt.Errorf("an effort has no effect on goal fast; use %s", r.spell("goal", "short"))
	case o.Search == solver.WeightedAStar:
		o.Weight = cmp.Or(r.Weight, solver.DefaultWeight) // so that a result file names it either way
	case r.Weight != 0:
		return o, fmt.Errorf("a weight has no effect on search %v; use %s", o.Search, r.spell("search", "wastar"))
	}
	if r.Heuristic != "" && r.Open != nil {
		o.Heuristic, err = r.Open(r.Heuristic)
	} else if r.Heuristic != "" {
		o.Heuristic, err = solver.NamedHeuristic(r.Heuristic)
	}
	return o, cmp.Or(err, o.CheckGuide(r.Heuristic))
}

// read sets the fields that an object gives. A null is a field left out.
func (r *Request) read(object map[string]json.RawMessage) error {
	if !slices.Contains(strings.Fields(Ops), r.Op) {
		return fmt.Errorf(`there is no op %.40q; give "op" as one of %s`, r.Op, strings.ReplaceAll(Ops, " ", ", "))
	}
	maps.DeleteFunc(object, func(name string, value json.RawMessage) bool {
		return name == "op" || name == "id" || string(value) == "null"
	})
	fields := map[string]Value{}
	for _, option := range r.Options() {
		if option.Serves(r.Op) {
			fields[option.Name] = option.Value
		}
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		field, known := fields[name]
		if !known {
			return fmt.Errorf("%s has no field %.40q; it takes %s", r.Op, name, strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
		}
		if err := field.Set(textOf(object[name])); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	switch {
	case r.Op == "deal" && r.Seed == "":
		return errors.New(`deal needs a "seed": any whole number, such as the date 20270101`)
	case r.Op == "deal":
	case (object["deal"] != nil) == (r.Board != nil), object["board"] != nil && object["board_base64"] != nil:
		return errors.New(`give one position: "deal" with a number, "board" with the cards, or "board_base64" with a file`)
	case mayBeRounded(strings.TrimSuffix(string(object["deal"]), ".0")):
		return errors.New("deal: JavaScript rounds a number above 2^53, so give it as a string")
	case r.Op == "verify" && r.Moves == nil:
		return errors.New(`verify needs "moves", such as "4a 2h"`)
	}
	return nil
}

// mayBeRounded reports whether a JSON number is a large one as a float64 is printed.
func mayBeRounded(number string) bool {
	n, err := strconv.ParseFloat(number, 64)
	return err == nil && n > 1<<53 && strconv.FormatFloat(n, 'f', -1, 64) == number
}

// textOf returns what a JSON string holds, and any other value as it is written,
// but for the .0 that languages without integers put after a whole number.
func textOf(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return strings.TrimSuffix(string(value), ".0")
	}
	return text
}
