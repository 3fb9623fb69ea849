package cnf

import (
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/cpsolve/cpsolve/engine"
)

const (
	// maxDomain caps the values of one variable.
	maxDomain = 100_000
	// maxValues caps those of all variables, so that a formula that would pass maxLiterals fails at once.
	maxValues = 2_000_000
)

// A domain is a variable's values in rising order, whose Booleans are consecutive.
type domain struct {
	x      engine.Var
	values []int
	first  Lit
}

func (d *domain) lit(place int) Lit { return d.first + Lit(place) }

// declareVars gives the lowest numbers to the values, and makes each variable take exactly one.
func (b *Builder) declareVars() {
	m, total := b.Model(), 0
	for _, x := range m.Vars() {
		if m.Size(x) > maxDomain {
			refuse("variable %s has %d values, and each needs a Boolean; the cap is %d", m.VarName(x), m.Size(x), maxDomain)
		}
		if total += m.Size(x); total > maxValues {
			refuse("its variables have more than %d values in all, and each needs a Boolean", maxValues)
		}
	}
	var booleans [][]Lit
	for _, x := range m.Vars() {
		lits := b.newLits(m.Size(x))
		booleans = append(booleans, lits)
		b.formula.domains = append(b.formula.domains, domain{x, slices.Collect(m.Values(x)), lits[0]})
	}
	for _, lits := range booleans {
		b.Clause(lits...)
		b.AtMostOne(lits...)
	}
	b.ladders = make([][]Lit, len(booleans))
}

func (b *Builder) domain(x engine.Var) *domain {
	if domains := b.formula.domains; x.Index() >= len(domains) || domains[x.Index()].x != x {
		refuse("a variable belongs to another model, or to none")
	}
	return &b.formula.domains[x.Index()]
}

// Values yields, in rising order, each value of x with the literal that x
// takes it. It skips values that are ruled out already.
func (b *Builder) Values(x engine.Var) iter.Seq2[int, Lit] {
	return func(yield func(int, Lit) bool) {
		d := b.domain(x)
		for place, value := range d.values {
			b.step()
			if l := b.simplify(d.lit(place)); l != False && !yield(value, l) {
				return
			}
		}
	}
}

// Eq returns the literal that x takes value. It is a faster b.Lit(x.Eq(value)).
func (b *Builder) Eq(x engine.Var, value int) Lit {
	d := b.domain(x)
	if place, ok := slices.BinarySearch(d.values, value); ok {
		return b.simplify(d.lit(place))
	}
	return False
}

// Lit returns a literal that is true exactly when l is.
func (b *Builder) Lit(l engine.Lit) Lit {
	d := b.domain(l.Var())
	// What l says of the extremes tells the four comparisons apart.
	low, high := l.Allows(math.MinInt), l.Allows(math.MaxInt)
	switch {
	case low:
		return -b.Lit(l.Not())
	case high:
		return b.atLeast(d, sort.Search(len(d.values), func(place int) bool { return l.Allows(d.values[place]) }))
	}
	lit, ok := b.comparisons[l]
	if !ok {
		lit = False
		if place := slices.IndexFunc(d.values, l.Allows); place >= 0 {
			lit = d.lit(place)
		}
		b.comparisons[l] = lit
	}
	return b.simplify(lit)
}

// postLit rules out each value by itself, so that later encodings can skip it.
func (b *Builder) postLit(l engine.Lit) {
	if len(b.unless) > 0 {
		b.Clause(b.Lit(l))
		return
	}
	for value, lit := range b.Values(l.Var()) {
		if !l.Allows(value) {
			b.Clause(-lit)
		}
	}
	if !l.Allows(math.MinInt) && !l.Allows(math.MaxInt) {
		b.Clause(b.Lit(l))
	}
}

// atLeast returns the literal that a variable takes the value at place, or a greater one.
func (b *Builder) atLeast(d *domain, place int) Lit {
	switch place {
	case 0:
		return True
	case len(d.values):
		return False
	case 1:
		return b.simplify(-d.lit(0))
	case len(d.values) - 1:
		return b.simplify(d.lit(place))
	}
	if b.ladders[d.x.Index()] == nil {
		b.ladders[d.x.Index()] = b.ladder(d)
	}
	return b.simplify(b.ladders[d.x.Index()][place])
}

// ladder defines atLeast for every place of a domain of four values or more.
func (b *Builder) ladder(d *domain) []Lit {
	// Other constraints will share these literals, so they hold under no condition.
	defer func(unless []Lit) { b.unless = unless }(b.unless)
	b.unless = nil
	last := len(d.values) - 1
	rungs := slices.Concat([]Lit{True, -d.lit(0)}, b.newLits(last-2), []Lit{d.lit(last)})
	for place := 1; place < last; place++ {
		b.Clause(-rungs[place+1], rungs[place])
		b.Clause(-d.lit(place), rungs[place])
		b.Clause(-d.lit(place), -rungs[place+1])
		b.Clause(-rungs[place], rungs[place+1], d.lit(place))
	}
	return rungs
}
