// Package linearize ties a model to its linear relaxation. A [Builder] takes
// rows on variables and literals and gives them columns, and a [Link] keeps those
// columns in step with a store, which it prunes by exact certificates.
package linearize

import (
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

const (
	// A row that could exceed maxMagnitude is left out, so no later step overflows.
	maxMagnitude = core.MaxValue >> 13
	// maxTerms is what all rows together may have.
	maxTerms = 600_000
)

type atomKind uint8

const (
	one     atomKind = iota
	integer          // the variable's value
	equal            // 1 if the variable has the value, and else 0
	atLeast          // likewise
	helper           // 0 or 1, and known to the relaxation alone
)

type atom struct {
	kind  atomKind
	v     core.Var
	value int
}

// An Operand is a variable, a constant, or a literal that counts as 0 or 1.
type Operand struct {
	atom    int32
	negated bool
}

// True is the operand 1.
var True Operand

// Not returns 1 − o.
func (o Operand) Not() Operand { return Operand{o.atom, !o.negated} }

// Times returns the term coeff·o.
func (o Operand) Times(coeff int) Term { return Term{o, coeff} }

// A Term is a multiple of an operand.
type Term struct {
	operand Operand
	coeff   int
}

// Constant returns the term k.
func Constant(k int) Term { return True.Times(k) }

// A Sum adds up its terms.
type Sum []Term

// Times returns a new sum with each term multiplied by a sign.
func (s Sum) Times(sign int) Sum {
	scaled := slices.Clone(s)
	for i := range scaled {
		scaled[i].coeff *= sign
	}
	return scaled
}

// Plus returns a new sum with further terms.
func (s Sum) Plus(terms ...Term) Sum { return append(slices.Clip(s), terms...) }

// A row says that its sum is at most 0, or is 0.
type row struct {
	sum         Sum
	exact, lazy bool
}

// A Builder collects what all solutions meet. It may leave out any row.
type Builder struct {
	store    *core.Store
	atoms    []atom
	numbers  map[atom]int32
	literals [][]int32 // by variable: its atoms, other than its value
	rows     []row
	terms    int
	implied  map[[2]Operand]bool // from a Boolean to a literal on another kind of variable
	synonyms map[int32]Operand   // by the atom of a Boolean that only names a literal
	tours    []tour
}

// NewBuilder returns a builder for the domains of a store at its root.
func NewBuilder(s *core.Store) *Builder {
	return &Builder{
		store: s, atoms: []atom{{kind: one}}, numbers: map[atom]int32{}, literals: make([][]int32, s.Vars()),
		implied: map[[2]Operand]bool{}, synonyms: map[int32]Operand{},
	}
}

// Full reports whether further rows would be left out.
func (b *Builder) Full() bool { return b.terms > maxTerms || b.store.Stopped() }

// Bounds returns a variable's least and greatest value.
func (b *Builder) Bounds(v int) (lo, hi int) {
	return b.store.Min(core.Var(v)), b.store.Max(core.Var(v))
}

// Values returns a variable's values, or nil if it has more than most.
func (b *Builder) Values(v, most int) (values []int) {
	s, x := b.store, core.Var(v)
	if s.Size(x) > most {
		return nil
	}
	for value := s.Min(x); value <= s.Max(x); value = s.Next(x, value) {
		values = append(values, value)
	}
	return values
}

// Encoded reports whether the rows so far speak of so many of a variable's values that the rest cost little.
func (b *Builder) Encoded(v int) bool {
	equalities := 0
	for _, a := range b.literals[v] {
		if b.atoms[a].kind == equal {
			equalities++
		}
	}
	size := b.store.Size(core.Var(v))
	return size <= 2 || size <= 2*equalities || size <= smallDomain && len(b.literals[v]) > 1
}

// HasLiteral reports whether the rows so far speak of any literal on a variable.
func (b *Builder) HasLiteral(v int) bool { return len(b.literals[v]) > 0 }

func (b *Builder) operand(a atom) Operand {
	number, known := b.numbers[a]
	if !known {
		number = int32(len(b.atoms))
		if b.atoms, b.numbers[a] = append(b.atoms, a), number; a.kind != integer {
			b.literals[a.v] = append(b.literals[a.v], number)
		}
	}
	return Operand{atom: number}
}

// Var returns a variable's value.
func (b *Builder) Var(v int) Operand { return b.operand(atom{kind: integer, v: core.Var(v)}) }

// Helper returns a new operand that is 0 or 1. Each solution must have a value for it that meets the rows.
func (b *Builder) Helper() Operand {
	b.atoms = append(b.atoms, atom{kind: helper})
	return Operand{atom: int32(len(b.atoms) - 1)}
}

// Equal returns the literal that a variable has a value.
func (b *Builder) Equal(v, value int) Operand {
	switch s, x := b.store, core.Var(v); {
	case value < s.Min(x) || value > s.Max(x) || !s.Has(x, value):
		return True.Not()
	case s.Fixed(x):
		return True
	case value == s.Min(x) && s.Next(x, value) == s.Max(x):
		return b.Equal(v, s.Max(x)).Not()
	default:
		return b.operand(atom{equal, x, value})
	}
}

// AtLeast returns the literal that a variable reaches a value.
func (b *Builder) AtLeast(v, value int) Operand {
	s, x := b.store, core.Var(v)
	switch {
	case value <= s.Min(x):
		return True
	case value > s.Max(x):
		return True.Not()
	}
	switch value = s.Next(x, value-1); value {
	case s.Max(x):
		return b.Equal(v, value)
	case s.Next(x, s.Min(x)):
		return b.Equal(v, s.Min(x)).Not()
	}
	return b.operand(atom{atLeast, x, value})
}

// Range returns the bounds of a sum, unless its numbers are too large for a row.
func (b *Builder) Range(sum Sum) (lo, hi int, ok bool) {
	magnitude := 0.0
	for _, t := range sum {
		least, most := 0, 1
		switch a := b.atoms[t.operand.atom]; a.kind {
		case one:
			least = 1
		case integer:
			least, most = b.Bounds(int(a.v))
		}
		if t.operand.negated {
			least, most = 1-most, 1-least
		}
		magnitude += math.Abs(float64(t.coeff)) * float64(max(1, -least, most))
		lo, hi = lo+min(t.coeff*least, t.coeff*most), hi+max(t.coeff*least, t.coeff*most)
	}
	return lo, hi, magnitude <= maxMagnitude
}

func (b *Builder) add(r row) {
	if lo, hi, ok := b.Range(r.sum); ok && (hi > 0 || r.exact && lo < 0) {
		b.rows, b.terms = append(b.rows, r), b.terms+len(r.sum)
	}
}

// Zero says that a sum is 0. Like the methods below, it keeps the slice.
func (b *Builder) Zero(sum Sum) { b.add(row{sum: sum, exact: true}) }

// Limit says that a sum is at most 0.
func (b *Builder) Limit(sum Sum) { b.add(row{sum: sum}) }

// LazyLimit is like Limit, for a row that stays out of the relaxation until it is violated.
func (b *Builder) LazyLimit(sum Sum) { b.add(row{sum: sum, lazy: true}) }

// LimitIf says that a sum is at most 0 if a literal is true.
func (b *Builder) LimitIf(flag Operand, sum Sum) {
	switch _, excess, ok := b.Range(sum); {
	case flag == True:
		b.Limit(sum)
	case ok && excess > 0 && flag != True.Not():
		b.LazyLimit(sum.Plus(flag.Not().Times(-excess)))
	}
}

// Clause says that one of the literals is true.
func (b *Builder) Clause(literals ...Operand) {
	sum := append(make(Sum, 0, len(literals)+1), Constant(1))
	for _, l := range literals {
		if l != True.Not() {
			sum = append(sum, l.Times(-1))
		}
	}
	if b.LazyLimit(sum); len(sum) == 3 {
		b.noteImplication(sum[1].operand, sum[2].operand)
		b.noteImplication(sum[2].operand, sum[1].operand)
	}
}

// noteImplication takes a clause, and looks for the converse that lets a Boolean share the column of a literal.
func (b *Builder) noteImplication(boolean, other Operand) {
	if !b.isBoolean(boolean) || b.isBoolean(other) || other.atom == True.atom {
		return
	}
	if b.implied[[2]Operand{boolean, other}] = true; b.implied[[2]Operand{boolean.Not(), other.Not()}] {
		b.synonyms[boolean.atom] = Operand{other.atom, other.negated == boolean.negated}
	}
}

func (b *Builder) isBoolean(o Operand) bool {
	a := b.atoms[o.atom]
	return a.kind == equal && b.store.Size(a.v) == 2
}
