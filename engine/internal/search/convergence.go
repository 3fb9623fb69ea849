package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

const (
	// The first cores say little, so core-guided search claims this weight for so many turns' work.
	trialClaim, trialTurns = 0.5, 10
	// A search that ends by cores closes about this share of its gap each time its work grows fourfold.
	convergingShare = 0.6
)

// A convergence follows the floor that one strategy has reached by itself. The
// thread's floor would hide its progress until it had overtaken all others.
type convergence struct{ marks []floorMark }

type floorMark struct {
	work  int64
	floor int
}

// promise notes the floor after so much work, and says from 0 to 1 how likely it looks to reach the bound.
func (c *convergence) promise(bound int, work int64, floor int) float64 {
	if floor == core.NoValue {
		return 0
	}
	c.marks = append(c.marks, floorMark{work, floor})
	for len(c.marks) > 1 && c.marks[1].work <= work/4 {
		c.marks = c.marks[1:]
	}
	earlier, closed := c.marks[0].floor, 0.0
	if bound != core.NoValue && earlier < bound {
		closed = min(float64(floor-earlier)/float64(bound-earlier)/convergingShare, 1)
	}
	return closed * closed * closed
}
