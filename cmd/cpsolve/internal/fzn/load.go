package fzn

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

// A loader turns items into a problem. It keeps the first fault, and gives harmless values after it.
type loader struct {
	*problem
	builtins map[string]*builtin
	scalars  map[string]ref
	arrays   map[string]*array
	sets     map[string]*intSet
	setLists map[string][]flatzinc.Expr
	position formats.Position
	err      error
}

func load(ctx context.Context, r io.Reader, file string) (*problem, error) {
	l := loader{
		problem: &problem{file: file, constants: map[int]ref{}}, builtins: builtins(),
		scalars: map[string]ref{}, arrays: map[string]*array{}, sets: map[string]*intSet{}, setLists: map[string][]flatzinc.Expr{},
	}
	l.number(0) // so that the zero ref is valid
	for item, err := range flatzinc.Read(r, file) {
		if err != nil {
			return nil, err
		}
		switch l.position = item.Position; item.Kind {
		case flatzinc.Predicate:
		case flatzinc.Declaration:
			l.declare(&item)
		case flatzinc.Constraint:
			l.constraint(&item)
		default:
			l.solveItem(&item)
		}
		if err := errors.Join(l.err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	return l.problem, nil
}

func (l *loader) fail(format string, args ...any) {
	if l.err == nil {
		l.err = &formats.Fault{Position: l.position, Cause: fmt.Sprintf(format, args...)}
	}
}

func (l *loader) line() int32 { return int32(l.position.Line) }

func (l *loader) declare(item *flatzinc.Item) {
	t, name := &item.Type, item.Name
	switch {
	case l.declared(name):
		l.fail("%s is declared twice", name)
	case t.Base == flatzinc.Float:
		l.fail("%s is a float, and cpsolve has only integers and Booleans", name)
	case t.Base == flatzinc.Set && t.Variable:
		l.fail("%s is a set variable; compile with `minizinc --solver cpsolve`, which turns sets into Booleans", name)
	case t.Base == flatzinc.Set && t.Array:
		l.setLists[name] = item.Value.Items // no builtin takes one whole, so its sets wait until they are used
	case t.Base == flatzinc.Set:
		l.sets[name] = l.set(item.Value)
	case t.Array:
		l.declareArray(item)
	default:
		l.scalars[name] = l.declareScalar(item, item.Value)
	}
	for _, annotation := range item.Annotations {
		l.output(item, annotation)
	}
}

func (l *loader) declared(name string) bool {
	_, scalar := l.scalars[name]
	_, set := l.sets[name]
	_, setList := l.setLists[name]
	return scalar || set || setList || l.arrays[name] != nil
}

func (l *loader) domainOf(t *flatzinc.Type) intSet {
	switch {
	case t.Base == flatzinc.Bool:
		return intSet{span: span{0, 1}}
	case t.Domain.Kind == flatzinc.None:
		return intSet{span: everything()}
	}
	return *l.set(t.Domain)
}

func (l *loader) declareScalar(item *flatzinc.Item, value flatzinc.Expr) ref {
	domain, boolean := l.domainOf(&item.Type), item.Type.Base == flatzinc.Bool
	if value.Kind == flatzinc.None {
		return l.add(variable{domain: domain, name: item.Name, line: l.line(), boolean: boolean})
	}
	r := l.scalar(value)
	if boolean {
		l.checkBoolean(r)
	}
	l.restrict(r, domain)
	return r
}

func (l *loader) declareArray(item *flatzinc.Item) {
	t, a := &item.Type, &array{}
	switch {
	case item.Value.Kind == flatzinc.None:
		for range t.Length {
			a.refs = append(a.refs, l.declareScalar(item, item.Value))
		}
	case item.Value.Kind == flatzinc.IntArray && !t.Variable && t.Base == flatzinc.Int:
		a.ints = item.Value.Ints
	default:
		a.refs = l.refs(item.Value)
		domain := l.domainOf(t)
		for _, r := range a.refs {
			if t.Base == flatzinc.Bool {
				l.checkBoolean(r)
			} else if t.Domain.Kind != flatzinc.None {
				l.restrict(r, domain)
			}
		}
	}
	if n := max(len(a.ints), len(a.refs)); n != t.Length {
		l.fail("%s is declared with %d elements, but has %d", item.Name, t.Length, n)
	}
	l.arrays[item.Name] = a
}

func (l *loader) output(item *flatzinc.Item, annotation flatzinc.Expr) {
	self := flatzinc.Expr{Kind: flatzinc.Name, Text: item.Name}
	o := output{name: item.Name, boolean: item.Type.Base == flatzinc.Bool}
	switch annotation.Text {
	case "output_var":
		o.refs = []ref{l.scalar(self)}
	case "output_array":
		if o.refs = l.refs(self); len(annotation.Items) != 1 || len(annotation.Items[0].Items) == 0 {
			l.fail("output_array needs a list of index ranges")
			return
		}
		size := 1
		for _, e := range annotation.Items[0].Items {
			indices := l.set(e).span
			o.dimensions, size = append(o.dimensions, indices), multiply(size, max(plus(plus(indices.hi, -indices.lo), 1), 0))
		}
		if size != len(o.refs) {
			l.fail("the ranges of output_array do not fit the %d elements of %s", len(o.refs), item.Name)
		}
	default:
		return
	}
	l.outputs = append(l.outputs, o)
}

func (l *loader) constraint(item *flatzinc.Item) {
	c := call{name: item.Name, line: l.line()}
	if c.builtin, c.form = lookUp(l.builtins, item.Name, len(item.Args)); c.builtin == nil {
		l.fail("unknown constraint %s", item.Name)
		return
	}
	if want := len(c.signature) + min(int(c.form), 1); len(item.Args) != want {
		l.fail("%s takes %d arguments, not %d", item.Name, want, len(item.Args))
		return
	}
	c.args = make([]argument, len(c.signature))
	for i := range c.args {
		c.args[i] = l.argument(c.signature[i], item.Args[i])
	}
	if c.form != plain {
		c.control = l.argument('b', item.Args[len(c.args)]).ref
	}
	if c.normalize != nil && l.err == nil {
		if err := c.normalize(&c); err != nil {
			l.fail("%s: %v", item.Name, err)
		}
	}
	if l.err == nil {
		l.calls.add(&c)
	}
}
