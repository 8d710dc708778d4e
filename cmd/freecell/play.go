package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/cmd/freecell/internal/terminal"
	"github.com/freecell/freecell/cmd/freecell/internal/tui"
	"github.com/freecell/freecell/solver"
	"github.com/freecell/freecell/solver/analysis"
)

const classicDeals = 32000

func newPlayCommand() *cobra.Command {
	var q question
	cmd := &cobra.Command{
		Use:   "play [POSITION]",
		Short: "Play in the terminal, with hints",
		Long: `Play in the terminal, while the solver says whether the game can still be won.
With no position, it deals one of the 32,000 classic games, or with --grade a
winnable one of that grade.

Type a move, such as 4a, 2h or 26v3, and press Enter or Space. Other keys:

  ? or h       hint             right or n   make the solution's next move
  left or u    undo             r            go back to the start
  Esc          clear the move   q            quit

Under --worry-back, h starts a move such as h4v3S, which takes 3S back to column 4.`,
		Example: `  freecell play
  freecell play --grade easy
  freecell play 617 --app microsoft
  freecell play --board game.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && q.file == "" {
				deal, err := randomDeal(cmd.Context(), q.rules, q.Grade)
				if err != nil {
					return err
				}
				args = []string{fmt.Sprint("ms", deal)}
			} else if q.Grade != "" {
				return errors.New("--grade picks the deal; leave out the position, or --grade")
			}
			p, err := q.load(cmd, args)
			if err != nil {
				return err
			}
			options, err := q.options(p.Rules)
			if err != nil {
				return err
			}
			if !terminal.Redraws(cmd.OutOrStdout()) {
				return errors.New("play needs a terminal; for a pipe or a file, use 'freecell solve --steps' or 'freecell hint'")
			}
			setup := tui.Setup{Start: p.Start, Moves: p.Moves, Saved: p.Saved, Options: options, Style: styleFor(cmd), Advice: q.whyUnknown}
			p.Moves = nil
			setup.Title = p.title()
			err = tui.Play(cmd.Context(), setup)
			if errors.Is(err, tui.ErrInterrupted) {
				return exitSignal + exitCode(syscall.SIGINT)
			}
			return err
		},
	}
	q.add(cmd)
	return cmd
}

// randomDeal picks a classic deal of a grade, or any for "".
func randomDeal(ctx context.Context, rules board.Rules, grade analysis.Grade) (board.Number, error) {
	if grade == "" {
		return board.NumberOf(1 + rand.Uint64N(classicDeals)), nil
	}
	shuffled := func(yield func(board.DealID) bool) {
		for _, i := range rand.Perm(classicDeals) {
			if !yield(board.PlainDeal(uint64(i + 1))) {
				return
			}
		}
	}
	found, err := analysis.FirstWinnable(ctx, shuffled, grade, solver.Options{Rules: &rules})
	return found.Deal.Number, err
}
