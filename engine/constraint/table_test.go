package constraint_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestTablePropagates(t *testing.T) {
	for _, reach := range []int{4, 70, engine.MaxValue} {
		err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
			vars := c.Vars(c.Int(0, 5), -reach, reach)
			rows := make([][]int, []int{0, 5, 64, 65, 200}[c.Int(0, 4)])
			for r := range rows {
				for _, x := range vars {
					_, hi := c.Model().Bounds(x)
					values := []int{hi, c.Int(-9, 9)}
					for value := range c.Model().Values(x) {
						if values = append(values, value); len(values) > 8 {
							break
						}
					}
					rows[r] = append(rows[r], values[c.Int(0, len(values)-1)])
				}
			}
			return constraint.Table(vars, constraint.NewTuples(rows))
		})
		if err != nil {
			t.Errorf("values up to %d: %v", reach, err)
		}
	}
}

func TestTableHoldsForItsRowsOnly(t *testing.T) {
	value := rapid.SampledFrom([]int{-70, -1, 0, 1, 63, 64, engine.MaxValue})
	row := rapid.SliceOfN(value, 2, 2)
	rapid.Check(t, func(t *rapid.T) {
		rows, asked := rapid.SliceOf(row).Draw(t, "rows"), row.Draw(t, "asked")
		want := slices.ContainsFunc(rows, func(row []int) bool { return slices.Equal(row, asked) })
		if got := constraint.Table(engine.NewModel().IntVars(2, 0, 1), constraint.NewTuples(rows)).Holds(asked); got != want {
			t.Fatalf("Holds is %v", got)
		}
	})
}

func TestMisshapenTablesAreRefused(t *testing.T) {
	for want, tuples := range map[string]*constraint.Tuples{
		"row 1 of its table has 1 values": constraint.NewTuples([][]int{{1, 2}, {1}}),
		"3 values, for 2 variables":       constraint.NewTuples([][]int{{1, 2, 3}}),
		"nil":                             nil,
	} {
		m := engine.NewModel()
		m.Add(constraint.Table(m.IntVars(2, 0, 3), tuples))
		if err := m.Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// A wide range changes how it keeps its holes once they are many, here in the middle of a search.
func TestManyHolesInAWideRange(t *testing.T) {
	const width = 9000
	var rows [][]int
	for v := range width {
		rows = append(rows, []int{v % 31, v % 29, v})
	}
	m := engine.NewModel()
	a, b, x, y := m.IntVar(0, 30), m.IntVar(0, 28), m.IntVar(0, width-1), m.IntVar(0, width-1)
	tuples := constraint.NewTuples(rows)
	m.Add(constraint.Table([]engine.Var{a, b, x}, tuples), constraint.Table([]engine.Var{b, a, y}, tuples), constraint.SumOf(x, y).Eq(width))
	var want int64
	for v := 1; v < width; v++ {
		if v%31 == (width-v)%29 && v%29 == (width-v)%31 {
			want++
		}
	}
	if got, err := engine.Count(t.Context(), m, engine.WithLearning(engine.LearningOn)); got != want || want == 0 || err != nil {
		t.Errorf("%d solutions, want %d: %v", got, want, err)
	}
}
