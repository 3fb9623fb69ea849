package infer

import (
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A prover tells what a given set of clues forces. It leaves its store as it found it.
type prover struct {
	ctx     context.Context
	clues   []clue
	stepper *engine.Stepper
	store   *engine.Store
	nodes   int // that the present search may still visit
}

const (
	// maxNodes bounds the search in one set of clues. It is enough to try 12 Booleans by Holds alone.
	maxNodes = 1 << 12
	// maxTriedValues is the most values that a variable may have to be tried one by one.
	maxTriedValues = 64
)

func (p *prover) start(m *engine.Model) (err error) {
	groups := make([][]engine.Constraint, len(p.clues))
	for i := range p.clues {
		groups[i] = p.clues[i].Constraints
	}
	if p.stepper, err = engine.NewStepper(p.ctx, m, groups); err == nil {
		p.store = p.stepper.Store()
	}
	return err
}

// open returns the variables of the clues that are not fixed, in the model's order.
func (p *prover) open(clues ...int) (vars []engine.Var) {
	for _, c := range clues {
		for _, x := range p.clues[c].scope {
			if !p.store.Fixed(x) {
				vars = append(vars, x)
			}
		}
	}
	slices.SortFunc(vars, func(a, b engine.Var) int { return a.Index() - b.Index() })
	return slices.Compact(vars)
}

func (p *prover) run(clues []int) bool {
	_, ok := p.stepper.Run(clues...)
	return ok
}

func (p *prover) news(facts []Fact) []Fact {
	return slices.DeleteFunc(facts, func(f Fact) bool { return f.holdsIn(p.store) })
}

// propagate returns what a clue's own propagators force, and whether it can hold.
func (p *prover) propagate(c int) (facts []Fact, ok bool) {
	p.stepper.Suppose()
	changes, ok := p.stepper.Run(c)
	for i := 0; ok && i < len(changes); i++ {
		facts = append(facts, factOf(p.store, changes[i].Var))
	}
	p.stepper.Undo()
	slices.SortFunc(facts, byVar)
	return p.news(facts), ok
}

// complete returns what the clues force together, and whether they can hold. A
// value stays if the variables of branching can be filled in around it.
func (p *prover) complete(clues []int, branching []engine.Var) (facts []Fact, ok bool) {
	vars := p.open(clues...)
	p.nodes = maxNodes
	p.stepper.Suppose()
	if ok = p.run(clues) && p.pruneUnsupported(clues, vars, branching); ok {
		for _, x := range vars {
			facts = append(facts, factOf(p.store, x))
		}
	}
	p.stepper.Undo()
	return p.news(facts), ok
}

// A trial is a value that no filling has used so far.
type trial struct {
	x     engine.Var
	value int
}

func (p *prover) pruneUnsupported(clues []int, vars, branching []engine.Var) bool {
	var trials []trial
	for _, x := range vars {
		for v := p.store.Min(x); v <= p.store.Max(x) && p.store.Size(x) <= maxTriedValues; v = p.store.Next(x, v) {
			trials = append(trials, trial{x, v})
		}
	}
	supported := func() {
		// With no branching a filling proves nothing about the other variables, unless it fixes them.
		trials = slices.DeleteFunc(trials, func(t trial) bool {
			return p.store.Has(t.x, t.value) && (len(branching) > 0 || p.store.Fixed(t.x))
		})
	}
	for len(trials) > 0 && p.ctx.Err() == nil {
		t := trials[0]
		if trials = trials[1:]; !p.store.Has(t.x, t.value) || p.fills(clues, t.x.Eq(t.value), branching, supported) {
			continue
		}
		if !p.stepper.Enforce(t.x.Ne(t.value)) || !p.run(clues) {
			return false
		}
	}
	return true
}

// fills reports whether, with l, the variables may have values that the clues
// allow. It calls found in such a state, unless the search is cut short.
func (p *prover) fills(clues []int, l engine.Lit, vars []engine.Var, found func()) bool {
	defer p.stepper.Undo()
	if !p.stepper.Suppose(l) || !p.run(clues) {
		return false
	}
	for len(vars) > 0 {
		x := vars[0]
		if p.store.Fixed(x) || p.store.Size(x) > maxTriedValues {
			vars = vars[1:]
			continue
		}
		// Taking turns at the two ends makes fillings differ, so that fewer are needed.
		l = x.Eq([...]int{p.store.Min(x), p.store.Max(x)}[p.nodes&1])
		if p.nodes--; p.nodes < 0 || p.fills(clues, l, vars[1:], found) {
			return true
		}
		if !p.stepper.Enforce(l.Not()) || !p.run(clues) {
			return false
		}
	}
	found()
	return true
}

// proves reports whether the clues force all the goals, with a search among the
// variables of branching. With no goals, it reports whether they cannot hold.
func (p *prover) proves(clues []int, branching []engine.Var, goals []Fact) bool {
	defer p.stepper.Undo()
	if p.stepper.Suppose(); !p.run(clues) {
		return true
	}
	if p.nodes = maxNodes; len(goals) == 0 {
		return len(branching) > 0 && !p.fills(clues, branching[0].Ge(engine.MinValue), branching, func() {})
	}
	for _, goal := range goals {
		for _, l := range goal.appendLits(nil) {
			if !p.store.IsTrue(l) && p.fills(clues, l.Not(), branching, func() {}) {
				return false
			}
		}
	}
	return true
}

// A premise is something known, and a number by which its owner knows it.
type premise struct {
	lits  []engine.Lit
	place int
}

// needed returns a part of the premises that is enough to pass a test, which all of
// them together pass. It prefers the early ones, as Junker's QuickXplain does.
func (p *prover) needed(premises []premise, passes func() bool) []premise {
	if len(premises) == 0 || passes() {
		return nil
	}
	if len(premises) == 1 {
		return premises
	}
	given := func(known, rest []premise) []premise {
		defer p.stepper.Undo()
		var lits []engine.Lit
		for _, k := range known {
			lits = append(lits, k.lits...)
		}
		if !p.stepper.Suppose(lits...) {
			return nil
		}
		return p.needed(rest, passes)
	}
	early, late := premises[:len(premises)/2], premises[len(premises)/2:]
	late = given(early, late)
	return slices.Concat(given(late, early), late)
}

// fewest leaves out, from the last on, each clue that the goals do not need.
func (p *prover) fewest(clues []int, branching []engine.Var, goals []Fact) []int {
	for i := len(clues) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(clues), i, i+1); p.proves(fewer, branching, goals) {
			clues = fewer
		}
	}
	return clues
}
