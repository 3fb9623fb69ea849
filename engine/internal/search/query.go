package search

import (
	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

// An answer is how a query ended.
type answer uint8

const (
	unanswered  answer = iota // so far
	satisfied                 // the store holds a solution
	conflicting               // see query.core
	abandoned                 // it took too many conflicts
	infeasible                // whatever is assumed
)

// A query is a conflict-driven search under assumptions, for a limited number of conflicts.
type query struct {
	*Worker
	assumed      []core.Literal
	core         []int // the places of assumptions that cannot all hold, rising
	conflicts    int64 // that it may still take
	untilRestart int64
	restarts     uint
}

// ask starts a query. The store must be at the root, and at a fixpoint or on its way to one.
func (q *query) ask(assumed []core.Literal, conflicts int64) {
	q.assumed, q.conflicts, q.restarts, q.untilRestart = assumed, conflicts, 1, q.RestartUnit
}

// pursue searches until there is an answer, or the store's work reaches end.
func (q *query) pursue(end int64) answer {
	s, l := q.Store, q.learner
	for {
		switch s.Propagate() {
		case core.Interrupted:
			return unanswered
		case core.Conflict:
			if !q.learn() {
				return infeasible
			}
			continue
		}
		if s.Work() >= end {
			return unanswered
		}
		if q.untilRestart <= 0 {
			q.Restarts++
			q.restarts++
			q.untilRestart = q.RestartUnit * intmath.Luby(q.restarts)
			s.Backtrack(len(q.assumed))
		}
		s.Charge(nodeWork)
		if depth := s.Level(); depth < len(q.assumed) {
			if s.IsFalse(q.assumed[depth]) {
				q.core = append(s.DecisionsBehind(q.assumed[depth]), depth)
				return conflicting
			}
			s.Decide(q.assumed[depth])
			continue
		}
		if q.conflicts <= 0 {
			return abandoned
		}
		l.activity.takeBack(s)
		decision, ok := l.activity.choose(q.Worker, false)
		if !ok {
			return satisfied
		}
		q.Nodes++
		s.Decide(decision)
	}
}

// learn handles the conflict just met, and reports whether there may still be a solution.
func (q *query) learn() bool {
	s, l := q.Store, q.learner
	q.Failures++
	involved, ok := s.Learn(len(q.assumed))
	if !ok {
		return false
	}
	q.Learned++
	q.conflicts--
	q.untilRestart--
	l.activity.bump(involved, firstDecay)
	if clauses, literals := s.Learned(); clauses >= l.clauseLimit || literals >= maxClauseBulk {
		s.Reduce()
		l.clauseLimit = min(l.clauseLimit+q.ClauseLimitStep, maxClauses)
	}
	return true
}
