package steps

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps/internal/infer"
)

// generic returns the techniques that any puzzle has, made anew for an attempt.
func generic(s *State) []Technique {
	g := &inference{State: s}
	s.Watch(func(entry int) { g.changed = append(g.changed, entry) })
	by := func(find func(*infer.Reasoner) *infer.Finding) func(*State) bool {
		return func(*State) bool { return g.catchUp() && g.conclude(find(g.reasoner)) }
	}
	return []Technique{
		{Rule: "clue", Name: "One Clue", Difficulty: puzzles.Easy, Find: by((*infer.Reasoner).Alone)},
		{Rule: "clues", Name: "Clues Together", Difficulty: puzzles.Medium, Find: by((*infer.Reasoner).Together)},
		{Rule: "what-if", Name: "What If", Difficulty: puzzles.Hard, Find: by((*infer.Reasoner).WhatIf)},
	}
}

// An inference keeps a reasoner in step with a state.
type inference struct {
	*State
	reasoner *infer.Reasoner // made when first needed
	told     []Set           // by entry: the candidates that the reasoner knows of
	changed  []int
}

// catchUp tells the reasoner of the latest changes. It cannot forget, so if candidates have come back it is made anew.
func (g *inference) catchUp() bool {
	regained := func(entry int) bool { return g.candidates[entry]&^g.told[entry] != 0 }
	if g.reasoner == nil || !g.reasoner.Follows(g.ctx) || slices.ContainsFunc(g.changed, regained) {
		if g.Fail(g.begin()); g.err != nil {
			return false
		}
	}
	for _, entry := range g.changed {
		for v := range (g.told[entry] &^ g.candidates[entry]).Places() {
			g.reasoner.Learn(g.puzzle.Entries[entry].Var.Ne(g.values[entry][v]))
		}
		g.told[entry] = g.candidates[entry]
	}
	g.changed = g.changed[:0]
	return true
}

func (g *inference) begin() (err error) {
	vars, clues := make([]engine.Var, len(g.domains)), make([]infer.Clue, len(g.puzzle.Clues))
	g.told, g.changed = slices.Clone(g.domains), g.changed[:0]
	for entry := range vars {
		vars[entry], g.changed = g.puzzle.Entries[entry].Var, append(g.changed, entry)
	}
	for i, c := range g.puzzle.Clues {
		clues[i] = infer.Clue{Name: c.Name, Constraints: c.Constraints, Rule: c.Rule}
	}
	g.reasoner, err = infer.New(g.ctx, g.puzzle.Model, vars, clues)
	return err
}

func (g *inference) conclude(f *infer.Finding) bool {
	if f == nil || g.Err() != nil {
		return false
	}
	reasoner := g.reasoner
	explain := func(w *Why) { g.explainFinding(w, reasoner, f) }
	if len(f.Facts) == 0 {
		return g.Contradict(explain)
	}
	for _, fact := range f.Facts {
		entry, left := g.leftBy(fact)
		if left &= g.candidates[entry]; left.Len() == 1 {
			g.Fill(entry, g.values[entry][left.First()])
		} else {
			g.RuleOut(entry, ^left)
		}
	}
	return g.Conclude(explain)
}

func (s *State) leftBy(fact infer.Fact) (entry int, left Set) {
	entry = s.EntryOf(fact.Var)
	for v := range s.domains[entry].Places() {
		if fact.Allows(s.values[entry][v]) {
			left |= 1 << v
		}
	}
	return entry, left
}
