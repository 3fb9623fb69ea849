package presolve

import (
	"slices"
	"sort"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// Variables hold what is known of a model's variables: their values, which are
// equal up to a sign and an offset, and which literals are equivalent. Of equal
// variables one is the root, and holds the values for all.
type Variables struct {
	// Refuted says that there is no solution.
	Refuted bool
	// Changes counts what has been learned.
	Changes int

	initial      *core.Domains
	list         []variable
	standIns     map[Image]int
	equivalences [][2]Literal // not yet absorbed by values or roots
	definitions  []Literal
}

type variable struct {
	core.Span
	gaps       []core.Span
	parent     Image
	definition int32 // of a Boolean: 1 + the place of a literal that says it is at its greater value
	rank       Rank
	pinned     bool
	kept       bool
	wanted     bool // its stand-in is kept
}

// An Image is Sign*Var + Offset, where Sign is ±1.
type Image struct {
	Var, Sign int32
	Offset    int
}

// At returns the image's value when its variable has the given one.
func (i Image) At(value int) int { return int(i.Sign)*value + i.Offset }

// Inverse returns the value that the variable needs for the image to have the given one.
func (i Image) Inverse(value int) int { return int(i.Sign) * (value - i.Offset) }

func (i Image) of(inner Image) Image {
	return Image{inner.Var, i.Sign * inner.Sign, i.At(inner.Offset)}
}

func (i Image) isPlain() bool { return i.Sign > 0 && i.Offset == 0 }

func (i Image) span(s core.Span) core.Span {
	return core.Span{Lo: min(i.At(s.Lo), i.At(s.Hi)), Hi: max(i.At(s.Lo), i.At(s.Hi))}
}

// A Rank is a variable's claim to be a root. One that has to stay anyway should be.
type Rank uint8

// The ranks, above that of a variable that only sums and literals speak of.
const (
	Whole     Rank = 1 + iota // something cannot take a sign or an offset in its place
	Pinned                    // something cannot take another variable, or other values
	Objective                 // a root, so that the equation that defines it goes on doing so
)

// NewVariables starts from a model's domains.
func NewVariables(domains *core.Domains) *Variables {
	vs := &Variables{initial: domains, list: make([]variable, len(domains.List)), standIns: map[Image]int{}}
	for v, d := range domains.List {
		vs.list[v] = variable{Span: d.Span, gaps: initialGaps(domains, v), parent: Image{Var: int32(v), Sign: 1}}
	}
	return vs
}

func initialGaps(domains *core.Domains, v int) []core.Span {
	d, gaps := &domains.List[v], slices.Clone(domains.Gaps(core.Var(v)))
	if d.Mask != 0 && domains.Size(core.Var(v)) <= d.Hi-d.Lo {
		for value, next := d.Lo, 0; value < d.Hi; value = next {
			if next = domains.ValueFrom(core.Var(v), value+1); next > value+1 {
				gaps = append(gaps, core.Span{Lo: value + 1, Hi: next - 1})
			}
		}
	}
	return gaps
}

// Claim raises v's rank. It must come before anything is learned.
func (vs *Variables) Claim(v int, rank Rank) {
	x := &vs.list[v]
	if x.rank = max(x.rank, rank); rank == Pinned {
		x.pinned, x.kept = true, true
	}
}

// IsObjective reports whether v has that rank.
func (vs *Variables) IsObjective(v int) bool { return vs.list[v].rank == Objective }

// Image returns v in terms of its root.
func (vs *Variables) Image(v int) Image {
	image := Image{Var: int32(v), Sign: 1}
	for x := &vs.list[v]; x.parent.Var != image.Var; x = &vs.list[image.Var] {
		x.parent = x.parent.of(vs.list[x.parent.Var].parent)
		image = image.of(x.parent)
	}
	return image
}

// StandIn returns one variable for all that have the same value as v. It has no value
// that v was made without, since an automaton or a predicate may not expect such.
func (vs *Variables) StandIn(v int) int {
	image := vs.Image(v)
	standIn, known := int(image.Var), image.isPlain()
	if !known {
		standIn, known = vs.standIns[image]
	}
	if !known {
		vs.standIns[image] = v
	}
	if !known || standIn != v && vs.list[standIn].pinned && vs.initial.Size(core.Var(standIn)) > vs.list[image.Var].size() {
		return v
	}
	return standIn
}

// Bounds returns v's least and greatest value.
func (vs *Variables) Bounds(v int) (lo, hi int) {
	image := vs.Image(v)
	s := image.span(vs.list[image.Var].Span)
	return s.Lo, s.Hi
}

func (x *variable) isBoolean() bool { return x.Hi == x.Lo+1 }

func (x *variable) size() int {
	size := x.Hi - x.Lo + 1
	for _, gap := range x.gaps {
		size -= gap.Hi - gap.Lo + 1
	}
	return size
}

// gapFrom returns the place of the first gap that does not end below value.
func (x *variable) gapFrom(value int) int {
	return sort.Search(len(x.gaps), func(i int) bool { return x.gaps[i].Hi >= value })
}

// valueFrom returns the least value that is at least the given one, which must lie within the bounds.
func (x *variable) valueFrom(value int) int {
	if i := x.gapFrom(value); i < len(x.gaps) && x.gaps[i].Lo <= value {
		return x.gaps[i].Hi + 1
	}
	return value
}

// exclude takes the values lo to hi from a root.
func (vs *Variables) exclude(root int32, lo, hi int) {
	x := &vs.list[root]
	gap := core.Span{Lo: max(lo, x.Lo), Hi: min(hi, x.Hi)}
	if gap.Lo > gap.Hi || x.valueFrom(gap.Lo) > gap.Hi {
		return
	}
	from := x.gapFrom(gap.Lo - 1)
	to := from
	for ; to < len(x.gaps) && x.gaps[to].Lo <= gap.Hi+1; to++ {
		gap = core.Span{Lo: min(gap.Lo, x.gaps[to].Lo), Hi: max(gap.Hi, x.gaps[to].Hi)}
	}
	switch vs.Changes++; {
	case gap == x.Span:
		vs.Refuted = true
	case gap.Lo == x.Lo:
		x.Lo, x.gaps = gap.Hi+1, x.gaps[to:]
	case gap.Hi == x.Hi:
		x.Hi, x.gaps = gap.Lo-1, x.gaps[:from]
	default:
		x.gaps = slices.Replace(x.gaps, from, to, gap)
	}
}

// Merge learns that a root equals an image of another root. The offset must lie within twice [core.MaxValue].
func (vs *Variables) Merge(root int32, image Image) {
	if a, b := &vs.list[root], &vs.list[image.Var]; a.rank < b.rank || a.rank == b.rank && root > image.Var {
		root, image = image.Var, Image{root, image.Sign, image.Inverse(0)}
	}
	child := &vs.list[image.Var]
	allowed := image.span(child.Span)
	vs.exclude(root, core.MinValue, allowed.Lo-1)
	vs.exclude(root, allowed.Hi+1, core.MaxValue)
	for _, gap := range child.gaps {
		gap = image.span(gap)
		vs.exclude(root, gap.Lo, gap.Hi)
	}
	// Offsets cannot add up to an overflow as long as each relates two values.
	if vs.Changes++; !vs.Refuted {
		child.parent, child.gaps = Image{root, image.Sign, image.Inverse(0)}, nil
	}
}
