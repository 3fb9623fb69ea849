package constraint

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// islandSearch spreads from the roots of some islands: over the chosen nodes to
// see what each has, and then over the open ones to see what it can still get.
type islandSearch struct {
	*graph
	graphSearch
	decided engine.Cell // how many of the first nodes are known to be decided
	roots   []Root
	rootAt  []int32 // by node: its place among the roots, or noRoot

	states   []guardState
	owners   []int32 // by node: the root whose island holds it or borders on it, or noRoot
	spare    []int32 // by node: how many more nodes an island could take after it, or unreached
	shores   []int32 // the open nodes next to an island
	queue    []int32
	needed   []islandNote
	fruitful bool
	behind   []int32 // by node: how many can be reached only through it
	cluster  nodeSet // these three are for explanations
	parents  []int32
	depths   []int32
}

const noRoot, unreached = -1, -1

func newIslandSearch(setup *engine.Setup, g *graph, roots []Root) *islandSearch {
	n := len(g.nodeLits)
	p := &islandSearch{
		graph: g, graphSearch: graphSearch{order: make([]int32, n)}, decided: setup.NewCells(1),
		roots: roots, rootAt: slices.Repeat([]int32{noRoot}, n), states: make([]guardState, n),
		owners: make([]int32, n), spare: make([]int32, n), behind: make([]int32, n),
		cluster: newNodeSet(n), parents: make([]int32, n), depths: make([]int32, n),
	}
	for i, r := range roots {
		p.rootAt[r.Node] = int32(i)
	}
	return p
}

// An islandNote names a rule, and the node and the root that it is about.
type islandNote struct {
	rule       islandRule
	node, root int
}

type islandRule uint64

const (
	overgrown  islandRule = iota // the node would join two islands, or make one too large
	outOfReach                   // no island can get to the node
	wayOut                       // without the node, the root's island has too little room
	grown                        // the root's island has so many nodes already
	enclosed                     // it has room for no more than so many
)

func (n islandNote) pack() uint64 {
	return (uint64(n.rule)<<graphNodeBits|uint64(n.node))<<graphNodeBits | uint64(n.root)
}

func islandNoteOf(note uint64) islandNote {
	return islandNote{islandRule(note >> (2 * graphNodeBits)), int(note >> graphNodeBits % maxGraphNodes), int(note % maxGraphNodes)}
}

// Propagate rests on a large graph with several islands while it finds nothing, but never once all nodes are decided.
func (p *islandSearch) Propagate(s *engine.Store) bool {
	if len(p.roots) == 1 || len(p.states) < restUnit {
		return p.search(s)
	}
	decided := int(s.Get(p.decided))
	for decided < len(p.states) && p.nodeLits[decided].flagState(s) != guardOpen {
		decided++
	}
	if s.Set(p.decided, uint64(decided)); decided < len(p.states) && p.rests(s) {
		return true
	}
	p.fruitful = false
	ok := p.search(s)
	p.finish(p.fruitful || !ok || len(p.needed) > 0)
	return ok
}

func (p *islandSearch) search(s *engine.Store) bool {
	s.Charge(20 * len(p.states))
	for node := range p.states {
		p.states[node], p.owners[node], p.spare[node] = p.nodeLits[node].flagState(s), noRoot, unreached
	}
	p.shores, p.needed = p.shores[:0], p.needed[:0]
	for i, r := range p.roots {
		if p.states[r.Node] != guardOn {
			return true // its clause comes first
		}
		if !p.survey(s, int32(i)) {
			return false
		}
	}
	p.spread()
	for node, spare := range p.spare {
		if spare == unreached && p.states[node] != guardOff && !p.ruleOut(s, outOfReach, int32(node)) {
			return false
		}
	}
	for i := range p.roots {
		if len(p.roots) == 1 && !p.findCuts(s) || len(p.roots) > 1 && !p.findRoom(s, int32(i)) {
			return false
		}
	}
	for _, note := range p.needed {
		if s.Note(note.pack()); !p.enforce(s, p.nodeLits[note.node].lit) {
			return false
		}
	}
	return true
}

func (p *islandSearch) ruleOut(s *engine.Store, rule islandRule, node int32) bool {
	p.states[node], p.fruitful = guardOff, true
	s.Note(islandNote{rule: rule, node: int(node)}.pack())
	return p.enforce(s, p.nodeLits[node].lit.Not())
}

// survey finds a root's island and its shore, and rules out what it cannot take of that.
func (p *islandSearch) survey(s *engine.Store, root int32) bool {
	r, first := p.roots[root], len(p.shores)
	p.queue, p.owners[r.Node] = append(p.queue[:0], int32(r.Node)), root
	for i := 0; i < len(p.queue); i++ {
		for _, l := range p.linksOf(int(p.queue[i])) {
			switch {
			case p.owners[l.to] == root || p.states[l.to] == guardOff:
			case p.owners[l.to] != noRoot || p.rootAt[l.to] != noRoot:
				if !p.ruleOut(s, overgrown, l.to) {
					return false
				}
			case p.states[l.to] == guardOn:
				p.owners[l.to], p.queue = root, append(p.queue, l.to)
			default:
				p.owners[l.to], p.shores = root, append(p.shores, l.to)
			}
		}
	}
	if s.Note(islandNote{rule: grown, root: int(root)}.pack()); !s.SetMin(r.Size, len(p.queue)) {
		return false
	}
	spare := int32(min(s.Max(r.Size), len(p.states)) - len(p.queue))
	for _, node := range p.queue {
		p.spare[node] = spare
	}
	for _, node := range p.shores[first:] {
		if p.spare[node] = spare - 1; spare == 0 && !p.ruleOut(s, overgrown, node) {
			return false
		}
	}
	return true
}

// spread goes breadth first from all shores at once, those with most to spare first. No island can pass another's shore.
func (p *islandSearch) spread() {
	shores := slices.DeleteFunc(p.shores, func(node int32) bool { return p.states[node] == guardOff })
	if len(p.roots) > 1 {
		slices.SortFunc(shores, func(a, b int32) int { return cmp.Compare(p.spare[b], p.spare[a]) })
	}
	p.queue = p.queue[:0]
	for next := 0; next < len(p.queue) || len(shores) > 0; {
		var node int32
		if next == len(p.queue) || len(shores) > 0 && p.spare[shores[0]] > p.spare[p.queue[next]] {
			node, shores = shores[0], shores[1:]
		} else {
			node, next = p.queue[next], next+1
		}
		if p.spare[node] == 0 {
			return
		}
		for _, l := range p.linksOf(int(node)) {
			if p.spare[l.to] == unreached && p.states[l.to] != guardOff {
				p.spare[l.to], p.queue = p.spare[node]-1, append(p.queue, l.to)
			}
		}
	}
}
