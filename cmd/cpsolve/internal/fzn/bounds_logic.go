package fzn

import "slices"

func (n *inference) clause(c *call)    { n.some(c.args[0].refs, c.args[1].refs) }
func (n *inference) notClause(c *call) { n.all(c.args[0].refs, 0); n.all(c.args[1].refs, 1) }
func (n *inference) or(c *call)        { n.some(c.args[0].refs, nil) }
func (n *inference) notOr(c *call)     { n.all(c.args[0].refs, 0) }
func (n *inference) and(c *call)       { n.all(c.args[0].refs, 1) }
func (n *inference) notAnd(c *call)    { n.some(nil, c.args[0].refs) }
func (n *inference) xor(c *call)       { n.parity(c.args[0].refs, 1) }
func (n *inference) notXor(c *call)    { n.parity(c.args[0].refs, 0) }
func (n *inference) setIn(c *call)     { n.narrow(c.args[0].ref, c.args[1].set.hull(n.of(c.args[0].ref))) }
func (n *inference) notSetIn(c *call)  { n.avoid(c.args[0].ref, c.args[1].set) }

func (n *inference) fix(r ref, value int) { n.narrow(r, span{value, value}) }

func (n *inference) all(refs []ref, value int) {
	for _, r := range refs {
		n.fix(r, value)
	}
}

// some requires one of positive to be true, or one of negative to be false.
func (n *inference) some(positive, negative []ref) {
	last, lastValue := ref(-1), 0
	for value, refs := range [2][]ref{negative, positive} {
		for _, r := range refs {
			if s := n.of(r); s.lo <= value && value <= s.hi {
				if last >= 0 {
					return
				}
				last, lastValue = r, value
			}
		}
	}
	if last < 0 {
		n.empty = true
		return
	}
	n.fix(last, lastValue)
}

func (n *inference) parity(refs []ref, wanted int) {
	open := ref(-1)
	for _, r := range refs {
		switch s := n.of(r); {
		case s.lo == s.hi:
			wanted ^= s.lo
		case open >= 0:
			return
		default:
			open = r
		}
	}
	if open < 0 {
		n.empty = n.empty || wanted != 0
		return
	}
	n.fix(open, wanted)
}

// avoid moves r's bounds off the members of a set.
func (n *inference) avoid(r ref, set *intSet) {
	s := n.of(r)
	if set.values == nil {
		if set.has(s.lo) {
			s.lo = set.hi + 1
		}
		if set.has(s.hi) {
			s.hi = set.lo - 1
		}
	}
	for set.values != nil && set.has(s.lo) {
		s.lo++
	}
	for set.values != nil && set.has(s.hi) {
		s.hi--
	}
	n.narrow(r, s)
}

// hull returns the span of the members that lie in t.
func (s intSet) hull(t span) span {
	if t = t.meet(s.span); s.values == nil || t.empty() {
		return t
	}
	first, _ := slices.BinarySearch(s.values, t.lo)
	end, _ := slices.BinarySearch(s.values, t.hi+1)
	return span{s.values[first], s.values[end-1]}
}
