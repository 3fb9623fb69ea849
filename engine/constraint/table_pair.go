package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// partners gives, for a set of one column's values, those of the other column
// that share a row with any. It looks up four bits at a time, which needs no branch.
type partners [][16]uint64

func (t *Tuples) partnersFrom(rows [][]int, side int) partners {
	from, to := &t.columns[side], &t.columns[1-side]
	p := make(partners, (bits.Len64(from.present)+3)/4)
	for _, row := range rows {
		number := row[side] - from.base
		p[number/4][1<<(number%4)] |= 1 << (row[1-side] - to.base)
	}
	for i := range p {
		for set := 1; set < len(p[i]); set++ {
			p[i][set] = p[i][set&-set] | p[i][set&(set-1)]
		}
	}
	return p
}

func (p partners) of(values uint64) (others uint64) {
	for i := range p {
		others |= p[i][values&15]
		values >>= 4
	}
	return others
}

// A pairTable propagates a table of two columns from value to values, without rows.
type pairTable struct {
	vars     [2]tableWord
	partners *[2]partners
}

func (p *pairTable) Propagate(s *engine.Store) bool {
	a, b := &p.vars[0], &p.vars[1]
	inA, inB := a.toColumn(s.Mask(a.word)), b.toColumn(s.Mask(b.word))
	keepA, keepB := inA&p.partners[1].of(inB), inB&p.partners[0].of(inA)
	if singleBit(keepA)|singleBit(keepB) != 0 {
		s.Entailed()
	}
	return s.Keep(a.word, a.fromColumn(keepA)) && s.Keep(b.word, b.fromColumn(keepB))
}

func (p *pairTable) Explain(e *engine.Explanation) {
	pruned, lost := e.PrunedMask()
	side := 0
	if pruned == p.vars[1].word {
		side = 1
	}
	other := &p.vars[1-side]
	e.BecauseLost(other.word, other.fromColumn(p.partners[side].of(p.vars[side].toColumn(lost))))
}
