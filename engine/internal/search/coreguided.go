package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// CoreGuided raises the floor. It assumes that the terms of the cost are at their least,
// and relaxes each core of assumptions that cannot all hold, as in Gange, Berg, Demirović
// and Stuckey, "Core-guided and core-boosted search for CP". Where the cost is no sum, or
// cores are slow to come, it assumes a low cost instead.
//
// Its worker serves one search, so it takes that search's assumptions for facts.
type CoreGuided struct {
	query query
	sum   reformulation
	// At the root, next asks a query, or sets what comes instead. Then handle gets the
	// answer, while the store still shows it, and sets next.
	next   func()
	handle func(answer)

	patience         int64 // in conflicts, for a core or a probe
	stride           int   // how far above the floor the next probe goes
	cores, tied      int   // how many were relaxed, in all and by the last tie
	closed           float64
	effort, deadline int64 // the conflicts of each query that improves the latest core, and the work by which all end
}

// NewCoreGuided needs a worker that no other strategy uses.
func NewCoreGuided(w *Worker) *CoreGuided {
	g := &CoreGuided{query: query{Worker: w}, patience: 10 * w.RestartUnit}
	g.next = g.start
	return g
}

// Step implements [Strategy].
func (g *CoreGuided) Step(budget int64) Outcome {
	w, s := g.query.Worker, g.query.Store
	w.path, w.base = w.path[:0], 0 // its steps are facts here, and every decision leaves an alternative
	defer g.measure(w.Floor)
	for end := s.Work() + budget; !w.refuted; {
		if s.Work() >= end || s.Stopped() || w.Bound != core.NoValue && w.Floor >= w.Bound {
			return Paused
		}
		if g.handle == nil {
			g.proceed()
			continue
		}
		result := g.query.pursue(end)
		if w.refuted = result == infeasible; w.refuted || result == unanswered {
			continue
		}
		handle := g.handle
		g.handle = nil
		if handle(result); result == satisfied && (w.Bound == core.NoValue || s.Least(w.Cost) < w.Bound) {
			return Found
		}
	}
	return Exhausted
}

// proceed does what comes between two queries.
func (g *CoreGuided) proceed() {
	w, s := g.query.Worker, g.query.Store
	s.Backtrack(0)
	s.Charge(nodeWork)
	if w.Bound != core.NoValue && g.sum.terms == nil && !s.Assert(w.improvement(1)) {
		w.refuted = true
		return
	}
	outcome := s.Propagate()
	if w.refuted = outcome == core.Conflict; outcome == core.Fixpoint {
		w.RaiseFloor(s.Least(w.Cost))
		g.next()
	}
}

func (g *CoreGuided) ask(assumed []core.Literal, conflicts int64, handle func(answer)) {
	g.query.ask(assumed, conflicts)
	g.handle = handle
}

func (g *CoreGuided) start() {
	w := g.query.Worker
	w.failed = nil
	for place, l := range w.Assumptions {
		w.failed, w.refuted = append(w.failed, place), w.refuted || !w.Store.Assert(l)
	}
	g.next = func() {
		if g.next = g.probe; g.sum.init(w) {
			g.next = g.seekCore
		}
	}
}

// seekCore assumes the active terms at their bases.
func (g *CoreGuided) seekCore() {
	w := g.query.Worker
	if w.refuted = !g.sum.settle(); w.refuted {
		return
	}
	terms, began := g.sum.active(), w.Store.Work()
	if len(terms) == 0 && g.sum.widen() {
		return
	}
	g.ask(g.atBases(terms), g.patience, func(result answer) {
		switch {
		case result == conflicting:
			found := g.coreAmong(terms)
			g.deadline = w.Store.Work() + 4*(w.Store.Work()-began) + 10*w.StepWork
			g.effort = g.patience - g.query.conflicts
			g.next = func() { g.minimize(found, 0) }
		case !g.sum.widen():
			g.next = g.probe
		}
	})
}

func (g *CoreGuided) atBases(terms []*softTerm) []core.Literal {
	assumed := make([]core.Literal, len(terms))
	for i, t := range terms {
		assumed[i] = atMost(g.query.Store, t.X, t.base)
	}
	return assumed
}

