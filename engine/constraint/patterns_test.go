package constraint_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestMatchAgainstBruteForce(t *testing.T) {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		n := c.Int(0, 5)
		vars := c.Vars(n, 0, n)
		rows := make([][]uint32, c.Int(0, 6))
		for i := range rows {
			// With one value left out, a row must use all the others.
			leftOut := uint32(1) << c.Int(0, n+1)
			for range vars {
				rows[i] = append(rows[i], uint32(c.Int(0, 63)|c.Int(1, 63))&^leftOut)
			}
		}
		return constraint.Match(vars, constraint.NewPatterns(rows, min(c.Int(0, 2*n), n)))
	}, enginetest.WithTrials(1500))
	if err != nil {
		t.Error(err)
	}
}

func TestMatchRefusesWhatDoesNotFit(t *testing.T) {
	for name, c := range map[string]struct {
		highest  int
		patterns *constraint.Patterns
	}{
		"nil":               {3, nil},
		"ragged":            {3, constraint.NewPatterns([][]uint32{{1, 2}, {1}}, 0)},
		"too wide":          {3, constraint.NewPatterns([][]uint32{{1, 2, 4}}, 0)},
		"too many distinct": {3, constraint.NewPatterns([][]uint32{{1, 2}}, 3)},
		"large values":      {32, constraint.NewPatterns([][]uint32{{1, 2}}, 0)},
	} {
		m := engine.NewModel()
		if m.Add(constraint.Match(m.IntVars(2, 0, c.highest), c.patterns)); m.Err() == nil {
			t.Errorf("%s: it was accepted", name)
		}
	}
}
