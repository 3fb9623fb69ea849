package engine_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
)

func TestClonesRefuseEachOthersNewVariables(t *testing.T) {
	for _, clone := range []func(*engine.Model) *engine.Model{(*engine.Model).Clone, (*engine.Model).CloneVars} {
		base := engine.NewModel()
		shared := base.BoolVar()
		models := []*engine.Model{clone(base), clone(base), base}
		var own []engine.Var
		for _, m := range models {
			own = append(own, m.BoolVar())
		}
		for i, m := range models {
			for k, x := range own {
				trial := m.Clone()
				if trial.Add(shared.True(), x.True()); (trial.Err() == nil) != (i == k) {
					t.Errorf("model %d, given the variable of model %d: %v", i, k, trial.Err())
				}
			}
		}
		solution, err := engine.First(t.Context(), models[0])
		if err != nil || solution.Value(shared)+solution.Value(own[0]) != 0 {
			t.Fatal(solution, err)
		}
		func() {
			defer func() {
				if recover() == nil {
					t.Error("a solution has a value for a sibling's variable")
				}
			}()
			solution.Value(own[1])
		}()
	}
}

func TestASilentBackendProvesNothing(t *testing.T) {
	for searches := range 2 {
		m := engine.NewModel()
		m.Maximize(m.IntVar(0, 9))
		ctx, cancel := context.WithCancel(t.Context())
		var report engine.Report
		_, found, err := engine.Best(ctx, m, engine.WithBackend(&fadingBackend{searches, cancel}), engine.WithReport(&report))
		if !errors.Is(err, context.Canceled) || report.Complete || found != (searches > 0) {
			t.Errorf("after %d searches: found %v, complete %v, error %v", searches, found, report.Complete, err)
		}
	}
}

// A hasty constraint takes the first variable's greatest value for no reason.
type hasty struct {
	vars  []engine.Var
	holds func([]int) bool
}

func (c hasty) Scope() []engine.Var            { return c.vars }
func (c hasty) Holds(values []int) bool        { return c.holds(values) }
func (c hasty) Post(setup *engine.Setup)       { setup.Add(c, engine.Cheap, engine.OnFixed, c.vars...) }
func (c hasty) Propagate(s *engine.Store) bool { return s.Remove(c.vars[0], 9) }

func TestAnAuditOfManyAssignments(t *testing.T) {
	for _, c := range []struct {
		name  string
		vars  int
		nines func([]int) bool // the solutions that start with 9
		wrong bool
	}{
		{"one late solution", 6, func(v []int) bool { return slices.Equal(v, []int{9, 8, 3, 1, 4, 7}) }, true},
		{"only the greatest values", 12, func(v []int) bool { return slices.Min(v) == 9 }, true},
		{"all different", 10, func(v []int) bool { return len(slices.Compact(slices.Sorted(slices.Values(v)))) == 10 }, true},
		{"sound", 6, func([]int) bool { return false }, false},
		{"sound, but too many to try", 12, func([]int) bool { return false }, false},
	} {
		m := engine.NewModel()
		m.AddNamed("hasty", hasty{m.IntVars(c.vars, 0, 9), func(v []int) bool { return v[0] < 9 || c.nines(v) }})
		var report engine.Report
		_, err := engine.First(t.Context(), m, engine.WithAudit(), engine.WithReport(&report))
		if c.wrong != (err != nil && strings.Contains(err.Error(), "audit")) {
			t.Errorf("%s: error %v", c.name, err)
		}
		if !c.wrong && slices.Equal(report.Sampled, []string{`constraint "hasty"`}) != (c.vars > 6) {
			t.Errorf("%s: sampled %q", c.name, report.Sampled)
		}
	}
}
