package cnf

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

// A Lemma is a clause that follows from a lazy constraint.
type Lemma struct {
	// Constraint says which, in the words of an error message.
	Constraint string
	// Clause is ended by 0. It is not empty, and names no Boolean twice.
	Clause []Lit
}

// A Checker checks candidate solutions against a formula's lazy constraints. It is for one goroutine.
type Checker struct {
	formula *Formula
}

// NewChecker returns a checker for f.
func NewChecker(f *Formula) *Checker { return &Checker{formula: f} }

// Check returns lemmas that rule out an assignment, or none if it is a solution
// of the model. The values are what [Formula.Decode] made of it.
func (c *Checker) Check(ctx context.Context, assignment []bool, values []int) (lemmas []Lemma, err error) {
	var current lazyConstraint
	defer func() {
		if cause := recover(); cause != nil {
			lemmas, err = nil, fmt.Errorf("cannot check %s: panic: %v", current.name, cause)
		}
	}()
	isTrue := func(l Lit) bool { return assignment[l.boolean()-1] == (l > 0) }
	for _, current = range c.formula.lazy {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var scoped []int
		clause := slices.Clone(current.unless)
		for _, x := range current.Scope() {
			d := &c.formula.domains[x.Index()]
			place, _ := slices.BinarySearch(d.values, values[x.Index()])
			scoped, clause = append(scoped, values[x.Index()]), append(clause, -d.lit(place))
		}
		clause = slices.DeleteFunc(clause, func(l Lit) bool { return l == False })
		if !slices.ContainsFunc(clause, isTrue) && !current.Holds(scoped) {
			slices.SortFunc(clause, func(p, q Lit) int { return cmp.Compare(p.boolean(), q.boolean()) })
			lemmas = append(lemmas, Lemma{current.name, append(slices.Compact(clause), 0)})
		}
	}
	return lemmas, nil
}
