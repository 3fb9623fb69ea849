package constraint

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxClausalInverse is the most pairs for which a clause for each value is used. Clauses are faster, but their memory is quadratic.
const maxClausalInverse = 64

// Inverse requires f and g to be permutations of 0 to len(f)-1 that undo each
// other: f[i] = j exactly when g[j] = i.
func Inverse(f, g []engine.Var) engine.Constraint { return InverseFrom(f, 0, g, 0) }

// InverseFrom is [Inverse] with the places of f numbered from fFirst, and those of g from gFirst.
func InverseFrom(f []engine.Var, fFirst int, g []engine.Var, gFirst int) engine.Constraint {
	return &inverse{slices.Concat(f, g), len(f), fFirst, gFirst}
}

type inverse struct {
	vars           []engine.Var // f, then g
	n              int          // the length of f
	fFirst, gFirst int
}

func (c *inverse) Scope() []engine.Var { return c.vars }

func (c *inverse) Validate(*engine.Model) error {
	if len(c.vars) != 2*c.n {
		return fmt.Errorf("its two lists have %d and %d variables", c.n, len(c.vars)-c.n)
	}
	if err := validateNumbering(c.fFirst, c.n); err != nil {
		return err
	}
	return validateNumbering(c.gFirst, c.n)
}

func validateNumbering(first, n int) error {
	if first < engine.MinValue || first > engine.MaxValue-max(n-1, 0) {
		return fmt.Errorf("numbering from %d could overflow", first)
	}
	return nil
}

// opposite returns, for a place in vars, its own number, where the other list starts in vars, and that list's first number.
func (c *inverse) opposite(place int) (number, start, first int) {
	if place < c.n {
		return c.fFirst + place, c.n, c.gFirst
	}
	return c.gFirst + place - c.n, 0, c.fFirst
}

func (c *inverse) Holds(values []int) bool {
	for place, v := range values {
		number, start, first := c.opposite(place)
		if v < first || v >= first+c.n || values[start+v-first] != number {
			return false
		}
	}
	return true
}

func (c *inverse) Post(setup *engine.Setup) {
	setup.Exact()
	if c.n <= maxClausalInverse {
		c.postClauses(setup)
		setup.Post(AllDifferent(c.vars[:c.n]...))
		return
	}
	setup.Add(&mirror{c, setup.NewCells(len(c.vars))}, engine.Cheap, engine.OnDomain)
	setup.Track()
	setup.Watch(engine.OnDomain, c.vars...)
	postHallRules(setup, c.vars[:c.n], make([]int, c.n), nil)
}

func (c *inverse) postClauses(setup *engine.Setup) {
	for place, x := range c.vars {
		number, start, first := c.opposite(place)
		setup.Clause(x.Ge(first))
		setup.Clause(x.Lt(first + c.n))
		for k, y := range c.vars[start : start+c.n] {
			setup.Clause(x.Ne(first+k), y.Eq(number))
		}
	}
}

// A mirror repeats in one list of an inverse what happens in the other.
//
// It counts the lost values of each variable that are dealt with. What it removes
// itself counts at once, so it searches only the domains that something else has pruned.
type mirror struct {
	*inverse
	mirrored engine.Cell // one for each place
}

// The notes of a mirror. Above these bits are a place, and for a lost value which one it was.
const (
	noteOutOfRange = iota
	noteValueLost
	noteValueTaken
	mirrorRuleBits = 2
)

func (p *mirror) Propagate(s *engine.Store) bool {
	for _, place := range s.Changed() {
		if !p.reflect(s, int(place)) {
			return false
		}
	}
	return true
}

func (p *mirror) reflect(s *engine.Store, place int) bool {
	x, cell := p.vars[place], p.mirrored+engine.Cell(place)
	number, start, first := p.opposite(place)
	if s.Min(x) < first || s.Max(x) >= first+p.n {
		if s.Note(noteOutOfRange); !s.SetMin(x, first) || !s.SetMax(x, first+p.n-1) {
			return false
		}
	}
	if lost := uint64(p.n - s.Size(x)); lost != s.Get(cell) {
		s.Set(cell, lost)
		for k, y := range p.vars[start : start+p.n] {
			if s.Has(x, first+k) || !s.Has(y, number) {
				continue
			}
			if s.Note(uint64(k)<<33 | uint64(place)<<mirrorRuleBits | noteValueLost); !s.Remove(y, number) {
				return false
			}
			other := p.mirrored + engine.Cell(start+k)
			s.Set(other, s.Get(other)+1)
		}
	}
	if !s.Fixed(x) {
		return true
	}
	s.Note(uint64(place)<<mirrorRuleBits | noteValueTaken)
	return s.Assign(p.vars[start+s.Min(x)-first], number)
}

func (p *mirror) Explain(e *engine.Explanation) {
	place := int(e.Note() & (1<<33 - 1) >> mirrorRuleBits)
	switch x := p.vars[place]; e.Note() & (1<<mirrorRuleBits - 1) {
	case noteValueLost:
		_, _, first := p.opposite(place)
		e.Because(x.Ne(first + int(e.Note()>>33)))
	case noteValueTaken:
		e.Because(x.Eq(e.Min(x)))
	}
}
