package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

// maxIslandClaims is the most pairs of an island and a node within its reach that get a Boolean each.
const maxIslandClaims = 200_000

func (c *connected) Encode(b *cnf.Builder) {
	g := newBooleanGraph(mapped(c.nodes, b.Lit))
	for _, e := range c.edges {
		if !e.hasLit() {
			g.join(b, e.A, e.B, g.nodes[e.A], g.nodes[e.B])
			continue
		}
		chosen := b.Lit(e.Lit)
		b.Clause(-chosen, g.nodes[e.A])
		b.Clause(-chosen, g.nodes[e.B])
		g.join(b, e.A, e.B, chosen, cnf.True)
	}
	if !g.connect(b) {
		b.Lazy(c)
	}
}

func (c *loop) Encode(b *cnf.Builder) {
	g, around := newBooleanGraph(slices.Repeat([]cnf.Lit{cnf.False}, c.nodes)), make([][]cnf.Lit, c.nodes)
	for _, e := range c.edges {
		chosen := b.Lit(e.Lit)
		around[e.A] = append(around[e.A], chosen)
		around[e.B] = append(around[e.B], chosen)
		g.join(b, e.A, e.B, chosen, cnf.True)
	}
	for node, lits := range around {
		for i, l := range lits {
			g.nodes[node] = eitherOf(b, g.nodes[node], l)
			lits[i] = -l
			b.Clause(lits...) // no dead end
			lits[i] = l
		}
		degree := booleanCount(lits)
		degree.require(b, Le, 2)
	}
	if !g.connect(b) {
		b.Lazy(c)
	}
}

// Encode relies on the cycles of a permutation being its areas.
func (c *subcircuit) Encode(b *cnf.Builder) {
	g := newBooleanGraph(make([]cnf.Lit, len(c.next)))
	for node, x := range c.next {
		g.nodes[node] = -b.Eq(x, c.first+node)
		for value, lit := range b.Values(x) {
			if value < c.first || value >= c.first+len(c.next) {
				b.Clause(-lit)
			} else {
				g.join(b, node, value-c.first, lit, cnf.True)
			}
		}
	}
	b.Post(AllDifferent(c.next...))
	if !g.connect(b) {
		b.Lazy(c)
	}
}

func (c *routes) Encode(b *cnf.Builder) {
	g := newBooleanGraph(slices.Repeat([]cnf.Lit{cnf.True}, c.nodes))
	leaving, entering := make([][]cnf.Lit, c.nodes), make([][]cnf.Lit, c.nodes)
	for _, a := range c.arcs {
		taken := b.Lit(a.Lit)
		leaving[a.From], entering[a.To] = append(leaving[a.From], taken), append(entering[a.To], taken)
		if g.join(b, a.From, a.To, taken, cnf.True); a.From == a.To {
			g.nodes[a.From] = -taken
		}
	}
	for _, arcs := range slices.Concat(leaving[depot+1:], entering[depot+1:]) {
		b.Clause(arcs...)
		b.AtMostOne(arcs...)
	}
	if !g.connect(b) {
		b.Lazy(c)
	}
}

// Encode joins the roots to each other, so that each area has one if all is connected.
func (c *islands) Encode(b *cnf.Builder) {
	g, neighbours := newBooleanGraph(mapped(c.nodes, b.Lit)), make([][]int, len(c.nodes))
	if len(c.roots) == 0 {
		for _, chosen := range g.nodes {
			b.Clause(-chosen)
		}
		return
	}
	for _, e := range c.edges {
		neighbours[e.A] = append(neighbours[e.A], e.B)
		neighbours[e.B] = append(neighbours[e.B], e.A)
		g.join(b, e.A, e.B, g.nodes[e.A], g.nodes[e.B])
	}
	for _, r := range c.roots {
		b.Clause(g.nodes[r.Node])
		g.join(b, c.roots[0].Node, r.Node, cnf.True, cnf.True)
	}
	if !c.encodeClaims(b, g.nodes, neighbours) || !g.connect(b) {
		b.Lazy(c)
	}
}

// encodeClaims gives each chosen node to one island, which spreads from its root over chosen nodes and has its size.
func (c *islands) encodeClaims(b *cnf.Builder, chosen []cnf.Lit, neighbours [][]int) (encoded bool) {
	claims, total := make([][]cnf.Lit, len(chosen)), 0
	for _, r := range c.roots {
		largest := 0
		for size := range b.Values(r.Size) {
			largest = size
		}
		reach, taken := []int{r.Node}, map[int]cnf.Lit{r.Node: cnf.True}
		distances := map[int]int{r.Node: 0}
		var size booleanSum
		for i := 0; i < len(reach); i++ {
			if total++; total > maxIslandClaims {
				return false
			}
			node := reach[i]
			for _, to := range neighbours[node] {
				if _, seen := taken[to]; !seen {
					taken[to] = cnf.False
					if distances[to] = distances[node] + 1; distances[to] < largest && chosen[to] != cnf.False {
						reach, taken[to] = append(reach, to), b.NewLit()
					}
				}
				b.Clause(-taken[node], -chosen[to], taken[to])
			}
			b.Clause(-taken[node], chosen[node])
			claims[node] = append(claims[node], taken[node])
			size.add(1, taken[node])
		}
		size.addVar(b, -1, r.Size, cnf.True)
		size.require(b, Eq, 0)
	}
	for node, lits := range claims {
		b.AtMostOne(lits...)
		b.Clause(append(lits, -chosen[node])...)
	}
	return true
}
