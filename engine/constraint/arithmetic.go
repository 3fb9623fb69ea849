package constraint

import "github.com/cpsolve/cpsolve/engine"

// Abs requires result = |x|.
func Abs(result, x engine.Var) engine.Constraint {
	return &arithmetic{[3]engine.Var{result, x, x}, opAbs}
}

// Times requires result = a*b. It is exact for all values: nothing wraps around.
func Times(result, a, b engine.Var) engine.Constraint {
	return &arithmetic{[3]engine.Var{result, a, b}, opTimes}
}

// Div requires result = a/b, rounded towards zero as in Go, and b ≠ 0.
func Div(result, a, b engine.Var) engine.Constraint {
	return &arithmetic{[3]engine.Var{result, a, b}, opDiv}
}

// Mod requires result = a%b, which has the sign of a as in Go, and b ≠ 0.
func Mod(result, a, b engine.Var) engine.Constraint {
	return &arithmetic{[3]engine.Var{result, a, b}, opMod}
}

type operation uint8

const (
	opAbs    operation = iota // ignores its second operand
	opSquare                  // likewise
	opTimes
	opDiv
	opMod
)

// apply reports false if there is no result that a variable could take.
func (op operation) apply(a, b int) (result int, ok bool) {
	switch {
	case op == opAbs:
		return absInt(a), true
	case op == opTimes:
		return a * b, cappedProduct(absInt(a), absInt(b)) <= engine.MaxValue
	case b == 0:
		return 0, false
	case op == opDiv:
		return a / b, true
	}
	return a % b, true
}

type arithmetic struct {
	vars [3]engine.Var // the result and the operands
	op   operation
}

func (c *arithmetic) Scope() []engine.Var { return c.vars[:] }

func (c *arithmetic) Holds(values []int) bool {
	result, ok := c.op.apply(values[1], values[2])
	return ok && result == values[0]
}

func (c *arithmetic) Post(setup *engine.Setup) {
	setup.Exact()
	op, result, a, b := c.op, c.vars[0], c.vars[1], c.vars[2]
	if op == opDiv || op == opMod {
		setup.Clause(b.Ne(0))
	}
	switch {
	case op == opMod && result == b:
		setup.Clause() // a remainder is smaller than its divisor
	case op == opMod && a == b:
		setup.Clause(result.Eq(0))
	case op == opDiv && a == b:
		setup.Clause(result.Eq(1))
	case c.postAsMapping(setup):
	default:
		if op == opTimes && a == b {
			op = opSquare
		}
		setup.Add(&narrower{c.vars, op}, engine.Cheap, engine.OnBounds, c.vars[:]...)
	}
}

// postAsMapping handles a function of one small variable, and reports whether c is one.
func (c *arithmetic) postAsMapping(setup *engine.Setup) bool {
	result, a, b := c.vars[0], c.vars[1], c.vars[2]
	aLo, aHi := setup.Model().Bounds(a)
	bLo, bHi := setup.Model().Bounds(b)
	switch {
	case a == b:
		return postMapping(setup, result, a, func(v int) (int, bool) { return c.op.apply(v, v) })
	case bLo == bHi:
		return postMapping(setup, result, a, func(v int) (int, bool) { return c.op.apply(v, bLo) })
	case aLo == aHi:
		return postMapping(setup, result, b, func(v int) (int, bool) { return c.op.apply(aLo, v) })
	}
	return false
}

// A narrower propagates an operation on bounds. Its note is the position pruned.
type narrower struct {
	vars [3]engine.Var
	op   operation
}

func (p *narrower) Propagate(s *engine.Store) bool {
	var old box
	for i, x := range p.vars {
		old[i] = valueRange{s.Min(x), s.Max(x)}
	}
	narrowed, ok := p.op.narrow(old)
	if !ok {
		return false
	}
	for i, x := range p.vars {
		if narrowed[i] != old[i] {
			if s.Note(uint64(i)); !s.SetMin(x, narrowed[i].lo) || !s.SetMax(x, narrowed[i].hi) {
				return false
			}
		}
	}
	return true
}

// Explain starts from the box of the values to rule out, and moves each of its
// sides back to the root as long as the box still has no solution.
func (p *narrower) Explain(e *engine.Explanation) {
	var b, widest box
	for i, x := range p.vars {
		b[i] = valueRange{e.Min(x), e.Max(x)}
		widest[i].lo, widest[i].hi = e.Root(x)
	}
	if _, lo, hi := e.Pruned(); !e.Failed() {
		target := e.Note()
		b[target].meet(lo, hi)
		widest[target].meet(lo, hi)
	}
	for i := range b {
		for _, wider := range [2]valueRange{{widest[i].lo, engine.MinValue}, {engine.MaxValue, widest[i].hi}} {
			trial := b
			trial[i] = valueRange{min(b[i].lo, wider.lo), max(b[i].hi, wider.hi)}
			if trial[i] == b[i] {
				continue
			}
			if _, ok := p.op.narrow(trial); !ok {
				b = trial
			}
		}
		if b[i].lo > widest[i].lo {
			e.Because(p.vars[i].Ge(b[i].lo))
		}
		if b[i].hi < widest[i].hi {
			e.Because(p.vars[i].Le(b[i].hi))
		}
	}
}
