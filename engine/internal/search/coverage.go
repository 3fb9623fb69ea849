package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// A coverage measures conflict-driven search as if each run between restarts
// were depth-first search of a tree of its own.
type coverage struct {
	open   []float64 // by level: the share of the tree below it that this run has not closed
	recent float64
	total  float64
	closed int64 // nodes, since the last report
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
	c.recent, c.closed = c.recent+closed, c.closed+1
}

// report starts a new count. Runs overlap, and the further their shares add up
// without ending the search, the less they are to be believed.
func (c *coverage) report() Progress {
	c.total += c.recent
	p := Progress{Covered: c.recent, Left: overlap * max(1-c.total, c.total)}
	c.recent, c.closed = 0, 0
	return p
}

// overlap is how many trees' worth of runs a search is expected to take.
const overlap = 2
