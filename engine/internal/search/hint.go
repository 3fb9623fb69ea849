package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// hintRuns is how long a search keeps to a hint that fails, in the shortest runs between restarts.
const hintRuns = 10

// A hinter leads a thread to its first solution by [Problem.Start]. It makes three passes:
// the literals that can still hold; the nearest value for each variable that lost
// its own; and last the cost, since an outdated one would displace all else.
type hinter struct {
	patience int64 // backtracks left, or 0 if the hint is done with
	places   []int // by level, how far the passes had got
}

// FollowHint makes the thread's first decisions those of [Problem.Start].
func (t *Thread) FollowHint() { t.hinter.patience = hintRuns * t.RestartUnit }

// Hinting reports whether the thread still follows its hint. Until then, no other search should overtake it.
func (t *Thread) Hinting() bool { return t.hinter.patience > 0 }

// hinted returns the next decision that the hint asks for, if there is one.
func (w *Worker) hinted() (core.Literal, bool) {
	h, level, place := &w.hinter, w.Store.Level(), 0
	if level < len(h.places) {
		h.patience--
	}
	if h.places = core.Extend(h.places[:min(level, len(h.places))], level+1, 0); level > 0 {
		place = h.places[level-1]
	}
	for h.places[level] = place; h.places[level] < 2*len(w.Start)+len(w.Hint); h.places[level]++ {
		w.Store.Charge(4)
		if decision, ok := w.hintAt(h.places[level]); ok {
			return decision, true
		}
	}
	return core.Literal{}, false
}

// hintAt returns the decision at a place in the passes, unless it is no longer open.
func (w *Worker) hintAt(place int) (core.Literal, bool) {
	s := w.Store
	isCost := func(v core.Var) bool { return w.Optimizing && v == w.Cost.Var() }
	open := func(l core.Literal) bool { return !s.IsTrue(l) && !s.IsFalse(l) }
	if place < len(w.Start) {
		l := w.Start[place]
		return l, open(l) && !isCost(l.Key.Var())
	}
	if place -= len(w.Start); place >= len(w.Hint) {
		l := w.Start[place-len(w.Hint)]
		return l, open(l)
	}
	v, value := w.Hint[place].Var, w.Hint[place].Value
	if s.Fixed(v) || isCost(v) {
		return core.Literal{}, false
	}
	return s.Compare(v, core.Eq, nearest(s, v, min(max(value, s.Min(v)), s.Max(v)))), true
}
