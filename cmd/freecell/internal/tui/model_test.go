package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver"
)

// session drives a model, and holds its searches back until answer is called.
type session struct {
	*testing.T
	*model
	searches []tea.Cmd
}

func newSession(t *testing.T) *session {
	start, _ := board.Deal(617)
	rules := board.DefaultRules()
	m := newModel(t.Context(), Setup{Title: "Deal 617", Start: start, Options: solver.Options{Rules: &rules}})
	return &session{t, m, []tea.Cmd{m.Init()}}
}

func (s *session) send(msg tea.Msg) {
	if _, search := s.Update(msg); search != nil {
		s.searches = append(s.searches, search)
	}
}

func (s *session) typeKeys(keys string) {
	for _, key := range keys {
		s.send(tea.KeyPressMsg{Code: key})
	}
}

func (s *session) answer() {
	for len(s.searches) > 0 {
		search := s.searches[0]
		s.searches = s.searches[1:]
		s.send(search())
	}
}

func (s *session) expect(want string) {
	s.Helper()
	if screen := s.View().Content; !strings.Contains(screen, want) {
		s.Fatalf("no %q in\n%s", want, screen)
	}
}

func TestTypingNeverWaitsForTheSolver(t *testing.T) {
	s := newSession(t)
	s.typeKeys("1a 1b 1c 1d\r")
	s.expect("4 moves made")
	s.expect("Checking")
	s.answer()
	s.expect("Lost")
	s.typeKeys("uu")
	s.answer()
	s.expect("Still winnable")
	s.typeKeys("2a ")
	s.expect("2a is illegal: cell a already holds JD")
	s.typeKeys("9z r")
	s.expect("0 moves made")
}

func TestHintWaitsForTheAnswer(t *testing.T) {
	s := newSession(t)
	s.typeKeys("?")
	s.expect("Looking")
	s.answer()
	s.expect("Hint: " + s.now().result.Moves[0].String())
}

func TestSteppingWinsWithinTheScreen(t *testing.T) {
	s := newSession(t)
	s.answer()
	for range len(s.now().result.Moves) {
		s.typeKeys("n")
		for row, line := range s.screen() {
			if row >= 24 || len([]rune(line)) > 80 {
				t.Fatalf("line %d is off an 80 by 24 screen: %s", row+1, line)
			}
		}
	}
	s.expect("You won")
}

func TestCtrlZSuspends(t *testing.T) {
	_, cmd := newSession(t).Update(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl})
	if cmd == nil || cmd() != (tea.SuspendMsg{}) {
		t.Error("Ctrl-Z does not ask to suspend")
	}
}

func TestTakingAQueenBackDoesNotQuit(t *testing.T) {
	rules := board.Rules{Cells: 4, WorryBack: true}
	start, _ := board.Arrange(make([][]board.Card, 8), []board.Card{board.NewCard(13, board.Spades)}, [4]int{13, 13, 13, 12})
	s := &session{T: t, model: newModel(t.Context(), Setup{Start: start, Options: solver.Options{Rules: &rules}})}
	s.typeKeys("h4vqs ")
	s.expect("Played h4vQS: QS back from home to empty column 4.")
}

func TestTheCardsAtQuittingKeepTheirGame(t *testing.T) {
	rules := board.BakersGame.Rules()
	start, _ := rules.Deal(1)
	saved, _ := board.ParseMoves("1a")
	m := newModel(t.Context(), Setup{Title: "Deal 1 (bakers-game)", Start: start, Moves: saved, Saved: 1, Options: solver.Options{Rules: &rules}})
	m.undoTo(1)
	_, cards, _ := strings.Cut(m.farewell(), "\n")
	if read, err := (board.Reader{Rules: board.DefaultRules(), Adopt: true}).Parse(board.Text{Content: cards}); err != nil || read.Rules != rules || read.Position != start {
		t.Errorf("got %+v, %v, from\n%s", read.Rules, err, cards)
	}
}
