package guide

import (
	"cmp"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// A Stage is how much a hint gives away.
type Stage int

// Each stage adds to the one before.
const (
	StageWhere     Stage = iota + 1 // where to look
	StageTechnique                  // what to look for
	StageStep                       // what follows, and why
)

// maxPlaces is the most clues or entries that a hint lists as the place to look. The picture has them all.
const maxPlaces = 9

// pointAt returns the early stages of a hint about a deduction.
func (g *Guide) pointAt(d steps.Deduction, filled *Filled, stage Stage) *Hint {
	hint, names := &Hint{Right: true, Stage: stage}, g.Entries()
	var entries []int
	places, cells := g.cluesInDrawing(d)
	if cells == nil {
		entries, places = g.entriesToLookAt(d)
	}
	for _, entry := range entries {
		hint.LookAt = append(hint.LookAt, names[entry])
	}
	for _, cell := range cells {
		if g.board.Has(cell) {
			hint.LookAt = append(hint.LookAt, cell.String())
		}
	}
	if places == nil {
		places = hint.LookAt
	}
	if len(places) > maxPlaces {
		places = append(slices.Clone(places[:maxPlaces-1]), "others")
	}
	hint.Where = prose.List(places, "and")
	text := "Hint: look at " + hint.Where + "."
	if stage >= StageTechnique {
		hint.Technique, text = d.Technique, text+"\nTechnique: "+d.Technique
	}
	hint.Advice = g.adviseOn(filled, text, entries, "Where to look is in brackets.")
	for _, cell := range cells {
		hint.Diagram.Highlight(cell, cell)
	}
	return hint
}

// cluesInDrawing returns a pencil puzzle's clues that force a deduction, and their cells.
// To light up the entries that they settle would give most of the step away.
func (g *Guide) cluesInDrawing(d steps.Deduction) (phrases []string, cells []board.Cell) {
	if g.board == nil || g.isGrid() || d.Chain != nil {
		return nil, nil
	}
	for _, clue := range g.board.Clues() {
		if !slices.Contains(d.Reasons, clue.Phrase) {
			continue
		}
		if !slices.Contains(phrases, clue.Phrase) {
			phrases = append(phrases, clue.Phrase)
		}
		for _, cell := range clue.Cells {
			if !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return phrases, cells
}

// entriesToLookAt returns where a deduction can be spotted, and the lines or clues that make up just those entries, if any do.
func (g *Guide) entriesToLookAt(d steps.Deduction) (entries []int, places []string) {
	names, scopes := g.Entries(), g.scopes(d.Reasons)
	for _, name := range d.LookAt {
		entries = append(entries, slices.Index(names, name))
	}
	switch {
	case entries != nil:
	case d.Fills != nil:
		entries = []int{d.Fills.Entry}
	case d.Chain != nil || len(scopes) == 0:
		entries = []int{d.RulesOut[0].Entry}
	default:
		for _, scope := range scopes {
			entries = append(entries, scope...)
		}
	}
	slices.Sort(entries)
	entries = slices.Compact(entries)
	reasons, left := slices.Clone(d.Reasons), slices.Clone(entries)
	slices.SortStableFunc(reasons, func(a, b string) int { return cmp.Compare(len(scopes[b]), len(scopes[a])) })
	for _, reason := range reasons {
		scope, before := scopes[reason], len(left)
		if slices.ContainsFunc(scope, func(entry int) bool { return !slices.Contains(entries, entry) }) {
			continue
		}
		if left = slices.DeleteFunc(left, func(entry int) bool { return slices.Contains(scope, entry) }); len(left) < before {
			places = append(places, reason)
		}
	}
	if len(left) > 0 {
		return entries, nil
	}
	return entries, places
}

// scopes returns the entries of each of some clues and lines.
func (g *Guide) scopes(names []string) map[string][]int {
	scopes := map[string][]int{}
	for _, clue := range g.reasoning().Clues {
		if !slices.Contains(names, clue.Name) {
			continue
		}
		for _, c := range clue.Constraints {
			for _, x := range c.Scope() {
				if entry := slices.Index(g.vars, x); entry >= 0 && !slices.Contains(scopes[clue.Name], entry) {
					scopes[clue.Name] = append(scopes[clue.Name], entry)
				}
			}
		}
	}
	return scopes
}
