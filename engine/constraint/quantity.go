package constraint

import "github.com/cpsolve/cpsolve/engine"

// A quantity is a length, an amount or a capacity: a variable, or a constant that needs none.
type quantity struct {
	x      engine.Var
	fixed  int
	varies bool
}

func variableQuantity(x engine.Var) quantity { return quantity{x: x, varies: true} }

func (q quantity) inRange() bool { return 0 <= q.fixed && q.fixed <= engine.MaxValue }

func (q quantity) appendScope(scope []engine.Var) []engine.Var {
	if q.varies {
		return append(scope, q.x)
	}
	return scope
}

// value reads the value of [quantity.appendScope], and returns those after it.
func (q quantity) value(values []int) (value int, rest []int) {
	if q.varies {
		return values[0], values[1:]
	}
	return q.fixed, values
}

func (q quantity) bounds(m *engine.Model) (lo, hi int) {
	if q.varies {
		return m.Bounds(q.x)
	}
	return q.fixed, q.fixed
}

// in returns q as a constant if m leaves it one value.
func (q quantity) in(m *engine.Model) quantity {
	if lo, hi := q.bounds(m); lo == hi {
		return quantity{fixed: lo}
	}
	return q
}

// postAtLeast requires q ≥ bound, or one of the other literals.
func (q quantity) postAtLeast(setup *engine.Setup, bound int, others ...engine.Lit) {
	if lo, _ := q.bounds(setup.Model()); lo >= bound {
		return
	}
	if q.varies {
		others = append(others, q.x.Ge(bound))
	}
	setup.Clause(others...)
}

func (q *quantity) min(s *engine.Store) int {
	if q.varies {
		return s.Min(q.x)
	}
	return q.fixed
}

func (q *quantity) max(s *engine.Store) int {
	if q.varies {
		return s.Max(q.x)
	}
	return q.fixed
}

func (q *quantity) setMin(s *engine.Store, bound int) bool {
	if q.varies {
		return s.SetMin(q.x, bound)
	}
	return bound <= q.fixed
}

func (q *quantity) oldMin(e *engine.Explanation) int {
	if q.varies {
		return e.Min(q.x)
	}
	return q.fixed
}

// becauseMax cites q's greatest value, and returns it.
func (q *quantity) becauseMax(e *engine.Explanation) int {
	if !q.varies {
		return q.fixed
	}
	most := e.Max(q.x)
	e.Because(q.x.Le(most))
	return most
}

func (q *quantity) becauseAtLeast(e *engine.Explanation, bound int) {
	if q.varies {
		e.BecauseLeast(q.x.View(), bound)
	}
}

// exceeded returns, after [quantity.setMin], the greatest value to rule out.
func (q *quantity) exceeded(e *engine.Explanation) int {
	if q.varies {
		return e.Needed(q.x.View()) - 1
	}
	return q.fixed
}

func (q quantity) variable(m *engine.Model) engine.Var {
	if q.varies {
		return q.x
	}
	return m.Const(q.fixed)
}
