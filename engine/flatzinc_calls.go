package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine/internal/form"
)

const (
	maxTabulated = 1 << 16 // combinations of values
	minShared    = 20      // values in an array that gets a name, so that it is written and indexed once
)

// A flatWriter is a [form.Writer]. Every variable of the model is an integer in the file, and each literal in use has a Boolean.
type flatWriter struct {
	model      *Model   // the variables and the helpers, and their definitions until they are written
	ids        []string // of the variables that are no helpers
	flags      map[Var]bool
	booleans   map[Lit]Var // the flag of each literal that has one
	indicators map[Lit]Var
	arrayNames map[string]string
	defined    map[string]bool
	one        Var // the constant, once it is needed
	err        error

	definitions, arrays, calls strings.Builder
}

func newFlatWriter(m *Model) *flatWriter {
	return &flatWriter{
		model: m.CloneVars(), ids: identifiers(m), flags: map[Var]bool{}, booleans: map[Lit]Var{},
		indicators: map[Lit]Var{}, arrayNames: map[string]string{}, defined: map[string]bool{},
	}
}

func (w *flatWriter) Model() *Model        { return w.model }
func (w *flatWriter) Refuse(reason string) { w.err = cmp.Or(w.err, errors.New(reason)) }

func (w *flatWriter) failure() error {
	if w.err == nil && w.model.err != nil {
		return errors.New("a helper variable could overflow: narrow the domains")
	}
	return w.err
}

func (w *flatWriter) Define(item string) {
	if !w.defined[item] {
		w.defined[item] = true
		w.definitions.WriteString("%mzn " + strings.Join(strings.Fields(item), " ") + ";\n")
	}
}

func (w *flatWriter) Call(name string, args ...any) {
	w.postHelpers()
	fmt.Fprintf(&w.calls, "constraint %s(%s);\n", name, joined(args, w.argument))
}

func (w *flatWriter) postHelpers() {
	pending := w.model.constraints
	w.model.constraints = nil
	for _, c := range pending {
		w.Post(c.Constraint)
	}
}

func (w *flatWriter) newFlag() Lit {
	x := w.model.BoolVar()
	w.flags[x], w.booleans[x.True()] = true, x
	return x.True()
}

func (w *flatWriter) Reify(name string, args ...any) Lit {
	flag := w.newFlag()
	w.Call(name+"_reif", append(args, flag)...)
	return flag
}

func (w *flatWriter) Post(constraints ...Constraint) {
	for _, c := range constraints {
		switch l, isLit := c.(Lit); {
		case !isLit && len(c.Scope()) > 0:
			w.postForm(c)
		case isLit && !w.flags[l.x] && !w.isDecided(l):
			name, args := comparison(l)
			w.Call(name, args...)
		default:
			if l = w.truth(c); w.boolean(l) != "true" {
				w.Call("bool_eq", l, w.constant(true))
			}
		}
	}
	w.postHelpers()
}

// formOf gives a bundle's parts as its form, and no functions for any other constraint that is not built in.
func formOf(c Constraint) (f form.Form[*Model, Var, Lit, Constraint]) {
	switch c := c.(type) {
	case formed:
		return c.Form()
	case Bundle:
		f.Parts = func(form.Writer[*Model, Var, Lit, Constraint]) []Constraint { return c.Parts() }
	}
	return f
}

func (w *flatWriter) postForm(c Constraint) {
	switch f := formOf(c); {
	case f.Post != nil:
		f.Post(w)
	case f.Parts != nil:
		w.Post(f.Parts(w)...)
	default:
		w.tabulate(c, Var{})
	}
}

func (w *flatWriter) Truth(constraints ...Constraint) Lit {
	switch len(constraints) {
	case 0:
		return w.constant(true)
	case 1:
		return w.truth(constraints[0])
	}
	broken := make(form.BySign[Lit], len(constraints))
	for i, c := range constraints {
		broken[i] = w.truth(c).Not()
	}
	return w.Reify("bool_clause", broken).Not()
}

func (w *flatWriter) truth(c Constraint) Lit {
	if l, ok := c.(Lit); ok {
		return l
	}
	switch f := formOf(c); {
	case len(c.Scope()) == 0:
		return w.constant(c.Holds(nil))
	case f.Truth != nil:
		return f.Truth(w)
	case f.Parts != nil:
		return w.Truth(f.Parts(w)...)
	}
	verdict := w.model.BoolVar()
	w.tabulate(c, verdict)
	return verdict.True()
}

// tabulate writes the rows that c allows; or, given a verdict, all rows and whether c allows them.
func (w *flatWriter) tabulate(c Constraint, verdict Var) {
	scope, combinations := c.Scope(), 1
	vars := slices.Compact(slices.SortedFunc(slices.Values(scope), func(x, y Var) int { return x.Index() - y.Index() }))
	for _, x := range vars {
		if w.model.Size(x) > maxTabulated/combinations {
			w.Refuse(fmt.Sprintf("it has no form there, and more than %d combinations of values to list", maxTabulated))
			return
		}
		combinations *= w.model.Size(x)
	}
	var rows []int
	var extend func(row []int)
	values := make([]int, len(scope))
	extend = func(row []int) {
		if len(row) < len(vars) {
			for v := range w.model.Values(vars[len(row)]) {
				extend(append(row, v))
			}
			return
		}
		for i, x := range scope {
			values[i] = row[slices.Index(vars, x)]
		}
		switch holds := c.Holds(values); {
		case verdict == Var{} && holds:
			rows = append(rows, row...)
		case verdict != Var{} && holds:
			rows = append(append(rows, row...), 1)
		case verdict != Var{}:
			rows = append(append(rows, row...), 0)
		}
	}
	if extend(make([]int, 0, len(vars))); verdict != (Var{}) {
		vars = append(vars, verdict)
	}
	w.Table(vars, rows)
}

func (w *flatWriter) Table(vars []Var, rows []int) {
	if len(rows) == 0 {
		w.Post(w.constant(false))
		return
	}
	w.Define(`include "table.mzn"`)
	w.Define(`predicate cpsolve_table_int(array [int] of var int: xs, array [int] of int: rows) =
		table(xs, array2d(1..length(rows) div length(xs), index_set(xs), rows))`)
	w.Call("cpsolve_table_int", vars, rows)
}

func (w *flatWriter) Indicator(l Lit) Var {
	if w.model.isBoolean(l.x) && !w.flags[l.x] && l.Allows(1) && !l.Allows(0) {
		return l.x
	}
	if _, known := w.indicators[l]; !known {
		w.indicators[l] = w.model.BoolVar()
		w.Call("bool2int", l, w.indicators[l])
	}
	return w.indicators[l]
}
