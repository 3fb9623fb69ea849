package constraint

import "github.com/cpsolve/cpsolve/engine"

// maxRescannedTerms is the longest sum that is added up afresh on every run.
const maxRescannedTerms = 12

// A longSum keeps a sum's bounds up to date with the terms that have changed.
// Cells start at 0, so they hold how far each bound has moved.
type longSum struct {
	*linearBounds
	low, high int         // at the start
	lows      []int       // likewise, by term
	total     engine.Cell // the sum's two bounds, and then each term's
	settled   engine.Cell // how many leading terms are fixed
}

func (p *linearBounds) postIncremental(setup *engine.Setup) {
	long := &longSum{linearBounds: p, lows: make([]int, len(p.terms)), total: setup.NewCells(2 + 2*len(p.terms)), settled: setup.NewCells(1)}
	for i, t := range p.terms {
		lo, hi := setup.Model().Bounds(t.x)
		long.lows[i] = min(t.coeff*lo, t.coeff*hi)
		long.low, long.high = long.low+long.lows[i], long.high+long.lows[i]+t.width
	}
	setup.Add(long, engine.Moderate, engine.OnBounds)
	p.guard.watch(setup)
	setup.Track()
	p.watch(setup)
}

func (p *longSum) Propagate(s *engine.Store) bool {
	state := p.guard.state(s)
	if state == guardOff {
		s.Entailed()
		return true
	}
	var rise, fall uint64
	for _, i := range s.Changed() {
		t, cell := &p.terms[i], p.total+2+2*engine.Cell(i)
		a, b := t.coeff*s.Min(t.x), t.coeff*s.Max(t.x)
		rise += move(s, cell, min(a, b)-p.lows[i])
		if p.equal {
			fall += move(s, cell+1, p.lows[i]+t.width-max(a, b))
		}
	}
	rise, fall = rise+s.Get(p.total), fall+s.Get(p.total+1)
	move(s, p.total, int(rise))
	move(s, p.total+1, int(fall))
	first := int(s.Get(p.settled))
	for first < len(p.terms) && s.Fixed(p.terms[first].x) {
		first++
	}
	move(s, p.settled, first)
	open := p.terms[first:]
	return p.pruneSide(s, open, state, 0, p.k-p.low-int(rise)) && (!p.equal || p.pruneSide(s, open, state, noteAtLeast, p.high-int(fall)-p.k))
}

// move sets a cell if it differs, and returns by how much.
func move(s *engine.Store, cell engine.Cell, to int) uint64 {
	by := uint64(to) - s.Get(cell)
	if by != 0 {
		s.Set(cell, uint64(to))
	}
	return by
}
