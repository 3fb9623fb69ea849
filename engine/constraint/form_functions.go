package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

// function is the form of a constraint that gives its result one value, within
// bounds. Under a flag, a helper takes that value and is compared with the result.
func function(value form.Text, result engine.Var, bounds func(*engine.Model) (lo, hi int), call func(w writer, result engine.Var)) statement {
	return statement{
		Text: text("%v == %v", result, value),
		Post: func(w writer) { call(w, result) },
		Parts: func(w writer) []engine.Constraint {
			helper := w.Model().IntVar(bounds(w.Model()))
			call(w, helper)
			return all(Compare(result, Eq, helper))
		},
	}
}

// hullOf returns bounds on all the values of vars.
func hullOf(m *engine.Model, vars ...engine.Var) (lo, hi int) {
	lo, hi = engine.MaxValue, engine.MinValue
	for _, x := range vars {
		least, most := m.Bounds(x)
		lo, hi = min(lo, least), max(hi, most)
	}
	return lo, hi
}

func largestMagnitude(m *engine.Model, x engine.Var) int {
	lo, hi := m.Bounds(x)
	return max(hi, -lo)
}

// partial is the form of a function that is defined only while an operand meets
// some conditions. Under a flag it is applied to a stand-in, which is otherwise the fallback.
func partial(operand engine.Var, fallback int, conditions []engine.Constraint, on func(operand engine.Var) statement) statement {
	whole := on(operand)
	return statement{
		Text: whole.Text,
		Post: func(w writer) { w.Post(conditions...); whole.Post(w) },
		Parts: func(w writer) []engine.Constraint {
			lo, hi := w.Model().Bounds(operand)
			defined, standIn := w.Truth(conditions...), w.Model().IntVar(min(lo, fallback), max(hi, fallback))
			w.Post(Implies(defined, Compare(standIn, Eq, operand)), Clause(defined, standIn.Eq(fallback)))
			return append(on(standIn).Parts(w), defined)
		},
	}
}

func (c *arithmetic) Form() statement {
	result, a, b := c.vars[0], c.vars[1], c.vars[2]
	bounds := func(m *engine.Model) (lo, hi int) {
		if hi = largestMagnitude(m, a); c.op == opTimes {
			hi = cappedProduct(hi, largestMagnitude(m, b))
		}
		return -hi, hi
	}
	on := func(b engine.Var) statement {
		names := [...]struct{ format, builtin string }{opTimes: {"%v * %v", "int_times"}, opDiv: {"%v / %v", "int_div"}, opMod: {"%v %% %v", "int_mod"}}[c.op]
		return function(text(names.format, a, b), result, bounds, func(w writer, result engine.Var) { w.Call(names.builtin, a, b, result) })
	}
	switch c.op {
	case opAbs:
		return function(text("Abs(%v)", a), result, bounds, func(w writer, result engine.Var) { w.Call("int_abs", a, result) })
	case opTimes:
		return on(b)
	}
	return partial(b, 1, all(b.Ne(0)), on)
}

func (c *extremum) Form() statement {
	vars, format, name := c.vars[1:], "Max(%v)", "array_int_maximum"
	if c.least {
		format, name = "Min(%v)", "array_int_minimum"
	}
	return function(text(format, vars), c.vars[0], func(m *engine.Model) (int, int) { return hullOf(m, vars...) },
		func(w writer, result engine.Var) { w.Call(name, result, vars) })
}

func (c *count) Form() statement {
	vars := c.vars[1:]
	return function(text("Count(%v in [%v])", c.value, vars), c.vars[0], func(*engine.Model) (int, int) { return 0, len(vars) },
		func(w writer, result engine.Var) {
			global(w, "count_eq", "cpsolve_count(array [int] of var int: xs, int: value, var int: n) = count_eq(xs, value, n)", vars, c.value, result)
		})
}

// lookupForm serves both kinds of element. FlatZinc counts from 1.
func lookupForm[T any](name string, result, index engine.Var, array []T, bounds func(*engine.Model) (lo, hi int)) statement {
	if len(array) == 0 {
		return statement{Text: text("%v == [][%v]", result, index), Parts: func(writer) []engine.Constraint { return all(Clause()) }}
	}
	return partial(index, 0, all(index.Ge(0), index.Lt(len(array))), func(index engine.Var) statement {
		return function(text("[%v][%v]", array, index), result, bounds, func(w writer, result engine.Var) {
			place := w.Model().IntVar(1, len(array))
			w.Post(Linear([]int{1, -1}, []engine.Var{place, index}, Eq, 1))
			w.Call(name, place, array, result)
		})
	})
}

func (c *element) Form() statement {
	return lookupForm("array_var_int_element", c.vars[0], c.vars[1], c.vars[2:], func(m *engine.Model) (int, int) { return hullOf(m, c.vars[2:]...) })
}

func (c *elementOf) Form() statement {
	return lookupForm("array_int_element", c.vars[0], c.vars[1], c.values, func(*engine.Model) (int, int) { return slices.Min(c.values), slices.Max(c.values) })
}

// Form multiplies step by step. No step exceeds a target that is not 0.
func (c *product) Form() statement {
	s := statement{Text: text("%v == %v", separated(c.vars, " * ", "1"), c.target)}
	if c.target == 0 {
		s.Parts = func(writer) []engine.Constraint {
			return all(Clause(mapped(c.vars, func(x engine.Var) engine.Lit { return x.Eq(0) })...))
		}
		return s
	}
	s.Post = func(w writer) {
		sofar := c.vars[0]
		for _, x := range c.vars[1:] {
			next := w.Model().IntVar(-absInt(c.target), absInt(c.target))
			w.Call("int_times", sofar, x, next)
			sofar = next
		}
		w.Post(sofar.Eq(c.target))
	}
	return s
}
