package fzn

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

// assumedReach is how far the search looks where a variable has no bound.
const assumedReach = min(math.MaxInt32, engine.MaxValue)

// finite fills in the bounds that s lacks.
func (s span) finite() span {
	if s.lo == noLower {
		s.lo = max(min(s.hi, 0)-assumedReach, engine.MinValue)
	}
	if s.hi == noUpper {
		s.hi = min(max(s.lo, 0)+assumedReach, engine.MaxValue)
	}
	return s
}

// doubt says why an exhausted search is no proof, or "" if it is one. With
// the objective's best value, only better solutions matter, and that may bound the rest.
func (b *binding) doubt(best *int) string {
	if len(b.assumed) == 0 {
		return ""
	}
	n := newInference(b.problem)
	switch {
	case best == nil:
	case b.goal == flatzinc.Minimize:
		n.narrow(b.objective, span{noLower, *best - 1})
	default:
		n.narrow(b.objective, span{*best + 1, noUpper})
	}
	n.run()
	for _, r := range b.assumed {
		if searched := b.domain(r).finite(); !n.empty && searched.meet(n.spans[r]) != n.spans[r] {
			v := &b.variables[r]
			return b.fault(v.line, fmt.Sprintf("%s is unbounded and only %d..%d was searched, so the search proves nothing; give it bounds",
				v.name, searched.lo, searched.hi)).Error()
		}
	}
	return ""
}

// An inference finds bounds that the constraints put on variables declared
// without them. It looks again only when a variable gains a bound, not when one tightens.
type inference struct {
	*problem
	spans    []span          // by the root's ref
	watchers map[ref][]int32 // the calls on each variable that lacks a bound
	queue    []int32
	queued   []bool
	empty    bool // some variable has no value
}

func newInference(p *problem) *inference {
	n := &inference{problem: p, spans: make([]span, len(p.variables)), watchers: map[ref][]int32{}, queued: make([]bool, len(p.calls))}
	for r, v := range p.variables {
		n.spans[r] = v.domain.span
	}
	for i, c := range p.calls {
		if c.bound == nil || c.form != plain || c.done {
			continue
		}
		for _, a := range c.args {
			n.watch(int32(i), a.ref)
			for _, r := range a.refs {
				n.watch(int32(i), r)
			}
		}
	}
	return n
}

func (n *inference) watch(call int32, r ref) {
	if s := n.of(r); infinite(s.lo) || infinite(s.hi) {
		r = n.root(r)
		n.watchers[r] = append(n.watchers[r], call)
		n.wake(call)
	}
}

func (n *inference) wake(call int32) {
	if !n.queued[call] {
		n.queued[call], n.queue = true, append(n.queue, call)
	}
}

func (n *inference) run() {
	for len(n.queue) > 0 && !n.empty {
		i := n.queue[0]
		n.queued[i], n.queue = false, n.queue[1:]
		n.calls[i].bound(n, &n.calls[i])
	}
}

func (n *inference) of(r ref) span { return n.spans[n.root(r)] }

// narrow weakens a bound that lies beyond the engine's range, so that such a bound never decides anything.
func (n *inference) narrow(r ref, s span) {
	if s.lo = min(s.lo, engine.MaxValue); s.lo < engine.MinValue {
		s.lo = noLower
	}
	if s.hi = max(s.hi, engine.MinValue); s.hi > engine.MaxValue {
		s.hi = noUpper
	}
	r = n.root(r)
	old := n.spans[r]
	s = s.meet(old)
	n.spans[r], n.empty = s, n.empty || s.empty()
	if infinite(old.lo) != infinite(s.lo) || infinite(old.hi) != infinite(s.hi) {
		for _, call := range n.watchers[r] {
			n.wake(call)
		}
	}
}

// infinite reports whether v is a missing bound, or came from one or from an overflow.
func infinite(v int) bool { return v <= noLower || v == noUpper }

func infinity(positive bool) int {
	if positive {
		return noUpper
	}
	return noLower
}

func plus(a, b int) int {
	switch sum := a + b; {
	case infinite(a):
		return a
	case infinite(b):
		return b
	case (sum > a) != (b > 0) || infinite(sum):
		return infinity(b > 0)
	default:
		return sum
	}
}

func multiply(a, b int) int {
	if high, low := bits.Mul(uint(max(a, -a)), uint(max(b, -b))); high != 0 || low >= noUpper {
		return infinity((a > 0) == (b > 0))
	}
	return a * b
}

// divideDown needs a positive divisor.
func divideDown(n, divisor int) int {
	if n%divisor < 0 {
		return n/divisor - 1
	}
	return n / divisor
}
