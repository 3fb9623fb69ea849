package cnf

import (
	"context"
	"iter"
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
	switch _, prunes := c.(engine.Poster); {
	case prunes && combinations > fewTries:
		b.Table(vars, b.searchRows(c, vars, nodes))
	case combinations <= maxTries:
		b.Table(vars, b.tryRows(c, values, sources))
	default:
		tooLarge("it is no cnf.Encoder, and its variables have more than %d combinations of values to try", maxTries)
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
				tooLarge("listing its rows takes more than %d steps of search", nodes)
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
