package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/engine"
)

// request is what the flags from the engine's table ask for.
type request struct {
	engine.Request
	rules board.Rules // resolved just before the command runs, so the flags' order does not matter
}

// addOptions adds the flags that the table gives a command, and any others of it that are named.
func (r *request) addOptions(cmd *cobra.Command, command string, others ...string) {
	r.Request = engine.NewRequest(command)
	r.Open = loadHeuristic
	for _, o := range r.Options() {
		if o.Help != "" && (o.Serves(command) || slices.Contains(others, o.Name)) {
			addFlag(cmd, strings.ReplaceAll(o.Name, "_", "-"), o.Help, o.Value)
		}
	}
	cmd.PreRunE = r.prepare
}

func (r *request) prepare(cmd *cobra.Command, _ []string) (err error) {
	if r.MaxMemory > 0 {
		debug.SetMemoryLimit(int64(max(r.MaxMemory, 2*engine.Reserve))) // garbage counts too
	}
	if r.UsualApp, err = usualApp(); err != nil && r.App == nil {
		return err
	}
	if r.rules, err = r.Resolve(); err != nil && r.App == nil {
		return fmt.Errorf("%s: %w", engine.AppVariable, err) // the flags have been checked
	} else if err != nil || cmd.Flags().Changed("board") || cmd.Flags().Changed("boards") {
		return err
	}
	first, _ := r.PlayedIn().Resolve(r.rules.Game, board.PlainDeal(1))
	if _, err := r.rules.Lay(first); err != nil {
		return fmt.Errorf("--game and --cells clash: %w", err)
	}
	return nil
}

// options turns the flags into the solver's options. Their MaxMemory is for all
// the searches of the process together.
func (r *request) options(rules board.Rules) (solver.Options, error) {
	options, err := r.SolverOptions()
	options.Rules = &rules
	return options, err
}

// usualApp reads the variable that stands in for --app.
func usualApp() (app board.App, err error) {
	if err := app.UnmarshalText([]byte(os.Getenv(engine.AppVariable))); err != nil {
		return app, fmt.Errorf("%s: %w", engine.AppVariable, err)
	}
	return app, nil
}

// loadHeuristic takes a built-in heuristic's name, or else a weights file's.
func loadHeuristic(name string) (solver.Heuristic, error) {
	names := solver.HeuristicNames()
	if slices.Contains(names, name) {
		return solver.NamedHeuristic(name)
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no heuristic or file %q; use a weights file or one of %s", name, strings.Join(names, ", "))
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	heuristic, err := solver.ReadHeuristic(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return heuristic, nil
}
