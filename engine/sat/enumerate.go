package sat

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

// maxExcluded is the number of solutions at which an external solver's region
// is split. Such a solver starts afresh for each solution, and would otherwise
// search all that it had searched before.
const maxExcluded = 16

// An enumeration finds a formula's solutions one by one, ruling out each in turn.
type enumeration struct {
	ctx     context.Context
	solver  Solver
	formula *cnf.Formula
	yield   func([]int) bool
	seen    map[string]bool // the clauses that rule out the solutions so far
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
			return false, fmt.Errorf("%s gave a false solution: %w", describe(e.solver), err)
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

// check returns a solution's values, and the clause that rules it out.
func (e *enumeration) check(assignment []bool) (values []int, clause []cnf.Lit, err error) {
	if values, err = e.formula.Decode(assignment); err != nil {
		return nil, nil, err
	}
	// A solution breaks an earlier one's clause only if its own is the same.
	clause = e.formula.Exclude(values)
	var key []byte
	for _, l := range clause {
		key = binary.AppendVarint(key, int64(l))
	}
	if e.seen[string(key)] {
		return nil, nil, errors.New("it repeats one that was ruled out")
	}
	e.seen[string(key)] = true
	return values, clause, nil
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
