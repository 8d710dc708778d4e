// Package tui is the game in the terminal.
package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/line"
	"github.com/freecell/freecell/cmd/freecell/internal/view"
	"github.com/freecell/freecell/solver"
)

// ErrInterrupted is returned by Play after Ctrl-C.
var ErrInterrupted = tea.ErrInterrupted

// Setup is the game to play.
type Setup struct {
	Title   string
	Start   board.Position
	Moves   []board.Move // already made; they can be undone
	Saved   int          // how many of them the saved game holds
	Options solver.Options
	Style   view.Style
	Advice  func(solver.Reason) string
}

// Play runs the game until the player quits. It then prints the moves made, so
// that the game can be taken up again.
func Play(ctx context.Context, setup Setup) error {
	m := newModel(ctx, setup)
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	m.stopSearch()
	_, printErr := fmt.Print(m.farewell())
	return errors.Join(err, printErr)
}

func (m *model) farewell() string {
	switch moves := m.moves(); {
	case !slices.Equal(moves[:min(m.Saved, len(moves))], m.Moves[:m.Saved]):
		return fmt.Sprintf("You took back saved moves. To go on from here, save all that follows for --board, and name your --app:\n\nFrom %s\n\n%s", m.Title,
			view.Style{}.Board(m.now().at, m.Options.Rules.Cells))
	case len(moves) > m.Saved:
		return fmt.Sprintf("%s. To go on from here, use --after %q\n", m.Title, board.FormatMoves(moves[m.Saved:]))
	}
	return ""
}

// turn is a position of the game so far.
type turn struct {
	at     board.Position
	step   line.Step      // the move that led here
	result *solver.Result // nil until the solver has answered
}

// verdictMsg is the solver's answer for a turn.
type verdictMsg struct {
	turn   *turn
	result solver.Result
	err    error
}

type model struct {
	Setup
	ctx   context.Context
	turns []*turn
	input string
	note  string

	width, height int

	searching  *turn
	stopSearch context.CancelFunc
	// What the player asked for before the solver had answered.
	wantsHint  bool
	wantsSteps int
}

func newModel(ctx context.Context, setup Setup) *model {
	m := &model{Setup: setup, ctx: ctx, stopSearch: func() {}}
	m.turns = []*turn{{at: setup.Options.Rules.Start(setup.Start)}}
	for _, move := range setup.Moves {
		m.play(move)
	}
	m.note = "Type a move, source then target: 4a to a cell, 46 to a column, 4h home."
	if setup.Options.Rules.WorryBack {
		m.note = "Type a move: 4a to a cell, 46 to a column, 4h home, h4v3S back from home."
	}
	return m
}

func (m *model) now() *turn { return m.turns[len(m.turns)-1] }

func (m *model) moves() (moves []board.Move) {
	for _, t := range m.turns[1:] {
		moves = append(moves, t.step.Move)
	}
	return moves
}

func (m *model) Init() tea.Cmd { return m.search() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.PasteMsg:
		m.input += msg.Content
		m.submit()
	case tea.KeyPressMsg:
		if quit := m.press(msg.String()); quit != nil {
			return m, quit
		}
	case verdictMsg:
		if msg.err != nil {
			m.note = msg.err.Error()
		}
		if msg.result.Reason != solver.Interrupted {
			msg.turn.result = &msg.result
		}
	}
	m.grantWishes()
	return m, m.search()
}

// search starts the solver on the present position, off the typing goroutine,
// and ends its search of any other.
func (m *model) search() tea.Cmd {
	t := m.now()
	if t == m.searching {
		return nil
	}
	m.stopSearch()
	m.searching = t
	if t.result != nil {
		return nil
	}
	ctx, cancel := context.WithCancel(m.ctx)
	m.stopSearch = cancel
	return func() tea.Msg {
		result, err := solver.Solve(ctx, t.at, m.Options)
		return verdictMsg{t, result, err}
	}
}

