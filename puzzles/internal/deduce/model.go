package deduce

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// ErrTooWide is the error for a grid whose values do not fit a mask.
var ErrTooWide = errors.New("paths and grades need a grid whose cells have at most 64 different values, of at most 9 digits")

// A Puzzle is a grid puzzle with exactly one solution, ready for reasoning.
type Puzzle struct {
	// Solution has each cell's value.
	Solution []int

	board  *Board
	clues  []Clue
	givens []int // cells
}

// The constraints whose meaning is known beyond Holds.
type (
	distinct interface {
		DistinctGroups() (groups [][]engine.Var, exact bool)
	}
	summed     interface{ ScopeSum() (int, bool) }
	multiplied interface{ ScopeProduct() int }
)

// A group is the constraints of one clue, or one fixed rule.
type group struct {
	name        string
	region      grid.Region
	constraints []engine.Constraint
}

type binder struct {
	*Board
	model  *engine.Model
	vars   []engine.Var // by cell
	cellOf map[engine.Var]int
	usual  []line
}

// Read finds the lines and clues in a grid's model, whose only solution is given.
func Read(ctx context.Context, m *engine.Model, g *grid.Grid, solution []int) (*Puzzle, error) {
	b := binder{Board: &Board{Size: g.Size}, model: m, vars: g.Cells, cellOf: map[engine.Var]int{}, usual: usualLines(g.Size)}
	if err := b.readDomains(); err != nil {
		return nil, err
	}
	p := &Puzzle{Solution: solution, board: b.Board}
	groups := b.readConstraints(g.Regions())
	b.sortLines()
	b.finish()
	for cell, domain := range b.domains {
		if count(domain) == 1 && len(b.Values) > 1 {
			p.givens = append(p.givens, cell)
		}
	}
	for _, group := range groups {
		c, err := b.clueOf(ctx, group)
		switch {
		case err != nil:
			return nil, err
		case len(c.Cells) == 1 && group.region.Kind != grid.Cage && c.Table != nil && c.Table.count == 1:
			p.givens = append(p.givens, c.Cells[0])
		case len(c.Cells) > 0 && len(c.Cells) <= 64:
			p.clues = append(p.clues, c)
		}
	}
	return p, nil
}

func (b *binder) readDomains() error {
	for cell, x := range b.vars {
		if lo, hi := b.model.Bounds(x); b.model.Size(x) > 64 || max(-lo, hi) >= 1e9 {
			return ErrTooWide
		}
		b.cellOf[x], b.Values = cell, slices.AppendSeq(b.Values, b.model.Values(x))
	}
	slices.Sort(b.Values)
	if b.Values = slices.Compact(b.Values); len(b.Values) > 64 {
		return ErrTooWide
	}
	b.domains = make([]uint64, len(b.vars))
	for cell, x := range b.vars {
		for value := range b.model.Values(x) {
			b.domains[cell] |= b.maskOf(value)
		}
	}
	return nil
}

// readConstraints adds the lines, and returns the other constraints in groups.
func (b *binder) readConstraints(regions []grid.Region) (groups []*group) {
	byName := map[string]*group{}
	for _, r := range regions {
		if r.Name != "" {
			byName[r.Name] = &group{name: r.Name, region: r}
		}
	}
	for name, c := range b.model.Constraints() {
		g := byName[name]
		if g == nil {
			if g = (&group{name: name}); name != "" {
				byName[name] = g
			}
		}
		if b.addLines(g, c) {
			continue
		}
		if g.constraints == nil {
			groups = append(groups, g)
		}
		g.constraints = append(g.constraints, c)
	}
	return groups
}

// addLines reports whether the lines that it added are all that c says.
func (b *binder) addLines(g *group, c engine.Constraint) bool {
	d, ok := c.(distinct)
	if !ok {
		return false
	}
	groups, exact := d.DistinctGroups()
	for _, vars := range groups {
		cells := b.cellsAmong(vars)
		exact = exact && len(cells) == len(vars)
		name := b.describe(g, cells)
		if i := slices.IndexFunc(b.usual, func(l line) bool { return slices.Equal(l.cells, cells) }); i >= 0 && g.name == "" {
			name = b.usual[i].name
		}
		if len(cells) > 1 {
			b.addLine(name, cells)
		}
	}
	return exact
}

// sortLines puts rows, columns and boxes first, so that paths do not depend on the order of the model.
func (b *binder) sortLines() {
	rank := map[string]int{}
	for i, l := range b.usual {
		rank[l.name] = i - len(b.usual)
	}
	slices.SortStableFunc(b.lines, func(x, y line) int { return rank[x.name] - rank[y.name] })
}

