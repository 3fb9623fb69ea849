package infer

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A helperLog says which clue gave each fact about a helper variable.
type helperLog struct {
	facts []helperFact
	about map[engine.Var][]int // places in facts
	// bare knows nothing, so it can be told of just some of the facts. It is made when first needed.
	bare prover
}

type helperFact struct {
	Fact
	clue int
}

func (r *Reasoner) learnOfHelper(c int, f Fact) {
	log := &r.helpers
	if log.about == nil {
		log.about = map[engine.Var][]int{}
	}
	log.about[f.Var] = append(log.about[f.Var], len(log.facts))
	log.facts = append(log.facts, helperFact{f, c})
	for _, l := range f.appendLits(nil) {
		r.Learn(l)
	}
}

// Grounds are what a finding rests on, beyond its own clues and the filled entries.
type Grounds struct {
	// Clues count by what they force of helper variables. The nearest come first.
	Clues []int
	// Entries are open, and count by the values that they have lost.
	Entries []engine.Var
}

// Knowledge says what an entry had lost when something was found, and whether it was filled.
type Knowledge func(entry engine.Var) (lost []engine.Lit, filled bool)

// Grounds works out what a finding needs. The reasoner may have moved on since.
func (r *Reasoner) Grounds(f *Finding, known Knowledge) (g Grounds) {
	var queue []premise
	if f.Chain == nil {
		queue = r.premises(Link{f.Clues, f.Facts}, nil, f.helperFacts, known)
	} else {
		supposed := f.Supposed.appendLits(nil)
		if left := f.Facts[0]; left.Min == left.Max {
			g.Entries = append(g.Entries, left.Var) // to fill it, its other values must be gone too
		}
		for _, link := range f.Chain {
			queue = append(queue, r.premises(link, supposed, f.helperFacts, known)...)
			for _, fact := range link.Facts {
				supposed = fact.appendLits(supposed)
			}
		}
	}
	for seen := map[int]bool{}; len(queue) > 0 && !r.stopped(); queue = queue[1:] {
		place := queue[0].place
		if seen[place] {
			continue
		}
		if seen[place] = true; place < 0 {
			g.Entries = append(g.Entries, queue[0].lits[0].Var())
			continue
		}
		fact := r.helpers.facts[place]
		if !slices.Contains(f.Clues, fact.clue) && !slices.Contains(g.Clues, fact.clue) {
			g.Clues = append(g.Clues, fact.clue)
		}
		queue = append(queue, r.premises(Link{[]int{fact.clue}, []Fact{fact.Fact}}, nil, place, known)...)
	}
	return g
}

// premises returns what a link needs besides what is supposed: some of the first facts
// about helpers, by their places, and open entries, by the complements of their indexes.
func (r *Reasoner) premises(link Link, supposed []engine.Lit, first int, known Knowledge) (premises []premise) {
	clues, goals, given := link.Clues, link.Facts, slices.Clip(supposed)
	for _, c := range clues {
		for _, x := range r.clues[c].scope {
			for _, place := range r.helpers.about[x] {
				if place < first {
					premises = append(premises, premise{r.helpers.facts[place].appendLits(nil), place})
				}
			}
			if !r.isEntry[x.Index()] {
				continue
			}
			if lost, filled := known(x); filled {
				given = append(given, lost...)
			} else if len(lost) > 0 {
				premises = append(premises, premise{lost, ^x.Index()})
			}
		}
	}
	slices.SortFunc(premises, func(a, b premise) int { return a.place - b.place })
	premises = slices.CompactFunc(premises, func(a, b premise) bool { return a.place == b.place })
	bare := &r.helpers.bare
	if len(premises) == 0 || bare.stepper == nil && bare.start(r.model) != nil {
		return premises
	}
	defer bare.stepper.Undo()
	if !bare.stepper.Suppose(given...) {
		return nil
	}
	return bare.needed(premises, func() bool {
		vars := bare.open(clues...)
		if len(vars) > maxSearchedTogether {
			vars = nil
		}
		return bare.proves(clues, vars, goals)
	})
}
