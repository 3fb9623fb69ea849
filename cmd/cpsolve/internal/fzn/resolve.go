package fzn

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

// argument reads e as the type that a letter of a signature stands for.
func (l *loader) argument(letter byte, e flatzinc.Expr) (a argument) {
	switch letter {
	case 'i':
		a.value = l.integer(l.scalar(e))
	case 'I':
		a.ints = l.integers(e)
	case 's':
		a.set = l.set(e)
	case 'v':
		a.ref = l.scalar(e)
	case 'V':
		a.refs = l.refs(e)
	case 'b':
		a.ref = l.scalar(e)
		l.checkBoolean(a.ref)
	case 'B':
		a.refs = l.refs(e)
		for _, r := range a.refs {
			l.checkBoolean(r)
		}
	}
	return a
}

func (l *loader) mismatch(want string, e flatzinc.Expr) {
	switch named := e.Kind == flatzinc.Name || e.Kind == flatzinc.Element; {
	case e.Kind == flatzinc.Float:
		l.fail("%s is a float, and cpsolve has only integers and Booleans", e.Text)
	case named && !l.declared(e.Text):
		l.fail("%s is not declared", e.Text)
	case named:
		l.fail("expected %s, which %s is not", want, e.Text)
	default:
		l.fail("expected %s", want)
	}
}

func (l *loader) checkBoolean(r ref) {
	if v := &l.variables[r]; !v.boolean {
		l.fail("expected a Boolean, which %s is not", v.describe())
	}
}

func (v *variable) describe() string {
	if v.name == "" {
		return fmt.Sprint(v.domain.lo)
	}
	return v.name
}

// checkRange refuses what the engine cannot hold, and so keeps real values apart from missing bounds.
func (l *loader) checkRange(value int) {
	if value < engine.MinValue || value > engine.MaxValue {
		l.fail("%d could overflow: integers must lie within ±%d", value, engine.MaxValue)
	}
}

func (l *loader) number(value int) ref {
	l.checkRange(value)
	return l.constant(value, l.line())
}

func (l *loader) integer(r ref) int {
	value, ok := l.fixed(r)
	if !ok && !l.refuted {
		l.fail("expected a constant, which %s is not", l.variables[r].name)
	}
	return value
}

func (l *loader) scalar(e flatzinc.Expr) ref {
	switch e.Kind {
	case flatzinc.Bool, flatzinc.Int:
		return l.number(e.Int)
	case flatzinc.Name:
		if r, ok := l.scalars[e.Text]; ok {
			return r
		}
	case flatzinc.Element:
		if l.arrays[e.Text] == nil {
			break
		}
		refs := l.refs(flatzinc.Expr{Kind: flatzinc.Name, Text: e.Text})
		if 1 <= e.Int && e.Int <= len(refs) {
			return refs[e.Int-1]
		}
		l.fail("%s has no element %d", e.Text, e.Int)
	}
	l.mismatch("an integer or a Boolean", e)
	return 0
}

// An array has one or both of its forms. A named one keeps those that are made for it.
type array struct {
	refs    []ref
	ints    []int
	checked bool // ints are in range
}

func (l *loader) array(e flatzinc.Expr) *array {
	switch {
	case e.Kind == flatzinc.IntArray:
		return &array{ints: e.Ints}
	case e.Kind == flatzinc.Array:
		refs := make([]ref, len(e.Items))
		for i, item := range e.Items {
			refs[i] = l.scalar(item)
		}
		return &array{refs: refs}
	case e.Kind == flatzinc.Name && l.arrays[e.Text] != nil:
		return l.arrays[e.Text]
	}
	l.mismatch("an array of integers or Booleans", e)
	return &array{}
}

func (l *loader) refs(e flatzinc.Expr) []ref {
	a := l.array(e)
	for _, value := range a.ints[min(len(a.refs), len(a.ints)):] {
		a.refs = append(a.refs, l.number(value))
	}
	return a.refs
}

func (l *loader) integers(e flatzinc.Expr) []int {
	a := l.array(e)
	for _, r := range a.refs[min(len(a.ints), len(a.refs)):] {
		a.ints = append(a.ints, l.integer(r))
	}
	if !a.checked {
		for _, value := range a.ints {
			l.checkRange(value)
		}
		a.checked = true
	}
	return a.ints
}

func (l *loader) set(e flatzinc.Expr) *intSet {
	for _, value := range e.Ints {
		l.checkRange(value)
	}
	switch {
	case e.Kind == flatzinc.Range:
		return &intSet{span: span{e.Ints[0], e.Ints[1]}}
	case e.Kind == flatzinc.Set:
		set := setOf(e.Ints)
		return &set
	case e.Kind == flatzinc.Name && l.sets[e.Text] != nil:
		return l.sets[e.Text]
	case e.Kind == flatzinc.Element && 1 <= e.Int && e.Int <= len(l.setLists[e.Text]):
		if member := l.setLists[e.Text][e.Int-1]; member.Kind != flatzinc.Element {
			return l.set(member)
		}
	}
	l.mismatch("a set of integers", e)
	return &intSet{}
}
