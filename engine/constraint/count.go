package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Count requires result to be the number of vars that equal value.
func Count(result engine.Var, value int, vars ...engine.Var) engine.Constraint {
	return &count{append([]engine.Var{result}, vars...), value}
}

type count struct {
	vars  []engine.Var // the result first
	value int
}

func (c *count) Scope() []engine.Var { return c.vars }

func (c *count) Holds(values []int) bool {
	n := 0
	for _, v := range values[1:] {
		if v == c.value {
			n++
		}
	}
	return n == values[0]
}

func (c *count) Post(setup *engine.Setup) {
	p := &counter{result: c.vars[0], value: c.value, cells: setup.NewCells(2)}
	for _, x := range c.vars[1:] {
		if lo, hi := setup.Model().Bounds(x); lo <= c.value && c.value <= hi {
			p.vars = append(p.vars, x)
		}
	}
	p.order = append(p.order, p.vars...)
	setup.Add(p, costOfScan(len(p.vars)), engine.OnDomain, p.vars...)
	setup.Watch(engine.OnBounds, p.result)
	setup.Idempotent()
	setup.Exact()
}

// A counter propagates a count to domain consistency.
type counter struct {
	result engine.Var
	value  int
	vars   []engine.Var
	order  []engine.Var // vars, with the decided ones first
	facts  []engine.Lit // scratch space for explanations
	cells  engine.Cell  // how many are decided, and how many of those have the value
}

// The notes of a counter. Above these bits is the bound on the result that was reached.
const (
	noteCountRises = iota
	noteCountFalls
	noteCountFull
	noteCountShort
	counterRuleBits = 2
)

func (p *counter) Propagate(s *engine.Store) bool {
	sure, open := p.sortOut(s)
	possible := sure + len(open)
	if s.Min(p.result) < sure {
		if s.Note(noteCountRises); !s.SetMin(p.result, sure) {
			return false
		}
	}
	if s.Max(p.result) > possible {
		if s.Note(noteCountFalls); !s.SetMax(p.result, possible) {
			return false
		}
	}
	full := s.Max(p.result) == sure
	switch {
	case full:
		s.Note(uint64(sure)<<counterRuleBits | noteCountFull)
	case s.Min(p.result) == possible:
		s.Note(uint64(possible)<<counterRuleBits | noteCountShort)
	default:
		return true
	}
	s.Entailed()
	for _, x := range open {
		if full && !s.Remove(x, p.value) || !full && !s.Assign(x, p.value) {
			return false
		}
	}
	return true
}

// sortOut returns how many variables have the value for sure, and those that may yet.
func (p *counter) sortOut(s *engine.Store) (sure int, open []engine.Var) {
	before := int(s.Get(p.cells))
	decided, sure := before, int(s.Get(p.cells+1))
	for i := before; i < len(p.order); i++ {
		x := p.order[i]
		if s.Has(x, p.value) {
			if !s.Fixed(x) {
				continue
			}
			sure++
		}
		p.order[i], p.order[decided] = p.order[decided], x
		decided++
	}
	if decided != before {
		s.Set(p.cells, uint64(decided))
		s.Set(p.cells+1, uint64(sure))
	}
	return sure, p.order[decided:]
}

func (p *counter) Explain(e *engine.Explanation) {
	pruned, lo, hi := e.Pruned()
	switch bound := int(e.Note() >> counterRuleBits); e.Note() & (1<<counterRuleBits - 1) {
	case noteCountRises:
		p.cite(e, hi+1, true, engine.Var{})
	case noteCountFalls:
		p.cite(e, len(p.vars)-lo+1, false, engine.Var{})
	case noteCountFull:
		e.Because(p.result.Le(bound))
		p.cite(e, bound, true, pruned)
	default:
		e.Because(p.result.Ge(bound))
		p.cite(e, len(p.vars)-bound, false, pruned)
	}
}

// cite gives n variables other than skip that had the value, or that lacked it.
// It takes those first that the root's bounds settle.
func (p *counter) cite(e *engine.Explanation, n int, equal bool, skip engine.Var) {
	p.facts = p.facts[:0]
	for _, x := range p.vars {
		fact := x.Ne(p.value)
		if equal {
			fact = fact.Not()
		}
		if x != skip && e.IsTrue(fact) {
			p.facts = append(p.facts, fact)
		}
	}
	spare := len(p.facts) - n
	for _, fact := range slices.Backward(p.facts) {
		if spare > 0 {
			if lo, hi := e.Root(fact.Var()); lo != hi && lo <= p.value && p.value <= hi {
				spare--
				continue
			}
		}
		e.Because(fact)
	}
}
