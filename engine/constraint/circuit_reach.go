package constraint

import (
	"math"

	"github.com/cpsolve/cpsolve/engine"
)

// reachability searches depth first from a node that must be visited. It skips
// the nodes outside that node's strongly connected component, and then prunes
// by the shape of the tree, after Francis and Stuckey, "Explaining circuit propagation".
//
// A witness is a node that must be visited, and that a wrong arc would cut off.
type reachability struct {
	*digraph
	backoff
	root     int
	order    []int // by node: its number in the search, from 1; or 0, or stranded
	visited  int
	stack    []int
	barrier  int // the first number in the root's latest finished subtree that has a witness
	witness  int // in that subtree
	findings []reachFinding
	set      nodeSet
}

// stranded stands for the number of a node that has no way back to the root.
const stranded = math.MaxInt

type reachRule uint64

const (
	cannotReach reachRule = iota // the node `from` has no path to `to`, and the witness is one of them
	onlyExit                     // each path from the witness to the pivot takes the arc
	bypass                       // from the pivot round to itself, the witness fits neither before the arc nor after it
)

// A reachFinding is a pruning with all that its explanation needs. It fits a note.
type reachFinding struct {
	rule                     reachRule
	from, to, pivot, witness int
	slot                     int // for onlyExit; not in the note
}

const reachNoteBits = 15

func (f *reachFinding) note() uint64 {
	note := uint64(f.rule)
	for _, node := range [...]int{f.from, f.to, f.pivot, f.witness} {
		note = note<<reachNoteBits | uint64(node)
	}
	return note
}

func reachFindingOf(note uint64) reachFinding {
	field := func(i int) int { return int(note >> (i * reachNoteBits) & (1<<reachNoteBits - 1)) }
	return reachFinding{rule: reachRule(field(4)), from: field(3), to: field(2), pivot: field(1), witness: field(0)}
}

func postReachability(setup *engine.Setup, g *digraph, scope []engine.Var) {
	if n := g.nodes(); n > 1 && n <= 1<<reachNoteBits {
		setup.Add(&reachability{digraph: g, order: make([]int, n), set: newNodeSet(n)}, engine.Expensive, engine.OnDomain, scope...)
	}
}

func (p *reachability) Propagate(s *engine.Store) bool {
	if p.rests(s) || !p.chooseRoot(s) {
		return true
	}
	clear(p.order)
	p.visited, p.barrier, p.stack, p.findings = 0, 0, p.stack[:0], p.findings[:0]
	p.visit(s, p.root)
	p.findCutOff(s)
	p.ran(len(p.findings) > 0)
	for i := range p.findings {
		if !p.apply(s, &p.findings[i]) {
			return false
		}
	}
	return true
}

// chooseRoot moves on after a fruitless search, since each root shows other prunings.
func (p *reachability) chooseRoot(s *engine.Store) bool {
	if p.hasDepot() || len(p.findings) > 0 && p.mustVisit(s, p.root) {
		return true
	}
	for range p.order {
		if p.root = (p.root + 1) % p.nodes(); p.mustVisit(s, p.root) {
			return true
		}
	}
	return false
}

// A subtree sums up the arcs that leave its nodes.
type subtree struct {
	low, second int // the two least numbers that they lead to
	from, slot  int // the arc to the least
	witness     int
}

func (t *subtree) addArc(number, from, slot int) {
	if number < t.low {
		t.low, t.second, t.from, t.slot = number, t.low, from, slot
	} else {
		t.second = min(t.second, number)
	}
}

