package linearize

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
	"github.com/cpsolve/cpsolve/engine/internal/disjoint"
	"github.com/cpsolve/cpsolve/engine/internal/relaxation"
)

const (
	// A relaxation with more columns or more equations would be too slow to be of use.
	maxColumns, maxEquations = 40_000, 10_000
	// termWork is what it takes to get one term from a constraint into the relaxation.
	termWork = 300
)

// A Column is what the relaxation has of a variable or a literal.
type Column struct {
	// Var is -1 for a helper.
	Var core.Var
	// Literal is what the value 1 stands for, unless the column is the Integer value of Var.
	Literal core.Literal
	Integer bool
	// Costly says that the cost rises with the column.
	Costly bool
	reach  float64 // its greatest magnitude
}

// A form is a sum on columns.
type form struct {
	terms    []relaxation.Term
	constant int
}

func (f form) valueIn(lp *relaxation.Relaxation) float64 {
	value := float64(f.constant)
	for _, t := range f.terms {
		value += float64(t.Coeff) * lp.Value(t.Column)
	}
	return value
}

// A layout turns a builder's rows into the relaxation's.
type layout struct {
	*Builder
	encodings [][]int
	columnOf  []int32 // by atom, or -1
	places    []int32 // by atom: 1 + its place in the form being made
	columns   []Column
	problem   relaxation.Problem
	offset    int // the cost is that of the problem, plus this
}

// onAtoms returns a sum with each atom once, and with its number for a column.
func (l *layout) onAtoms(sum Sum) (f form) {
	f.terms = make([]relaxation.Term, 0, len(sum))
	emit := func(atom int32, coeff int) {
		if l.places = core.Extend(l.places, len(l.atoms), 0); atom == True.atom {
			f.constant += coeff
		} else if place := l.places[atom]; place > 0 {
			f.terms[place-1].Coeff += coeff
		} else {
			f.terms = append(f.terms, relaxation.Term{Column: atom, Coeff: coeff})
			l.places[atom] = int32(len(f.terms))
		}
	}
	for _, t := range sum {
		l.expand(t.operand, t.coeff, l.encodings, emit)
	}
	for _, t := range f.terms {
		l.places[t.Column] = 0
	}
	f.terms = slices.DeleteFunc(f.terms, func(t relaxation.Term) bool { return t.Coeff == 0 })
	return f
}

// onColumns gives columns to the atoms of terms, in place.
func (l *layout) onColumns(terms []relaxation.Term) []relaxation.Term {
	l.columnOf = core.Extend(l.columnOf, len(l.atoms), -1)
	for i, t := range terms {
		if l.columnOf[t.Column] < 0 {
			l.columnOf[t.Column] = int32(len(l.columns))
			l.addColumn(l.atoms[t.Column])
		}
		terms[i].Column = l.columnOf[t.Column]
	}
	return terms
}

func (l *layout) addColumn(a atom) {
	column, lo, hi := Column{Var: a.v}, 0, 1
	switch a.kind {
	case integer:
		column.Integer = true
		lo, hi = l.Bounds(int(a.v))
	case equal:
		column.Literal = l.store.Compare(a.v, core.Eq, a.value)
	case atLeast:
		column.Literal = l.store.Compare(a.v, core.Ge, a.value)
	default:
		column.Var = -1
	}
	column.reach = float64(max(1, -lo, hi))
	l.columns, l.problem.Lo, l.problem.Hi = append(l.columns, column), append(l.problem.Lo, lo), append(l.problem.Hi, hi)
}

