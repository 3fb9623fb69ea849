package constraint

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

// The form files say how each constraint prints and is written as FlatZinc. The
// Form methods are no part of the API. This file has sums and logic.

type (
	statement = form.Form[*engine.Model, engine.Var, engine.Lit, engine.Constraint]
	writer    = form.Writer[*engine.Model, engine.Var, engine.Lit, engine.Constraint]
)

func text(format string, args ...any) form.Text { return form.Text{Format: format, Args: args} }

// separated prints items with a sign between them, or none if there are no items.
func separated[T any](items []T, sign, none string) form.Text {
	if len(items) == 0 {
		return text(none)
	}
	return text("%v"+strings.Repeat(sign+"%v", len(items)-1), mapped(items, func(item T) any { return item })...)
}

func mapped[T, U any](items []T, image func(T) U) []U {
	images := make([]U, len(items))
	for i, item := range items {
		images[i] = image(item)
	}
	return images
}

func all(constraints ...engine.Constraint) []engine.Constraint { return constraints }

// builtin is the form of a constraint that FlatZinc has both plain and reified.
func builtin(text form.Text, call func(writer) (name string, args []any)) statement {
	return statement{
		Text:  text,
		Post:  func(w writer) { name, args := call(w); w.Call(name, args...) },
		Truth: func(w writer) engine.Lit { name, args := call(w); return w.Reify(name, args...) },
	}
}

// global writes a call that MiniZinc understands by one of its library's files. A
// name of our own also needs its parameters and body, as in "name(int: n) = body".
func global(w writer, file, definition string, args ...any) {
	w.Define(`include "` + file + `.mzn"`)
	name, _, own := strings.Cut(definition, "(")
	if own {
		w.Define("predicate " + definition)
	}
	w.Call(name, args...)
}

// standard writes a global constraint that MiniZinc's library leaves to solvers under this name.
func standard(w writer, name string, args ...any) { global(w, name, name, args...) }

func shifted(w writer, x engine.Var, by int) engine.Var { return SumOf(x).Plus(by).Var(w.Model()) }

// sumText keeps every coefficient positive, by moving terms across: x - y <= -3 reads x + 3 <= y.
func sumText(coeffs []int, terms []any, rel Relation, k int) form.Text {
	var sides [2][]form.Text
	for i, coeff := range coeffs {
		side, term := 0, text("%v", terms[i])
		if coeff < 0 {
			side = 1
		}
		if coeff != 1 && coeff != -1 {
			term = text("%v*%v", magnitudeOf(coeff), terms[i])
		}
		sides[side] = append(sides[side], term)
	}
	switch {
	case sides[0] == nil && sides[1] != nil && k <= 0:
		sides, rel = [2][]form.Text{sides[1], {text("%v", magnitudeOf(k))}}, [...]Relation{Eq: Eq, Ne: Ne, Le: Ge, Ge: Le, Lt: Gt, Gt: Lt}[rel]
	case k > 0 || sides[1] == nil:
		sides[1] = append(sides[1], text("%v", k))
	case k < 0:
		sides[0] = append(sides[0], text("%v", magnitudeOf(k)))
	}
	return text("%v %v %v", separated(sides[0], " + ", "0"), rel, separated(sides[1], " + ", "0"))
}

func magnitudeOf(n int) uint { return uint(absInt(n)) }

func (c *linear) terms() []any { return mapped(c.vars, func(x engine.Var) any { return x }) }

func (c *linear) Form() statement {
	return builtin(sumText(c.coeffs, c.terms(), c.rel, c.k), func(writer) (string, []any) {
		coeffs, k := c.coeffs, c.k
		if c.rel == Ge || c.rel == Gt {
			coeffs, k = mapped(coeffs, func(coeff int) int { return -coeff }), -k
		}
		if c.rel == Lt || c.rel == Gt {
			k-- // a k that wraps around was beyond what can be written, and still is
		}
		return "int_lin_" + [...]string{Eq: "eq", Ne: "ne", Le: "le", Ge: "le", Lt: "le", Gt: "le"}[c.rel], []any{coeffs, c.vars, k}
	})
}

