package steps

import (
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/steps/internal/infer"
)

// maxNamed is the most clues that a sentence lists. [Deduction.Reasons] has them all.
const maxNamed = 6

func (s *State) explainFinding(w *Why, r *infer.Reasoner, f *infer.Finding) {
	sources := r.Sources(f, func(x engine.Var) (lits []engine.Lit) {
		entry := s.EntryOf(x)
		for v := range w.Lost(entry).Places() {
			lits = append(lits, x.Ne(s.values[entry][v]))
		}
		return lits
	})
	for _, c := range slices.Concat(f.Clues, sources) {
		w.Reasons(s.puzzle.Clues[c].Name)
		for _, x := range r.Scope(c) {
			if entry := s.EntryOf(x); entry >= 0 && w.Filled(entry) == 0 {
				w.LacksPlainly(entry, ^Set(0))
			}
		}
	}
	for _, e := range w.effects {
		w.LookAt(int(e.entry))
	}
	switch {
	case len(f.Facts) == 0:
		w.Say("but that goes against %s", s.clueList(f.Clues))
	case f.Chain != nil:
		w.Chain = s.chainOf(w, f)
	case len(sources) > 0:
		s.sayEffects(w, fmt.Sprintf("because of %s, given %s,", s.clueList(f.Clues), s.clueList(sources)))
	case len(w.reasons) > 1:
		s.sayEffects(w, fmt.Sprintf("together, %s mean that", s.clueList(f.Clues)))
	default:
		s.sayEffects(w, fmt.Sprintf("because of %s,", s.clueList(f.Clues)))
	}
}

// clueList names the puzzle's own clues before the rules.
func (s *State) clueList(clues []int) string {
	var names []string
	for _, rule := range [...]bool{false, true} {
		for _, c := range clues {
			if clue := &s.puzzle.Clues[c]; clue.Rule == rule {
				names = addOnce(names, clue.Name)
			}
		}
	}
	if len(names) > maxNamed {
		names = append(names[:maxNamed-1], fmt.Sprintf("%d more clues and rules", len(names)-maxNamed+1))
	}
	return List(names, "and")
}

// sayEffects gives the sentence that states, after its opening words, what entries are left with.
func (s *State) sayEffects(w *Why, opening string) {
	var values []int
	var sayings []string
	filled := map[int][]int{} // entries by value
	for _, e := range w.effects {
		if entry := int(e.entry); e.fills {
			value := s.values[entry][e.values.First()]
			values, filled[value] = addOnce(values, value), append(filled[value], entry)
		}
	}
	slices.Sort(values)
	for _, value := range slices.Backward(values) {
		sayings = append(sayings, s.sayFilled(filled[value], value)...)
	}
	w.SaysAll = true
	w.Say("%s %s", opening, clauses(append(sayings, s.sayNarrowed(w)...)))
}

func (s *State) sayFilled(entries []int, value int) (sayings []string) {
	if len(entries) > 1 && s.puzzle.SayAll != nil {
		if text := s.puzzle.SayAll(entries, value); text != "" {
			return []string{text}
		}
	}
	for _, entry := range entries {
		sayings = append(sayings, s.either(entry, s.setOf(entry, value)))
	}
	return sayings
}

// sayNarrowed says what is left or what is gone, whichever is shorter.
func (s *State) sayNarrowed(w *Why) (sayings []string) {
	var predicates []string
	names := map[string][]string{} // by predicate
	for entry, gone := range w.RuledOut() {
		left := w.Candidates(entry) &^ gone
		if !s.plain(entry) {
			sayings = append(sayings, s.either(entry, left))
			continue
		}
		predicate := "must be " + s.ValueList(entry, left, "or")
		if gone.Len() < left.Len() {
			predicate = "cannot be " + s.ValueList(entry, gone, "or")
		}
		predicates, names[predicate] = addOnce(predicates, predicate), append(names[predicate], s.puzzle.Entries[entry].Name)
	}
	for _, predicate := range predicates {
		sayings = append(sayings, List(names[predicate], "and")+" "+predicate)
	}
	return sayings
}

// clauses joins statements that may have lists of their own.
func clauses(sayings []string) (text string) {
	for i, saying := range sayings {
		switch {
		case i == 0:
		case i == len(sayings)-1:
			text += ", and "
		default:
			text += ", "
		}
		text += saying
	}
	return text
}

func (s *State) chainOf(w *Why, f *infer.Finding) *Chain {
	entry, value := s.leftBy(f.Supposed)
	chain := &Chain{supposed: effect{value, int32(entry), true}}
	left := map[int]Set{entry: value}
	var silent []int // clues whose links spoke only of helpers
	for i, link := range f.Chain {
		step := &Why{Rule: "clue", Name: "One Clue", state: s, time: w.time}
		for _, fact := range link.Facts {
			entry, now := s.leftBy(fact)
			before, ok := left[entry]
			if !ok {
				before = w.Candidates(entry)
			}
			if left[entry] = now; now.Len() == 1 {
				step.effects = append(step.effects, effect{now, int32(entry), true})
			} else if before&^now != 0 {
				step.effects = append(step.effects, effect{before &^ now, int32(entry), false})
			}
		}
		clues := append([]int{link.Clue}, silent...)
		switch {
		case i == len(f.Chain)-1:
			step.Rule, step.Name = "contradiction", "Contradiction"
			if step.Say("but that goes against %s", s.clueList(clues[:1])); len(silent) > 0 {
				step.Say("but that goes against %s, given %s", s.clueList(clues[:1]), s.clueList(silent))
			}
		case len(step.effects) == 0:
			silent = append(silent, link.Clue)
			continue
		default:
			s.sayEffects(step, fmt.Sprintf("then, because of %s,", s.clueList(clues)))
		}
		for _, c := range clues {
			step.Reasons(s.puzzle.Clues[c].Name)
		}
		chain.links, silent = append(chain.links, step), nil
	}
	return chain
}
