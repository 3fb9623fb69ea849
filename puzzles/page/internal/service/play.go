package service

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// filled checks what the player has filled in, and adds the givens.
func (p *subject) filled(r *request) (*guide.Filled, error) {
	if len(r.Values) > 0 && len(r.Values) != len(p.slots) || len(r.Marks) > 0 && len(r.Marks) != len(p.slots) {
		return nil, fmt.Errorf("what is filled in does not fit the puzzle, which has %d entries", len(p.slots))
	}
	filled := &guide.Filled{Values: make([]int, len(p.slots)), Marks: map[int][]int{}}
	for i, slot := range p.slots {
		if filled.Values[i] = slot.Given; slot.Given != board.Unknown {
			continue
		}
		var entered []int
		if len(r.Marks) > 0 && len(r.Marks[i]) > 0 {
			entered = slices.Compact(slices.Sorted(slices.Values(r.Marks[i])))
			filled.Marks[i] = entered
		}
		if len(r.Values) > 0 && r.Values[i] != nil {
			filled.Values[i], entered = *r.Values[i], append(entered, *r.Values[i])
		}
		for _, value := range entered {
			if !slices.Contains(slot.Values, value) {
				return nil, fmt.Errorf("%s cannot be %d", slot.Name, value)
			}
		}
	}
	return filled, nil
}

// finished returns the solution that is filled in, or nil. Players leave empty what is not there.
func (p *subject) finished(ctx context.Context, filled *guide.Filled) ([]int, error) {
	values := slices.Clone(filled.Values)
	for i, slot := range p.slots {
		if values[i] == board.Unknown && slot.Sort != "digit" {
			values[i] = 0
		}
	}
	if solves, err := p.guide.Solves(ctx, values); !solves {
		return nil, err
	}
	return values, nil
}

// keepEmpties adds the dots and crosses that a picture drops once every entry has a value.
func (p *subject) keepEmpties(d *diagram.Diagram, values []int) *diagram.Diagram {
	if slices.Contains(values, board.Unknown) {
		return d
	}
	for i, slot := range p.slots {
		switch {
		case values[i] != 0 || slot.Sort == "digit":
		case slot.Sort == "mark":
			d.Put(slot.Cell, diagram.Dot)
		default:
			d.Cross(slot.Cell, slot.To)
		}
	}
	return d
}

func (p *subject) picture(ctx context.Context, r *request) (object, error) {
	filled, err := p.filled(r)
	if err != nil || p.slots == nil {
		return with(object{"finished": false}, "picture", p.blank()), err
	}
	solution, err := p.finished(ctx, filled)
	if solution != nil {
		return with(object{"finished": true}, "picture", svgOf(p.guide.Diagram(solution))), nil
	}
	return with(object{"finished": false}, "picture", svgOf(p.keepEmpties(p.guide.Draw(filled), filled.Values))), err
}

func advice(verdict, text string, d *diagram.Diagram) object {
	return with(object{"verdict": verdict, "text": text, "wrong": []int{}, "stage": 0, "changes": []object{}}, "picture", svgOf(d))
}

func (p *subject) check(ctx context.Context, r *request) (object, error) {
	return p.advise(ctx, r, p.guide.Mistakes)
}

func (p *subject) hint(ctx context.Context, r *request) (object, error) {
	if r.Stage < int(guide.StageWhere) || r.Stage > int(guide.StageStep) {
		return nil, fmt.Errorf("a hint has no stage %d", r.Stage)
	}
	if p.slots == nil {
		return p.hintForHand(ctx, r.Stage)
	}
	return p.advise(ctx, r, func(ctx context.Context, filled *guide.Filled) (*guide.Hint, error) {
		return p.guide.HintAt(ctx, filled, guide.Stage(r.Stage))
	})
}

func (p *subject) advise(ctx context.Context, r *request, ask func(context.Context, *guide.Filled) (*guide.Hint, error)) (object, error) {
	filled, err := p.filled(r)
	if err != nil {
		return nil, err
	}
	if solution, err := p.finished(ctx, filled); solution != nil || err != nil {
		return advice("finished", "Solved: everything is right.", p.guide.Diagram(solution)), err
	}
	hint, err := ask(ctx, filled)
	switch {
	case errors.Is(err, engine.ErrNoSolution):
		return advice("unknown", "This puzzle has no solution, so no entry can be right. A clue may be mistyped.", nil), nil
	case errors.Is(err, grade.ErrNotUnique):
		return advice("unknown", "This puzzle has several solutions, so there is no one right entry to check or to hint at. Any solution finishes it.", nil), nil
	case err != nil:
		return nil, err
	case hint == nil:
		return advice("right", "No mistakes so far.", p.guide.Draw(filled)), nil
	case !hint.Right:
		o := advice("wrong", hint.Text, p.keepEmpties(hint.Diagram, filled.Values))
		o["wrong"] = p.wrongEntries(hint)
		return o, nil
	}
	o := advice("right", dedent(hint.Text), hint.Diagram)
	o["stage"], o["changes"] = hint.Stage, list(changes(hint, filled))
	return o, nil
}

// dedent takes out the indentation that sets a step's reasons off in a terminal.
func dedent(text string) string { return strings.ReplaceAll(text, "\n     ", "\n") }

func (p *subject) wrongEntries(hint *guide.Hint) (entries []int) {
	for _, m := range hint.Mistakes {
		entries = append(entries, m.Entry)
	}
	for _, m := range hint.WrongMarks {
		entries = append(entries, slices.IndexFunc(p.slots, func(s guide.Slot) bool { return s.Name == m.Cell }))
	}
	return entries
}

func changes(hint *guide.Hint, filled *guide.Filled) (all []object) {
	if hint.Step != nil {
		for _, c := range hint.Step.Filled() {
			all = append(all, object{"entry": c.Entry, "value": c.Value})
		}
	}
	if hint.Elimination == nil {
		return all
	}
	for entry := range filled.Values {
		left := slices.DeleteFunc(slices.Clone(filled.Marks[entry]), func(value int) bool {
			return slices.ContainsFunc(hint.Elimination.RulesOut, func(c steps.Candidate) bool { return c.Entry == entry && c.Value == value })
		})
		if len(left) < len(filled.Marks[entry]) {
			all = append(all, object{"entry": entry, "marks": left})
		}
	}
	return all
}

func (p *subject) hintForHand(ctx context.Context, stage int) (object, error) {
	hints, err := p.Hand().Hints(ctx)
	if len(hints) == 0 {
		return advice("unknown", "This puzzle has no solution, so there is nothing to hint at.", nil), err
	}
	o := advice("right", hints[min(stage, len(hints))-1], nil)
	o["stage"] = stage
	return o, err
}

func (p *subject) answer(_ context.Context, r *request) (object, error) {
	if p.Hand == nil {
		return nil, errors.New("this puzzle takes no typed answer")
	}
	right, text := p.Hand().Mark(r.Answer)
	return object{"right": right, "text": text}, nil
}
