package sat

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/internal/hook"
)

// maxExcluded is the number of solutions at which an external solver's region
// is split. Such a solver starts afresh for each solution, and would otherwise
// search all that it had searched before.
const maxExcluded = 16

// An enumeration finds a formula's solutions one by one, ruling out each in turn.
type enumeration struct {
	ctx        context.Context
	solver     Solver
	formula    *cnf.Formula
	yield      func([]int) bool
	seen       map[string]bool // the clauses that rule out the assignments so far
	checker    hook.LazyChecker[cnf.Lit]
	exclusions [][]cnf.Lit // without the nil of a solution that rules out all others
}

// A region is a part of the search space.
type region struct {
	units    []cnf.Lit   // the clauses that bound it
	excluded [][]cnf.Lit // a clause for each solution found in it
}

// search yields the rest of a region's solutions, and reports whether more are wanted.
func (e *enumeration) search(r region) (more bool, err error) {
	session, err := e.solver.Start(e.ctx, e.formula.Booleans())
	if err != nil {
		return false, err
	}
	defer session.Close()
	_, splits := e.solver.(external)
	clauses := append(append(e.formula.Clauses(), r.units...), slices.Concat(r.excluded...)...)
	clauses = append(clauses, e.checker.Lemmas()...)
	for len(r.excluded) < maxExcluded {
		if err := e.ctx.Err(); err != nil {
			return false, err
		}
		assignment, satisfiable, err := session.Solve(clauses)
		if err != nil || !satisfiable {
			return err == nil, err
		}
		var values []int
		if values, clauses, err = e.check(assignment); err != nil {
			return false, err
		}
		if values == nil {
			continue
		}
		if !e.yield(values) || clauses == nil {
			return false, nil
		}
		if splits {
			r.excluded = append(r.excluded, clauses)
		}
	}
	with, without := r.split()
	if more, err = e.search(with); more {
		return e.search(without)
	}
	return false, err
}

// check returns the clauses that rule out an assignment, and its values if it is a solution of the model.
func (e *enumeration) check(assignment []bool) (values []int, clauses []cnf.Lit, err error) {
	if values, err = e.formula.Decode(assignment); err != nil {
		return nil, nil, fmt.Errorf("%s gave a false solution: %w", describe(e.solver), err)
	}
	lemmas, err := e.checker.Check(e.ctx, assignment, values)
	if err != nil {
		return nil, nil, err
	}
	if len(lemmas) > 0 {
		values, clauses = nil, slices.Concat(lemmas...)
	} else if clauses = e.formula.Exclude(values); clauses != nil {
		e.exclusions = append(e.exclusions, clauses)
	}
	// The assignment breaks these clauses, so a solver that had them before has ignored them.
	key := binary.AppendVarint(nil, int64(len(lemmas)))
	for _, l := range clauses {
		key = binary.AppendVarint(key, int64(l))
	}
	if e.seen[string(key)] {
		return nil, nil, fmt.Errorf("%s gave a false solution: it repeats one that was ruled out", describe(e.solver))
	}
	e.seen[string(key)] = true
	return values, clauses, nil
}

// split divides a region by the value of a variable that parts its solutions most evenly.
func (r region) split() (with, without region) {
	uses, all := map[cnf.Lit]int{}, slices.Concat(r.excluded...)
	for _, l := range all {
		uses[l]++
	}
	smallerPart := func(l cnf.Lit) int { return min(uses[l], len(r.excluded)-uses[l]) }
	notValue := slices.MaxFunc(all, func(p, q cnf.Lit) int { return smallerPart(p) - smallerPart(q) })
	with.units = append(slices.Clip(r.units), -notValue, 0)
	without.units = append(slices.Clip(r.units), notValue, 0)
	for _, clause := range r.excluded {
		if slices.Contains(clause, notValue) {
			with.excluded = append(with.excluded, clause)
		} else {
			without.excluded = append(without.excluded, clause)
		}
	}
	return with, without
}

func describe(solver Solver) string {
	if e, ok := solver.(external); ok {
		return e.describe()
	}
	return "the SAT solver"
}
