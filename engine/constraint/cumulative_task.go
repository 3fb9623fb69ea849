package constraint

import "github.com/cpsolve/cpsolve/engine"

// A resource is what the propagators of a cumulative share. It never changes.
type resource struct {
	tasks    []resourceTask
	capacity quantity
}

// A resourceTask is a [Demand] whose variables of one value have become constants.
type resourceTask struct {
	Interval
	amount quantity
}

// taskBounds show a task at its least length and amount.
type taskBounds struct {
	earliest       [2]int // start, by direction
	length, amount int
	present        bool
	stretches      bool // its length is a variable
}

func (b *taskBounds) latest(d timeDirection) int   { return -b.earliest[d^1] - b.length }
func (b *taskBounds) deadline(d timeDirection) int { return -b.earliest[d^1] }
func (b *taskBounds) loads() bool                  { return b.present && b.length > 0 && b.amount > 0 }

// A compulsoryPart is the load that a task puts on the times from..to-1, wherever it starts.
type compulsoryPart struct{ from, to, load int }

func (b *taskBounds) compulsory() compulsoryPart {
	if from, to := b.latest(forwards), b.earliest[forwards]+b.length; from < to && b.loads() {
		return compulsoryPart{from, to, b.amount}
	}
	return compulsoryPart{}
}

func (t *resourceTask) read(s *engine.Store, b *taskBounds) {
	b.length, b.amount, b.stretches = max(t.length.min(s), 0), t.amount.min(s), t.length.varies
	b.earliest[forwards], b.earliest[backwards] = s.Min(t.start), -s.Max(t.start)-b.length
	b.present = !t.optional || s.IsTrue(t.present)
}

func (t *resourceTask) oldBounds(e *engine.Explanation) (b taskBounds) {
	b.length, b.amount, b.stretches = max(t.length.oldMin(e), 0), t.amount.oldMin(e), t.length.varies
	b.earliest[forwards], b.earliest[backwards] = e.Min(t.start), -e.Max(t.start)-b.length
	b.present = !t.optional || e.IsTrue(t.present)
	return b
}

// becauseSize cites that the task is present, with at least this length and amount.
func (t *resourceTask) becauseSize(e *engine.Explanation, length, amount int) {
	t.length.becauseAtLeast(e, length)
	if t.amount.becauseAtLeast(e, amount); t.optional {
		e.Because(t.present)
	}
}

// becauseOverlaps cites that the task covers at least `overlap` of the times from..to-1.
func (t *resourceTask) becauseOverlaps(e *engine.Explanation, from, to, overlap, length, amount int) {
	t.becauseSize(e, length, amount)
	e.BecauseLeast(t.start.View(), from+overlap-length)
	e.BecauseLeast(t.start.View().Neg(), overlap-to)
}

// postAlone posts what the task must meet whatever the others do.
func (t *resourceTask) postAlone(setup *engine.Setup, capacity quantity) {
	idle := make([]engine.Lit, 0, 3)
	if t.optional {
		idle = append(idle, t.present.Not())
	}
	t.length.postAtLeast(setup, 0, idle...)
	t.amount.postAtLeast(setup, 0, idle...)
	shortest, longest := t.length.bounds(setup.Model())
	if longest <= 0 {
		return
	}
	if shortest <= 0 {
		idle = append(idle, t.length.x.Le(0))
	}
	switch {
	case !t.amount.varies:
		capacity.postAtLeast(setup, t.amount.fixed, idle...)
	case !capacity.varies:
		setup.Clause(append(idle, t.amount.x.Le(capacity.fixed))...)
	default:
		fits := Compare(t.amount.x, Le, capacity.x)
		for _, l := range idle {
			fits = Implies(l.Not(), fits)
		}
		setup.Post(fits)
	}
}

// watch makes the propagator added last wait for the tasks and the capacity.
// It returns the task of each variable watched, or -1 for the capacity.
func (r *resource) watch(setup *engine.Setup) (owners []int32) {
	watch := func(owner int, event engine.Event, x engine.Var) {
		setup.Watch(event, x)
		owners = append(owners, int32(owner))
	}
	for i, t := range r.tasks {
		watch(i, engine.OnBounds, t.start)
		for _, q := range [...]quantity{t.length, t.amount} {
			if q.varies {
				watch(i, engine.OnBounds, q.x)
			}
		}
		if t.optional {
			watch(i, engine.OnDomain, t.present.Var())
		}
	}
	if r.capacity.varies {
		watch(-1, engine.OnBounds, r.capacity.x)
	}
	return owners
}
