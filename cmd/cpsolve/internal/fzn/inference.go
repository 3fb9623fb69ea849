package fzn

import "github.com/cpsolve/cpsolve/engine"

// An inference finds bounds that the constraints put on variables declared
// without them. The engine cannot, since its variables need bounds to exist.
type inference struct {
	*problem
	calls    []call
	targets  []ref     // the variables that lack a bound at the start
	spans    []span    // by ref
	watchers [][]int32 // by ref, the calls on it
	queue    []int32
	queued   []bool
	empty    bool // some variable has no value

	trail   []change // what to undo; kept only under a supposition
	depth   int      // of suppositions
	quiet   bool     // changes wake nothing
	visited []int32  // the calls looked at under the outermost supposition
	budget  int      // arguments that may still be looked at
	floor   int      // the budget at which the present propagation gives up
	least   []int    // scratch for sums
}

type change struct {
	ref ref
	old span
}

func (s span) bounded() bool { return !infinite(s.lo) && !infinite(s.hi) }

func (p *problem) unbounded() (refs []ref) {
	for r, v := range p.variables {
		if !v.domain.bounded() {
			refs = append(refs, ref(r))
		}
	}
	return refs
}

// The budget is a few hundredths of a second, and a share that keeps loading in proportion to the model.
const (
	baseBudget    = 1 << 21
	budgetPerSize = 16
)

func newInference(p *problem) *inference {
	n := &inference{
		problem: p, calls: p.calls.all(), targets: p.unbounded(), spans: make([]span, len(p.variables)),
		watchers: make([][]int32, len(p.variables)), queued: make([]bool, len(p.calls.heads)), budget: baseBudget,
	}
	for r, v := range p.variables {
		n.spans[r] = v.domain.span
	}
	for i := range n.calls {
		c := &n.calls[i]
		if c.bound == nil {
			continue
		}
		c.eachRef(func(r ref) {
			if s := n.of(r); s.lo != s.hi {
				n.watchers[r] = append(n.watchers[r], int32(i))
			}
		})
		n.budget += budgetPerSize * c.size()
		n.wake(int32(i))
	}
	return n
}

// eachRef visits the call's variables, and the constant 0 for each field that is not in use.
func (c *call) eachRef(visit func(ref)) {
	visit(c.control)
	for _, a := range c.args {
		visit(a.ref)
		for _, r := range a.refs {
			visit(r)
		}
	}
}

func (c *call) size() int {
	size := 1
	for _, a := range c.args {
		size += max(len(a.refs), len(a.ints))
	}
	return size
}

func (n *inference) wake(call int32) {
	if !n.queued[call] {
		n.queued[call], n.queue = true, append(n.queue, call)
	}
}

// propagate empties the queue.
func (n *inference) propagate() {
	for len(n.queue) > 0 {
		i := n.queue[0]
		n.queued[i], n.queue = false, n.queue[1:]
		if n.empty || n.depth > 0 && n.budget <= n.floor {
			continue
		}
		if n.depth == 1 {
			n.visited = append(n.visited, i)
		}
		n.budget -= n.calls[i].size()
		n.apply(&n.calls[i])
	}
}

func (n *inference) apply(c *call) {
	switch control := n.of(c.control); {
	case c.form == plain || control.lo == 1:
		c.bound(n, c)
	case control.hi == 0:
		if c.form == reified {
			c.deny(n, c)
		}
	case n.impossible(c.bound, c):
		n.fix(c.control, 0)
	case c.form == reified && n.impossible(c.deny, c):
		n.fix(c.control, 1)
	}
}

// impossible reports whether a rule, taken alone, leaves some variable no value.
func (n *inference) impossible(rule func(*inference, *call), c *call) bool {
	n.quiet = true
	empty := n.suppose(func() { rule(n, c) })
	n.quiet = false
	return empty
}

// suppose undoes what f does, and reports whether it left some variable no value.
func (n *inference) suppose(f func()) bool {
	mark := len(n.trail)
	n.depth++
	f()
	n.depth--
	for i := len(n.trail) - 1; i >= mark; i-- {
		n.spans[n.trail[i].ref] = n.trail[i].old
	}
	empty := n.empty
	n.trail, n.empty = n.trail[:mark], false
	return empty
}

func (n *inference) of(r ref) span { return n.spans[r] }

// narrow weakens a bound that lies beyond the engine's range, so that such a bound never decides anything.
func (n *inference) narrow(r ref, s span) {
	if s.lo = min(s.lo, engine.MaxValue); s.lo < engine.MinValue {
		s.lo = noLower
	}
	if s.hi = max(s.hi, engine.MinValue); s.hi > engine.MaxValue {
		s.hi = noUpper
	}
	old := n.spans[r]
	if s = s.meet(old); s == old {
		return
	}
	if s = n.domain(r).hull(s); s.empty() {
		n.empty = true
		return
	}
	if n.spans[r] = s; n.depth > 0 {
		n.trail = append(n.trail, change{r, old})
	}
	// Bounds can creep for ever, so outside a supposition a mere tightening wakes nothing.
	gained := infinite(old.lo) != infinite(s.lo) || infinite(old.hi) != infinite(s.hi)
	if !n.quiet && (gained || n.budget > 0 && (n.depth > 0 || s.lo == s.hi)) {
		n.budget -= len(n.watchers[r])
		for _, call := range n.watchers[r] {
			n.wake(call)
		}
	}
}
