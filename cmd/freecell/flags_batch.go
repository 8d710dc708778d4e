package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/batch"
	"github.com/freecell/freecell/solver/batch/list"
	"github.com/freecell/freecell/solver/engine"
)

const rangesHelp = `RANGES is a list such as 1-32000,146692, in one argument or several. "classic"
means 1-32000.`

// listGCPercent keeps little garbage beside a long list or a stream of boards.
// What lives then has few pointers, and so is quick to collect.
const listGCPercent = 25

// rangeFlags are the flags of a command that searches a list of deals.
type rangeFlags struct {
	request
	dealsFile    string
	boardsPath   string
	sample, seed int64
	verify       bool
}

func (f *rangeFlags) add(cmd *cobra.Command, others ...string) {
	f.addGames(cmd, "batch", others...)
	cmd.Flags().BoolVar(&f.verify, "verify", false, "replay each solution by the plain rules")
}

// addGames adds the flags that say what to play, and those that the table gives the command.
func (f *rangeFlags) addGames(cmd *cobra.Command, command string, others ...string) {
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"classic\tdeals 1-32000"}, cobra.ShellCompDirectiveNoFileComp)
	f.addOptions(cmd, command, others...)
	cmd.Flags().StringVar(&f.dealsFile, "deals", "", "read deals from a list or a spreadsheet's CSV `FILE`; - is standard input")
	cmd.Flags().StringVar(&f.boardsPath, "boards", "", "take your own boards from `PATH`: a file of many, a folder of files, or - for standard input")
	f.seed = 1
	addNumberFlag(cmd, &f.sample, "sample", "take N different deals, drawn evenly from those named", 1, list.MaxSample)
	addNumberFlag(cmd, &f.seed, "seed", "chooses the --sample, which is the same in every release", 0, 1<<53)
}

// readInto sets a survey's options, and its deals or its boards. Its file and
// shard decide how long a list fits in memory. Call closeBoards after it.
func (f *rangeFlags) readInto(s *batch.Survey, cmd *cobra.Command, args []string) (err error) {
	switch hasDeals := len(args) > 0 || f.dealsFile != ""; {
	case !hasDeals && f.boardsPath == "":
		return fmt.Errorf("name the deals, as in '%s 1-1000', or give --deals FILE or --boards PATH", cmd.CommandPath())
	case hasDeals && f.boardsPath != "":
		return errors.New("give either deals or --boards, not both; --boards takes one file or one folder")
	case hasDeals && (f.AbsentHome || cmd.Flags().Changed("layout")):
		return errors.New("--layout and --absent-home have no effect without --boards")
	case f.sample > 0:
		s.Sample = batch.Sample{Size: uint64(f.sample), Seed: uint64(f.seed)}
	case cmd.Flags().Changed("seed"):
		return errors.New("--seed has no effect without --sample N")
	}
	s.Options = batch.Options{Workers: f.Workers, Verify: f.verify}
	s.Options.Solver, err = f.options(f.rules)
	if err != nil {
		return err
	}
	if f.boardsPath != "" {
		return f.openBoards(s, cmd)
	}
	if len(args) > 0 {
		s.Deals, err = batch.ParseDeals(args...)
		if err != nil {
			return withFileHint(err, args)
		}
	}
	if f.dealsFile != "" {
		if err := readDealsFile(s, cmd, f.dealsFile, f.PlayedIn()); err != nil {
			return err
		}
	}
	s.Deals, err = s.Deals.In(f.PlayedIn(), f.rules.Game)
	return err
}

func (f *rangeFlags) openBoards(s *batch.Survey, cmd *cobra.Command) (err error) {
	if f.boardsPath == "-" {
		s.Boards = batch.ReadBoards(cmd.InOrStdin())
	} else {
		s.Boards, err = batch.OpenBoards(f.boardsPath)
	}
	if err != nil {
		return fmt.Errorf("cannot read --boards: %w", err)
	}
	s.Boards.Layout, s.Boards.AbsentHome, s.Boards.Chosen, s.Boards.App = f.Layout, f.AbsentHome, f.Named, f.PlayedIn()
	debug.SetGCPercent(listGCPercent)
	return nil
}

func closeBoards(s *batch.Survey) {
	if s.Boards != nil {
		_ = s.Boards.Close() // they were only read
	}
}

func withFileHint(err error, args []string) error {
	for _, arg := range args {
		if info, statErr := os.Stat(arg); statErr == nil && !info.IsDir() {
			return fmt.Errorf("%w; to read that file, write --deals %s, or --boards %[2]s if it holds boards", err, arg)
		}
	}
	return err
}

func readDealsFile(s *batch.Survey, cmd *cobra.Command, path string, app board.App) error {
	in, err := openInput(cmd, path)
	if err != nil {
		return fmt.Errorf("--deals: %w", err)
	}
	defer func() { _ = in.Close() }()
	defer debug.SetGCPercent(debug.SetGCPercent(listGCPercent))
	err = s.ReadDeals(cmd.Context(), in, app)
	if err != nil {
		return fmt.Errorf("%s: %w", inputName(path), withListAdvice(err))
	}
	return nil
}

// withListAdvice names the flag that would have a list of deals fit.
func withListAdvice(err error) error {
	if tooLong, ok := errors.AsType[*batch.ListError](err); ok {
		mebibytes := (tooLong.MaxMemory+int64(engine.Reserve))>>20 + 1
		return fmt.Errorf("the list of deals is too long for the memory limit; give at least --max-memory %dMiB, or split it", mebibytes)
	}
	return err
}

func addOnlyFlag(cmd *cobra.Command, only *[]solver.Verdict) {
	addListFlag(cmd, only, "only", "list only these verdicts: solved, unsolvable, unknown", oneWord[solver.Verdict], "solved", "unsolvable", "unknown", "unsolvable,unknown")
}
