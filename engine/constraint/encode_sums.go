package constraint

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
)

// maxPartialSums is the most that get a Boolean each. Beyond it a sum is added up in binary, which propagates less.
const maxPartialSums = 20_000

// orAnd returns a literal that is true exactly when either is, or both p and q are.
func orAnd(b *cnf.Builder, either, p, q cnf.Lit) cnf.Lit {
	switch {
	case either == cnf.True || p == cnf.False || q == cnf.False:
		return either
	case p == cnf.True && (q == cnf.True || either == cnf.False):
		return q
	case q == cnf.True && either == cnf.False:
		return p
	}
	result := b.NewLit()
	b.Clause(-either, result)
	b.Clause(-p, -q, result)
	b.Clause(-result, either, p)
	b.Clause(-result, either, q)
	return result
}

func bothOf(b *cnf.Builder, p, q cnf.Lit) cnf.Lit   { return orAnd(b, cnf.False, p, q) }
func eitherOf(b *cnf.Builder, p, q cnf.Lit) cnf.Lit { return -bothOf(b, -p, -q) }

// A booleanSum is a constant, and a positive weight for each true literal.
type booleanSum struct {
	constant int
	terms    []booleanTerm
}

type booleanTerm struct {
	weight int
	lit    cnf.Lit
}

func booleanCount(lits []cnf.Lit) (s booleanSum) {
	for _, l := range lits {
		s.add(1, l)
	}
	return s
}

func (s *booleanSum) add(weight int, l cnf.Lit) {
	if weight < 0 {
		s.constant, weight, l = s.constant+weight, -weight, -l
	}
	if l == cnf.True {
		s.constant += weight
	} else if l != cnf.False && weight != 0 {
		s.terms = append(s.terms, booleanTerm{weight, l})
	}
}

// addVar adds coeff times x if condition is true, as a term for each step from one value to the next.
func (s *booleanSum) addVar(b *cnf.Builder, coeff int, x engine.Var, condition cnf.Lit) {
	last, first := 0, true
	for value := range b.Values(x) {
		reached := condition
		if !first {
			reached = bothOf(b, condition, b.Lit(x.Ge(value)))
		}
		s.add(coeff*(value-last), reached)
		last, first = value, false
	}
}

// require compares the sum with k.
func (s *booleanSum) require(b *cnf.Builder, rel Relation, k int) {
	k -= s.constant
	total := 0
	for _, t := range s.terms {
		total += t.weight
	}
	var atMost func(k int) cnf.Lit
	if n := len(s.terms); n < bits.Len(maxPartialSums) || min(k, total-k) < max(maxPartialSums/n, 3) {
		atMost = s.partialSums(b)
	} else {
		atMost = s.binarySum(b)
	}
	switch rel {
	case Eq:
		b.Clause(atMost(k))
		b.Clause(-atMost(k - 1))
	case Ne:
		b.Clause(-atMost(k), atMost(k-1))
	case Le:
		b.Clause(atMost(k))
	case Gt:
		b.Clause(-atMost(k))
	case Ge:
		b.Clause(-atMost(k - 1))
	case Lt:
		b.Clause(atMost(k - 1))
	}
}

// partialSums returns a function for the literal that the terms come to at most k. It builds a decision diagram.
func (s *booleanSum) partialSums(b *cnf.Builder) func(k int) cnf.Lit {
	slices.SortStableFunc(s.terms, func(p, q booleanTerm) int { return cmp.Compare(q.weight, p.weight) })
	reach := make([]int, len(s.terms)+1) // of the terms from each on
	for i, t := range slices.Backward(s.terms) {
		reach[i] = reach[i+1] + t.weight
	}
	nodes := map[[2]int]cnf.Lit{}
	var atMost func(from, k int) cnf.Lit
	atMost = func(from, k int) cnf.Lit {
		if k < 0 {
			return cnf.False
		}
		if k >= reach[from] {
			return cnf.True
		}
		node, ok := nodes[[2]int{from, k}]
		if !ok {
			t := s.terms[from]
			with, without := atMost(from+1, k-t.weight), atMost(from+1, k)
			node = orAnd(b, with, -t.lit, without)
			b.Clause(-node, without)
			nodes[[2]int{from, k}] = node
		}
		return node
	}
	return func(k int) cnf.Lit { return atMost(0, k) }
}

// binarySum is like partialSums for a k that is not negative, with about one adder for each set bit of the weights.
func (s *booleanSum) binarySum(b *cnf.Builder) func(k int) cnf.Lit {
	var digits [bits.UintSize - 1]cnf.Lit
	var column []cnf.Lit
	for place := range digits {
		for _, t := range s.terms {
			if t.weight>>place&1 != 0 {
				column = append(column, t.lit)
			}
		}
		if len(column)%2 == 0 {
			column = append(column, cnf.False)
		}
		var carries []cnf.Lit
		for len(column) > 1 {
			digit, carry := fullAdder(b, column[0], column[1], column[2])
			column, carries = append(column[3:], digit), append(carries, carry)
		}
		digits[place], column = column[0], carries
	}
	return func(k int) cnf.Lit {
		atMost := cnf.True
		for place, digit := range digits {
			if k>>place&1 != 0 {
				atMost = eitherOf(b, -digit, atMost)
			} else {
				atMost = bothOf(b, -digit, atMost)
			}
		}
		return atMost
	}
}

func fullAdder(b *cnf.Builder, p, q, r cnf.Lit) (digit, carry cnf.Lit) {
	digit, carry = b.NewLit(), b.NewLit()
	for _, sign := range [...]cnf.Lit{1, -1} {
		b.Clause(sign*p, sign*q, sign*r, -sign*digit)
		for range 3 {
			b.Clause(sign*p, sign*q, -sign*carry)
			b.Clause(sign*p, sign*q, -sign*r, sign*digit)
			p, q, r = q, r, p
		}
	}
	return digit, carry
}

func (c *literalSum) Encode(b *cnf.Builder) {
	var sum booleanSum
	for i, l := range c.lits {
		sum.add(c.weights[i], b.Lit(l))
	}
	for i, x := range c.linear.vars {
		sum.addVar(b, c.linear.coeffs[i], x, cnf.True)
	}
	sum.require(b, c.linear.rel, min(max(c.linear.k, engine.MinValue-1), engine.MaxValue+1))
}
