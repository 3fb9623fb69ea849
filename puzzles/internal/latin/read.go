package latin

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

var errTooWide = errors.New("paths and grades need a grid whose cells have at most 64 different values, of at most 9 digits")

// read finds the lines and clues of a puzzle that has not been reasoned about.
func read(s *steps.State) (*attempt, error) {
	p := s.Puzzle()
	n := len(p.Entries)
	a := &attempt{State: s, board: &board{entries: p.Entries, linesOf: make([][]int, n)}, cluesOf: make([][]int, n)}
	for cell := range n {
		a.values, a.domains = s.Values(0), append(a.domains, s.Candidates(cell))
		if !slices.Equal(s.Values(cell), a.values) || max(-a.values[0], a.values[len(a.values)-1]) >= 1e9 {
			return nil, errTooWide
		}
	}
	rest := make([][]engine.Constraint, len(p.Clues))
	for i, clue := range p.Clues {
		for _, c := range clue.Constraints {
			if !a.addLines(clue.Name, c) {
				rest[i] = append(rest[i], c)
			}
		}
	}
	a.findRowsAndColumns()
	var clues []Clue
	for i, constraints := range rest {
		c, err := a.clueOf(p.Clues[i].Name, constraints)
		if err != nil {
			return nil, err
		}
		if c.Cells != nil {
			clues = append(clues, c)
		}
	}
	a.candidates, a.filled = slices.Clone(a.domains), make([]set, n)
	a.begin(clues)
	s.Watch(a.changed)
	return a, nil
}

// addLines reports whether the lines that it added are all that c says.
func (a *attempt) addLines(name string, c engine.Constraint) bool {
	d, ok := c.(constraint.KnownDistinct)
	if !ok {
		return false
	}
	groups, exact := d.DistinctGroups()
	for _, vars := range groups {
		cells := a.cellsAmong(vars)
		if exact = exact && len(cells) == len(vars); len(cells) > 1 {
			a.addLine(name, cells)
			a.KeepApart(name, cells)
		}
	}
	return exact
}

func (a *attempt) cellsAmong(vars []engine.Var) []int {
	cells := make([]int, 0, len(vars))
	for _, x := range vars {
		if cell := a.EntryOf(x); cell >= 0 {
			cells = append(cells, cell)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// clueOf returns a clue with no cells if it is of no use: too large, or just a given.
func (a *attempt) clueOf(name string, constraints []engine.Constraint) (c Clue, err error) {
	var scope []engine.Var
	for _, rule := range constraints {
		scope = append(scope, rule.Scope()...)
	}
	cells := a.cellsAmong(scope)
	if len(cells) == 0 ||
		len(cells) == 1 && slices.ContainsFunc(a.Puzzle().Givens, func(g steps.Given) bool { return g.Entry == cells[0] }) {
		return c, nil
	}
	c.name, c.Cells = name, cells
	for _, rule := range constraints {
		if len(rule.Scope()) != len(cells) || len(a.cellsAmong(rule.Scope())) != len(cells) {
			continue
		}
		if s, ok := rule.(constraint.KnownSum); ok && !c.hasSum {
			c.sum, c.hasSum = s.ScopeSum()
		}
		if m, ok := rule.(constraint.KnownProduct); ok {
			c.product, c.hasProduct = m.ScopeProduct(), true
		}
	}
	c.alone = func(candidates []set) (*engine.Model, []engine.Var) {
		return a.modelOf(constraints, scope, cells, candidates)
	}
	if len(cells) > maxTableCells {
		return c, nil
	}
	hasHelpers := slices.ContainsFunc(scope, func(x engine.Var) bool { return a.EntryOf(x) < 0 })
	if n := choices(cells, a.domains); n <= 1000 && !hasHelpers {
		c.Table = a.tabulate(cells, a.holds(constraints, cells))
	} else if n <= maxListedChoices {
		c.Table, err = a.listFillings(&c, a.domains)
	}
	return c, err
}

// holds returns a test of constraints on the values of cells.
func (a *attempt) holds(constraints []engine.Constraint, cells []int) func(values []int) bool {
	places := make([][]int, len(constraints)) // of each scope among cells
	for i, c := range constraints {
		for _, x := range c.Scope() {
			places[i] = append(places[i], slices.Index(cells, a.EntryOf(x)))
		}
	}
	var scoped []int
	return func(values []int) bool {
		if len(values) < len(cells) {
			return true
		}
		for i, c := range constraints {
			scoped = scoped[:0]
			for _, place := range places[i] {
				scoped = append(scoped, values[place])
			}
			if !c.Holds(scoped) {
				return false
			}
		}
		return true
	}
}

// modelOf returns one clue by itself, with its cells' variables.
func (a *attempt) modelOf(constraints []engine.Constraint, scope []engine.Var, cells []int, candidates []set) (*engine.Model, []engine.Var) {
	m := a.Puzzle().Model.CloneVars()
	m.Add(constraints...)
	for _, x := range m.Vars() {
		if !slices.Contains(scope, x) {
			lo, _ := m.Bounds(x)
			m.Add(x.Eq(lo))
		}
	}
	var vars []engine.Var
	for _, cell := range cells {
		vars = append(vars, a.entries[cell].Var)
		for v := range (a.domains[cell] &^ candidates[cell]).Places() {
			m.Add(a.entries[cell].Var.Ne(a.values[v]))
		}
	}
	for _, l := range a.linesWithin(cells) {
		m.Add(constraint.AllDifferent(slices.DeleteFunc(slices.Clone(vars), func(x engine.Var) bool { return !a.lines[l].has[a.EntryOf(x)] })...))
	}
	m.Project(vars...)
	return m, vars
}

// listFillings returns a clue's fillings within the candidates, or nil if they are too many.
func (a *attempt) listFillings(c *Clue, candidates []set) (*Table, error) {
	m, vars := c.alone(candidates)
	var fillings []uint8
	for solution, err := range engine.Solve(a.Context(), m) {
		if err != nil || len(fillings) == maxFillings*len(vars) {
			return nil, err
		}
		for _, x := range vars {
			fillings = append(fillings, uint8(a.SetOf(0, solution.Value(x)).First()))
		}
	}
	return a.newTable(len(vars), fillings), nil
}
