package constraint

import "github.com/cpsolve/cpsolve/engine"

// A wideMatcher fails when some open terms have fewer values between them than
// they number, however scattered the values are. It prunes nothing.
type wideMatcher struct {
	backoff
	vars    []engine.Var
	offsets []int
	except  exemptions

	// The matching is kept between runs as a head start.
	terms    []matchedTerm
	owners   map[int]int32 // by value
	searches uint64        // for an augmenting path, so far
	reached  []int32       // by the last of them
}

type matchedTerm struct {
	value           int
	scarce, matched bool
	search          uint64 // the last that reached it
	from            int32  // the term that wanted its value then
}

func newWideMatcher(vars []engine.Var, offsets []int, except exemptions) *wideMatcher {
	return &wideMatcher{
		vars: vars, offsets: offsets, except: except,
		terms: make([]matchedTerm, len(vars)), owners: make(map[int]int32, len(vars)), reached: make([]int32, 0, len(vars)),
	}
}

func (p *wideMatcher) Propagate(s *engine.Store) bool {
	if p.rests(s) {
		return true
	}
	p.release(s)
	for i := range p.terms {
		if t := &p.terms[i]; t.scarce && !t.matched && !p.augment(s, int32(i)) {
			s.Note(p.searches)
			p.ran(true)
			return false
		}
	}
	p.ran(false)
	return true
}

// release takes out of the matching the terms that have lost their value, and those that are sure to find one.
func (p *wideMatcher) release(s *engine.Store) {
	open := 0
	for i, x := range p.vars {
		if p.terms[i].scarce = !s.Fixed(x) && !p.except.offers(s, x); p.terms[i].scarce {
			open++
		}
	}
	for i, x := range p.vars {
		t := &p.terms[i]
		if t.scarce = t.scarce && s.Size(x) < open; t.matched && (!t.scarce || !s.Has(x, t.value-p.offsets[i])) {
			t.matched = false
			delete(p.owners, t.value)
		}
	}
}

// augment finds a value for a term, breadth first. If it cannot, the terms reached have one value too few.
func (p *wideMatcher) augment(s *engine.Store, first int32) bool {
	p.searches++
	p.reached = append(p.reached[:0], first)
	for at := 0; at < len(p.reached); at++ {
		i := p.reached[at]
		x := p.vars[i]
		for v, hi := s.Min(x), s.Max(x); v <= hi; v = s.Next(x, v) {
			owner, taken := p.owners[v+p.offsets[i]]
			if !taken {
				p.shift(i, v+p.offsets[i])
				return true
			}
			if t := &p.terms[owner]; t.search != p.searches {
				t.search, t.from, p.reached = p.searches, i, append(p.reached, owner)
			}
		}
	}
	return false
}

// shift gives a term a free value, and hands its old one back along the path.
func (p *wideMatcher) shift(i int32, value int) {
	for ; ; i = p.terms[i].from {
		t := &p.terms[i]
		p.owners[value] = i
		if t.value, value = value, t.value; !t.matched {
			t.matched = true
			return
		}
	}
}

// Explain can narrow the reason to the terms reached only while the note shows that no search has come since.
func (p *wideMatcher) Explain(e *engine.Explanation) {
	if e.Note() == p.searches {
		for _, i := range p.reached {
			e.BecauseDomain(p.vars[i])
		}
		return
	}
	for _, x := range p.vars {
		e.BecauseDomain(x)
	}
}
