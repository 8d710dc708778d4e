package proof

import (
	"github.com/freecell/freecell/solver/internal/classic/packed"
	"github.com/freecell/freecell/solver/internal/classic/skeleton"
	"github.com/freecell/freecell/solver/internal/deck"
)

// The search plays the pooled game, in which an empty column is one more cell. A
// slot is either. With a slot free, a card can be parked: that is, put in the pool,
// which the key calls the cells. A parked card can be laid down as a foot if a
// column is spare, even with no slot free. Every real move is made of such moves,
// so a loss here is a real one; and unpool.go shows that a win is too.
//
// Most positions of a plateau differ only by idle moves: parks of linked cards, and
// lays. A position stands for all that those make of it, so the search tidies each
// one, and makes idle moves only for the move that needs them.
//
// Let N stand for P, and take a move of one card from P. If it is idle, or undoes
// an idle move, N stands for the result. Otherwise make it from N, after parking
// only what covers the card and its target, and parking and laying the target if P
// did. P has done all that, so there is room; idle moves free no slot or column;
// and P's other idle moves can follow the move. So that macro move's result stands
// for P's, and still does if the covers ride on the card, or it is tidied. Single
// moves make every other move (see package skeleton), and idle moves do not change
// which safe cards go home.
//
// Three kinds of macro move are left out:
//   - A card is not parked if it fits on a column, which stands for that.
//   - An anchor goes onto only one of two exposed parents. It is then loose, and one
//     more macro move takes it to the other.
//   - A card does not take the place of its twin if the pair is interchangeable. Leaving
//     the twin there and parking the card gives the same twin class.

// A macro moves one card, after parking what is in its way.
type macro struct {
	packed.Key // the result, before auto-play
	card       deck.Cards
}

// macros returns the macro moves from a position, valid until the next call. It leaves
// out those that are known to enter a dead skeleton.
func (s *Search) macros(k packed.Key, at *skeletonInfo) []macro {
	if s.eager {
		return s.plainMoves(k, at)
	}
	macros, l := s.macroBuffer[:0], linksOf(k)
	bare := l.bare(at.open())
	free, exposed := s.freeSlots(bare), bare&^k.Cells()

	// There is room for the covers of a movable card, and for a parkable card as well.
	movable, parkable := exposed, deck.Cards(0)
	for range free {
		movable, parkable = exposed|l.under(movable), movable
	}
	movable |= k.Cells()

	for cards := movable & at.Home.NextHome() &^ at.deadHome; cards != 0; cards &= cards - 1 {
		card := lowest(cards)
		macros = append(macros, macro{toHome(toCells(k, l.covers(card)), card), card})
	}
	movable &^= at.deadAnchors

	fitting := movable & exposed.Children()
	for cards := fitting; cards != 0; cards &= cards - 1 {
		card := lowest(cards)
		parents := card.Parents() & exposed
		first := lowest(parents)
		macros = append(macros, macro{onto(k, card, first), card})
		if parents != first && card&at.Loose != 0 {
			macros = append(macros, macro{onto(k, card, parents^first), card})
		}
	}

	if exposed.Count() < s.game.Width {
		for feet := (k.Cells() | parkable&k.Linked()) & movable.Parents(); feet != 0; feet &= feet - 1 {
			foot := lowest(feet)
			covers := l.covers(foot)
			if covers != 0 {
				macros = append(macros, macro{toFoot(k, foot), foot})
			}
			spare := free - (covers | foot&^k.Cells()).Count()
			for cards := foot.Children() & movable &^ covers; cards != 0; cards &= cards - 1 {
				if card := lowest(cards); l.covers(card).Count() <= spare {
					macros = append(macros, macro{onto(toFoot(toCells(k, covers), foot), card, foot), card})
				}
			}
		}
	}
	for cards := movable & parkable & (k.Feet() | at.Anchors) &^ fitting; cards != 0; cards &= cards - 1 {
		card := lowest(cards)
		macros = append(macros, macro{toCells(k, card|l.covers(card)), card})
	}

	// A parent that is covered is covered by the card's twin.
	for cards := movable & (parkable & k.Linked()).Twins() &^ at.interchangeable; cards != 0; cards &= cards - 1 {
		card := lowest(cards)
		twin := card.Twins()
		parked := l.covers(card) | twin | l.covers(twin)
		if parked.Count() <= free {
			macros = append(macros, macro{onto(toCells(k, parked), card, l.under(twin)), card})
		}
	}
	s.macroBuffer = macros
	return macros
}

