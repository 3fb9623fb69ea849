package constraint

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// postHallRules adds what sees pigeonholes among vars plus offsets, on domains of any size.
// Something else must remove the fixed values, since both propagators rest while they find nothing.
func postHallRules(setup *engine.Setup, vars []engine.Var, offsets []int, except exemptions) {
	if len(vars) < minMatchedVars {
		return
	}
	setup.Add(newHallIntervals(vars, offsets, except), engine.Expensive, engine.OnBounds, vars...)
	if len(except) > 0 {
		setup.Watch(engine.OnDomain, vars...)
	}
	setup.Add(newWideMatcher(vars, offsets, except), engine.Expensive, engine.OnDomain, vars...)
}

// hallIntervals moves bounds out of each interval whose k values are needed by k other terms.
//
// It takes the terms by rising upper bound, and gives each the least free value
// from its lower bound on. A run of taken values that reaches the upper bound at
// hand is then a Hall interval.
type hallIntervals struct {
	backoff
	sides  [2][]engine.View // the terms, and their negations
	except exemptions

	terms      []hallTerm
	byLo, byHi [2][]int32 // for each side; kept between runs, since they stay nearly sorted
	slots      []hallSlot
	found      []hallInterval // disjoint, in rising order
	tally      []int
}

type hallTerm struct {
	lo, hi int
	slot   int32 // of lo; -1 if the term may take an exempt value, and so needs none
}

// A hallSlot is a value that some term will take, or the free one after a run of such.
type hallSlot struct {
	value int
	next  int32 // leads to the first free slot from here on
	start int32 // of a free slot: where the run of taken ones before it begins
}

type hallInterval struct {
	lo, hi int
	last   int32 // a term whose upper bound is hi
}

func newHallIntervals(vars []engine.Var, offsets []int, except exemptions) *hallIntervals {
	n := len(vars)
	p := &hallIntervals{
		except: except, terms: make([]hallTerm, n), slots: make([]hallSlot, 0, 2*n),
		found: make([]hallInterval, 0, n), tally: make([]int, n),
	}
	for i, x := range vars {
		term := x.View().Plus(offsets[i])
		for side, view := range [...]engine.View{term, term.Neg()} {
			p.sides[side] = append(p.sides[side], view)
			p.byLo[side], p.byHi[side] = append(p.byLo[side], int32(i)), append(p.byHi[side], int32(i))
		}
	}
	return p
}

func (p *hallIntervals) Propagate(s *engine.Store) bool {
	if p.rests(s) {
		return true
	}
	fruitful := false
	for side := range p.sides {
		p.layOut(s, side)
		pruned, ok := p.raise(s, side)
		if !ok {
			p.ran(true)
			return false
		}
		fruitful = fruitful || pruned
	}
	p.ran(fruitful)
	return true
}

// layOut lists the values that will be taken, which do not depend on the order of taking.
func (p *hallIntervals) layOut(s *engine.Store, side int) {
	terms := p.terms
	for i, view := range p.sides[side] {
		terms[i] = hallTerm{s.Least(view), -s.Least(view.Neg()), -1}
	}
	slices.SortFunc(p.byLo[side], func(a, b int32) int { return cmp.Compare(terms[a].lo, terms[b].lo) })
	slices.SortFunc(p.byHi[side], func(a, b int32) int { return cmp.Compare(terms[a].hi, terms[b].hi) })
	p.slots = p.slots[:0]
	add := func(value int) {
		at := int32(len(p.slots))
		p.slots = append(p.slots, hallSlot{value, at, at})
	}
	for _, i := range p.byLo[side] {
		if p.except.offers(s, p.sides[side][i].Var()) {
			continue
		}
		t := &terms[i]
		if len(p.slots) == 0 || p.slots[len(p.slots)-1].value < t.lo {
			add(t.lo)
		}
		free := p.slots[len(p.slots)-1].value
		t.slot = int32(len(p.slots) - 1 - (free - t.lo))
		add(free + 1)
	}
}

func (p *hallIntervals) firstFree(at int32) int32 {
	for slots := p.slots; slots[at].next != at; at = slots[at].next {
		slots[at].next = slots[slots[at].next].next
	}
	return at
}

func (p *hallIntervals) raise(s *engine.Store, side int) (pruned, ok bool) {
	p.found = p.found[:0]
	for _, i := range p.byHi[side] {
		t := p.terms[i]
		if t.slot >= 0 && p.slots[p.firstFree(t.slot)].value > t.hi {
			s.Note(hallNote(side, i, i))
			return pruned, false
		}
		at, _ := slices.BinarySearchFunc(p.found, t.lo, func(h hallInterval, lo int) int { return cmp.Compare(h.hi, lo) })
		if at < len(p.found) && p.found[at].lo <= t.lo {
			s.Note(hallNote(side, i, p.found[at].last))
			if pruned = true; !s.Raise(p.sides[side][i], p.found[at].hi+1) {
				return true, false
			}
		}
		if t.slot >= 0 {
			p.take(i)
		}
	}
	return pruned, true
}

// take gives a term its value, and records the Hall interval that this may complete.
func (p *hallIntervals) take(i int32) {
	t := p.terms[i]
	slot := p.firstFree(t.slot)
	after, start := p.firstFree(slot+1), p.slots[slot].start
	p.slots[slot].next, p.slots[after].start = after, start
	if p.slots[after].value <= t.hi {
		return
	}
	lo := p.slots[start].value
	for len(p.found) > 0 && p.found[len(p.found)-1].lo >= lo {
		p.found = p.found[:len(p.found)-1]
	}
	p.found = append(p.found, hallInterval{lo, t.hi, i})
}

func hallNote(side int, pruned, last int32) uint64 {
	return uint64(pruned)<<33 | uint64(last)<<1 | uint64(side)
}

// Explain cites the shortest interval that will do, among those that end where the one found did.
func (p *hallIntervals) Explain(e *engine.Explanation) {
	views, pruned := p.sides[e.Note()&1], int(e.Note()>>33)
	hi := -e.Least(views[uint32(e.Note()>>1)].Neg())
	shortest, excess := hi-e.Least(views[pruned])+1, 0
	if e.Failed() {
		pruned, shortest, excess = -1, 1, 1
	}
	// reach is the width of the interval that a term needs, or 0 if it is in none.
	reach := func(i int) int {
		width := hi - e.Least(views[i]) + 1
		if i == pruned || -e.Least(views[i].Neg()) > hi || width > len(views) || p.except.offered(e, views[i].Var()) {
			return 0
		}
		return width
	}
	clear(p.tally)
	for i := range views {
		if width := reach(i); width > 0 {
			p.tally[width-1]++
		}
	}
	width := 0
	for inside := 0; width < shortest || inside < width+excess; width++ {
		inside += p.tally[width]
	}
	lo := hi - width + 1
	if pruned >= 0 {
		e.BecauseLeast(views[pruned], lo)
	}
	exempt := p.except.within(lo, hi)
	if e.Note()&1 != 0 {
		exempt = p.except.within(-hi, -lo)
	}
	for i, wanted := 0, width+excess; wanted > 0; i++ {
		if own := reach(i); own > 0 && own <= width {
			e.BecauseLeast(views[i], lo)
			e.BecauseLeast(views[i].Neg(), -hi)
			for _, value := range exempt {
				e.Because(views[i].Var().Ne(value))
			}
			wanted--
		}
	}
}
