package constraint

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// A signature is a constraint in a form that its duplicates share: the truth, or the result, of what the key describes.
type signature struct {
	key    []int
	truth  presolve.Literal
	result engine.Var // if the key describes a function
}

// The first word of a key.
const (
	keyClause = iota
	keyAtMostOne
	keyExactlyOne
	keyXor
	keyEqual
	keyAtMost
	keyImplies
	keyElement
	keyMin
	keyMax
	keyArithmetic // plus the operation
)

func (sig *signature) addLiterals(kind int, literals ...presolve.Literal) {
	slices.SortFunc(literals, presolve.Literal.Compare)
	sig.key = append(sig.key, kind, len(literals))
	for _, l := range literals {
		subject, comparison := l.Words()
		sig.key = append(sig.key, subject, comparison)
	}
}

// sign fills in the signature of c, and reports whether it has one.
func (s *simplifier) sign(c engine.Constraint, sig *signature) bool {
	list := func(kind int, lits []engine.Lit, negated bool) bool {
		open, held, _ := s.unfold(lits)
		sig.addLiterals(kind, open...)
		sig.truth = presolve.True.NotIf(negated)
		return held == 0
	}
	function := func(kind int) bool {
		scope := c.Scope()
		sig.key, sig.truth, sig.result = append(sig.key, kind), presolve.True, scope[0]
		for _, x := range scope[1:] {
			sig.key = append(sig.key, s.StandIn(x.Index()))
		}
		return true
	}
	switch sig.key, sig.result = sig.key[:0], (engine.Var{}); c := c.(type) {
	case *arithmetic:
		return function(keyArithmetic + int(c.op))
	case *element:
		return function(keyElement)
	case *extremum:
		if c.least {
			return function(keyMin)
		}
		return function(keyMax)
	case *clause:
		return list(keyClause, c.lits, c.negated)
	case *xor:
		return list(keyXor, c.lits, false)
	case *atMostOne:
		if c.exactly {
			return list(keyExactlyOne, c.lits, c.negated)
		}
		return list(keyAtMostOne, c.lits, c.negated)
	case *linear:
		return sig.addSum(s.sumOnRoots(c, nil, nil))
	case *reified:
		if _, nested := c.inner.(*reified); nested || !s.sign(c.inner, sig) || sig.result != (engine.Var{}) {
			return false
		}
		if flag := s.Unfold(s.Decode(c.flag)); c.iff {
			sig.truth = flag.NotIf(sig.truth.Negated)
		} else {
			sig.addLiterals(keyImplies, flag, sig.truth)
			sig.truth = presolve.True
			return !flag.Decided()
		}
		return true
	}
	return false
}

// addSum makes the first coefficient positive, so that a comparison and its opposite have one key.
func (sig *signature) addSum(sum rootSum) bool {
	if len(sum.terms) == 0 {
		return false
	}
	sign, negated := 1, sum.rel == Ne
	if sum.terms[0].coeff < 0 {
		sign = -1
	}
	kind, k := keyEqual, sign*sum.k
	if sum.rel == Le {
		if kind = keyAtMost; sign < 0 {
			k, negated = k-1, true
		}
	}
	sig.key, sig.truth = append(sig.key, kind, len(sum.terms), k), presolve.True.NotIf(negated)
	for _, t := range sum.terms {
		sig.key = append(sig.key, t.x.Index(), sign*t.coeff)
	}
	return true
}

func (sig *signature) hash() (hash uint64) {
	for _, word := range sig.key {
		hash = (hash ^ hash>>29 + uint64(word) + 1) * 0x9e3779b97f4a7c15
	}
	return hash
}

// removeDuplicates keeps the first of the constraints with one key, and equates their truths or results.
// Two binary clauses that are each other's converse become an equivalence. It reports whether it learned anything.
func (s *simplifier) removeDuplicates() bool {
	before, places := s.Changes, make(map[uint64]int32, len(s.Constraints))
	var own, earlier signature
	var place int32 // of the earlier
	find := func() (found bool) {
		place, found = places[own.hash()]
		return found && s.sign(s.Constraints[place], &earlier) && slices.Equal(own.key, earlier.key)
	}
	for i, c := range s.Constraints {
		if !s.sign(c, &own) {
			continue
		}
		if find() {
			s.Equate(own.truth, earlier.truth)
			if s.Constraints[i] = nil; own.result != earlier.result {
				s.Constraints[i] = s.require(s.reduce(Compare(own.result, Eq, earlier.result)))
			}
			continue
		}
		places[own.hash()] = int32(i)
		if a, b, ok := s.binary(c); ok {
			own.key = own.key[:0]
			own.addLiterals(keyClause, a.Not(), b.Not())
			if find() && earlier.truth == presolve.True {
				s.Equate(a, b.Not())
				s.Constraints[i], s.Constraints[place] = nil, nil
			}
		}
	}
	return s.Changes != before
}

// binary returns the literals of a clause that has two, both open.
func (s *simplifier) binary(c engine.Constraint) (a, b presolve.Literal, ok bool) {
	if c, isClause := c.(*clause); isClause && len(c.lits) == 2 && !c.negated {
		a, b = s.Unfold(s.Decode(c.lits[0])), s.Unfold(s.Decode(c.lits[1]))
		return a, b, !a.Decided() && !b.Decided()
	}
	return a, b, false
}

// gatherCliques replaces binary clauses by at-most-one groups.
func (s *simplifier) gatherCliques() {
	var (
		literals []presolve.Literal
		edges    [][2]int32
		places   []int32
	)
	nodes := map[presolve.Literal]int32{}
	nodeOf := func(l presolve.Literal) int32 {
		node, known := nodes[l]
		if !known {
			node, literals = int32(len(literals)), append(literals, l)
			nodes[l] = node
		}
		return node
	}
	for i, c := range s.Constraints {
		if a, b, ok := s.binary(c); ok {
			edges, places = append(edges, [2]int32{nodeOf(a.Not()), nodeOf(b.Not())}), append(places, int32(i))
		}
	}
	cliques, covered := presolve.Cliques(len(literals), edges)
	for edge, place := range places {
		if covered[edge] {
			s.Constraints[place] = nil
		}
	}
	for _, clique := range cliques {
		group := &atMostOne{lits: make([]engine.Lit, len(clique))}
		for i, node := range clique {
			group.lits[i] = s.encode(literals[node])
		}
		s.Constraints = append(s.Constraints, group)
	}
}
