package guide

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// Grade returns the strongest reasoning that the puzzle needs. Like all reasoning, it needs
// exactly one solution: otherwise the error is [engine.ErrNoSolution] or [grade.ErrNotUnique].
func (g *Guide) Grade(ctx context.Context) (puzzles.Difficulty, error) {
	if err := g.reason(ctx); err != nil {
		return 0, err
	}
	return g.reasoner.Grade(ctx)
}

// Rate returns the grade with a finer score. Its errors are those of [Guide.Grade].
func (g *Guide) Rate(ctx context.Context) (steps.Rating, error) {
	if err := g.reason(ctx); err != nil {
		return steps.Rating{}, err
	}
	return g.reasoner.Rate(ctx)
}

// A Path is the steps that finish a puzzle, and their numbered text.
type Path struct {
	Text  string
	Steps []steps.Step
}

// Steps returns a solving path from what is filled in: a value or [board.Unknown] for each
// entry, or nil for nothing. A wrong value is an error. With an error, the path has the steps so far.
func (g *Guide) Steps(ctx context.Context, filled []int) (Path, error) {
	path := Path{Steps: []steps.Step{}}
	entered, err := g.enter(ctx, filled)
	if err != nil {
		return path, err
	}
	for entry, value := range entered {
		if value != g.solutions[0].Value(g.vars[entry]) {
			return path, errors.New("no path starts from a wrong entry")
		}
	}
	var lines []string
	for step, failure := range g.reasoner.Steps(ctx, slices.Sorted(maps.Keys(entered))) {
		if err = failure; err == nil {
			path.Steps = append(path.Steps, step)
			lines = append(lines, step.Text(len(path.Steps)))
		}
	}
	path.Text = strings.Join(lines, "\n")
	return path, err
}

// A Hint has either a step or mistakes, unless the puzzle is finished. It is its own data for JSON.
type Hint struct {
	Advice   `json:"-"`
	Right    bool            `json:"right"`
	Finished bool            `json:"finished"`
	Step     *steps.Step     `json:"step,omitempty"`
	Mistakes []steps.Mistake `json:"mistakes,omitempty"`
}

// Hint returns the mistakes in what is filled in, or else the next step. Filled is as for [Guide.Steps].
func (g *Guide) Hint(ctx context.Context, filled []int) (*Hint, error) {
	if hint, err := g.Mistakes(ctx, filled); hint != nil || err != nil {
		return hint, err
	}
	for step, err := range g.reasoner.Steps(ctx, slices.Sorted(maps.Keys(known(filled)))) {
		if err != nil {
			return nil, err
		}
		return g.hintAt(step, filled), nil
	}
	text := "Everything is filled in, and right."
	if g.board != nil {
		text = "The grid is full, and right."
	}
	return &Hint{Advice: g.advise(text, g.solutions[0].Values(g.vars), nil, ""), Right: true, Finished: true}, nil
}

func (g *Guide) hintAt(step steps.Step, filled []int) *Hint {
	values := g.unknowns()
	copy(values, filled)
	var entries []int
	var typed []string
	for _, c := range step.Filled() {
		values[c.Entry], entries, typed = c.Value, append(entries, c.Entry), append(typed, fmt.Sprintf("%s=%d", c.Cell, c.Value))
	}
	legend := "The new value is in brackets."
	if !g.isGrid() {
		// This is the form that ReadFilled takes, since it cannot read the drawing.
		legend = listAfter("What is new is in brackets:", typed)
	}
	text := "Hint: " + strings.TrimPrefix(step.Text(1), "1. ")
	return &Hint{Advice: g.advise(text, values, entries, legend), Right: true, Step: &step}
}

// Mistakes names the wrong entries without giving the right values away, or returns nil if there are none.
// Filled is as for [Guide.Steps].
func (g *Guide) Mistakes(ctx context.Context, filled []int) (*Hint, error) {
	entered, err := g.enter(ctx, filled)
	if err != nil {
		return nil, err
	}
	mistakes, err := g.reasoner.Mistakes(ctx, entered)
	if len(mistakes) == 0 || err != nil {
		return nil, err
	}
	var wrong []int
	var lines []string
	for _, m := range mistakes {
		wrong, lines = append(wrong, m.Entry), append(lines, m.Text)
	}
	return &Hint{Advice: g.advise(strings.Join(lines, "\n"), filled, wrong, "What is wrong is in brackets."), Mistakes: mistakes}, nil
}

// enter gets ready to reason, and returns the player's values by entry.
func (g *Guide) enter(ctx context.Context, filled []int) (map[int]int, error) {
	if filled != nil && len(filled) != len(g.vars) {
		return nil, fmt.Errorf("%d values are filled in, but the puzzle has %d entries", len(filled), len(g.vars))
	}
	entered := known(filled)
	for entry, value := range filled {
		// A board has words and marks only for the values that its entries may take.
		if lo, hi := g.model.Bounds(g.vars[entry]); value != board.Unknown && !g.isGrid() && (value < lo || value > hi) {
			return nil, fmt.Errorf("%s cannot be %d", g.Entries()[entry], value)
		}
	}
	return entered, g.reason(ctx)
}

func known(filled []int) map[int]int {
	values := map[int]int{}
	for entry, value := range filled {
		if value != board.Unknown {
			values[entry] = value
		}
	}
	return values
}

func (g *Guide) reason(ctx context.Context) (err error) {
	switch err = g.solve(ctx); {
	case err != nil || g.reasoner != nil:
		return err
	case len(g.solutions) == 0:
		return engine.ErrNoSolution
	case len(g.solutions) > 1:
		return grade.ErrNotUnique
	}
	g.reasoner, err = steps.New(g.reasoning(), g.solutions[0].Values(g.vars))
	return err
}

// reasoning makes a clue of each name in the model, where there is no board to say more.
func (g *Guide) reasoning() steps.Puzzle {
	if g.board != nil {
		return g.board.Reasoning()
	}
	p, places := steps.Puzzle{Model: g.model}, map[string]int{}
	for i, name := range g.Entries() {
		p.Entries = append(p.Entries, steps.Entry{Var: g.vars[i], Name: name, Column: i})
	}
	for name, c := range g.model.Constraints() {
		i, seen := places[name]
		if !seen {
			clue := steps.Clue{Name: "the rules", Rule: true}
			if i = len(p.Clues); name != "" {
				clue, places[name] = steps.Clue{Name: `the clue "` + name + `"`}, i
			}
			p.Clues = append(p.Clues, clue)
		}
		p.Clues[i].Constraints = append(p.Clues[i].Constraints, c)
	}
	return p
}
