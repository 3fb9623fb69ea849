package board

import (
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// A bundle is many clauses as one constraint. It takes half their memory, and presolve,
// which would go over each of them a dozen times and gain nothing, leaves it alone.
type bundle struct {
	vars   []engine.Var
	places map[engine.Var]int32
	lits   []int32 // twice the place of a variable, and 1 more if it is to be false; a clause ends with endOfClause
}

const endOfClause = -1

// clause takes literals of Booleans only.
func (b *bundle) clause(lits ...engine.Lit) {
	if b.places == nil {
		b.places = map[engine.Var]int32{}
	}
	for _, l := range lits {
		place, known := b.places[l.Var()]
		if !known {
			place = int32(len(b.vars))
			b.places[l.Var()], b.vars = place, append(b.vars, l.Var())
		}
		b.lits = append(b.lits, 2*place+int32(bit(l.Allows(0))))
	}
	b.lits = append(b.lits, endOfClause)
}

// finish returns the constraint, to which no clause can be added.
func (b *bundle) finish() engine.Constraint { return &bundle{vars: b.vars, lits: b.lits} }

func (b *bundle) Scope() []engine.Var { return b.vars }

func (b *bundle) Holds(values []int) bool {
	met := false
	for _, l := range b.lits {
		if l == endOfClause && !met {
			return false
		}
		met = l != endOfClause && (met || values[l/2] != int(l%2))
	}
	return true
}

// all yields each clause, in a slice that it uses again.
func (b *bundle) all() iter.Seq[[]engine.Lit] {
	return func(yield func([]engine.Lit) bool) {
		var clause []engine.Lit
		for _, l := range b.lits {
			if l != endOfClause {
				clause = append(clause, b.vars[l/2].Ne(int(l%2)))
				continue
			}
			if !yield(clause) {
				return
			}
			clause = clause[:0]
		}
	}
}

func (b *bundle) Post(setup *engine.Setup) {
	for clause := range b.all() {
		setup.Clause(clause...)
	}
	setup.Exact()
}

func (b *bundle) Encode(builder *cnf.Builder) {
	for clause := range b.all() {
		builder.Post(constraint.Clause(clause...))
	}
}
