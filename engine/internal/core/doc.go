// Package core is one thread's state of a search: domains, the trail, the
// queue of propagators, clauses, precedences and conflict analysis.
//
// It takes no decisions. A strategy calls [Store.Decide], [Store.Propagate],
// [Store.Learn] and [Store.Backtrack], and a [Host] runs the propagators, which
// the store knows only by number.
package core

// A Host owns the propagators of a store.
type Host interface {
	// Propagate runs a propagator, and reports whether its constraint may still hold.
	Propagate(p Propagator) bool
	// Explain asks a propagator why it pruned or failed.
	Explain(p Propagator, e *Explanation)
	// Relax yields inequalities coeffs[0]*vars[0] + … ≤ k that hold now by a propagator's constraint.
	Relax(p Propagator, yield func(coeffs []int, vars []Var, k int))
	// Audit panics if a propagator's constraint can hold while all of clause is false.
	Audit(p Propagator, clause []Literal, what string)
}

// Extend lengthens a slice to n with copies of value.
func Extend[T any](items []T, n int, value T) []T {
	had := len(items)
	if cap(items) < n {
		items = append(make([]T, 0, max(n, had+had/4)), items...)
	}
	items = items[:n]
	for i := had; i < n; i++ {
		items[i] = value
	}
	return items
}
