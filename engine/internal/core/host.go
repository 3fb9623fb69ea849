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
