package guide

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// maxChoices is the most values among which a player can be asked to choose.
const maxChoices = 64

// A Slot is an entry as a player sees it. It gives nothing of a solution away.
type Slot struct {
	Name string
	// Sort is that of [board.Entry.Sort]. Cell and To are its place, if the puzzle has a picture.
	Sort     string
	Cell, To board.Cell
	// Values are those that it may be given, in rising order, and Words says each of them, as in "r1c2 is shaded".
	Values []int
	Words  []string
	// Given is the value that the puzzle shows, or [board.Unknown].
	Given int
}

// Slots describes each entry. It returns nil for a puzzle that a person cannot fill in: one with
// an objective, or with an entry that has no name or more than 64 values.
func (g *Guide) Slots() []Slot {
	unfit := func(x engine.Var) bool { return g.model.Size(x) > maxChoices || g.board == nil && !isNamed(g.model, x) }
	if len(g.vars) == 0 || g.model.HasObjective() || slices.ContainsFunc(g.vars, unfit) {
		return nil
	}
	p, slots, shared := g.reasoning(), make([]Slot, len(g.vars)), g.gridValues()
	for i, e := range p.Entries {
		s := Slot{Name: e.Name, Sort: "digit", Values: slices.Collect(g.model.Values(e.Var)), Given: board.Unknown}
		if len(s.Values) == 1 {
			s.Given = s.Values[0]
		}
		if shared != nil {
			s.Values = shared
		}
		if g.board != nil {
			entry := g.board.Entries()[i]
			s.Sort, s.Cell, s.To = entry.Sort(), entry.Cell, entry.To
		}
		for _, value := range s.Values {
			c := steps.Candidate{Cell: e.Name, Value: value}
			if e.Say != nil {
				c.Says = e.Say(value)
			}
			s.Words = append(s.Words, c.Words())
		}
		slots[i] = s
	}
	for _, given := range p.Givens {
		slots[given.Entry].Given = given.Value
	}
	return slots
}

func isNamed(m *engine.Model, x engine.Var) bool { return m.VarName(x) != "x"+strconv.Itoa(x.Index()) }

// gridValues returns those of all a grid's cells together, since its model may have narrowed some cells' own.
func (g *Guide) gridValues() []int {
	if !g.isGrid() {
		return nil
	}
	values := map[int]bool{}
	for _, x := range g.vars {
		for value := range g.model.Values(x) {
			values[value] = true
		}
	}
	return slices.Sorted(maps.Keys(values))
}

// Solves reports whether values, one for each entry, are a solution, though it need not be the only one.
func (g *Guide) Solves(ctx context.Context, values []int) (bool, error) {
	if len(values) != len(g.vars) || slices.Contains(values, board.Unknown) {
		return false, nil
	}
	lits := make([]engine.Lit, len(values))
	for i, value := range values {
		lits[i] = g.vars[i].Eq(value)
	}
	_, err := engine.First(ctx, g.model, append(g.options, engine.WithAssumptions(lits...))...)
	if errors.Is(err, engine.ErrNoSolution) {
		return false, nil
	}
	return err == nil, err
}

// Draw is [Guide.Diagram] with the player's pencil marks too.
func (g *Guide) Draw(filled *Filled) *diagram.Diagram {
	filled = g.orBlank(filled)
	d := g.Diagram(filled.Values)
	g.pencil(d, filled)
	return d
}

// pencil writes the pencil marks of the digits that have no value.
func (g *Guide) pencil(d *diagram.Diagram, filled *Filled) {
	if d == nil {
		return
	}
	for _, entry := range slices.Sorted(maps.Keys(filled.Marks)) {
		e, given := g.board.Entries()[entry], g.reasoner != nil && g.reasoner.IsGiven(entry)
		if e.Sort() == "digit" && filled.Values[entry] == board.Unknown && !given {
			d.Candidates(e.Cell, filled.Marks[entry])
		}
	}
}
