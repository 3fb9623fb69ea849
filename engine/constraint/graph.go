package constraint

import (
	"fmt"
	"runtime"

	"github.com/cpsolve/cpsolve/engine"
)

// An Edge joins two nodes, which are numbered from 0, and is chosen if Lit is true.
// Only [Connected] and [Islands] take an edge without a Lit.
type Edge struct {
	A, B int
	Lit  engine.Lit
}

func (e Edge) hasLit() bool { return e.Lit != engine.Lit{} }

// Two nodes and an edge fit a note.
const (
	graphNodeBits, graphEdgeBits = 20, 22
	maxGraphNodes, maxGraphEdges = 1 << graphNodeBits, 1 << graphEdgeBits
)

func validateEdges(nodes int, edges []Edge) error {
	if nodes < 0 || nodes > maxGraphNodes || len(edges) > maxGraphEdges {
		return fmt.Errorf("it has %d nodes and %d edges, but takes from 0 to %d and %d", nodes, len(edges), maxGraphNodes, maxGraphEdges)
	}
	for _, e := range edges {
		if min(e.A, e.B) < 0 || max(e.A, e.B) >= nodes {
			return fmt.Errorf("the edge between %d and %d leaves the nodes 0..%d", e.A, e.B, nodes-1)
		}
	}
	return nil
}

// A graph is undirected. A node or an edge without a literal has the zero guard, and so is never ruled out by itself.
type graph struct {
	edges              []Edge
	nodeLits, edgeLits []guard
	starts             []int32 // by node: where its links start
	links              []link
	side               nodeSet
	blamed             [1]engine.Var
}

// A link is an edge as seen from one end.
type link struct{ to, edge int32 }

const noEdge = -1

func newGraph(setup *engine.Setup, nodes int, edges []Edge) *graph {
	g := &graph{
		edges: edges, nodeLits: make([]guard, nodes), edgeLits: make([]guard, len(edges)),
		starts: make([]int32, nodes+1), links: make([]link, 2*len(edges)), side: newNodeSet(nodes),
	}
	for i, e := range edges {
		g.starts[e.A]++
		g.starts[e.B]++
		if e.hasLit() {
			g.edgeLits[i] = newGuard(setup, e.Lit)
		}
	}
	for node := range nodes {
		g.starts[node+1] += g.starts[node]
	}
	for i, e := range edges {
		for _, ends := range [...][2]int{{e.A, e.B}, {e.B, e.A}} {
			g.starts[ends[0]]--
			g.links[g.starts[ends[0]]] = link{int32(ends[1]), int32(i)}
		}
	}
	return g
}

func (g *graph) linksOf(node int) []link { return g.links[g.starts[node]:g.starts[node+1]] }

func (g *graph) isLost(s *engine.Store, l link) bool {
	return g.nodeLits[l.to].state(s) == guardOff || g.edgeLits[l.edge].state(s) == guardOff
}

// enforce keeps a failure from being blamed on the whole graph.
func (g *graph) enforce(s *engine.Store, l engine.Lit) bool {
	if s.Enforce(l) {
		return true
	}
	g.blamed[0] = l.Var()
	s.Blame(g.blamed[:])
	return false
}

// whyLost returns a fact that ruled a link out. That its node was not chosen may serve for several.
func (g *graph) whyLost(e *engine.Explanation, l link) (fact engine.Lit, lost bool) {
	for _, chosen := range [...]*guard{&g.nodeLits[l.to], &g.edgeLits[l.edge]} {
		if chosen.present && e.IsTrue(chosen.lit.Not()) {
			return chosen.lit.Not(), true
		}
	}
	return engine.Lit{}, false
}

// citeCut gives the facts that enclosed what start could reach without a given node and edge.
func (g *graph) citeCut(e *engine.Explanation, start, notNode, notEdge int) {
	side := &g.side
	side.clear()
	side.add(start)
	leaves := func(l link) bool { return !side.has[l.to] && int(l.to) != notNode && int(l.edge) != notEdge }
	for i := 0; i < len(side.members); i++ {
		for _, l := range g.linksOf(side.members[i]) {
			if leaves(l) {
				if _, lost := g.whyLost(e, l); !lost {
					side.add(int(l.to))
				}
			}
		}
	}
	for _, node := range side.members {
		for _, l := range g.linksOf(node) {
			if leaves(l) {
				fact, _ := g.whyLost(e, l)
				e.Because(fact)
			}
		}
	}
}

// A cutNote names a cut. Its near side is found again from one node, and the far node lies beyond it.
type cutNote struct {
	rule      cutRule
	near, far int
	gap       int // the node or the edge that is the one way across
}

type cutRule uint64

const (
	nearCutOff cutRule = iota // the far node is chosen, so the near one is not
	farCutOff                 // the reverse
	cutNode                   // both are chosen, and so is the node between them
	cutEdge                   // likewise, for an edge
)

func (n cutNote) pack() uint64 {
	return ((uint64(n.rule)<<graphNodeBits|uint64(n.near))<<graphNodeBits|uint64(n.far))<<graphEdgeBits | uint64(n.gap)
}

func cutNoteOf(note uint64) cutNote {
	nodes := note >> graphEdgeBits
	return cutNote{
		rule: cutRule(nodes >> (2 * graphNodeBits)), gap: int(note % maxGraphEdges),
		near: int(nodes >> graphNodeBits % maxGraphNodes), far: int(nodes % maxGraphNodes),
	}
}

// unwind keeps a depth-first search within a browser's small stack, given how many nodes it has visited.
// In WebAssembly a goroutine that yields leaves that stack, and comes back one frame at a time.
func unwind[N int | int32](visited N) {
	if runtime.GOARCH == "wasm" && visited%512 == 0 {
		runtime.Gosched()
	}
}
