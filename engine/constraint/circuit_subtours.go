package constraint

import "github.com/cpsolve/cpsolve/engine"

// subtours keeps each chain of arcs taken from closing while a node outside it
// must be visited, and skips all other nodes once a chain has closed.
type subtours struct {
	*digraph
	successors engine.Cell // for listed arcs, by node: 1 more than where it leads
	after      []int       // by node: the other node that it leads to, or noNode
	entered    []bool
	chainOf    []int // by node: the head of its chain
	chains     []chain
	inside     nodeSet
}

type chain struct{ head, tail int }

// A note of subtours is a chain's head and tail, and 1 more than the node outside it that must be visited.
const chainNoteBits = 21

func newSubtours(setup *engine.Setup, g *digraph) *subtours {
	n := g.nodes()
	p := &subtours{digraph: g, after: make([]int, n), entered: make([]bool, n), chainOf: make([]int, n), inside: newNodeSet(n)}
	if g.hasDepot() {
		p.successors = setup.NewCells(n)
	}
	return p
}

func (p *subtours) Propagate(s *engine.Store) bool {
	p.readSuccessors(s)
	p.findChains()
	// Of two nodes in different chains, one lies outside any chain.
	witness, another := noNode, noNode
	for node := 0; node < p.nodes() && another == noNode; node++ {
		switch {
		case !p.mustVisit(s, node):
		case witness == noNode:
			witness = node
		case p.chainOf[node] != p.chainOf[witness]:
			another = node
		}
	}
	for _, c := range p.chains {
		outside := witness
		if witness != noNode && p.chainOf[witness] == c.head {
			outside = another
		}
		s.Note(uint64(c.head) | uint64(c.tail)<<chainNoteBits | uint64(outside+1)<<(2*chainNoteBits))
		if outside != noNode {
			if !p.forbid(s, c.tail, c.head) {
				return false
			}
		} else if p.after[c.tail] == c.head {
			return p.skipOthers(s, c)
		}
	}
	return true
}

// readSuccessors leaves out the depot's arcs, so it is in no chain.
func (p *subtours) readSuccessors(s *engine.Store) {
	if p.hasDepot() {
		for _, slot := range s.Changed() {
			if a := &p.arcs[slot]; a.From != depot && a.To != depot && p.taken[slot].flagState(s) == guardOn {
				s.Set(p.successors+engine.Cell(a.From), uint64(a.To+1))
			}
		}
	}
	clear(p.entered)
	for node := range p.after {
		to := noNode
		if p.hasDepot() {
			to = int(s.Get(p.successors+engine.Cell(node))) - 1
		} else if s.Fixed(p.next[node]) {
			to = s.Min(p.next[node]) - p.first
		}
		if p.after[node], p.chainOf[node] = noNode, noNode; to >= 0 && to < p.nodes() && to != node {
			p.after[node], p.entered[to] = to, true
		}
	}
}

// findChains lists those of two or more nodes.
func (p *subtours) findChains() {
	p.chains = p.chains[:0]
	// The chains that have a head go first. What they do not reach lies on cycles.
	for _, entered := range [...]bool{false, true} {
		for head := range p.after {
			if p.entered[head] != entered || p.chainOf[head] != noNode {
				continue
			}
			tail := head
			for node := head; node != noNode && p.chainOf[node] == noNode; node = p.after[node] {
				tail, p.chainOf[node] = node, head
			}
			if tail != head {
				p.chains = append(p.chains, chain{head, tail})
			}
		}
	}
}

func (p *subtours) skipOthers(s *engine.Store, c chain) bool {
	for node, head := range p.chainOf {
		if head != c.head && !p.skip(s, node) {
			return false
		}
	}
	return true
}

func (p *subtours) Explain(e *engine.Explanation) {
	const mask = 1<<chainNoteBits - 1
	head, tail, outside := int(e.Note()&mask), int(e.Note()>>chainNoteBits&mask), int(e.Note()>>(2*chainNoteBits))-1
	if p.hasDepot() {
		p.citeArcs(e, head, tail)
		return
	}
	p.inside.clear()
	p.inside.add(tail)
	for node := head; node != tail; node = e.Min(p.next[node]) - p.first {
		p.inside.add(node)
	}
	// It is enough that no other node of the chain can leave it, whatever their order.
	for _, node := range p.inside.members[1:] {
		if x := p.next[node]; p.words[node].ok {
			p.citeExits(e, node, &p.inside)
		} else {
			e.Because(x.Eq(e.Min(x)))
		}
	}
	if outside == noNode {
		e.Because(p.lit(tail, head))
	} else {
		p.citeVisit(e, outside)
	}
}

// citeArcs stops at a node that two arcs leave, which is a contradiction by itself.
func (p *subtours) citeArcs(e *engine.Explanation, node, tail int) {
	for exits := 1; node != tail && exits == 1; {
		exits = 0
		for slot, end := p.slots(node); slot < end; slot++ {
			if a := &p.arcs[slot]; e.IsTrue(a.Lit) {
				e.Because(a.Lit)
				node, exits = a.To, exits+1
			}
		}
	}
}
