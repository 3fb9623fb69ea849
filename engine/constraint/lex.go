package constraint

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Lex requires a to stand in the relation to b in lexicographic order, as
// [slices.Compare] has it: the first difference decides, and failing that the
// shorter comes first.
func Lex(a []engine.Var, rel Relation, b []engine.Var) engine.Constraint {
	return &lex{slices.Concat(a, b), len(a), rel}
}

type lex struct {
	vars  []engine.Var // a, then b
	split int          // where b starts
	rel   Relation
}

func (c *lex) Scope() []engine.Var          { return c.vars }
func (c *lex) Validate(*engine.Model) error { return c.rel.validate() }
func (c *lex) negation() engine.Constraint  { return &lex{c.vars, c.split, c.rel.not()} }

func (c *lex) Holds(values []int) bool {
	return c.rel.holds(slices.Compare(values[:c.split], values[c.split:]), 0)
}

type varPair struct{ a, b engine.Var }

func (c *lex) Post(setup *engine.Setup) {
	setup.Exact()
	a, b := c.vars[:c.split], c.vars[c.split:]
	tieHolds := c.rel.holds(cmp.Compare(len(a), len(b)), 0)
	if c.rel == Ge || c.rel == Gt {
		a, b = b, a
	}
	var pairs []varPair
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			pairs = append(pairs, varPair{a[i], b[i]})
		}
	}
	switch {
	case !tieHolds && (c.rel == Eq || len(pairs) == 0):
		setup.Clause()
	case c.rel == Eq:
		for _, pair := range pairs {
			setup.Post(Compare(pair.a, Eq, pair.b))
		}
	case c.rel != Ne:
		setup.Add(&lexOrder{pairs, !tieHolds}, engine.Cheap, engine.OnBounds, c.vars...)
	case !tieHolds:
		setup.Add(&lexDiffer{pairs}, engine.Cheap, engine.OnFixed, c.vars...)
	}
}

// A lexOrder propagates a ≤ b or a < b. Its note is the position pruned, and
// in the low bits, whether it was b's and whether a tie there was ruled out.
type lexOrder struct {
	pairs  []varPair
	strict bool
}

const (
	noteLexSecond = 1 << iota
	noteLexNoTie
	lexRuleBits = 2
)

func (p *lexOrder) Propagate(s *engine.Store) bool {
	for i, pair := range p.pairs {
		aLo, bHi := s.Min(pair.a), s.Max(pair.b)
		if aLo == bHi && s.Fixed(pair.a) && s.Fixed(pair.b) && i < len(p.pairs)-1 {
			continue
		}
		note, gap := uint64(i)<<lexRuleBits, 0
		if aLo <= bHi && p.mustExceed(s, i+1) {
			note, gap = note|noteLexNoTie, 1
		}
		if s.Note(note); !s.SetMax(pair.a, bHi-gap) {
			return false
		}
		if s.Note(note | noteLexSecond); !s.SetMin(pair.b, aLo+gap) {
			return false
		}
		if s.Max(pair.a) < s.Min(pair.b) {
			s.Entailed()
		}
		break
	}
	return true
}

// mustExceed reports whether the pairs from a position on break the order whatever values they take.
func (p *lexOrder) mustExceed(s *engine.Store, from int) bool {
	for _, pair := range p.pairs[from:] {
		if aLo, bHi := s.Min(pair.a), s.Max(pair.b); aLo != bHi {
			return aLo > bHi
		}
	}
	return p.strict
}

func (p *lexOrder) Explain(e *engine.Explanation) {
	at, gap := int(e.Note()>>lexRuleBits), 0
	for _, pair := range p.pairs[:at] {
		becauseExceeds(e, pair.a, pair.b, 0)
	}
	if e.Note()&noteLexNoTie != 0 {
		gap = 1
		for _, pair := range p.pairs[at+1:] {
			if e.Min(pair.a) > e.Max(pair.b) {
				becauseExceeds(e, pair.a, pair.b, 1)
				break
			}
			becauseExceeds(e, pair.a, pair.b, 0)
		}
	}
	if _, lo, hi := e.Pruned(); e.Note()&noteLexSecond == 0 {
		e.Because(p.pairs[at].b.Le(lo - 1 + gap))
	} else {
		e.Because(p.pairs[at].a.Ge(hi + 1 - gap))
	}
}

// A lexDiffer propagates that some pair differs. Its note is the pair pruned.
type lexDiffer struct{ pairs []varPair }

func (p *lexDiffer) Propagate(s *engine.Store) bool {
	open := -1
	for i, pair := range p.pairs {
		switch fixed := s.Fixed(pair.a) && s.Fixed(pair.b); {
		case fixed && s.Min(pair.a) != s.Min(pair.b):
			s.Entailed()
			return true
		case !fixed && open >= 0:
			return true
		case !fixed:
			open = i
		}
	}
	open = max(open, 0)
	s.Note(uint64(open))
	last := distinctPair{x: p.pairs[open].a, y: p.pairs[open].b}
	return last.Propagate(s)
}

func (p *lexDiffer) Explain(e *engine.Explanation) {
	for i, pair := range p.pairs {
		if i == int(e.Note()) {
			last := distinctPair{x: pair.a, y: pair.b}
			last.Explain(e)
			continue
		}
		e.Because(pair.a.Eq(e.Min(pair.a)))
		e.Because(pair.b.Eq(e.Min(pair.a)))
	}
}
