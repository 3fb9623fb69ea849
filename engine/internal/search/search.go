// Package search holds the strategies that take decisions: depth-first search,
// conflict-driven search, those that optimise, and the walk through a sequence. A strategy does a
// bounded amount of work at a time, so that a scheduler can give them turns.
package search

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// An Outcome is why a search returned.
type Outcome uint8

// The outcomes.
const (
	Paused    Outcome = iota // so that the caller can look around
	Found                    // the worker holds a solution
	Exhausted                // the task is done
	GaveUp                   // the strategy is of no use on this model; it must have a worker to itself
)

// A Strategy is one way to search a worker's task.
type Strategy interface {
	// Step searches on from where the worker stands, for about that much work.
	Step(budget int64) Outcome
	// Progress is about the work since the last call. Until the strategy has met enough to tell, measured is false.
	Progress() (p Progress, measured bool)
}

// Progress estimates shares of the search tree, of which each branch has as much as it has of its variable's values.
type Progress struct {
	Covered, Left float64
	// Claim is the least weight that the strategy asks for whatever its forecast, beside 1 for the best.
	Claim float64
}

// A Searcher is one thread's search, whatever strategies it uses.
type Searcher interface {
	// Begin turns to a task.
	Begin(Task)
	// Next searches on from where it last returned.
	Next() (Outcome, error)
	// Values returns a copy of the solution just found, and Weight what it counts for in units of [Problem.Unit].
	Values() []int
	Weight() int64
	// Last reports whether the solution just found left no alternative behind.
	Last() bool
	// Donate gives away the largest part of the task that it can.
	Donate() (Task, bool)
	// Offer tells of a solution that another thread found, and that has this cost.
	Offer(values []int, cost int)
	// Failed returns the places of assumptions that cannot all hold, if the task had no solution and they are known.
	Failed() (places []int, known bool)
	// TakeCounts returns the work done since the last call.
	TakeCounts() Counts
	// Bytes estimates the memory that another such searcher would take.
	Bytes() int
	// Release ends the searcher's life.
	Release()
}

// Counts are the statistics of a search.
type Counts struct{ Nodes, Failures, Propagations, Restarts, Learned int64 }

// A Problem is what the threads of one search share. It does not change while they run.
type Problem struct {
	Domains *core.Domains
	Phases  []Phase
	// Fixed says that the phases must be kept to.
	Fixed bool
	// LooksAhead says that learning begins with a lookahead.
	LooksAhead bool
	// RunLength, if set, gives the conflicts before each restart, from 1, of a search that follows the phases.
	RunLength func(run int) int64
	// Cost is to be minimised, if Optimizing.
	Cost       core.Signed
	Optimizing bool
	// Projection tells solutions apart, and Helpers marks the other variables. Both are nil if there are none.
	Projection []core.Var
	Helpers    []bool
	// Assumptions are the first steps of every task.
	Assumptions []core.Literal
	// Hint has values to try first.
	Hint []Assignment
	// Sought has, for each of the first variables, the bits of values that a decision takes before any others.
	Sought []uint64
	// Facts follow from the model. The list only grows from one search of a lasting worker to the next.
	Facts []core.Literal
	// Start has what the first solution should be like, as far as it can.
	Start []core.Literal
	// Lasting says that the workers will serve later searches too, so they may keep only what the model implies.
	Lasting bool
	// Single says that the first solution ends the search.
	Single bool
	// Unit is what one solution weighs.
	Unit      int64
	Seed      uint64
	Interrupt core.Interrupt
	Tuning
}

// CostOf returns the cost of a solution.
func (p *Problem) CostOf(values []int) int { return p.Cost.Sign() * values[p.Cost.Var()] }

// Tuning says how soon a search does what. It changes the speed, never the
// solutions, so tests shrink it to reach every mechanism on small models.
type Tuning struct {
	// StepWork is the work between two looks at the clock and at other threads, and StepNodes the same for a walk.
	StepWork  int64
	StepNodes int
	// TurnWork is the shortest turn that a strategy gets.
	TurnWork int64
	// SoloEffort is the nodes and propagations before more threads are called in.
	SoloEffort int64
	// DiveFailures is how long depth-first search stays at the end of a dive that is deeper than DeepDive.
	DiveFailures, DeepDive int
	// PlacingFailures is how long depth-first search branches on variables alone.
	PlacingFailures int
	// RepairedVars is the fewest variables for which an earlier solution is repaired, rather than searched for anew.
	RepairedVars int
	// RestartUnit is the conflicts in the shortest run between restarts.
	RestartUnit int64
	// FarJump is the most levels that a conflict undoes in a search that looks ahead.
	FarJump int
	// CoreConflicts is how many a core, or a probe of the cost, may take at first.
	CoreConflicts int64
	// The learned clauses are halved whenever they reach a number that grows by a step each time.
	FirstClauseLimit, ClauseLimitStep int
	// Favourite names a strategy that goes first, and gets nearly all the work.
	Favourite string
}

// UsualTuning returns what every search but a test uses.
func UsualTuning() Tuning {
	return Tuning{
		StepWork: 100_000, StepNodes: 256, TurnWork: 1_000_000, SoloEffort: 100_000,
		DiveFailures: 300, DeepDive: 64, RepairedVars: 1000, RestartUnit: 100, FirstClauseLimit: 4000, ClauseLimitStep: 100,
		CoreConflicts: 1000, FarJump: 50, PlacingFailures: 1000,
	}
}

// PanicError turns a recovered panic into an error that names the culprit.
func PanicError(culprit string, value any) error {
	if cause, ok := value.(error); ok {
		return fmt.Errorf("%s panicked: %w", culprit, cause)
	}
	return fmt.Errorf("%s panicked: %v", culprit, value)
}
