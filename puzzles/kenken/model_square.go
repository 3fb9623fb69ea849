package kenken

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// A square is what all puzzles with the same values share. Set-up is half the
// cost of an easy puzzle, so a batch builds it once.
type square struct {
	values    []int // in rising order
	magnitude int   // the largest, ignoring signs
	rules     *engine.Model
	cells     []engine.Var

	mutex  sync.Mutex
	filler filler
	tables map[cageKind]*constraint.Tuples // nil where a table would be too large
	bulk   int                             // of the tables, in values
}

// squares holds the latest square of each size.
var squares [cages.MaxSize + 1]atomic.Pointer[square]

func squareFor(p *cages.Puzzle) *square {
	var buffer [cages.MaxSize]int
	values := append(buffer[:0], p.Values...)
	for len(values) < p.Size {
		values = append(values, len(values)+1)
	}
	slices.Sort(values)
	q := squares[p.Size].Load()
	if q == nil || !slices.Equal(q.values, values) {
		q = newSquare(slices.Clone(values))
		squares[p.Size].Store(q)
	}
	return q
}

func newSquare(values []int) *square {
	n, m := len(values), engine.NewModel()
	q := &square{values: values, magnitude: max(-values[0], values[n-1]), rules: m}
	for range n * n {
		q.cells = append(q.cells, m.IntVarOf(values...))
	}
	m.NameVars(func(x engine.Var) string {
		if x.Index() >= n*n {
			return ""
		}
		return grid.CellName(x.Index()/n, x.Index()%n)
	})
	for _, line := range slices.Concat(grid.Rows(q.cells, n), grid.Columns(q.cells, n)) {
		m.Add(constraint.AllDifferent(line...))
	}
	return q
}
