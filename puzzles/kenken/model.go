package kenken

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
)

// buildModel returns the puzzle's rules, and its cells row by row.
func buildModel(p *cages.Puzzle) (*engine.Model, []engine.Var) {
	square := squareFor(p)
	m := square.rules.Clone()
	hasHelpers := false
	for i := range p.Cages {
		hasHelpers = square.addCage(m, &p.Cages[i]) || hasHelpers
	}
	if hasHelpers {
		m.Project(square.cells...)
	}
	return m, square.cells
}

// addCage adds a cage under its label, and reports whether that took a variable of its own.
func (q *square) addCage(m *engine.Model, cage *cages.Cage) (helper bool) {
	var buffer [16]engine.Var
	var ordered [maxTableCells]cages.Cell
	vars, cells := buffer[:0], byShape(cage.Cells, &ordered)
	for _, cell := range cells {
		vars = append(vars, q.cells[cell.Row*len(q.values)+cell.Column])
	}
	name := cage.Name()
	if len(vars) == 1 {
		m.AddNamed(name, vars[0].Eq(int(cage.Target)))
		return false
	}
	if tuples := q.tuplesFor(cage, cells); tuples != nil {
		m.AddNamed(name, constraint.Table(vars, tuples))
		return false
	}
	if cage.Op != cages.Any {
		m.AddNamed(name, q.largeCage(vars, cage.Op, int(cage.Target)))
		return false
	}
	choice := m.IntVar(0, len(operators)-1)
	for i, op := range operators {
		m.AddNamed(name, constraint.Implies(choice.Eq(i), q.largeCage(vars, op, int(cage.Target))))
	}
	return true
}

// largeCage is the rule of a cage that has too many fillings for a table.
func (q *square) largeCage(vars []engine.Var, op cages.Op, target int) engine.Constraint {
	switch op {
	case cages.Multiply:
		return constraint.Product(vars, target)
	case cages.Add:
		// A target out of all reach could overflow, and any other is as impossible.
		limit := len(vars)*q.magnitude + 1
		return constraint.DistinctSum(vars, min(max(target, -limit), limit), q.linesOf(vars)...)
	}
	return q.largestAgainstRest(vars, op, target)
}

// linesOf returns a cage's cells by row, and then by column.
func (q *square) linesOf(vars []engine.Var) [][]engine.Var {
	n := len(q.values)
	lines := make([][]engine.Var, 2*n)
	for _, x := range vars {
		row, column := x.Index()/n, n+x.Index()%n
		lines[row], lines[column] = append(lines[row], x), append(lines[column], x)
	}
	return slices.DeleteFunc(lines, func(line []engine.Var) bool { return line == nil })
}
