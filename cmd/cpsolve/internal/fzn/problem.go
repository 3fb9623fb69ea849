// Package fzn makes the engine a FlatZinc solver, with the flags and output that MiniZinc expects.
//
// A model is first loaded whole, as a problem. That lets missing bounds be
// inferred before the engine's model is built.
package fzn

import (
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

// A problem is a FlatZinc model with its names resolved.
type problem struct {
	file      string
	variables []variable
	constants map[int]ref
	calls     callList
	outputs   []output
	phases    []phase
	starts    []warmStart
	runLength func(run int) int // nil without a restart annotation
	goal      flatzinc.ItemKind
	objective ref
	refuted   bool // some variable has no value
}

// A ref is a place in problem.variables. Constants are variables too.
type ref int32

type variable struct {
	domain  intSet
	name    string
	line    int32
	boolean bool
}

// A form says how a constraint depends on its controlling Boolean.
type form uint8

const (
	plain   form = iota // it must hold
	reified             // it holds exactly if the Boolean does
	implied             // it holds if the Boolean does
)

// A call is one constraint of the model.
type call struct {
	*builtin
	name    string
	args    []argument
	control ref
	line    int32
	form    form
	done    bool // nothing is left to post
}

// An argument uses the field that its letter in the builtin's signature calls for.
type argument struct {
	refs  []ref
	ints  []int
	set   *intSet
	value int
	ref   ref
}

type output struct {
	name       string
	refs       []ref
	vars       []engine.Var // once bound
	dimensions []span       // nil for a single variable
	boolean    bool
}

type phase struct {
	refs       []ref
	varOrder   engine.VarOrder
	valueOrder engine.ValueOrder
}

func (p *problem) fault(line int32, cause string) error {
	return &formats.Fault{Position: formats.Position{File: p.file, Line: int(line)}, Cause: cause}
}

func (p *problem) add(v variable) ref {
	p.variables = append(p.variables, v)
	p.refuted = p.refuted || v.domain.empty()
	return ref(len(p.variables) - 1)
}

func (p *problem) constant(value int, line int32) ref {
	r, known := p.constants[value]
	if !known {
		r = p.add(variable{domain: intSet{span: span{value, value}}, line: line, boolean: value == 0 || value == 1})
		p.constants[value] = r
	}
	return r
}

func (p *problem) domain(r ref) *intSet { return &p.variables[r].domain }

func (p *problem) fixed(r ref) (value int, ok bool) {
	d := p.domain(r)
	return d.lo, d.lo == d.hi
}

func (p *problem) restrict(r ref, allowed intSet) {
	d := p.domain(r)
	*d = d.intersect(allowed)
	p.refuted = p.refuted || d.empty()
}

// The ends of a span that has no bound on that side.
const (
	noLower = -math.MaxInt
	noUpper = math.MaxInt
)

// A span is an inclusive range of integers.
type span struct{ lo, hi int }

func everything() span { return span{noLower, noUpper} }

func (s span) empty() bool      { return s.lo > s.hi }
func (s span) meet(t span) span { return span{max(s.lo, t.lo), min(s.hi, t.hi)} }
func (s span) join(t span) span { return span{min(s.lo, t.lo), max(s.hi, t.hi)} }

// An intSet is a span, or just the listed values within it.
type intSet struct {
	span
	values []int // in rising order; nil if the span has no holes
}

func setOf(values []int) intSet {
	return sortedSet(slices.Compact(slices.Sorted(slices.Values(values))))
}

func sortedSet(values []int) intSet {
	if len(values) == 0 {
		return intSet{span: span{1, 0}}
	}
	s := intSet{span{values[0], values[len(values)-1]}, values}
	if s.hi-s.lo == len(values)-1 {
		s.values = nil
	}
	return s
}

func (s intSet) has(value int) bool {
	_, listed := slices.BinarySearch(s.values, value)
	return listed || s.values == nil && s.lo <= value && value <= s.hi
}

func (s intSet) intersect(t intSet) intSet {
	if s.values == nil {
		s, t = t, s
	}
	if s.values == nil {
		return intSet{span: s.meet(t.span)}
	}
	return sortedSet(slices.DeleteFunc(slices.Clone(s.values), func(v int) bool { return !t.has(v) }))
}
