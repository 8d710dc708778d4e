package fast

import "math/bits"

const (
	draws                   = 512
	randomTimes, randomPlus = 6364136223846793005, 1442695040888963407
)

// noise shakes scores with a long upper tail, near to what sampling from their
// softmax would add. Each position takes a random stretch of one list of draws.
type noise struct {
	random uint64
	on     bool
	level  int // of the draws
	draws  [draws + maxChoices]choice
	none   choices // all zeros
}

func (n *noise) start(level int, seed uint64) {
	if level != 0 && level != n.level {
		n.level, n.random = level, 0
		for i := range n.draws {
			random := n.step()
			draw := bits.LeadingZeros64(random|1<<52)<<6 + int(random>>40&63)
			n.draws[i] = newChoice(uint16(draw*level*45>>12), 0)
		}
	}
	n.on, n.random = level != 0, seed*0x9e37_79b9_7f4a_7c15
}

func (n *noise) next() *choices {
	if !n.on {
		return &n.none
	}
	return (*choices)(n.draws[n.step()>>32%draws:])
}

func (n *noise) step() uint64 {
	n.random = n.random*randomTimes + randomPlus
	return n.random
}
