package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A tableWatch finds the values that every possible row of a table has in some
// of its columns, and takes them from the variables that differ from all of those.
// Where a line has no other place for a value, it keeps the rows that have it.
type tableWatch struct {
	wordTable
	peers []peers
	live  rowSet
}

func (p *tableWatch) Propagate(s *engine.Store) bool {
	indexed := false
	for class, o := range p.peers {
		var fixed, open uint64
		for sees := o.sees; sees != 0; sees &= sees - 1 {
			if mask := s.Mask(p.vars[bits.TrailingZeros32(sees)].word); mask&(mask-1) == 0 {
				fixed |= mask
			} else {
				open |= mask
			}
		}
		var others uint64
		for _, word := range o.words {
			others |= s.Mask(word)
		}
		open &^= fixed
		confined, shared := open&o.line&^others, open&others
		// Among many values, hardly ever is one in every row.
		if bits.OnesCount64(open) > maxOpenValues {
			shared = 0
		}
		if confined|shared != 0 && !indexed {
			indexed = true
			p.findLive(s)
		}
		for rest := confined | shared; rest != 0; rest &= rest - 1 {
			value := rest & -rest
			s.Note(uint64(class)<<6 | uint64(bits.TrailingZeros64(value)))
			everywhere := p.inEveryRow(o.sees, value)
			if everywhere && !o.remove(s, value&shared) || !everywhere && value&confined != 0 && !p.require(s, o.sees, value) {
				return false
			}
		}
	}
	return true
}

// require keeps the values of the rows that have a value in one of some columns.
func (p *tableWatch) require(s *engine.Store, columns uint32, value uint64) bool {
	var keep [maxCombination]uint64
	for _, word := range p.live.live {
		rows := p.live.words[word] & p.rowsWith(columns, value, int(word))
		for i := 0; i < len(p.vars) && rows != 0; i++ {
			x := &p.vars[i]
			for rest := x.toColumn(s.Mask(x.word)) &^ keep[i]; rest != 0; rest &= rest - 1 {
				keep[i] |= rest & -rest & ifAny(p.supports(x, rest)[word]&rows)
			}
		}
	}
	for i := range p.vars {
		if x := &p.vars[i]; !s.Keep(x.word, x.fromColumn(keep[i])) {
			return false
		}
	}
	return true
}

const maxOpenValues = 5

func (p *tableWatch) findLive(s *engine.Store) {
	p.tuples.fill(p.live.words)
	p.live.index()
	for i := range p.vars {
		x := &p.vars[i]
		values, kept := x.toColumn(s.Mask(x.word)), p.live.live[:0]
		for _, word := range p.live.live {
			var rows uint64
			for rest := values; rest != 0; rest &= rest - 1 {
				rows |= x.supports[bits.TrailingZeros64(rest)*p.tuples.words+int(word)]
			}
			if p.live.words[word] &= rows; p.live.words[word] != 0 {
				kept = append(kept, word)
			}
		}
		p.live.live = kept
	}
}

// rowsWith returns one word of the rows that have a value in one of some columns.
func (p *tableWatch) rowsWith(columns uint32, value uint64, word int) (rows uint64) {
	for ; columns != 0; columns &= columns - 1 {
		if x := &p.vars[bits.TrailingZeros32(columns)]; x.toColumn(value) != 0 {
			rows |= p.supports(x, x.toColumn(value))[word]
		}
	}
	return rows
}

func (p *tableWatch) inEveryRow(columns uint32, value uint64) bool {
	for _, word := range p.live.live {
		if p.live.words[word]&^p.rowsWith(columns, value, int(word)) != 0 {
			return false
		}
	}
	return true
}

// Explain rules out the rows that lack the value, or if the peers had lost it, those that have it.
func (p *tableWatch) Explain(e *engine.Explanation) {
	pruned, lost := e.PrunedMask()
	o, value := p.peers[e.Note()>>6], uint64(1)<<(e.Note()&63)
	cleared, invert := slices.Contains(o.words, pruned), uint64(0)
	if cleared {
		invert = ^invert
	} else {
		for _, word := range o.words {
			e.BecauseLost(word, value)
		}
	}
	p.selectRows(cleared, pruned, lost)
	for _, word := range p.rows.live {
		p.rows.words[word] &= p.rowsWith(o.sees, value, int(word)) ^ invert
	}
	p.rows.index()
	p.ruleOutRows(e, pruned)
}
