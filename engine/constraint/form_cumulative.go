package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

func (q quantity) text() form.Text {
	if q.varies {
		return text("%v", q.x)
	}
	return text("%v", q.fixed)
}

func (c *cumulative) Form() statement {
	demands := mapped(c.demands, func(d Demand) form.Text { return text("%v uses %v", intervalText(d.interval), d.amount.text()) })
	return statement{Text: text("Cumulative([%v], capacity %v)", demands, c.capacity.text()), Post: func(w writer) {
		starts, lengths, present := columnsOf(w, mapped(c.demands, func(d Demand) Interval { return d.interval }))
		amounts := mapped(c.demands, func(d Demand) engine.Var { return d.amount.variable(w.Model()) })
		capacity := c.capacity.variable(w.Model())
		w.Post(capacity.Ge(0))
		if slices.ContainsFunc(c.demands, func(d Demand) bool { return d.interval.optional }) {
			global(w, "fzn_cumulative", `cpsolve_cumulative_opt(array [int] of var int: s, array [int] of var int: d,
				array [int] of var int: r, var int: capacity, array [int] of var bool: p) =
				forall (i in index_set(s)) (p[i] -> d[i] >= 0 /\ r[i] >= 0) /\
				fzn_cumulative(s, [max(x, 0) | x in d], [p[i] * max(r[i], 0) | i in index_set(s)], capacity)`,
				starts, lengths, amounts, capacity, present)
			return
		}
		for _, x := range slices.Concat(lengths, amounts) {
			w.Post(x.Ge(0))
		}
		standard(w, "fzn_cumulative", starts, lengths, amounts, capacity)
	}}
}

func (c *rectangles) write(w writer) {
	xs, widths, onX := columnsOf(w, mapped(c.shapes, func(b rectangle) Interval { return b[0] }))
	ys, heights, present := columnsOf(w, mapped(c.shapes, func(b rectangle) Interval { return b[1] }))
	for i, b := range c.shapes {
		if b[0].optional && b[1].optional && onX[i] != present[i] {
			present[i] = w.Truth(onX[i], present[i])
		} else if b[0].optional {
			present[i] = onX[i]
		}
	}
	global(w, "diffn", `cpsolve_no_overlap_2d(array [int] of var int: x, array [int] of var int: y, array [int] of var int: dx,
		array [int] of var int: dy, array [int] of var bool: p) =
		if forall (i in index_set(x)) (lb(bool2int(p[i])) = 1 /\ lb(dx[i]) > 0 /\ lb(dy[i]) > 0) then diffn(x, y, dx, dy)
		else forall (i in index_set(x)) (p[i] -> dx[i] >= 0 /\ dy[i] >= 0) /\ forall (i, j in index_set(x) where i < j) (p[i] /\ p[j] ->
			x[i] + dx[i] <= x[j] \/ x[j] + dx[j] <= x[i] \/ y[i] + dy[i] <= y[j] \/ y[j] + dy[j] <= y[i]) endif`,
		xs, ys, widths, heights, present)
}

func (c *rectangles) Form() statement {
	texts := mapped(c.shapes, func(b rectangle) form.Text { return text("(%v) by (%v)", intervalText(b[0]), intervalText(b[1])) })
	return statement{Text: text("NoOverlap2D(%v)", texts), Post: c.write, Parts: func(w writer) []engine.Constraint {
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
