package queens

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// maxOrdered is the largest board whose solutions come in lexicographic order.
// Beyond it, that order makes even the first solution slow to find.
const maxOrdered = 12

// buildModel returns the rules, and for each row the column of its queen.
func buildModel(n int) (*engine.Model, []engine.Var) {
	m := engine.NewModel()
	columns := m.IntVars(n, 0, n-1)
	m.NameVars(func(x engine.Var) string { return fmt.Sprintf("row%d", x.Index()+1) })
	straight, rising, falling := make([]int, n), make([]int, n), make([]int, n)
	for row := range n {
		rising[row], falling[row] = row, -row
	}
	m.Add(constraint.AllDifferentOffsets(columns, straight, rising, falling))

	// A mirror and a diagonal flip generate all eight symmetries of the board.
	m.DeclareSymmetry(func(x engine.Var, column int) (engine.Var, int) { return x, n - 1 - column })
	m.DeclareSymmetry(func(x engine.Var, column int) (engine.Var, int) { return columns[column], x.Index() })

	if n <= maxOrdered {
		m.Branch(columns, engine.InputOrder, engine.Ascending)
		m.FixSearch()
		return m, columns
	}
	// Queens near the centre attack the most squares, so they are the hardest to place late.
	middleOut := make([]engine.Var, n)
	for i := range middleOut {
		middleOut[i] = columns[n/2+(i+1)/2*(1-i%2*2)]
	}
	m.Branch(middleOut, engine.SmallestDomain, engine.Middle)
	return m, columns
}
