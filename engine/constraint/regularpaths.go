package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A stage is one position of an unrolled automaton.
type stage struct {
	operand
	values []int
	arcs   []arc       // the live ones first; their order is all that ever changes
	dead   engine.Cell // how many arcs are not live
	size   engine.Cell // of the domain when the arcs last matched it, or 0
	stale  bool        // scratch: it has lost arcs in this run, or has never run
}

// livePaths keeps the arcs that lie on a path from the start to the end, and
// the values that they carry. Its note is the position pruned.
type livePaths struct {
	stages   []stage
	leaving  [][]arc
	frontier []int32 // scratch: the nodes reached, position after position
	// A node or value is marked if its stamp is the latest one handed out for that purpose.
	stamps      []uint64
	valueStamps []uint64
	clock       uint64
}

func postPaths(setup *engine.Setup, vars []engine.Var, g *unrolling) {
	p := &livePaths{leaving: g.leaving, stamps: make([]uint64, g.nodes)}
	widest := 0
	for i, x := range vars {
		cells := setup.NewCells(2)
		p.stages = append(p.stages, stage{operand: newOperand(setup, x), values: g.values[i], arcs: slices.Clone(g.arcs[i]), dead: cells, size: cells + 1})
		widest = max(widest, len(g.values[i]))
	}
	p.valueStamps = make([]uint64, widest)
	setup.Add(p, engine.Expensive, engine.OnDomain, vars...)
	setup.Idempotent()
}

func (p *livePaths) tick() uint64 {
	p.clock++
	return p.clock
}

func (st *stage) live(s *engine.Store) []arc { return st.arcs[:len(st.arcs)-int(s.Get(st.dead))] }

// shrink records that only n arcs are live, and reports whether that is news.
func (st *stage) shrink(s *engine.Store, n int) bool {
	dead := uint64(len(st.arcs) - n)
	if dead == s.Get(st.dead) {
		return false
	}
	s.Set(st.dead, dead)
	return true
}

func (p *livePaths) Propagate(s *engine.Store) bool { return p.forward(s) && p.backward(s) }

// forward drops the arcs that have lost their value or their way from the start.
func (p *livePaths) forward(s *engine.Store) bool {
	reached, cutBefore := p.tick(), false
	for i := range p.stages {
		st := &p.stages[i]
		seen, size := s.Get(st.size), uint64(s.Size(st.x))
		if st.stale = seen == 0; seen == size && !cutBefore {
			continue
		}
		if seen != size {
			s.Set(st.size, size)
		}
		present := p.tick()
		for place, v := range st.values {
			if s.Has(st.x, v) {
				p.valueStamps[place] = present
			}
		}
		arcs := st.live(s)
		n := len(arcs)
		s.Charge(5 * (n + len(st.values))) // for the way back too
		for j := n - 1; j >= 0; j-- {
			if a := arcs[j]; p.valueStamps[a.value] == present && (!cutBefore || p.stamps[a.from] == reached) {
				p.stamps[a.to] = reached
			} else {
				n--
				arcs[j], arcs[n] = arcs[n], a
			}
		}
		if n == 0 {
			return false
		}
		cutBefore = st.shrink(s, n)
		st.stale = st.stale || cutBefore
	}
	return true
}

// backward drops the arcs that have lost their way to the end, and the values that have no arc.
func (p *livePaths) backward(s *engine.Store) bool {
	leads, cutAfter := p.tick(), false
	for i := len(p.stages) - 1; i >= 0; i-- {
		st := &p.stages[i]
		if !st.stale && !cutAfter {
			continue
		}
		carried, arcs := p.tick(), st.live(s)
		n := len(arcs)
		for j := n - 1; j >= 0; j-- {
			if a := arcs[j]; !cutAfter || p.stamps[a.to] == leads {
				p.stamps[a.from], p.valueStamps[a.value] = leads, carried
			} else {
				n--
				arcs[j], arcs[n] = arcs[n], a
			}
		}
		if cutAfter = st.shrink(s, n) || st.stale; cutAfter && !p.keepCarried(s, i, carried) {
			return false
		}
	}
	return true
}

