package search

import (
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

const (
	// leastConflicts is what a neighbourhood may meet. That grows by the Luby sequence, a term for so many that found nothing.
	leastConflicts = 50
	staleTerm      = 200
)

// A neighbourhood is a kind of them.
type neighbourhood struct {
	pool  *pool
	shape shape
	share float64 // of the pool, to set free
	earnings
}

// adapt aims at the size that is searched to the end half of the time, in steps that get smaller.
func (n *neighbourhood) adapt(exhausted bool) {
	factor := 1 + max(1/math.Sqrt(float64(n.tries)), 0.1)
	if !exhausted {
		factor = 1 / factor
	}
	odds := factor * n.share / (1 - n.share)
	n.share = min(max(odds/(1+odds), 1/float64(len(n.pool.vars))), 0.95)
}

// A tactic is how the search of a neighbourhood begins. The activities do the rest.
type tactic int

const (
	nearSolution tactic = iota
	greedyDive
	randomValues
	byPhases
	tactics
)

// Neighbourhoods is large-neighbourhood search: it keeps most of a solution, and
// searches the rest for a better one. Its store takes no bound for a fact, so it
// can also move to solutions that are no better. It proves nothing.
type Neighbourhoods struct {
	*Worker
	picker   picker
	greedy   greedy
	annealer annealer
	kinds    []neighbourhood
	earned   [tactics]earnings
	open     []core.Var // at the root

	current   []int   // the solution that it moves on from
	record    int     // the thread's bound when current was last the best
	usualGain float64 // of a neighbourhood that has any

	// The neighbourhood being searched.
	kind      *neighbourhood
	tactic    tactic
	guesses   []core.Var // still to make
	began     int64
	before    int  // the cost of current
	conflicts int  // that it may still meet
	solved    bool // the store has yet to rule out current
	margin    int  // of the improvement to ask for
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
		if !n.decide() && n.adopt() {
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

// enter fixes all but a neighbourhood, and reports whether it was not interrupted.
func (n *Neighbourhoods) enter() bool {
	s, b := n.Store, &n.brancher
	s.Backtrack(0)
	if n.Bound != n.record {
		n.current, n.record, n.annealer.stale = n.Best, n.Bound, 0
	}
	if n.annealer.next() {
		n.current = n.Best
	}
	n.kind = &n.kinds[draw(b, len(n.kinds), func(i int) *earnings { return &n.kinds[i].earnings })]
	n.began, n.before, n.margin = s.Work(), n.CostOf(n.current), 0
	n.conflicts = leastConflicts * int(intmath.Luby(uint(1+n.annealer.stale/staleTerm)))
	vars := n.kind.pool.vars
	n.picker.pick(n.kind.pool, n.kind.shape, max(int(n.kind.share*float64(len(vars))), 2), n.current)
	s.Decide(s.AtLeast(n.Cost, s.Least(n.Cost))) // a level for what follows
	for _, l := range n.Assumptions {
		s.Assert(l)
	}
	n.guesses = n.guesses[:0]
	for _, v := range vars {
		if n.picker.isFree(v) {
			n.guesses = append(n.guesses, v)
		} else {
			s.Assert(s.Compare(v, core.Eq, n.current[v]))
		}
	}
	if s.Propagate() != core.Fixpoint {
		return false
	}
	s.Enclose()
	n.learner.activity.keepOpen(s, n.open)
	n.learner.activity.guide = n.current
	b.shuffle(n.guesses)
	n.setGoal()
	n.chooseTactic()
	return true
}

// setGoal asks for a better solution, or for another that is not much worse.
func (n *Neighbourhoods) setGoal() {
	s := n.Store
	worse, sideways := n.annealer.allowance(&n.brancher)
	if n.solved = !sideways; sideways {
		s.Assert(atMost(s, n.Cost, n.before+worse))
		for _, v := range n.guesses {
			if !s.Fixed(v) {
				s.Assert(s.Compare(v, core.Ne, n.current[v]))
				return
			}
		}
		n.solved = true
	}
}

func (n *Neighbourhoods) chooseTactic() {
	usable := tactics
	if len(n.Phases) == 0 {
		usable = byPhases
	}
	n.tactic = tactic(draw(&n.brancher, int(usable), func(i int) *earnings { return &n.earned[i] }))
	if n.greedy.patience = 0; n.tactic == greedyDive {
		n.greedy.begin(n.Worker)
	}
}

// demandBetter reports whether the neighbourhood may still hold a cheaper solution than current.
func (n *Neighbourhoods) demandBetter() bool {
	s := n.Store
	s.Backtrack(s.Enclosed())
	n.solved, n.greedy.next = false, 0
	better := atMost(s, n.Cost, n.CostOf(n.current)-1)
	return !s.IsFalse(better) && s.Assert(better)
}

func (n *Neighbourhoods) learn() {
	if n.Failures++; n.tactic == byPhases {
		n.brancher.blame()
	}
	involved, ok := n.Store.Learn(0)
	if !ok {
		n.leave(true)
		return
	}
	n.Learned++
	n.greedy.conflict()
	n.learner.activity.bump(involved, firstDecay)
	if n.conflicts--; n.conflicts <= 0 {
		n.leave(false)
	}
}

// decide reports false once all variables are fixed.
func (n *Neighbourhoods) decide() bool {
	n.learner.activity.takeBack(n.Store)
	decision, ok := n.opening()
	if !ok {
		decision, ok = n.learner.activity.choose(n.Worker, false)
	}
	if ok {
		n.Nodes++
		n.Store.Charge(nodeWork)
		n.Store.Decide(decision)
	}
	return ok
}

// opening returns a bold bound while improvements keep coming, and then what the tactic wants.
func (n *Neighbourhoods) opening() (core.Literal, bool) {
	s := n.Store
	for ; n.margin > 1 && s.Level() == s.Enclosed(); n.margin /= 4 {
		if bold := atMost(s, n.Cost, n.CostOf(n.current)-n.margin); !s.IsFalse(bold) && !s.IsTrue(bold) {
			return bold, true
		}
	}
	if n.tactic == byPhases {
		return n.brancher.choose(len(n.Phases), false)
	}
	for ; n.tactic == randomValues && len(n.guesses) > 0; n.guesses = n.guesses[:len(n.guesses)-1] {
		if v := n.guesses[len(n.guesses)-1]; !s.Fixed(v) {
			n.guesses = n.guesses[:len(n.guesses)-1]
			return n.brancher.decision(v, Random, false), true
		}
	}
	return n.greedy.choose(s)
}

// adopt moves to the solution that the store holds, and reports whether it beats the bound.
func (n *Neighbourhoods) adopt() bool {
	last := n.CostOf(n.current)
	n.current, n.solved = n.Values(), true
	n.Store.Charge(2 * len(n.current))
	n.learner.activity.guide = n.current
	cost := n.CostOf(n.current)
	if cost < last {
		n.margin = min(2*max(n.margin, last-cost), core.MaxValue)
	}
	if cost >= n.Bound {
		return false
	}
	n.record, n.annealer = cost, annealer{temperature: float64(n.Bound - cost)}
	return true
}

func (n *Neighbourhoods) leave(exhausted bool) {
	n.Store.Backtrack(0)
	gain, reward := float64(n.before-n.CostOf(n.current)), 0.0
	if gain > 0 {
		n.usualGain = max(0.8*n.usualGain+0.2*gain, gain/4)
		reward = math.Sqrt(gain / n.usualGain)
	}
	n.kind.add(n.Store.Work()-n.began, reward)
	n.earned[n.tactic].add(n.Store.Work()-n.began, reward)
	n.kind.adapt(exhausted)
	n.annealer.adapt(gain < 0)
}

// Progress implements [Strategy].
func (n *Neighbourhoods) Progress() (Progress, bool) { return Progress{Left: 1}, true }
