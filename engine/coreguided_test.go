package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// A priced model has a few choices, on which all its other variables depend.
type priced struct {
	*engine.Model
	random  *rand.Rand
	choices []engine.Var
	rules   []engine.Constraint // on the choices
	costs   []func([]int) int   // of the choices' values, by rank
	goals   []func([]int) int   // of a solution's values, likewise
}

func newPriced(seed uint64, ranks int) *priced {
	p := &priced{Model: engine.NewModel(), random: rand.New(rand.NewPCG(seed, 7))}
	for size := 1; size < 500; {
		lo, spacing := p.random.IntN(5)-2, []int{1, 1, 1, 3, 50, 9000}[p.random.IntN(6)]
		values := []int{lo, lo + spacing, lo + 2*spacing, lo + 5*spacing}[:max(2, p.random.IntN(5))]
		p.choices, size = append(p.choices, p.IntVarOf(values...)), size*len(values)
	}
	for range 4 + p.random.IntN(14) {
		rule := constraint.CountOf(p.literal(), p.literal(), p.literal(), p.literal()).Ge(1 + p.random.IntN(4)/3)
		if p.random.IntN(2) == 0 {
			rule = constraint.Clause(p.literal(), p.literal(), p.literal())
		}
		p.rules = append(p.rules, rule)
	}
	p.Add(p.rules...)
	for range ranks {
		p.addObjective()
	}
	return p
}

func (p *priced) literal() engine.Lit {
	x := p.choices[p.random.IntN(len(p.choices))]
	values := slices.Collect(p.Values(x))
	value := values[p.random.IntN(len(values)-1)]
	return []engine.Lit{x.Eq(value), x.Ne(value), x.Le(value), x.Ge(value + 1)}[p.random.IntN(4)]
}

// sum returns an expression with variables for sums within it, and a way to work it out without them.
func (p *priced) sum(depth, heaviest int) (e constraint.Expr, value func([]int) int) {
	var parts []func([]int) int
	for range 3 + p.random.IntN(8) {
		weight := (1 + p.random.IntN(heaviest)) * (1 - 2*p.random.IntN(2))
		switch x, l, kind := p.choices[p.random.IntN(len(p.choices))], p.literal(), p.random.IntN(8); {
		case kind == 0 && depth > 0:
			inner, innerValue := p.sum(depth-1, 3)
			e, parts = e.Add(weight, inner.Var(p.Model)), append(parts, func(v []int) int { return weight * innerValue(v) })
		case kind < 3:
			e, parts = e.Add(weight, x), append(parts, func(v []int) int { return weight * v[x.Index()] })
		default:
			e, parts = e.AddLit(weight, l), append(parts, func(v []int) int {
				if l.Allows(v[l.Var().Index()]) {
					return weight
				}
				return 0
			})
		}
	}
	return e.Plus(5), func(v []int) int {
		total := 5
		for _, part := range parts {
			total += part(v)
		}
		return total
	}
}

// addObjective minimises a sum or the greater of two, or maximises the negation.
func (p *priced) addObjective() {
	// Nested sums would overflow a 32-bit int.
	heaviest, depth, reach := []int{1, 4, 20}[p.random.IntN(3)], 2*min(1, math.MaxInt>>32), engine.MaxValue/2
	if p.random.IntN(10) == 0 {
		heaviest, depth = engine.MaxValue>>20, 0 // around the most that is reformulated
	}
	e, cost := p.sum(depth, heaviest)
	x, sign := p.IntVar(-reach, reach), 1-2*p.random.IntN(2)
	switch objective := (constraint.Expr{}).Add(sign, x); p.random.IntN(5) {
	case 0:
		other, otherCost := p.sum(0, heaviest)
		ownCost := cost
		cost = func(v []int) int { return max(ownCost(v), otherCost(v)) }
		p.Add(e.Compare(constraint.Le, objective), objective.Compare(constraint.Ge, other))
	case 1:
		p.Add(objective.Plus(1).Compare(constraint.Gt, e))
	default:
		p.Add(e.Compare(constraint.Eq, objective))
	}
	if sign > 0 {
		p.ThenMinimize(x)
	} else {
		p.ThenMaximize(x)
	}
	p.costs, p.goals = append(p.costs, cost), append(p.goals, func(v []int) int { return sign * v[x.Index()] })
}

func apply(functions []func([]int) int, values []int) (results []int) {
	for _, f := range functions {
		results = append(results, f(values))
	}
	return results
}

func allHold[C engine.Constraint](constraints []C, values []int) bool {
	return !slices.ContainsFunc(constraints, func(c C) bool { return !c.Holds(pick(values, c.Scope())) })
}

