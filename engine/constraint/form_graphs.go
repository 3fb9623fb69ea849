package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/form"
)

func (c *circuit) Form() statement {
	return statement{Text: text("Circuit([%v], from %v)", c.next, c.first), Post: func(w writer) {
		global(w, "circuit", `cpsolve_circuit(array [int] of var int: next, int: first) =
			if length(next) = 1 then next[1] = first else circuit([x - first + 1 | x in next]) endif`, c.next, c.first)
	}}
}

func (c *subcircuit) Form() statement {
	return statement{Text: text("Subcircuit([%v], from %v)", c.next, c.first), Post: func(w writer) {
		global(w, "subcircuit", `cpsolve_subcircuit(array [int] of var int: next, int: first) =
			forall (x in next) (x - first + 1 in index_set(next)) /\ subcircuit([x - first + 1 | x in next])`, c.next, c.first)
	}}
}

func edgeText(e Edge) form.Text {
	if !e.hasLit() {
		return text("%v-%v", e.A, e.B)
	}
	return text("%v-%v if %v", e.A, e.B, e.Lit)
}

// edgeColumns numbers the nodes from 1, as FlatZinc does.
func edgeColumns(edges []Edge) (from, to []int, chosen []engine.Lit) {
	for _, e := range edges {
		from, to, chosen = append(from, e.A+1), append(to, e.B+1), append(chosen, e.Lit)
	}
	return from, to, chosen
}

// Form adds a lone node that is chosen when no other is, since FlatZinc's constraint needs one.
func (c *connected) Form() statement {
	return statement{Text: text("Connected([%v], [%v])", c.nodes, mapped(c.edges, edgeText)), Post: func(w writer) {
		from, to, chosen := edgeColumns(c.edges)
		for i, e := range c.edges {
			if !e.hasLit() {
				chosen[i] = w.Truth(c.nodes[e.A], c.nodes[e.B])
			}
		}
		global(w, "connected", `cpsolve_connected(array [int] of int: from, array [int] of int: to, array [int] of var bool: ns,
			array [int] of var bool: es) = if length(es) = 0 then sum(ns) = 1 else connected(from, to, ns, es) endif`,
			from, to, append(slices.Clip(c.nodes), w.Truth(Clause(c.nodes...)).Not()), chosen)
	}}
}

func (c *loop) Form() statement {
	return statement{Text: text("Loop(%v nodes, [%v])", c.nodes, mapped(c.edges, edgeText)), Post: func(w writer) {
		from, to, chosen := edgeColumns(c.edges)
		global(w, "connected", `cpsolve_loop(int: n, array [int] of int: from, array [int] of int: to, array [int] of var bool: es) =
			let { array [1..n] of var int: degree = [sum (e in index_set(es) where from[e] = v \/ to[e] = v) (es[e]) | v in 1..n] } in
			forall (d in degree) (d in {0, 2}) /\ connected(from, to, [d > 0 | d in degree] ++ [not exists(es)], es)`,
			c.nodes, from, to, chosen)
	}}
}

// Form has other solvers count each node's stops since the depot, which a trip without the depot cannot do.
func (c *routes) Form() statement {
	arcs := mapped(c.arcs, func(a Arc) form.Text { return text("%v to %v if %v", a.From, a.To, a.Lit) })
	return statement{Text: text("Routes(%v nodes, [%v])", c.nodes, arcs), Post: func(w writer) {
		from, to, taken := edgeColumns(mapped(c.arcs, func(a Arc) Edge { return Edge{a.From, a.To, a.Lit} }))
		w.Define(`predicate cpsolve_routes(int: n, array [int] of int: from, array [int] of int: to, array [int] of var bool: taken) =
			let { set of int: arcs = index_set(taken); array [1..n] of var 0..n - 1: stops } in stops[1] = 0 /\
			forall (v in 2..n) (sum (a in arcs where from[a] = v) (taken[a]) = 1 /\ sum (a in arcs where to[a] = v) (taken[a]) = 1) /\
			forall (a in arcs where to[a] != 1) (taken[a] -> stops[to[a]] = if from[a] = to[a] then 0 else stops[from[a]] + 1 endif)`)
		w.Call("cpsolve_routes", c.nodes, from, to, taken)
	}}
}

// Form gives each node the number of its island, or 0.
func (c *islands) Form() statement {
	roots := mapped(c.roots, func(r Root) form.Text { return text("%v of size %v", r.Node, r.Size) })
	return statement{Text: text("Islands([%v], [%v], [%v])", c.nodes, mapped(c.edges, edgeText), roots), Post: func(w writer) {
		labels := make([]engine.Var, len(c.nodes))
		for i, l := range c.nodes {
			labels[i] = w.Model().IntVar(0, len(c.roots))
			w.Post(Iff(l, labels[i].Ne(0)))
		}
		for _, e := range c.edges {
			w.Post(Clause(c.nodes[e.A].Not(), c.nodes[e.B].Not(), w.Truth(Compare(labels[e.A], Eq, labels[e.B]))))
		}
		for i, r := range c.roots {
			w.Post(labels[r.Node].Eq(i+1), Count(r.Size, i+1, labels...))
		}
		w.Post(Connected(c.nodes, c.linked()))
	}}
}
