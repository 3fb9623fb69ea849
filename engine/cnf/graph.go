package cnf

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

const (
	// maxRows caps a table.
	maxRows = 1_000_000
	// maxTransitions caps the calls of an automaton's function.
	maxTransitions = 10_000_000
	// maxEdges caps a graph, after it is reduced.
	maxEdges = 1_000_000
)

// A graph has a layer of nodes for each variable, and a path for each allowed
// row. It is reduced: every node is on a path, and no two of one layer have the same edges.
type graph struct {
	domains []*domain
	layers  [][]node
	numbers []map[string]int32 // of each layer's nodes, by their edges
	edges   int
	key     []byte
}

// A node is its edges, in the order of their values.
type node []edge

type edge struct {
	place int32 // of the value, in the domain of the layer's variable
	to    int32 // a node of the next layer; after the last there is only node 0
}

// dead stands for a node from which no path leads on.
const dead = -1

func (b *Builder) newGraph(vars []engine.Var) *graph {
	g := &graph{layers: make([][]node, len(vars))}
	for _, x := range vars {
		g.domains = append(g.domains, b.domain(x))
		g.numbers = append(g.numbers, map[string]int32{})
	}
	return g
}

// add returns the number of a layer's node that has these edges.
func (g *graph) add(layer int, edges node) int32 {
	if len(edges) == 0 {
		return dead
	}
	g.key = g.key[:0]
	for _, e := range edges {
		g.key = binary.AppendUvarint(binary.AppendUvarint(g.key, uint64(e.place)), uint64(e.to))
	}
	number, ok := g.numbers[layer][string(g.key)]
	if !ok {
		if g.edges += len(edges); g.edges > maxEdges {
			tooLarge("its graph of partial results has more than %d edges", maxEdges)
		}
		number = int32(len(g.layers[layer]))
		g.numbers[layer][string(g.key)] = number
		g.layers[layer] = append(g.layers[layer], edges)
	}
	return number
}

// Automaton requires the values of vars to lead from the state start to one
// that accepts allows. next returns the state after vars[position] takes value,
// or false if that is forbidden. A state may be any number, such as a partial
// sum; those with the same future are merged.
func (b *Builder) Automaton(vars []engine.Var, start int, next func(position, state, value int) (int, bool), accepts func(state int) bool) {
	g, nodes, transitions := b.newGraph(vars), map[[2]int]int32{}, 0
	var visit func(layer, state int) int32
	visit = func(layer, state int) int32 {
		if layer == len(vars) {
			if accepts(state) {
				return 0
			}
			return dead
		}
		if number, ok := nodes[[2]int{layer, state}]; ok {
			return number
		}
		d, edges := g.domains[layer], node(nil)
		if transitions += len(d.values); transitions > maxTransitions {
			tooLarge("its partial results take more than %d steps to list", maxTransitions)
		}
		for place, value := range d.values {
			if b.step(); b.simplify(d.lit(place)) == False {
				continue
			}
			if after, ok := next(layer, state, value); ok {
				if to := visit(layer+1, after); to != dead {
					edges = append(edges, edge{int32(place), to})
				}
			}
		}
		number := g.add(layer, edges)
		nodes[[2]int{layer, state}] = number
		return number
	}
	b.encodeGraph(g, visit(0, start))
}

// Table requires the values of vars to be one of rows. It keeps no row, so
// they may share one slice.
func (b *Builder) Table(vars []engine.Var, rows iter.Seq[[]int]) {
	g := b.newGraph(vars)
	var places []int32 // of the values, row after row
	var starts []int
	count := 0
	for row := range rows {
		if len(row) != len(vars) {
			refuse("a row of its table has %d values, for %d variables", len(row), len(vars))
		}
		if count++; count > maxRows || len(places) > maxLiterals {
			tooManyRows()
		}
		start := len(places)
		if places = b.appendPlaces(places, g.domains, row); len(places) == start+len(row) {
			starts = append(starts, start)
		}
	}
	b.encodeGraph(g, b.addRows(g, 0, places, starts))
}

func tooManyRows() {
	tooLarge("it allows too many rows to list; the cap is %d rows or %d values", maxRows, maxLiterals)
}

// appendPlaces adds nothing if the row has a value that is ruled out.
func (b *Builder) appendPlaces(places []int32, domains []*domain, row []int) []int32 {
	for i, d := range domains {
		b.step()
		place, ok := slices.BinarySearch(d.values, row[i])
		if !ok || b.simplify(d.lit(place)) == False {
			return places[:len(places)-i]
		}
		places = append(places, int32(place))
	}
	return places
}

// addRows returns the node for some rows that agree before a layer.
func (b *Builder) addRows(g *graph, layer int, places []int32, starts []int) int32 {
	if len(starts) == 0 {
		return dead
	}
	if layer == len(g.layers) {
		return 0
	}
	slices.SortFunc(starts, func(p, q int) int {
		b.step()
		return cmp.Compare(places[p+layer], places[q+layer])
	})
	var edges node
	for len(starts) > 0 {
		place, alike := places[starts[0]+layer], 1
		for alike < len(starts) && places[starts[alike]+layer] == place {
			alike++
		}
		edges = append(edges, edge{place, b.addRows(g, layer+1, places, starts[:alike])})
		starts = starts[alike:]
	}
	return g.add(layer, edges)
}
