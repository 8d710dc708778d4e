package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/freecell/freecell/board/plaintext"
	"github.com/freecell/freecell/board/solution"
	"github.com/freecell/freecell/cmd/freecell/internal/tally"
	"github.com/freecell/freecell/solver/engine"
)

type verifyCommand struct {
	question
	solution, certificate string
}

func newVerifyCommand() *cobra.Command {
	var c verifyCommand
	cmd := &cobra.Command{
		Use:   "verify POSITION {--moves MOVES | --solution FILE | --certificate FILE}",
		Short: "Check a solution, or the certificate of a loss",
		Long: `Replay a solution. If it does not win, show where and why, and any other rules
under which it would. Moves are in notation, or name cards ("5D to 6C").
--solution also reads any output of solve, batch or fc-solve. In --dialect catalogue,
a bare move to an empty column takes the longest legal stack instead of one card,
and the catalogues' other conventions are tried too.

With --certificate, check that a file from solve proves the position unsolvable.`,
		Example: `  freecell verify 617 --moves "4a 4b 2c"
  freecell solve 617 | freecell verify 617 --solution -
  freecell verify 617 --solution old.txt --dialect catalogue --autoplay microsoft
  freecell verify 11982 --certificate lost.cert`,
		RunE: c.run,
	}
	c.add(cmd, "text", "jsonl")
	cmd.Flags().StringVar(&c.solution, "solution", "", "read the solution from `FILE`, or from standard input for -")
	cmd.Flags().StringVar(&c.certificate, "certificate", "", "check the certificate in `FILE`, or on standard input for -")
	return cmd
}

func (c *verifyCommand) run(cmd *cobra.Command, args []string) error {
	switch hasLine := c.Moves != nil || c.solution != ""; {
	case hasLine == (c.certificate != ""), c.Moves != nil && c.solution != "":
		return errors.New(`verify needs one solution: --moves "4a 2h ..." or --solution FILE; or else --certificate FILE`)
	case (c.solution == "-" || c.certificate == "-") && c.file == "-":
		return errors.New("--board and what is to be checked cannot both be standard input; put one in a file")
	case c.certificate != "":
		return c.checkCertificate(cmd, args)
	case c.solution != "":
		input, err := openInput(cmd, c.solution)
		if err != nil {
			return err
		}
		defer func() { _ = input.Close() }()
		c.Solution = input
	}
	p, reply, err := c.ask(cmd, args)
	if fault, ok := errors.AsType[*engine.InputError](err); ok && fault.Option == "moves" {
		if c.Moves != nil {
			return fmt.Errorf("--%w; --solution reads a whole file", err)
		}
		return fmt.Errorf("%s: %w", inputName(c.solution), fault.Err)
	} else if err != nil {
		return err
	}
	v := reply.Verified
	return c.conclude(cmd, p, v.Valid, reply.JSON(), verifiedText(v, p, styleFor(cmd).Board(v.End, p.Rules.Cells)))
}

// conclude prints what was found, in the format that was asked for, and returns the exit code.
func (c *verifyCommand) conclude(cmd *cobra.Command, p position, valid bool, object []byte, text string) error {
	if c.format == "jsonl" { // which has no summary to name the rules
		cmd.PrintErr(tally.Rules(p.Rules))
		text = string(object) + "\n"
	}
	if err := printOut(cmd, text); err != nil || valid {
		return err
	}
	return exitNo
}

func verifiedText(v solution.Result, p position, drawing string) string {
	note := strings.TrimPrefix(solution.ConventionsNote(v.Conventions)+"\n", "\n")
	if v.Valid {
		return fmt.Sprintf("The solution is valid%s: it wins in %s.\n%s", p.under(), plaintext.Plural(v.Length, "move"), note)
	}
	text := fmt.Sprintf("The solution is not valid%s: %s.\n%s\n%s", p.under(), v.Reason, note, drawing)
	if v.ValidWith != "" {
		text += "\nIt does win with " + v.ValidWith + ".\n"
	}
	return text
}
