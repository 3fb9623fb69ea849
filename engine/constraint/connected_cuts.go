package constraint

import "github.com/cpsolve/cpsolve/engine"

// cutSearch searches the whole graph depth first from a chosen node. It rules
// out what it does not reach, and chooses each cut node and bridge that has a chosen node beyond it.
type cutSearch struct {
	subgraph
	graphSearch
	anchor engine.Cell
	root   int
}

// A graphSearch is the state of a depth-first search for cuts.
type graphSearch struct {
	backoff
	order   []int32 // by node: its number in the search, from 1
	visited int32
	cuts    []cutNote
}

// restUnit is the number of nodes whose search is worth one call's rest.
const restUnit = 256

func (d *graphSearch) start() {
	clear(d.order)
	d.visited, d.cuts = 0, d.cuts[:0]
}

// finish makes a search that costs more rest for longer.
func (d *graphSearch) finish(fruitful bool) {
	d.ran(fruitful)
	d.resting *= int32(1 + len(d.order)/restUnit)
}

// isMost reports whether so many nodes are the larger side of a cut, and thus the slower one to explain it from.
func (d *graphSearch) isMost(nodes int32) bool { return 2*int(nodes) > len(d.order) }

func newCutSearch(a *areas) *cutSearch {
	return &cutSearch{subgraph: a.subgraph, anchor: a.anchor, graphSearch: graphSearch{order: make([]int32, len(a.nodeLits))}}
}

func (p *cutSearch) Propagate(s *engine.Store) bool {
	if p.root = int(s.Get(p.anchor)) - 1; p.root == noNode || p.rests(s) {
		return true
	}
	p.start()
	p.visit(s, p.root, noEdge)
	for node, number := range p.order {
		switch {
		case number != 0 || p.nodeLits[node].flagState(s) == guardOff:
		case p.nodeLits[node].flagState(s) == guardOn:
			p.finish(true)
			return p.apply(s, cutNote{rule: nearCutOff, near: node, far: p.root})
		default:
			p.cuts = append(p.cuts, cutNote{rule: nearCutOff, near: node, far: p.root})
		}
	}
	p.finish(len(p.cuts) > 0)
	for _, cut := range p.cuts {
		if !p.apply(s, cut) {
			return false
		}
	}
	return true
}

// visit returns the least number that an edge from the node's subtree leads to, and a chosen node in it, if any.
func (p *cutSearch) visit(s *engine.Store, node int, parentEdge int32) (low int32, chosen int) {
	p.visited++
	unwind(p.visited)
	number := p.visited
	p.order[node], low, chosen = number, number, noNode
	isChosen := p.nodeLits[node].flagState(s) == guardOn
	for _, l := range p.linksOf(node) {
		if l.edge == parentEdge || p.isLost(s, l) {
			continue
		}
		if p.order[l.to] != 0 {
			low = min(low, p.order[l.to])
			continue
		}
		childLow, beyond := p.visit(s, int(l.to), l.edge)
		if low = min(low, childLow); beyond == noNode {
			continue
		}
		chosen = beyond
		cut := cutNote{near: beyond, far: p.root}
		switch {
		case childLow > number && p.edgeLits[l.edge].state(s) == guardOpen:
			cut.rule, cut.gap = cutEdge, int(l.edge)
		case childLow >= number && !isChosen:
			cut.rule, cut.gap = cutNode, node
		default:
			continue
		}
		if p.isMost(p.visited - p.order[l.to]) {
			cut.near, cut.far = cut.far, cut.near
		}
		p.cuts = append(p.cuts, cut)
	}
	if isChosen {
		chosen = node
	}
	return low, chosen
}
