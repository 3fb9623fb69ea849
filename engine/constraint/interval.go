package constraint

import "github.com/cpsolve/cpsolve/engine"

// An Interval is a stretch of time, or of space: from its start up to, but not
// including, its start plus its length. It adds nothing to a model by itself.
type Interval struct {
	start    engine.Var
	length   quantity
	present  engine.Lit // if it is optional
	optional bool
}

// FixedInterval returns an interval of a known length.
func FixedInterval(start engine.Var, length int) Interval {
	return Interval{start: start, length: quantity{fixed: length}}
}

// VariableInterval returns an interval whose length the search decides.
func VariableInterval(start, length engine.Var) Interval {
	return Interval{start: start, length: variableQuantity(length)}
}

// If returns i as an optional interval: constraints leave it out unless present
// is true. It replaces any earlier condition.
func (i Interval) If(present engine.Lit) Interval {
	i.present, i.optional = present, present != engine.Lit{}
	return i
}

// Start returns the first time in i.
func (i Interval) Start() Expr { return SumOf(i.start) }

// End returns the first time after i.
func (i Interval) End() Expr {
	if i.length.varies {
		return SumOf(i.start, i.length.x)
	}
	return SumOf(i.start).Plus(i.length.fixed)
}

// A timeDirection is forwards or backwards. Backwards, the times from..to-1 are
// called -to..-from-1, so a rule that delays starts also advances ends.
type timeDirection uint8

const (
	forwards timeDirection = iota
	backwards
)

// span translates the times from..to-1 into d, or back.
func (d timeDirection) span(from, to int) (int, int) {
	if d == backwards {
		return -to, -from
	}
	return from, to
}

// view returns the start, in a direction, of i's first `length` times.
func (i *Interval) view(d timeDirection, length int) engine.View {
	if d == backwards {
		return i.start.View().Neg().Plus(-length)
	}
	return i.start.View()
}

// appendScope appends the start, and the variables of the length and the presence if there are any.
func (i *Interval) appendScope(scope []engine.Var) []engine.Var {
	scope = i.length.appendScope(append(scope, i.start))
	if i.optional {
		scope = append(scope, i.present.Var())
	}
	return scope
}

// A placement is an interval in a solution.
type placement struct {
	start, length int
	present       bool
}

// placed reads the values of [Interval.appendScope], and returns those after them.
func (i *Interval) placed(values []int) (p placement, rest []int) {
	p = placement{start: values[0], present: true}
	p.length, rest = i.length.value(values[1:])
	if i.optional {
		p.present, rest = i.present.Allows(rest[0]), rest[1:]
	}
	return p, rest
}

// precedes reports whether p ends by the time that q starts.
func (p placement) precedes(q placement) bool { return p.start+p.length <= q.start }

func (i *Interval) forbidNegativeLength(setup *engine.Setup) {
	var absent []engine.Lit
	if i.optional {
		absent = append(absent, i.present.Not())
	}
	i.length.postAtLeast(setup, 0, absent...)
}
