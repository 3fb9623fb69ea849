package grid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// Phrase names a clue for a person, as in "cage a (11+)". It is safe for a terminal.
func (r Region) Phrase() string {
	name := "clue " + r.Name
	switch r.Kind {
	case Cage:
		name = "cage " + r.Name
	case Given:
		name = "given " + r.Name
	}
	// A name such as "r1c1<r1c2" has its sign already.
	said := r.Caption == r.Name || r.Kind == Between && strings.Contains(r.Name, r.Caption)
	if r.Caption != "" && !said {
		name = fmt.Sprintf("%s (%s)", name, r.Caption)
	}
	return formats.Safe(name)
}

var printedSigns = strings.NewReplacer("*", "×", "/", "÷")

// locate names a clue so that it can be found in the drawing, which has no labels: a cage is
// "the 30× cage at r4c5", after its first cell. Any other clue has its [Region.Phrase].
func (g *Grid) locate(r Region) string {
	if r.Kind != Cage || len(r.Cells) == 0 {
		return r.Phrase()
	}
	cage := strings.TrimSpace(printedSigns.Replace(r.Caption) + " cage")
	return formats.Safe("the " + cage + " at " + g.place(slices.Min(r.Cells)).String())
}

// Reasoning describes the puzzle to package steps, with the techniques of package latin.
// The model is the one that has the grid's cells. Entries are numbered as cells are.
func (g *Grid) Reasoning(m *engine.Model) steps.Puzzle {
	p := steps.Puzzle{Model: m, Entries: make([]steps.Entry, len(g.Cells)), Techniques: latin.Techniques, OwnTechniquesOnly: true}
	cellOf := make(map[engine.Var]int, len(g.Cells))
	for cell, x := range g.Cells {
		row, column := cell/g.Size, cell%g.Size
		p.Entries[cell], cellOf[x] = steps.Entry{Var: x, Name: CellName(row, column), Row: row, Column: column}, cell
	}
	regions, clueOf := map[string]Region{}, map[string]int{}
	g.eachRegion(func(r Region) { regions[r.Name] = r })
	var caged []bool // by clue
	for name, c := range m.Constraints() {
		if i, ok := clueOf[name]; ok {
			p.Clues[i].Constraints = append(p.Clues[i].Constraints, c)
			continue
		}
		clue, r := steps.Clue{Constraints: []engine.Constraint{c}, Rule: name == ""}, regions[name]
		if r.Name = name; name != "" {
			clue.Name, clueOf[name] = g.locate(r), len(p.Clues)
		}
		p.Clues, caged = append(p.Clues, clue), append(caged, name != "" && r.Kind == Cage)
	}
	for i, clue := range p.Clues {
		// Filling a cage of one cell is a step.
		if x, value, ok := fixes(m, clue.Constraints); ok && !caged[i] {
			if cell, ok := cellOf[x]; ok {
				p.Givens = append(p.Givens, steps.Given{Entry: cell, Value: value})
			}
		}
	}
	g.nameRules(&p, cellOf)
	return p
}

// nameRules names the constraints that have no name for their cells. It puts rows,
// columns and boxes first, so that paths do not depend on the order of the model.
func (g *Grid) nameRules(p *steps.Puzzle, cellOf map[engine.Var]int) {
	numbers := make([]int, len(g.Cells))
	for i := range numbers {
		numbers[i] = i
	}
	usual, rank := slices.Concat(Rows(numbers, g.Size), Columns(numbers, g.Size), Boxes(numbers, g.Size)), map[string]int{}
	for i := range p.Clues {
		clue := &p.Clues[i]
		if clue.Name != "" {
			continue
		}
		var cells []int
		for _, x := range clue.Constraints[0].Scope() {
			if cell, ok := cellOf[x]; ok {
				cells = append(cells, cell)
			}
		}
		slices.Sort(cells)
		cells = slices.Compact(cells)
		_, distinct := clue.Constraints[0].(constraint.KnownDistinct)
		if l := slices.IndexFunc(usual, func(line []int) bool { return slices.Equal(line, cells) }); l >= 0 && distinct {
			clue.Name = [...]string{"row ", "column ", "box "}[l/g.Size] + strconv.Itoa(l%g.Size+1)
			rank[clue.Name] = l - len(usual)
			continue
		}
		names := make([]string, len(cells))
		for j, cell := range cells {
			names[j] = p.Entries[cell].Name
		}
		clue.Name = "the rule on " + prose.List(names, "and")
	}
	slices.SortStableFunc(p.Clues, func(a, b steps.Clue) int { return rank[a.Name] - rank[b.Name] })
}

// fixes reports whether all that the constraints do is to give one variable one value.
func fixes(m *engine.Model, constraints []engine.Constraint) (x engine.Var, value int, ok bool) {
	for _, c := range constraints {
		for _, y := range c.Scope() {
			if ok && y != x {
				return x, 0, false
			}
			x, ok = y, true
		}
	}
	if !ok || m.Size(x) > 64 {
		return x, 0, false
	}
	allowed := 0
	for v := range m.Values(x) {
		if !slices.ContainsFunc(constraints, func(c engine.Constraint) bool { return !c.Holds(slices.Repeat([]int{v}, len(c.Scope()))) }) {
			value = v
			allowed++
		}
	}
	return x, value, allowed == 1
}
