package cnf

import "slices"

// A link is an edge as three indexes: its node, its value and the node that it leads to.
type link [3]int32

// encodeGraph requires the variables' values to be a path from root. Each node
// has a literal that the path goes through it. Literals for the edges would
// propagate a little more, but their number slows solvers down.
func (b *Builder) encodeGraph(g *graph, root int32) {
	if root == dead {
		b.Clause()
		return
	}
	from := []Lit{True}
	for layer, d := range g.domains {
		values := make([]Lit, len(d.values))
		for place := range values {
			values[place] = d.lit(place)
		}
		var links []link
		for number, edges := range g.layers[layer] {
			for _, e := range edges {
				links = append(links, link{int32(number), e.place, e.to})
			}
		}
		to := b.nodeLits(g, layer+1)
		b.encodeLinks(links, [3][]Lit{from, values, to})
		from = to
	}
}

// nodeLits returns a literal for each node of a layer. A node that is the same
// thing as a value of the first or last variable shares that value's literal.
func (b *Builder) nodeLits(g *graph, layer int) []Lit {
	if layer == len(g.layers) || len(g.layers[layer]) == 1 {
		return []Lit{True}
	}
	lits := make([]Lit, len(g.layers[layer]))
	if layer == len(g.layers)-1 {
		g.shareLastValues(lits)
	}
	if layer == 1 {
		g.shareFirstValues(lits)
	}
	for i, l := range lits {
		if l == 0 {
			lits[i] = b.NewLit()
		}
	}
	return lits
}

// shareFirstValues sets the literal of each node that just one value leads to.
func (g *graph) shareFirstValues(lits []Lit) {
	ways := make([]int, len(lits))
	for _, e := range g.layers[0][0] {
		ways[e.to]++
	}
	for _, e := range g.layers[0][0] {
		if ways[e.to] == 1 {
			lits[e.to] = g.domains[0].lit(int(e.place))
		}
	}
}

// shareLastValues sets the literal of each node that has one value, which no other has.
func (g *graph) shareLastValues(lits []Lit) {
	d, nodes := g.domains[len(g.layers)-1], g.layers[len(g.layers)-1]
	uses := make([]int, len(d.values))
	for _, edges := range nodes {
		for _, e := range edges {
			uses[e.place]++
		}
	}
	for i, edges := range nodes {
		if len(edges) == 1 && uses[edges[0].place] == 1 {
			lits[i] = d.lit(int(edges[0].place))
		}
	}
}

// encodeLinks encodes one layer as a table of three columns, by supports. That a
// node needs one of its values, and with it leads to the next node, would be
// enough; the other directions let propagation run backwards.
func (b *Builder) encodeLinks(links []link, lits [3][]Lit) {
	for given := range 3 {
		if given == 2 && len(lits[given]) == 1 {
			break // all links lead to one node, which then says nothing of them
		}
		other, third := (given+1)%3, (given+2)%3
		groups := make([][]link, len(lits[given]))
		for _, l := range links {
			groups[l[given]] = append(groups[l[given]], l)
		}
		for i, group := range groups {
			b.support(group, third, lits[third], -lits[given][i])
			b.support(group, other, lits[other], -lits[given][i])
			if len(lits[0]) == 1 || len(lits[2]) == 1 {
				continue // in effect the table has two columns
			}
			slices.SortStableFunc(group, func(p, q link) int { return int(p[other] - q[other]) })
			for len(group) > 0 {
				alike := 1
				for alike < len(group) && group[alike][other] == group[0][other] {
					alike++
				}
				b.support(group[:alike], third, lits[third], -lits[given][i], -lits[other][group[0][other]])
				group = group[alike:]
			}
		}
	}
}

// support requires one of the literals that links have in a column, or else one of excuses.
func (b *Builder) support(links []link, column int, lits []Lit, excuses ...Lit) {
	var buffer [32]Lit
	clause := append(buffer[:0], excuses...)
	for _, l := range links {
		clause = append(clause, lits[l[column]])
	}
	b.Clause(clause...)
}
