package optimal

import "github.com/freecell/freecell/solver/internal/classic/packed"

// Macro moves make no idle park, so they miss the shortest way to many positions, and
// then reach them by a detour. A node is dropped if the store has the position before
// one of its parks, with fewer counted moves: any shortest line through the node then
// has a twin through that position.
//
// That position may be dropped in turn, or lead to a node that is, but never in a circle.
// Order the nodes by their cards home, then by their counted moves less their cards
// in cells, then by their empty columns. Taking back a park changes none of these, and can
// happen only once for each cell. Each macro move goes later in that order.

// forerunner is a position from which one park leads to a node.
type forerunner struct {
	key  packed.Key
	hash uint32
	node *openNode
}

// appendForerunners puts each card of a cell back on the card that it started on, if that is on top.
func appendForerunners(list []forerunner, g *packed.Game, n *openNode) []forerunner {
	s := &n.full.state
	for left := s.Cells(); left != 0; left &= left - 1 {
		if under := g.Beneath[left.Lowest()]; under&-under&s.Exposed&n.full.unmoved != 0 {
			card := left & -left
			key := packed.Key{P: s.P | card, Q: s.Q, R: s.R &^ card}
			list = append(list, forerunner{key, hashOf(&key), n})
		}
	}
	return list
}

// markDetours takes positions whose slots have been fetched.
func (s *store) markDetours(list []forerunner) {
	for i := range list {
		s.fetchNode(list[i].hash)
	}
	for i := range list {
		u := &list[i]
		if before := s.find(&u.key, u.hash); before != nil && before.counted < u.node.counted {
			u.node.detour = true
		}
	}
}
