package engine_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

// ascending says that each view is at most the next. It is written for lower bounds, and mirrored for upper ones.
type ascending struct {
	vars           []engine.Var
	signs, offsets []int
	native         bool // it uses precedences where it can
}

func (c ascending) Scope() []engine.Var { return c.vars }

func (c ascending) Holds(values []int) bool {
	for i := 1; i < len(values); i++ {
		if c.signs[i-1]*values[i-1]+c.offsets[i-1] > c.signs[i]*values[i]+c.offsets[i] {
			return false
		}
	}
	return true
}

func (c ascending) Post(setup *engine.Setup) {
	var forward, backward chain
	for i, x := range c.vars {
		view := x.View()
		if c.signs[i] < 0 {
			view = view.Neg()
		}
		view = view.Plus(c.offsets[i])
		forward, backward = append(forward, view), append(chain{view.Neg()}, backward...)
	}
	posted := c.native
	for i := 1; i < len(forward) && posted; i++ {
		posted = setup.Precedence(forward[i-1], forward[i])
	}
	for _, views := range []chain{forward, backward} {
		if !posted {
			setup.Add(views, engine.Cheap, engine.OnBounds)
			setup.Track()
			setup.WatchLeast(views...)
		}
	}
	setup.Exact()
}

// A chain looks only at the views that the store says have changed.
type chain []engine.View

func (p chain) Propagate(s *engine.Store) bool {
	for _, i := range s.Changed() {
		if s.Note(uint64(i)); int(i) < len(p)-1 && !s.Raise(p[i+1], s.Least(p[i])) {
			return false
		}
	}
	return true
}

func (p chain) Explain(e *engine.Explanation) { e.Because(p[e.Note()].Ge(e.Needed(p[e.Note()+1]))) }

func TestViewsAndChangesAgainstBruteForce(t *testing.T) {
	for _, native := range []bool{false, true} {
		err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
			rule := ascending{native: native}
			for range c.Int(2, 4) {
				x := c.Model().IntVarOf(c.Int(-3, 3), c.Int(-3, 3), c.Int(-3, 3), []int{0, 40, -200, 9000}[c.Int(0, 3)])
				rule.vars, rule.signs, rule.offsets = append(rule.vars, x), append(rule.signs, 1-2*c.Int(0, 1)), append(rule.offsets, c.Int(-2, 2))
			}
			return rule
		})
		if err != nil {
			t.Errorf("with precedences %v: %v", native, err)
		}
	}
}
