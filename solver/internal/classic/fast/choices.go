package fast

import (
	"math/bits"

	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// listChoicesGo scores the moves of a position, and adds noise[i] to choice i.
// It defines what the assembly must do.
func (sc *scorer) listChoicesGo(n *node, runs []deck.Cards, list, noise *choices) {
	room := sc.roomOf(&n.State)
	sc.runs = runs
	sc.masks.find(&n.State, runs)
	sc.masks.spread(&sc.status)
	sc.scoreColumns(n, room)
	sc.listToCell(n, room, list, noise)
	sc.listOnto(n, room, list, noise)
	sc.listHome(n, room, list, noise)
	if room.spanToEmpty != 0 {
		sc.listToEmpty(n, room, list, noise)
	}
}

func (sc *scorer) scoreColumns(n *node, room *room) {
	o, status, sums := &sc.order, &sc.status, &sc.sums
	w := &o.column
	base := room.sum + w[n.homeEntry(room)] + w[atCrowd+uint(n.crowd)] + w[n.stallEntry()]
	sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = base, base, base, base, base, base, base, base
	sums[8], sums[9], sums[10], sums[11], sums[12] = base, base, base, base, base
	sums[n.move.From()] += w[n.lastFromEntry(room)]
	sums[n.to&15] += w[atLastTo+uint(n.last)]

	var value uint64
	for column, run := range sc.runs {
		p, top := sc.piles.under(&n.State, run), uint8(run.Lowest())
		shape := p.shape(deck.Card(top))
		kind := kindOf(shape) * pairs
		cards := p.cards
		pair := func(a, b uint8) uint { return (uint(status[a]) + uint(status[b])*statuses) % (statuses * statuses) }
		head := uint8(cards >> (8 * headByte))
		sum := sums[column&15] + p.score + w[atRun+uint(room.free*runShapes+shape)] +
			o.top[uint(p.lowest()+top>>2)*2+uint(p.blockers>>(top&63)&1)] +
			o.under12[kind+pair(uint8(cards), uint8(cards>>8))] +
			o.under34[pair(uint8(cards>>16), uint8(cards>>24))] +
			o.under56[pair(uint8(cards>>32), uint8(cards>>40))] +
			o.ends[kind+pair(head, top)]
		sums[column&15] = sum
		sc.leaving[head&63] = newChoice(uint16(sum>>(16*laneLeave)), packed.NewMove(0, column, 0))
		value += sum - bias
	}
	sc.value = int16(value)
}

func (sc *scorer) listToCell(n *node, room *room, list, noise *choices) {
	var best, second choice
	tops := n.Exposed &^ n.move.Card().Bit()
	for column, run := range sc.runs {
		top := run.Lowest()
		c := newChoice(uint16(sc.sums[column&15]>>(16*laneCell)), packed.NewMove(top, column, packed.ToCell)) + noise[column&15]
		c &= choice(room.toCell) & -choice(tops>>(top&63)&1)
		list[column&15] = c
		best, second = max(best, c), max(second, min(best, c))
	}
	sc.count, sc.best, sc.second = uint(len(sc.runs)), best, second
}

func (sc *scorer) listOnto(n *node, room *room, list, noise *choices) {
	movable := n.Cells()
	for _, run := range sc.runs {
		movable |= run & reach(run.Lowest(), room.span)
	}
	movable &^= n.move.Card().Bit()
	var fitting uint64 // two bits a column, one for each twin that fits its top
	for column, run := range sc.runs {
		fitting |= uint64(movable>>(firstChild(run.Lowest())&63)&3) << (2 * column & 63)
	}
	for ; fitting != 0; fitting &= fitting - 1 {
		i := bits.TrailingZeros64(fitting)
		column := i / 2
		top := sc.runs[column].Lowest()
		card := firstChild(top) + deck.Card(i%2)
		c, source := sc.take(n, room, card, top^1)
		c += sc.order.move[atOnto+uint(source+sc.status[card])]
		c += newChoice(uint16(sc.sums[column&15]>>(16*laneCover)), packed.NewMove(0, 0, top))
		sc.add(c, list, noise)
	}
}

func (sc *scorer) listHome(n *node, room *room, list, noise *choices) {
	w := &sc.order.move
	for cards := n.CanGoHome(); cards != 0; cards &= cards - 1 {
		card := cards.Lowest()
		c, source := sc.take(n, room, card, n.parentOf(card))
		c += w[atHomeLead+uint(source+sc.lead(n, card))] + w[atHomeNext+uint(sc.status[card+4])]
		sc.add(c+choice(packed.NewMove(0, 0, packed.ToHome)), list, noise)
	}
}

func (sc *scorer) listToEmpty(n *node, room *room, list, noise *choices) {
	w := &sc.order.move
	cards := n.Cells()
	for _, run := range sc.runs {
		within := reach(run.Lowest(), room.spanToEmpty)
		cards |= run & within & (n.P | ^within>>4)
	}
	for cards &^= n.Feet() | n.move.Card().Bit(); cards != 0; cards &= cards - 1 {
		card := cards.Lowest()
		c, source := sc.take(n, room, card, n.parentOf(card))
		c += w[atEmpty+uint(source+sc.status[card])] + w[atEmptyRank+uint(source+uint8(card>>2))] + w[atEmptyRoom+uint(source+room.index)]
		sc.add(c, list, noise) // packed.ToEmpty is 0
	}
}

// take starts a choice: taking a card, with those on it, from where it lies.
// The parent matters only if the card is linked. The source comes times statuses.
func (sc *scorer) take(n *node, room *room, card, parent deck.Card) (c choice, source uint8) {
	source = n.sourceOf(card)
	split, cell := sc.order.move[atSplit+uint(sc.status[parent])], room.fromCell
	c = sc.leaving[card&63]
	if source == fromLink {
		c = split
	}
	if source == fromCell {
		c = cell
	}
	return c + choice(card), source * statuses
}

func (sc *scorer) add(c choice, list, noise *choices) {
	c += noise[sc.count%maxChoices]
	list[sc.count%maxChoices] = c
	sc.count++
	sc.best, sc.second = max(sc.best, c), max(sc.second, min(sc.best, c))
}

// lead counts the lower cards of the other colour that are still out.
func (sc *scorer) lead(n *node, card deck.Card) uint8 {
	return uint8((sc.needers[card&63] &^ n.Home()).Count())
}

// reach returns the ranks that a stack can span, up from its top card.
func reach(top deck.Card, span uint64) deck.Cards { return 1<<min(uint64(top&^3)+span, 63) - 1 }

// firstChild is the first of the two cards that fit on a card. For an ace or
// no card it is not in the deck.
func firstChild(card deck.Card) deck.Card { return (card-4)&^1 ^ 2 }
