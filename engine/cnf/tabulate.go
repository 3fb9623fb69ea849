package cnf

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

const (
	// maxTries caps the work of listing one constraint's rows: calls of Holds, or nodes of a search.
	maxTries = 10_000_000
	// fewTries take less time than setting up a search.
	fewTries = 1 << 12
	// quickSearch is the nodes that a search for rows gets where it can be done without.
	quickSearch = 10_000
	// manyRows is where a lazy check is better than a table.
	manyRows = 50_000
	// Of so many random rows, enoughAllowed must hold for their share to be trusted.
	samples, enoughAllowed = 1 << 11, 16
)

// tabulate encodes a constraint by the rows that it allows. A search for them gets so many nodes.
func (b *Builder) tabulate(c engine.Constraint, nodes int) {
	var vars []engine.Var
	columns, sources := map[engine.Var]int{}, make([]int, len(c.Scope()))
	values, combinations := [][]int(nil), 1
	for i, x := range c.Scope() {
		if _, ok := columns[x]; !ok {
			var open []int
			for value := range b.Values(x) {
				open = append(open, value)
			}
			columns[x], vars, values = len(vars), append(vars, x), append(values, open)
			combinations = int(min(int64(combinations)*int64(len(open)), maxTries+1))
		}
		sources[i] = columns[x]
	}
	if combinations > fewTries {
		b.refuseIfLoose(c, values, sources)
	}
	switch _, prunes := c.(engine.Poster); {
	case prunes && combinations > fewTries:
		b.Table(vars, b.searchRows(c, vars, nodes))
	case combinations <= maxTries:
		b.Table(vars, b.tryRows(c, values, sources))
	default:
		tooLarge("it has no full encoding, and more than %d combinations of values to try", maxTries)
	}
}

// refuseIfLoose saves listing rows if a sample shows that there are far too many.
// A constraint that allows so much is also the kind that a lazy check seldom finds broken.
func (b *Builder) refuseIfLoose(c engine.Constraint, values [][]int, sources []int) {
	combinations, limit := 1.0, float64(manyRows)
	for _, open := range values {
		combinations *= float64(len(open))
	}
	if b.whole {
		limit = 3 * maxRows // so that chance refuses no table within the cap
	}
	if combinations <= limit {
		return
	}
	random, row, scoped, allowed := rand.New(rand.NewPCG(0, 0)), make([]int, len(values)), make([]int, len(sources)), 0
	for range samples {
		for column, open := range values {
			b.step()
			row[column] = open[random.IntN(len(open))]
		}
		for i, source := range sources {
			scoped[i] = row[source]
		}
		if c.Holds(scoped) {
			allowed++
		}
	}
	if allowed >= enoughAllowed && combinations*float64(allowed)/samples > limit {
		tooManyRows()
	}
}

// tryRows tries each combination of values. Place i of c's scope is column sources[i].
func (b *Builder) tryRows(c engine.Constraint, values [][]int, sources []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		row, scoped := make([]int, len(values)), make([]int, len(sources))
		var fill func(column int) bool
		fill = func(column int) bool {
			if b.step(); column == len(row) {
				for i, source := range sources {
					scoped[i] = row[source]
				}
				return !c.Holds(scoped) || yield(row)
			}
			return !slices.ContainsFunc(values[column], func(value int) bool {
				row[column] = value
				return !fill(column + 1)
			})
		}
		fill(0)
	}
}

// searchRows has the engine solve c alone, so that its propagators skip most combinations.
func (b *Builder) searchRows(c engine.Constraint, vars []engine.Var, nodes int) iter.Seq[[]int] {
	alone := b.isolate(c, vars)
	return func(yield func([]int) bool) {
		ctx, cancel := context.WithCancel(b.ctx)
		defer cancel()
		watch := engine.WithProgress(func(r engine.Report) {
			if r.Nodes > int64(nodes) {
				cancel()
			}
		})
		rows := 0
		for solution, err := range engine.Solve(ctx, alone, engine.WithLearning(engine.LearningOff), watch) {
			switch rows++; {
			case ctx.Err() != nil || rows > nodes:
				tooLarge("it has no full encoding, and listing its rows takes more than %d steps of search", nodes)
			case err != nil:
				refuse("%w", err)
			case !yield(solution.Values(vars)):
				return
			}
		}
	}
}

// isolate returns a model whose solutions are c's rows, but for values that are ruled out already.
func (b *Builder) isolate(c engine.Constraint, vars []engine.Var) *engine.Model {
	alone := b.Model().CloneVars()
	alone.Add(c)
	alone.Project(vars...)
	alone.Branch(vars, engine.InputOrder, engine.Ascending)
	for _, x := range vars {
		d := b.domain(x)
		for place, value := range d.values {
			if b.simplify(d.lit(place)) == False {
				alone.Add(x.Ne(value))
			}
		}
	}
	return alone
}
