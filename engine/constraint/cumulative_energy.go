package constraint

import "github.com/cpsolve/cpsolve/engine"

// An energyCheck is time-table edge finding. A task's energy is its length times
// its amount. For each window from an earliest start to a deadline, it adds up
// the compulsory parts inside, and what else the tasks that start there must
// spend before its end. That must fit, and what is left may delay a task.
type energyCheck struct {
	*resource
	total   int // of the tasks' greatest amounts, so no more capacity is of use
	backoff backoff
	pause   int // calls to sit out, so that a call's average cost stays linear
	turn    timeDirection
	known   []taskBounds
	profile loadProfile
	before  []int        // by step: the profile's energy before it
	order   [2][]int32   // by direction: the tasks by earliest start, as last sorted
	movable []energyTask // in that order

	cited []citedOverlap // scratch space for explanations
}

// An energyTask is a task that is present and can still move, seen in one direction.
type energyTask struct {
	task                             int
	earliest, latest, length, amount int
	before                           int // the profile's energy before its earliest start
}

type citedOverlap struct{ task, overlap, length, amount int }

const (
	// tasksPerPause is how many tasks make a fruitless run sit out one more call.
	tasksPerPause = 16
	// Beyond maxEnergyTasks, one run would hold up the search for too long.
	maxEnergyTasks = 1 << 13
	// A note holds a direction and three tasks, in fields of this size.
	energyNoteField = maxEnergyTasks + 1
)

func postEnergy(setup *engine.Setup, r *resource, total int) {
	n := len(r.tasks)
	if n > maxEnergyTasks {
		return
	}
	p := &energyCheck{resource: r, total: total, known: make([]taskBounds, n), profile: newLoadProfile(n)}
	for i := range int32(n) {
		p.order[forwards], p.order[backwards] = append(p.order[forwards], i), append(p.order[backwards], i)
	}
	setup.Add(p, engine.Expensive, engine.OnBounds)
	r.watch(setup)
}

func (p *energyCheck) Propagate(s *engine.Store) bool {
	if p.pause > 0 && !s.Stepping() {
		p.pause--
		return true
	}
	if p.backoff.rests(s) {
		return true
	}
	p.read(s)
	found, ok := p.sweep(s, p.turn)
	if !found {
		p.turn ^= 1
		found, ok = p.sweep(s, p.turn)
	}
	if p.backoff.ran(found); p.backoff.resting > 0 {
		p.pause = int(p.backoff.resting) * (len(p.tasks) / tasksPerPause)
	}
	return ok
}

func (p *energyCheck) read(s *engine.Store) {
	for i := range p.tasks {
		b := &p.known[i]
		old := b.compulsory()
		if p.tasks[i].read(s, b); b.compulsory() != old {
			p.profile.add(old, -1)
			p.profile.add(b.compulsory(), 1)
		}
	}
	p.before = append(p.before[:0], 0, 0)
	for step := 1; step < len(p.profile)-2; step++ {
		from, to := p.profile.span(forwards, step)
		p.before = append(p.before, p.before[step]+p.profile[step].load*(to-from))
	}
	// The last order is nearly right, which suits insertion sort.
	for d, order := range p.order {
		for i, task := range order {
			for ; i > 0 && p.known[order[i-1]].earliest[d] > p.known[task].earliest[d]; i-- {
				order[i] = order[i-1]
			}
			order[i] = task
		}
	}
}

// energyBefore returns the profile's energy before a time, up to a constant for each direction.
func (p *energyCheck) energyBefore(d timeDirection, time int) int {
	sign := 1 - 2*int(d)
	step := p.profile.at(sign * time)
	if step == 0 {
		return 0
	}
	return sign * (p.before[step] + p.profile[step].load*(sign*time-p.profile[step].time))
}

// sweep stops at its first finding, so that the note's tasks still show the window when it is explained.
func (p *energyCheck) sweep(s *engine.Store, d timeDirection) (found, ok bool) {
	p.movable = p.movable[:0]
	for _, i := range p.order[d] {
		if b := &p.known[i]; b.loads() && b.earliest[d] < b.latest(d) {
			p.movable = append(p.movable, energyTask{int(i), b.earliest[d], b.latest(d), b.length, b.amount, p.energyBefore(d, b.earliest[d])})
		}
	}
	starting, done := len(p.movable), engine.MaxValue+1
	for _, last := range p.order[d^1] {
		b := &p.known[last]
		if end := b.deadline(d); end != done && b.loads() && b.earliest[d] < b.latest(d) {
			for done = end; p.movable[starting-1].earliest >= end; {
				starting--
			}
			if found, ok = p.checkWindows(s, d, p.movable[:starting], int(last)); found {
				return true, ok
			}
		}
	}
	return false, true
}

// checkWindows tries the windows from the earliest start of each of tasks to the deadline of the last.
func (p *energyCheck) checkWindows(s *engine.Store, d timeDirection, tasks []energyTask, last int) (found, ok bool) {
	least, most := min(p.capacity.min(s), p.total), min(p.capacity.max(s), p.total)
	end := p.known[last].deadline(d)
	spent := p.energyBefore(d, end)
	var keenest *energyTask // which would spend the most in addition, if it started first thing
	extra := 0
	for i := len(tasks) - 1; i >= 0; i-- {
		t := &tasks[i]
		early, late := min(end-t.earliest, t.length), min(max(end-t.latest, 0), t.length)
		spent += t.amount * (late - max(t.earliest+early-t.latest, 0))
		if more := t.amount * (early - late); more > extra {
			keenest, extra = t, more
		}
		energy, width := spent-t.before, end-t.earliest
		if energy > least*width {
			p.note(s, d, t.task, last, -1)
			return true, p.capacity.setMin(s, (energy+width-1)/width)
		}
		if spare := most*width - energy; extra > spare {
			p.note(s, d, t.task, last, keenest.task)
			start := min(keenest.latest, end) - spare/keenest.amount
			return true, s.Raise(p.tasks[keenest.task].view(d, keenest.length), start)
		}
	}
	return false, true
}
