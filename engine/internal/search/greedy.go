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
// that is led by its best solution improves it a little at a time, and this one leaps.
type greedy struct {
	wishes   []wish
	next     int
	patience int // conflicts left, or 0 if there is no dive
}

// A wish is that a term is at its least.
type wish struct {
	term     core.Signed
	literal  core.Literal // to be true, if it is a literal's term
	isNumber bool
	worth    float64
	rank     float64
}

// begin starts a dive at the root, in an order that differs a little each time.
func (g *greedy) begin(w *Worker) {
	s := w.Store
	if g.wishes == nil {
		sum := w.CostTerms(w.Cost)
		g.wishes = []wish{}
		for _, t := range sum.Terms {
			g.wishes = append(g.wishes, wish{term: t.X, isNumber: true, worth: float64(t.Weight)})
		}
		for _, t := range sum.Literals {
			g.wishes = append(g.wishes, wish{literal: t.Not(), worth: float64(t.Weight)})
		}
	}
	if len(g.wishes) < 2 {
		return
	}
	for i := range g.wishes {
		g.wishes[i].rank = g.wishes[i].worth * float64(1024+w.brancher.random(2048))
	}
	slices.SortFunc(g.wishes, func(a, b wish) int { return cmp.Compare(b.rank, a.rank) })
	s.Charge(50 * len(g.wishes))
	g.next, g.patience = 0, greedyConflicts
}

// choose returns the next wish that is still open.
func (g *greedy) choose(s *core.Store) (core.Literal, bool) {
	for ; g.patience > 0 && g.next < len(g.wishes); g.next++ {
		wish := &g.wishes[g.next]
		l := wish.literal
		if wish.isNumber {
			l = atMost(s, wish.term, s.Least(wish.term))
		}
		if s.Charge(2); !s.IsTrue(l) && !s.IsFalse(l) {
			return l, true
		}
	}
	return core.Literal{}, false
}

// conflict must follow a backjump.
func (g *greedy) conflict() { g.next, g.patience = 0, max(g.patience-1, 0) }
