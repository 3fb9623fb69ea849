package constraint

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
)

// Runs requires vars to be 0s and 1s, in which the runs of 1s have the given lengths,
// in order, as in a line of a nonogram. It removes every value that is in no such line.
func Runs(vars []engine.Var, lengths ...int) engine.Constraint {
	return &runs{slices.Clone(vars), slices.Clone(lengths)}
}

type runs struct {
	vars    []engine.Var
	lengths []int
}

func (c *runs) Scope() []engine.Var { return c.vars }

func (c *runs) Holds(values []int) bool {
	var lengths []int
	for i, v := range values {
		if v != 0 && v != 1 {
			return false
		}
		if v == 1 && (i == 0 || values[i-1] == 0) {
			lengths = append(lengths, 0)
		}
		if v == 1 {
			lengths[len(lengths)-1]++
		}
	}
	return slices.Equal(lengths, c.lengths)
}

func (c *runs) Validate(m *engine.Model) error {
	for _, length := range c.lengths {
		if length < 1 {
			return fmt.Errorf("a run cannot have the length %d", length)
		}
	}
	if c.onBooleans(m) {
		return nil
	}
	if automaton, fits := c.automaton().(engine.Validator); fits {
		return automaton.Validate(m)
	}
	return nil
}

func (c *runs) onBooleans(m *engine.Model) bool {
	return !slices.ContainsFunc(c.vars, func(x engine.Var) bool {
		lo, hi := m.Bounds(x)
		return lo < 0 || hi > 1
	})
}

// states returns the length of the pattern: the shortest line with these runs and
// a 0 at each end. It is 0 if the runs do not fit.
func (c *runs) states() int {
	states := 1
	for _, length := range c.lengths {
		if length > len(c.vars)+1-states {
			return 0
		}
		states += length + 1
	}
	return states
}

// automaton means the same. Its state is the place in the pattern that was matched last.
func (c *runs) automaton() engine.Constraint {
	if c.states() == 0 {
		return Clause()
	}
	pattern := []int{0}
	for _, length := range c.lengths {
		pattern = append(append(pattern, slices.Repeat([]int{1}, length)...), 0)
	}
	return Regular(c.vars, 0, func(state, value int) (int, bool) {
		if state+1 < len(pattern) && pattern[state+1] == value {
			return state + 1, true
		}
		return state, value == 0 && pattern[state] == 0
	}, func(state int) bool { return state >= len(pattern)-2 })
}

func (c *runs) Encode(b *cnf.Builder) { b.Post(c.automaton()) }

func (c *runs) Form() statement {
	return statement{Text: text("Runs([%v], [%v])", c.vars, c.lengths), Post: func(w writer) { w.Post(c.automaton()) }}
}

func (c *runs) Post(setup *engine.Setup) {
	setup.Exact()
	states := c.states()
	if states == 0 || !c.onBooleans(setup.Model()) {
		setup.Post(c.automaton())
		return
	}
	setup.Add(newRunsLine(setup, c, states), engine.Moderate, engine.OnDomain, c.vars...)
	setup.Idempotent()
}
