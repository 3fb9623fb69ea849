package constraint

import "github.com/cpsolve/cpsolve/engine"

// recall is read for an explanation. It leaves the ranking as it is.
func (m *machine) recall(e *engine.Explanation) {
	for i := range m.tasks {
		v, t := &m.intervals[i], &m.tasks[i]
		t.length, t.present = max(v.length.oldMin(e), 0), !v.optional || e.IsTrue(v.present)
		if t.earliest, t.latest = e.Min(v.start), e.Max(v.start); m.direction == backwards {
			t.earliest, t.latest = -t.latestEnd(), -t.earliestEnd()
		}
	}
}

// gather lists the present tasks, other than one, that pass a test, those that can start latest first.
func (m *machine) gather(except int, passes func(*machineTask) bool) {
	m.cited = m.cited[:0]
	for k := len(m.byStart) - 1; k >= 0; k-- {
		if i := m.byStart[k].task; i != except && m.tasks[i].present && passes(&m.tasks[i]) {
			m.cited = append(m.cited, timedTask{-m.tasks[i].earliest, i})
		}
	}
	sortRanking(m.cited)
}

// lasting returns the fewest of the gathered tasks that cannot all be done before a time,
// counting from their earliest start, or from `from` if that is earlier. It also returns that start and their length.
func (m *machine) lasting(time, from int) (tasks []timedTask, start, length int) {
	for k, r := range m.cited {
		if start, length = min(-r.time, from), length+m.tasks[r.task].length; start+length >= time {
			return m.cited[:k+1], start, length
		}
	}
	panic("no set of tasks accounts for the pruning")
}

// because cites that task i has its length and starts no earlier than a time.
func (m *machine) because(e *engine.Explanation, i, earliest int) {
	v, t := &m.intervals[i], &m.tasks[i]
	if v.optional && t.present {
		e.Because(v.present)
	}
	if t.length > 0 {
		v.length.becauseAtLeast(e, t.length)
	}
	e.BecauseLeast(m.start(i, t.length), earliest)
}

func (m *machine) becauseStartsBy(e *engine.Explanation, i, latest int) {
	e.BecauseLeast(m.start(i, m.tasks[i].length).Neg(), -latest)
}

// delayOf returns the time before which the explanation must show that task i cannot start.
func (m *machine) delayOf(e *engine.Explanation, outcome, i int) int {
	if outcome == noteDelayed {
		return e.Needed(m.start(i, m.tasks[i].length))
	}
	m.becauseStartsBy(e, i, m.tasks[i].latest)
	return m.tasks[i].latest + 1
}

func (p *detectablePrecedences) Explain(e *engine.Explanation) {
	p.recall(e)
	outcome, i, _ := p.noted(e)
	t, time := &p.tasks[i], p.delayOf(e, outcome, i)
	p.gather(i, func(other *machineTask) bool { return other.latest < t.earliestEnd() })
	before, _, length := p.lasting(time, engine.MaxValue)
	latest := noEnd
	for _, r := range before {
		latest = max(latest, p.tasks[r.task].latest)
	}
	for _, r := range before {
		p.because(e, r.task, time-length)
		p.becauseStartsBy(e, r.task, latest)
	}
	p.because(e, i, latest+1-t.length)
}

func (p *edgeFinder) Explain(e *engine.Explanation) {
	p.recall(e)
	outcome, i, closing := p.noted(e)
	deadline, from, own := p.tasks[closing].latestEnd(), engine.MaxValue, 0
	if e.Failed() {
		i = -1
	} else {
		from, own = p.tasks[i].earliest, p.tasks[i].length
	}
	p.gather(i, func(other *machineTask) bool { return other.latestEnd() <= deadline })
	crowd, start, length := p.cited[:0], from, 0
	if e.Failed() || from+own <= deadline {
		crowd, start, length = p.lasting(deadline+1-own, from)
	}
	deadline = start + length + own - 1 // the window may be as wide as is still too narrow
	p.becauseWithin(e, crowd, start, deadline)
	if e.Failed() {
		return
	}
	if p.because(e, i, start); outcome == noteOverloaded {
		p.becauseStartsBy(e, i, deadline-own)
		return
	}
	time := p.delayOf(e, outcome, i)
	before, _, length := p.lasting(time, engine.MaxValue)
	p.becauseWithin(e, before, time-length, deadline)
}

func (m *machine) becauseWithin(e *engine.Explanation, tasks []timedTask, start, deadline int) {
	for _, r := range tasks {
		m.because(e, r.task, start)
		m.becauseStartsBy(e, r.task, deadline-m.tasks[r.task].length)
	}
}
