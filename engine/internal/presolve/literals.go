package presolve

import (
	"cmp"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// A Literal is Var ≥ Value or Var = Value, or the negation of that.
type Literal struct {
	Value          int
	Var            int32
	Equal, Negated bool
}

// True and False are the literals that are decided. They have no variable.
var (
	True  = Literal{Var: -1}
	False = True.Not()
)

// Not returns the opposite literal.
func (l Literal) Not() Literal { return l.NotIf(true) }

// NotIf returns the opposite literal if negate is true, and else l.
func (l Literal) NotIf(negate bool) Literal {
	l.Negated = l.Negated != negate
	return l
}

// Decided reports whether l is [True] or [False].
func (l Literal) Decided() bool { return l.Var < 0 }

// Words returns two numbers that tell a resolved literal from any other.
func (l Literal) Words() (subject, comparison int) {
	// A value is at most a quarter of the greatest int.
	comparison = 4 * l.Value
	if l.Equal {
		comparison += 2
	}
	if l.Negated {
		comparison++
	}
	return int(l.Var), comparison
}

// Compare orders resolved literals, so that opposites are neighbours.
func (l Literal) Compare(other Literal) int {
	if l.Var != other.Var {
		return int(l.Var - other.Var)
	}
	_, a := l.Words()
	_, b := other.Words()
	return cmp.Compare(a, b)
}

func (l Literal) allows(value int) bool {
	return (value == l.Value || value > l.Value && !l.Equal) != l.Negated
}

// Resolve returns l on its root, in the one form that all literals with its meaning share.
func (vs *Variables) Resolve(l Literal) Literal {
	if l.Decided() {
		return l
	}
	image := vs.Image(int(l.Var))
	if l.Var, l.Value = image.Var, image.Inverse(l.Value); image.Sign < 0 && !l.Equal {
		l.Value, l.Negated = l.Value+1, !l.Negated
	}
	x := &vs.list[l.Var]
	switch {
	case l.Value < x.Lo || l.Value > x.Hi || x.Lo == x.Hi || l.Value == x.Lo && !l.Equal:
		return False.NotIf(l.allows(x.Lo))
	case !l.Equal:
		l.Value = x.valueFrom(l.Value)
	case l.Value == x.Hi:
		l.Equal = false
	case l.Value == x.Lo:
		l = Literal{x.valueFrom(x.Lo + 1), l.Var, false, !l.Negated}
	case x.valueFrom(l.Value) != l.Value:
		return False.NotIf(l.Negated)
	}
	return l
}

// Unfold is like Resolve, but for a Boolean that only names a literal it returns that.
func (vs *Variables) Unfold(l Literal) Literal {
	if l = vs.Resolve(l); l.Decided() || vs.list[l.Var].definition == 0 {
		return l
	}
	return vs.Resolve(vs.definitions[vs.list[l.Var].definition-1].NotIf(l.Negated))
}

// Assert learns that l is true.
func (vs *Variables) Assert(l Literal) {
	switch l = vs.Resolve(l); {
	case l.Decided():
		vs.Refuted = vs.Refuted || l == False
	case l.Equal && l.Negated:
		vs.exclude(l.Var, l.Value, l.Value)
	case l.Equal:
		vs.exclude(l.Var, core.MinValue, l.Value-1)
		vs.exclude(l.Var, l.Value+1, core.MaxValue)
	case l.Negated:
		vs.exclude(l.Var, l.Value, core.MaxValue)
	default:
		vs.exclude(l.Var, core.MinValue, l.Value-1)
	}
}

// Equate learns that a is true exactly when b is.
func (vs *Variables) Equate(a, b Literal) {
	if a, b = vs.booleanFirst(a, b); !vs.absorb(a, b) {
		vs.equivalences = append(vs.equivalences, [2]Literal{a, b})
		vs.Changes++
	}
}

// booleanFirst resolves an equivalence. A decided literal goes first, or else one on a Boolean, and that is not negated.
func (vs *Variables) booleanFirst(a, b Literal) (first, second Literal) {
	if a, b = vs.Resolve(a), vs.Resolve(b); b.Decided() || !a.Decided() && vs.onBoolean(b) {
		a, b = b, a
	}
	return a.NotIf(a.Negated), b.NotIf(a.Negated)
}

func (vs *Variables) onBoolean(l Literal) bool { return !l.Decided() && vs.list[l.Var].isBoolean() }

// absorb takes an equivalence from booleanFirst, and reports whether values and roots could express it.
func (vs *Variables) absorb(a, b Literal) bool {
	switch {
	case a == b:
	case a == b.Not():
		vs.Refuted = true
	case a == True:
		vs.Assert(b)
	case !vs.onBoolean(b):
		return false
	case b.Negated:
		vs.Merge(a.Var, Image{b.Var, -1, a.Value + b.Value - 1})
	default:
		vs.Merge(a.Var, Image{b.Var, 1, a.Value - b.Value})
	}
	return true
}

// Define goes over the equivalences with what has been learned since. It merges
// Booleans that name the same literal, and makes [Variables.Unfold] see the rest.
func (vs *Variables) Define() {
	names, open := make(map[Literal]Literal, len(vs.equivalences)), vs.equivalences[:0]
	for _, pair := range vs.equivalences {
		a, b := vs.booleanFirst(pair[0], pair[1])
		if vs.onBoolean(a) && !vs.onBoolean(b) {
			if name, known := names[b.NotIf(b.Negated)]; known {
				a, b = vs.booleanFirst(a, name.NotIf(b.Negated))
			} else {
				names[b.NotIf(b.Negated)] = a.NotIf(b.Negated)
			}
		}
		if !vs.absorb(a, b) {
			open = append(open, [2]Literal{a, b})
		}
	}
	vs.equivalences = open
	vs.chooseDefinitions()
}

// chooseDefinitions defines Booleans only by literals on other kinds of variable, so there is no cycle.
func (vs *Variables) chooseDefinitions() {
	for v := range vs.list {
		vs.list[v].definition = 0
	}
	vs.definitions = vs.definitions[:0]
	for _, pair := range vs.equivalences {
		if a, b := vs.booleanFirst(pair[0], pair[1]); vs.onBoolean(a) && !vs.onBoolean(b) && vs.list[a.Var].definition == 0 {
			vs.definitions = append(vs.definitions, b)
			vs.list[a.Var].definition = int32(len(vs.definitions))
		}
	}
}
