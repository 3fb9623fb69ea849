package guide

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A Hint says what is wrong, or what to do next, or that the puzzle is finished. It is its own data
// for JSON, and holds nothing that belongs to a later stage.
type Hint struct {
	Advice   `json:"-"`
	Right    bool `json:"right"`
	Finished bool `json:"finished"`
	// At [StageStep] there is a step, or else an elimination that strikes out some of the player's pencil marks.
	Step        *steps.Step      `json:"step,omitempty"`
	Elimination *steps.Deduction `json:"elimination,omitempty"`
	// Stage is 0 unless the hint says what to do next.
	Stage Stage `json:"stage,omitempty"`
	// Where says in words where to look for the first deduction, and LookAt names those cells or entries.
	Where  string   `json:"where,omitempty"`
	LookAt []string `json:"look_at,omitempty"`
	// Technique is the first deduction's, from [StageTechnique] on.
	Technique string `json:"technique,omitempty"`

	Mistakes   []steps.Mistake `json:"mistakes,omitempty"`
	WrongMarks []WrongMarks    `json:"wrong_marks,omitempty"`
}

// WrongMarks are the pencil marks of an entry, among which the right value is not.
type WrongMarks struct {
	Cell  string `json:"cell"`
	Marks []int  `json:"marks"`
	Text  string `json:"text"`
}

// Hint returns the mistakes in what is filled in, which may be nil, or else the whole of what to do next.
func (g *Guide) Hint(ctx context.Context, filled *Filled) (*Hint, error) {
	return g.HintAt(ctx, filled, StageStep)
}

// HintAt is [Guide.Hint] up to a stage. Mistakes are named at any stage.
func (g *Guide) HintAt(ctx context.Context, filled *Filled, stage Stage) (*Hint, error) {
	if stage < StageWhere || stage > StageStep {
		return nil, fmt.Errorf("a hint has no stage %d", stage)
	}
	if hint, err := g.Mistakes(ctx, filled); hint != nil || err != nil {
		return hint, err
	}
	filled = g.orBlank(filled)
	for step, err := range g.path(ctx, filled) {
		if err != nil {
			return nil, err
		}
		first := step.Deductions[0]
		hint := g.pointAt(first, filled, stage)
		strikes := func(c steps.Candidate) bool { return slices.Contains(filled.Marks[c.Entry], c.Value) }
		switch {
		case stage < StageStep:
		case len(step.Deductions) > 1 && slices.ContainsFunc(first.RulesOut, strikes):
			hint.Advice, hint.Elimination = g.adviseElimination(first, filled), &first
		default:
			hint.Advice, hint.Step = g.adviseStep(step, filled), &step
		}
		return hint, nil
	}
	text := "Everything is filled in, and right."
	if g.board != nil {
		text = "The grid is full, and right."
	}
	return &Hint{Advice: g.advise(text, g.solutions[0].Values(g.vars), nil, ""), Right: true, Finished: true}, nil
}

func (g *Guide) adviseStep(step steps.Step, filled *Filled) Advice {
	after := &Filled{Values: slices.Clone(filled.Values), Marks: filled.Marks}
	var entries []int
	var typed []string
	for _, c := range step.Filled() {
		after.Values[c.Entry], entries, typed = c.Value, append(entries, c.Entry), append(typed, fmt.Sprintf("%s=%d", c.Cell, c.Value))
	}
	legend := "The new value is in brackets."
	if !g.isGrid() {
		// This is the form that ReadFilled takes, since it cannot read the drawing.
		legend = listAfter("What is new is in brackets:", typed)
	}
	text := withTechnique("Hint: "+strings.TrimPrefix(step.Text(1), "1. "), step.Deductions[0])
	return g.adviseOn(after, text, entries, legend)
}

func (g *Guide) adviseElimination(d steps.Deduction, filled *Filled) Advice {
	after := &Filled{Values: filled.Values, Marks: maps.Clone(filled.Marks)}
	var entries []int
	var cells, typed []string
	for _, c := range d.RulesOut {
		if marks := after.Marks[c.Entry]; slices.Contains(marks, c.Value) {
			after.Marks[c.Entry] = slices.DeleteFunc(slices.Clone(marks), func(v int) bool { return v == c.Value })
			if !slices.Contains(entries, c.Entry) {
				entries, cells = append(entries, c.Entry), append(cells, c.Cell)
			}
		}
	}
	for i, entry := range entries {
		typed = append(typed, cells[i]+"={"+joinNumbers(after.Marks[entry], ",")+"}")
	}
	text := "Hint: strike out pencil marks in " + prose.List(cells, "and") + "\n     " + d.Text
	for _, link := range d.Chain {
		text += "\n       " + link.Text
	}
	return g.adviseOn(after, withTechnique(text, d), entries, listAfter("What changes is in brackets, and is left with:", typed))
}

// withTechnique names a deduction's technique, unless its own sentence does.
func withTechnique(text string, d steps.Deduction) string {
	if strings.Contains(d.Text, d.Technique) {
		return text
	}
	return text + "\nTechnique: " + d.Technique
}

// adviseOn is [Guide.advise] with the player's pencil marks in the picture.
func (g *Guide) adviseOn(filled *Filled, text string, highlighted []int, legend string) Advice {
	advice := g.advise(text, filled.Values, highlighted, legend)
	g.pencil(advice.Diagram, filled)
	return advice
}

// Mistakes names the wrong entries, and the pencil marks that have lost the right value, without
// giving that value away. It returns nil if there are none.
func (g *Guide) Mistakes(ctx context.Context, filled *Filled) (*Hint, error) {
	filled = g.orBlank(filled)
	entered, err := g.enter(ctx, filled)
	if err != nil {
		return nil, err
	}
	hint := &Hint{}
	if hint.Mistakes, err = g.reasoner.Mistakes(ctx, entered); err != nil {
		return nil, err
	}
	var wrong []int
	var lines []string
	for _, m := range hint.Mistakes {
		wrong, lines = append(wrong, m.Entry), append(lines, m.Text)
	}
	for entry, name := range g.Entries() {
		if marks, ok := filled.open(entry); ok && !slices.Contains(marks, g.solutions[0].Value(g.vars[entry])) {
			text := fmt.Sprintf("The pencil marks of %s (%s) have lost the right value.", name, joinNumbers(marks, " "))
			hint.WrongMarks = append(hint.WrongMarks, WrongMarks{name, marks, text})
			wrong, lines = append(wrong, entry), append(lines, text)
		}
	}
	if wrong == nil {
		return nil, nil
	}
	hint.Advice = g.adviseOn(filled, strings.Join(lines, "\n"), wrong, "What is wrong is in brackets.")
	return hint, nil
}
