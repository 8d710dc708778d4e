package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/input"
	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/cmd/freecell/internal/size"
	"github.com/freecell/freecell/cmd/freecell/internal/terminal"
	"github.com/freecell/freecell/cmd/freecell/internal/view"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/analysis"
	"github.com/freecell/freecell/solver/batch"
	"github.com/freecell/freecell/solver/engine"
)

const positionHelp = `POSITION is a deal number from 1 to 8589934591, or the number that your --app
shows; or --board FILE, with a screenshot, a saved game or the cards as you
would type them. --after plays some moves on it first.`

// question is the flags of a command about one position.
type question struct {
	request
	file, format string
}

// add adds the flags of the command's name, and --format if there are formats.
func (q *question) add(cmd *cobra.Command, formats ...string) {
	cmd.Long += "\n\n" + positionHelp
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.Flags().StringVar(&q.file, "board", "", "read the cards, a saved game or a screenshot from `FILE`, or from standard input for -")
	q.addOptions(cmd, cmd.Name())
	if len(formats) > 0 {
		addFormatFlag(cmd, &q.format, formats...)
	}
}

// load finds the position from the flags and the command's arguments.
func (q *question) load(cmd *cobra.Command, args []string) (p position, err error) {
	switch q.Deal = strings.Join(args, " "); {
	case q.Cards && q.format != "jsonl":
		return p, errCardsNeedJSON
	case q.file != "" && len(args) > 0:
		return p, fmt.Errorf("both %q and --board name a position; give only one", args[0])
	case q.file == "" && len(args) == 0:
		return p, fmt.Errorf("%s needs a position: a deal number, as in '%s 617', or --board FILE", cmd.Name(), cmd.CommandPath())
	case q.file != "":
		if q.file == "-" && terminal.Is(cmd.InOrStdin()) {
			cmd.PrintErr(boardExample, "\n")
		}
		file, err := openInput(cmd, q.file)
		if err != nil {
			return p, err
		}
		defer func() { _ = file.Close() }()
		q.Board = file
	}
	p.Game, err = q.Load(cmd.Context())
	if fault, ok := errors.AsType[*engine.InputError](err); ok {
		return p, q.explain(fault, p, args)
	}
	// A player should check a picture's reading. The text of solve and hint starts with it.
	if p.Pictured && q.Op != "show" && q.Op != "play" {
		if q.format != "text" {
			cmd.PrintErrln(p.drawing(view.Style{}))
		} else if q.Op == "verify" {
			err = printOut(cmd, p.drawing(styleFor(cmd))+"\n")
		}
	}
	for _, note := range p.Notes {
		cmd.PrintErrln("Note:", note)
	}
	return p, err
}

// explain adds what to do about a position that could not be loaded.
func (q *question) explain(fault *engine.InputError, p position, args []string) error {
	_, illegal := errors.AsType[*board.IllegalMoveError](fault)
	switch doubt, unsure := errors.AsType[*input.UnsureError](fault); {
	case unsure:
		return fmt.Errorf("%s\n\n%s", unsureAdvice(doubt, q.file), strings.TrimSuffix(view.Style{Unsure: doubt.Cards}.Board(doubt.Best, p.Rules.Cells), "\n"))
	case fault.Option == "board":
		return withBoardAdvice(fmt.Errorf("%s: %w", inputName(q.file), fault), p.Rules)
	case illegal:
		return fmt.Errorf("--%w\n\n%s\nMend that move, or give your app's rules with --app, or --autoplay, --stacks and --dialect",
			fault, view.Style{}.Board(p.Now, p.Rules.Cells))
	case fault.Option == "after":
		return fmt.Errorf("--%w", fault)
	}
	if deals, err := batch.ParseDeals(args...); err == nil && deals.Len() > 1 {
		return fmt.Errorf("%q is more than one deal; give one from 1 to %d, or run 'freecell batch %s'", q.Deal, board.MaxDeal, q.Deal)
	}
	if _, err := os.Stat(q.Deal); err == nil || q.Deal == "-" {
		return fmt.Errorf("%w, or --board %s to read the cards from it", fault.Err, q.Deal)
	}
	if len(args) > 1 {
		return fmt.Errorf("%w. Put a list of moves in quotes", fault.Err)
	}
	return fault.Err
}

// ask loads the position and has the engine answer. A long search reports on the terminal.
func (q *question) ask(cmd *cobra.Command, args []string) (p position, reply engine.Reply, err error) {
	if p, err = q.load(cmd, args); err != nil {
		return p, reply, err
	}
	q.Workers = cmp.Or(q.Workers, runtime.GOMAXPROCS(0))
	status := terminal.NewStatus(cmd.ErrOrStderr())
	defer status.Clear()
	e := engine.Engine{Progress: watchSearch(cmd, status)}
	reply, err = e.Ask(cmd.Context(), &q.Request, p.Game)
	return p, reply, err
}

func watchSearch(cmd *cobra.Command, status *terminal.Status) func(solver.Progress) {
	return func(progress solver.Progress) {
		listenForSignals(cmd, nil)
		line := "Searching"
		if progress.Length > 0 {
			line = plaintext.Plural(progress.Length, "move")
		}
		if progress.LowerBound > 0 {
			line += fmt.Sprintf("; at least %d", progress.LowerBound)
		}
		status.Show(fmt.Sprintf("%s: %s positions, %s (Ctrl-C stops)", line, size.Count(progress.Expanded), size.Format(progress.Memory)))
	}
}

// print writes the reply under --format jsonl, and otherwise the text.
func (q *question) print(cmd *cobra.Command, reply engine.Reply, text func() string) error {
	if q.format == "jsonl" {
		return printOut(cmd, string(reply.JSON())+"\n")
	}
	return printOut(cmd, text())
}

// appTip returns a line for a player who has not said how their app plays, as
// a solution under the default rules has many more moves than they need to make.
func (q *question) appTip(cmd *cobra.Command, s analysis.Solution) string {
	if len(s.Moves) == 0 || !terminal.Is(cmd.OutOrStdout()) || q.App != nil || q.Stacks != nil || q.Autoplay != nil || os.Getenv(engine.AppVariable) != "" {
		return ""
	}
	return "Most apps need fewer moves: add --app microsoft, pysolfc, kpat or aisleriot.\n"
}
