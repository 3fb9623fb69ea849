package presolve

// CostRules are what the [Rules] know of objectives.
type CostRules[Model, Constraint, Var, Lit any] interface {
	// CostSum returns a sum that sign times x is at least, in every solution of m. That may be x itself.
	CostSum(m Model, x Var, sign int) CostSum[Var, Lit]
	// Linear returns the constraint that the multiples of vars add up to k if equal, and else to at most k.
	Linear(coeffs []int, vars []Var, k int, equal bool) Constraint
}

// A CostSum is a constant, plus multiples of distinct variables, plus a weight for each true literal.
type CostSum[Var, Lit any] struct {
	Constant int
	Coeffs   []int
	Vars     []Var
	Weights  []int
	Lits     []Lit
}
