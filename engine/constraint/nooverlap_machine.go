package constraint

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A machineTask is an interval as one run of a rule sees it. Only its shortest length counts.
type machineTask struct {
	earliest, latest int // starts
	length           int
	present          bool
	absent           bool
	leaf             int // its place by earliest start
}

func (t *machineTask) earliestEnd() int { return t.earliest + t.length }
func (t *machineTask) latestEnd() int   { return t.latest + t.length }

// A machine is what the rules of a no-overlap have in common. Each rule raises
// starts; where time runs backwards, it lowers ends.
type machine struct {
	intervals []Interval
	direction timeDirection
	// One pruning could change what a later one in the same run relies on, so each run makes just one.
	aliased bool
	tasks   []machineTask
	byStart []timedTask
	tree    thetaTree
	cited   []timedTask // scratch space for explanations
}

// A timedTask is a task with the time that it is sorted by.
type timedTask struct{ time, task int }

func newRanking(tasks int) []timedTask {
	ranking := make([]timedTask, tasks)
	for i := range ranking {
		ranking[i].task = i
	}
	return ranking
}

// sortRanking is quick on a ranking that is nearly in order from the last run.
func sortRanking(ranking []timedTask) {
	const maxInserted = 64
	if len(ranking) > maxInserted {
		slices.SortFunc(ranking, func(a, b timedTask) int { return cmp.Compare(a.time, b.time) })
		return
	}
	for i := 1; i < len(ranking); i++ {
		r, j := ranking[i], i
		for ; j > 0 && ranking[j-1].time > r.time; j-- {
			ranking[j] = ranking[j-1]
		}
		ranking[j] = r
	}
}

func postMachine(setup *engine.Setup, intervals []Interval) {
	n, aliased := len(intervals), sharesVars(intervals)
	for _, d := range []timeDirection{forwards, backwards} {
		m := &machine{intervals: intervals, direction: d, aliased: aliased, tasks: make([]machineTask, n), byStart: newRanking(n), tree: newThetaTree(n)}
		m.add(setup, &detectablePrecedences{machine: m, byEnd: newRanking(n), byLatest: newRanking(n)}, engine.Moderate)
		m.add(setup, &edgeFinder{machine: m, byDeadline: newRanking(n)}, engine.Expensive)
	}
}

// sharesVars reports whether a start's variable has a second role, or a length's is also that of a presence.
func sharesVars(intervals []Interval) bool {
	const start, length, presence = 1, 2, 3
	roles, shares := map[engine.Var]int{}, false
	for _, i := range intervals {
		for role, x := range [...]engine.Var{start: i.start, length: i.length.x, presence: i.present.Var()} {
			if x != (engine.Var{}) {
				shares = shares || roles[x] == start || roles[x] != 0 && roles[x] != role
				roles[x] = role
			}
		}
	}
	return shares
}

func (m *machine) add(setup *engine.Setup, rule engine.Propagator, cost engine.Cost) {
	setup.Add(rule, cost, engine.OnBounds)
	for _, i := range m.intervals {
		setup.Watch(engine.OnBounds, i.start)
		if i.length.varies {
			setup.WatchLeast(i.length.x.View())
		}
		if i.optional {
			setup.Watch(engine.OnDomain, i.present.Var())
		}
	}
}

// start returns the start of task i, if it has that length.
func (m *machine) start(i, length int) engine.View { return m.intervals[i].view(m.direction, length) }

// read takes in the domains, and ranks the tasks by their earliest starts.
func (m *machine) read(s *engine.Store) {
	for i := range m.tasks {
		v, t := &m.intervals[i], &m.tasks[i]
		t.length, t.present, t.absent = max(v.length.min(s), 0), true, false
		if v.optional {
			t.present, t.absent = s.IsTrue(v.present), s.IsFalse(v.present)
		}
		if t.earliest, t.latest = s.Min(v.start), s.Max(v.start); m.direction == backwards {
			t.earliest, t.latest = -t.latestEnd(), -t.earliestEnd()
		}
	}
	for i := range m.byStart {
		m.byStart[i].time = m.tasks[m.byStart[i].task].earliest
	}
	sortRanking(m.byStart)
	for leaf, r := range m.byStart {
		m.tasks[r.task].leaf = leaf
	}
	m.tree.clear(len(m.tasks))
}

// The outcomes of a rule, in the lowest bits of a note.
const (
	noteDelayed = iota
	noteExcluded
	noteOverloaded
	machineOutcomes
)

// note packs an outcome, its task, and the task whose latest end closes the window.
func (m *machine) note(s *engine.Store, outcome, task, closing int) {
	s.Note(uint64((closing*len(m.tasks)+task)*machineOutcomes + outcome))
}

func (m *machine) noted(e *engine.Explanation) (outcome, task, closing int) {
	rest := int(e.Note() / machineOutcomes)
	return int(e.Note() % machineOutcomes), rest % len(m.tasks), rest / len(m.tasks)
}

// delay acts on the finding that task i, if present, cannot start before a time.
func (m *machine) delay(s *engine.Store, i, time, closing int) (pruned, ok bool) {
	switch t := &m.tasks[i]; {
	case time <= t.earliest:
	case t.present:
		m.note(s, noteDelayed, i, closing)
		return true, s.Raise(m.start(i, t.length), time)
	case time > t.latest:
		m.note(s, noteExcluded, i, closing)
		return true, s.Enforce(m.intervals[i].present.Not())
	}
	return false, true
}
