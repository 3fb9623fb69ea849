package constraint

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// Min requires result to be the least of vars, of which there must be at least one.
func Min(result engine.Var, vars ...engine.Var) engine.Constraint {
	return &extremum{append([]engine.Var{result}, vars...), true}
}

// Max requires result to be the greatest of vars, of which there must be at least one.
func Max(result engine.Var, vars ...engine.Var) engine.Constraint {
	return &extremum{append([]engine.Var{result}, vars...), false}
}

type extremum struct {
	vars  []engine.Var // the result first
	least bool
}

func (c *extremum) Scope() []engine.Var { return c.vars }

func (c *extremum) Holds(values []int) bool {
	if c.least {
		return values[0] == slices.Min(values[1:])
	}
	return values[0] == slices.Max(values[1:])
}

func (c *extremum) Validate(*engine.Model) error {
	if len(c.vars) == 1 {
		return errors.New("there is no least or greatest of no variables")
	}
	return nil
}

func (c *extremum) Post(setup *engine.Setup) {
	vars := slices.Clone(c.vars[1:])
	slices.SortFunc(vars, func(a, b engine.Var) int { return a.Index() - b.Index() })
	setup.Add(&maximum{c.vars[0], slices.Compact(vars), orientation(c.least)}, costOfScan(len(vars)), engine.OnBounds, c.vars...)
	setup.Exact()
}

// An orientation that is true negates all values, so that a minimum looks like a maximum.
type orientation bool

func (flipped orientation) span(lo, hi int) (int, int) {
	if flipped {
		return -hi, -lo
	}
	return lo, hi
}

func (flipped orientation) atLeast(x engine.Var, value int) engine.Lit {
	if flipped {
		return x.Le(-value)
	}
	return x.Ge(value)
}

func (flipped orientation) atMost(x engine.Var, value int) engine.Lit {
	return flipped.atLeast(x, value+1).Not()
}

// A maximum propagates result = max(vars) on bounds.
type maximum struct {
	result engine.Var
	vars   []engine.Var
	orientation
}

// The notes of a maximum.
const (
	noteResultRises = iota
	noteResultFalls
	noteVarFalls
	noteOnlyVarRises
)

func (p *maximum) Propagate(s *engine.Store) bool {
	resultLo, resultHi := p.span(s.Min(p.result), s.Max(p.result))
	greatestLo, greatestHi := engine.MinValue, engine.MinValue
	reaching, candidate := 0, p.result
	for _, x := range p.vars {
		lo, hi := p.span(s.Min(x), s.Max(x))
		if hi > resultHi {
			if s.Note(noteVarFalls); !s.Enforce(p.atMost(x, resultHi)) {
				return false
			}
		}
		greatestLo, greatestHi = max(greatestLo, lo), max(greatestHi, hi)
		if hi >= resultLo {
			reaching, candidate = reaching+1, x
		}
	}
	if greatestLo > resultLo {
		if s.Note(noteResultRises); !s.Enforce(p.atLeast(p.result, greatestLo)) {
			return false
		}
	}
	if greatestHi < resultHi {
		if s.Note(noteResultFalls); !s.Enforce(p.atMost(p.result, greatestHi)) {
			return false
		}
	}
	if greatestLo == resultHi {
		s.Entailed()
	} else if reaching == 1 && greatestLo < resultLo {
		s.Note(noteOnlyVarRises)
		return s.Enforce(p.atLeast(candidate, resultLo))
	}
	return true
}

func (p *maximum) Explain(e *engine.Explanation) {
	pruned, lo, hi := e.Pruned()
	lo, hi = p.span(lo, hi)
	switch e.Note() {
	case noteResultRises:
		i := slices.IndexFunc(p.vars, func(x engine.Var) bool { return e.IsTrue(p.atLeast(x, hi+1)) })
		e.Because(p.atLeast(p.vars[i], hi+1))
	case noteResultFalls:
		for _, x := range p.vars {
			e.Because(p.atMost(x, lo-1))
		}
	case noteVarFalls:
		e.Because(p.atMost(p.result, lo-1))
	default:
		// The weakest bound on the result that is above the pruned values and all the others.
		needed := hi + 1
		for _, x := range p.vars {
			if _, most := p.span(e.Min(x), e.Max(x)); x != pruned {
				needed = max(needed, most+1)
			}
		}
		e.Because(p.atLeast(p.result, needed))
		for _, x := range p.vars {
			if x != pruned {
				e.Because(p.atMost(x, needed-1))
			}
		}
	}
}
