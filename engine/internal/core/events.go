package core

import "math/bits"

// Events are kinds of change to a variable, a bit each.
type Events uint8

// The events. Every change has Removed, and the others as they apply.
const (
	MinRose Events = 1 << iota
	MaxFell
	BecameFixed
	Removed
)

// Rises returns the event that x's least value rises.
func Rises(x Signed) Events { return MinRose << (x & 1) }

// maxTabledVars is the most variables for which the first groups get a table.
const maxTabledVars = 1024

// A wake says whom some events on a variable wake.
type wake struct {
	members uint64 // of the group; or if tracked, the tracker and the variable's place in it
	group   int32
	events  Events
	tracked bool
}

// A tracker lists a propagator's variables that have changed since it last asked.
type tracker struct {
	changed []int32
	listed  []bool
	bit     uint64 // the propagator's, in its group
	always  bool   // it does not get to ask on every run, so everything stays listed
}

type subscriptions struct {
	// The first group of each cost is all that a small model has, so whom to wake there has a table of its own.
	firstWakes [][3][costLevels]uint64 // by variable, then by a removal, a moved bound or a fixing, then by cost
	tabled     bool
	wakes      [][]wake // by variable, for all other groups; nil if there are none
	trackers   []tracker
}

func (s *Store) growQueue() {
	if n, had := len(s.masks), len(s.firstWakes); s.tabled {
		s.firstWakes = append(s.firstWakes, make([][3][costLevels]uint64, n-had)...)
	}
	if s.wakes != nil {
		s.wakes = Extend(s.wakes, len(s.masks), nil)
	}
}

// Track makes the store list which of the variables that p goes on to watch have changed.
func (s *Store) Track(p Propagator, always bool) {
	s.trackers = append(s.trackers, tracker{bit: 1 << (p & 63), always: always})
	s.members[p].tracker = int32(len(s.trackers))
	s.SetIdempotent(p, false)
}

// Changed returns the places of the running propagator's tracked variables that may have changed since it last asked.
func (s *Store) Changed() []int32 {
	t := &s.trackers[s.members[s.cause].tracker-1]
	changed := t.changed
	s.work += int64(subjectWork * len(changed))
	if !t.always {
		for _, i := range changed {
			t.listed[i] = false
		}
		t.changed = changed[:0]
	}
	return changed
}

// Subjects returns the list to which to append the variables for [Store.Watch].
func (s *Store) Subjects() *[]Var { return &s.subjects }

// Watch makes events on the latest subjects wake p, which must be the
// propagator added last. It reports whether p watched one of them already.
func (s *Store) Watch(p Propagator, events Events) (again bool) {
	m, group, bit := &s.members[p], int32(p>>6), uint64(1)<<(p&63)
	vars := s.subjects[m.to:]
	if m.to = int32(len(s.subjects)); m.tracker != 0 {
		for _, v := range vars {
			s.watchTracked(m.tracker-1, group, v, events)
		}
		return false
	}
	m.work = int32(min(int(m.work)+len(vars)*subjectWork<<(2*s.groups[group].cost), maxRunWork))
	if !s.tabled || group >= costLevels {
		for _, v := range vars {
			again = s.watchListed(group, bit, v, events) || again
		}
		return again
	}
	var before uint64
	onRemoval, onBound := bit*uint64(oneIf(events&Removed != 0)), bit*uint64(oneIf(events != BecameFixed))
	for _, v := range vars {
		w := &s.firstWakes[v]
		before |= w[2][group]
		w[0][group], w[1][group], w[2][group] = w[0][group]|onRemoval, w[1][group]|onBound, w[2][group]|bit
	}
	return before&bit != 0
}

func (s *Store) wakesOf(v Var) *[]wake {
	if s.wakes == nil {
		s.wakes = make([][]wake, len(s.masks))
	}
	return &s.wakes[v]
}

