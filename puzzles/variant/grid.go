package variant

import (
	"context"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A Grid is a puzzle whose rules are being added. Its Labels are nil if it has neither boxes nor regions.
type Grid struct {
	*board.Board
	// Digits has the cells' variables, whose values are 1 to Size.
	*board.Digits
	Size int

	clues []ruledClue
}

type ruledClue struct {
	Clue
	rule *Rule
}

// CluesOf returns the puzzle's clues of the named rules.
func (g *Grid) CluesOf(rules ...string) (clues []Clue) {
	for _, c := range g.clues {
		if slices.Contains(rules, c.rule.Name) {
			clues = append(clues, c.Clue)
		}
	}
	return clues
}

// Puzzle adapts a puzzle for a command. If [Check] refuses it, solving it gives that error.
func Puzzle(p variants.Puzzle, rules []Rule) puzzles.Puzzle {
	adapted, err := checked(p, rules)
	if err != nil {
		adapted.Search = func(context.Context, *puzzles.Search) error { return err }
	}
	return adapted
}

func checked(p variants.Puzzle, rules []Rule) (puzzles.Puzzle, error) {
	adapted, err := puzzles.Puzzle{Start: p.Start, Title: p.Title, Notes: p.Notes}, Check(&p, rules)
	if err == nil {
		adapted.Rules = func() (*engine.Model, puzzles.View) { return build(&p, rules).Rules() }
		adapted.MoreRules = func() []string { return sayRules(&p, rules) }
	}
	return adapted, err
}

// Check returns an error if the puzzle is not valid, or has a clue to which the rules give no meaning.
func Check(p *variants.Puzzle, rules []Rule) error {
	if err := p.Validate(Syntaxes(rules)); err != nil {
		return err
	}
	for _, c := range p.Clues {
		cause, hint := "", ""
		switch r := ruleNamed(rules, c.Rule); {
		case r.Means == nil:
			cause = fmt.Sprintf("the rule %q has no meaning", c.Rule)
		case r.NeedsRegions && !inRegions(p, c.Cells):
			cause, hint = fmt.Sprintf("the rule %q needs its cells to be in boxes or regions", c.Rule), "give the puzzle boxes or regions"
		case r.Refuse != nil:
			cause = r.Refuse(p.Size, Clue{Cells: onBoard(c.Cells), Head: onBoard(c.Head), Numbers: c.Numbers})
		}
		if cause != "" {
			return &formats.Fault{Position: c.Position, Source: c.Source, Cause: cause, Hint: hint}
		}
	}
	return nil
}

func ruleNamed(rules []Rule, name string) *Rule {
	for i := range rules {
		if rules[i].Name == name {
			return &rules[i]
		}
	}
	return nil
}

func build(p *variants.Puzzle, rules []Rule) *board.Board {
	b := board.New(&boards.Layout{Rows: p.Size, Columns: p.Size, Tokens: make([]boards.Token, p.Size*p.Size), Labels: labelsOf(p)})
	g := &Grid{Board: b, Digits: b.Digits(b.Cells(), 1, p.Size), Size: p.Size, clues: make([]ruledClue, len(p.Clues))}
	for i, c := range p.Clues {
		g.clues[i] = ruledClue{Clue{Cells: onBoard(c.Cells), Head: onBoard(c.Head), Numbers: c.Numbers}, ruleNamed(rules, c.Rule)}
	}
	g.addHouses(p)
	b.Draw(func(d *diagram.Diagram) { g.draw(d, p) })
	b.Techniques(latin.VariantTechniques)
	for i, described := range g.describe(p.Clues) {
		c := g.clues[i]
		constraints := c.rule.Means(g, c.Clue)
		b.AddClue(described, constraints...)
		if c.rule.Part != nil {
			b.InSteps(func() []steps.Clue { return g.parts(c.rule, constraints) })
		}
	}
	b.Presolve, b.OwnTechniquesOnly, b.LatinSquare = true, true, true
	b.Rules()
	return b
}

func (g *Grid) draw(d *diagram.Diagram, p *variants.Puzzle) {
	if p.BoxRows > 0 {
		d.BoxRows, d.BoxColumns = p.BoxRows, p.BoxColumns
	} else if g.Labels != nil {
		d.Divide(g.Labels)
	}
	for _, c := range g.clues {
		if c.rule.Draw != nil {
			c.rule.Draw(d, c.Clue)
		}
	}
}

func (g *Grid) parts(r *Rule, constraints []engine.Constraint) (parts []steps.Clue) {
	cellOf := map[engine.Var]board.Cell{}
	for _, c := range g.Cells() {
		cellOf[g.At(c)] = c
	}
	for _, c := range constraints {
		var cells []board.Cell
		for _, x := range c.Scope() {
			if cell, ok := cellOf[x]; ok {
				cells = append(cells, cell)
			}
		}
		parts = append(parts, steps.Clue{Name: r.Part(cells), Constraints: all(c), Rule: r.Shape == variants.Whole})
	}
	return parts
}

func onBoard(cells []variants.Cell) []board.Cell {
	converted := make([]board.Cell, len(cells))
	for i, c := range cells {
		converted[i] = board.Cell(c)
	}
	return converted
}
