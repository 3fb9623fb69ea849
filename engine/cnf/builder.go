package cnf

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A Lit is a Boolean, numbered from 1 as in DIMACS. Its negation is -Lit.
type Lit int32

// True and False are literals that a [Builder] accepts and returns like any
// other. They never appear in a [Formula].
const (
	True  Lit = math.MaxInt32
	False     = -True
)

func (l Lit) boolean() Lit { return max(l, -l) }

const (
	// maxLiterals caps a formula, counting each clause's end as a literal.
	maxLiterals = 30_000_000
	// maxClause is where a clause is split: gophersat's set-up is quadratic in its length.
	maxClause = 1000
	// maxPairwise is the longest list whose at-most-one forbids each pair.
	maxPairwise = 25
	// groupSize is the length of the parts of a longer one.
	groupSize = 5
	// pollEvery is the number of steps between looks at the context.
	pollEvery = 1 << 10
)

// A Builder is what an [Encoder] adds its clauses to. It is valid only during
// that call. If a cap is passed or the context ends, its methods leave the call
// by a panic that the compiler catches, so do not recover from it.
type Builder struct {
	ctx         context.Context
	formula     *Formula
	known       []Lit   // for each Boolean: True or False if a unit clause says so, or else itself
	ladders     [][]Lit // see ladder
	comparisons map[engine.Lit]Lit
	unless      []Lit // join each clause: the negated conditions of PostIf
	scratch     []Lit
	steps       int
	whole       bool   // whether no constraint may be lazy
	name        string // of the model's constraint that is being encoded
	current     engine.Constraint
}

// Model returns the model being compiled.
func (b *Builder) Model() *engine.Model { return b.formula.model }

// NewLit returns a new Boolean. It does not tell solutions apart, so the
// clauses need not determine it.
func (b *Builder) NewLit() Lit {
	if b.formula.booleans++; b.formula.booleans > maxLiterals {
		tooLarge("the formula would have more than %d Booleans", maxLiterals)
	}
	b.step()
	l := Lit(b.formula.booleans)
	b.known = append(b.known, l)
	return l
}

func (b *Builder) step() {
	if b.steps++; b.steps%pollEvery == 0 && b.ctx.Err() != nil {
		panic(refusal{b.ctx.Err()})
	}
}

// simplify returns True or False if l's value is known, and otherwise l.
func (b *Builder) simplify(l Lit) Lit {
	switch {
	case l == True || l == False:
		return l
	case l.boolean() <= 0 || int(l.boolean()) >= len(b.known):
		refuse("%d is not a literal of this formula", l)
	case l < 0:
		return -b.known[-l]
	}
	return b.known[l]
}

// Clause requires at least one of lits to be true.
func (b *Builder) Clause(lits ...Lit) {
	b.step()
	clause := b.scratch[:0]
	for _, part := range [...][]Lit{lits, b.unless} {
		for _, l := range part {
			if l = b.simplify(l); l == True {
				return
			} else if l != False {
				clause = append(clause, l)
			}
		}
	}
	b.scratch = clause
	slices.SortFunc(clause, func(p, q Lit) int { return cmp.Compare(p.boolean(), q.boolean()) })
	clause = slices.Compact(clause)
	for i := 1; i < len(clause); i++ {
		if clause[i] == -clause[i-1] {
			return
		}
	}
	b.emit(clause)
}

// emit adds a clause of distinct open Booleans, and may change the slice.
func (b *Builder) emit(clause []Lit) {
	for len(clause) > maxClause {
		rest, displaced := b.NewLit(), clause[maxClause-1]
		clause[maxClause-1] = rest
		b.emit(clause[:maxClause])
		clause = clause[maxClause-2:]
		clause[0], clause[1] = -rest, displaced
	}
	switch len(clause) {
	case 0: // not every reader of DIMACS takes an empty clause
		l := b.NewLit()
		b.emit([]Lit{l})
		clause = []Lit{-l}
	case 1:
		b.known[clause[0].boolean()] = True * (clause[0] / clause[0].boolean())
	}
	f := b.formula
	if len(f.literals)+len(clause) >= maxLiterals {
		tooLarge("the formula would have more than %d literals", maxLiterals)
	}
	f.literals = append(append(f.literals, clause...), 0)
}

// AtMostOne requires at most one of lits to be true. One that is listed twice counts twice.
func (b *Builder) AtMostOne(lits ...Lit) {
	lits = slices.DeleteFunc(slices.Clone(lits), func(l Lit) bool { return b.simplify(l) == False })
	if len(lits) > maxPairwise {
		b.atMostOneInGroups(lits)
		return
	}
	for i, l := range lits {
		for _, other := range lits[:i] {
			b.Clause(-l, -other)
		}
	}
}

// atMostOneInGroups gives each small group a literal that one of its members is
// true, and allows at most one of those. That takes about four clauses a
// literal, and solvers do far better on it than on a chain or a grid.
func (b *Builder) atMostOneInGroups(lits []Lit) {
	var leaders []Lit
	for group := range slices.Chunk(lits, groupSize) {
		leader := b.NewLit()
		for _, l := range group {
			b.Clause(-l, leader)
		}
		b.Clause(append(group, -leader)...)
		b.AtMostOne(group...)
		leaders = append(leaders, leader)
	}
	b.AtMostOne(leaders...)
}

func (b *Builder) newLits(n int) []Lit {
	lits := make([]Lit, n)
	for i := range lits {
		lits[i] = b.NewLit()
	}
	return lits
}

// Post requires another constraint to hold.
func (b *Builder) Post(c engine.Constraint) {
	switch c := c.(type) {
	case engine.Lit:
		b.postLit(c)
	case Encoder:
		b.orLazy(c, func() { c.Encode(b) })
	default:
		nodes := quickSearch
		if b.whole {
			nodes = maxTries
		}
		b.orLazy(c, func() { b.tabulate(c, nodes) })
	}
}

// PostIf requires another constraint to hold if condition is true.
func (b *Builder) PostIf(condition Lit, c engine.Constraint) {
	if b.simplify(condition) == False {
		return
	}
	b.unless = append(b.unless, -condition)
	b.Post(c)
	b.unless = b.unless[:len(b.unless)-1]
}
