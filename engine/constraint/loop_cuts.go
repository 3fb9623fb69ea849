package constraint

import "github.com/cpsolve/cpsolve/engine"

// loopSearch searches the whole graph depth first from a chosen edge. It rules
// out the edges that it does not reach, and bridges, since a loop would have no way back.
//
// Only a failure pays for it: that would take long to find by trying paths, while its prunings are soon learned.
type loopSearch struct {
	*graph
	graphSearch
	anchor engine.Cell
}

func newLoopSearch(p *loopPaths) *loopSearch {
	return &loopSearch{graph: p.graph, anchor: p.anchor, graphSearch: graphSearch{order: make([]int32, len(p.nodeLits))}}
}

// Propagate notes the edge to rule out as the gap of a bridge, and otherwise the chosen edge.
func (p *loopSearch) Propagate(s *engine.Store) bool {
	anchor := int(s.Get(p.anchor)) - 1
	if anchor == noEdge || p.rests(s) {
		return true
	}
	p.start()
	p.visit(s, p.edges[anchor].A, noEdge)
	bridges := len(p.cuts)
	for edge := range p.edges {
		if a := p.edges[edge].A; p.order[a] == 0 && p.edgeLits[edge].flagState(s) != guardOff {
			p.cuts = append(p.cuts, cutNote{rule: nearCutOff, near: a, gap: edge})
		}
	}
	for i, cut := range p.cuts {
		lit := p.edges[cut.gap].Lit
		if i >= bridges {
			cut.gap = anchor
		}
		if s.Note(cut.pack()); !p.enforce(s, lit.Not()) {
			p.finish(true)
			return false
		}
	}
	p.finish(false)
	return true
}

// visit returns the least number that an edge from the node's subtree leads to.
func (p *loopSearch) visit(s *engine.Store, node int, parentEdge int32) (low int32) {
	p.visited++
	unwind(p.visited)
	number := p.visited
	p.order[node], low = number, number
	for _, l := range p.linksOf(node) {
		if l.edge == parentEdge || p.edgeLits[l.edge].flagState(s) == guardOff {
			continue
		}
		if p.order[l.to] != 0 {
			low = min(low, p.order[l.to])
			continue
		}
		childLow := p.visit(s, int(l.to), l.edge)
		if low = min(low, childLow); childLow > number {
			cut := cutNote{rule: cutEdge, near: int(l.to), gap: int(l.edge)}
			if p.isMost(p.visited - p.order[l.to]) {
				cut.near = node
			}
			p.cuts = append(p.cuts, cut)
		}
	}
	return low
}

func (p *loopSearch) Explain(e *engine.Explanation) {
	if cut := cutNoteOf(e.Note()); cut.rule == cutEdge {
		p.citeCut(e, cut.near, noNode, cut.gap)
	} else {
		p.citeCut(e, cut.near, noNode, noEdge)
		e.Because(p.edges[cut.gap].Lit)
	}
}
