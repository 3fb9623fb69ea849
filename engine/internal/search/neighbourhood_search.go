package search

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (
	// leastConflicts is what a neighbourhood may meet, until many in a row have found nothing.
	leastConflicts = 50
	// After so many neighbourhoods without a better bound, it also takes solutions that cost the same.
	plateauAfter = 8
	// After so many more, it anneals in rounds of that length, each from the best solution.
	annealingRound = 100
	// hottest is the share of neighbourhoods that should lead to a worse solution at the start of a round.
	hottest = 0.3
	// One neighbourhood in so many is searched by the model's phases.
	advisedOdds = 4
)

// A neighbourhood is a kind of them, with what it has earned so far.
type neighbourhood struct {
	pool  *pool
	shape shape
	share float64 // of the pool, to set free
	tries int
	// These fade.
	work, reward float64
}

// adapt aims at the size that is searched to the end half of the time, in steps that get smaller.
func (n *neighbourhood) adapt(exhausted bool) {
	n.tries++
	factor := 1 + max(1/math.Sqrt(float64(n.tries)), 0.1)
	if !exhausted {
		factor = 1 / factor
	}
	odds := factor * n.share / (1 - n.share)
	n.share = min(max(odds/(1+odds), 1/float64(len(n.pool.vars))), 0.95)
}

// Neighbourhoods is large-neighbourhood search: it keeps most of a solution, and
// searches the rest for a better one. Its store takes no bound for a fact, so it
// can also move to solutions that are no better, which leads off a plateau. It proves nothing.
type Neighbourhoods struct {
	*Worker
	picker picker
	kinds  []neighbourhood
	open   []core.Var // at the root

	current     []int // the solution that it moves on from
	record      int   // the thread's bound when current was last the best
	stale       int   // neighbourhoods since the bound fell
	temperature float64

	// The neighbourhood being searched.
	kind      *neighbourhood
	began     int64
	before    int // the cost of current
	conflicts int // that it may still meet
	advised   bool
	heat      float64 // how likely it should be to lead to a worse solution
	solved    bool    // the store holds current
	margin    int
}

// Step implements [Strategy].
func (n *Neighbourhoods) Step(budget int64) Outcome {
	s := n.Store
	if n.kinds == nil && !n.prepare() {
		return GaveUp
	}
	for end := s.Work() + budget; ; {
		if s.Enclosed() == 0 && (s.Work() >= end || !n.enter()) {
			return Paused
		}
		if n.solved && !n.demandBetter() {
			n.leave(true)
			continue
		}
		switch s.Propagate() {
		case core.Interrupted:
			return Paused
		case core.Conflict:
			n.learn()
			continue
		}
		if s.Work() >= end {
			return Paused
		}
		if n.decide() {
			continue
		}
		if n.adopt(); n.CostOf(n.current) < n.Bound {
			return Found
		}
	}
}

func (n *Neighbourhoods) prepare() bool {
	n.picker.Worker, n.record = n.Worker, core.NoValue
	n.open = newPool(n.Store, n.brancher.all[:n.Store.Vars()], func(core.Var) bool { return true }).vars
	for _, p := range poolsOf(n.Worker) {
		for shape := range shapes {
			if shape != similar || n.Store.Size(p.vars[0]) > 2 {
				n.kinds = append(n.kinds, neighbourhood{pool: p, shape: shape, share: 0.15})
			}
		}
	}
	return n.kinds != nil
}

// choose draws a kind, so that each gets work by what it has gained for it, and none starves.
func (n *Neighbourhoods) choose() (chosen *neighbourhood) {
	var reward, work, total float64
	for _, k := range n.kinds {
		reward, work = reward+k.reward, work+k.work
	}
	for i := range n.kinds {
		k := &n.kinds[i]
		if k.tries == 0 {
			return k
		}
		weight := (0.2*(reward+1e-9)/work + k.reward/k.work) * float64(min(k.tries, 20)) / k.work
		if total += weight; float64(n.brancher.random(1<<20))*total < weight*(1<<20) {
			chosen = k
		}
	}
	return chosen
}

