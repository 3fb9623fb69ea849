package search

import "github.com/cpsolve/cpsolve/engine/internal/core"

// The learned clauses never outgrow these.
const (
	maxClauses    = 60_000
	maxClauseBulk = 4 << 20 // literals, of 8 bytes
)

// A learner is what the strategies that learn keep on their worker.
type learner struct {
	activity    activity
	repair      repair
	lookahead   lookahead
	otherSaved  []int // the saved values of the advised search while a free one runs, and the reverse
	clauseLimit int
	conflicts   int             // of this search, since the bound last fell
	studied     int             // of the exchange's lessons
	enforced    int             // the bound that holds at the root
	driver      *ConflictDriven // whose decisions the store holds
}

func (l *learner) init(w *Worker) {
	l.activity.init(&w.brancher, w.Variant > 0 || w.Seed != 0)
	if w.Store.LimitJumps(0); w.LooksAhead {
		w.Store.LimitJumps(w.FarJump)
	}
	for _, a := range w.Hint {
		w.Store.Saved()[a.Var] = a.Value
	}
	if l.repair.patience = 0; l.repair.previous != nil && w.Single && !w.Optimizing && !w.Fixed && w.Hint == nil && w.Sought == nil {
		l.repair.patience = repairConflicts
	}
	l.clauseLimit, l.conflicts, l.enforced, l.driver = max(l.clauseLimit, w.FirstClauseLimit), 0, core.NoValue, nil
}

// ConflictDriven learns a clause from each conflict, backjumps and restarts. It
// decides the path's steps before any of its own, so it never leads back into
// finished parts.
type ConflictDriven struct {
	*Worker
	// Advised makes it follow the model's phases before the activities.
	Advised bool
	// Probing makes it ask for ever larger improvements while they keep coming,
	// since a wide objective might otherwise move one unit at a time.
	Probing bool

	relaxed *Relaxed // if set, it has a say before each decision
	coverage
	greedy       greedy
	solved       bool // since the last report
	untilRestart int64
	restarts     uint
	margin       int // of the improvement to ask for
}

// Step implements [Strategy].
func (c *ConflictDriven) Step(budget int64) Outcome {
	w, s, l := c.Worker, c.Store, c.learner
	if l.driver != c {
		c.takeOver()
	}
	if l.enforced != w.Bound {
		s.Backtrack(0)
		l.conflicts, l.enforced, w.refuted = 0, w.Bound, !w.Lasting && !s.Assert(w.improvement(1))
	}
	for end := s.Work() + budget; !w.refuted; {
		switch s.Propagate() {
		case core.Interrupted:
			return Paused
		case core.Conflict:
			w.refuted = !c.learn()
			continue
		}
		if s.Work() >= end {
			return Paused
		}
		if c.restartDue() {
			w.Restarts++
			c.margin /= 2
			c.restart()
			w.refuted = !w.study()
			continue
		}
		if outcome := c.decide(); outcome != Paused {
			return outcome
		}
	}
	return Exhausted
}

// takeOver restarts with the values that this strategy had reached, since another's would lead it away.
func (c *ConflictDriven) takeOver() {
	c.restart()
	saved, last := c.Store.Saved(), c.learner.driver
	if c.learner.driver = c; last != nil && last.Advised != c.Advised {
		c.learner.otherSaved = core.Extend(c.learner.otherSaved, len(saved), core.NoValue)
		for v, value := range c.learner.otherSaved {
			saved[v], c.learner.otherSaved[v] = value, saved[v]
		}
	}
}

// decide takes the next decision, and returns Paused if the search goes on.
func (c *ConflictDriven) decide() Outcome {
	w, s, depth := c.Worker, c.Store, c.Store.Level()
	w.learner.activity.takeBack(s)
	switch {
	case depth < len(w.path) && !s.IsFalse(w.path[depth].Literal):
		s.Decide(w.path[depth].Literal)
		return Paused
	case depth < len(w.Assumptions) && w.Bound == core.NoValue:
		w.failed = append(s.DecisionsBehind(w.path[depth].Literal), depth)
		return Exhausted
	case depth < len(w.path), w.Bound != core.NoValue && s.IsFalse(w.improvement(1)):
		if !w.advance(min(depth, len(w.path)-1)) {
			return Exhausted
		}
		return Paused
	}
	if w.Optimizing && depth == len(w.Assumptions) {
		w.RaiseFloor(s.Least(w.Cost))
	}
	if c.relaxed != nil && !c.relaxed.settle() {
		return Paused
	}
	if l := &w.learner.lookahead; w.LooksAhead && !l.done && len(w.path) == 0 {
		l.step(w)
		c.open = c.open[:0]
		return Paused
	}
	decision, ok := c.choose()
	if !ok {
		c.descend(s, c.base)
		c.close(depth, 1)
		c.open = c.open[:0]
		c.solved = true
		if w.Bound != core.NoValue {
			c.margin = min(2*max(c.margin, w.Bound-s.Least(w.Cost))+2, core.MaxValue)
		}
		return Found
	}
	w.Nodes++
	s.Charge(nodeWork)
	s.Decide(decision)
	return Paused
}

func (c *ConflictDriven) choose() (core.Literal, bool) {
	w, s := c.Worker, c.Store
	if w.Bound != core.NoValue {
		// A lasting worker cannot take the bound for a fact.
		if better := w.improvement(1); !s.IsTrue(better) {
			return better, true
		}
		for ; c.Probing && c.margin > 1 && !s.IsTrue(w.improvement(c.margin)); c.margin /= 4 {
			if bold := w.improvement(c.margin); !s.IsFalse(bold) {
				return bold, true
			}
		}
	}
	if w.Hinting() {
		if decision, ok := w.hinted(); ok {
			return decision, true
		}
	}
	bisect := s.Level() == len(w.path) && w.path.refuting()
	if r := &w.learner.repair; r.patience > 0 {
		return r.choose(w)
	}
	if c.relaxed != nil {
		return c.relaxed.branch(bisect)
	}
	if decision, ok := c.greedy.choose(s); ok {
		return decision, true
	}
	if c.Advised {
		if decision, ok := w.brancher.choose(len(w.Phases), bisect); ok {
			return decision, true
		}
	}
	return w.learner.activity.choose(w, bisect)
}

// learn handles the conflict just met, and reports whether there may still be a solution.
func (c *ConflictDriven) learn() bool {
	w, s, l := c.Worker, c.Store, c.learner
	if w.Failures++; s.Level() == 0 {
		return false
	}
	if c.Advised {
		w.brancher.blame()
	}
	c.descend(s, c.base)
	kept := s.Share(s.Level() - 1)
	involved, ok := s.Learn(len(w.Assumptions))
	if !ok {
		return false
	}
	w.Learned++
	w.teach()
	l.conflicts++
	c.untilRestart--
	c.greedy.conflict()
	if l.repair.patience > 0 {
		l.repair.patience--
		l.repair.rewind()
	}
	c.close(s.Level(), kept)
	l.activity.bump(involved, firstDecay+(lastDecay-firstDecay)*c.maturity())
	if clauses, literals := s.Learned(); clauses >= l.clauseLimit || literals >= maxClauseBulk {
		s.Reduce()
		l.clauseLimit = min(l.clauseLimit+w.ClauseLimitStep, maxClauses)
	}
	return true
}

// Progress implements [Strategy]. A new turn is a restart, so one lasts at least as long as the shortest run.
func (c *ConflictDriven) Progress() (p Progress, measured bool) {
	if (c.closed < c.RestartUnit || c.Hinting()) && !c.solved {
		return p, false
	}
	c.solved = false
	return c.report(), true
}
