package board

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/freecell/freecell/board/plaintext"
)

// Start returns the position after the auto-play that precedes the first move.
func (r Rules) Start(p Position) Position {
	if r.Autoplay == AutoplayAisleriot {
		return p
	}
	return r.Settle(p)
}

// Settle returns the position after the auto-play that follows a move.
func (r Rules) Settle(p Position) Position {
	r.autoplay(&p)
	return p
}

// Play makes one move and then auto-plays. The error says why a move is illegal.
func (r Rules) Play(p Position, m Move) (Position, error) {
	count, err := r.cardsMoved(&p, m)
	if err != nil {
		return p, err
	}
	p.transfer(m, count)
	if m.From == Home && r.Autoplay == AutoplayKPat {
		p.takenBack |= 1 << m.Card
	}
	r.autoplay(&p)
	return p, nil
}

// Moves lists the legal moves. Of several empty cells or empty columns it uses
// only the leftmost, as the others lead to the same game. Moves from Home come last.
func (r Rules) Moves(p Position) []Move {
	var targets []Place
	var emptyColumn, emptyCell bool
	for to := range r.Places() {
		switch held := p.top(to) != NoCard; {
		case to.IsColumn() && (held || !emptyColumn):
			targets, emptyColumn = append(targets, to), emptyColumn || !held
		case to.IsCell() && !held && !emptyCell:
			targets, emptyCell = append(targets, to), true
		}
	}
	var moves []Move
	for from := range r.Places() {
		if p.top(from) == NoCard {
			continue
		}
		if p.takesHome(p.top(from)) {
			moves = append(moves, Move{From: from, To: Home})
		}
		for _, to := range targets {
			moves = r.appendMoves(moves, &p, from, to)
		}
	}
	for suit := Clubs; r.WorryBack && suit <= Spades; suit++ {
		card := NewCard(p.Foundation(suit), suit)
		for _, to := range targets {
			if onto := p.top(to); card != NoCard && (to.IsCell() || r.Build.Fits(card, onto) || onto == NoCard && r.Fill.takes(card)) {
				moves = append(moves, Move{From: Home, To: to, Card: card})
			}
		}
	}
	return moves
}

// appendMoves appends the moves from a place to a column or an empty cell. A
// move has a count only where that is needed to tell what it carries.
func (r Rules) appendMoves(moves []Move, p *Position, from, to Place) []Move {
	if from == to || from.IsCell() && to.IsCell() {
		return moves
	}
	if to.IsCell() {
		return append(moves, Move{From: from, To: to})
	}
	stack := []Card{p.top(from)}
	if from.IsColumn() {
		column := p.column(from.Index())
		stack = column[len(column)-p.runLength(from.Index(), r.Build):]
	}
	if len(stack) > 1 {
		stack = stack[max(0, len(stack)-r.StackLimit(*p, to)):]
	}
	onto := p.top(to)
	for count := 1; count <= len(stack); count++ {
		switch head := stack[len(stack)-count]; {
		case r.Build.Fits(head, onto):
			moves = append(moves, Move{From: from, To: to})
		case onto != NoCard || !r.Fill.takes(head):
		case count > 1 || len(stack) > 1 && r.Fill == FillAny:
			moves = append(moves, Move{From: from, To: to, Count: uint8(count)})
		default:
			moves = append(moves, Move{From: from, To: to})
		}
	}
	return moves
}

func (r Rules) autoplay(p *Position) {
	for moved := r.Autoplay != AutoplayNone; moved; {
		moved = false
		for from := range r.Places() {
			if r.sends(p, p.top(from)) {
				p.transfer(Move{From: from, To: Home}, 1)
				moved = true
			}
		}
	}
}

// cardsMoved judges a move: it returns how many cards go, or why none may.
func (r Rules) cardsMoved(p *Position, m Move) (int, error) {
	if err := r.checkPlaces(m); err != nil {
		return 0, err
	}
	card := cmp.Or(m.Card, p.top(m.From))
	switch {
	case int(p.width) != r.Width():
		return 0, r.Check(*p)
	case m.From == Home && p.Foundation(card.Suit()) != card.Rank():
		return 0, fmt.Errorf("%v is not on top of its foundation", card)
	case card == NoCard && m.From.IsCell():
		return 0, fmt.Errorf("cell %v is empty", m.From)
	case card == NoCard:
		return 0, fmt.Errorf("column %v is empty", m.From)
	case m.Count > 1 && (!m.From.IsColumn() || !m.To.IsColumn()):
		return 0, errors.New("a stack can move only from a column to a column")
	case m.To == Home && !p.takesHome(card):
		return 0, fmt.Errorf("%v cannot go home before %v", card, NewCard(p.Foundation(card.Suit())+1, card.Suit()))
	case m.To.IsCell() && p.top(m.To) != NoCard:
		return 0, fmt.Errorf("cell %v already holds %v", m.To, p.top(m.To))
	case m.To.IsColumn():
		return r.cardsMovedToColumn(p, m)
	}
	return 1, nil
}

func (r Rules) checkPlaces(m Move) error {
	for _, place := range [...]Place{m.From, m.To} {
		if place > Home {
			return fmt.Errorf("value %d is not a column, a cell or home", uint8(place))
		}
		if place.IsColumn() && place.Index() >= r.Width() {
			return fmt.Errorf("there is no column %v in a game with %d columns", place, r.Width())
		}
		if place.IsCell() && place.Index() >= r.Cells {
			return fmt.Errorf("there is no cell %v in a game with %s", place, plaintext.Plural(r.Cells, "cell"))
		}
	}
	switch {
	case m.From == Home && !r.WorryBack:
		return errors.New("a card never leaves its foundation under these rules")
	case m.From == m.To:
		return errors.New("the move ends where it starts")
	case m.From == Home && !m.Card.valid():
		return fmt.Errorf("a move from home must name its card, as in h%vv3S", m.To)
	case m.From != Home && m.Card != NoCard:
		return errors.New("only a move from home names its card")
	case m.From.IsCell() && m.To.IsCell():
		return errors.New("a card leaves a cell only for a column or home")
	}
	return nil
}

func (r Rules) cardsMovedToColumn(p *Position, m Move) (int, error) {
	head, onto := cmp.Or(m.Card, p.top(m.From)), p.top(m.To)
	count := max(1, int(m.Count))
	if m.From.IsColumn() {
		run := p.runLength(m.From.Index(), r.Build)
		if gap := onto.Rank() - head.Rank(); m.Count == 0 && gap > 1 && gap <= run {
			count = gap
		}
		if count > run {
			return 0, fmt.Errorf("column %v ends in a stack of %d, not %d", m.From, run, count)
		}
		column := p.column(m.From.Index())
		head = column[len(column)-count]
	}
	switch {
	case onto != NoCard && !r.Build.Fits(head, onto):
		return 0, fmt.Errorf("%v does not fit on %v: it must be one rank lower%s", head, onto, r.Build.suitWanted())
	case onto == NoCard && r.Fill == FillNone:
		return 0, errors.New("in this game an empty column stays empty")
	case onto == NoCard && !r.Fill.takes(head):
		return 0, fmt.Errorf("%v cannot go to an empty column: in this game only a king may", head)
	}
	if limit := r.StackLimit(*p, m.To); count > limit {
		return 0, fmt.Errorf("the stack from %v has %d cards, but only %d can move at once", head, count, limit)
	}
	return count, nil
}