// enter fixes all but a neighbourhood, and reports whether it was not interrupted.
func (n *Neighbourhoods) enter() bool {
	s, random := n.Store, n.brancher.random
	s.Backtrack(0)
	if n.Bound != n.record {
		n.current, n.record, n.stale = n.Best, n.Bound, 0
	}
	n.cool()
	n.kind, n.began, n.before, n.solved, n.margin = n.choose(), s.Work(), n.CostOf(n.current), false, 0
	n.conflicts, n.advised = leastConflicts*int(luby(uint(1+n.stale/200))), len(n.Phases) > 0 && random(advisedOdds) == 0
	vars := n.kind.pool.vars
	n.picker.pick(n.kind.pool, n.kind.shape, max(int(n.kind.share*float64(len(vars))), 2), n.current)
	s.Decide(s.AtLeast(n.Cost, s.Least(n.Cost))) // a level for what follows
	for _, l := range n.Assumptions {
		s.Assert(l)
	}
	for _, v := range vars {
		if !n.picker.isFree(v) {
			s.Assert(s.Compare(v, core.Eq, n.current[v]))
		}
	}
	if s.Propagate() != core.Fixpoint {
		return false
	}
	s.Enclose()
	a := &n.learner.activity
	a.keepOpen(s, n.open)
	a.guide = n.current
	if n.stale < plateauAfter || random(2) == 0 {
		n.solved, n.heat = true, 0
		return true
	}
	worse := 0
	if n.heat > 0 {
		worse = int(min(-n.temperature*math.Log(float64(1+random(1<<20))/(1<<20)), core.MaxValue))
	}
	s.Assert(s.AtLeast(n.Cost.Neg(), -n.before-worse))
	for i, first := 0, random(len(vars)); i < len(vars); i++ {
		if v := vars[(first+i)%len(vars)]; !s.Fixed(v) {
			s.Assert(s.Compare(v, core.Ne, n.current[v]))
			break
		}
	}
	return true
}

// cool sets the heat, which falls to nothing in each round. Rounds get longer as in the Luby sequence.
func (n *Neighbourhoods) cool() {
	n.heat = 0
	position := n.stale - annealingRound
	for round := uint(1); position >= 0; round++ {
		length := annealingRound * int(luby(round))
		if position == 0 {
			n.current = n.Best
		}
		n.heat, position = hottest*max(1-1.5*float64(position)/float64(length), 0), position-length
	}
}

// demandBetter reports whether the neighbourhood may still hold a cheaper solution than current.
func (n *Neighbourhoods) demandBetter() bool {
	s := n.Store
	s.Backtrack(s.Enclosed())
	n.solved = false
	better := s.AtLeast(n.Cost.Neg(), 1-n.CostOf(n.current))
	return !s.IsFalse(better) && s.Assert(better)
}

func (n *Neighbourhoods) learn() {
	n.Failures++
	if n.advised {
		n.brancher.blame()
	}
	involved, ok := n.Store.Learn(0)
	if !ok {
		n.leave(true)
		return
	}
	n.Learned++
	n.learner.activity.bump(involved, firstDecay)
	if n.conflicts--; n.conflicts <= 0 {
		n.leave(false)
	}
}

// decide reports false once all variables are fixed.
func (n *Neighbourhoods) decide() bool {
	s, a := n.Store, &n.learner.activity
	a.takeBack(s)
	decision, ok := core.Literal{}, false
	for ; !ok && n.margin > 1 && s.Level() == s.Enclosed(); n.margin /= 4 {
		decision = s.AtLeast(n.Cost.Neg(), n.margin-n.CostOf(n.current))
		if ok = !s.IsFalse(decision) && !s.IsTrue(decision); ok {
			break
		}
	}
	if !ok && n.advised {
		decision, ok = n.brancher.choose(len(n.Phases), false)
	}
	if !ok {
		decision, ok = a.choose(n.Worker, false)
	}
	if ok {
		n.Nodes++
		s.Charge(nodeWork)
		s.Decide(decision)
	}
	return ok
}

// adopt moves to the solution that the store holds.
func (n *Neighbourhoods) adopt() {
	last := n.CostOf(n.current)
	n.current, n.solved = n.Values(), true
	n.Store.Charge(2 * len(n.current))
	n.learner.activity.guide = n.current
	gain := last - n.CostOf(n.current)
	if gain > 0 {
		n.margin = min(2*max(n.margin, gain), core.MaxValue)
	}
	if cost := n.CostOf(n.current); cost < n.Bound {
		n.temperature, n.record, n.stale = float64(n.Bound-cost), cost, 0
	}
}

func (n *Neighbourhoods) leave(exhausted bool) {
	const memory = 0.95
	k, cost := n.kind, n.CostOf(n.current)
	n.Store.Backtrack(0)
	k.adapt(exhausted)
	k.work, k.reward = memory*k.work+float64(n.Store.Work()-n.began+1), memory*k.reward
	if n.stale++; cost < n.before {
		k.reward++
	}
	// The temperature settles where worse solutions come as often as they should.
	if n.heat > 0 && cost > n.before {
		n.temperature *= math.Pow(0.7, 1-n.heat)
	} else if n.heat > 0 {
		n.temperature = min(max(n.temperature, 0.2)*math.Pow(0.7, -n.heat), math.MaxFloat32)
	}
}

// Progress implements [Strategy].
func (n *Neighbourhoods) Progress() (Progress, bool) { return Progress{Left: 1}, true }