func (b *binder) cellsAmong(vars []engine.Var) (cells []int) {
	for _, x := range vars {
		if cell, ok := b.cellOf[x]; ok {
			cells = append(cells, cell)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func (b *binder) describe(g *group, cells []int) string {
	if g.name == "" {
		return "the rule on " + b.cellList(cells)
	}
	g.region.Name = g.name
	return ClueName(g.region)
}

// ClueName names a clue for a person, as in "cage a (11+)". It is safe for a terminal.
func ClueName(r grid.Region) string {
	name := "clue " + r.Name
	switch r.Kind {
	case grid.Cage:
		name = "cage " + r.Name
	case grid.Given:
		name = "given " + r.Name
	}
	// A name such as "r1c1<r1c2" has its sign already.
	said := r.Caption == r.Name || r.Kind == grid.Between && strings.Contains(r.Name, r.Caption)
	if r.Caption != "" && !said {
		name = fmt.Sprintf("%s (%s)", name, r.Caption)
	}
	return formats.Safe(name)
}

func (b *binder) clueOf(ctx context.Context, g *group) (c Clue, err error) {
	var scope []engine.Var
	for _, rule := range g.constraints {
		scope = append(scope, rule.Scope()...)
	}
	if c.Cells = b.cellsAmong(scope); len(c.Cells) == 0 {
		return c, nil
	}
	c.Name = b.describe(g, c.Cells)
	for _, rule := range g.constraints {
		if len(rule.Scope()) != len(c.Cells) || len(b.cellsAmong(rule.Scope())) != len(c.Cells) {
			continue
		}
		if s, ok := rule.(summed); ok && !c.hasSum {
			c.sum, c.hasSum = s.ScopeSum()
		}
		if m, ok := rule.(multiplied); ok {
			c.product, c.hasProduct = m.ScopeProduct(), true
		}
	}
	cells := c.Cells
	c.list = func(ctx context.Context, candidates []uint64) (*Table, error) {
		return b.listFillings(ctx, g, scope, cells, candidates)
	}
	hasHelpers := slices.ContainsFunc(scope, func(x engine.Var) bool { _, ok := b.cellOf[x]; return !ok })
	if n := choices(cells, b.domains); n <= 1000 && !hasHelpers {
		c.Table = b.Tabulate(cells, b.holds(g, cells))
	} else if n <= maxListedChoices {
		c.Table, err = c.list(ctx, b.domains)
	}
	return c, err
}

// holds returns a test of the group's constraints on the values of cells.
func (b *binder) holds(g *group, cells []int) func(values []int) bool {
	places := make([][]int, len(g.constraints)) // of each scope among cells
	for i, c := range g.constraints {
		for _, x := range c.Scope() {
			places[i] = append(places[i], slices.Index(cells, b.cellOf[x]))
		}
	}
	var scoped []int
	return func(values []int) bool {
		if len(values) < len(cells) {
			return true
		}
		for i, c := range g.constraints {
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

// listFillings has the engine solve one clue by itself. It returns nil if the fillings are too many.
func (b *binder) listFillings(ctx context.Context, g *group, scope []engine.Var, cells []int, candidates []uint64) (*Table, error) {
	m := b.model.CloneVars()
	m.Add(g.constraints...)
	for _, x := range m.Vars() {
		if !slices.Contains(scope, x) {
			lo, _ := m.Bounds(x)
			m.Add(x.Eq(lo))
		}
	}
	var vars []engine.Var
	for _, cell := range cells {
		vars = append(vars, b.vars[cell])
		for v := range each(b.domains[cell] &^ candidates[cell]) {
			m.Add(b.vars[cell].Ne(b.Values[v]))
		}
	}
	for _, l := range b.linesWithin(cells) {
		m.Add(constraint.AllDifferent(slices.DeleteFunc(slices.Clone(vars), func(x engine.Var) bool { return !b.lines[l].has[b.cellOf[x]] })...))
	}
	m.Project(vars...)
	var fillings []uint8
	for solution, err := range engine.Solve(ctx, m) {
		if err != nil || len(fillings) == maxFillings*len(cells) {
			return nil, err
		}
		for _, x := range vars {
			fillings = append(fillings, uint8(lowest(b.maskOf(solution.Value(x)))))
		}
	}
	return b.newTable(len(cells), fillings), nil
}
