package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// A wordTable is a table on one-word variables. It explains; the types that embed it propagate.
type wordTable struct {
	vars   []tableWord
	tuples *Tuples
	rows   rowSet // scratch
}

// A rowSet is a set of rows that lists its words that are not 0.
type rowSet struct {
	words []uint64
	live  []int32
}

func (r *rowSet) index() {
	r.live = r.live[:0]
	for i, word := range r.words {
		if word != 0 {
			r.live = append(r.live, int32(i))
		}
	}
}

// remove takes out rows, and reports whether it held any of them.
func (r *rowSet) remove(rows []uint64) bool {
	var hit uint64
	kept := 0
	for _, i := range r.live {
		hit |= r.words[i] & rows[i]
		r.words[i] &^= rows[i]
		r.live[kept] = i
		kept += int(ifAny(r.words[i]) & 1)
	}
	r.live = r.live[:kept]
	return hit != 0
}

func (p *wordTable) supports(x *tableWord, values uint64) []uint64 {
	return x.supports[bits.TrailingZeros64(values)*p.tuples.words:][:p.tuples.words]
}

// Explain cites lost values until they rule out every row in question: first
// those that cost nothing, then the variables that have the fewest values left.
func (p *wordTable) Explain(e *engine.Explanation) {
	pruned, lost := e.PrunedMask()
	p.selectRows(e.Failed(), pruned, lost)
	p.ruleOutRows(e, pruned)
}

func (p *wordTable) ruleOutRows(e *engine.Explanation, pruned engine.Word) {
	var buffer [16]uint64
	masks := buffer[:0]
	for i := range p.vars {
		x := &p.vars[i]
		if x.word == pruned {
			masks = append(masks, 0)
			continue
		}
		masks = append(masks, e.Mask(x.word))
		p.cite(e, x, x.usable&^x.toColumn(^e.Free(x.word))|p.tuples.columns[i].present&^x.usable)
	}
	for len(p.rows.live) > 0 {
		best := -1
		for i, mask := range masks {
			if mask != 0 && (best < 0 || bits.OnesCount64(mask) < bits.OnesCount64(masks[best])) {
				best = i
			}
		}
		x := &p.vars[best]
		p.cite(e, x, x.usable&^x.toColumn(masks[best]))
		masks[best] = 0
	}
}

// selectRows starts the scratch set with the rows that an explanation must rule out.
func (p *wordTable) selectRows(all bool, pruned engine.Word, lost uint64) {
	if p.rows.words == nil {
		p.rows = rowSet{make([]uint64, p.tuples.words), make([]int32, 0, p.tuples.words)}
	}
	if clear(p.rows.words); all {
		p.tuples.fill(p.rows.words)
	}
	for i := range p.vars {
		if x := &p.vars[i]; x.word == pruned {
			for values := x.toColumn(lost); values != 0; values &= values - 1 {
				for w, rows := range p.supports(x, values) {
					p.rows.words[w] |= rows
				}
			}
		}
	}
	p.rows.index()
}

// cite gives as a fact those of x's lost values that rule out a row still in question.
func (p *wordTable) cite(e *engine.Explanation, x *tableWord, lost uint64) {
	var useful uint64
	for ; lost != 0 && len(p.rows.live) > 0; lost &= lost - 1 {
		if p.rows.remove(p.supports(x, lost)) {
			useful |= lost & -lost
		}
	}
	e.BecauseLost(x.word, x.fromColumn(useful))
}

// A shortTable has at most 64 rows, so finding those still possible is cheaper than remembering them.
type shortTable struct{ wordTable }

func (p *shortTable) Propagate(s *engine.Store) bool {
	possible := ^uint64(0)
	for i := range p.vars {
		x, rows := &p.vars[i], uint64(0)
		for values := x.toColumn(s.Mask(x.word)); values != 0; values &= values - 1 {
			rows |= x.supports[bits.TrailingZeros64(values)]
		}
		possible &= rows
	}
	if possible == 0 {
		return false
	}
	for i := range p.vars {
		x, keep := &p.vars[i], uint64(0)
		for values := x.toColumn(s.Mask(x.word)); values != 0; values &= values - 1 {
			keep |= values & -values & ifAny(x.supports[bits.TrailingZeros64(values)]&possible)
		}
		s.Keep(x.word, x.fromColumn(keep))
	}
	return true
}
