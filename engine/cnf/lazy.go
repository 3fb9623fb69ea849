package cnf

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A lazyConstraint is one that the clauses leave out, wholly or in part.
type lazyConstraint struct {
	engine.Constraint
	unless []Lit // it applies only if all of these are false
	name   string
}

// Lazy requires c to hold without writing clauses for it: each candidate
// solution is checked against c. An [Encoder] that can write only a part of its
// constraint adds that part, and passes itself to Lazy.
//
// If the formula must be whole, Lazy lists c's rows, and fails unless that is quick.
func (b *Builder) Lazy(c engine.Constraint) {
	if b.whole || len(c.Scope()) == 0 {
		b.tabulate(c, quickSearch)
		return
	}
	for _, x := range c.Scope() {
		b.domain(x)
	}
	unless := slices.DeleteFunc(slices.Clone(b.unless), func(l Lit) bool { return l == False })
	b.formula.lazy = append(b.formula.lazy, lazyConstraint{c, unless, b.describe()})
}

// orLazy leaves c to be checked lazily if its encoding passes a cap.
func (b *Builder) orLazy(c engine.Constraint, encode func()) {
	if b.whole {
		encode()
		return
	}
	f := b.formula
	start := mark{f.booleans, len(f.literals), len(f.lazy), b.unless}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case overflow:
			b.rewind(start)
			b.Lazy(c)
		default:
			panic(cause)
		}
	}()
	encode()
}

// A mark is how far a Builder had got.
type mark struct {
	booleans, literals, lazy int
	unless                   []Lit
}

// rewind takes back all that was added since a mark, and all that was concluded from it.
func (b *Builder) rewind(to mark) {
	f, start := b.formula, to.literals
	for end := start; end < len(f.literals); end++ {
		if f.literals[end] != 0 {
			continue
		}
		if unit := f.literals[start].boolean(); end == start+1 {
			b.known[unit] = unit
		}
		start = end + 1
	}
	for i, rungs := range b.ladders {
		if rungs != nil && int(rungs[2]) > to.booleans { // the first rung that is a Boolean of its own
			b.ladders[i] = nil
		}
	}
	f.booleans, f.literals, f.lazy = to.booleans, f.literals[:to.literals], f.lazy[:to.lazy]
	b.known, b.unless = b.known[:to.booleans+1], to.unless
}
