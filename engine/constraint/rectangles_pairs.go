package constraint

import "github.com/cpsolve/cpsolve/engine"

// rectanglePairs looks at each pair of which one shape changed. If it has one way left
// to lie apart, it must take that; with none, one of the two must be absent.
type rectanglePairs struct {
	shapes   []rectangle
	absences [][]engine.Lit // by rectangle
	owners   []int32        // by variable watched
	seen     []uint64       // by shape: the last run that looked at its pairs
	run      uint64
}

func postRectanglePairs(setup *engine.Setup, shapes []rectangle) {
	p := &rectanglePairs{shapes: shapes, seen: make([]uint64, len(shapes))}
	setup.Add(p, engine.Moderate, engine.OnBounds)
	setup.Track()
	watch := func(owner int, event engine.Event, x engine.Var) {
		setup.Watch(event, x)
		p.owners = append(p.owners, int32(owner))
	}
	for owner, b := range shapes {
		p.absences = append(p.absences, b.absences())
		for _, i := range b {
			if watch(owner, engine.OnBounds, i.start); i.length.varies {
				watch(owner, engine.OnBounds, i.length.x)
			}
			if i.optional {
				watch(owner, engine.OnDomain, i.present.Var())
			}
		}
	}
}

func (p *rectanglePairs) Propagate(s *engine.Store) bool {
	p.run++
	for _, place := range s.Changed() {
		i := int(p.owners[place])
		if p.seen[i] == p.run {
			continue
		}
		p.seen[i] = p.run
		for j := range p.shapes {
			if p.seen[j] != p.run && !p.separate(s, i, j) {
				return false
			}
		}
	}
	return true
}

// widestGap knows when two starts are one, whose bounds would otherwise creep.
func widestGap(s *engine.Store, first, second *Interval) int {
	if first.start == second.start {
		return 0
	}
	return s.Max(second.start) - s.Min(first.start)
}

func (p *rectanglePairs) separate(s *engine.Store, i, j int) bool {
	open := sides
	for side := range sides {
		if first, second := side.order(&p.shapes[i], &p.shapes[j]); first.length.min(s) <= widestGap(s, first, second) {
			if open != sides {
				return true
			}
			open = side
		}
	}
	var doubt *engine.Lit
	for _, k := range [...]int{i, j} {
		for n, absent := range p.absences[k] {
			if s.IsFalse(absent) || doubt != nil && *doubt == absent {
				continue
			}
			if doubt != nil || open != sides || s.IsTrue(absent) {
				return true
			}
			doubt = &p.absences[k][n]
		}
	}
	if open == sides {
		p.note(s, i, j, open, 0)
		return doubt != nil && s.Enforce(*doubt)
	}
	terms, n, gap := p.separation(i, j, open)
	for k, term := range terms[:n] {
		bound := -gap
		for other := range n {
			if other != k {
				bound -= s.Least(terms[other])
			}
		}
		if -s.Least(term.Neg()) > bound {
			if p.note(s, i, j, open, k); !s.Raise(term.Neg(), -bound) {
				return false
			}
		}
	}
	return true
}

// separation returns a side as the inequality terms[0] + … + terms[n-1] + gap ≤ 0.
func (p *rectanglePairs) separation(i, j int, side pairSide) (terms [3]engine.View, n, gap int) {
	first, second := side.order(&p.shapes[i], &p.shapes[j])
	if first.start != second.start {
		terms[0], terms[1], n = first.start.View(), second.start.View().Neg(), 2
	}
	if first.length.varies {
		terms[n] = first.length.x.View()
		n++
	}
	return terms, n, first.length.fixed
}

// note names the pair, the side that is left or none, and the term of it that is pruned.
func (p *rectanglePairs) note(s *engine.Store, i, j int, open pairSide, term int) {
	s.Note((uint64(i)*uint64(len(p.shapes))+uint64(j))<<5 | uint64(open)<<2 | uint64(term))
}

func (p *rectanglePairs) Explain(e *engine.Explanation) {
	pair, open, pruned := e.Note()>>5, pairSide(e.Note()>>2&7), int(e.Note()&3)
	i, j := int(pair/uint64(len(p.shapes))), int(pair%uint64(len(p.shapes)))
	for _, k := range [...]int{i, j} {
		for _, absent := range p.absences[k] {
			if e.IsTrue(absent.Not()) {
				e.Because(absent.Not())
			}
		}
	}
	for side := range sides {
		terms, n, gap := p.separation(i, j, side)
		if side == open {
			gap += 1 - e.Needed(terms[pruned].Neg())
			n--
			terms[pruned] = terms[n]
		}
		becauseAbove(e, terms[:n], -gap)
	}
}

// becauseAbove cites that the terms add up to more than a limit.
func becauseAbove(e *engine.Explanation, terms []engine.View, limit int) {
	surplus := -limit - 1
	for _, term := range terms {
		surplus += e.Least(term)
	}
	for _, term := range terms {
		least := e.Least(term)
		slack := min(surplus, least-e.FreeLeast(term))
		e.BecauseLeast(term, least-slack)
		surplus -= slack
	}
}
