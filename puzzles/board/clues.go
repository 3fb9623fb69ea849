package board

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A Clue is a part of one puzzle that may be to blame if it has no solution.
type Clue struct {
	// Name is the name of its constraints in the model, such as "r1c2" or "row 3". Clues with one name are one clue.
	Name string
	// Phrase names it in a sentence, as in "the 3 at r1c2". By default that is Name.
	Phrase string
	// Cells are highlighted where it is blamed.
	Cells []Cell
	// Position is where it stands in its file, and Source is the text of that line.
	Position formats.Position
	Source   string
}

// A group is the constraints of one clue, or of one rule, which has no Name.
type group struct {
	Clue
	constraints []engine.Constraint
	taught      []engine.Constraint // for steps, if they differ
	parts       func() []steps.Clue // for steps, if they are named apart
}

// Clue adds what the text in a cell demands.
func (b *Board) Clue(c Cell, constraints ...engine.Constraint) {
	name := c.String()
	b.ClueAs(c, name, "the "+describe(&b.Tokens[b.index(c)])+" at "+name, constraints...)
}

// ClueAs is [Board.Clue] with a name and a phrase of its own, as a cell with two clues needs.
func (b *Board) ClueAs(c Cell, name, phrase string, constraints ...engine.Constraint) {
	token := &b.Tokens[b.index(c)]
	b.AddClue(Clue{Name: name, Phrase: phrase, Cells: []Cell{c}, Position: token.Position, Source: token.Source}, constraints...)
}

func describe(token *boards.Token) string {
	if _, err := strconv.Atoi(token.Text); err != nil {
		return "clue " + token.Text
	}
	return token.Text
}

// AddClue adds a clue that does not stand in one cell, or that has its own words. It panics if the clue has no name.
func (b *Board) AddClue(clue Clue, constraints ...engine.Constraint) {
	if clue.Name == "" {
		panic(fmt.Sprintf("board: the clue on the cells %v has no name", clue.Cells))
	}
	if clue.Phrase == "" {
		clue.Phrase = clue.Name
	}
	b.addGroup(group{Clue: clue, constraints: constraints})
}

// addGroup doubles the room, since append's smaller steps would copy a large board's groups many times.
func (b *Board) addGroup(g group) {
	if len(b.groups) == cap(b.groups) {
		b.groups = slices.Grow(b.groups, max(len(b.groups), len(b.cells)/2))
	}
	b.groups = append(b.groups, g)
}

// Rule adds a rule of the game, which is never blamed. Steps name it by the
// phrase, such as "row 3". Keep a rule local: a step shows all that one forces.
func (b *Board) Rule(phrase string, constraints ...engine.Constraint) {
	b.addGroup(group{Clue: Clue{Phrase: phrase}, constraints: constraints})
}

// InSteps has steps use some parts in place of the clue or rule that was added last. So one
// that spans the board is blamed as a whole, and yet acts locally. Together they must mean the same.
func (b *Board) InSteps(parts func() []steps.Clue) { b.groups[len(b.groups)-1].parts = parts }

// Implied adds constraints that follow from the rules, to speed up the search.
// Steps and grades do not use them. They must hold whichever clues are left out.
func (b *Board) Implied(constraints ...engine.Constraint) {
	b.implied = append(b.implied, constraints...)
}

// Technique adds a named way to make progress, which steps and grades use beside the generic ones.
func (b *Board) Technique(t steps.Technique) {
	b.Techniques(func(*steps.State) ([]steps.Technique, error) { return []steps.Technique{t}, nil })
}

// Techniques adds techniques that are made anew for each attempt, as by [steps.Puzzle.Techniques].
func (b *Board) Techniques(newTechniques func(*steps.State) ([]steps.Technique, error)) {
	b.techniques = append(b.techniques, newTechniques)
}

func (b *Board) newTechniques(s *steps.State) (all []steps.Technique, err error) {
	for _, newTechniques := range b.techniques {
		some, err := newTechniques(s)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

// Lesson adds a rule for steps and grades alone. It must follow from the rules and all the clues together.
func (b *Board) Lesson(phrase string, constraints ...engine.Constraint) {
	b.lessons = append(b.lessons, steps.Clue{Name: phrase, Constraints: constraints, Rule: true})
}

// Clues returns the clues in the order in which they were added.
func (b *Board) Clues() (clues []Clue) {
	for i := range b.groups {
		if b.groups[i].Name != "" {
			clues = append(clues, b.groups[i].Clue)
		}
	}
	return clues
}

// Fault returns an error that points at a cell's place in the file. The hint may be empty.
func (b *Board) Fault(c Cell, cause, hint string) error {
	token := &b.Tokens[b.index(c)]
	return &formats.Fault{Position: token.Position, Source: token.Source, Cause: cause, Hint: hint}
}

// Reasoning describes the puzzle to package steps.
func (b *Board) Reasoning() steps.Puzzle {
	m, _ := b.Rules()
	p := steps.Puzzle{Model: m, Clues: slices.Clone(b.lessons), Givens: b.givens, OwnTechniquesOnly: b.OwnTechniquesOnly, SayAll: b.sayAll, Techniques: b.newTechniques}
	for _, e := range b.entries {
		p.Entries = append(p.Entries, steps.Entry{
			Var: e.Var, Name: e.Name(), Row: e.Cell.Row, Column: e.Cell.Column,
			Say: func(value int) string { return e.layer.say(e, value) },
		})
	}
	for _, l := range b.layers {
		if teacher, ok := l.(interface{ lessons() []steps.Clue }); ok {
			p.Clues = append(p.Clues, teacher.lessons()...)
		}
	}
	for _, g := range b.groups {
		if g.taught != nil {
			g.constraints = g.taught
		}
		if g.parts != nil {
			p.Clues = append(p.Clues, g.parts()...)
		} else {
			p.Clues = append(p.Clues, steps.Clue{Name: g.Phrase, Constraints: g.constraints, Rule: g.Name == ""})
		}
	}
	direct := b.direct
	for _, c := range m.Constraints() {
		if direct--; direct < 0 {
			break
		}
		p.Clues = append(p.Clues, steps.Clue{Name: "the rules", Constraints: []engine.Constraint{c}, Rule: true})
	}
	return p
}
