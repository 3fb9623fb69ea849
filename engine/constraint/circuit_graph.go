package constraint

import (
	"sort"

	"github.com/cpsolve/cpsolve/engine"
)

// A digraph shows the propagators of circuits and routes their arcs. These are
// either the values of successor variables, which form one trip and need no
// memory of their own, or a list, which forms routes from the depot.
//
// An arc is known by the node that it leaves and a slot: the node that it
// enters, or else its place in the list.
type digraph struct {
	skips []guard // by node; absent if it cannot be skipped

	next  []engine.Var
	first int
	words []successorWord

	arcs   []Arc
	taken  []guard // by slot
	starts []int   // by node: its first slot
}

type successorWord struct {
	engine.Word
	base int
	ok   bool
}

const noNode = -1

func (g *digraph) nodes() int     { return len(g.skips) }
func (g *digraph) hasDepot() bool { return g.starts != nil }

func (g *digraph) slots(node int) (from, to int) {
	if g.hasDepot() {
		return g.starts[node], g.starts[node+1]
	}
	return 0, g.nodes()
}

func (g *digraph) head(slot int) int {
	if g.hasDepot() {
		return g.arcs[slot].To
	}
	return slot
}

func (g *digraph) lit(node, slot int) engine.Lit {
	if g.hasDepot() {
		return g.arcs[slot].Lit
	}
	return g.next[node].Eq(g.first + slot)
}

// possible returns the node's first slot from the given one whose arc may still be taken, or one beyond its slots.
func (g *digraph) possible(s *engine.Store, node, slot int) int {
	if g.hasDepot() {
		for slot < g.starts[node+1] && g.taken[slot].flagState(s) == guardOff {
			slot++
		}
		return slot
	}
	if x := g.next[node]; g.first+slot <= s.Max(x) {
		return s.Next(x, g.first+slot-1) - g.first
	}
	return g.nodes()
}

// forbid rules out every arc from one node to another.
func (g *digraph) forbid(s *engine.Store, from, to int) bool {
	if !g.hasDepot() {
		return s.Remove(g.next[from], g.first+to)
	}
	lo, hi := g.slots(from)
	slot := lo + sort.Search(hi-lo, func(i int) bool { return g.arcs[lo+i].To >= to })
	for ; slot < hi && g.arcs[slot].To == to; slot++ {
		if !s.Enforce(g.arcs[slot].Lit.Not()) {
			return false
		}
	}
	return true
}

func (g *digraph) mustVisit(s *engine.Store, node int) bool {
	return !g.skips[node].present || g.skips[node].flagState(s) == guardOff
}

func (g *digraph) skip(s *engine.Store, node int) bool {
	return g.skips[node].present && s.Enforce(g.skips[node].lit)
}

func (g *digraph) citeVisit(e *engine.Explanation, node int) {
	if g.skips[node].present {
		e.Because(g.skips[node].lit.Not())
	}
}

// citeExits gives the fact that no arc led from the node out of the set, but for those that still could.
func (g *digraph) citeExits(e *engine.Explanation, node int, set *nodeSet) {
	if !g.hasDepot() && g.words[node].ok {
		w := g.words[node]
		lost := ^e.Mask(w.Word)
		for _, inside := range set.members {
			lost &^= 1 << uint(g.first+inside-w.base)
		}
		e.BecauseLost(w.Word, lost)
		return
	}
	for slot, end := g.slots(node); slot < end; slot++ {
		if set.has[g.head(slot)] {
			continue
		}
		if lost := g.lit(node, slot).Not(); e.IsTrue(lost) {
			e.Because(lost)
		}
	}
}

// A nodeSet is scratch space that is cleared at the cost of its members. They also serve as a queue.
type nodeSet struct {
	members []int
	has     []bool
}

func newNodeSet(nodes int) nodeSet { return nodeSet{has: make([]bool, nodes)} }

func (set *nodeSet) add(node int) {
	if !set.has[node] {
		set.has[node], set.members = true, append(set.members, node)
	}
}

func (set *nodeSet) clear() {
	for _, node := range set.members {
		set.has[node] = false
	}
	set.members = set.members[:0]
}
