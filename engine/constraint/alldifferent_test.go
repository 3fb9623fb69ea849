package constraint_test

import (
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

func TestAllDifferentPropagates(t *testing.T) {
	for name, build := range map[string]func(*enginetest.Case) engine.Constraint{
		"any domains": func(c *enginetest.Case) engine.Constraint {
			return constraint.AllDifferent(c.Vars(c.Int(0, 5), engine.MinValue, engine.MaxValue)...)
		},
		"tight": func(c *enginetest.Case) engine.Constraint {
			n, base := c.Int(3, 6), c.Int(-2, 1)*40
			return constraint.AllDifferent(c.Vars(n, base, base+n-c.Int(0, 1))...)
		},
		"offsets": func(c *enginetest.Case) engine.Constraint {
			n, reach := c.Int(2, 5), []int{2, 40}[c.Int(0, 1)]
			offsets := make([][]int, c.Int(0, 4))
			for list := range offsets {
				for range n {
					offsets[list] = append(offsets[list], c.Int(-reach, reach))
				}
			}
			return constraint.AllDifferentOffsets(c.Vars(n, -3, 4), offsets...)
		},
		"overlapping groups": func(c *enginetest.Case) engine.Constraint {
			vars := c.Vars(7, 0, c.Int(2, 3))
			groups := make([][]engine.Var, c.Int(0, 4))
			for g := range groups {
				for at := c.Int(0, 2); at < len(vars) && len(groups[g]) < 4; at += c.Int(1, 2) {
					groups[g] = append(groups[g], vars[at])
				}
			}
			return constraint.AllDifferentEach(groups...)
		},
	} {
		if err := enginetest.Check(build); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The counts are those of Latin squares, of Sudoku grids, and of queens.
func TestAllDifferentMatchesPublishedCounts(t *testing.T) {
	square := func(n int, boxes, together bool) *engine.Model {
		m := engine.NewModel()
		cells := m.IntVars(n*n, 1, n)
		groups := slices.Concat(grid.Rows(cells, n), grid.Columns(cells, n))
		if boxes {
			groups = append(groups, grid.Boxes(cells, n)...)
		}
		for i, x := range cells[:n] {
			m.Add(x.Eq(i + 1))
		}
		if together {
			m.Add(constraint.AllDifferentEach(groups...))
			return m
		}
		for _, group := range groups {
			m.Add(constraint.AllDifferent(group...))
		}
		return m
	}
	queens := engine.NewModel()
	queens.Add(constraint.AllDifferentOffsets(queens.IntVars(6, 0, 5), make([]int, 6), []int{0, 1, 2, 3, 4, 5}, []int{5, 4, 3, 2, 1, 0}))
	for i, c := range []struct {
		model *engine.Model
		want  int64
	}{
		{square(5, false, false), 161280 / 120}, {square(5, false, true), 161280 / 120},
		{square(4, true, false), 288 / 24}, {square(6, true, true), 28200960 / 720},
		{queens, 4},
	} {
		for _, learning := range []engine.Learning{engine.LearningOff, engine.LearningOn} {
			if c.want > 2000 && learning == engine.LearningOn {
				continue
			}
			if got, err := engine.Count(t.Context(), c.model, engine.WithLearning(learning)); got != c.want || err != nil {
				t.Errorf("model %d, learning %d: %d solutions (%v), want %d", i, learning, got, err, c.want)
			}
		}
	}
}

func TestMatchingRefutesPigeonsWithoutSearch(t *testing.T) {
	m := engine.NewModel()
	m.Add(constraint.AllDifferent(append(m.IntVars(11, 1, 10), m.IntVars(5, 1, 30)...)...))
	var report engine.Report
	if count, err := engine.Count(t.Context(), m, engine.WithReport(&report)); count != 0 || err != nil || report.Nodes != 0 {
		t.Errorf("%d solutions in %d nodes (%v), want none in none", count, report.Nodes, err)
	}
}
