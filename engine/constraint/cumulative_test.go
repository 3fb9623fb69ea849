package constraint_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestCumulativeAgainstBruteForce(t *testing.T) {
	for name, build := range map[string]func(*enginetest.Case) engine.Constraint{
		"variable tasks": func(c *enginetest.Case) engine.Constraint {
			tasks := make([]constraint.Task, c.Int(0, 2))
			for i := range tasks {
				tasks[i] = constraint.Task{Start: c.VarIn(-1, 2), Duration: c.VarIn(-1, 2), Usage: c.VarIn(0, 2)}
			}
			return constraint.Cumulative(tasks, c.VarIn(-1, 3))
		},
		"constant tasks": func(c *enginetest.Case) engine.Constraint {
			m, scale := c.Model(), []int{1, 1, 30, 5000}[c.Int(0, 3)]
			var tasks []constraint.Task
			for _, start := range c.Vars(c.Int(3, 4), -2*scale, 4*scale) {
				tasks = append(tasks, constraint.Task{Start: start, Duration: m.Const(c.Int(0, 4*scale)), Usage: m.Const(c.Int(0, 3))})
			}
			return constraint.Cumulative(tasks, c.VarIn(2, 4))
		},
	} {
		if err := enginetest.Check(build); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestCumulativeCountsSchedules(t *testing.T) {
	// Three tasks of length 2 on one machine, with one idle moment: 3! orders times 4 places for it.
	const far = 1_000_000_000
	m := engine.NewModel()
	var tasks []constraint.Task
	for _, start := range m.IntVars(3, far, far+5) {
		tasks = append(tasks, constraint.Task{Start: start, Duration: m.Const(2), Usage: m.Const(2)})
	}
	m.Add(constraint.Cumulative(tasks, m.Const(3)))
	if n, err := engine.Count(t.Context(), m); n != 24 || err != nil {
		t.Errorf("%d schedules, error %v; want 24", n, err)
	}
}

func TestCumulativeRefusesOverflow(t *testing.T) {
	for _, hugeStart := range []bool{true, false} {
		m := engine.NewModel()
		task := constraint.Task{Start: m.IntVar(0, engine.MaxValue), Duration: m.Const(1), Usage: m.Const(1)}
		if !hugeStart {
			task.Start, task.Usage = task.Usage, task.Start
		}
		if m.Add(constraint.Cumulative([]constraint.Task{task, task}, m.Const(1))); m.Err() == nil || !strings.Contains(m.Err().Error(), "overflow") {
			t.Errorf("got %v", m.Err())
		}
	}
}
