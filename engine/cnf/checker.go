package cnf

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/internal/hook"
)

// maxWidening caps the values that Holds reads to shorten one clause.
const maxWidening = 1 << 16

// A lemma is a clause that follows from a lazy constraint.
type lemma struct {
	constraint string // in the words of an error message
	clause     []Lit  // ended by 0; it is not empty, and names no Boolean twice
}

// A refuter returns clauses of Eq and Ne that follow from one constraint, and that values make false.
type refuter = func(ctx context.Context, values []int) ([][]engine.Lit, error)

var newRefuter = hook.NewRefuter.(func(*engine.Model, engine.Constraint) (refuter, error))

// A checker implements [hook.LazyChecker]. It is for one goroutine.
type checker struct {
	formula  *Formula
	refuters []refuter // by lazy constraint, made when it is first broken
	lemmas   []lemma
}

func (c *checker) Lemmas() (clauses []Lit) {
	for _, l := range c.lemmas {
		clauses = append(clauses, l.clause...)
	}
	return clauses
}

func (c *checker) WriteDIMACS(w io.Writer, exclusions [][]Lit) error {
	return c.formula.write(w, c.lemmas, exclusions)
}

func (c *checker) Check(ctx context.Context, assignment []bool, values []int) (lemmas [][]Lit, err error) {
	var name string
	defer func() {
		if cause := recover(); cause != nil {
			lemmas, err = nil, fmt.Errorf("cannot check %s: panic: %v", name, cause)
		}
	}()
	add := func(clause ...Lit) { lemmas, c.lemmas = append(lemmas, clause), append(c.lemmas, lemma{name, clause}) }
	isTrue := func(l Lit) bool { return assignment[l.boolean()-1] == (l > 0) }
	for i, lazy := range c.formula.lazy {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if name = lazy.name; slices.ContainsFunc(lazy.unless, isTrue) || holds(lazy, values) {
			continue
		}
		reasons, err := c.refute(ctx, i, values)
		if err != nil {
			return nil, err
		}
		for _, reason := range reasons {
			if clause := c.translate(reason, lazy.unless, values); len(clause) > 0 {
				add(append(clause, 0)...)
			} else {
				add(1, 0)
				add(-1, 0)
			}
		}
	}
	return lemmas, nil
}

func holds(c engine.Constraint, values []int) bool {
	scope := c.Scope()
	scoped := make([]int, len(scope))
	for i, x := range scope {
		scoped[i] = values[x.Index()]
	}
	return c.Holds(scoped)
}

// refute returns at least one clause against values that break a lazy constraint.
func (c *checker) refute(ctx context.Context, i int, values []int) (clauses [][]engine.Lit, err error) {
	broken := c.formula.lazy[i].Constraint
	if _, prunes := broken.(engine.Poster); prunes {
		if c.refuters[i] == nil {
			if c.refuters[i], err = newRefuter(c.formula.model, broken); err != nil {
				return nil, err
			}
		}
		if clauses, err = c.refuters[i](ctx, values); len(clauses) > 0 || err != nil {
			return clauses, err
		}
	}
	return [][]engine.Lit{c.widen(ctx, broken, slices.Clone(values))}, ctx.Err()
}

// widen returns the clause that some variable of the scope must change. It leaves
// out a few variables with which the constraint is broken whatever their values.
func (c *checker) widen(ctx context.Context, broken engine.Constraint, values []int) (clause []engine.Lit) {
	work := maxWidening
	var mayHold func(free []engine.Var) bool
	mayHold = func(free []engine.Var) bool {
		if len(free) == 0 {
			work -= len(broken.Scope())
			return work < 0 || ctx.Err() != nil || holds(broken, values)
		}
		i := free[0].Index()
		defer func(value int) { values[i] = value }(values[i])
		return slices.ContainsFunc(c.formula.domains[i].values, func(value int) bool {
			values[i] = value
			return mayHold(free[1:])
		})
	}
	var free []engine.Var
	for _, x := range broken.Scope() {
		switch {
		case slices.Contains(free, x) || len(c.formula.domains[x.Index()].values) == 1:
		case mayHold(append(free, x)):
			clause = append(clause, x.Ne(values[x.Index()]))
		default:
			free = append(free, x)
		}
	}
	return clause
}

// translate joins a lazy constraint's conditions to a clause of Eq and Ne that values make false.
func (c *checker) translate(reason []engine.Lit, unless []Lit, values []int) []Lit {
	clause := slices.Clone(unless)
	for _, l := range reason {
		d := &c.formula.domains[l.Var().Index()]
		if l.Allows(math.MinInt) {
			place, _ := slices.BinarySearch(d.values, values[d.x.Index()])
			clause = append(clause, -d.lit(place))
		} else {
			clause = append(clause, d.lit(slices.IndexFunc(d.values, l.Allows)))
		}
	}
	slices.SortFunc(clause, func(p, q Lit) int { return cmp.Compare(p.boolean(), q.boolean()) })
	return slices.Compact(clause)
}
