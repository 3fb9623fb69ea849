package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/deduce"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// guidance is the flags that ask how a person would solve a grid puzzle, or what its cells can be.
type guidance struct {
	steps, hint, grade, candidates bool
	from                           string
	fromText                       []byte // the file's content
}

func (g *guidance) wanted() bool { return g.steps || g.hint || g.grade || g.candidates }

// declare adds the flags that the plug-in has not taken for itself. Only a puzzle
// shows whether it is a grid, but one that fits in the arguments rarely is.
func (g *guidance) declare(flags *pflag.FlagSet, hidden bool) {
	own := pflag.NewFlagSet("", pflag.ContinueOnError)
	own.SortFlags = false
	own.BoolVar(&g.steps, "steps", false, "print a solving path that a person can follow")
	own.BoolVar(&g.hint, "hint", false, "print just the next step, or the entries that are wrong")
	own.StringVar(&g.from, "from", "", "start --hint or --steps from the partly filled grid in `FILE`, or pasted in its place")
	own.BoolVar(&g.grade, "grade", false, "grade the puzzle: easy, medium, hard or extreme")
	own.BoolVar(&g.candidates, "candidates", false, "list every value that each cell takes in some solution")
	own.VisitAll(func(f *pflag.Flag) {
		if f.Hidden = hidden; flags.Lookup(f.Name) == nil {
			flags.AddFlag(f)
		}
	})
}

// settleGuidance checks the flags, and reads the file that --from names.
func (b *batch) settleGuidance(ctx context.Context, args []string) error {
	g := &b.guidance
	switch {
	case g.from != "" && !g.steps && !g.hint:
		return errors.New("--from needs --hint or --steps")
	case !g.wanted():
		return nil
	case g.steps && g.hint:
		return errors.New("--steps cannot be used with --hint")
	case g.candidates && (g.steps || g.hint || g.grade):
		return errors.New("--candidates cannot be used with --steps, --hint or --grade")
	case b.all || b.count || b.dimacs || b.shards > 0 || b.question == askAll && !b.plugin.ListAll:
		return errors.New("--candidates, --steps, --hint and --grade cannot be used with --all, --limit, --count, --shard or --dimacs")
	case g.from == "-" && (len(args) == 0 || slices.Contains(args, "-")):
		return errors.New("the puzzle and --from cannot both be standard input")
	}
	b.question, b.limit = askUnique, 2
	return b.readFrom(ctx)
}

// guide takes the place of the search where guidance is wanted.
func (s *solver) guide(ctx context.Context, e *entry, o *outcome) (err error) {
	defer guard.Recover(&err)
	m, view := rulesOf(e)
	g, _ := view.(*grid.Grid)
	if m == nil || g == nil {
		return errors.New("--candidates, --steps, --hint and --grade are for puzzles on a grid")
	}
	var answers []puzzles.Answer
	request := s.request
	request.Each = func(a puzzles.Answer) bool { answers = append(answers, a); return true }
	o.Result, err = puzzles.Solve(ctx, e.puzzle, request)
	// In text and pictures the solution would give the game away, as it would beside any hint.
	spoils := s.guidance.hint || s.format.value == "text" || s.sheet != nil && !s.guidance.steps
	if len(answers) > 1 && !s.guidance.candidates || s.unique || !spoils {
		for _, a := range answers {
			s.printAnswer(a)
		}
	}
	if err != nil {
		return err
	}
	if s.guidance.candidates {
		if answers == nil {
			return nil
		}
		if !s.unique {
			o.Verdict = puzzles.Right // several solutions are no fault here
		}
		return s.listCandidates(ctx, m, g, answers, o)
	}
	if len(answers) != 1 {
		o.remark("Only a puzzle with exactly one solution has a solving path and a grade.")
		return nil
	}
	if !s.unique {
		o.Verdict = puzzles.Right // so that the remarks are all that is said
	}
	p, err := deduce.Read(ctx, m, g, answers[0].(*grid.Filled).Values)
	if err == nil {
		err = s.advise(ctx, p, g, o)
	}
	if err != nil && ctx.Err() != nil {
		o.Verdict = puzzles.Right
		o.remark("Stopped before the reasoning was complete.")
	}
	return err
}

