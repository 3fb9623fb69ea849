package service

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

// maxSkip is how many solutions can be paged past.
const maxSkip = 100_000

func (p *subject) find(ctx context.Context, limit int64) (answers []puzzles.Answer, result puzzles.Result, err error) {
	keep := func(a puzzles.Answer) bool { answers = append(answers, a); return true }
	result, err = puzzles.Solve(ctx, p.Puzzle, puzzles.Request{Limit: limit, Each: keep, Progress: p.meter.search})
	return answers, result, err
}

// conclusion is a verdict, and then the result's remarks. A judgement on a player's answer takes the verdict's place.
func conclusion(text string, result puzzles.Result) string {
	if result.Verdict != puzzles.NoVerdict {
		text = ""
	}
	for _, remark := range result.Remarks {
		text = lines(text, remark.Text)
	}
	return text
}

func solutionOf(a puzzles.Answer) object {
	return with(object{"text": a.Text()}, "picture", pictureOf(a))
}

func (p *subject) solve(ctx context.Context, r *request) (object, error) {
	if r.Skip < 0 || r.Skip > maxSkip {
		return nil, fmt.Errorf("only the first %s solutions can be shown", grouped(maxSkip))
	}
	// Most puzzles have at most one solution, which a search for few finds soonest.
	limit, text := int64(verdict.UniqueLimit), verdict.Unique
	if p.seeksBest() || p.Search != nil {
		limit, text = 1, "This solution is the best."
	}
	answers, result, err := p.find(ctx, limit)
	switch found := verdict.Of(result, limit); {
	case err != nil:
		return nil, err
	case len(answers) == 0:
		return object{"text": conclusion(found.Sentence(), result), "more": false}, nil
	case found == verdict.Several || p.Search != nil:
		return p.page(ctx, r.Skip)
	case r.Skip > 0:
		return object{"text": noMore, "more": false}, nil
	}
	return object{"text": conclusion(text, result), "solution": solutionOf(answers[0]), "more": false}, nil
}

const noMore = "There are no more solutions."

// page returns one of several solutions. Their order may depend on the limit, so that is always the same.
func (p *subject) page(ctx context.Context, skip int64) (object, error) {
	o, seen := object{}, int64(0)
	result, err := puzzles.Solve(ctx, p.Puzzle, puzzles.Request{Limit: maxSkip + 2, Progress: p.meter.search, Each: func(a puzzles.Answer) bool {
		if seen++; seen == skip+1 {
			o["solution"] = solutionOf(a)
		}
		return seen <= skip+1
	}})
	text := fmt.Sprintf("Solution %d. There are more.", skip+1)
	switch {
	case seen <= skip:
		text = noMore
	case verdict.Of(result, maxSkip+2) == verdict.One:
		text = verdict.Unique
	case seen == skip+1:
		text = fmt.Sprintf("Solution %d of %[1]d.", seen)
	}
	o["text"], o["more"] = conclusion(text, result), seen > skip+1
	return o, err
}

func (p *subject) count(ctx context.Context, _ *request) (object, error) {
	result, err := puzzles.Solve(ctx, p.Puzzle, puzzles.Request{Progress: p.meter.search})
	text := "There are " + grouped(result.Solutions) + " solutions."
	if found := verdict.Of(result, 0); found != verdict.Several {
		text = found.Sentence()
	}
	return object{"text": conclusion(text, result), "count": result.Solutions}, err
}

func (p *subject) unique(ctx context.Context, _ *request) (object, error) {
	answers, result, err := p.find(ctx, verdict.UniqueLimit)
	if err != nil {
		return nil, err
	}
	text, solutions := verdict.Of(result, verdict.UniqueLimit).Sentence(), []object{}
	for _, a := range answers {
		solutions = append(solutions, solutionOf(a))
	}
	if len(answers) == 2 {
		if d := guide.Compare(answers[0], answers[1]); d != nil {
			text += " What differs is lit."
			solutions[0]["picture"], solutions[1]["picture"] = d.Diagrams[0].SVG(), d.Diagrams[1].SVG()
		}
	}
	return object{"text": conclusion(text, result), "solutions": solutions}, nil
}

func (p *subject) candidates(ctx context.Context, _ *request) (object, error) {
	c, err := p.guide.Candidates(ctx)
	switch {
	case errors.Is(err, engine.ErrNoSolution):
		return object{"text": verdict.NoSolution, "values": []int{}}, nil
	case err != nil:
		return nil, err
	case c.Diagram == nil:
		return object{"text": c.Text, "values": c.Values}, nil
	}
	return object{"text": c.Summary, "picture": c.Diagram.SVG(), "values": c.Values}, nil
}

func (p *subject) explain(ctx context.Context, _ *request) (object, error) {
	e, err := p.guide.Explain(ctx)
	switch {
	case errors.Is(err, guide.ErrSolvable):
		return object{"text": sentence(err.Error()), "clues": []object{}}, nil
	case err != nil:
		return nil, err
	}
	clues := []object{}
	for _, c := range e.Blamed {
		clues = append(clues, object{"name": c.Phrase, "line": c.Position.Line, "column": c.Position.Column, "suspect": slices.Contains(e.Suspects, c.Name)})
	}
	o := with(object{"text": lines(e.Text, e.Typos), "clues": clues}, "typos", e.Typos)
	return with(o, "picture", svgOf(e.Diagram)), nil
}

// unreasoned says why a puzzle has no path and no grade, or returns "" for any other error.
func unreasoned(err error) string {
	switch {
	case errors.Is(err, engine.ErrNoSolution):
		return verdict.NoSolution + " " + verdict.NeedsUnique
	case errors.Is(err, grade.ErrNotUnique):
		return "There are several solutions. " + verdict.NeedsUnique
	}
	return ""
}

func (p *subject) steps(ctx context.Context, _ *request) (object, error) {
	path, err := p.guide.Steps(ctx, nil)
	if text := unreasoned(err); text != "" {
		return object{"text": text, "steps": []string{}}, nil
	}
	texts := make([]string, len(path.Steps))
	for i, step := range path.Steps {
		texts[i] = dedent(step.Text(i + 1))
	}
	return object{"text": fmt.Sprintf("Steps to the solution: %d.", len(texts)), "steps": texts}, err
}

func (p *subject) grade(ctx context.Context, _ *request) (object, error) {
	rating, err := p.guide.Rate(ctx)
	if text := unreasoned(err); text != "" {
		return object{"text": text}, nil
	}
	return object{"text": fmt.Sprintf("Grade: %v. Score: %.2f of 10.", rating.Grade, rating.Score), "grade": rating.Grade.String()}, err
}
