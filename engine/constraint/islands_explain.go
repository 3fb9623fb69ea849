package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Explain searches again, since the domains may have shrunk between the propagator's own search and its pruning.
func (p *islandSearch) Explain(e *engine.Explanation) {
	switch note := islandNoteOf(e.Note()); note.rule {
	case overgrown:
		p.citeOvergrowth(e, note.node)
	case outOfReach:
		p.citeDistances(e, note.node)
	case wayOut:
		e.Because(p.roots[note.root].Size.Ge(p.citeRoom(e, note.root, note.node) + 1))
	case grown:
		p.gather(e, p.roots[note.root].Node, func(int) bool { return false })
		p.citeChosen(e, p.cluster.members[1:])
	case enclosed:
		p.citeRoom(e, note.root, noNode)
	}
}

func (p *islandSearch) wasChosen(e *engine.Explanation, node int) bool {
	return e.IsTrue(p.nodeLits[node].lit)
}

func (p *islandSearch) citeChosen(e *engine.Explanation, nodes []int) {
	for _, node := range nodes {
		p.nodeLits[node].cite(e)
	}
}

// gather fills cluster with a node and the chosen ones that are joined to it. It stops at one that is wanted, and returns that or noNode.
func (p *islandSearch) gather(e *engine.Explanation, start int, wanted func(node int) bool) int {
	cluster := &p.cluster
	cluster.clear()
	if cluster.add(start); wanted(start) {
		return start
	}
	for i := 0; i < len(cluster.members); i++ {
		for _, l := range p.linksOf(cluster.members[i]) {
			if to := int(l.to); !cluster.has[to] && (p.rootAt[to] != noRoot || p.wasChosen(e, to)) {
				cluster.add(to)
				if p.parents[to] = int32(cluster.members[i]); wanted(to) {
					return to
				}
			}
		}
	}
	return noNode
}

// citePath cites the nodes between the start of the last gathering and a root that it found.
func (p *islandSearch) citePath(e *engine.Explanation, root int) {
	start := p.cluster.members[0]
	for node := root; node != start; node = int(p.parents[node]) {
		if node != root {
			p.nodeLits[node].cite(e)
		}
	}
}

func (p *islandSearch) citeOvergrowth(e *engine.Explanation, node int) {
	first := noNode
	second := p.gather(e, node, func(found int) bool {
		if p.rootAt[found] != noRoot && first == noNode {
			first = found
		}
		return p.rootAt[found] != noRoot && found != first
	})
	if second != noNode {
		p.citePath(e, first)
		p.citePath(e, second)
		return
	}
	p.citeChosen(e, p.cluster.members[1:])
	e.Because(p.roots[p.rootAt[first]].Size.Le(len(p.cluster.members) - 1))
}

// citeBarrier reports whether a root's island could not take a node, and if so says why: it was ruled out, or lay next to another island.
func (p *islandSearch) citeBarrier(e *engine.Explanation, root, node int) bool {
	if out := p.nodeLits[node].lit.Not(); e.IsTrue(out) {
		e.Because(out)
		return true
	}
	if len(p.roots) == 1 {
		return false
	}
	other := p.gather(e, node, func(found int) bool { return p.rootAt[found] != noRoot && int(p.rootAt[found]) != root })
	if other != noNode {
		p.citePath(e, other)
	}
	return other != noNode
}

// citeRoom cites what enclosed a root's island, were it not to take the gap, and returns the number of nodes inside.
func (p *islandSearch) citeRoom(e *engine.Explanation, root, gap int) int {
	seen := &p.side
	seen.clear()
	seen.add(p.roots[root].Node)
	p.queue = append(p.queue[:0], int32(p.roots[root].Node))
	for i := 0; i < len(p.queue); i++ {
		for _, l := range p.linksOf(int(p.queue[i])) {
			if to := int(l.to); !seen.has[to] && to != gap {
				if seen.add(to); !p.citeBarrier(e, root, to) {
					p.queue = append(p.queue, l.to)
				}
			}
		}
	}
	return len(p.queue)
}

// citeDistances says of each island why it could not get to the target.
func (p *islandSearch) citeDistances(e *engine.Explanation, target int) {
	if p.isCutOff(e, target) {
		p.citeCut(e, target, noNode, noEdge)
		return
	}
	farthest := 0
	for _, r := range p.roots {
		farthest = max(farthest, e.Max(r.Size))
	}
	p.measureFrom(target, farthest)
	for i, r := range p.roots {
		if int(p.depths[r.Node]) >= e.Max(r.Size) {
			e.Because(r.Size.Le(int(p.depths[r.Node])))
		} else {
			p.citeDetours(e, i)
		}
	}
}

// isCutOff reports whether no path at all was left from a node to a root.
func (p *islandSearch) isCutOff(e *engine.Explanation, start int) bool {
	seen := &p.side
	seen.clear()
	seen.add(start)
	for i := 0; i < len(seen.members); i++ {
		if p.rootAt[seen.members[i]] != noRoot {
			return false
		}
		for _, l := range p.linksOf(seen.members[i]) {
			if !seen.has[l.to] && !e.IsTrue(p.nodeLits[l.to].lit.Not()) {
				seen.add(int(l.to))
			}
		}
	}
	return true
}

// measureFrom sets depths to the distances from a node in the whole graph, or to the limit if that is less.
func (p *islandSearch) measureFrom(start, limit int) {
	far := int32(min(limit, len(p.depths)))
	for node := range p.depths {
		p.depths[node] = far
	}
	p.queue, p.depths[start] = append(p.queue[:0], int32(start)), 0
	for i := 0; i < len(p.queue); i++ {
		for _, l := range p.linksOf(int(p.queue[i])) {
			if depth := p.depths[p.queue[i]] + 1; depth < p.depths[l.to] {
				p.depths[l.to], p.queue = depth, append(p.queue, l.to)
			}
		}
	}
}

// citeDetours cites a root's island, and the barriers on those paths to the measured node that it could have afforded.
func (p *islandSearch) citeDetours(e *engine.Explanation, root int) {
	r, seen := p.roots[root], &p.side
	p.gather(e, r.Node, func(int) bool { return false })
	island := p.cluster.members
	p.citeChosen(e, island[1:])
	if slices.ContainsFunc(island[1:], func(node int) bool { return p.rootAt[node] != noRoot }) {
		return
	}
	e.Because(r.Size.Le(e.Max(r.Size)))
	seen.clear()
	p.queue = p.queue[:0]
	for _, node := range island {
		seen.add(node)
		p.queue = append(p.queue, int32(node))
	}
	for i, spare := 0, e.Max(r.Size)-len(island); i < len(p.queue); spare-- {
		for layer := len(p.queue); i < layer; i++ {
			for _, l := range p.linksOf(int(p.queue[i])) {
				if to := int(l.to); !seen.has[to] && int(p.depths[to]) < spare {
					if seen.add(to); !p.citeBarrier(e, root, to) {
						p.queue = append(p.queue, l.to)
					}
				}
			}
		}
	}
}
