package engine

// A Constraint is a rule over some variables. These two methods are enough to
// be correct on every backend; [Poster] and [Validator] are optional.
//
// A constraint is data: it never changes, since workers share it.
type Constraint interface {
	// Scope returns the variables. One may occur twice. Callers do not change the slice.
	Scope() []Var
	// Holds reports whether the rule is met when Scope()[i] takes values[i].
	// It must not keep or change the slice.
	Holds(values []int) bool
}

// A Validator is a [Constraint] that can refuse a model, for instance because
// its arithmetic could overflow. [Model.Add] asks it.
type Validator interface {
	Constraint
	// Validate returns why the constraint cannot be part of m, or nil.
	Validate(m *Model) error
}

// A Poster is a [Constraint] that prunes by propagators or clauses of its own.
// Without them, the engine calls Holds once at most one variable is open.
type Poster interface {
	Constraint
	// Post adds the propagators for one worker. It is called once per worker,
	// so they may hold scratch space.
	Post(setup *Setup)
}

// A Bundle is a [Poster] that stands for several constraints, and propagates
// them faster together. Only plain search posts it, so its propagators need not
// explain. Learning, and whatever reads the model, gets the parts in its place.
type Bundle interface {
	Poster
	// Parts returns constraints that together mean the same as the bundle.
	Parts() []Constraint
}

// An Expander is a [Constraint] that is searched faster with helper variables,
// such as the order of two tasks. A search adds them to a private copy of the
// model. The constraint is still posted, and must be right without them, since
// other backends and constraints under a flag get none.
type Expander interface {
	Constraint
	// Expand makes variables in m, and returns constraints to add. For each
	// solution of the constraint, they must allow exactly one value of each new variable.
	Expand(m *Model) []Constraint
}

// A Propagator removes values that can be in no solution of its constraint.
type Propagator interface {
	// Propagate prunes the store, and returns false if the constraint cannot
	// hold. It must return false as soon as a pruning method does.
	Propagate(s *Store) bool
}

// An Explainer is a [Propagator] that can say why it pruned or failed. Without
// it the reason is everything that the constraint's variables had lost, which
// is always right but teaches the search little.
type Explainer interface {
	Propagator
	// Explain is called during conflict analysis, perhaps long after the
	// pruning. It may rely on e and on data that never changes, but not on
	// cells or on what Propagate left in scratch space.
	Explain(e *Explanation)
}

// A Relaxer is a [Propagator] that can state linear inequalities behind its
// bounds. Where bounds chase each other across a huge range, as in x < y < x,
// the engine adds up these inequalities and may refute the cycle at once.
type Relaxer interface {
	Propagator
	// Relax yields inequalities coeffs[0]*vars[0] + … ≤ k that follow from the
	// constraint and the current domains. It is called seldom, and may allocate.
	Relax(s *Store, yield func(coeffs []int, vars []Var, k int))
}

// An Event is a kind of change that wakes a propagator.
type Event uint8

// Each event includes those after it.
const (
	OnDomain Event = iota // any value is removed
	OnBounds              // the least or greatest value changes
	OnFixed               // one value is left
)

// A Cost orders propagators: one runs only when no cheaper one is waiting.
type Cost uint8

// The costs, by the work of one call.
const (
	Cheap     Cost = iota // a few steps for each variable
	Moderate              // a few steps for each value
	Expensive             // more
)
