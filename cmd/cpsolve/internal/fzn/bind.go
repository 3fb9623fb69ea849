package fzn

import (
	"context"
	"errors"
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/flatzinc"
)

// A binding is a problem together with the engine's model of it. Variables are made when first needed.
type binding struct {
	*problem
	model   *engine.Model
	vars    []engine.Var // by ref; zero until made
	names   []ref        // by the engine's index
	always  engine.Lit
	hint    []engine.Lit
	goalVar engine.Var
	assumed []ref // made with a bound that the model does not give
	tuples  map[tableKey]*constraint.Tuples
}

func bind(ctx context.Context, p *problem) (*binding, error) {
	b := &binding{problem: p, model: engine.NewModel(), tuples: map[tableKey]*constraint.Tuples{}}
	if p.settleDomains(); p.refuted {
		return b, nil
	}
	b.vars = make([]engine.Var, len(p.variables))
	b.always = b.intVar(0).Eq(0)
	b.model.NameVars(b.nameOf)
	for c := range p.calls.each {
		if !c.done {
			c.post(b, c)
		}
		if err := b.model.Err(); err != nil {
			return nil, p.fault(c.line, fmt.Sprintf("%s is refused: %v", c.name, rootCause(err)))
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	b.bindGoal()
	b.forget()
	return b, b.model.Err()
}

// forget frees what the search does not need. Only a search within assumed bounds goes back to the problem.
func (b *binding) forget() {
	for i := range b.outputs {
		b.outputs[i].vars = b.intVars(b.outputs[i].refs)
	}
	if b.goal != flatzinc.Satisfy {
		b.goalVar = b.intVar(b.objective)
	}
	if len(b.assumed) == 0 {
		b.calls, b.variables, b.constants, b.vars, b.names = callList{}, nil, nil, nil, nil
	}
}

// rootCause leaves out the engine's names for its constraints, which mean nothing in FlatZinc.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func (b *binding) bindGoal() {
	for _, o := range b.outputs {
		b.intVars(o.refs)
	}
	for _, p := range b.phases {
		b.model.Branch(b.intVars(p.refs), p.varOrder, p.valueOrder)
	}
	for _, start := range b.starts {
		b.hint = append(b.hint, b.intVar(start.ref).Eq(start.value))
	}
	switch b.goal {
	case flatzinc.Minimize:
		b.model.Minimize(b.intVar(b.objective))
	case flatzinc.Maximize:
		b.model.Maximize(b.intVar(b.objective))
	}
}

func (b *binding) projectOnOutputs() {
	var vars []engine.Var
	seen := map[engine.Var]bool{}
	for _, o := range b.outputs {
		for _, x := range o.vars {
			if !seen[x] {
				seen[x], vars = true, append(vars, x)
			}
		}
	}
	b.model.Project(vars...)
}

func (b *binding) nameOf(x engine.Var) string {
	if x.Index() >= len(b.names) {
		return ""
	}
	return b.variables[b.names[x.Index()]].describe()
}

func (b *binding) intVar(r ref) engine.Var {
	if b.vars[r] != (engine.Var{}) {
		return b.vars[r]
	}
	var x engine.Var
	if d := b.domain(r); d.values != nil {
		x = b.model.IntVarOf(d.values...)
	} else {
		finite := d.finite()
		if x = b.model.IntVar(finite.lo, finite.hi); finite != d.span {
			b.assumed = append(b.assumed, r)
		}
	}
	b.vars[r], b.names = x, append(b.names, r)
	return x
}

func (b *binding) intVars(refs []ref) []engine.Var {
	vars := make([]engine.Var, len(refs))
	for i, r := range refs {
		vars[i] = b.intVar(r)
	}
	return vars
}

func (b *binding) truth(value bool) engine.Lit {
	if value {
		return b.always
	}
	return b.always.Not()
}

// lit needs a variable whose values lie in 0..1.
func (b *binding) lit(r ref) engine.Lit {
	if value, ok := b.fixed(r); ok {
		return b.truth(value == 1)
	}
	return b.intVar(r).True()
}

func (b *binding) lits(refs []ref) []engine.Lit {
	lits := make([]engine.Lit, len(refs))
	for i, r := range refs {
		lits[i] = b.lit(r)
	}
	return lits
}

// clause may change lits.
func (b *binding) clause(lits ...engine.Lit) {
	open := lits[:0]
	for _, l := range lits {
		if l == b.always {
			return
		}
		if l != b.always.Not() {
			open = append(open, l)
		}
	}
	b.model.Add(constraint.Clause(open...))
}

// controls returns the literals that require a call to hold, and not to hold.
func (b *binding) controls(c *call) (holds, fails engine.Lit) {
	switch c.form {
	case plain:
		return b.always, b.always.Not()
	case implied:
		return b.lit(c.control), b.always.Not()
	}
	return b.lit(c.control), b.lit(c.control).Not()
}
