package constraint

import (
	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

func intervalText(i Interval) form.Text {
	t := text("%v for %v", i.start, i.length.text())
	if i.optional {
		t = text("%v if %v", t, i.present)
	}
	return t
}

// columnsOf returns intervals as FlatZinc has them.
func columnsOf(w writer, intervals []Interval) (starts, lengths []engine.Var, present []engine.Lit) {
	for _, i := range intervals {
		length := i.length.variable(w.Model())
		if !i.optional {
			i.present = w.Truth()
		}
		starts, lengths, present = append(starts, i.start), append(lengths, length), append(present, i.present)
	}
	return starts, lengths, present
}

func (c *noOverlap) Form() statement {
	return statement{
		Text: text("NoOverlap(%v)", mapped(c.intervals, intervalText)),
		Post: func(w writer) {
			starts, lengths, present := columnsOf(w, c.intervals)
			global(w, "disjunctive_strict", `cpsolve_no_overlap(array [int] of var int: s, array [int] of var int: d, array [int] of var bool: p) =
				if forall (i in index_set(s)) (lb(bool2int(p[i])) = 1 /\ lb(d[i]) >= 0) then disjunctive_strict(s, d)
				else forall (i in index_set(s)) (p[i] -> d[i] >= 0) /\
					forall (i, j in index_set(s) where i < j) (p[i] /\ p[j] -> s[i] + d[i] <= s[j] \/ s[j] + d[j] <= s[i]) endif`,
				starts, lengths, present)
		},
		Parts: func(w writer) (parts []engine.Constraint) {
			_, lengths, present := columnsOf(w, c.intervals)
			for i, a := range c.intervals {
				parts = append(parts, Clause(present[i].Not(), lengths[i].Ge(0)))
				for j, b := range c.intervals[:i] {
					parts = append(parts, Clause(present[i].Not(), present[j].Not(), endsBefore(w, a, b), endsBefore(w, b, a)))
				}
			}
			return parts
		},
	}
}

func endsBefore(w writer, a, b Interval) engine.Lit { return w.Truth(a.End().Compare(Le, b.Start())) }