// optimum tries every way to extend the values to all choices.
func (p *priced) optimum(assumed []engine.Lit, values []int) (best []int) {
	if len(values) == len(p.choices) {
		if allHold(assumed, values) && allHold(p.rules, values) {
			return apply(p.costs, values)
		}
		return nil
	}
	for value := range p.Values(p.choices[len(values)]) {
		if costs := p.optimum(assumed, append(values, value)); costs != nil && (best == nil || slices.Compare(costs, best) < 0) {
			best = costs
		}
	}
	return best
}

type bestFunc func(context.Context, ...engine.Option) (engine.Solution, bool, error)

func (p *priced) check(ctx context.Context, best bestFunc, assumed []engine.Lit, options ...engine.Option) error {
	var report engine.Report
	want := p.optimum(assumed, nil)
	options = append(slices.Clip(options), engine.WithAssumptions(assumed...), engine.WithReport(&report))
	solution, found, err := best(ctx, options...)
	switch {
	case err != nil && !errors.Is(err, engine.ErrNoSolution):
		return err
	case found != (want != nil) || !report.Complete:
		return fmt.Errorf("found %t, complete %t; want %v", found, report.Complete, want)
	case !found && p.optimum(report.FailedAssumptions, nil) != nil:
		return fmt.Errorf("%v can hold", report.FailedAssumptions)
	case !found:
		return nil
	}
	values := solution.Values(p.Vars())
	if got := apply(p.goals, values); !slices.Equal(got, want) || !allHold(p.rules, values) || !allHold(assumed, values) {
		return fmt.Errorf("solution %v costs %v, want %v", values, got, want)
	}
	// A search that ends early shows its floor.
	for limit := int64(1); limit < min(report.Solutions, 5) && len(want) == 1; limit++ {
		var early engine.Report
		if _, _, err = best(ctx, append(options, engine.WithLimit(limit), engine.WithReport(&early))...); err != nil {
			return err
		}
		if optimum := report.Objective; early.Bound < optimum && early.Objective < optimum || early.Bound > optimum && early.Objective > optimum {
			return fmt.Errorf("bound %d passes the optimum %d", early.Bound, optimum)
		}
	}
	return nil
}

func TestCoreGuidedSearchFindsTheOptimum(t *testing.T) {
	for seed := range *seeds {
		p := newPriced(seed, 1+int(seed%5/4))
		options := []engine.Option{engine.Hurried(int64(seed % 3)), engine.Favouring("core-guided"), engine.WithPresolve(seed%2 == 0)}
		best := func(ctx context.Context, options ...engine.Option) (engine.Solution, bool, error) {
			return engine.Best(ctx, p.Model, options...)
		}
		switch seed % 7 {
		case 0, 1:
			best = engine.NewSolver(p.Model).Best
		case 2:
			options = append(options, engine.WithWorkers(3))
		}
		for _, assumed := range [][]engine.Lit{{p.literal(), p.literal(), p.literal()}, nil} {
			if err := p.check(t.Context(), best, assumed, options...); err != nil {
				t.Fatalf("seed %d, assuming %v: %v", seed, assumed, err)
			}
		}
	}
}

// Without a variable for each ring's sum, a proof has to go through the ways to share the slack among the rings.
func TestCoresAddUpIndependentParts(t *testing.T) {
	const rings, length = 60, 7
	m, want := engine.NewModel(), 0
	var total constraint.Expr
	for i := range rings {
		ring := m.IntVars(length, 0, 1)
		for j, x := range ring {
			m.Add(constraint.Clause(x.Eq(1), ring[(j+1)%length].Eq(1)))
		}
		total, want = total.Add(1+i%3, constraint.SumOf(ring...).Var(m)), want+(1+i%3)*(length+1)/2
	}
	m.Minimize(total.Var(m))
	var report engine.Report
	_, _, err := engine.Best(t.Context(), m, engine.Favouring("core-guided"), engine.WithReport(&report))
	if err != nil || !report.Complete || report.Objective != want || report.Failures > 2000 {
		t.Errorf("cost %d after %d failures, complete %t, error %v; want %d", report.Objective, report.Failures, report.Complete, err, want)
	}
}

// The last probe is a pigeonhole problem, which outlasts the patience of a hurried search.
func TestSearchGoesOnAfterProbesStall(t *testing.T) {
	const pigeons = 7
	m := engine.NewModel()
	holes, last := m.IntVars(pigeons, 1, 2*pigeons), m.IntVar(1, 2*pigeons)
	for i, x := range holes {
		m.Add(constraint.Compare(x, constraint.Le, last))
		for _, y := range holes[:i] {
			m.Add(constraint.Compare(x, constraint.Ne, y))
		}
	}
	m.Minimize(last)
	var report engine.Report
	_, _, err := engine.Best(t.Context(), m, engine.Hurried(0), engine.Favouring("core-guided"), engine.WithReport(&report))
	if err != nil || !report.Complete || report.Objective != pigeons {
		t.Errorf("cost %d, complete %t, error %v; want %d", report.Objective, report.Complete, err, pigeons)
	}
}
