package steps

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps/internal/infer"
)

// maxNamed is the most clues that a sentence lists. [Deduction.Reasons] has them all.
const maxNamed = 6

func (s *State) explainFinding(w *Why, r *infer.Reasoner, f *infer.Finding) {
	grounds := r.Grounds(f, func(x engine.Var) (lost []engine.Lit, filled bool) {
		entry := s.EntryOf(x)
		for v := range w.Lost(entry).Places() {
			lost = append(lost, x.Ne(s.values[entry][v]))
		}
		return lost, w.Filled(entry) != 0
	})
	for _, c := range slices.Concat(f.Clues, grounds.Clues) {
		w.Reasons(s.puzzle.Clues[c].Name)
	}
	for _, x := range grounds.Entries {
		w.Uses(s.EntryOf(x))
	}
	for _, e := range w.effects {
		w.LookAt(int(e.entry))
	}
	switch w.SaysAll = f.Chain == nil; {
	case len(f.Facts) == 0:
		w.Say("but that goes against %s", s.clueList(f.Clues))
	case f.Chain != nil:
		w.Chain = s.chainOf(w, f)
	case slices.ContainsFunc(f.Clues, func(c int) bool { return s.puzzle.Clues[c].Name != w.reasons[0] }):
		w.Say("together, %s%s mean that %s", s.clueList(f.Clues), s.given(grounds.Clues, ","), s.effectsInWords(w))
	default:
		w.Say("it follows from %s%s that %s", s.clueList(f.Clues), s.given(grounds.Clues, ","), s.effectsInWords(w))
	}
}

// given names the clues that count only through helper variables. Rules go without saying.
func (s *State) given(clues []int, end string) string {
	if clues = slices.DeleteFunc(slices.Clone(clues), func(c int) bool { return s.puzzle.Clues[c].Rule }); len(clues) == 0 {
		return ""
	}
	return ", given " + s.clueList(clues) + end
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
	return prose.List(names, "and")
}

// effectsInWords says what a deduction leaves its entries with.
func (s *State) effectsInWords(w *Why) string {
	type outcome struct {
		predicate string // for plain numbers
		left      Set    // otherwise, if the entries have one list of values
		entry     int    // if they have not
	}
	var outcomes []outcome
	entries := map[outcome][]int{}
	for _, e := range w.effects {
		entry, o := int(e.entry), outcome{left: e.values}
		if !e.fills {
			o.left = w.Candidates(entry) &^ e.values
		}
		switch plain := s.plain(entry); {
		case plain && !e.fills && e.values.Len() < o.left.Len():
			o = outcome{predicate: "cannot be " + s.ValueList(entry, e.values, "or")}
		case plain:
			o = outcome{predicate: "must be " + s.ValueList(entry, o.left, "or")}
		case !s.shared:
			o.entry = entry
		}
		outcomes, entries[o] = addOnce(outcomes, o), append(entries[o], entry)
	}
	// What is there comes before what is not.
	slices.SortStableFunc(outcomes, func(a, b outcome) int { return cmp.Compare(b.left, a.left) })
	var sayings []string
	for _, o := range outcomes {
		if o.predicate == "" {
			sayings = append(sayings, s.eachIs(entries[o], o.left)...)
			continue
		}
		var names []string
		for _, entry := range entries[o] {
			names = append(names, s.puzzle.Entries[entry].Name)
		}
		sayings = append(sayings, prose.List(names, "and")+" "+o.predicate)
	}
	return clauses(sayings)
}

// eachIs says that some entries, which have one list of values, are left with the same of them.
func (s *State) eachIs(entries []int, left Set) (sayings []string) {
	if text := s.sayAll(entries, left); text != "" {
		return []string{text}
	}
	for _, entry := range entries {
		sayings = append(sayings, s.either(entry, left))
	}
	return sayings
}

func (s *State) sayAll(entries []int, left Set) string {
	if s.puzzle.SayAll == nil {
		return ""
	}
	var values []int
	for v := range left.Places() {
		values = append(values, s.values[entries[0]][v])
	}
	return s.puzzle.SayAll(entries, values)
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
	var silent []int // the clues of links that spoke only of helpers
	links := s.merged(f.Chain)
	for i, link := range links {
		step := &Why{Rule: "clue", Name: "One Clue", SaysAll: true, state: s, time: w.time}
		for _, fact := range link.Facts {
			if s.EntryOf(fact.Var) < 0 {
				continue
			}
			if entry, left := s.leftBy(fact); left.Len() == 1 {
				step.effects = append(step.effects, effect{left, int32(entry), true})
			} else {
				step.effects = append(step.effects, effect{w.Candidates(entry) &^ left, int32(entry), false})
			}
		}
		switch {
		case i == len(links)-1:
			step.Rule, step.Name = "contradiction", "Contradiction"
			step.Say("but that goes against %s%s", s.clueList(link.Clues), s.given(silent, ""))
		case len(step.effects) == 0:
			silent = append(silent, link.Clues...)
			continue
		default:
			step.Say("then %s, because of %s%s", s.effectsInWords(step), s.clueList(link.Clues), s.given(silent, ""))
		}
		for _, c := range slices.Concat(link.Clues, silent) {
			step.Reasons(s.puzzle.Clues[c].Name)
		}
		chain.links, silent = append(chain.links, step), nil
	}
	return chain
}

// merged joins the links in a row that have the same reason, but for the last.
func (s *State) merged(chain []infer.Link) (links []infer.Link) {
	for i, link := range chain {
		last := len(links) - 1
		if last < 0 || i == len(chain)-1 || s.clueList(link.Clues) != s.clueList(links[last].Clues) {
			links = append(links, link)
			continue
		}
		facts := slices.Concat(link.Facts, links[last].Facts) // of two about one entry, the later stays
		slices.SortStableFunc(facts, func(a, b infer.Fact) int { return s.EntryOf(a.Var) - s.EntryOf(b.Var) })
		links[last] = infer.Link{
			Clues: slices.Concat(links[last].Clues, link.Clues),
			Facts: slices.CompactFunc(facts, func(a, b infer.Fact) bool { return a.Var == b.Var }),
		}
	}
	return links
}