// lay returns nil if the relaxation is empty or too large. With no cost, the sum is nil.
func (b *Builder) lay(cost Sum) *layout {
	b.store.Charge(termWork * b.terms)
	if _, _, ok := b.Range(cost); !ok || b.Full() {
		return nil
	}
	l := &layout{Builder: b, encodings: make([][]int, len(b.literals))}
	for v := range l.encodings {
		l.encodings[v] = b.encode(v)
	}
	forms := make([]form, len(b.rows))
	for i, r := range b.rows {
		forms[i] = l.onAtoms(r.sum)
	}
	objective := l.onAtoms(cost)
	connected := l.connectedTo(objective, forms)
	objective = l.substitute(objective, forms)
	l.problem.Cost, l.offset = l.onColumns(objective.terms), objective.constant
	for _, t := range l.problem.Cost {
		l.columns[t.Column].Costly = t.Coeff > 0
	}
	var inequalities []relaxation.Row
	for i, f := range forms {
		if len(f.terms) == 0 || !connected(f.terms[0].Column) {
			continue
		}
		switch r := (relaxation.Row{Terms: l.onColumns(f.terms), Lo: relaxation.NoLower, Hi: -f.constant}); {
		case b.rows[i].exact:
			r.Lo = r.Hi
			l.problem.Rows = append(l.problem.Rows, r)
		case b.rows[i].lazy:
			l.problem.Lazy = append(l.problem.Lazy, r)
		default:
			inequalities = append(inequalities, r)
		}
	}
	if len(l.columns) == 0 || len(l.columns) > maxColumns || len(l.problem.Rows) > maxEquations {
		return nil
	}
	// No more rows than there are columns can matter at once.
	if len(inequalities) > len(l.columns) {
		l.problem.Lazy = append(l.problem.Lazy, inequalities...)
	} else {
		l.problem.Rows = append(l.problem.Rows, inequalities...)
	}
	return l
}

// formOf returns an operand as a sum on columns, unless some are missing.
func (l *layout) formOf(o Operand) (form, bool) {
	f := l.onAtoms(Sum{o.Times(1)})
	for i, t := range f.terms {
		if int(t.Column) >= len(l.columnOf) || l.columnOf[t.Column] < 0 {
			return form{}, false
		}
		f.terms[i].Column = l.columnOf[t.Column]
	}
	return f, true
}

// connectedTo returns a test for the atoms that rows link to the objective. Without one, all pass.
func (l *layout) connectedTo(objective form, forms []form) func(atom int32) bool {
	groups := disjoint.New[int32](len(l.atoms))
	for _, f := range forms {
		for _, t := range f.terms {
			groups.Unite(t.Column, f.terms[0].Column)
		}
	}
	for _, t := range objective.terms {
		groups.Unite(t.Column, objective.terms[0].Column)
	}
	if len(objective.terms) == 0 {
		return func(int32) bool { return true }
	}
	root := groups.Find(objective.terms[0].Column)
	return func(atom int32) bool { return groups.Find(atom) == root }
}

// substitute replaces an objective of one variable by the sum that defines it,
// and empties that row if no other needs it. The simplex method does better with
// its costs spread over the columns than with a dense row.
func (l *layout) substitute(objective form, forms []form) form {
	if len(objective.terms) != 1 || l.atoms[objective.terms[0].Column].kind != integer {
		return objective
	}
	cost, uses, best, sign := objective.terms[0], 0, -1, 0
	for i, f := range forms {
		at := slices.IndexFunc(f.terms, func(t relaxation.Term) bool { return t.Column == cost.Column })
		if at < 0 {
			continue
		}
		uses++
		if coeff := f.terms[at].Coeff; l.rows[i].exact && (coeff == 1 || coeff == -1) && (best < 0 || len(f.terms) > len(forms[best].terms)) {
			best, sign = i, -coeff*cost.Coeff
		}
	}
	if best < 0 {
		return objective
	}
	defined := form{constant: sign * forms[best].constant}
	for _, t := range forms[best].terms {
		if t.Column != cost.Column {
			defined.terms = append(defined.terms, relaxation.Term{Column: t.Column, Coeff: sign * t.Coeff})
		}
	}
	if uses == 1 {
		forms[best] = form{}
	}
	return defined
}
