package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// repairConflicts is how many a repair may meet before the activities take over.
const repairConflicts = 50

// A repair turns an earlier solution of a large model into one that fits new
// assumptions. Variables that have lost their old value get another, and those
// that share a constraint with them get theirs back. Every constraint then has
// all its variables fixed or holds as it did, so the rest need no search.
type repair struct {
	previous  []int // a solution of the model as it is now, or nil
	patience  int   // conflicts left, or 0 if there is no repair
	seen      int   // changes of the trail
	displaced []core.Var
	border    []core.Var
	visited   map[int32]bool // constraints whose variables are in the border
}

// rewind must follow a backtrack.
func (r *repair) rewind() {
	r.seen, r.displaced, r.border = 0, r.displaced[:0], r.border[:0]
	clear(r.visited)
}

// choose returns the next decision, unless the repair is done.
func (r *repair) choose(w *Worker) (core.Literal, bool) {
	s := w.Store
	for ; r.seen < s.Changes(); r.seen++ {
		if v := s.ChangedAt(r.seen); !s.Has(v, r.previous[v]) {
			r.displaced = append(r.displaced, v)
			r.surround(w, v)
		}
	}
	// The border goes first, so that a displaced variable is left with values that displace few others.
	for ; len(r.border) > 0; r.border = r.border[1:] {
		if v := r.border[0]; !s.Fixed(v) && s.Has(v, r.previous[v]) {
			return s.Compare(v, core.Eq, r.previous[v]), true
		}
	}
	for ; len(r.displaced) > 0; r.displaced = r.displaced[1:] {
		if v := r.displaced[0]; !s.Fixed(v) {
			return s.Compare(v, core.Eq, nearest(s, v, min(max(r.previous[v], s.Min(v)), s.Max(v)))), true
		}
	}
	return core.Literal{}, false
}

func (r *repair) surround(w *Worker, v core.Var) {
	if r.visited == nil {
		r.visited = map[int32]bool{}
	}
	graph := w.Graph()
	for _, c := range graph.ConstraintsOn(v) {
		if !r.visited[c] {
			r.visited[c], r.border = true, append(r.border, graph.Scope(c)...)
		}
	}
}

// complete returns the repaired solution.
func (r *repair) complete(s *core.Store) []int {
	values := append([]int(nil), r.previous...)
	for i := range s.Changes() {
		if v := s.ChangedAt(i); s.Fixed(v) {
			values[v] = s.Min(v)
		}
	}
	return values
}

func (w *Worker) repairing() bool { return w.Learns() && w.learner.repair.patience > 0 }

// Remember gives a lasting worker a solution to repair in a later search.
func (w *Worker) Remember(solution []int) {
	if w.ready && len(solution) >= w.RepairedVars {
		w.learner.repair.previous = solution
	}
}
