package packed

import (
	"cmp"
	"math/bits"

	"github.com/freecell/freecell/board"
	"github.com/freecell/freecell/solver/internal/deck"
)

// Spell appends a line of this game's moves in notation, for a player whose
// rules may be stricter than the search's in two ways. Home moves that only
// the search's auto-play makes are listed. Under StacksSingle, a stack moves
// card by card through the cells; the search must then use StacksCells and
// not AutoplayMax.
func (g *Game) Spell(moves []board.Move, p *board.Position, rules board.Rules, line []Move) []board.Move {
	w := speller{
		game: g, rules: rules, moves: moves,
		first: newAutoplay(cmp.Or(rules.Autoplay, board.AutoplayMicrosoft)),
		under: g.under, home: g.Dealt.Home(),
	}
	for column, run := range g.DealtRuns[:g.Width] {
		w.uncover(board.ColumnPlace(column), run.Lowest())
	}
	for cell := range rules.Cells {
		card := deck.Pack(p.Cell(cell))
		w.under[card&63] = 0
		w.uncover(board.CellPlace(cell), card)
	}
	w.place[ToHome] = board.Home
	for _, m := range line {
		if g.Sends(w.home)&w.uncovered != 0 {
			w.settle()
		}
		if rules.Stacks == board.StacksSingle && m.From() != FromCell {
			w.playCardByCard(m)
		} else {
			w.play(m)
		}
	}
	w.settle()
	return w.moves
}

// speller replays a line while it tracks what the key forgets: each card's place.
type speller struct {
	game  *Game
	rules board.Rules
	first autoplay
	moves []board.Move

	home, uncovered deck.Cards
	vacant          uint32                   // a bit for each place
	top             [placeMask + 1]deck.Card // by place
	under           [64]deck.Card
	place           [64]board.Place // of an uncovered card
}

const (
	columnPlaces = 1<<board.MaxColumns - 1
	placeMask    = 31 // spares a bounds check
)

// play avoids branches, as the kind of the next move cannot be predicted.
func (w *speller) play(m Move) {
	card, from := m.Card(), board.Place(m.From())
	if inCell := w.place[card]; from == FromCell {
		from = inCell
	}
	w.place[ToEmpty] = board.Place(bits.TrailingZeros32(w.vacant | 1<<placeMask))
	w.place[ToCell] = board.Place(bits.TrailingZeros32(w.vacant&^columnPlaces | 1<<placeMask))
	top, to := w.top[from&placeMask]&63, w.place[m.To()&63]&placeMask
	spelt := board.Move{From: from, To: to}
	if m.To()|(w.under[top]&^1^top.FirstParent()) == ToEmpty && w.hasRoomForSeveral() { // and the top is linked
		spelt.Count = uint8(card.Rank() - top.Rank() + 1)
	}
	w.moves = append(w.moves, spelt)
	w.uncover(from, w.under[card])

	w.under[card] = w.top[to]
	w.uncovered &^= w.top[to].Bit()
	w.top[to], w.place[top] = top, to
	w.vacant &^= 1 << to
	w.home |= deck.Cards(1<<ToHome) >> (m.To() & 63) & 1 << card
}

// uncover makes a card, or 0, the top of a place.
func (w *speller) uncover(place board.Place, card deck.Card) {
	place &= placeMask
	w.top[place], w.place[card&63] = card, place
	w.uncovered |= card.Bit()
	w.vacant |= uint32(card.Bit()) & 1 << place
}

func (w *speller) hasRoomForSeveral() bool {
	stacks := w.rules.Stacks
	return stacks == board.StacksUnlimited || w.vacant > columnPlaces && stacks != board.StacksSingle ||
		stacks == board.StacksFull && w.vacant&(w.vacant-1) != 0
}

// playCardByCard parks the cards above the head in cells. Some of those may go
// home before they are fetched back; they would have gone after the stack
// move too, because the cards on a safe card are always safe.
func (w *speller) playCardByCard(m Move) {
	var above deck.Cards
	for card := w.top[m.From()]; card != m.Card(); card = w.under[card] {
		above |= card.Bit()
	}
	for left := above; left != 0; left &= left - 1 {
		w.play(NewMove(left.Lowest(), m.From(), ToCell))
		w.settle()
	}
	w.play(m)
	w.settle()
	for parent := m.Card(); above&^w.home != 0; above &^= parent.Bit() {
		card := above.Highest()
		w.play(NewMove(card, FromCell, parent))
		w.settle()
		parent = card
	}
}

// settle sends home what the search's auto-play does. Microsoft-safe cards go
// first, so that the line can be followed in a program that plays those itself.
func (w *speller) settle() {
	for {
		ready := w.home.NextHome() & w.uncovered
		if ready == 0 {
			return
		}
		listed := w.rules.Autoplay == board.AutoplayNone
		going := ready & w.first.sends(w.home)
		if going == 0 || w.game.Rules.Autoplay == board.AutoplayNone {
			going, listed = ready&w.game.autoplay.sends(w.home), true
		}
		if going == 0 {
			return
		}
		card := going.Lowest()
		from := w.place[card]
		w.home |= card.Bit()
		w.uncover(from, w.under[card])
		if listed {
			w.moves = append(w.moves, board.Move{From: from, To: board.Home})
		}
	}
}

// DecidingRules returns the rules under which a game is quickest to decide.
// They have the same verdict as the player's, and Spell turns their lines into
// the player's: safe cards go home by themselves (see Safe), and a stack moves
// at once where single cards could carry it through the cells. AutoplayMax can
// strike between those single moves, so there the rules stay as they are.
func DecidingRules(r board.Rules) board.Rules {
	if r.Autoplay == board.AutoplayMax {
		return r
	}
	r.Autoplay = board.AutoplayRaymond
	if r.Stacks == board.StacksSingle {
		r.Stacks = board.StacksCells
	}
	return r
}
