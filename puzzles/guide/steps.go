package guide

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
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

// Steps returns a solving path from what is filled in, which may be nil.
// A mistake there is an error. With an error, the path has the steps so far.
func (g *Guide) Steps(ctx context.Context, filled *Filled) (Path, error) {
	path := Path{Steps: []steps.Step{}}
	filled = g.orBlank(filled)
	entered, err := g.enter(ctx, filled)
	if err != nil {
		return path, err
	}
	for entry, value := range entered {
		if value != g.solutions[0].Value(g.vars[entry]) {
			return path, errors.New("no path starts from a wrong entry")
		}
	}
	for entry := range filled.Marks {
		if marks, ok := filled.open(entry); ok && !slices.Contains(marks, g.solutions[0].Value(g.vars[entry])) {
			return path, errors.New("no path starts from pencil marks that have lost the right value")
		}
	}
	var lines []string
	for step, failure := range g.path(ctx, filled) {
		if err = failure; err == nil {
			path.Steps = append(path.Steps, step)
			lines = append(lines, step.Text(len(path.Steps)))
		}
	}
	path.Text = strings.Join(lines, "\n")
	return path, err
}

func (g *Guide) path(ctx context.Context, filled *Filled) iter.Seq2[steps.Step, error] {
	marks := map[int][]int{}
	for entry := range filled.Marks {
		if values, ok := filled.open(entry); ok {
			marks[entry] = values
		}
	}
	return g.reasoner.Steps(ctx, slices.Sorted(maps.Keys(known(filled.Values))), marks)
}

// orBlank supplies the values where there are none.
func (g *Guide) orBlank(filled *Filled) *Filled {
	if filled == nil {
		filled = &Filled{}
	}
	if filled.Values == nil {
		return &Filled{Values: g.unknowns(), Marks: filled.Marks}
	}
	return filled
}

// enter gets ready to reason, and returns the player's values by entry.
func (g *Guide) enter(ctx context.Context, progress *Filled) (map[int]int, error) {
	for entry := range progress.Marks {
		if entry < 0 || entry >= len(g.vars) {
			return nil, fmt.Errorf("entry %d has pencil marks, but the puzzle has %d entries", entry, len(g.vars))
		}
	}
	filled := progress.Values
	if len(filled) != len(g.vars) {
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
	if err = g.solve(ctx); err != nil || g.reasoner != nil {
		return err
	}
	if err = verdict.ExactlyOne(len(g.solutions)); err != nil {
		return err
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
