package engine

import (
	"fmt"
	"math"
)

// MinValue and MaxValue bound every variable's values. The margin lets
// propagators add or subtract two values without overflow.
const (
	MaxValue = math.MaxInt >> 2
	MinValue = -MaxValue
)

// A Var is an integer variable of one [Model]. Vars are comparable. The zero
// Var belongs to no model.
type Var struct {
	index int32
	model uint32
}

func (x Var) isIn(domains []domain) bool {
	return int(x.index) < len(domains) && domains[x.index].maker == x.model
}

// Index returns x's position, from 0, in the order that its model made its variables.
func (x Var) Index() int { return int(x.index) }

// Eq returns the literal x = value.
func (x Var) Eq(value int) Lit { return newLit(x, opEq, value) }

// Ne returns the literal x ≠ value.
func (x Var) Ne(value int) Lit { return newLit(x, opNe, value) }

// Le returns the literal x ≤ value.
func (x Var) Le(value int) Lit { return newLit(x, opLe, value) }

// Ge returns the literal x ≥ value.
func (x Var) Ge(value int) Lit { return newLit(x, opGe, value) }

// Lt returns the literal x < value.
func (x Var) Lt(value int) Lit { return x.Ge(value).Not() }

// Gt returns the literal x > value.
func (x Var) Gt(value int) Lit { return x.Le(value).Not() }

// True returns the literal that the Boolean x is true: x = 1.
func (x Var) True() Lit { return x.Eq(1) }

// False returns the literal that the Boolean x is false: x ≠ 1.
func (x Var) False() Lit { return x.Ne(1) }

// An op and its negation differ in the lowest bit.
type op uint8

const (
	opGe op = iota
	opLe
	opNe
	opEq
)

// A Lit is a literal: it compares one variable with a constant. It is also a
// [Constraint], so a model can take it as it is.
type Lit struct {
	value int
	x     Var
	op    op
}

func newLit(x Var, o op, value int) Lit {
	// Every constant beyond the limits means the same, and this one cannot overflow.
	return Lit{min(max(value, MinValue-1), MaxValue+1), x, o}
}

// Var returns the variable that l speaks of.
func (l Lit) Var() Var { return l.x }

// Not returns the literal that holds exactly when l does not.
func (l Lit) Not() Lit {
	switch l.op {
	case opGe:
		l.value--
	case opLe:
		l.value++
	}
	l.op ^= 1
	return l
}

// Allows reports whether l holds when its variable takes value.
func (l Lit) Allows(value int) bool {
	switch l.op {
	case opGe:
		return value >= l.value
	case opLe:
		return value <= l.value
	case opNe:
		return value != l.value
	}
	return value == l.value
}

// Scope returns l's one variable.
func (l Lit) Scope() []Var { return []Var{l.x} }

// Holds reports whether l allows values[0].
func (l Lit) Holds(values []int) bool { return l.Allows(values[0]) }

// String returns a form such as "x3 <= 7", where 3 is the variable's index.
func (l Lit) String() string {
	return fmt.Sprintf("x%d %s %d", l.x.index, [...]string{">=", "<=", "!=", "="}[l.op], l.value)
}
