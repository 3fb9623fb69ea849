package sat_test

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/crillab/gophersat/explain"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/sat"
)

var provers = []string{"embedded", "child", "cadical"}

func newProver(t *testing.T, solver sat.Solver) *sat.Prover {
	t.Helper()
	p, err := sat.NewProver(solver)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func prove(t *testing.T, solver sat.Solver, m *engine.Model) (formula, proof string) {
	t.Helper()
	p := newProver(t, solver)
	if _, err := engine.Count(t.Context(), m, engine.WithBackend(p)); err != nil {
		t.Fatal(err)
	}
	var cnfText, dratText strings.Builder
	if err := p.WriteProof(t.Context(), &cnfText, &dratText); err != nil {
		t.Fatal(err)
	}
	return cnfText.String(), dratText.String()
}

// verified asks gophersat's checker, which shares no search with its solver.
// That checks each step, but does not ask that the last be the empty clause.
func verified(t *testing.T, formula, proof string) bool {
	t.Helper()
	problem, err := explain.ParseCNF(strings.NewReader(formula))
	if err != nil || len(problem.Clauses) != problem.NbClauses {
		t.Fatalf("the formula is malformed: %v", err)
	}
	valid, err := problem.Unsat(strings.NewReader(proof))
	if err != nil {
		t.Fatal(err)
	}
	return valid && strings.HasSuffix("\n"+proof, "\n0\n")
}

// checkedLazily has no clauses of its own.
type checkedLazily struct{ engine.Constraint }

func (c checkedLazily) Encode(b *cnf.Builder) { b.Lazy(c.Constraint) }

// ascending has one solution if there are as many values as variables, and none if there are fewer.
func ascending(vars, values int, lazy bool) *engine.Model {
	m := engine.NewModel()
	xs := m.IntVars(vars, 1, values)
	for i, x := range xs[1:] {
		less := constraint.Compare(xs[i], constraint.Lt, x)
		if lazy {
			less = checkedLazily{less}
		}
		m.Add(less)
	}
	return m
}

func TestProofsAreVerified(t *testing.T) {
	eachSolver(t, provers, func(t *testing.T, solver sat.Solver) {
		clash := engine.NewModel()
		x := clash.IntVars(1, 1, 3)[0]
		clash.Add(x.Eq(1))
		clash.Add(x.Eq(2))
		for name, c := range map[string]struct {
			model     *engine.Model
			solutions int
			lazy      bool
		}{
			"clashing units":       {clash, 0, false},
			"no variables":         {engine.NewModel(), 1, false},
			"no choice":            {queens(1), 1, false},
			"none":                 {queens(3), 0, false},
			"none, by propagation": {ascending(5, 4, false), 0, false},
			"unique":               {ascending(5, 5, false), 1, false},
			"none, lazily":         {ascending(4, 3, true), 0, true},
			"unique, lazily":       {ascending(4, 4, true), 1, true},
			"several regions":      {queens(7), 40, false},
		} {
			formula, proof := prove(t, solver, c.model)
			if !verified(t, formula, proof) {
				t.Errorf("%s: the proof is rejected", name)
			}
			if got := strings.Count(formula, "rules out a solution"); got != c.solutions {
				t.Errorf("%s: %d solutions are ruled out, want %d", name, got, c.solutions)
			}
			if got := strings.Contains(formula, "was added lazily for"); got != c.lazy {
				t.Errorf("%s: lazy clauses are marked: %v, want %v", name, got, c.lazy)
			}
		}
	})
}

func TestFalseProofsAreRejected(t *testing.T) {
	eachSolver(t, provers, func(t *testing.T, solver sat.Solver) {
		formula, proof := prove(t, solver, queens(6))
		if !verified(t, formula, proof) {
			t.Fatal("the true proof is rejected")
		}
		steps := slices.Collect(strings.Lines(proof))
		for name, damaged := range map[string]string{
			"only its end":    "0\n",
			"most steps lost": strings.Join(steps[:len(steps)/10], "") + "0\n",
			"a step invented": "1 0\n" + proof,
		} {
			if verified(t, formula, damaged) {
				t.Errorf("a proof with %s is verified", name)
			}
		}
		// The last clause rules out a solution, which this lets back in.
		weakened := regexp.MustCompile(`.*\n\z`).ReplaceAllString(formula, "1 2 3 4 5 6 0\n")
		if verified(t, weakened, proof) {
			t.Error("the proof is verified against a formula that has a solution")
		}
	})
}

func TestUnfinishedSearchHasNoProof(t *testing.T) {
	eachSolver(t, provers, func(t *testing.T, solver sat.Solver) {
		p := newProver(t, solver)
		if _, err := engine.Count(t.Context(), queens(3), engine.WithBackend(p)); err != nil {
			t.Fatal(err)
		}
		if _, err := engine.Count(t.Context(), queens(6), engine.WithBackend(p), engine.WithLimit(2)); err != nil {
			t.Fatal(err)
		}
		if p.WriteProof(t.Context(), io.Discard, io.Discard) == nil {
			t.Error("a search that stopped at its limit has a proof")
		}
	})
}

func TestProofHeedsItsContext(t *testing.T) {
	eachSolver(t, provers, func(t *testing.T, solver sat.Solver) {
		p := newProver(t, solver)
		if _, err := engine.Count(t.Context(), queens(6), engine.WithBackend(p)); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if err := p.WriteProof(ctx, io.Discard, io.Discard); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
	})
}
