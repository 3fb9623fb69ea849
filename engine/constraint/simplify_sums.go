package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// A rootSum is a linear constraint on open roots, with weights for literals that are not on Booleans.
type rootSum struct {
	linearForm // its terms are by rising variable, in scratch space
	lits       []weightedLit
	low, high  int  // of the left side
	same       bool // nothing was substituted or removed
}

func (s *simplifier) sumOnRoots(c *linear, weights []int, lits []engine.Lit) rootSum {
	sum := rootSum{linearForm: linearForm{terms: s.terms[:0], rel: c.rel}, same: true}
	var exact flatSum
	constant, magnitude := 0, 0
	add := func(coeff int, root int32, offset int) {
		lo, hi := s.Bounds(int(root))
		magnitude = exact.plus(magnitude, absInt(exact.times(coeff, max(hi, -lo))))
		sum.terms, constant = append(sum.terms, linearTerm{x: s.vars[root], coeff: coeff}), exact.plus(constant, offset)
	}
	for i, x := range c.vars {
		if lo, hi := s.Bounds(x.Index()); lo == hi {
			constant, sum.same = exact.plus(constant, exact.times(c.coeffs[i], lo)), false
			continue
		}
		image := s.Image(x.Index())
		add(c.coeffs[i]*int(image.Sign), image.Var, exact.times(c.coeffs[i], image.Offset))
		sum.same = sum.same && int(image.Var) == x.Index()
	}
	for i, lit := range lits {
		l, weight := s.Resolve(s.Decode(lit)), weights[i]
		if l.Decided() || weight == 0 {
			if sum.same = false; l == presolve.True {
				constant = exact.plus(constant, weight)
			}
		} else if lo, hi := s.Bounds(int(l.Var)); hi > lo+1 {
			sum.lits, magnitude = append(sum.lits, weightedLit{s.encode(l), weight}), exact.plus(magnitude, absInt(weight))
			sum.same = sum.same && int(l.Var) == lit.Var().Index()
		} else if sum.same = false; l.Negated {
			add(-weight, l.Var, exact.times(weight, hi))
		} else {
			add(weight, l.Var, exact.times(-weight, lo))
		}
	}
	s.terms, sum.k = sum.terms, exact.plus(min(max(c.k, -maxLinearMagnitude-1), maxLinearMagnitude+1), -constant)
	if exact.overflows || magnitude > maxLinearMagnitude {
		s.overflows = true
		return rootSum{}
	}
	sum.k = min(max(sum.k, -magnitude-1), magnitude+1)
	s.normalize(&sum)
	return sum
}

func (s *simplifier) normalize(sum *rootSum) {
	written := len(sum.terms)
	sum.mergeTerms()
	if sum.same = sum.same && len(sum.terms) == written; sum.rel == Ge || sum.rel == Gt {
		for i := range sum.lits {
			sum.lits[i].weight *= -1
		}
	}
	if sum.orient(); len(sum.lits) == 0 {
		sum.reduce()
	}
	for _, t := range sum.terms {
		lo, hi := s.Bounds(t.x.Index())
		sum.low, sum.high = sum.low+min(t.coeff*lo, t.coeff*hi), sum.high+max(t.coeff*lo, t.coeff*hi)
	}
	for _, l := range sum.lits {
		sum.low, sum.high = sum.low+min(l.weight, 0), sum.high+max(l.weight, 0)
	}
}

// reduceSum takes a linear constraint or a sum with literals, and its parts.
func (s *simplifier) reduceSum(whole engine.Constraint, c *linear, weights []int, lits []engine.Lit) engine.Constraint {
	sum := s.sumOnRoots(c, weights, lits)
	switch {
	case sum.k < sum.low || sum.k > sum.high || sum.low == sum.high || sum.rel == Le && sum.k == sum.high:
		return truth(sum.rel.holds(sum.low, sum.k))
	case len(sum.terms) == 1 && len(sum.lits) == 0:
		return s.reduce(sum.terms[0].literal(sum.rel, sum.k))
	case sum.same:
		return whole
	}
	reduced := &linear{make([]int, len(sum.terms)), make([]engine.Var, len(sum.terms)), sum.rel, sum.k}
	for i, t := range sum.terms {
		reduced.coeffs[i], reduced.vars[i] = t.coeff, t.x
	}
	if len(sum.lits) == 0 {
		return reduced
	}
	weights, lits = nil, nil
	for _, l := range sum.lits {
		weights, lits = append(weights, l.weight), append(lits, l.lit)
	}
	return newLiteralSum(*reduced, weights, lits)
}

func (s *simplifier) requireSum(whole engine.Constraint, sum rootSum) engine.Constraint {
	if t := sum.terms; sum.rel == Eq && len(t) == 2 && len(sum.lits) == 0 && absInt(t[0].coeff) == 1 && absInt(t[1].coeff) == 1 {
		s.Merge(int32(t[0].x.Index()), presolve.Image{Var: int32(t[1].x.Index()), Sign: int32(-t[0].coeff * t[1].coeff), Offset: t[0].coeff * sum.k})
		return nil
	}
	if logic := s.asLogic(sum); logic != nil && !s.overflows {
		return s.require(s.reduce(logic))
	}
	return whole
}

// asLogic returns the clause or the group that a sum of Booleans and literals amounts to, or nil.
func (s *simplifier) asLogic(sum rootSum) engine.Constraint {
	if slices.ContainsFunc(sum.terms, func(t linearTerm) bool {
		lo, hi := s.Bounds(t.x.Index())
		return hi > lo+1 || s.IsObjective(t.x.Index())
	}) {
		return nil
	}
	lightest, second, heaviest := maxLinearMagnitude, maxLinearMagnitude, 0
	var raising []engine.Lit // each adds to the least sum
	add := func(l engine.Lit, weight int) {
		if weight < 0 {
			l, weight = l.Not(), -weight
		}
		raising = append(raising, l)
		lightest, second, heaviest = min(lightest, weight), min(second, max(lightest, weight)), max(heaviest, weight)
	}
	for _, t := range sum.terms {
		_, hi := s.Bounds(t.x.Index())
		add(t.x.Eq(hi), t.coeff)
	}
	for _, l := range sum.lits {
		add(l.lit, l.weight)
	}
	room, excess := sum.k-sum.low, sum.high-sum.k
	switch alike := lightest == heaviest; {
	case sum.rel == Ne && alike && len(raising) == 2 && room == lightest:
		return Xor(raising[0], raising[1].Not())
	case sum.rel == Ne:
	case room == 0:
		return &clause{raising, true}
	case sum.rel == Eq && excess == 0:
		return &clause{opposites(raising), true}
	case sum.rel == Eq && alike && room == lightest:
		return &atMostOne{lits: raising, exactly: true}
	case sum.rel == Eq && alike && excess == lightest:
		return &atMostOne{lits: opposites(raising), exactly: true}
	case sum.rel == Le && excess <= lightest:
		return &clause{lits: opposites(raising)}
	case sum.rel == Le && heaviest <= room && room-lightest < second:
		return &atMostOne{lits: raising}
	}
	return nil
}

// opposites negates lits in place.
func opposites(lits []engine.Lit) []engine.Lit {
	for i, l := range lits {
		lits[i] = l.Not()
	}
	return lits
}