// coreAmong returns the core just found, latest assumption first.
func (g *CoreGuided) coreAmong(terms []*softTerm) (found []*softTerm) {
	for _, place := range slices.Backward(g.query.core) {
		found = append(found, terms[place])
	}
	return found
}

// minimize tries a core without each term after the first `needed`, until the store's work reaches the limit.
func (g *CoreGuided) minimize(terms []*softTerm, needed int) {
	if len(terms) == 1 || needed == len(terms) || g.query.Store.Work() >= g.deadline {
		g.relax(terms)
		return
	}
	rest, left := terms[:len(terms)-1], terms[len(terms)-1]
	g.ask(g.atBases(rest), g.effort, func(result answer) {
		if result != conflicting {
			g.next = func() { g.minimize(slices.Insert(rest, 0, left), needed+1) }
			return
		}
		smaller := g.coreAmong(rest)
		slices.Reverse(smaller)
		kept, _ := slices.BinarySearch(g.query.core, needed)
		g.next = func() { g.minimize(smaller, kept) }
	})
}

func (g *CoreGuided) relax(terms []*softTerm) {
	w, t := g.query.Worker, terms[0]
	if len(terms) > 1 {
		t = g.sum.relax(terms)
		g.cores++
	} else {
		w.refuted = !w.Store.Assert(w.Store.AtLeast(t.X, t.base+1))
	}
	g.next = func() { g.exhaust(t, 0) }
}

// exhaust raises a term's least value by growing strides, while that is easy.
func (g *CoreGuided) exhaust(t *softTerm, stride int) {
	s := g.query.Store
	least := s.Least(t.X)
	stride = min(stride, (-s.Least(t.X.Neg())-least)/2)
	if g.next = g.seekCore; s.Fixed(t.X.Var()) {
		return
	}
	g.ask([]core.Literal{atMost(s, t.X, least+stride)}, g.allowance(), func(result answer) {
		if result == conflicting {
			g.next = func() { g.exhaust(t, 2*stride+min(1, (least-t.base)/2)) }
		} else if stride > 0 {
			g.next = func() { g.exhaust(t, stride/4) }
		}
	})
}

// allowance returns the conflicts for a query that may improve a core. With none it only propagates.
func (g *CoreGuided) allowance() int64 {
	if g.query.Store.Work() >= g.deadline {
		return 0
	}
	return g.effort
}

// probe assumes a cost near the floor. It strides further after each success, and less far after each failure.
func (g *CoreGuided) probe() {
	w, s := g.query.Worker, g.query.Store
	if g.cores > g.tied+g.tied/4 {
		if w.refuted = !g.sum.settle(); !w.refuted {
			g.sum.tie()
		}
		g.tied = g.cores
		return
	}
	most := -s.Least(w.Cost.Neg())
	if w.Bound != core.NoValue {
		most = min(most, w.Bound-1)
	}
	g.stride = max(0, min(g.stride, (most-w.Floor)/2))
	target := w.Floor + g.stride
	g.ask([]core.Literal{atMost(s, w.Cost, target)}, g.patience, func(result answer) {
		switch result {
		case conflicting:
			w.RaiseFloor(target + 1)
			g.stride = 2*g.stride + 1
		case abandoned:
			g.stride, g.patience = g.stride/4, g.patience+g.patience/2
			if g.sum.terms != nil {
				g.next = g.seekCore
			}
		}
	})
}

// measure notes the share of the gap that was closed since the floor was so low.
func (g *CoreGuided) measure(floor int) {
	w := g.query.Worker
	if floor != core.NoValue && w.Bound != core.NoValue && floor < w.Bound {
		g.closed += (1 - g.closed) * float64(w.Floor-floor) / float64(w.Bound-floor)
	}
}

// Progress implements [Strategy]. It is the share of the gap between floor and bound that was closed.
func (g *CoreGuided) Progress() (p Progress, measured bool) {
	p, g.closed = Progress{Covered: g.closed, Left: 1}, 0
	return p, true
}
