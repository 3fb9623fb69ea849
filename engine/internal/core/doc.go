// Package core is one thread's state of a search: domains, the trail, the
// queue of propagators, clauses, precedences and conflict analysis.
//
// It takes no decisions. A strategy calls [Store.Decide], [Store.Propagate],
// [Store.Learn] and [Store.Backtrack], and a [Host] runs the propagators, which
// the store knows only by number.
package core
