package steps_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A drawnPuzzle has entries, and then helpers that rules define.
type drawnPuzzle struct {
	steps.Puzzle
	vars     []engine.Var
	solution []int // by variable
}

func (p *drawnPuzzle) holds(c engine.Constraint, values []int) bool {
	var own []int
	for _, x := range c.Scope() {
		own = append(own, values[x.Index()])
	}
	return c.Holds(own)
}

// search reports whether some assignment has values that are allowed, meets the constraints and is wanted.
func (p *drawnPuzzle) search(rules []engine.Constraint, allowed func(entry, value int) bool, wanted func([]int) bool) bool {
	due := make([][]engine.Constraint, len(p.vars))
	for _, c := range rules {
		last := slices.MaxFunc(c.Scope(), func(a, b engine.Var) int { return a.Index() - b.Index() }).Index()
		due[last] = append(due[last], c)
	}
	var extend func(values []int) bool
	extend = func(values []int) bool {
		i := len(values)
		if i == len(p.vars) {
			return wanted(values)
		}
		for v := range p.Model.Values(p.vars[i]) {
			next := append(slices.Clip(values), v)
			if allowed(i, v) && !slices.ContainsFunc(due[i], func(c engine.Constraint) bool { return !p.holds(c, next) }) && extend(next) {
				return true
			}
		}
		return false
	}
	return extend(nil)
}

func (p *drawnPuzzle) constraintsOf(named func(string) bool) (rules []engine.Constraint) {
	for _, c := range p.Clues {
		if named(c.Name) {
			rules = append(rules, c.Constraints...)
		}
	}
	return rules
}

func (p *drawnPuzzle) drawConstraint(random *rand.Rand) engine.Constraint {
	var vars []engine.Var
	var lits []engine.Lit
	for _, i := range random.Perm(len(p.vars))[:2+random.IntN(3)] {
		vars, lits = append(vars, p.vars[i]), append(lits, p.vars[i].Eq(random.IntN(2)))
	}
	switch k := random.IntN(5); random.IntN(6) {
	case 0:
		return constraint.SumOf(vars...).Eq(k)
	case 1:
		return constraint.Compare(vars[0], constraint.Le, vars[1])
	case 2:
		return constraint.AtMostOne(lits...)
	case 3:
		return constraint.Predicate(func(values []int) bool { return (values[0]+2*values[1]+k)%3 != values[len(values)-1] }, vars...)
	}
	return constraint.Clause(lits...)
}

func drawPuzzle(seed uint64, helpers int) *drawnPuzzle {
	const entries = 8
	random, p := rand.New(rand.NewPCG(seed, 3)), &drawnPuzzle{Puzzle: steps.Puzzle{Model: engine.NewModel()}}
	for i := range entries {
		most := 1 + random.IntN(2)
		p.vars, p.solution = append(p.vars, p.Model.IntVar(0, most)), append(p.solution, random.IntN(most+1))
		p.Entries = append(p.Entries, steps.Entry{Var: p.vars[i], Name: fmt.Sprint("e", i)})
	}
	add := func(rule bool, constraints ...engine.Constraint) {
		p.Clues = append(p.Clues, steps.Clue{Name: fmt.Sprint("clue ", len(p.Clues)), Constraints: constraints, Rule: rule})
	}
	for range helpers {
		a, b, sum := random.IntN(entries), random.IntN(len(p.vars)), p.Model.IntVar(0, 8)
		p.vars, p.solution = append(p.vars, sum), append(p.solution, p.solution[a]+p.solution[b])
		add(true, constraint.SumOf(p.vars[a], p.vars[b]).Add(-1, sum).Eq(0))
	}
	for {
		var other []int
		if !p.search(p.constraintsOf(func(string) bool { return true }), func(_, _ int) bool { return true }, func(values []int) bool {
			other = values
			return !slices.Equal(values, p.solution)
		}) {
			return p
		}
		var rules []engine.Constraint
		for size := 1 + random.IntN(4)/3; len(rules) < size; {
			if c := p.drawConstraint(random); p.holds(c, p.solution) && (len(rules) > 0 || !p.holds(c, other)) {
				rules = append(rules, c)
			}
		}
		add(random.IntN(3) == 0, rules...)
	}
}

