package constraint

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Circuit requires one round trip through all nodes. They are numbered from
// first, and next[i] is the node after node first+i. A lone node follows itself.
func Circuit(next []engine.Var, first int) engine.Constraint {
	return &circuit{slices.Clone(next), first}
}

type circuit struct {
	next  []engine.Var
	first int
}

func (c *circuit) Scope() []engine.Var { return c.next }

func (c *circuit) Holds(values []int) bool {
	node := 0
	for steps := 1; steps <= len(values); steps++ {
		if node = values[node] - c.first; node < 0 || node >= len(values) || (node == 0) != (steps == len(values)) {
			return false
		}
	}
	return true
}

func (c *circuit) Validate(*engine.Model) error {
	if c.first < engine.MinValue || c.first > engine.MaxValue {
		return errors.New("the numbers of its nodes could overflow")
	}
	return nil
}

func (c *circuit) Post(setup *engine.Setup) {
	p := &subtours{circuit: c, entered: make([]bool, len(c.next)), seen: make([]bool, len(c.next))}
	for _, x := range c.next {
		setup.Clause(x.Ge(c.first))
		setup.Clause(x.Le(c.first + len(c.next) - 1))
		word, base, ok := setup.Word(x)
		p.words = append(p.words, successorWord{word, base, ok})
	}
	setup.Post(AllDifferent(c.next...))
	setup.Add(p, engine.Moderate, engine.OnFixed, c.next...)
	setup.Exact()
}

type successorWord struct {
	engine.Word
	base int
	ok   bool
}

// subtours keeps each chain of fixed arcs from closing before it holds every node.
type subtours struct {
	*circuit
	words         []successorWord
	entered, seen []bool
	chain         []int
}

func (p *subtours) Propagate(s *engine.Store) bool {
	clear(p.entered)
	clear(p.seen)
	for _, x := range p.next {
		if s.Min(x) < p.first || s.Max(x) >= p.first+len(p.next) {
			return true // a condition has only just become true, and the clauses have yet to act
		}
		if s.Fixed(x) {
			p.entered[s.Min(x)-p.first] = true
		}
	}
	// The chains that have a head go first. What they do not reach lies on cycles.
	for _, entered := range [...]bool{false, true} {
		for head := range p.next {
			if p.entered[head] == entered && !p.seen[head] && !p.keepOpen(s, head) {
				return false
			}
		}
	}
	return true
}

func (p *subtours) keepOpen(s *engine.Store, head int) bool {
	tail, length := head, 1
	for p.seen[head] = true; s.Fixed(p.next[tail]) && !p.seen[s.Min(p.next[tail])-p.first]; length++ {
		tail = s.Min(p.next[tail]) - p.first
		p.seen[tail] = true
	}
	if length == len(p.next) || !s.Has(p.next[tail], p.first+head) {
		return true
	}
	s.Note(uint64(head)<<32 | uint64(tail))
	return s.Remove(p.next[tail], p.first+head)
}

// Explain says that no other node of the chain can leave it, whatever their order.
func (p *subtours) Explain(e *engine.Explanation) {
	head, tail := int(e.Note()>>32), int(uint32(e.Note()))
	p.chain = p.chain[:0]
	for node := head; node != tail; node = e.Min(p.next[node]) - p.first {
		p.chain = append(p.chain, node)
	}
	for _, node := range p.chain {
		x, w := p.next[node], p.words[node]
		if !w.ok {
			e.Because(x.Eq(e.Min(x)))
			continue
		}
		inside := uint64(1) << uint(p.first+tail-w.base)
		for _, other := range p.chain {
			inside |= 1 << uint(p.first+other-w.base)
		}
		e.BecauseLost(w.Word, ^inside)
	}
}
