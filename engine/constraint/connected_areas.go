package constraint

import "github.com/cpsolve/cpsolve/engine"

// areas keeps the chosen nodes in a union-find structure that backtracking
// restores, and counts each area's exits: the edges that are neither chosen nor
// ruled out. While there are several areas, each needs an exit. A call costs
// about as much as what changed.
type areas struct {
	subgraph
	optional []int       // the edges that have a literal
	count    engine.Cell // of the areas
	anchor   engine.Cell // 1 more than the node chosen first, which is the cheapest to cite
	sizes    engine.Cell // by root: its nodes, or 0 if it is not chosen
	parents  engine.Cell // by node: 1 more than its parent, or 0 for a root
	exits    engine.Cell // by root: their number above bit 32, and below it the XOR of their edges
	settled  engine.Cell // by edge: whether it is no exit any more
	ready    engine.Cell // whether exits is filled in
	touched  []int
	outsider int // where the last search for a node of another area ended
}

const oneExit = 1 << 32

func newAreas(setup *engine.Setup, g *graph, optional []int) *areas {
	n := len(g.nodeLits)
	return &areas{
		subgraph: subgraph{g}, optional: optional,
		count: setup.NewCells(1), anchor: setup.NewCells(1), ready: setup.NewCells(1),
		sizes: setup.NewCells(n), parents: setup.NewCells(n), exits: setup.NewCells(n), settled: setup.NewCells(len(g.edges)),
	}
}

func cellAt(first engine.Cell, i int) engine.Cell { return first + engine.Cell(i) }

func (p *areas) Propagate(s *engine.Store) bool {
	if s.Get(p.ready) == 0 {
		p.countExits(s)
	}
	p.touched = p.touched[:0]
	for _, place := range s.Changed() {
		if n := len(p.nodeLits); int(place) < n {
			p.updateNode(s, int(place))
		} else {
			p.updateEdge(s, p.optional[int(place)-n])
		}
	}
	anchor := int(s.Get(p.anchor)) - 1
	switch s.Get(p.count) {
	case 0:
		return true
	case 1:
		return s.Get(cellAt(p.exits, p.find(s, anchor))) != 0 || p.ruleOutOthers(s, anchor)
	}
	// The anchor's area may have had its last change while it was the only one.
	p.touched = append(p.touched, anchor)
	for _, node := range p.touched {
		if p.isChosen(s, node) && !p.keepOpen(s, node, anchor) {
			return false
		}
	}
	return true
}

func (p *areas) countExits(s *engine.Store) {
	for node := range p.nodeLits {
		var exits uint64
		for _, l := range p.linksOf(node) {
			exits = (exits + oneExit) ^ uint64(l.edge)
		}
		s.Set(cellAt(p.exits, node), exits)
	}
	s.Set(p.ready, 1)
}

func (p *areas) isChosen(s *engine.Store, node int) bool { return s.Get(cellAt(p.sizes, node)) != 0 }

func (p *areas) find(s *engine.Store, node int) int {
	for parent := s.Get(cellAt(p.parents, node)); parent != 0; parent = s.Get(cellAt(p.parents, node)) {
		node = int(parent) - 1
	}
	return node
}

func (p *areas) updateNode(s *engine.Store, node int) {
	state := p.nodeLits[node].flagState(s)
	if state == guardOpen || p.isChosen(s, node) {
		return
	}
	if state == guardOn {
		s.Set(cellAt(p.sizes, node), 1)
		s.Set(p.count, s.Get(p.count)+1)
		if p.touched = append(p.touched, node); s.Get(p.anchor) == 0 {
			s.Set(p.anchor, uint64(node+1))
		}
	}
	for _, l := range p.linksOf(node) {
		p.updateEdge(s, int(l.edge))
	}
}

func (p *areas) updateEdge(s *engine.Store, edge int) {
	if s.Get(cellAt(p.settled, edge)) != 0 {
		return
	}
	a, b, state := p.edges[edge].A, p.edges[edge].B, p.edgeLits[edge].state(s)
	joins := state == guardOn && p.isChosen(s, a) && p.isChosen(s, b)
	if !joins && state != guardOff && p.nodeLits[a].flagState(s) != guardOff && p.nodeLits[b].flagState(s) != guardOff {
		return
	}
	s.Set(cellAt(p.settled, edge), 1)
	a, b = p.find(s, a), p.find(s, b)
	for _, root := range [...]int{a, b} {
		s.Set(cellAt(p.exits, root), (s.Get(cellAt(p.exits, root))-oneExit)^uint64(edge))
	}
	if p.touched = append(p.touched, a, b); joins && a != b {
		p.unite(s, a, b)
	}
}

func (p *areas) unite(s *engine.Store, a, b int) {
	sizeA, sizeB := s.Get(cellAt(p.sizes, a)), s.Get(cellAt(p.sizes, b))
	if sizeA < sizeB {
		a, b = b, a
	}
	exitsA, exitsB := s.Get(cellAt(p.exits, a)), s.Get(cellAt(p.exits, b))
	s.Set(cellAt(p.exits, a), (exitsA+exitsB&^(oneExit-1))^exitsB%oneExit)
	s.Set(cellAt(p.sizes, a), sizeA+sizeB)
	s.Set(cellAt(p.parents, b), uint64(a+1))
	s.Set(p.count, s.Get(p.count)-1)
}

// keepOpen makes the node's area take its last exit, and fails if it has none. There must be another area.
func (p *areas) keepOpen(s *engine.Store, node, anchor int) bool {
	root := p.find(s, node)
	exits := s.Get(cellAt(p.exits, root))
	if exits >= 2*oneExit {
		return true
	}
	cut := cutNote{rule: nearCutOff, near: node, far: anchor}
	if p.find(s, anchor) == root {
		for !p.isChosen(s, p.outsider) || p.find(s, p.outsider) == root {
			p.outsider = (p.outsider + 1) % len(p.nodeLits)
		}
		cut.near, cut.far = anchor, p.outsider
	}
	if exits != 0 {
		edge := int(exits - oneExit)
		switch e := p.edges[edge]; {
		case e.hasLit():
			cut.rule, cut.gap = cutEdge, edge
		case p.isChosen(s, e.A):
			cut.rule, cut.gap = cutNode, e.B
		default:
			cut.rule, cut.gap = cutNode, e.A
		}
	}
	return p.apply(s, cut)
}

// ruleOutOthers is for when the only area has no exit.
func (p *areas) ruleOutOthers(s *engine.Store, anchor int) bool {
	for node := range p.nodeLits {
		if !p.isChosen(s, node) && !p.apply(s, cutNote{rule: farCutOff, near: anchor, far: node}) {
			return false
		}
	}
	s.Entailed()
	return true
}
