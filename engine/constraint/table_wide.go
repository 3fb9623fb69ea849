package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
)

// maxTableGap is the longest run of values between two of a column's that is
// removed one by one. Longer runs go when a bound reaches them.
const maxTableGap = 256

// A wideTable propagates a table on any variables, starting afresh on each call.
type wideTable struct {
	*table
	values [][]int // of each column
	rows   rowSet
}

func newWideTable(c *table) *wideTable {
	p := &wideTable{table: c, rows: rowSet{words: make([]uint64, c.tuples.words)}}
	for i := range c.vars {
		p.values = append(p.values, c.tuples.valuesOf(i))
	}
	return p
}

func (p *wideTable) Propagate(s *engine.Store) bool {
	p.tuples.fill(p.rows.words)
	p.rows.index()
	for i, x := range p.vars {
		for _, value := range p.values[i] {
			if !s.Has(x, value) {
				p.rows.remove(p.tuples.rowsWith(i, value))
			}
		}
	}
	if len(p.rows.live) == 0 {
		return false
	}
	for i := range p.vars {
		if !p.filter(s, i) {
			return false
		}
	}
	return true
}

func (p *wideTable) filter(s *engine.Store, i int) bool {
	x, previous, first := p.vars[i], 0, true
	for _, value := range p.values[i] {
		if !p.possible(p.tuples.rowsWith(i, value)) {
			if s.Has(x, value) && !s.Remove(x, value) {
				return false
			}
			continue
		}
		if first && !s.SetMin(x, value) {
			return false
		}
		for v := s.Next(x, previous); !first && v < value && v <= s.Max(x) && value-previous <= maxTableGap; v = s.Next(x, v) {
			if !s.Remove(x, v) {
				return false
			}
		}
		previous, first = value, false
	}
	return s.SetMax(x, previous)
}

func (p *wideTable) possible(rows []uint64) bool {
	for _, word := range p.rows.live {
		if rows[word]&p.rows.words[word] != 0 {
			return true
		}
	}
	return false
}

// Explain cites the lost values, of any variable, that rule out the rows in question.
func (p *wideTable) Explain(e *engine.Explanation) {
	pruned, lo, hi := e.Pruned()
	p.tuples.fill(p.rows.words)
	p.rows.index()
	if !e.Failed() {
		// Only rows that give the pruned variable one of the pruned values are in question.
		for i, x := range p.vars {
			for _, value := range p.values[i] {
				if x == pruned && (value < lo || value > hi) {
					p.rows.remove(p.tuples.rowsWith(i, value))
				}
			}
		}
	}
	for i, x := range p.vars {
		for _, value := range p.values[i] {
			if len(p.rows.live) > 0 && e.IsTrue(x.Ne(value)) && p.rows.remove(p.tuples.rowsWith(i, value)) {
				e.Because(x.Ne(value))
			}
		}
	}
}
