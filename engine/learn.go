package engine

import (
	"math/bits"
	"slices"
)

const (
	// effortPerFailure counts the brancher's scans against the budget, for huge models that fail seldom.
	effortPerFailure = 50_000
	// Learning gives way again once solutions come this easily.
	easySolutions = 64
	easyConflicts = 20

	// One run between restarts in this many follows the model's phases.
	runsPerAdvised = 4

	// The clause store never outgrows these.
	maxClauses    = 60_000
	maxClauseBulk = 3 << 20 // literals, of 16 bytes
)

// A learner is the state of conflict-driven search.
type learner struct {
	activity     activity
	analysis     analysis
	untilRestart int64
	skipped      int64 // levels that backjumps undid beyond the last
	restarts     uint
	clauseLimit  int
	advised      bool // this run between restarts follows the model's phases
	enforced     int  // the bound on the objective that holds at the root
	leap         int  // by how much the next solution is first asked to improve
	// Where the counts stood when learning last started.
	startFailures, startSolutions int64
}

// wantsLearning switches between plain search and learning, and reports which is on.
func (w *worker) wantsLearning() bool {
	j, on := w.job, w.store.history.on
	if j.learning == LearningOff || w.staysPlain || w.depthLimit != maxDepth {
		return false
	}
	forced := w.learnsAtOnce()
	if on {
		solutions, conflicts := w.seen-w.learner.startSolutions, w.counts.failures-w.learner.startFailures
		if !forced && solutions > easySolutions && conflicts < easyConflicts*solutions {
			w.stopLearning()
		}
	} else if forced || w.overBudget() && !w.retry() {
		w.startLearning()
	}
	return w.store.history.on
}

func (w *worker) overBudget() bool {
	return w.counts.failures+w.brancher.effort/effortPerFailure > w.failureBudget+w.job.failuresPerSolution*w.seen
}

func (w *worker) learnsAtOnce() bool {
	j := w.job
	return j.learning == LearningOn ||
		j.learning == LearningAuto && !w.staysPlain && (j.model.objective.sign != 0 || len(j.assumptions) > 0 || j.racing && w.variant > 0)
}

func (w *worker) startLearning() {
	s := &w.store
	if w.setup.bundled {
		weights := slices.Clone(w.brancher.weights)
		w.build(true)
		copy(w.brancher.weights, weights)
	}
	s.backtrack(0)
	s.settleRoot()
	if w.seen <= blockedSolutions {
		w.path = w.path[:w.base] // clauses will keep out the solutions found, so early guesses need not stay
	}
	if w.learner == nil {
		w.learner = &learner{clauseLimit: w.job.firstClauseLimit, enforced: noValue, untilRestart: w.job.restartUnit}
		w.learner.activity.init(&w.brancher, w.variant > 0 || w.job.seed != 0)
		w.learner.analysis.init(s, &w.learner.activity)
		w.learner.advised = w.job.model.fixedSearch || w.variant == 0 && w.brancher.advised > 0
	}
	w.learner.startFailures, w.learner.startSolutions = w.counts.failures, w.seen
	s.startHistory(&w.learner.activity)
}

func (w *worker) stopLearning() {
	s := &w.store
	s.backtrack(0)
	s.history.on = false
	s.dropClauses(0)
	w.failureBudget = 2*w.failureBudget + max(w.counts.failures-w.job.failuresPerSolution*w.seen, 0)
}