// lostBy returns the values that a deduction takes away.
func lostBy(d steps.Deduction) func(entry, value int) bool {
	fills := d.AlsoFills
	if d.Fills != nil {
		fills = append(slices.Clip(fills), *d.Fills)
	}
	return func(entry, value int) bool {
		return slices.ContainsFunc(fills, func(c steps.Candidate) bool { return c.Entry == entry && c.Value != value }) ||
			slices.ContainsFunc(d.RulesOut, func(c steps.Candidate) bool { return c.Entry == entry && c.Value == value })
	}
}

// follows reports whether a deduction follows from its reasons and the earlier ones.
func (p *drawnPuzzle) follows(d steps.Deduction, earlier []steps.Deduction) bool {
	left, denies, rules := map[[2]int]bool{}, lostBy(d), p.constraintsOf(func(name string) bool { return slices.Contains(d.Reasons, name) })
	for i, x := range p.vars {
		// Of a variable that no rule is about, one harmless value is enough.
		matters, tried := slices.ContainsFunc(rules, func(c engine.Constraint) bool { return slices.Contains(c.Scope(), x) }), false
		for v := range p.Model.Values(x) {
			if !slices.ContainsFunc(earlier, func(e steps.Deduction) bool { return lostBy(e)(i, v) }) {
				left[[2]int{i, v}], tried = matters || !tried || denies(i, v), true
			}
		}
	}
	return !p.search(rules,
		func(entry, value int) bool { return left[[2]int{entry, value}] },
		func(values []int) bool {
			return d.Rule == "contradiction" || slices.ContainsFunc(p.Entries, func(e steps.Entry) bool { return denies(e.Var.Index(), values[e.Var.Index()]) })
		})
}

func TestEachGenericDeductionFollowsFromWhatItNames(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(200) {
		helpers := int(seed%3) / 2 * 2
		p := drawPuzzle(seed, helpers)
		r, err := steps.New(p.Puzzle, p.solution[:len(p.Entries)])
		if err != nil {
			t.Fatal(err)
		}
		var path []steps.Step
		var filled []steps.Deduction
		for step, err := range r.Steps(t.Context(), nil, nil) {
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for i, d := range step.Deductions {
				known := slices.Concat(filled, step.Deductions[:i])
				for _, cited := range d.Cites {
					known = append(known, path[cited-1].Deductions...)
				}
				if seen[d.Rule]++; d.Rule != "trial" && !p.follows(d, known) {
					t.Fatalf("seed %d: %q does not follow", seed, d.Text)
				}
				for j, link := range d.Chain {
					supposed := []steps.Deduction{{Fills: &d.RulesOut[0]}}
					if helpers == 0 && !p.follows(link, slices.Concat(known, supposed, d.Chain[:j])) {
						t.Fatalf("seed %d: after %q, %q does not follow", seed, d.Text, link.Text)
					}
				}
			}
			path, filled = append(path, step), append(filled, steps.Deduction{AlsoFills: step.Filled()})
		}
	}
	for _, rule := range []string{"clue", "clues", "what-if"} {
		if seen[rule] < 10 {
			t.Errorf("only %d deductions by %s", seen[rule], rule)
		}
	}
}

func TestGenericTechniquesStartAgain(t *testing.T) {
	for seed := range uint64(30) {
		p := drawPuzzle(seed, 2)
		s, err := p.Start(t.Context(), p.solution[:len(p.Entries)])
		if err != nil {
			t.Fatal(err)
		}
		solved, grade := s.Solve(puzzles.Hard)
		s.Restart(t.Context())
		if again, regrade := s.Solve(puzzles.Hard); again != solved || regrade != grade || s.Err() != nil {
			t.Errorf("seed %d: %v %v, and then %v %v, error %v", seed, solved, grade, again, regrade, s.Err())
		}
	}
}

func TestGradingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m, calls := engine.NewModel(), 0
	p, vars := steps.Puzzle{Model: m}, m.IntVars(60, 0, 1)
	for i, x := range vars {
		rule := constraint.Predicate(func(values []int) bool { calls++; cancel(); return values[0] == 1 }, x)
		p.Entries, p.Clues = append(p.Entries, steps.Entry{Var: x, Name: fmt.Sprint(i)}), append(p.Clues, steps.Clue{Constraints: []engine.Constraint{rule}})
	}
	r, err := steps.New(p, slices.Repeat([]int{1}, len(vars)))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := r.Grade(ctx); !errors.Is(err, context.Canceled) || calls > 2 {
		t.Errorf("error %v after %d calls", err, calls)
	}
}
