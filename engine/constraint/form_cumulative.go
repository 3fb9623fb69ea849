package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

func (q quantity) text() form.Text {
	if q.varies {
		return text("%v", q.x)
	}
	return text("%v", q.fixed)
}

// whilePresent returns a variable that is q, or 0 if i is absent, and writes that it is not negative.
func whilePresent(w writer, i Interval, q quantity) engine.Var {
	m := w.Model()
	x := q.variable(m)
	if i.optional() {
		lo, hi := m.Bounds(x)
		x = m.IntVar(min(lo, 0), max(hi, 0))
		w.Post(Implies(i.present, Compare(x, Eq, q.variable(m))), Clause(i.present, x.Eq(0)))
	}
	w.Post(x.Ge(0))
	return x
}

func (c *cumulative) Form() statement {
	demands := mapped(c.demands, func(d Demand) form.Text { return text("%v uses %v", intervalText(d.interval), d.amount.text()) })
	return statement{Text: text("Cumulative([%v], capacity %v)", demands, c.capacity.text()), Post: func(w writer) {
		var starts, lengths, amounts []engine.Var
		for _, d := range c.demands {
			i := d.interval
			starts, lengths, amounts = append(starts, i.start), append(lengths, whilePresent(w, i, lengthOf(i))), append(amounts, whilePresent(w, i, d.amount))
		}
		capacity := c.capacity.variable(w.Model())
		w.Post(capacity.Ge(0))
		standard(w, "fzn_cumulative", starts, lengths, amounts, capacity)
	}}
}

func (c *rectangles) Form() statement {
	texts := mapped(c.shapes, func(b rectangle) form.Text { return text("(%v) by (%v)", intervalText(b[0]), intervalText(b[1])) })
	return statement{Text: text("NoOverlap2D(%v)", texts), Parts: func(w writer) []engine.Constraint {
		parts := c.sizeRules()
		for i, a := range c.shapes {
			for _, b := range c.shapes[:i] {
				ways := append(a.absences(), b.absences()...)
				for side := range sides {
					ways = append(ways, w.Truth(side.constraint(&a, &b)))
				}
				parts = append(parts, Clause(ways...))
			}
		}
		return parts
	}}
}
