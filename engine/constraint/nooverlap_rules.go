package constraint

import "github.com/cpsolve/cpsolve/engine"

// detectablePrecedences starts each task after all those that it cannot end before.
// Once the variables are fixed, it alone finds every overlap.
type detectablePrecedences struct {
	*machine
	byEnd, byLatest []timedTask
}

func (p *detectablePrecedences) Propagate(s *engine.Store) bool {
	p.read(s)
	for i := range p.tasks {
		p.byEnd[i].time, p.byLatest[i].time = p.tasks[p.byEnd[i].task].earliestEnd(), p.tasks[p.byLatest[i].task].latest
	}
	sortRanking(p.byEnd)
	sortRanking(p.byLatest)
	waiting := p.byLatest
	for _, r := range p.byEnd {
		t := &p.tasks[r.task]
		for ; len(waiting) > 0 && waiting[0].time < r.time; waiting = waiting[1:] {
			if other := &p.tasks[waiting[0].task]; other.present {
				p.tree.set(other.leaf, whiteLeaf(other))
			}
		}
		end := p.tree.root().end
		if t.absent || end <= t.earliest {
			continue
		}
		if t.present && t.latest < r.time {
			p.tree.set(t.leaf, emptyLeaf())
			end = p.tree.root().end
			p.tree.set(t.leaf, whiteLeaf(t))
		}
		if pruned, ok := p.delay(s, r.task, end, 0); !ok || pruned && p.aliased {
			return ok
		}
	}
	return true
}

// An edgeFinder checks each window of time for overload. A task that does not
// fit beside those that must be done by the window's end comes after them all.
type edgeFinder struct {
	*machine
	byDeadline []timedTask
	backoff    backoff
}

func (p *edgeFinder) Propagate(s *engine.Store) bool {
	if p.backoff.rests(s) {
		return true
	}
	pruned, ok := p.sweep(s)
	p.backoff.ran(pruned || !ok)
	return ok
}

func (p *edgeFinder) sweep(s *engine.Store) (prunedAny, ok bool) {
	p.read(s)
	tree := &p.tree
	for i := range p.tasks {
		p.byDeadline[i].time = -p.tasks[p.byDeadline[i].task].latestEnd()
		if t := &p.tasks[i]; t.present {
			tree.nodes[tree.leaves+t.leaf] = whiteLeaf(t)
		} else if !t.absent {
			tree.nodes[tree.leaves+t.leaf] = greyLeaf(t)
		}
	}
	sortRanking(p.byDeadline)
	tree.rebuild()
	for _, closing := range p.byDeadline {
		t, deadline := &p.tasks[closing.task], -closing.time
		if t.absent {
			continue
		}
		if tree.root().end > deadline {
			p.note(s, noteOverloaded, 0, closing.task)
			return true, false
		}
		for tree.root().greyEnd > deadline {
			leaf := tree.worstGrey()
			tree.set(leaf, emptyLeaf())
			pruned, ok := p.putLast(s, p.byStart[leaf].task, closing.task)
			if prunedAny = prunedAny || pruned; !ok || pruned && p.aliased {
				return true, ok
			}
		}
		if t.present {
			tree.set(t.leaf, greyLeaf(t))
		}
	}
	return prunedAny, true
}

// putLast acts on the finding that task i, if present, ends after the window does.
func (p *edgeFinder) putLast(s *engine.Store, i, closing int) (pruned, ok bool) {
	if t := &p.tasks[i]; !t.present && t.latestEnd() <= p.tasks[closing].latestEnd() {
		p.note(s, noteOverloaded, i, closing)
		return true, s.Enforce(p.intervals[i].present.Not())
	}
	return p.delay(s, i, p.tree.root().end, closing)
}
