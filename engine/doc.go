// Package engine solves constraint problems over integer variables, by
// propagation, backtracking search and learning from conflicts.
//
// Build a [Model] from variables and constraints, then hand it to [Solve],
// [First] or [Count], or to a [Solver] for many questions in a row. Package constraint has the built-in constraints, and
// package arrange has permutations, combinations and folds.
//
// A constraint of your own needs only the two methods of [Constraint]. To make
// it fast, give it a [Propagator]; to make it learn well, an [Explainer].
// Package enginetest checks both against the constraint's plain meaning.
//
// # Threads
//
// A search never changes its model, so any number of searches may share one.
// A search uses one thread unless it is given [WithWorkers]. With more, the
// methods of constraints and the functions they hold may be called from
// several goroutines at once, so they must not write to shared state. Each
// worker has propagators and walkers of its own. Solutions and progress always
// arrive on the caller's goroutine.
package engine
