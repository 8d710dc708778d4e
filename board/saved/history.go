package saved

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/board/line"
)

// addHistory gives the game its start and its moves, or a note on why it has none.
// Unless the rules are fixed, the moves may show that auto-play was off.
func (g *Game) addHistory(rec *record, fixedRules bool) {
	start, moves, err := rec.replay(g.Rules)
	if byHand := g.Rules; byHand.Autoplay != board.AutoplayNone && !fixedRules {
		byHand.Autoplay = board.AutoplayNone
		if handStart, handMoves, handErr := rec.replay(byHand); handErr == nil && (err != nil || g.playsWithoutAutoplay(byHand, handStart, handMoves)) {
			start, moves, err, g.Rules = handStart, handMoves, nil, byHand
			g.Note = "this game was played without auto-play, so every move home is listed"
		}
	}
	if err != nil {
		g.Note = fmt.Sprintf("the saved moves cannot be replayed (%v), so only the position is used", err)
		return
	}
	g.Start, g.Moves = start, moves
	end, _ := g.Rules.Replay(start, moves)
	g.Position = g.Position.Remember(end)
	var due []string
	for suit := range board.Spades + 1 {
		for rank := g.Position.Foundation(suit) + 1; rank <= end.Foundation(suit); rank++ {
			due = append(due, board.NewCard(rank, suit).String())
		}
	}
	if due != nil {
		g.Note = fmt.Sprintf("%s has yet to send %s home, which auto-play is taken to have done", g.App.Title(), strings.Join(due, " "))
	}
}

// playsWithoutAutoplay reports whether the player has switched auto-play off: a
// card was due both before the last move and after it. After an undo, it is due only once.
func (g *Game) playsWithoutAutoplay(byHand board.Rules, start board.Position, moves []board.Move) bool {
	last := len(moves) - 1
	for last >= 0 && moves[last].To == board.Home {
		last--
	}
	if last < 0 || slices.ContainsFunc(moves, func(m board.Move) bool { return m.From == board.Home }) {
		return false
	}
	before, _ := byHand.Replay(start, moves[:last])
	return g.Rules.Settle(before) != before && g.Rules.Settle(g.Position) != g.Position
}

// replay spells the shifts as moves that are legal under the rules.
func (rec *record) replay(rules board.Rules) (start board.Position, moves []board.Move, err error) {
	if rec.lost != nil {
		return start, nil, rec.lost
	}
	first, shifts := rec.withoutCellSwaps()
	if start, err = first.position(rules.Width()); err == nil {
		err = rules.Check(start)
	}
	if err != nil {
		return start, nil, err
	}
	p := rules.Start(start)
	for i, s := range shifts {
		if s.to == board.Home && (s.from == board.Home || p.Foundation(s.head.Suit()) >= s.head.Rank()) {
			continue // to another foundation, or auto-play has made it
		}
		move, ok := s.moveOn(p)
		next, err := rules.Play(p, move)
		if !ok {
			err = errors.New("auto-play has taken its card")
		}
		if err != nil {
			return start, nil, fmt.Errorf("move %d, of %v: %w", i+1, s.head, err)
		}
		moves, p = append(moves, line.Counted(rules, p, move)), next
	}
	return start, moves, nil
}

// moveOn returns a shift as a move, and whether its cards are where it takes them from.
func (s shift) moveOn(p board.Position) (board.Move, bool) {
	if s.from == board.Home {
		return board.Move{From: s.from, To: s.to, Card: s.head}, s.count == 1
	}
	place, count := p.Locate(s.head)
	return board.Move{From: s.from, To: s.to, Count: uint8(count)}, place == s.from && count == s.count
}

// withoutCellSwaps drops the moves from cell to cell, which the apps allow and
// notation does not. Before each, it exchanges the two cells' names instead.
func (rec *record) withoutCellSwaps() (start piles, shifts []shift) {
	names := map[board.Place]board.Place{}
	name := func(p board.Place) board.Place {
		if renamed, ok := names[p]; ok {
			return renamed
		}
		return p
	}
	for _, s := range slices.Backward(rec.shifts) {
		if s.from.IsCell() && s.to.IsCell() {
			names[s.from], names[s.to] = name(s.to), name(s.from)
			continue
		}
		s.from, s.to = name(s.from), name(s.to)
		shifts = append(shifts, s)
	}
	slices.Reverse(shifts)
	for _, p := range rec.start {
		start = append(start, pile{name(p.place), p.cards})
	}
	return start, shifts
}
