package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// A compactTable keeps the set of rows still possible, and updates it by what
// each variable lost (the Compact-Table algorithm).
type compactTable struct {
	wordTable
	// The cells start at 0, so they hold what is gone.
	deadRows  engine.Cell // one for each word of rows
	deadWords engine.Cell // how many of order's last words have no row left
	seenLost  engine.Cell // for each variable, the column's values that deadRows accounts for
	order     []int32
	residues  []int32 // by column and value: the word where a possible row was last found
	stride    int     // of residues
}

func newCompactTable(setup *engine.Setup, vars []tableWord, tuples *Tuples) *compactTable {
	p := newPropagator(setup, compactTable{wordTable: wordTable{vars: vars, tuples: tuples}})
	p.deadRows, p.deadWords, p.seenLost = setup.NewCells(tuples.words), setup.NewCells(1), setup.NewCells(len(vars))
	for _, column := range tuples.columns {
		p.stride = max(p.stride, bits.Len64(column.present))
	}
	numbers := engine.Make[int32](setup, tuples.words+p.stride*len(vars))
	p.order, p.residues = numbers[:tuples.words], numbers[tuples.words:]
	for i := range p.order {
		p.order[i] = int32(i)
	}
	return p
}

func (p *compactTable) Propagate(s *engine.Store) bool {
	live := p.order[:len(p.order)-int(s.Get(p.deadWords))]
	wasLive := len(live)
	s.Charge(4 * wasLive * len(p.vars))
	for i := range p.vars {
		x, seen := &p.vars[i], p.seenLost+engine.Cell(i)
		values := x.toColumn(s.Mask(x.word))
		lost := p.tuples.columns[i].present &^ values
		if fresh := lost &^ s.Get(seen); fresh != 0 {
			s.Set(seen, lost)
			if bits.OnesCount64(fresh) < bits.OnesCount64(values) {
				live = p.kill(s, live, x, fresh, 0)
			} else {
				live = p.kill(s, live, x, values, ^uint64(0))
			}
		}
	}
	if len(live) == 0 {
		return false
	}
	if len(live) != wasLive {
		s.Set(p.deadWords, uint64(len(p.order)-len(live)))
	}
	for i := range p.vars {
		p.filter(s, live, i)
	}
	return true
}

// kill rules out the rows that have one of values, or with invert all ones, the
// other rows. It returns the words that still have a row.
func (p *compactTable) kill(s *engine.Store, live []int32, x *tableWord, values, invert uint64) []int32 {
	words := len(p.order)
	for at := len(live) - 1; at >= 0; at-- {
		word, rows := int(live[at]), uint64(0)
		for rest := values; rest != 0; rest &= rest - 1 {
			rows |= x.supports[bits.TrailingZeros64(rest)*words+word]
		}
		cell := p.deadRows + engine.Cell(word)
		before := s.Get(cell)
		dead := before | (rows ^ invert)
		if word == words-1 {
			dead |= ^(^uint64(0) >> (-p.tuples.count & 63))
		}
		if dead != before {
			s.Set(cell, dead)
		}
		if dead == ^uint64(0) {
			last := len(live) - 1
			live[at], live[last] = live[last], live[at]
			live = live[:last]
		}
	}
	return live
}

// filter removes the values of variable i that no possible row has.
func (p *compactTable) filter(s *engine.Store, live []int32, i int) {
	x := &p.vars[i]
	mask := s.Mask(x.word)
	if mask&(mask-1) == 0 {
		return
	}
	values := x.toColumn(mask)
	keep, residues := values, p.residues[i*p.stride:]
values:
	for rest := values; rest != 0; rest &= rest - 1 {
		rows, residue := p.supports(x, rest), &residues[bits.TrailingZeros64(rest)]
		if rows[*residue]&^s.Get(p.deadRows+engine.Cell(*residue)) != 0 {
			continue
		}
		for _, word := range live {
			if rows[word]&^s.Get(p.deadRows+engine.Cell(word)) != 0 {
				*residue = word
				continue values
			}
		}
		keep &^= rest & -rest
	}
	s.Keep(x.word, x.fromColumn(keep))
	if keep != values {
		s.Set(p.seenLost+engine.Cell(i), p.tuples.columns[i].present&^keep)
	}
}
