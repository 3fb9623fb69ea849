package search

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// One run of probing in so many begins with a greedy dive.
const greedyOdds = 3

// greedyConflicts is how many a greedy dive may meet before the activities take over.
const greedyConflicts = 20

// A greedy dive makes the cost's terms cheap one by one, the dearest first. A search
// that is led by its best solution improves it a little at a time, and this one by large steps.
type greedy struct {
	goals    []goal
	next     int
	patience int // conflicts left, or 0 if there is no dive
}

// A goal is that a term is at its least.
type goal struct {
	term     core.Signed
	literal  core.Literal // to be true, if it is a literal's term
	isNumber bool
	worth    float64
	rank     float64
}

// begin starts a dive at the root, in an order that differs a little each time.
func (g *greedy) begin(w *Worker) {
	s := w.Store
	if g.goals == nil {
		sum := w.CostTerms(w.Cost)
		g.goals = []goal{}
		for _, t := range sum.Terms {
			g.goals = append(g.goals, goal{term: t.X, isNumber: true, worth: float64(t.Weight)})
		}
		for _, t := range sum.Literals {
			g.goals = append(g.goals, goal{literal: t.Not(), worth: float64(t.Weight)})
		}
	}
	if len(g.goals) < 2 {
		return
	}
	for i := range g.goals {
		g.goals[i].rank = g.goals[i].worth * float64(1024+w.brancher.random(2048))
	}
	slices.SortFunc(g.goals, func(a, b goal) int { return cmp.Compare(b.rank, a.rank) })
	s.Charge(50 * len(g.goals))
	g.next, g.patience = 0, greedyConflicts
}

// choose returns the next goal that is still open.
func (g *greedy) choose(s *core.Store) (core.Literal, bool) {
	for ; g.patience > 0 && g.next < len(g.goals); g.next++ {
		goal := &g.goals[g.next]
		l := goal.literal
		if goal.isNumber {
			l = atMost(s, goal.term, s.Least(goal.term))
		}
		if s.Charge(2); !s.IsTrue(l) && !s.IsFalse(l) {
			return l, true
		}
	}
	return core.Literal{}, false
}

// conflict must follow a backjump.
func (g *greedy) conflict() { g.next, g.patience = 0, max(g.patience-1, 0) }
