package constraint

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A Rectangle covers an interval on each axis. It is present if both are.
type Rectangle struct{ X, Y Interval }

// NoOverlap2D requires that of any two rectangles that are present, one ends by
// where the other starts, on at least one axis. So a rectangle without area may
// touch another, but not lie inside it. None that is present may have a negative side.
func NoOverlap2D(shapes ...Rectangle) engine.Constraint {
	c := &rectangles{}
	for _, r := range shapes {
		c.shapes, c.scope = append(c.shapes, rectangle{r.X, r.Y}), r.Y.appendScope(r.X.appendScope(c.scope))
	}
	return c
}

type rectangles struct {
	shapes []rectangle
	scope  []engine.Var
}

// A rectangle is a [Rectangle] by axis.
type rectangle [2]Interval

// absences returns the literals of which any one leaves b out.
func (b *rectangle) absences() (lits []engine.Lit) {
	for _, i := range b {
		if i.optional && !slices.Contains(lits, i.present.Not()) {
			lits = append(lits, i.present.Not())
		}
	}
	return lits
}

// A pairSide is one of the ways for two shapes to lie apart: an axis, and which comes first on it.
type pairSide uint8

const sides pairSide = 4

func (s pairSide) order(a, b *rectangle) (first, second *Interval) {
	if s&1 != 0 {
		a, b = b, a
	}
	return &a[s>>1], &b[s>>1]
}

func (s pairSide) constraint(a, b *rectangle) engine.Constraint {
	first, second := s.order(a, b)
	return first.End().Compare(Le, second.Start())
}

func (c *rectangles) Scope() []engine.Var { return c.scope }

func (c *rectangles) Holds(values []int) bool {
	present := make([][2]placement, 0, 16)
	for i := range c.shapes {
		var x, y placement
		x, values = c.shapes[i][0].placed(values)
		if y, values = c.shapes[i][1].placed(values); !x.present || !y.present {
			continue
		}
		if x.length < 0 || y.length < 0 || slices.ContainsFunc(present, func(q [2]placement) bool {
			return !x.precedes(q[0]) && !q[0].precedes(x) && !y.precedes(q[1]) && !q[1].precedes(y)
		}) {
			return false
		}
		present = append(present, [2]placement{x, y})
	}
	return true
}

func (c *rectangles) Validate(m *engine.Model) error {
	// This much room also suits the sums and resources of Expand.
	limit := engine.MaxValue / (4 * (len(c.shapes) + 1))
	for _, b := range c.shapes {
		for _, i := range b {
			earliest, latest := m.Bounds(i.start)
			shortest, longest := i.length.bounds(m)
			if i.length.fixed < 0 {
				return errors.New("a fixed side is negative")
			}
			if max(-earliest, latest, -shortest, longest) >= limit {
				return errors.New("its places and sides are so large that they could overflow")
			}
		}
	}
	return nil
}

// sizeRules forbid negative sides.
func (c *rectangles) sizeRules() (rules []engine.Constraint) {
	for _, b := range c.shapes {
		for _, i := range b {
			if i.length.varies {
				rules = append(rules, Clause(append(b.absences(), i.length.x.Ge(0))...))
			}
		}
	}
	return rules
}

func (c *rectangles) Post(setup *engine.Setup) {
	setup.Exact()
	for _, rule := range c.sizeRules() {
		setup.Post(rule)
	}
	postRectanglePairs(setup, c.shapes)
}

// maxSidedRectangles is the most rectangles of which each pair gets Booleans for its sides.
const maxSidedRectangles = 100

// Expand adds the resource that each axis implies, and gives each pair a Boolean for each way to lie apart.
func (c *rectangles) Expand(m *engine.Model) (implied []engine.Constraint) {
	if len(c.shapes) < 2 {
		return nil
	}
	for axis := range 2 {
		implied = c.appendResource(implied, m, axis)
	}
	if len(c.shapes) <= maxSidedRectangles {
		for i := range c.shapes {
			for j := range i {
				implied = appendSides(implied, m, &c.shapes[i], &c.shapes[j])
			}
		}
	}
	return implied
}

// appendResource says that the shapes over one place on an axis fit side by side on the other.
// The capacity follows the furthest end, which falls as a packing gets tighter.
func (c *rectangles) appendResource(implied []engine.Constraint, m *engine.Model, axis int) []engine.Constraint {
	floor, least, most := engine.MaxValue, 0, 0
	for _, b := range c.shapes {
		earliest, _ := m.Bounds(b[axis^1].start)
		floor = min(floor, earliest)
	}
	var demands []Demand
	var reaches []engine.Var
	for _, b := range c.shapes {
		along, across := b[axis], b[axis^1]
		earliest, latest := m.Bounds(across.start)
		shortest, longest := across.length.bounds(m)
		reach := m.IntVar(earliest+shortest-floor, latest+longest-floor)
		implied = append(implied, SumOf(reach).Plus(floor).Compare(Eq, across.End()))
		reaches, least, most = append(reaches, reach), max(least, earliest+shortest-floor), max(most, latest+longest-floor)
		switch absences := b.absences(); len(absences) {
		case 1:
			along = along.If(absences[0].Not())
		case 2:
			along = along.If(m.BoolVar().True())
			implied = append(implied, Iff(along.present.Not(), Clause(absences...)))
		}
		demands = append(demands, Demand{along, across.length})
	}
	capacity := m.IntVar(least, most)
	return append(implied, Max(capacity, append(reaches, m.Const(0))...), VariableResource(capacity, demands...))
}

func appendSides(implied []engine.Constraint, m *engine.Model, a, b *rectangle) []engine.Constraint {
	for side := range sides {
		if first, second := side.order(a, b); alwaysPrecedes(m, *first, *second) {
			return implied
		}
	}
	ways := append(a.absences(), b.absences()...)
	for side := range sides {
		first, second := side.order(a, b)
		earliest, _ := m.Bounds(first.start)
		shortest, _ := first.length.bounds(m)
		if _, latest := m.Bounds(second.start); earliest+shortest <= latest {
			way := m.BoolVar().True()
			ways, implied = append(ways, way), append(implied, Iff(way, side.constraint(a, b)))
		}
	}
	return append(implied, Clause(ways...))
}
