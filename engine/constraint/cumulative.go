package constraint

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A Task takes Usage of a resource at the times from Start to Start+Duration-1.
type Task struct{ Start, Duration, Usage engine.Var }

// Cumulative requires that at no time do tasks use more than capacity. No
// duration, usage or capacity may be negative. It reasons on the times that a
// task covers wherever it starts, so its cost does not depend on the horizon.
func Cumulative(tasks []Task, capacity engine.Var) engine.Constraint {
	c := &cumulative{tasks: slices.Clone(tasks), capacity: capacity}
	for _, t := range tasks {
		c.scope = append(c.scope, t.Start, t.Duration, t.Usage)
	}
	c.scope = append(c.scope, capacity)
	return c
}

type cumulative struct {
	tasks    []Task
	capacity engine.Var
	scope    []engine.Var
}

func (c *cumulative) Scope() []engine.Var { return c.scope }

func (c *cumulative) Holds(values []int) bool {
	tasks, capacity := values[:len(values)-1], values[len(values)-1]
	for t := range slices.Chunk(tasks, 3) {
		load := 0
		for other := range slices.Chunk(tasks, 3) {
			if other[0] <= t[0] && t[0] < other[0]+other[1] {
				load += other[2]
			}
		}
		if t[1] < 0 || t[2] < 0 || load > capacity {
			return false
		}
	}
	return capacity >= 0
}

// horizon returns bounds on the times that any task can cover.
func (c *cumulative) horizon(m *engine.Model) (first, last int) {
	for _, t := range c.tasks {
		earliest, latest := m.Bounds(t.Start)
		_, longest := m.Bounds(t.Duration)
		first, last = min(first, earliest), max(last, latest+max(longest, 0))
	}
	return first, last
}

func (c *cumulative) Validate(m *engine.Model) error {
	total := 0
	for _, t := range c.tasks {
		lo, hi := m.Bounds(t.Usage)
		if total += max(-lo, hi); total > engine.MaxValue {
			return errors.New("the sum of its usages could overflow")
		}
	}
	if first, last := c.horizon(m); last-first >= engine.MaxValue/(len(c.tasks)+1) {
		return errors.New("its times are so far apart that they could overflow")
	}
	return nil
}

func (c *cumulative) Post(setup *engine.Setup) {
	setup.Clause(c.capacity.Ge(0))
	for _, t := range c.tasks {
		setup.Clause(t.Duration.Ge(0))
		setup.Clause(t.Usage.Ge(0))
	}
	p := &timeTable{cumulative: c, cores: make([]profileSegment, len(c.tasks))}
	p.origin, _ = c.horizon(setup.Model())
	setup.Add(p, engine.Moderate, engine.OnBounds, c.scope...)
	setup.Exact()
}

// A profileSegment is a load over the times from..to-1.
type profileSegment struct{ from, to, load int }

type profileStep struct{ time, change int }

// A timeTable adds up the tasks' cores, the times that each covers wherever it
// starts, and keeps every task away from where it no longer fits.
type timeTable struct {
	*cumulative
	origin  int
	cores   []profileSegment // by task
	steps   []profileStep
	profile []profileSegment

	covering []Task // scratch space for explanations
}

func (p *timeTable) Propagate(s *engine.Store) bool {
	peak := p.buildProfile(s)
	if p.note(s, raiseCapacity, 0, peak.from); peak.load > 0 && !s.SetMin(p.capacity, peak.load) {
		return false
	}
	capacity := s.Max(p.capacity)
	for i, t := range p.tasks {
		if s.Min(t.Duration) <= 0 || s.Max(t.Usage)+peak.load <= capacity {
			continue
		}
		if !s.Fixed(t.Start) && (!p.pushLater(s, i, capacity) || !p.pushEarlier(s, i, capacity)) {
			return false
		}
		if (!s.Fixed(t.Usage) || s.Max(t.Usage) > capacity) && !p.limitUsage(s, i, capacity) {
			return false
		}
	}
	return true
}

// buildProfile returns the highest segment.
func (p *timeTable) buildProfile(s *engine.Store) (peak profileSegment) {
	p.steps, p.profile = p.steps[:0], p.profile[:0]
	for i, t := range p.tasks {
		core := profileSegment{s.Max(t.Start), s.Min(t.Start) + s.Min(t.Duration), s.Min(t.Usage)}
		if p.cores[i] = core; core.from < core.to && core.load > 0 {
			p.steps = append(p.steps, profileStep{core.from, core.load}, profileStep{core.to, -core.load})
		}
	}
	slices.SortFunc(p.steps, func(a, b profileStep) int { return cmp.Compare(a.time, b.time) })
	load := 0
	for i, step := range p.steps {
		if load += step.change; i+1 < len(p.steps) && load > 0 && p.steps[i+1].time > step.time {
			segment := profileSegment{step.time, p.steps[i+1].time, load}
			if p.profile = append(p.profile, segment); load > peak.load {
				peak = segment
			}
		}
	}
	return peak
}

// othersLoad is a segment's load without task i's own core.
func (p *timeTable) othersLoad(i int, segment profileSegment) int {
	if core := p.cores[i]; core.load > 0 && core.from <= segment.from && segment.to <= core.to {
		return segment.load - core.load
	}
	return segment.load
}

func (p *timeTable) pushLater(s *engine.Store, i, capacity int) bool {
	t := p.tasks[i]
	start, duration, room := s.Min(t.Start), s.Min(t.Duration), capacity-s.Min(t.Usage)
	for _, segment := range p.profile {
		if segment.from >= start+duration {
			break
		}
		if segment.to > start && segment.load > room && p.othersLoad(i, segment) > room {
			if p.note(s, raiseStart, i, segment.from); !s.SetMin(t.Start, segment.to) {
				return false
			}
			start = s.Min(t.Start)
		}
	}
	return true
}

func (p *timeTable) pushEarlier(s *engine.Store, i, capacity int) bool {
	t := p.tasks[i]
	start, duration, room := s.Max(t.Start), s.Min(t.Duration), capacity-s.Min(t.Usage)
	for _, segment := range slices.Backward(p.profile) {
		if segment.to <= start {
			break
		}
		if segment.from < start+duration && segment.load > room && p.othersLoad(i, segment) > room {
			if p.note(s, lowerStart, i, segment.to-1); !s.SetMax(t.Start, segment.from-duration) {
				return false
			}
			start = s.Max(t.Start)
		}
	}
	return true
}

func (p *timeTable) limitUsage(s *engine.Store, i, capacity int) bool {
	t := p.tasks[i]
	if p.note(s, lowerLoneUsage, i, p.origin); !s.SetMax(t.Usage, capacity) {
		return false
	}
	from, to := s.Max(t.Start), s.Min(t.Start)+s.Min(t.Duration)
	for _, segment := range p.profile {
		time, room := max(from, segment.from), capacity-p.othersLoad(i, segment)
		if time < min(to, segment.to) && room < s.Max(t.Usage) {
			if p.note(s, lowerUsage, i, time); !s.SetMax(t.Usage, room) {
				return false
			}
		}
	}
	return true
}
