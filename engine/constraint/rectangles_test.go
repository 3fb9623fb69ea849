package constraint_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func drawnRectangles(c *enginetest.Case) engine.Constraint {
	shapes, scale := make([]constraint.Rectangle, c.Int(1, 3)), []int{1, 1, 1, 30}[c.Int(0, 3)]
	for i := range shapes {
		shapes[i] = constraint.Rectangle{X: drawnStretch(c, c.VarIn(-scale, 3*scale), scale), Y: drawnStretch(c, c.VarIn(0, 2), 1)}
	}
	return constraint.NoOverlap2D(shapes...)
}

func TestRectanglesAgainstBruteForce(t *testing.T) {
	for name, build := range map[string]func(*enginetest.Case) engine.Constraint{
		"alone":   drawnRectangles,
		"implied": func(c *enginetest.Case) engine.Constraint { return constraint.Implies(c.Lit(), drawnRectangles(c)) },
	} {
		if err := enginetest.Check(build); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestRectanglesCountDominoTilings(t *testing.T) {
	// A board of 4 by 3 has 11 tilings (OEIS A001835). The dominoes are told apart by their corners.
	m := engine.NewModel()
	var shapes []constraint.Rectangle
	var last constraint.Expr
	for i := range 6 {
		x, y, width, height := m.IntVar(0, 3), m.IntVar(0, 2), m.IntVar(1, 2), m.IntVar(1, 2)
		r := constraint.Rectangle{X: constraint.VariableInterval(x, width), Y: constraint.VariableInterval(y, height)}
		m.Add(constraint.SumOf(width, height).Eq(3), r.X.End().Le(4), r.Y.End().Le(3))
		corner := constraint.SumOf(x).Add(4, y)
		if i > 0 {
			m.Add(last.Compare(constraint.Le, corner))
		}
		shapes, last = append(shapes, r), corner
	}
	m.Add(constraint.NoOverlap2D(shapes...))
	if n, err := engine.Count(t.Context(), m); n != 11 || err != nil {
		t.Errorf("%d tilings, error %v; want 11", n, err)
	}
}

func TestOverloadsAreRefutedAtTheRoot(t *testing.T) {
	for name, build := range map[string]func(*engine.Model) engine.Constraint{
		// 100 tasks of energy 6 need 600, and there are 5 times 119.
		"resource": func(m *engine.Model) engine.Constraint {
			var demands []constraint.Demand
			for i := range 100 {
				length := 2 + i%2
				demands = append(demands, constraint.FixedInterval(m.IntVar(0, 119-length), length).Uses(6/length))
			}
			return constraint.Resource(5, demands...)
		},
		// 100 rectangles of area 6 need 600, and there are 23 times 26.
		"rectangles": func(m *engine.Model) engine.Constraint {
			var shapes []constraint.Rectangle
			for range 100 {
				shapes = append(shapes, constraint.Rectangle{X: constraint.FixedInterval(m.IntVar(0, 21), 2), Y: constraint.FixedInterval(m.IntVar(0, 23), 3)})
			}
			return constraint.NoOverlap2D(shapes...)
		},
	} {
		m := engine.NewModel()
		m.Add(build(m))
		var stats engine.Report
		if n, err := engine.Count(t.Context(), m, engine.WithReport(&stats)); n != 0 || err != nil || stats.Nodes > 1 {
			t.Errorf("%s: %d solutions in %d nodes, error %v", name, n, stats.Nodes, err)
		}
	}
}

func TestResourcesAndRectanglesRefuseMisuse(t *testing.T) {
	m := engine.NewModel()
	x, far := m.IntVar(0, 3), m.IntVar(0, engine.MaxValue)
	short := constraint.FixedInterval(x, 1)
	for i, c := range []struct {
		constraint engine.Constraint
		want       string
	}{
		{constraint.Resource(-1), "negative"},
		{constraint.Resource(1, short.Uses(-1)), "negative"},
		{constraint.Resource(1, constraint.FixedInterval(x, -1).Uses(1)), "negative"},
		{constraint.Resource(1, short.UsesVariable(engine.Var{})), "variable"},
		{constraint.NoOverlap(constraint.VariableInterval(x, engine.Var{})), "variable"},
		{constraint.Cumulative([]constraint.Task{{Start: x, Usage: x}}, x), "variable"},
		{constraint.NoOverlap2D(constraint.Rectangle{X: short}), "variable"},
		{constraint.NoOverlap2D(constraint.Rectangle{X: short, Y: constraint.FixedInterval(x, -1)}), "negative"},
		{constraint.NoOverlap2D(constraint.Rectangle{X: short, Y: constraint.FixedInterval(far, 1)}), "overflow"},
	} {
		trial := m.Clone()
		if trial.Add(c.constraint); trial.Err() == nil || !strings.Contains(trial.Err().Error(), c.want) {
			t.Errorf("case %d: got %v, want %q", i, trial.Err(), c.want)
		}
	}
}
