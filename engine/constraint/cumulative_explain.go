package constraint

import "github.com/cpsolve/cpsolve/engine"

// A timeTableRule is one of the ways that a timeTable prunes.
type timeTableRule uint64

const (
	raiseCapacity timeTableRule = iota
	delayStart
	advanceEnd // which is delayStart backwards
	lowerAmount
	lowerLength
	excludeTask
	timeTableRules
)

// note packs a rule, its task and a time at which the resource is too full. Validate sees that they fit.
func (p *timeTable) note(s *engine.Store, rule timeTableRule, task, time int) {
	s.Note(uint64((time-p.origin)*len(p.tasks)+task)*uint64(timeTableRules) + uint64(rule))
}

// Explain blames the shortest stretch of time that rules the values out, as a rule a single moment.
func (p *timeTable) Explain(e *engine.Explanation) {
	rule, rest := timeTableRule(e.Note())%timeTableRules, int(e.Note()/uint64(timeTableRules))
	i, time := rest%len(p.tasks), rest/len(p.tasks)+p.origin
	if rule == raiseCapacity {
		p.becauseLoad(e, -1, time, time+1, p.capacity.exceeded(e))
		return
	}
	t := &p.tasks[i]
	b, capacity := t.oldBounds(e), p.capacity.becauseMax(e)
	switch _, lo, _ := e.Pruned(); rule {
	case lowerAmount:
		t.becauseOverlaps(e, time, time+1, 1, b.length, engine.MinValue)
		p.becauseLoad(e, i, time, time+1, capacity-lo)
	case lowerLength:
		t.becauseSize(e, engine.MinValue, b.amount)
		e.Because(t.start.Le(time))
		e.Because(t.start.Ge(time + 1 - lo))
		p.becauseLoad(e, i, time, time+1, capacity-b.amount)
	case excludeTask:
		p.explainExclusion(e, i, &b, capacity-b.amount)
	default:
		d := timeDirection(rule - delayStart)
		view := t.view(d, b.length)
		time, _ = d.span(time, time+1)
		from, to := blockingTimes(b.earliest[d]+b.length, time, e.Needed(view))
		t.becauseSize(e, b.length, b.amount)
		e.BecauseLeast(view, from+1-b.length)
		from, to = d.span(from, to)
		p.becauseLoad(e, i, from, to, capacity-b.amount)
	}
}

// blockingTimes returns the fewest times from..to-1, none before `full`, that keep a task with this earliest end from starting before `needed`.
func blockingTimes(end, full, needed int) (from, to int) {
	from = min(max(needed-1, full), end-1)
	return from, max(from+1, needed)
}

// explainExclusion cites the steps that push an optional task past its latest start.
func (p *timeTable) explainExclusion(e *engine.Explanation, i int, b *taskBounds, room int) {
	t, start, latest := &p.tasks[i], b.earliest[forwards], b.latest(forwards)
	p.rebuilt = p.rebuilt.emptied()
	for j := range p.tasks {
		other := p.tasks[j].oldBounds(e)
		if part := other.compulsory(); j != i && part.to > start && part.from < latest+b.length {
			p.rebuilt.add(part, 1)
		}
	}
	t.length.becauseAtLeast(e, b.length)
	t.amount.becauseAtLeast(e, b.amount)
	for first := true; room >= 0; first = false {
		// The last full step that the task would meet moves it furthest.
		step := p.rebuilt.at(start + b.length - 1)
		for p.rebuilt[step].load <= room {
			step--
		}
		from, to := blockingTimes(start+b.length, p.rebuilt[step].time, min(p.rebuilt[step+1].time, latest+1))
		if p.becauseLoad(e, i, from, to, room); first {
			e.Because(t.start.Ge(from + 1 - b.length))
		}
		if start = to; start > latest {
			e.Because(t.start.Lt(start))
			return
		}
	}
}

// becauseLoad cites tasks, other than the one given, that use more than `room` at all the times from..to-1.
func (p *timeTable) becauseLoad(e *engine.Explanation, except, from, to, room int) {
	for i := 0; room >= 0; i++ {
		t := &p.tasks[i]
		if i == except || e.Max(t.start) > from {
			continue
		}
		length := t.length.oldMin(e)
		if e.Min(t.start)+length < to || t.optional && !e.IsTrue(t.present) {
			continue
		}
		if amount := min(t.amount.oldMin(e), room+1); amount > 0 {
			t.becauseOverlaps(e, from, to, to-from, length, amount)
			room -= amount
		}
	}
}
