package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/freecell/freecell/board"
)

// newRootCommand returns the command, ready to run args.
func newRootCommand(args []string) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "freecell DEAL",
		Short: "Solve games of FreeCell",
		Long: `Solve games of FreeCell and its family: a numbered deal, a position that you
type, or whole ranges of deals.

Exit codes: 0 solved or valid, 1 unsolvable or not valid, 2 bad usage or input,
3 unknown (a limit ended the search), 128 + signal when interrupted.`,
		Example: `  freecell 617                       a short solution of deal 617
  freecell hint --board game.txt     can this game still be won?
  freecell play                      play a random deal
  freecell batch 1-32000             solve all the classic deals
  freecell bench                     compare heuristics`,
		Version:          buildVersion(),
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: listenForSignals,
		Args:             refuseUnknownCommand,
		RunE:             func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.FParseErrWhitelist.UnknownFlags = true // after a mistyped command, blame that and not its flags
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return explainFlagError(cmd, args, err) })
	addGroup(root, "Help with a game:", newSolveCommand())
	if len(args) > 0 && args[0] == "solve" {
		// A quick solve is mostly start-up, so it skips building the rest.
		root.CompletionOptions.DisableDefaultCmd = true
	} else {
		addOtherCommands(root)
	}
	root.SetArgs(withHiddenDeal(root, withImpliedSolve(root, args)))
	return root
}

// addOtherCommands lists the commands after solve, in the order of the help text.
func addOtherCommands(root *cobra.Command) {
	addGroup(root, "Help with a game:", newHintCommand(), newShowCommand(), newVerifyCommand(), newPlayCommand())
	addGroup(root, "Study many deals:", newBatchCommand(), newRateCommand(), newMergeCommand(), newReportCommand(), newSlurmCommand(), newBenchCommand())
	addGroup(root, "Serve another program:", newEngineCommand(), newFcSolveCommand())
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	if !root.ContainsGroup(title) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
	}
	for _, cmd := range commands {
		cmd.GroupID = title
		refuseRepeats(cmd)
	}
	root.AddCommand(commands...)
}

func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	root.SuggestionsMinimumDistance = 2
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("there is no command %q; did you mean 'freecell %s'?", args[0], near[0])
	}
	return fmt.Errorf("%q is not a command or a deal from 1 to %d; run 'freecell help' for the commands", args[0], board.MaxDeal)
}

func explainFlagError(cmd *cobra.Command, args []string, err error) error {
	if advice := fcSolveAdvice(cmd, args); advice != nil {
		return advice
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && strings.IndexAny(unknown.GetSpecifiedShortnames(), "0123456789") == 0 {
		_, err := board.ParseDeal("-" + unknown.GetSpecifiedShortnames())
		return err
	}
	return fmt.Errorf("%w\nRun '%s --help' for flags and examples", err, cmd.CommandPath())
}

// withImpliedSolve reads "freecell 617" and "freecell --board FILE" as solve.
func withImpliedSolve(root *cobra.Command, args []string) []string {
	// The shell asks for completions with a command of its own before the words so far.
	if len(args) > 2 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd) {
		return append([]string{args[0]}, withImpliedSolve(root, args[1:])...)
	}
	if len(args) == 0 || slices.Contains([]string{"-h", "--help", "-v", "--version"}, args[0]) {
		return args
	}
	if cmd, _, _ := root.Find(args); cmd != root {
		return args
	}
	start := strings.TrimPrefix(strings.ToLower(args[0]), "ms")
	if strings.IndexAny(start, "#-0123456789") != 0 {
		return args // a mistyped command
	}
	return append([]string{"solve"}, args...)
}
