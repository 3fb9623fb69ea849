package constraint

import (
	"math"

	"github.com/cpsolve/cpsolve/engine"
)

// A timeTable adds up the tasks' compulsory parts, and keeps every task away
// from where it no longer fits.
//
// Its profile is not on the trail. A run that finds its own stamp in the cell
// follows the tasks that changed; any other comes after a backtrack, and
// compares all of them with what it knew.
type timeTable struct {
	*resource
	origin  int
	owners  []int32
	known   []taskBounds
	profile loadProfile
	peak    int // at least the profile's greatest load
	stamp   uint64
	cell    engine.Cell

	rebuilt loadProfile // scratch space for explanations
}

func postTimeTable(setup *engine.Setup, r *resource, origin int) {
	n := len(r.tasks)
	p := &timeTable{resource: r, origin: origin, known: make([]taskBounds, n), profile: newLoadProfile(n), stamp: 1, cell: setup.NewCells(1)}
	setup.Add(p, engine.Moderate, engine.OnBounds)
	setup.Track()
	p.owners = r.watch(setup)
}

func (p *timeTable) Propagate(s *engine.Store) bool {
	changed := s.Changed()
	from, to := p.update(s, changed)
	if from < to && !p.checkPeak(s, from, to) {
		return false
	}
	capacity := p.capacity.max(s)
	for _, place := range changed {
		if i := int(p.owners[place]); i >= 0 && !p.known[i].meets(from, to) && !p.fit(s, i, capacity) {
			return false
		}
	}
	for i := 0; from < to && i < len(p.known); i++ {
		if p.known[i].meets(from, to) && !p.fit(s, i, capacity) {
			return false
		}
	}
	return true
}

// meets reports whether the task can cover any of the times from..to-1, were it long enough.
func (b *taskBounds) meets(from, to int) bool {
	return b.earliest[forwards] < to && (b.stretches || from < b.deadline(forwards))
}

// update brings the profile up to date, and returns the times outside which no room was lost.
func (p *timeTable) update(s *engine.Store, changed []int32) (from, to int) {
	backtracked := s.Get(p.cell) != p.stamp
	p.stamp++
	if s.Set(p.cell, p.stamp); backtracked {
		for i := range p.tasks {
			p.refresh(s, i)
		}
		p.peak = 0
		return -math.MaxInt, math.MaxInt
	}
	from, to = math.MaxInt, -math.MaxInt
	for _, place := range changed {
		if i := int(p.owners[place]); i < 0 {
			from, to = -math.MaxInt, math.MaxInt
		} else if part, moved := p.refresh(s, i); moved {
			from, to = min(from, part.from), max(to, part.to)
		}
	}
	return from, to
}

func (p *timeTable) refresh(s *engine.Store, i int) (part compulsoryPart, moved bool) {
	b := &p.known[i]
	old := b.compulsory()
	p.tasks[i].read(s, b)
	if part = b.compulsory(); part == old {
		return part, false
	}
	p.profile.add(old, -1)
	p.profile.add(part, 1)
	return part, true
}

// checkPeak raises the capacity to the greatest load at the times from..to-1.
func (p *timeTable) checkPeak(s *engine.Store, from, to int) bool {
	highest := p.profile.at(from)
	for step := highest + 1; p.profile[step].time < to; step++ {
		if p.profile[step].load > p.profile[highest].load {
			highest = step
		}
	}
	load := p.profile[highest].load
	if p.peak = max(p.peak, load); load == 0 || load <= p.capacity.min(s) {
		return true
	}
	p.note(s, raiseCapacity, 0, p.profile[highest].time)
	return p.capacity.setMin(s, load)
}

func (p *timeTable) fit(s *engine.Store, i, capacity int) bool {
	t, b := &p.tasks[i], &p.known[i]
	if b.present && t.amount.varies && !p.limitAmount(s, i, capacity) {
		return false
	}
	room := capacity - b.amount
	switch {
	case p.peak <= room || room < 0 || b.amount <= 0:
		return true
	case !b.present:
		return b.length == 0 || s.IsFalse(t.present) || p.fitsSomewhere(b, room) || p.exclude(s, i)
	case b.length > 0 && b.earliest[forwards] < b.latest(forwards) && (!p.delay(s, i, forwards, room) || !p.delay(s, i, backwards, room)):
		return false
	}
	return !t.length.varies || p.limitLength(s, i, room)
}

// delay moves a task's start past the steps that leave it no room.
func (p *timeTable) delay(s *engine.Store, i int, d timeDirection, room int) bool {
	b := &p.known[i]
	start, latest := b.earliest[d], b.latest(d)
	step, stride := p.profile.first(d, start)
	// From its latest start on, the task's own compulsory part will show any overload.
	for from, to := 0, start; to < min(start+b.length, latest); step += stride {
		if from, to = p.profile.span(d, step); p.profile[step].load <= room {
			continue
		}
		time, _ := d.span(from, from+1)
		p.note(s, delayStart+timeTableRule(d), i, time)
		if start = to; !s.Raise(p.tasks[i].view(d, b.length), start) {
			return false
		}
	}
	return true
}

func (p *timeTable) fitsSomewhere(b *taskBounds, room int) bool {
	start := b.earliest[forwards]
	for step := p.profile.at(start); p.profile[step].time < start+b.length; step++ {
		if p.profile[step].load > room {
			if start = p.profile[step+1].time; start > b.latest(forwards) {
				return false
			}
		}
	}
	return true
}

func (p *timeTable) exclude(s *engine.Store, i int) bool {
	p.note(s, excludeTask, i, p.origin)
	return s.Enforce(p.tasks[i].present.Not())
}

// limitAmount leaves a task what the others spare during its compulsory part.
func (p *timeTable) limitAmount(s *engine.Store, i, capacity int) bool {
	amount, b := p.tasks[i].amount.x, &p.known[i]
	own, from, to := b.compulsory(), b.latest(forwards), b.earliest[forwards]+b.length
	for step := p.profile.at(from); from < to && p.profile[step].time < to; step++ {
		if room := capacity - p.profile.without(own, step); room < s.Max(amount) {
			if p.note(s, lowerAmount, i, max(from, p.profile[step].time)); !s.SetMax(amount, room) {
				return false
			}
		}
	}
	return true
}

// limitLength ends a task before the first step after its latest start that leaves it no room.
func (p *timeTable) limitLength(s *engine.Store, i, room int) bool {
	length, b := p.tasks[i].length.x, &p.known[i]
	own, earliest, latest := b.compulsory(), b.earliest[forwards], b.latest(forwards)
	end := earliest + s.Max(length)
	for step := p.profile.at(latest); latest < end && p.profile[step].time < end; step++ {
		if p.profile.without(own, step) > room {
			time := max(latest, p.profile[step].time)
			p.note(s, lowerLength, i, time)
			return s.SetMax(length, time-earliest)
		}
	}
	return true
}
