package engine

import (
	"fmt"
	"math"

	"github.com/cpsolve/cpsolve/engine/internal/core"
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
	index core.Var
	model uint32
}

func (x Var) isIn(domains []core.Domain) bool {
	return int(x.index) < len(domains) && domains[x.index].Maker == x.model
}

// Index returns x's position, from 0, in the order that its model made its variables.
func (x Var) Index() int { return int(x.index) }

// Eq returns the literal x = value.
func (x Var) Eq(value int) Lit { return newLit(x, core.Eq, value) }

// Ne returns the literal x ≠ value.
func (x Var) Ne(value int) Lit { return newLit(x, core.Ne, value) }

// Le returns the literal x ≤ value.
func (x Var) Le(value int) Lit { return newLit(x, core.Le, value) }

// Ge returns the literal x ≥ value.
func (x Var) Ge(value int) Lit { return newLit(x, core.Ge, value) }

// Lt returns the literal x < value.
func (x Var) Lt(value int) Lit { return x.Ge(value).Not() }

// Gt returns the literal x > value.
func (x Var) Gt(value int) Lit { return x.Le(value).Not() }

// True returns the literal that the Boolean x is true: x = 1.
func (x Var) True() Lit { return x.Eq(1) }

// False returns the literal that the Boolean x is false: x ≠ 1.
func (x Var) False() Lit { return x.Ne(1) }

func indexes(vars []Var) []core.Var {
	list := make([]core.Var, len(vars))
	for i, x := range vars {
		list[i] = x.index
	}
	return list
}

// A Lit is a literal: it compares one variable with a constant. It is also a
// [Constraint], so a model can take it as it is.
type Lit struct {
	value int
	x     Var
	op    core.Op
}

func newLit(x Var, o core.Op, value int) Lit {
	// Every constant beyond the limits means the same, and this one cannot overflow.
	return Lit{min(max(value, MinValue-1), MaxValue+1), x, o}
}

// Var returns the variable that l speaks of.
func (l Lit) Var() Var { return l.x }

// Not returns the literal that holds exactly when l does not.
func (l Lit) Not() Lit {
	switch l.op {
	case core.Ge:
		l.value--
	case core.Le:
		l.value++
	}
	l.op ^= 1
	return l
}

// Allows reports whether l holds when its variable takes value.
func (l Lit) Allows(value int) bool {
	switch l.op {
	case core.Ge:
		return value >= l.value
	case core.Le:
		return value <= l.value
	case core.Ne:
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