// press handles a key. It returns a command only to quit or suspend.
func (m *model) press(key string) tea.Cmd {
	key = strings.ToLower(key)
	if key == "h" && m.input == "" && !m.Options.Rules.WorryBack {
		key = "?" // no move starts from home
	}
	if key == "q" && len(m.input) == len("h4v") && m.input[0] == 'h' { // a queen comes back
		m.input += key
		return nil
	}
	switch key {
	case "ctrl+c":
		return tea.Interrupt
	case "ctrl+z":
		return tea.Suspend
	case "q", "ctrl+d":
		return tea.Quit
	case "enter", "space", "ctrl+j":
		m.submit()
	case "backspace", "ctrl+h":
		m.input = m.input[:max(0, len(m.input)-1)]
	case "esc":
		m.input = ""
	case "?":
		m.wantsHint = true
	case "right", "n":
		m.wantsSteps++
	case "left", "u":
		m.undoTo(len(m.turns) - 1)
	case "r":
		m.undoTo(1)
	default:
		if len(key) == 1 && len(m.input) < len("h4v10S") {
			m.input += key
		}
	}
	return nil
}

func (m *model) submit() {
	moves, err := board.ParseMoves(m.input)
	if err != nil {
		m.note = "That is not a move. Type source then target (a column, a cell or h), such as 4a or 26v3."
	}
	m.input = ""
	for _, move := range moves {
		m.wantsHint, m.wantsSteps = false, 0
		if !m.play(move) {
			return
		}
	}
}

// play makes a move, or explains why it is illegal.
func (m *model) play(move board.Move) bool {
	rules, before := *m.Options.Rules, m.now()
	at, err := rules.Play(before.at, move)
	if err != nil {
		m.note = fmt.Sprintf("%v is illegal: %v.", move, err)
		return false
	}
	next := &turn{at: at, step: line.StepOf(rules, before.at, move)}
	m.note = fmt.Sprintf("Played %v: %s.", move, next.step.Describe(m.Style.Card))
	if longest := line.LongestStack(rules, before.at, move); move.Count == 0 && longest > 1 {
		m.note += fmt.Sprintf(" %vv%x would move %d cards.", move, longest, longest)
		next.step.Move.Count = 1
	}
	// Keeping the rest of a solution stops the hints from going round in circles.
	if known := before.result; known != nil && len(known.Moves) > 0 && known.Moves[0] == next.step.Move {
		next.result = &solver.Result{Verdict: solver.Solved, Moves: known.Moves[1:]}
	} else if known != nil && known.Verdict == solver.Unsolvable {
		next.result = known
	}
	m.turns = append(m.turns, next)
	return true
}

// undoTo keeps the first n turns.
func (m *model) undoTo(n int) {
	m.input, m.wantsHint, m.wantsSteps = "", false, 0
	if n < 1 || n == len(m.turns) {
		m.note = "There is nothing to undo."
		return
	}
	m.note = "Took back " + board.FormatMoves(m.moves()[n-1:][:1]) + "."
	if len(m.turns)-n > 1 {
		m.note = "Back at the start."
	}
	m.turns = m.turns[:n]
}

// grantWishes gives the hint or the steps that were asked for, once there is an answer.
func (m *model) grantWishes() {
	for m.wantsHint || m.wantsSteps > 0 {
		t := m.now()
		switch {
		case t.result == nil:
			m.note = "Looking for a solution..."
			return
		case len(t.result.Moves) == 0:
			m.note, m.wantsHint, m.wantsSteps = "There is no winning move to show.", false, 0
		case m.wantsSteps > 0:
			m.wantsSteps--
			m.play(t.result.Moves[0])
		default:
			step := line.StepOf(*m.Options.Rules, t.at, t.result.Moves[0])
			m.note, m.wantsHint = fmt.Sprintf("Hint: %v, %s.", step.Move, step.Describe(m.Style.Card)), false
		}
	}
}
