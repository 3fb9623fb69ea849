package constraint

import "github.com/cpsolve/cpsolve/engine"

// findRoom looks for enough nodes for a root's island, and notes those that it cannot do without.
func (p *islandSearch) findRoom(s *engine.Store, root int32) bool {
	r, room := p.roots[root], &p.side
	least := s.Min(r.Size)
	room.clear()
	room.add(r.Node)
	need := func(node int) {
		if p.states[node] == guardOpen {
			p.needed = append(p.needed, islandNote{wayOut, node, int(root)})
		}
	}
	for i := 0; i < len(room.members); i++ {
		node := room.members[i]
		if len(room.members) > least {
			return true
		}
		if i == len(room.members)-1 {
			need(node)
		}
		for _, l := range p.linksOf(node) {
			if p.states[l.to] != guardOff && (p.owners[l.to] == root || p.owners[l.to] == noRoot) {
				room.add(int(l.to))
			}
		}
	}
	if s.Note(islandNote{rule: enclosed, root: int(root)}.pack()); !s.SetMax(r.Size, len(room.members)) {
		return false
	}
	for _, node := range room.members {
		need(node)
	}
	return true
}

// findCuts is findRoom for a lone island, which can afford to search all of its room.
func (p *islandSearch) findCuts(s *engine.Store) bool {
	r := p.roots[0]
	p.start()
	p.visit(r.Node)
	for node, number := range p.order {
		if number != 0 && p.states[node] == guardOpen && int(p.visited-p.behind[node]) <= s.Min(r.Size) {
			p.needed = append(p.needed, islandNote{wayOut, node, 0})
		}
	}
	s.Note(islandNote{rule: enclosed}.pack())
	return s.SetMax(r.Size, int(p.visited))
}

// visit searches depth first. It fills in behind, and returns the least number that an edge from the node's subtree leads to.
func (p *islandSearch) visit(node int) (low int32) {
	p.visited++
	unwind(p.visited)
	number := p.visited
	p.order[node], p.behind[node], low = number, 0, number
	for _, l := range p.linksOf(node) {
		switch before := p.visited; {
		case p.states[l.to] == guardOff:
		case p.order[l.to] != 0:
			low = min(low, p.order[l.to])
		default:
			childLow := p.visit(int(l.to))
			if low = min(low, childLow); childLow >= number {
				p.behind[node] += p.visited - before
			}
		}
	}
	return low
}
