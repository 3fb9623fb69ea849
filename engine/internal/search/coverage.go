package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// A coverage measures conflict-driven search as if each run between restarts
// were depth-first search of a tree of its own.
type coverage struct {
	open     []float64 // by level: the share of the tree below it that this run has not closed
	recent   float64
	total    float64
	measured bool
}

// descend takes in the decisions since the last conflict. The first `base` are the task's own.
func (c *coverage) descend(s *core.Store, base int) {
	for level := len(c.open); level <= s.Level(); level++ {
		share := 1.0
		if level > base {
			share = c.open[level-1] * s.Share(level-1)
		}
		c.open = append(c.open, share)
	}
}

// close counts a part of what lies below a level as searched. A backjump shows that the decisions in between did not matter.
func (c *coverage) close(level int, part float64) {
	closed := c.open[level] * part
	c.open = c.open[:level+1]
	for i := range c.open {
		c.open[i] -= closed
	}
	c.recent, c.measured = c.recent+closed, true
}

// Progress implements [Strategy]. Runs overlap, and the further their shares
// add up without ending the search, the less they are to be believed.
func (c *coverage) Progress() (p Progress, measured bool) {
	c.total += c.recent
	p, measured = Progress{c.recent, overlap * max(1-c.total, c.total)}, c.measured
	c.recent, c.measured = 0, false
	return p, measured
}

// overlap is how many trees' worth of runs a search is expected to take.
const overlap = 2
