package constraint

import "github.com/cpsolve/cpsolve/engine"

// A timeTableRule is one of the ways that a timeTable prunes.
type timeTableRule uint64

const (
	raiseCapacity timeTableRule = iota
	raiseStart
	lowerStart
	lowerUsage
	lowerLoneUsage
	timeTableRules
)

// note packs a rule, its task and a time at which the resource is too full. Validate sees that they fit.
func (p *timeTable) note(s *engine.Store, rule timeTableRule, task, time int) {
	s.Note(uint64((time-p.origin)*len(p.tasks)+task)*uint64(timeTableRules) + uint64(rule))
}

// Explain blames the shortest stretch of time that rules the values out, as a rule a single moment.
func (p *timeTable) Explain(e *engine.Explanation) {
	rule, rest := timeTableRule(e.Note())%timeTableRules, int(e.Note()/uint64(timeTableRules))
	_, lo, hi := e.Pruned()
	i, time := rest%len(p.tasks), rest/len(p.tasks)+p.origin
	if rule == raiseCapacity {
		p.becauseLoad(e, -1, time, time, hi+1)
		return
	}
	t, capacity := p.tasks[i], e.Max(p.capacity)
	duration, usage := e.Min(t.Duration), e.Min(t.Usage)
	e.Because(p.capacity.Le(capacity))
	switch rule {
	case raiseStart:
		from := min(max(hi, time), e.Min(t.Start)+duration-1)
		e.Because(t.Start.Ge(from + 1 - duration))
		p.becauseLoad(e, i, from, max(from, hi), capacity-usage+1)
	case lowerStart:
		to := max(min(lo+duration-1, time), e.Max(t.Start))
		e.Because(t.Start.Le(to))
		p.becauseLoad(e, i, min(to, lo+duration-1), to, capacity-usage+1)
	case lowerUsage:
		becauseCovers(e, t, time, time)
		p.becauseLoad(e, i, time, time, capacity-lo+1)
		return
	default:
		e.Because(t.Duration.Ge(1))
		return
	}
	e.Because(t.Duration.Ge(duration))
	e.Because(t.Usage.Ge(usage))
}

// becauseLoad cites tasks, other than the one given, that use at least `load` at all the times from..to.
func (p *timeTable) becauseLoad(e *engine.Explanation, except, from, to, load int) {
	p.covering = p.covering[:0]
	spare := -load
	for i, t := range p.tasks {
		if i != except && e.Max(t.Start) <= from && e.Min(t.Start)+e.Min(t.Duration) > to && e.Min(t.Usage) > 0 {
			p.covering = append(p.covering, t)
			spare += e.Min(t.Usage)
		}
	}
	for _, t := range p.covering {
		if usage := e.Min(t.Usage); usage <= spare {
			spare -= usage
		} else {
			e.Because(t.Usage.Ge(usage))
			becauseCovers(e, t, from, to)
		}
	}
}

func becauseCovers(e *engine.Explanation, t Task, from, to int) {
	duration := e.Min(t.Duration)
	e.Because(t.Duration.Ge(duration))
	e.Because(t.Start.Le(from))
	e.Because(t.Start.Ge(to + 1 - duration))
}
