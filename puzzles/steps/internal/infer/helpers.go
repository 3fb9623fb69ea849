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

// Sources returns the further clues that a finding rests on, by what they force
// of helper variables, nearest first. Known says what an entry had lost at that time.
func (r *Reasoner) Sources(f *Finding, known func(entry engine.Var) []engine.Lit) (clues []int) {
	log := &r.helpers
	if f.helperFacts == 0 {
		return nil
	}
	if log.bare.stepper == nil {
		if log.bare = (prover{ctx: r.ctx, clues: r.clues}); log.bare.start(r.model) != nil {
			return nil // the context has ended
		}
	}
	queue, seen, named := r.premises(f.Clues, f.Facts, f.helperFacts, known), map[int]bool{}, map[int]bool{}
	for _, c := range f.Clues {
		named[c] = true
	}
	for ; len(queue) > 0 && r.ctx.Err() == nil; queue = queue[1:] {
		if place := queue[0]; !seen[place] {
			fact := log.facts[place]
			if seen[place] = true; !named[fact.clue] {
				named[fact.clue], clues = true, append(clues, fact.clue)
			}
			queue = append(queue, r.premises([]int{fact.clue}, []Fact{fact.Fact}, place, known)...)
		}
	}
	return clues
}

// premises returns which of the first facts about helpers the clues need to reach the goals.
func (r *Reasoner) premises(clues []int, goals []Fact, first int, known func(engine.Var) []engine.Lit) (places []int) {
	log := &r.helpers
	var lits []engine.Lit
	for _, c := range clues {
		for _, x := range r.clues[c].scope {
			if r.isEntry[x.Index()] {
				lits = append(lits, known(x)...)
			}
			places = append(places, log.about[x]...)
		}
	}
	slices.Sort(places)
	places = slices.DeleteFunc(slices.Compact(places), func(place int) bool { return place >= first })
	if len(places) == 0 || len(goals) == 0 {
		return places
	}
	bare := &log.bare
	defer bare.stepper.Undo()
	if !bare.stepper.Suppose(lits...) {
		return nil
	}
	return needed(bare, places, func(place int) Fact { return log.facts[place].Fact }, func() bool {
		vars := bare.open(clues...)
		if len(vars) > maxSearchedTogether {
			vars = nil
		}
		return bare.proves(clues, vars, goals)
	})
}
