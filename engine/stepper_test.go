package engine_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
)

func domainsIn(s *engine.Store, vars []engine.Var) (domains [][]int) {
	for _, x := range vars {
		var values []int
		for v := s.Min(x); v <= s.Max(x); v = s.Next(x, v) {
			values = append(values, v)
		}
		domains = append(domains, values)
	}
	return domains
}

// A stepperTrial drives a stepper at random. Each constraint is a group.
type stepperTrial struct {
	*testing.T
	*engine.Stepper
	random *rand.Rand
	model  *engine.Model
	groups [][]engine.Constraint
}

// run checks one run against brute force, and against a stepper with no past.
func (t *stepperTrial) run() bool {
	vars, chosen := t.model.Vars(), t.random.Perm(len(t.groups))[:1+t.random.IntN(min(len(t.groups), 3))]
	before, part := domainsIn(t.Store(), vars), t.model.CloneVars()
	fresh, _ := engine.NewStepper(t.Context(), t.model, t.groups)
	for i, values := range domainsIn(fresh.Store(), vars) {
		for _, v := range values {
			if !slices.Contains(before[i], v) {
				part.Add(vars[i].Ne(v))
				fresh.Enforce(vars[i].Ne(v))
			}
		}
	}
	for _, group := range chosen {
		part.Add(t.groups[group]...)
	}
	solutions := randommodel.Solutions(part)
	changes, ok := t.Stepper.Run(chosen...)
	if !ok {
		if len(solutions) > 0 {
			t.Fatalf("groups %v fail, but allow %v", chosen, solutions[0])
		}
		return false
	}
	after, open := domainsIn(t.Store(), vars), false
	for i, x := range vars {
		at := slices.IndexFunc(changes, func(c engine.Change) bool { return c.Var == x })
		if (at >= 0) == slices.Equal(before[i], after[i]) || at >= 0 && !slices.Contains(chosen, changes[at].Group) {
			t.Fatalf("groups %v turn %v into %v, and report %v", chosen, before, after, changes)
		}
		if slices.ContainsFunc(solutions, func(s []int) bool { return !slices.Contains(after[i], s[i]) }) {
			t.Fatalf("groups %v turn %v into %v, which loses a solution", chosen, before, after)
		}
		open = open || len(after[i]) > 1
	}
	if !open && len(solutions) == 0 {
		t.Fatalf("groups %v accept %v", chosen, after)
	}
	if _, ok := fresh.Run(chosen...); !ok || fmt.Sprint(domainsIn(fresh.Store(), vars)) != fmt.Sprint(after) {
		t.Fatalf("groups %v turn %v into %v, but not with no past", chosen, before, after)
	}
	return true
}

func (t *stepperTrial) explore(depth int) {
	vars := t.model.Vars()
	for range 4 {
		before, i := domainsIn(t.Store(), vars), t.random.IntN(len(vars))
		l := vars[i].Eq(before[i][t.random.IntN(len(before[i]))])
		if len(before[i]) > 1 && t.random.IntN(2) == 0 {
			l = l.Not()
		}
		switch action := t.random.IntN(4); {
		case action == 0:
			t.Enforce(l)
		case action == 1 || depth == 3:
			if !t.run() {
				return
			}
		default:
			t.Suppose(l)
			t.explore(depth + 1)
			if t.Undo(); fmt.Sprint(domainsIn(t.Store(), vars)) != fmt.Sprint(before) {
				t.Fatalf("undoing does not restore %v", before)
			}
		}
	}
}

func TestStepperAgainstBruteForce(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			trial := stepperTrial{T: t, random: rand.New(rand.NewPCG(seed, 2)), model: randommodel.Small(seed)}
			for _, c := range trial.model.Constraints() {
				trial.groups = append(trial.groups, []engine.Constraint{c})
			}
			var err error
			if trial.Stepper, err = engine.NewStepper(t.Context(), trial.model, trial.groups); err != nil {
				t.Fatal(err)
			}
			trial.explore(0)
		})
	}
}

func TestStepperTellsAnIncrementalPropagatorAgain(t *testing.T) {
	m := engine.NewModel()
	var vars []engine.Var
	for range 20 {
		vars = append(vars, m.IntVar(0, 3))
	}
	s, _ := engine.NewStepper(t.Context(), m, [][]engine.Constraint{{constraint.SumOf(vars...).Le(4)}})
	s.Run(0)
	s.Enforce(vars[0].Eq(3))
	for range 2 {
		s.Suppose()
		if changes, ok := s.Run(0); !ok || len(changes) != 19 {
			t.Fatalf("got %d changes, want 19", len(changes))
		}
		s.Undo()
	}
}

func TestStepperStopsWithoutAContradiction(t *testing.T) {
	m := engine.NewModel()
	x := m.IntVar(0, 3)
	ctx, cancel := context.WithCancel(t.Context())
	s, _ := engine.NewStepper(ctx, m, [][]engine.Constraint{{x.Eq(1)}})
	cancel()
	if changes, ok := s.Run(0); !ok || len(changes) > 0 {
		t.Errorf("got %v, %v", changes, ok)
	}
}

func TestStepperLetsNoPropagatorRest(t *testing.T) {
	m := engine.NewModel()
	vars := m.IntVars(6, 1, 7)
	s, _ := engine.NewStepper(t.Context(), m, [][]engine.Constraint{{constraint.AllDifferent(vars...)}})
	for range 10 {
		for range 100 {
			s.Suppose(vars[0].Le(6))
			s.Run(0)
			s.Undo()
		}
		s.Suppose(vars[0].Le(2), vars[1].Le(2))
		if changes, _ := s.Run(0); len(changes) != 4 {
			t.Fatalf("a pair of values leaves %d other variables, want 4", len(changes))
		}
		s.Undo()
	}
}
