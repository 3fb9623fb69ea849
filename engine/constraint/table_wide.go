package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxTableGap is the longest run of values between two of a column's that is
// removed one by one. Longer runs go when a bound reaches them.
const maxTableGap = 256

// A wideTable propagates a table on any variables. It keeps nothing that backtracking must undo.
type wideTable struct {
	*rowIndex
	vars      []engine.Var
	stamp     uint32
	live      []uint32 // by entry: the stamp of the last call at which its variable had the value
	supported []uint32 // and at which a row was found for it
	residues  []int32  // by entry: where among its rows one was last found
	open      [][]int32
	work      int
}

func newWideTable(c *table) *wideTable {
	x := c.tuples.rowIndex()
	n := len(x.values)
	return &wideTable{rowIndex: x, vars: c.vars, live: make([]uint32, n), supported: make([]uint32, n), residues: make([]int32, n), open: make([][]int32, len(c.vars))}
}

func (p *wideTable) nextStamp() {
	if p.stamp++; p.stamp == 0 {
		clear(p.live)
		clear(p.supported)
		p.stamp = 1
	}
}

func (p *wideTable) Propagate(s *engine.Store) bool {
	p.nextStamp()
	p.work = 0
	narrowest, fewest, entries := 0, len(p.entries)+1, 0
	for i, x := range p.vars {
		open, rows := p.open[i][:0], 0
		from, to := p.within(i, s.Min(x), s.Max(x))
		for entry := from; entry < to; entry++ {
			if s.Has(x, p.values[entry]) {
				p.live[entry], open, rows = p.stamp, append(open, entry), rows+len(p.rows[entry])
			}
		}
		if p.open[i], entries, p.work = open, entries+len(open), p.work+5*int(to-from); rows < fewest {
			narrowest, fewest = i, rows
		}
	}
	// Few rows are quicker to go through than to look for one for each value.
	if fewest <= 8*entries {
		for _, entry := range p.open[narrowest] {
			for _, row := range p.rows[entry] {
				p.support(row)
			}
		}
	} else {
		for _, open := range p.open {
			for _, entry := range open {
				p.seekSupport(entry)
			}
		}
	}
	s.Charge(p.work)
	for i := range p.vars {
		if !p.filter(s, i) {
			return false
		}
	}
	return true
}

// support marks a row's entries, and reports whether it is still possible.
func (p *wideTable) support(row int32) bool {
	p.work += 6
	entries := p.row(row)
	for _, entry := range entries {
		if p.live[entry] != p.stamp {
			return false
		}
	}
	for _, entry := range entries {
		p.supported[entry] = p.stamp
	}
	return true
}

func (p *wideTable) seekSupport(entry int32) {
	rows, at := p.rows[entry], &p.residues[entry]
	for left := len(rows); left > 0 && p.supported[entry] != p.stamp && !p.support(rows[*at]); left-- {
		if *at++; int(*at) == len(rows) {
			*at = 0
		}
	}
}

func (p *wideTable) filter(s *engine.Store, i int) bool {
	x := p.vars[i]
	kept := slices.DeleteFunc(p.open[i], func(entry int32) bool { return p.supported[entry] != p.stamp })
	if len(kept) == 0 {
		return false
	}
	if !s.SetMin(x, p.values[kept[0]]) || !s.SetMax(x, p.values[kept[len(kept)-1]]) {
		return false
	}
	for k, next := range kept[1:] {
		for entry := kept[k] + 1; entry <= next; entry++ {
			previous, value := p.values[entry-1], p.values[entry]
			for v := previous + 1; v < value && value-previous <= maxTableGap; v = s.Next(x, v) {
				if !s.Remove(x, v) {
					return false
				}
			}
			if entry != next && !s.Remove(x, value) {
				return false
			}
		}
	}
	return true
}

// Explain cites a lost value of each row in question, if it can one that it has cited already.
func (p *wideTable) Explain(e *engine.Explanation) {
	p.nextStamp()
	cited, present := p.supported, p.live
	from, to := p.columns[0], p.columns[1]
	if pruned, lo, hi := e.Pruned(); !e.Failed() {
		from, to = p.within(slices.Index(p.vars, pruned), lo, hi)
	}
	for _, rows := range p.rows[from:to] {
		for _, row := range rows {
			entries := p.row(row)
			if slices.ContainsFunc(entries, func(entry int32) bool { return cited[entry] == p.stamp }) {
				continue
			}
			for i, entry := range entries {
				if lost := p.vars[i].Ne(p.values[entry]); present[entry] != p.stamp && e.IsTrue(lost) {
					cited[entry] = p.stamp
					e.Because(lost)
					break
				}
				present[entry] = p.stamp
			}
		}
	}
}
