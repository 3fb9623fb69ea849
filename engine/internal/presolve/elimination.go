package presolve

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// An eliminated variable keeps its index, which constraints of unknown types rely on.
// It has one value and no constraint in the smaller model, and gets its true value afterwards.

// Keep says that the smaller model speaks of v.
func (vs *Variables) Keep(v int) { vs.list[v].kept = true }

// Want says, before anything is learned, that the smaller model will speak of v's stand-in.
func (vs *Variables) Want(v int) {
	vs.Claim(v, Whole)
	vs.list[v].wanted = true
}

// Eliminate ends the learning. The smaller model needs the clauses, and the equations
// of a variable and an image, that it yields: they say of the kept variables what their values cannot.
func (vs *Variables) Eliminate(clause func(a, b Literal), equation func(v int, image Image)) {
	vs.chooseDefinitions()
	for v := range vs.list {
		if vs.list[v].wanted {
			vs.Keep(vs.StandIn(v))
		}
	}
	for v := range vs.list {
		x, image := &vs.list[v], vs.Image(v)
		if root := &vs.list[image.Var]; x.kept && root != x && root.Lo < root.Hi {
			root.kept = true
			equation(v, image)
		}
		if x.pinned {
			vs.narrow(v, clause)
		}
	}
	for _, pair := range vs.equivalences {
		a, b := vs.booleanFirst(pair[0], pair[1])
		if !vs.onBoolean(a) || !vs.list[a.Var].kept {
			a = vs.Unfold(a)
		}
		if b = vs.Unfold(b); a != b {
			clause(a, b.Not())
			clause(a.Not(), b)
		}
	}
}

// narrow yields clauses against the values that a pinned variable has lost.
func (vs *Variables) narrow(v int, clause func(a, b Literal)) {
	atLeast := func(value int) Literal { return Literal{Value: value, Var: int32(v)} }
	bounds, gaps := vs.values(v)
	if bounds.Lo > vs.initial.List[v].Lo {
		clause(atLeast(bounds.Lo), False)
	}
	if bounds.Hi < vs.initial.List[v].Hi {
		clause(atLeast(bounds.Hi+1).Not(), False)
	}
	for _, gap := range gaps {
		switch {
		case vs.initial.ValueFrom(core.Var(v), gap.Lo) > gap.Hi:
		case gap.Hi-gap.Lo >= maxListedGap:
			clause(atLeast(gap.Lo).Not(), atLeast(gap.Hi+1))
		default:
			for value := gap.Lo; value <= gap.Hi; value++ {
				clause(Literal{value, int32(v), true, true}, False)
			}
		}
	}
}

// maxListedGap is the widest gap whose values are removed one by one. A wider one only stops bounds.
const maxListedGap = 64

func (vs *Variables) values(v int) (bounds core.Span, gaps []core.Span) {
	image := vs.Image(v)
	root := &vs.list[image.Var]
	for _, gap := range root.gaps {
		gaps = append(gaps, image.span(gap))
	}
	if image.Sign < 0 {
		slices.Reverse(gaps)
	}
	return image.span(root.Span), gaps
}

// A Restorer gives eliminated variables their values.
type Restorer struct {
	booleans []namedLiteral
	images   []namedImage
}

type namedLiteral struct {
	Literal
	name, low int
}

type namedImage struct {
	Image
	name int
}

// Restore turns a solution of the smaller model into one of the original.
func (r *Restorer) Restore(values []int) {
	for _, b := range r.booleans {
		if values[b.name] = b.low; b.allows(values[b.Var]) {
			values[b.name]++
		}
	}
	for _, image := range r.images {
		values[image.name] = image.At(values[image.Var])
	}
}

// Domains returns those of the smaller model, after [Variables.Eliminate], and the way back from it.
func (vs *Variables) Domains() (domains core.Domains, r *Restorer) {
	domains.List, r = make([]core.Domain, 0, len(vs.list)), &Restorer{}
	for v := range vs.list {
		x, image := &vs.list[v], vs.Image(v)
		bounds, gaps := vs.values(v)
		switch {
		case x.pinned:
			bounds, gaps = vs.initial.List[v].Span, initialGaps(vs.initial, v)
		case x.kept || bounds.Lo == bounds.Hi:
		case int(image.Var) != v:
			bounds.Hi, gaps, r.images = bounds.Lo, nil, append(r.images, namedImage{image, v})
		case x.definition != 0:
			bounds.Hi, r.booleans = bounds.Lo, append(r.booleans, namedLiteral{vs.definitions[x.definition-1], v, x.Lo})
		}
		domains.AddRange(bounds.Lo, bounds.Hi, vs.initial.List[v].Maker)
		domains.Exclude(gaps)
	}
	return domains, r
}
