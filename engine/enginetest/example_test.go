package enginetest_test

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

// less requires x < y. It is its own propagator, since it needs no scratch space.
type less struct{ x, y engine.Var }

func (c less) Scope() []engine.Var     { return []engine.Var{c.x, c.y} }
func (c less) Holds(values []int) bool { return values[0] < values[1] }

func (c less) Post(setup *engine.Setup) {
	if c.x == c.y {
		setup.Clause() // the bounds would take long to meet
	}
	setup.Add(c, engine.Cheap, engine.OnBounds, c.x, c.y)
}

func (c less) Propagate(s *engine.Store) bool {
	return s.SetMax(c.x, s.Max(c.y)-1) && s.SetMin(c.y, s.Min(c.x)+1)
}

func (c less) Explain(e *engine.Explanation) {
	if pruned, lo, hi := e.Pruned(); pruned == c.x {
		e.Because(c.y.Le(lo))
	} else {
		e.Because(c.x.Ge(hi))
	}
}

func Example() {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		return less{c.Var(), c.Var()}
	})
	fmt.Println(err)
	// Output: <nil>
}