// learn is the conflict-driven search. It decides the path's steps before any
// of its own, so backjumps and restarts never lead back into finished parts.
func (w *worker) learn() outcome {
	s, l := &w.store, w.learner
	if !w.refuted && (w.blocked < len(w.blocking) || l.enforced != w.bound) {
		w.refuted = !w.block() || !w.enforceBound()
		l.enforced = w.bound
	}
	for nodes := 0; !w.refuted; {
		if !s.propagate() {
			w.refuted = s.stop.Load() || !w.backjump()
			continue
		}
		if len(s.levels) == 0 {
			s.settleRoot()
		}
		if nodes++; nodes > w.job.pauseEvery {
			return paused
		}
		if l.untilRestart <= 0 {
			w.restart()
		}
		if depth := len(s.levels); depth < len(w.path) {
			if !w.follow(depth) {
				return exhausted
			}
			continue
		}
		decision, ok := w.chooseActive()
		if !ok {
			return found
		}
		w.counts.nodes++
		s.decide(decision)
	}
	return exhausted
}

// follow takes the path's next step or turns to an alternative, and reports whether any search is left.
func (w *worker) follow(depth int) bool {
	s, next := &w.store, w.path[depth].literal
	if !s.isFalse(next) {
		s.decide(next)
		return true
	}
	if assumed := w.job.assumptions; depth < len(assumed) && w.seen == 0 {
		w.failed = nil
		for _, level := range w.learner.analysis.decisionsBehind(next) {
			w.failed = append(w.failed, assumed[level-1])
		}
		w.failed, w.refuted = append(w.failed, assumed[depth]), true // every task starts with the assumptions
		return false
	}
	if !w.path.advance(depth) {
		return false
	}
	s.backtrack(len(w.path) - 1)
	return true
}

// backjump learns from the conflict just met, and reports whether there may still be a solution.
func (w *worker) backjump() bool {
	s, l := &w.store, w.learner
	w.counts.failures++
	if len(s.levels) == 0 {
		return false
	}
	w.brancher.blame()
	level, glue := l.analysis.learn()
	if level < 0 {
		return false
	}
	l.skipped += int64(len(s.levels) - level - 1)
	s.backtrack(level)
	if cs := &s.clauses; cs.learned >= l.clauseLimit || cs.bulk >= maxClauseBulk {
		s.dropClauses(cs.learned / 2)
		l.clauseLimit = min(l.clauseLimit+w.job.clauseLimitStep, maxClauses)
	}
	clause := l.analysis.clause
	if s.cause = byDecisions; len(clause) > 1 {
		s.cause = byClause(s.addClause(clause, glue, l.activity.clauseBump))
	}
	s.enforce(clause[0])
	w.counts.learned++
	l.untilRestart--
	l.activity.decay(s.clauses.list)
	return true
}

func (w *worker) restart() {
	l, m := w.learner, w.job.model
	l.restarts++
	l.untilRestart, l.leap = w.job.restartUnit*luby(l.restarts), 0
	if m.fixedSearch && l.advised && w.variant == 0 {
		return // the same decisions would be taken again
	}
	l.advised = m.fixedSearch || w.brancher.advised > 0 && w.variant%2 == 0 && l.restarts%runsPerAdvised == 0
	w.counts.restarts++
	w.store.backtrack(len(w.path))
}

// luby returns term i, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 …
func luby(i uint) int64 {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len(i)-1) - 1
	}
	return int64(i+1) / 2
}

// improved notes a better solution. While they keep coming the search asks for
// ever larger improvements, or a wide objective would move one unit at a time.
func (l *learner) improved(values []int) {
	l.activity.best, l.leap = values, min(2*l.leap+1, MaxValue)
}

func (w *worker) chooseActive() (literal, bool) {
	s, l, m := &w.store, w.learner, w.job.model
	first := len(s.levels) == len(w.path)
	if first && l.leap > 3 && !m.fixedSearch {
		if bold := s.compile(m.objective.beyond(w.bound, l.leap/2)); s.isFalse(bold) {
			l.leap /= 4
		} else if !s.isTrue(bold) {
			return bold, true
		}
	}
	bisect := first && w.path.refuting()
	if l.advised {
		if decision, ok := w.brancher.choose(w.brancher.advised, bisect); ok {
			return decision, true
		}
	}
	return l.activity.choose(&w.brancher, bisect)
}