func (s *Store) watchTracked(index, group int32, v Var, events Events) {
	t, wakes := &s.trackers[index], s.wakesOf(v)
	*wakes = append(*wakes, wake{uint64(index)<<32 | uint64(len(t.listed)), group, events, true})
	t.changed, t.listed = append(t.changed, int32(len(t.listed))), append(t.listed, true)
}

func (s *Store) watchListed(group int32, bit uint64, v Var, events Events) (again bool) {
	wakes, same := s.wakesOf(v), -1
	// Only one group of each cost is still filling, so its entries are among the last.
	for i := len(*wakes) - 1; i >= 0; i-- {
		w := &(*wakes)[i]
		if w.group != group && s.groups[w.group].cost == s.groups[group].cost {
			break
		}
		if i < len(*wakes)-1024 {
			again = true // too far to look, and this is the safe answer
			break
		}
		if w.group == group && !w.tracked {
			if again = again || w.members&bit != 0; w.events == events {
				same = i
			}
		}
	}
	if same < 0 {
		*wakes = append(*wakes, wake{members: bit, group: group, events: events})
	} else {
		(*wakes)[same].members |= bit
	}
	return again
}

// AddDegrees adds about [Store.Degree] to the weight of each variable from the first on.
func (s *Store) AddDegrees(weights []float32, first Var) {
	for _, v := range s.subjects {
		if v >= first {
			weights[v]++
		}
	}
	for v := first; s.precedences.arcs != nil && int(v) < len(weights); v++ {
		weights[v] += float32(s.precedences.degree(v))
	}
}

// Degree returns how many propagators and precedences there are on v.
func (s *Store) Degree(v Var) (n int) {
	if s.tabled {
		for _, members := range s.firstWakes[v][2] {
			n += bits.OnesCount64(members)
		}
	}
	if s.wakes != nil {
		for _, w := range s.wakes[v] {
			if w.tracked {
				n++
			} else {
				n += bits.OnesCount64(w.members)
			}
		}
	}
	return n + s.precedences.degree(v)
}

// wakeUp schedules the propagators that the latest changes concern. It returns
// false if a change left a variable without values.
func (s *Store) wakeUp() bool {
	var cheap, moderate, expensive uint64
	s.work += int64(changeWork * (len(s.changes) - s.woken))
	for _, c := range s.changes[s.woken:] {
		// Events are too mixed for branches to predict.
		var rose, fell, fixed Events
		v := Var(c.key)
		if v >= 0 {
			now := s.masks[v]
			if now == 0 {
				return false
			}
			// The top bit is gone exactly when what was lost outweighs what is left.
			lost := c.old ^ now
			rose, fell, fixed = oneIf(lost&-c.old != 0), oneIf(lost > now), oneIf(now&(now-1) == 0)
		} else {
			v = c.key.Var()
			overlap := s.floors[v][0] + s.floors[v][1]
			if overlap > 0 {
				return false
			}
			rose, fell, fixed = oneIf(c.key.op() == Ge), oneIf(c.key.op() == Le), oneIf(overlap == 0)
		}
		if int(v) < len(s.firstWakes) {
			first := &s.firstWakes[v][(rose|fell)+fixed]
			cheap, moderate, expensive = cheap|first[0], moderate|first[1], expensive|first[2]
		}
		if s.wakes != nil {
			s.wakeListed(s.wakes[v], Removed|rose|fell<<1|fixed<<2)
		}
	}
	first := s.groups[:costLevels]
	first[0].pending |= cheap
	first[1].pending |= moderate
	first[2].pending |= expensive
	s.woken = len(s.changes)
	return true
}

func (s *Store) wakeListed(wakes []wake, events Events) {
	s.work += int64(wakeWork * len(wakes))
	for _, w := range wakes {
		if w.events&events == 0 {
			continue
		}
		if w.tracked {
			t, i := &s.trackers[w.members>>32], int32(uint32(w.members))
			if w.members = t.bit; !t.listed[i] {
				t.listed[i], t.changed = true, append(t.changed, i)
			}
		}
		s.schedule(w.group, w.members)
	}
}

func oneIf(happened bool) Events {
	if happened {
		return 1
	}
	return 0
}