func (p *reachability) visit(s *engine.Store, node int) subtree {
	p.visited++
	unwind(p.visited)
	number, height := p.visited, len(p.stack)
	p.order[node], p.stack = number, append(p.stack, node)
	t := subtree{low: stranded, second: stranded, witness: noNode}
	childrenLow := stranded
	slot, end := p.slots(node)
	for slot = p.possible(s, node, slot); slot < end; slot = p.possible(s, node, slot+1) {
		to := p.head(slot)
		if p.order[to] != 0 {
			if t.addArc(p.order[to], node, slot); p.order[to] < p.barrier && node != p.root {
				p.findBypass(node, to, p.root, p.witness)
			}
			continue
		}
		child := p.visit(s, to)
		t.addArc(child.low, child.from, child.slot)
		t.second, t.witness, childrenLow = min(t.second, child.second), max(t.witness, child.witness), min(childrenLow, child.low)
		switch {
		case node != p.root && childrenLow >= number:
			p.findBypass(node, to, node, p.root)
		case node == p.root && !p.hasDepot() && child.witness != noNode:
			p.barrier, p.witness = p.order[to], child.witness
		}
	}
	if p.mustVisit(s, node) {
		t.witness = node
	}
	switch {
	case node == p.root:
		// No arc leads to a later subtree, so the trip must start in the last that it needs.
		for slot = p.possible(s, node, 0); p.barrier > 0 && slot < end; slot = p.possible(s, node, slot+1) {
			if p.order[slot] < p.barrier {
				p.findBypass(node, slot, node, p.witness)
			}
		}
	case t.low >= number:
		for _, member := range p.stack[height:] {
			p.order[member] = stranded
		}
		p.stack = p.stack[:height]
	case t.second >= number && t.witness != noNode && !s.IsTrue(p.lit(t.from, t.slot)):
		p.findings = append(p.findings, reachFinding{onlyExit, t.from, p.head(t.slot), p.root, t.witness, t.slot})
	}
	return t
}

func (p *reachability) findBypass(from, to, pivot, witness int) {
	p.findings = append(p.findings, reachFinding{rule: bypass, from: from, to: to, pivot: pivot, witness: witness})
}

// findCutOff finds the nodes outside the root's component. With any, the other findings are dropped: they rely on there being none.
func (p *reachability) findCutOff(s *engine.Store) {
	dropped := false
	for node, number := range p.order {
		skipped := p.skips[node].present && p.skips[node].flagState(s) == guardOn
		if number != stranded && (number != 0 || skipped) {
			continue
		}
		if !dropped {
			p.findings, dropped = p.findings[:0], true
		}
		f := reachFinding{rule: cannotReach, from: p.root, to: node, pivot: p.root, witness: node}
		if number == stranded {
			f.from, f.to = f.to, f.from
		}
		p.findings = append(p.findings, f)
	}
}

func (p *reachability) apply(s *engine.Store, f *reachFinding) bool {
	s.Note(f.note())
	switch f.rule {
	case cannotReach:
		return p.skip(s, f.witness)
	case onlyExit:
		return s.Enforce(p.lit(f.from, f.slot))
	default:
		return p.forbid(s, f.from, f.to)
	}
}

// Explain finds the cuts afresh. Arcs that were lost since the search only make their sides smaller.
func (p *reachability) Explain(e *engine.Explanation) {
	f := reachFindingOf(e.Note())
	p.set.clear()
	switch f.rule {
	case cannotReach:
		p.citeCut(e, f.from, noNode, noNode)
		p.citeVisit(e, f.pivot)
	case onlyExit:
		p.citeCut(e, f.witness, f.from, f.to)
		p.citeVisit(e, f.pivot)
		p.citeVisit(e, f.witness)
	default:
		p.set.add(f.pivot)
		p.citeCut(e, f.to, noNode, noNode)
		if f.from != f.pivot {
			p.citeCut(e, f.witness, noNode, noNode)
			p.citeVisit(e, f.pivot)
		}
		p.citeVisit(e, f.witness)
	}
}

// citeCut adds to the set what start can reach without passing through the set
// or from one node straight to another, and cites the lost arcs that leave those nodes.
func (p *reachability) citeCut(e *engine.Explanation, start, notFrom, notTo int) {
	before := len(p.set.members)
	p.set.add(start)
	for i := before; i < len(p.set.members); i++ {
		node := p.set.members[i]
		for slot, end := p.slots(node); slot < end; slot++ {
			if to := p.head(slot); !p.set.has[to] && (node != notFrom || to != notTo) && !e.IsTrue(p.lit(node, slot).Not()) {
				p.set.add(to)
			}
		}
	}
	for _, node := range p.set.members[before:] {
		p.citeExits(e, node, &p.set)
	}
}
