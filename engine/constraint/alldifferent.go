package constraint

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// AllDifferent requires vars to take different values. Where all their values
// lie within a span of 64 it reasons on masks and by matching. Otherwise it
// removes each fixed value from the other variables, moves bounds out of ranges
// that others fill, and fails once some variables have too few values between them.
func AllDifferent(vars ...engine.Var) engine.Constraint {
	return &allDifferent{vars: slices.Clone(vars), offsets: [][]int{make([]int, len(vars))}, repeats: repeatsVar(vars)}
}

// AllDifferentOffsets requires, for each list of offsets, that the numbers
// vars[i]+offsets[i] all differ. One constraint with several lists is faster
// than several with one, but only removes fixed values: N queens has the lists 0, i and -i.
func AllDifferentOffsets(vars []engine.Var, offsets ...[]int) engine.Constraint {
	c := &allDifferent{vars: slices.Clone(vars), repeats: repeatsVar(vars)}
	for _, list := range offsets {
		c.offsets = append(c.offsets, slices.Clone(list))
	}
	return c
}

type allDifferent struct {
	vars    []engine.Var
	offsets [][]int
	repeats bool
}

// repeatsVar reports whether some variable occurs twice.
func repeatsVar(vars []engine.Var) bool {
	var small [32]int
	indexes := small[:0]
	for _, x := range vars {
		indexes = append(indexes, x.Index())
	}
	slices.Sort(indexes)
	return len(slices.Compact(indexes)) < len(vars)
}

func (c *allDifferent) Scope() []engine.Var { return c.vars }

func (c *allDifferent) Holds(values []int) bool {
	shifted := make([]int, len(values))
	for _, list := range c.offsets {
		for i, v := range values {
			shifted[i] = v + list[i]
		}
		slices.Sort(shifted)
		if len(slices.Compact(shifted)) < len(values) {
			return false
		}
	}
	return true
}

func (c *allDifferent) Validate(*engine.Model) error {
	for _, list := range c.offsets {
		if len(list) != len(c.vars) {
			return fmt.Errorf("it has %d offsets for %d variables", len(list), len(c.vars))
		}
		for _, offset := range list {
			if offset < engine.MinValue || offset > engine.MaxValue {
				return fmt.Errorf("the offset %d could overflow", offset)
			}
		}
	}
	return nil
}

func (c *allDifferent) Post(setup *engine.Setup) {
	setup.Exact()
	switch {
	case len(c.vars) < 2 || len(c.offsets) == 0:
	case c.repeats && c.differsFromItself():
		setup.Clause()
	case len(c.offsets) == 1 && c.postMasks(setup):
	case len(c.offsets) > 1 && c.postLanes(setup):
	default:
		c.postAnyWidth(setup, nil)
	}
}

func (c *allDifferent) postAnyWidth(setup *engine.Setup, except exemptions) {
	setup.Add(newValueRemover(setup, c, except), engine.Cheap, engine.OnFixed, c.vars...)
	setup.Idempotent()
	if len(c.offsets) == 1 {
		postHallRules(setup, c.vars, c.offsets[0], except)
	}
}

func (c *allDifferent) differsFromItself() bool {
	type term struct {
		x            engine.Var
		list, offset int
	}
	seen := map[term]bool{}
	for l, list := range c.offsets {
		for i, x := range c.vars {
			if seen[term{x, l, list[i]}] {
				return true
			}
			seen[term{x, l, list[i]}] = true
		}
	}
	return false
}

// A framed variable is a word, and the shift that lines its mask up with the others'.
type framed struct {
	word  engine.Word
	shift uint32
}

// frame lines up the variables plus offsets in one word, if they fit.
func (c *allDifferent) frame(setup *engine.Setup, offsets []int) ([]framed, bool) {
	if c.repeats || len(c.vars) > 64 {
		return nil, false
	}
	var bases [64]int
	vars := engine.Make[framed](setup, len(c.vars))
	lowest, highest := 2*engine.MaxValue, 2*engine.MinValue
	for i, x := range c.vars {
		word, base, ok := setup.Word(x)
		if !ok {
			return nil, false
		}
		_, hi := setup.Model().Bounds(x)
		vars[i].word, bases[i] = word, base+offsets[i]
		lowest, highest = min(lowest, bases[i]), max(highest, hi+offsets[i])
	}
	for i := range vars {
		vars[i].shift = uint32(bases[i] - lowest)
	}
	return vars, highest-lowest < 64
}

// A valueRemover takes each fixed variable's value from the others. It suits domains of any size.
type valueRemover struct {
	*allDifferent
	except exemptions
	order  []int32 // positions, those whose value is removed already first
	done   engine.Cell
}

func newValueRemover(setup *engine.Setup, c *allDifferent, except exemptions) *valueRemover {
	p := &valueRemover{c, except, make([]int32, len(c.vars)), setup.NewCells(1)}
	for i := range p.order {
		p.order[i] = int32(i)
	}
	return p
}

func (p *valueRemover) Propagate(s *engine.Store) bool {
	start := int(s.Get(p.done))
	done := start
	for at := done; at < len(p.order); at++ {
		i := p.order[at]
		if !s.Fixed(p.vars[i]) {
			continue
		}
		p.order[at], p.order[done] = p.order[done], i
		at = done // the removals may fix variables that the loop has passed
		done++
		s.Note(uint64(i))
		value := s.Min(p.vars[i])
		if p.except.has(value) {
			continue
		}
		for _, j := range p.order[done:] {
			for _, list := range p.offsets {
				if !s.Remove(p.vars[j], value+list[i]-list[j]) {
					return false
				}
			}
		}
	}
	if done != start {
		s.Set(p.done, uint64(done))
	}
	return true
}

func (p *valueRemover) Explain(e *engine.Explanation) {
	x := p.vars[e.Note()]
	e.Because(x.Eq(e.Min(x)))
}
