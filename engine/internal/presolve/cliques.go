package presolve

import "slices"

// These keep the search for cliques in proportion to the graph.
const (
	cliqueWorkPerEdge = 64
	missesPerNode     = 4
)

// An arc is one direction of an edge.
type arc struct{ to, edge int32 }

// Cliques greedily finds cliques of three or more nodes that share no edge, and says which edges they cover.
func Cliques(nodes int, edges [][2]int32) (cliques [][]int32, covered []bool) {
	arcs := adjacency(nodes, edges)
	covered = make([]bool, len(edges))
	joined := make([]int, nodes) // to how many of the clique's members, by edges not yet covered
	budget := cliqueWorkPerEdge * len(edges)
	// visit goes to each neighbour once, even if its edge is repeated.
	visit := func(node int32, do func(arc)) {
		last := node
		for _, a := range arcs[node] {
			if !covered[a.edge] && a.to != last && a.to != node {
				do(a)
				last = a.to
			}
		}
		budget -= len(arcs[node])
	}
	var clique []int32
	for first := range int32(nodes) {
		misses := 0
		for i, second := range arcs[first] {
			if budget < 0 || misses == missesPerNode || covered[second.edge] || second.to <= first || len(arcs[second.to]) < 2 || i == len(arcs[first])-1 {
				continue
			}
			clique = append(clique[:0], first)
			visit(first, func(a arc) { joined[a.to]++ })
			for _, candidate := range arcs[first][i:] {
				if joined[candidate.to] == len(clique) {
					clique = append(clique, candidate.to)
					visit(candidate.to, func(a arc) { joined[a.to]++ })
				}
			}
			for _, member := range clique {
				visit(member, func(a arc) { joined[a.to] = 0 })
			}
			if len(clique) < 3 {
				misses++
				continue
			}
			for _, member := range clique {
				visit(member, func(a arc) { _, covered[a.edge] = slices.BinarySearch(clique, a.to) })
			}
			cliques = append(cliques, slices.Clone(clique))
		}
	}
	return cliques, covered
}

// adjacency returns each node's arcs, by rising neighbour.
func adjacency(nodes int, edges [][2]int32) [][]arc {
	degrees := make([]int32, nodes)
	for _, e := range edges {
		degrees[e[0]]++
		degrees[e[1]]++
	}
	arcs, room := make([][]arc, nodes), make([]arc, 2*len(edges))
	for node, degree := range degrees {
		arcs[node], room = room[:0:degree], room[degree:]
	}
	for i, e := range edges {
		arcs[e[0]] = append(arcs[e[0]], arc{e[1], int32(i)})
		arcs[e[1]] = append(arcs[e[1]], arc{e[0], int32(i)})
	}
	for _, list := range arcs {
		slices.SortFunc(list, func(a, b arc) int { return int(a.to - b.to) })
	}
	return arcs
}
