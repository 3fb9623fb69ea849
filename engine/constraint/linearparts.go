package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// partTerms is how many terms of a long sum are added up again when one changes.
const partTerms = 16

// A tally is the bounds of a sum. Cells start at 0, so they hold how far the bounds have moved.
type tally struct {
	low, high int
	cells     engine.Cell
}

func newTally(setup *engine.Setup, terms []linearTerm) tally {
	t := tally{cells: setup.NewCells(2)}
	for _, term := range terms {
		lo, hi := setup.Model().Bounds(term.x)
		t.low += min(term.coeff*lo, term.coeff*hi)
		t.high += max(term.coeff*lo, term.coeff*hi)
	}
	return t
}

func (t *tally) bounds(s *engine.Store) (low, high int) {
	return t.low + int(s.Get(t.cells)), t.high - int(s.Get(t.cells+1))
}

func (t *tally) tighten(s *engine.Store, rise, fall int) {
	if rise != 0 {
		s.Set(t.cells, s.Get(t.cells)+uint64(rise))
	}
	if fall != 0 {
		s.Set(t.cells+1, s.Get(t.cells+1)+uint64(fall))
	}
}

// A linearPart keeps a long sum's total up to date with a few of its terms,
// and prunes the whole sum. A total that lags behind other parts is merely weak.
// The part without terms stands for the start and for the flag.
type linearPart struct {
	*linearBounds
	own   []linearTerm
	part  tally
	total tally
}

func (p *linearBounds) postInParts(setup *engine.Setup) {
	total := newTally(setup, p.terms)
	for own := range slices.Chunk(p.terms, partTerms) {
		setup.Add(&linearPart{p, own, newTally(setup, own), total}, engine.Cheap, engine.OnBounds)
		watchTerms(setup, engine.OnBounds, own)
	}
	setup.Add(&linearPart{linearBounds: p, total: total}, engine.Cheap, engine.OnBounds)
	p.guard.watch(setup)
}

func (p *linearPart) Propagate(s *engine.Store) bool {
	state := p.guard.state(s)
	if low, high := p.total.bounds(s); state == guardOff || high <= p.k && (!p.equal || low >= p.k) {
		s.Entailed()
		return true
	}
	rose, fell := true, true
	if p.own != nil {
		oldLow, oldHigh := p.part.bounds(s)
		low, high := sumBounds(s, p.own)
		p.part.tighten(s, low-oldLow, oldHigh-high)
		p.total.tighten(s, low-oldLow, oldHigh-high)
		rose, fell = low != oldLow, high != oldHigh
	}
	low, high := p.total.bounds(s)
	if rose && !p.pruneSide(s, state, 0, p.k-low) {
		return false
	}
	return !fell || !p.equal || p.pruneSide(s, state, noteAtLeast, high-p.k)
}
