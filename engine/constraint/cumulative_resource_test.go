package constraint_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

// drawnStretch draws an interval that is now and then optional, or of variable length.
func drawnStretch(c *enginetest.Case, start engine.Var, scale int) constraint.Interval {
	i := constraint.FixedInterval(start, c.Int(0, 4*scale))
	if c.Int(0, 3) == 0 {
		i = constraint.VariableInterval(start, c.VarIn(-1, 4*scale))
	}
	switch c.Int(0, 7) {
	case 0:
		return i.If(c.Lit())
	case 1, 2:
		return i.If(c.VarIn(0, 1).True())
	}
	return i
}

func drawnResource(c *enginetest.Case) engine.Constraint {
	scale := []int{1, 1, 1, 30}[c.Int(0, 3)]
	var demands []constraint.Demand
	for range c.Int(0, 4) {
		if i := drawnStretch(c, c.VarIn(-2*scale, 4*scale), scale); c.Int(0, 3) == 0 {
			demands = append(demands, i.UsesVariable(c.VarIn(-1, 3)))
		} else {
			demands = append(demands, i.Uses(c.Int(0, 3)))
		}
	}
	if c.Int(0, 2) == 0 {
		return constraint.VariableResource(c.VarIn(-1, 4), demands...)
	}
	return constraint.Resource(c.Int(1, 4), demands...)
}

func TestResourceAgainstBruteForce(t *testing.T) {
	for name, build := range map[string]func(*enginetest.Case) engine.Constraint{
		"alone":   drawnResource,
		"implied": func(c *enginetest.Case) engine.Constraint { return constraint.Implies(c.Lit(), drawnResource(c)) },
	} {
		if err := enginetest.Check(build); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// A crowdedTask has a start from lo to hi.
type crowdedTask struct {
	lo, hi, length, amount int
	optional               bool
}

// crowdedSchedules counts by the load at each time. An absent task may start anywhere.
func crowdedSchedules(tasks []crowdedTask, room []int) (count int) {
	if len(tasks) == 0 {
		return 1
	}
	t := tasks[0]
	if t.optional {
		count = (t.hi - t.lo + 1) * crowdedSchedules(tasks[1:], room)
	}
	for start := t.lo; start <= t.hi; start++ {
		fits := true
		for time := start; time < start+t.length; time++ {
			room[time] -= t.amount
			fits = fits && room[time] >= 0
		}
		if fits {
			count += crowdedSchedules(tasks[1:], room)
		}
		for time := start; time < start+t.length; time++ {
			room[time] += t.amount
		}
	}
	return count
}

// Energy only matters with more tasks and more freedom than enginetest draws.
func TestCrowdedResourcesCountAsByHand(t *testing.T) {
	const horizon = 9
	solvable := 0
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		m, capacity := engine.NewModel(), 2+random.IntN(3)
		var tasks []crowdedTask
		var demands []constraint.Demand
		for energy := 0; energy < capacity*(horizon-1) && len(tasks) < 7; {
			task := crowdedTask{lo: random.IntN(3), length: 1 + random.IntN(4), amount: 1 + random.IntN(capacity), optional: random.IntN(12) == 0}
			task.hi = max(task.lo, horizon-task.length-random.IntN(4))
			start := m.IntVar(task.lo, task.hi+100*random.IntN(2))
			m.Add(start.Le(task.hi))
			i := constraint.FixedInterval(start, task.length)
			if task.optional {
				i = i.If(m.IntVar(0, 1).True())
			}
			tasks, demands, energy = append(tasks, task), append(demands, i.Uses(task.amount)), energy+task.length*task.amount
		}
		want := crowdedSchedules(tasks, slices.Repeat([]int{capacity}, horizon))
		if seed%2 == 0 {
			m.Add(constraint.Resource(capacity, demands...))
		} else {
			m.Add(constraint.VariableResource(m.IntVar(capacity-1, capacity), demands...))
			want += crowdedSchedules(tasks, slices.Repeat([]int{capacity - 1}, horizon))
		}
		if want > 2000 {
			continue
		}
		solvable += min(want, 1)
		for _, option := range []engine.Option{engine.WithLearning(engine.LearningOff), engine.WithLearning(engine.LearningOn)} {
			if got, err := engine.Count(t.Context(), m, option); int(got) != want || err != nil {
				t.Fatalf("seed %d: %d schedules, error %v; want %d of %v", seed, got, err, want, tasks)
			}
		}
	}
	if solvable < 10 {
		t.Errorf("only %d cases had a schedule", solvable)
	}
}
