package picture

import (
	"image"
	"slices"

	"github.com/freecell/freecell/board"
)

// glaring is more evidence than the rank net gives for a mistake.
const glaring = 10 * nat

// credible reports whether a deal explains the table. Some deal is always the best, even for half a board or none:
// it gives a hidden card to a pip or an empty place, or bends clear cards to make room for it.
func (d *deal) credible(t *table) bool {
	var presences []int
	cost, strain, bent, forced := 0, 0, 0, d.fragile()
	for _, s := range t.spots() {
		if d.misfits(s) {
			strain += s.costs[d.cards[s]]
			loose, dropped := slices.Contains(t.loose, s), d.cards[s] == board.NoCard
			spare := loose && dropped && d.buried() == 0 // all 52 show elsewhere, so it is a logo or a button
			if !spare && (loose || dropped && s.costs[board.NoCard] > glaring) {
				return false
			}
		}
		if d.cards[s] == board.NoCard {
			forced = forced || !s.stray && s.presence > margin
			continue
		}
		madeUp := s.stray && s.costs[d.cards[s]] > s.costs[board.NoCard]+margin || d.guesses(s) && (d.against(s) > margin || slices.Contains(t.loose, s))
		if madeUp || d.against(s) > glaring || d.fragile() && (s.costs[d.cards[s]] > margin || d.seating.cost >= againstSigns) {
			return false
		}
		if d.against(s) > 0 || s.costs[d.cards[s]] > margin {
			bent++ // many such mean a font or suits that the nets cannot be trusted with
		}
		cost, presences, forced = cost+s.costs[d.cards[s]], append(presences, s.presence), forced || s.presence < nat || bent > 0
	}
	for _, pile := range t.piles {
		cards := d.cardsOf(pile)
		// Only its neighbours vouch for a card that cannot be read, and a gap may be where it really lies.
		if len(cards) > 0 && (d.guesses(cards[len(cards)-1]) || forced && !t.regular(cards)) || d.cards[pile[0]] == board.NoCard && pile[0].presence > margin {
			return false
		}
	}
	return 5*bent <= len(presences) && cost <= (len(presences)+2)*nat && strain <= min(len(presences), 26)*nat && quantile(presences, 50) > 3*nat
}

// fragile reports whether a card or two hidden from view would be enough to make the homes of a deal its cells.
func (d *deal) fragile() bool {
	return d.buried() > 0 && d.buried() <= 2 && !slices.ContainsFunc(d.cells, func(c board.Card) bool { return c.Rank() > 1 })
}

// buried counts the cards under the homes' top ones.
func (d *deal) buried() (count int) {
	for _, rank := range d.home {
		count += max(rank-1, 0)
	}
	return count
}

// mayHide reports whether the table has a place for a card whose rank is covered:
// a row whose places do not all show, or a pile that does not end one card below its last rank.
func (r *reader) mayHide(t *table, d *deal) bool {
	var feet []int
	for _, pile := range t.piles {
		if cards := d.cardsOf(pile); len(cards) > 0 {
			feet = append(feet, r.room(cards[len(cards)-1], t.cut, 3*t.w))
		}
	}
	return len(feet) > 0 && slices.Max(feet)-slices.Min(feet) > t.step/2 || slices.ContainsFunc(t.shelves, func(s shelf) bool {
		return len(s.layouts) == 0 && slices.ContainsFunc(s.slots, func(s slot) bool { return d.role(s) != 0 })
	})
}

func (d *deal) cardsOf(pile []*spot) []*spot {
	return filter(pile, func(s *spot) bool { return d.cards[s] != board.NoCard })
}

func (d *deal) misfits(s *spot) bool { return s.costs[d.cards[s]] > misfit }

// against is the evidence that a spot does not show the rank of its card.
func (d *deal) against(s *spot) int { return slices.Max(s.scores[:]) - s.scores[d.cards[s].Rank()] }

// guesses reports whether a spot has its card only because no other is left.
func (d *deal) guesses(s *spot) bool { return s.presence < nat && d.against(s) > 0 }

// regular reports whether the cards of a pile are evenly spaced, with no room for one more.
func (t *table) regular(cards []*spot) bool {
	gaps := steps(cards)
	return len(gaps) == 0 || 2*slices.Max(gaps) <= 3*min(slices.Min(gaps), t.step)
}

// cutOff reports whether the picture's edge runs through a card's rank, or through a card that is in doubt.
func (r *reader) cutOff(d *deal, unsure []board.Card) bool {
	for s, c := range d.cards {
		needed := image.Rect(s.X, s.Y-s.H/2, s.X+1, s.Y+s.H/4)
		if slices.Contains(unsure, c) {
			needed = s.card.Inset(s.card.Dx() / 8)
		}
		if c != board.NoCard && !needed.In(image.Rect(0, 0, r.W*px, r.H*px)) {
			return true
		}
	}
	return false
}