func (p *livePaths) keepCarried(s *engine.Store, position int, carried uint64) bool {
	st := &p.stages[position]
	s.Note(uint64(position))
	var mask uint64
	size := uint64(0)
	for place, v := range st.values {
		if p.valueStamps[place] == carried {
			mask |= 1 << uint(v-st.base)
			size++
		} else if !st.isWord && !s.Remove(st.x, v) {
			return false
		}
	}
	if size != s.Get(st.size) {
		s.Set(st.size, size)
	}
	return !st.isWord || s.Keep(st.word, mask)
}

// Explain cuts every path through the pruned values, each as late as it can:
// it cites a lost value only where an arc with it would open a way to the end.
func (p *livePaths) Explain(e *engine.Explanation) {
	target := -1
	if !e.Failed() {
		target = int(e.Note())
	}
	leads := p.tick()
	for i := len(p.stages) - 1; i > 0; i-- {
		present, last := p.markPresent(e, i, target), i == len(p.stages)-1
		for _, a := range p.stages[i].arcs {
			if p.valueStamps[a.value] == present && (last || p.stamps[a.to] == leads) {
				p.stamps[a.from] = leads
			}
		}
	}
	// No node that is reached leads to the end, so the two marks can share the stamps.
	reached := p.tick()
	p.frontier = append(p.frontier[:0], 0)
	for i, first := 0, 0; i < len(p.stages) && first < len(p.frontier); i++ {
		st, nodes := &p.stages[i], p.frontier[first:]
		present, cited := p.markPresent(e, i, target), p.tick()
		if i != target {
			p.citeFree(e, st, cited)
			p.citeOpenings(e, i, nodes, leads, cited)
		}
		first = len(p.frontier)
		for _, node := range nodes {
			for _, a := range p.leaving[node] {
				if stamp := p.valueStamps[a.value]; p.stamps[a.to] != reached && (stamp == present || i != target && stamp != cited) {
					p.stamps[a.to], p.frontier = reached, append(p.frontier, a.to)
				}
			}
		}
	}
}

// citeOpenings cites the values that would take one of nodes to a node that leads to the end.
func (p *livePaths) citeOpenings(e *engine.Explanation, position int, nodes []int32, leads, cited uint64) {
	st, last := &p.stages[position], position == len(p.stages)-1
	for _, node := range nodes {
		for _, a := range p.leaving[node] {
			if (last || p.stamps[a.to] == leads) && p.valueStamps[a.value] != cited {
				p.valueStamps[a.value] = cited
				e.Because(st.x.Ne(st.values[a.value]))
			}
		}
	}
}

// markPresent marks the values that a position had, or at the target, the pruned ones.
func (p *livePaths) markPresent(e *engine.Explanation, position, target int) (stamp uint64) {
	st := &p.stages[position]
	stamp = p.tick()
	_, pruned, _ := e.Pruned()
	_, mask := e.PrunedMask()
	if st.isWord && position != target {
		mask = e.Mask(st.word)
	}
	for place, v := range st.values {
		var present bool
		switch {
		case st.isWord:
			present = mask>>uint(v-st.base)&1 != 0
		case position == target:
			present = v == pruned
		default:
			present = !e.IsTrue(st.x.Ne(v))
		}
		if present {
			p.valueStamps[place] = stamp
		}
	}
	return stamp
}

// citeFree cites the lost values that cost nothing, which may spare others.
func (p *livePaths) citeFree(e *engine.Explanation, st *stage, cited uint64) {
	if !st.isWord {
		return
	}
	free := e.Free(st.word)
	e.BecauseLost(st.word, free)
	for place, v := range st.values {
		if free>>uint(v-st.base)&1 != 0 {
			p.valueStamps[place] = cited
		}
	}
}
