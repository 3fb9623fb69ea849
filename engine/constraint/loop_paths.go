package constraint

import "github.com/cpsolve/cpsolve/engine"

// loopPaths knows the two ends of each path of chosen edges, and keeps a path
// from closing while there is another. A call costs as much as what changed.
type loopPaths struct {
	*graph
	count   engine.Cell // of the paths
	anchor  engine.Cell // 1 more than the edge chosen first, which is the cheapest to cite
	latest  engine.Cell // an end of the path that changed last
	ends    engine.Cell // by node: 1 more than the other end of its path, 0 if it is on none, or inPath
	joined  engine.Cell // by edge: whether it is part of a path
	touched []int
	path    nodeSet // of edges
}

const inPath = ^uint64(0)

// A note of loopPaths is the edge that closes a path, the anchor, and one of these.
const (
	closesEarly = iota << (2 * graphEdgeBits)
	closedForGood
)

func newLoopPaths(setup *engine.Setup, g *graph) *loopPaths {
	return &loopPaths{
		graph: g, count: setup.NewCells(1), anchor: setup.NewCells(1), latest: setup.NewCells(1),
		ends: setup.NewCells(len(g.nodeLits)), joined: setup.NewCells(len(g.edges)), path: newNodeSet(len(g.edges)),
	}
}

func (p *loopPaths) Propagate(s *engine.Store) bool {
	// That path may have been the only one so far, and so free to close.
	p.touched = append(p.touched[:0], int(s.Get(p.latest)))
	for _, place := range s.Changed() {
		edge := int(place)
		if p.edgeLits[edge].flagState(s) == guardOn && !p.isJoined(s, edge) && p.join(s, edge) {
			return p.close(s, edge)
		}
	}
	if len(p.touched) == 1 {
		return true
	}
	if s.Set(p.latest, uint64(p.touched[len(p.touched)-1])); s.Get(p.count) == 1 {
		return true
	}
	for _, node := range p.touched {
		end := s.Get(cellAt(p.ends, node))
		for _, l := range p.linksOf(node) {
			if edge := int(l.edge); uint64(l.to+1) == end && !p.isJoined(s, edge) {
				if p.note(s, closesEarly, edge); !p.enforce(s, p.edges[edge].Lit.Not()) {
					return false
				}
			}
		}
	}
	return true
}

func (p *loopPaths) isJoined(s *engine.Store, edge int) bool {
	return s.Get(cellAt(p.joined, edge)) != 0
}

func (p *loopPaths) note(s *engine.Store, rule uint64, edge int) {
	s.Note(rule | (s.Get(p.anchor)-1)<<graphEdgeBits | uint64(edge))
}

// join adds a chosen edge to the paths, and reports whether it closes one.
func (p *loopPaths) join(s *engine.Store, edge int) (closes bool) {
	ends := [...]int{p.edges[edge].A, p.edges[edge].B}
	others := [...]uint64{s.Get(cellAt(p.ends, ends[0])), s.Get(cellAt(p.ends, ends[1]))}
	if others[0] == inPath || others[1] == inPath {
		return false // a third edge, which the node's own constraint refuses
	}
	if s.Set(cellAt(p.joined, edge), 1); others[0] == uint64(ends[1]+1) {
		return true
	}
	count := s.Get(p.count) + 1
	for i, other := range others {
		if other != 0 {
			s.Set(cellAt(p.ends, ends[i]), inPath)
			ends[i], count = int(other)-1, count-1
		}
	}
	s.Set(cellAt(p.ends, ends[0]), uint64(ends[1]+1))
	s.Set(cellAt(p.ends, ends[1]), uint64(ends[0]+1))
	s.Set(p.count, count)
	if p.touched = append(p.touched, ends[0]); s.Get(p.anchor) == 0 {
		s.Set(p.anchor, uint64(edge+1))
	}
	return false
}

func (p *loopPaths) close(s *engine.Store, closing int) bool {
	if s.Get(p.count) > 1 {
		p.note(s, closesEarly, closing)
		return p.enforce(s, p.edges[closing].Lit.Not())
	}
	p.note(s, closedForGood, closing)
	for edge := range p.edges {
		if !p.isJoined(s, edge) && !p.enforce(s, p.edges[edge].Lit.Not()) {
			return false
		}
	}
	s.Entailed()
	return true
}

func (p *loopPaths) Explain(e *engine.Explanation) {
	closing, outside := int(e.Note()%maxGraphEdges), int(e.Note()>>graphEdgeBits%maxGraphEdges)
	unbranched := p.citePath(e, closing)
	if e.Note() >= closedForGood {
		e.Because(p.edges[closing].Lit)
	} else if unbranched {
		for p.path.has[outside] || !e.IsTrue(p.edges[outside].Lit) {
			outside = (outside + 1) % len(p.edges)
		}
		e.Because(p.edges[outside].Lit)
	}
}

// citePath cites the path between an edge's ends. If it branches, that rules the edge out by itself.
func (p *loopPaths) citePath(e *engine.Explanation, closing int) (unbranched bool) {
	p.path.clear()
	p.path.add(closing)
	for node := p.edges[closing].A; node != p.edges[closing].B; {
		before := len(p.path.members)
		for _, l := range p.linksOf(node) {
			if lit := p.edges[l.edge].Lit; !p.path.has[l.edge] && e.IsTrue(lit) {
				e.Because(lit)
				p.path.add(int(l.edge))
				node = int(l.to)
			}
		}
		if len(p.path.members) != before+1 {
			return false
		}
	}
	return true
}
