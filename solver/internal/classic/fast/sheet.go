package fast

import (
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/deck"
)

// sheet lists the weights that make up the scores of one position, table by
// table as Model has them. The scorer only adds them up.
type sheet struct {
	scorer  *scorer
	node    *node
	room    *room
	shared  [4]uint16   // entries of every column
	columns [8][]uint16 // each column's other entries
	lowest  [8]uint16
}

// terms are what a move's score has beside the value of the position.
type terms struct {
	lanes   []uint8  // column*lanes + lane
	weights []uint16 // indexes in Model
}

// fill takes the position that the scorer has just scored.
func (s *sheet) fill(sc *scorer, g *packed.Game, n *node) {
	room := sc.roomOf(&n.State)
	s.scorer, s.node, s.room = sc, n, room
	s.shared = [...]uint16{atRoom + uint16(room.index), uint16(n.homeEntry(room)), atCrowd + uint16(n.crowd), uint16(n.stallEntry())}
	for column, run := range &n.Runs {
		p, top := sc.piles.under(&n.State, run), n.Top(column)
		status := func(depth int) uint16 { return uint16(sc.status[uint8(p.cards>>(8*depth))]) }
		shape, lowest := p.shape(top), p.lowest()/ranks
		kind := uint16(kindOf(shape) * statuses)
		head := deck.Card(p.cards >> (8 * headByte))
		depth, links := describePile(g, head, shape >= fixedShape)
		entries := append(s.columns[column][:0],
			atHeadRank+uint16(head>>2)*ranks+uint16(lowest), atPile+depth, atPileLinks+links,
			atUnder1+kind+status(0), atUnder2+kind+status(1), atUnderPair+status(0)&7<<3+status(1)&7,
			atDeeper+status(2), atDeeper+statuses+status(3), atDeeper+2*statuses+status(4), atDeeper+3*statuses+status(5),
			atTop+kind+uint16(sc.status[top]), atHead+kind+status(headByte), atRun+uint16(room.free*runShapes+shape),
			uint16(topRankEntry(top.Rank(), int(lowest), int(b2u(p.blockers.Has(top))))))
		if column == n.move.From() {
			entries = append(entries, uint16(n.lastFromEntry(room)))
		}
		if column == int(n.to) {
			entries = append(entries, atLastTo+uint16(n.last))
		}
		s.columns[column], s.lowest[column] = entries, uint16(lowest)
	}
}

// describePile gives a head's places in the tables from atPile and atPileLinks.
func describePile(g *packed.Game, head deck.Card, isFixed bool) (depth, links uint16) {
	if !isFixed {
		return 0, 0
	}
	height, blocking := g.Buried[head].Count(), uint16(0)
	for _, card := range g.DealtColumn(int(g.Column[head]))[:height+1] {
		blocks := uint16(b2u(g.Buried[card]&card.Suit()&(card.Bit()-1) != 0))
		blocking, links = blocking+blocks, links<<2|blocks<<1|uint16(b2u(g.Dealt.Linked().Has(card)))
	}
	return uint16(min(height, 7))*8 + min(blocking, 7), links & 63
}

// explain finds the terms of one of the position's moves.
func (s *sheet) explain(m packed.Move, t *terms) {
	n, card := s.node, m.Card()
	t.lanes, t.weights = t.lanes[:0], t.weights[:0]
	if m.To() == packed.ToCell {
		t.addLane(m.From(), laneCell)
		return
	}
	status := func(c deck.Card) uint16 { return uint16(s.scorer.status[c]) }
	source, rank, room := uint16(n.sourceOf(card)), uint16(card.Rank()), uint16(s.room.index)
	switch source {
	case fromLink:
		t.addWeight(atSplit + status(n.parentOf(card)))
	case fromCell:
		t.addWeight(atFromCell + room)
	default:
		t.addLane(m.From(), laneLeave)
	}
	source *= statuses
	switch m.To() {
	case packed.ToHome:
		t.addWeight(atHomeLead + source + uint16(s.scorer.lead(n, card)))
		t.addWeight(atHomeNext + status(card+4))
	case packed.ToEmpty:
		t.addWeight(atEmpty + source + status(card))
		t.addWeight(atEmptyRank + source + rank)
		t.addWeight(atEmptyRoom + source + room)
	default:
		to := n.ColumnOf(m.To())
		t.addLane(to, laneCover)
		t.addWeight(atOnto + source + status(card))
		t.addWeight(atOntoRank + rank*ranks + s.lowest[to])
	}
}

func (t *terms) addLane(column, lane int) { t.lanes = append(t.lanes, uint8(column*lanes+lane)) }

func (t *terms) addWeight(entry uint16) { t.weights = append(t.weights, columnSize*lanes+entry) }