func (s *solver) advise(ctx context.Context, p *deduce.Puzzle, g *grid.Grid, o *outcome) error {
	entries, err := s.entries(p, g.Size)
	switch {
	case err != nil:
	case s.findMistakes(p, g, entries, o):
	case s.guidance.hint:
		err = s.giveHint(ctx, p, g, entries, o)
	case s.guidance.steps:
		err = s.giveSteps(ctx, p, g, entries, o)
	}
	if err != nil || !s.guidance.grade {
		return err
	}
	grade, err := p.Grade(ctx)
	if err == nil {
		o.Remarks = append(o.Remarks, puzzles.Remark{Text: "Grade: " + grade.String(), Field: "grade", Data: grade.String()})
		if s.sheet != nil && s.sheet.marked == "" && !s.unique && !s.guidance.steps {
			s.sheet.marked = g.SVG()
		}
	}
	return err
}

func (s *solver) giveSteps(ctx context.Context, p *deduce.Puzzle, g *grid.Grid, entries []int, o *outcome) (err error) {
	steps := []deduce.Step{}
	var lines []string
	for step, failure := range p.Steps(ctx, filledCells(entries)) {
		if err = failure; err == nil {
			steps = append(steps, step)
			lines = append(lines, step.Text(len(steps)))
		}
	}
	if err == nil && !s.unique && s.sheet == nil {
		lines = append(lines, g.Draw(p.Solution, nil))
	}
	o.Remarks = append(o.Remarks, puzzles.Remark{Text: strings.Join(lines, "\n"), Field: "steps", Data: steps})
	return err
}

// A hintField has Right, and either a step or mistakes unless the grid is finished.
type hintField struct {
	Right    bool         `json:"right"`
	Finished bool         `json:"finished"`
	Step     *deduce.Step `json:"step,omitempty"`
	Mistakes []mistake    `json:"mistakes,omitempty"`
}

type mistake struct {
	deduce.Candidate
	Text string `json:"text"`
}

func (s *solver) giveHint(ctx context.Context, p *deduce.Puzzle, g *grid.Grid, entries []int, o *outcome) error {
	for step, err := range p.Steps(ctx, filledCells(entries)) {
		if err == nil {
			text := "Hint: " + strings.TrimPrefix(step.Text(1), "1. ")
			o.Remarks = append(o.Remarks, puzzles.Remark{Text: text, Field: "hint", Data: hintField{Right: true, Step: &step}})
			cell := step.Row*g.Size + step.Column
			entries[cell] = step.Value
			s.showMarked(o, g, entries, []int{cell}, "The new value is in brackets.")
		}
		return err
	}
	o.Remarks = append(o.Remarks, puzzles.Remark{Text: "The grid is full, and right.", Field: "hint", Data: hintField{Right: true, Finished: true}})
	s.showMarked(o, g, p.Solution, nil, "")
	return nil
}

// findMistakes reports whether any entry differs from the solution, and says which without giving it away.
func (s *solver) findMistakes(p *deduce.Puzzle, g *grid.Grid, entries []int, o *outcome) bool {
	var field hintField
	var wrong []int
	var lines []string
	for _, cell := range filledCells(entries) {
		if entries[cell] == p.Solution[cell] {
			continue
		}
		row, column := cell/g.Size, cell%g.Size
		why := p.Objection(entries, cell)
		if why == "" {
			why = "a search finds no solution with it"
		}
		m := mistake{Candidate: deduce.Candidate{Cell: grid.CellName(row, column), Row: row, Column: column, Value: entries[cell]}}
		m.Text = fmt.Sprintf("%s = %d is wrong: %s.", m.Cell, m.Value, why)
		field.Mistakes, wrong, lines = append(field.Mistakes, m), append(wrong, cell), append(lines, m.Text)
	}
	if wrong != nil {
		o.Verdict = puzzles.Wrong
		o.Remarks = append(o.Remarks, puzzles.Remark{Text: strings.Join(lines, "\n"), Field: "hint", Data: field})
		s.showMarked(o, g, entries, wrong, "What is wrong is in brackets.")
	}
	return wrong != nil
}

func filledCells(entries []int) (cells []int) {
	for cell, value := range entries {
		if value != grid.Blank {
			cells = append(cells, cell)
		}
	}
	return cells
}
