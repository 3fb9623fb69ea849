package linearize

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/disjoint"
	"github.com/cpsolve/cpsolve/engine/internal/relaxation"
)

// An Arc is taken if its literal is true. One from a node to itself leaves the node out.
type Arc struct {
	From, To int
	Taken    Operand
}

type tour struct {
	nodes int
	arcs  []Arc
	forms []form // by arc, once there are columns
}

// Tour says that the arcs taken make closed walks on which all nodes that are not left
// out can reach each other. Each node is entered and left once, but for the first if it is a depot.
func (b *Builder) Tour(nodes int, arcs []Arc, depot bool) {
	entering, leaving := make([]Sum, nodes), make([]Sum, nodes)
	for _, a := range arcs {
		entering[a.To], leaving[a.From] = append(entering[a.To], a.Taken.Times(1)), append(leaving[a.From], a.Taken.Times(1))
	}
	for node := range nodes {
		if node > 0 || !depot {
			b.Zero(append(entering[node], Constant(-1)))
			b.Zero(append(leaving[node], Constant(-1)))
		}
	}
	b.tours = append(b.tours, tour{nodes, arcs, make([]form, len(arcs))})
}

// layTours returns the tours whose arcs all have columns.
func (l *layout) layTours() []tour {
	return slices.DeleteFunc(l.tours, func(t tour) bool {
		for i, a := range t.arcs {
			var ok bool
			if t.forms[i], ok = l.formOf(a.Taken); !ok {
				return true
			}
		}
		return false
	})
}

// minViolation is how far a subtour cut must be from holding.
const minViolation = 0.05

// subtourCuts tries the sets of nodes that arise as arcs are joined, from the most taken down.
func (t *tour) subtourCuts(lp *relaxation.Relaxation) (cuts []relaxation.Row, work int) {
	flow, skipped, loops := make([]float64, len(t.arcs)), make([]float64, t.nodes), make([][]int, t.nodes)
	var support []int
	for i, f := range t.forms {
		flow[i] = f.valueIn(lp)
		if a := t.arcs[i]; a.From == a.To {
			skipped[a.From], loops[a.From] = skipped[a.From]+flow[i], append(loops[a.From], i)
		} else if flow[i] > tolerance {
			support = append(support, i)
		}
	}
	slices.SortStableFunc(support, func(i, j int) int { return cmp.Compare(flow[j], flow[i]) })
	groups, inside := disjoint.New[int32](t.nodes), make([]bool, t.nodes)
	for _, joining := range support {
		from := int32(t.arcs[joining].From)
		if !groups.Unite(from, int32(t.arcs[joining].To)) {
			continue
		}
		in, out := -1, -1 // on each side, the node that is most surely visited
		for node := range inside {
			surest := &out
			if inside[node] = groups.Find(int32(node)) == groups.Find(from); inside[node] {
				surest = &in
			}
			if *surest < 0 || skipped[node] < skipped[*surest] {
				*surest = node
			}
		}
		if work += 5 * (t.nodes + len(support)); out < 0 {
			break
		}
		leaving := skipped[in] + skipped[out]
		for _, i := range support {
			if inside[t.arcs[i].From] && !inside[t.arcs[i].To] {
				leaving += flow[i]
			}
		}
		if leaving < 1-minViolation {
			cuts, work = append(cuts, t.cut(inside, slices.Concat(loops[in], loops[out]))), work+20*len(t.arcs)
		}
	}
	return cuts, work + 10*len(t.arcs)
}

// cut says that an arc leaves the set, unless one of the loops is taken.
func (t *tour) cut(inside []bool, loops []int) relaxation.Row {
	row := relaxation.Row{Lo: 1, Hi: relaxation.NoUpper}
	var terms []relaxation.Term
	for i, a := range t.arcs {
		if inside[a.From] && !inside[a.To] || a.From == a.To && slices.Contains(loops, i) {
			terms, row.Lo = append(terms, t.forms[i].terms...), row.Lo-t.forms[i].constant
		}
	}
	slices.SortFunc(terms, func(a, b relaxation.Term) int { return cmp.Compare(a.Column, b.Column) })
	for _, term := range terms {
		if last := len(row.Terms) - 1; last >= 0 && row.Terms[last].Column == term.Column {
			row.Terms[last].Coeff += term.Coeff
		} else {
			row.Terms = append(row.Terms, term)
		}
	}
	row.Terms = slices.DeleteFunc(row.Terms, func(t relaxation.Term) bool { return t.Coeff == 0 })
	return row
}