func (c *literalSum) Form() statement {
	coeffs := slices.Concat(c.linear.coeffs, c.weights)
	terms := append(c.linear.terms(), mapped(c.lits, func(l engine.Lit) any { return form.Term[engine.Lit]{Lit: l} })...)
	return statement{Text: sumText(coeffs, terms, c.linear.rel, c.linear.k), Parts: func(w writer) []engine.Constraint {
		return all(&linear{coeffs, slices.Concat(c.linear.vars, mapped(c.lits, w.Indicator)), c.linear.rel, c.linear.k})
	}}
}

func (c *distinctSum) Form() statement {
	parts := c.parts()
	return statement{Text: separated(parts, " && ", ""), Parts: func(writer) []engine.Constraint { return parts }}
}

func opposite(c engine.Constraint) statement {
	return statement{Text: text("!(%v)", c), Parts: func(w writer) []engine.Constraint { return all(w.Truth(c).Not()) }}
}

func (c *atMostOne) Form() statement {
	if c.negated {
		return opposite(c.negation())
	}
	format, rel := "AtMostOne(%v)", Le
	if c.exactly {
		format, rel = "ExactlyOne(%v)", Eq
	}
	return statement{Text: text(format, c.lits), Parts: func(writer) []engine.Constraint { return all(CountOf(c.lits...).relate(rel, 1)) }}
}

func (c *clause) Form() statement {
	if c.negated {
		return opposite(c.negation())
	}
	return builtin(separated(c.lits, " || ", "false"), func(writer) (string, []any) {
		return "bool_clause", []any{form.BySign[engine.Lit](c.lits)}
	})
}

func (c *xor) Form() statement {
	return statement{
		Text: text("Xor(%v)", c.lits),
		Post: func(w writer) { w.Call("array_bool_xor", c.lits) },
		Truth: func(w writer) engine.Lit {
			odd := w.Model().BoolVar().True()
			w.Post(Xor(append(slices.Clip(c.lits), odd.Not())...))
			return odd
		},
	}
}

func (c *reified) Form() statement {
	inner := text("%v", c.inner)
	if _, nested := c.inner.(*reified); nested {
		inner = text("(%v)", c.inner)
	}
	if c.iff {
		return builtin(text("%v <-> %v", c.flag, inner), func(w writer) (string, []any) { return "bool_eq", []any{c.flag, w.Truth(c.inner)} })
	}
	return statement{Text: text("%v -> %v", c.flag, inner), Parts: func(w writer) []engine.Constraint {
		return all(Clause(c.flag.Not(), w.Truth(c.inner)))
	}}
}

func (c *lex) Form() statement {
	a, b := c.vars[:c.split], c.vars[c.split:]
	common, onTie := min(len(a), len(b)), c.rel.holds(len(a), len(b))
	s := statement{Text: text("[%v] %v [%v]", a, c.rel, b), Parts: func(w writer) []engine.Constraint {
		holds := w.Truth(Linear(nil, nil, c.rel, len(b)-len(a))) // after a tie, the lengths decide
		for i := common - 1; i >= 0; i-- {
			tie := w.Truth(Compare(a[i], Eq, b[i]))
			holds = w.Truth(Clause(tie.Not(), holds), Clause(tie, w.Truth(Compare(a[i], c.rel, b[i]))))
		}
		return all(holds)
	}}
	if c.rel != Eq && c.rel != Ne && common > 0 {
		less, more, name := a[:common], b[:common], "fzn_lex_less_int"
		if c.rel == Ge || c.rel == Gt {
			less, more = more, less
		}
		if onTie {
			name = "fzn_lex_lesseq_int"
		}
		s.Post = func(w writer) { standard(w, name, less, more) }
	}
	return s
}

func (c *predicate) Form() statement { return statement{Text: text("Predicate(%v)", c.vars)} }
