package core

import "math/big"

const (
	// chainEffort bounds the changes and terms looked at, so that a long but honest propagation loses little.
	chainEffort = slowChanges
	linkEffort  = 16
	// Rounding can make the outcome depend on where a cycle is entered, and on the laps taken.
	cycleStarts = 4
	cycleLaps   = 4
)

// A link is the inequality a*from ≤ b*to + c, with a and b positive. A key
// stands for its variable if it is an upper bound's, and else for the negation.
type link struct {
	from, to Key
	a, b, c  *big.Int
}

// round divides by the common divisor of a and b, which is where whole numbers help.
func (l link) round() link {
	divisor := new(big.Int).GCD(nil, nil, l.a, l.b)
	return link{l.from, l.to, new(big.Int).Div(l.a, divisor), new(big.Int).Div(l.b, divisor), new(big.Int).Div(l.c, divisor)}
}

// then eliminates the variable that l ends and next starts with.
func (l link) then(next link) link {
	times := func(x, y *big.Int) *big.Int { return new(big.Int).Mul(x, y) }
	c := times(l.c, next.a)
	return link{l.from, next.to, times(l.a, next.a), times(l.b, next.b), c.Add(c, times(l.b, next.c))}.round()
}

// hopelessCycle returns a variable whose bound has been creeping round a cycle
// of inequalities that cannot all hold.
func (s *Store) hopelessCycle() (v Var, found bool) {
	chain := s.creepingChain()
	for start := range min(cycleStarts, len(chain)) {
		sum, laps := chain[start], 0
		for _, next := range chain[start+1:] {
			if sum = sum.then(next); sum.to == sum.from {
				if sum.a.Cmp(sum.b) == 0 && sum.c.Sign() < 0 {
					return sum.from.Var(), true
				}
				laps++
			}
			if laps == cycleLaps || sum.a.BitLen()+sum.b.BitLen() > 512 {
				break
			}
		}
	}
	return 0, false
}

// creepingChain walks the trail backwards, from each bound to the one whose
// move it most likely followed. It returns the laps of the cycle that it ends up in.
func (s *Store) creepingChain() []link {
	var chain []link
	seen, effort := map[Key]int{}, chainEffort
	entry, wanted := -1, 0
	for at := len(s.changes) - 1; at >= 0 && effort > 0 && (entry < 0 || len(chain) < wanted); {
		l, earlier := s.linkAt(at, &effort)
		if earlier < 0 && entry >= 0 {
			break
		}
		if earlier < 0 {
			chain, at = chain[:0], at-1
			clear(seen)
			continue
		}
		if first, again := seen[l.from]; again && entry < 0 {
			// One bound may come up more than once in a lap, so take twice the laps.
			entry, wanted = first, first+cycleStarts+2*cycleLaps*(len(chain)-first)
		}
		seen[l.from] = len(chain)
		chain, at = append(chain, l), earlier
	}
	if entry < 0 {
		return nil
	}
	return chain[entry:]
}

// linkAt returns an inequality behind the change at a position, and the
// position of the latest earlier change to a bound that it reads, or -1.
func (s *Store) linkAt(at int, effort *int) (l link, earlier int) {
	*effort -= linkEffort
	moved := s.changes[at]
	if !moved.key.isBound() {
		return link{}, -1
	}
	earlier = -1
	s.relax(moved.cause, func(coeffs []int, vars []Var, k int) {
		terms := map[Key]int{} // by the bound that each one's least value depends on
		for i, x := range vars {
			if coeffs[i] > 0 {
				terms[largeKey(x, Ge)] = i
			} else if coeffs[i] < 0 {
				terms[largeKey(x, Le)] = i
			}
		}
		*effort -= len(vars)
		from, bounds := terms[moved.key^1]
		for i := at - 1; bounds && i > earlier && *effort > 0; i-- {
			*effort--
			if to, read := terms[s.changes[i].key]; read && to != from && s.changes[i].cause != byHoles {
				l, earlier = s.project(coeffs, vars, k, from, to), i
				l.from, l.to = moved.key, s.changes[i].key
			}
		}
	})
	return l, earlier
}

// relax yields the inequalities behind the changes that have a cause.
func (s *Store) relax(c cause, yield func(coeffs []int, vars []Var, k int)) {
	if c >= 0 {
		s.host.Relax(Propagator(c), yield)
	} else if c.is(tagPrecedence) && c.place()&1 == 0 {
		p := s.precedences.of(c)
		yield([]int{p.from.Sign(), -p.to.Sign()}, []Var{p.from.Var(), p.to.Var()}, -p.offset)
	}
}

// project keeps two terms of an inequality, and puts the others at their least.
func (s *Store) project(coeffs []int, vars []Var, k, from, to int) link {
	number := func(n int) *big.Int { return big.NewInt(int64(n)) }
	c := number(k)
	for i, x := range vars {
		if i == from || i == to {
			continue
		}
		least := number(s.Min(x))
		if coeffs[i] < 0 {
			least = number(s.Max(x))
		}
		c.Sub(c, least.Mul(least, number(coeffs[i])))
	}
	return link{a: new(big.Int).Abs(number(coeffs[from])), b: new(big.Int).Abs(number(coeffs[to])), c: c}.round()
}

// stopCreeping compacts the trail, and empties a variable if its bounds would creep until they cross.
func (s *Store) stopCreeping() {
	v, hopeless := s.hopelessCycle()
	s.compact()
	if hopeless {
		s.cause = byDecisions
		s.raiseLarge(v.Plus(), s.Max(v)+1)
	}
}
