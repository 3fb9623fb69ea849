package cnf

// encodeGraph requires the variables' values to be a path from root. Each node
// and each edge has a literal that the path uses it, so unit propagation alone
// removes every value that is on no path.
func (b *Builder) encodeGraph(g *graph, root int32) {
	if root == dead {
		b.Clause()
		return
	}
	nodes := []Lit{True}
	for layer := range g.layers {
		next := b.nodeLits(g, layer+1)
		b.encodeLayer(g.domains[layer], g.layers[layer], nodes, next)
		nodes = next
	}
}

func (b *Builder) nodeLits(g *graph, layer int) []Lit {
	if layer == len(g.layers) || len(g.layers[layer]) == 1 {
		return []Lit{True}
	}
	return b.newLits(len(g.layers[layer]))
}

func (b *Builder) encodeLayer(d *domain, layer []node, from, to []Lit) {
	into, with := make([][]Lit, len(to)), make([][]Lit, len(d.values))
	for i, edges := range layer {
		out := []Lit{-from[i]}
		for _, e := range edges {
			used := b.NewLit()
			b.Clause(-used, from[i])
			b.Clause(-used, d.lit(int(e.place)))
			b.Clause(-used, to[e.to])
			out, into[e.to], with[e.place] = append(out, used), append(into[e.to], used), append(with[e.place], used)
		}
		b.Clause(out...)
	}
	for i, edges := range into {
		b.Clause(append(edges, -to[i])...)
	}
	for place, edges := range with {
		b.Clause(append(edges, -d.lit(place))...)
	}
}