// plainMoves makes a macro move of every legal move. It serves for AutoplayMax, where
// a park can send a card home, and single moves cannot make every stack move.
func (s *Search) plainMoves(k packed.Key, at *skeletonInfo) []macro {
	macros, l := s.macroBuffer[:0], linksOf(k)
	bare := l.bare(at.open())
	exposed := bare &^ k.Cells()
	free, empty := s.game.Rules.Cells-k.Cells().Count(), s.game.Width-exposed.Count()
	limit, limitToEmpty := s.game.StackLimits(free, empty)
	heads := func(limit int) deck.Cards {
		cards := bare
		for range limit - 1 {
			cards |= l.under(cards)
		}
		return cards
	}
	for cards := bare & at.Home.NextHome(); cards != 0; cards &= cards - 1 {
		macros = append(macros, macro{toHome(k, lowest(cards)), lowest(cards)})
	}
	for cards := heads(limit) & exposed.Children(); cards != 0; cards &= cards - 1 {
		for parents := lowest(cards).Parents() & exposed; parents != 0; parents &= parents - 1 {
			macros = append(macros, macro{onto(k, lowest(cards), lowest(parents)), lowest(cards)})
		}
	}
	for cards := exposed; cards != 0 && free > 0; cards &= cards - 1 {
		macros = append(macros, macro{toCells(k, lowest(cards)), lowest(cards)})
	}
	for cards := heads(limitToEmpty) &^ k.Feet(); cards != 0 && empty > 0; cards &= cards - 1 {
		macros = append(macros, macro{toFoot(k, lowest(cards)), lowest(cards)})
	}
	s.macroBuffer = macros
	return macros
}

// land finishes a macro move: it auto-plays and tidies. The skeleton is nil if it is dead.
// The pairs are those whose exchange before the macro move could give another twin class.
func (s *Search) land(l macro, from *skeletonInfo) (k packed.Key, to *skeletonInfo, toldApart deck.Cards) {
	wentHome := l.card&l.Home() != 0
	if !s.eager && !wentHome && l.card&from.Loose != 0 {
		return s.tidy(l.Key, from.open()), from, 0
	}
	next := from.Skeleton
	if wentHome {
		next = s.judge.SendHome(next, l.card)
	} else if l.card&from.Anchors != 0 {
		next = s.judge.Loosen(next, l.card)
	}
	k, next = s.settle(l.Key, next)
	if next == from.Skeleton {
		return k, from, 0
	}
	to = s.infoOf(next)
	toldApart = from.interchangeable & pairsOf(next.Home|next.Home.NextHome())
	if s.eager {
		return k, to, toldApart
	}

	// Safe cards go home however they lie. So the card alone decides the next
	// skeleton, and a pair that goes home whole leaves no trace of an exchange.
	switch {
	case to != nil:
		return s.tidy(k, to.open()), to, toldApart &^ wholePairs(next.Home)
	case wentHome:
		from.deadHome |= l.card
	default:
		from.deadAnchors |= l.card
	}
	return k, nil, 0
}

// settle auto-plays.
func (s *Search) settle(k packed.Key, at skeleton.Skeleton) (packed.Key, skeleton.Skeleton) {
	for {
		open := at.Loose | at.Anchors
		ready := s.game.Sends(at.Home) & open
		if ready != 0 {
			ready &= linksOf(k).bare(open)
		}
		if ready == 0 {
			return k, at
		}
		k, at = toHome(k, lowest(ready)), s.judge.SendHome(at, lowest(ready))
	}
}
