package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

const (
	// maxStalls is how many probes in a row, each more patient, may fail to raise the floor.
	maxStalls = 4
	// cliqueSteps is the work for finding terms that exclude each other, in steps.
	cliqueSteps = 50
	// Strata are narrow, since a light term in a core splits the weights of all others, unless answers are slow to come.
	narrowStratum, wideStratum = 16, 2
)

// CoreGuided raises the floor. It assumes that the terms of the cost are at their least,
// and relaxes each core of assumptions that cannot all hold, as in Gange, Berg, Demirović
// and Stuckey, "Core-guided and core-boosted search for CP". Where the cost is no sum, or
// cores are slow to come, it assumes a low cost instead.
//
// Its worker serves one search, so it takes that search's assumptions for facts.
type CoreGuided struct {
	query query
	sum   reformulation // without terms if the cost is no sum
	// At the root, next asks a query, or sets what comes instead. Then handle gets the
	// answer, while the store still shows it, and may set next.
	next   func()
	handle func(answer)

	patience    int64 // in conflicts, for a core or a probe
	effort      int64 // likewise, for each query that improves the latest core
	deadline    int64 // the store's work by which those end
	stride      int   // how far above the floor the next probe goes
	stalls      int
	cores, tied int     // how many were relaxed, in all and by the last tie
	closed      float64 // of the gap, since the last report
	reached     int     // the floor by its own cores and probes
	convergence convergence
}

// NewCoreGuided needs a worker that no other strategy uses.
func NewCoreGuided(w *Worker) *CoreGuided {
	g := &CoreGuided{query: query{Worker: w}, patience: w.CoreConflicts, reached: core.NoValue}
	g.next = g.start
	return g
}

// Step implements [Strategy].
func (g *CoreGuided) Step(budget int64) Outcome {
	w, s := g.query.Worker, g.query.Store
	w.path, w.base = w.path[:0], 0 // its steps are facts here, and every decision leaves an alternative
	defer g.measure(w.Floor)
	for end := s.Work() + budget; !w.refuted; {
		switch {
		case s.Work() >= end || s.Stopped() || w.Bound != core.NoValue && w.Floor >= w.Bound:
			return Paused
		case g.stalls > maxStalls:
			return GaveUp
		case g.handle == nil:
			g.proceed()
		case g.pursue(end):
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
	// A bound on a sum would put all its terms into the cores.
	if w.Bound != core.NoValue && g.sum.terms == nil && !s.Assert(w.improvement(1)) {
		w.refuted = true
		return
	}
	outcome := s.Propagate()
	if w.refuted = outcome == core.Conflict; outcome == core.Fixpoint {
		g.raiseFloor(s.Least(w.Cost))
		g.next()
	}
}

func (g *CoreGuided) raiseFloor(cost int) {
	g.reached = max(g.reached, cost)
	g.query.RaiseFloor(cost)
}

func (g *CoreGuided) ask(assumed []core.Literal, conflicts int64, handle func(answer)) {
	g.query.ask(assumed, conflicts)
	g.handle = handle
}

// pursue works on the query, and reports whether the store holds a solution that beats the bound.
func (g *CoreGuided) pursue(end int64) bool {
	w, handle := g.query.Worker, g.handle
	result := g.query.pursue(end)
	if w.refuted = result == infeasible; w.refuted || result == unanswered {
		return false
	}
	g.handle = nil
	handle(result)
	return result == satisfied && (w.Bound == core.NoValue || w.Store.Least(w.Cost) < w.Bound)
}

func (g *CoreGuided) start() {
	w := g.query.Worker
	w.learner.activity.guide = []int{} // most queries are to be refuted, and saved values do that sooner than the best solution's
	w.failed = nil
	for place, l := range w.Assumptions {
		w.failed, w.refuted = append(w.failed, place), w.refuted || !w.Store.Assert(l)
	}
	g.next = g.takeApart
}

func (g *CoreGuided) takeApart() {
	w := g.query.Worker
	if g.next = g.probe; !g.sum.init(w) {
		return
	}
	g.next = func() {
		g.sum.update()
		g.cores = g.sum.relaxCliques(cliqueSteps * w.StepWork)
		g.next = g.seekCore
	}
}

// probe assumes a cost near the floor. It strides further after each success, and less far after each failure.
func (g *CoreGuided) probe() {
	w, s := g.query.Worker, g.query.Store
	if g.cores > g.tied+g.tied/4 { // each tie is one more long sum to propagate
		g.sum.tie()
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
			g.raiseFloor(target + 1)
			g.stride, g.stalls = 2*g.stride+1, 0
		case abandoned:
			if g.stride == 0 {
				g.stalls, g.patience = g.stalls+1, g.patience+g.patience/2+1
			}
			if g.stride /= 4; g.sum.terms != nil {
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

// Progress implements [Strategy]. It is the share of the gap between floor and bound that
// was closed, discounted where the floor is levelling off, since each core is harder than the last.
func (g *CoreGuided) Progress() (p Progress, measured bool) {
	w := g.query.Worker
	if g.sum.terms != nil {
		g.reached = max(g.reached, g.sum.floor)
	}
	work := w.Store.Work() - w.SetupWork()
	promise := g.convergence.promise(w.Bound, work, g.reached)
	p, g.closed = Progress{Covered: promise * g.closed, Left: 1, Claim: promise}, 0
	if work < trialTurns*w.TurnWork {
		p.Claim = max(promise, trialClaim)
	}
	return p, true
}
