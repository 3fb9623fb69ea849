package infer

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// maxSearchedTogether is the most open variables of the clues at the heart of a set.
const maxSearchedTogether = 20

// Together returns what a few overlapping clues force, or nil. Alone must have found nothing.
func (r *Reasoner) Together() *Finding {
	if f := r.probe(nearby); f != nil {
		return f
	}
	if f := r.work(&r.neighbourhoods, r.around); f != nil {
		return f
	}
	if f := r.probe(nearbyAndGlobal); f != nil {
		return f
	}
	// Once the grade is hard anyway, a large puzzle is spared the second look.
	if (!r.supposed || len(r.entries) <= maxSweptEntries) && r.sweepAgain(nearbyAndGlobal) {
		return r.probe(nearbyAndGlobal)
	}
	return nil
}

const maxSweptEntries = 600

// around searches a clue with the background rules that it meets, and then with each other clue as well.
func (r *Reasoner) around(c int) *Finding {
	vars := r.open(c)
	if len(vars) == 0 || len(vars) > maxSearchedTogether {
		return nil
	}
	if r.clues[c].role == background {
		for _, other := range r.meeting(vars, ordinary) {
			r.neighbourhoods.add(other)
		}
		return nil
	}
	if f := r.inBackground(c); f != nil {
		return f
	}
	for _, other := range r.meeting(vars, ordinary) {
		// A clue that is still on the agenda will try the pair itself.
		if !r.neighbourhoods.listed[other] && r.makePair(c, other, vars) {
			if f := r.inBackground(c, other); f != nil {
				return f
			}
		}
	}
	return nil
}

// makePair reports whether two clues are worth a search. Vars are the open variables of the first.
func (r *Reasoner) makePair(c, other int, vars []engine.Var) bool {
	if r.clues[c].Rule == r.clues[other].Rule {
		return !r.clues[c].Rule
	}
	shared := 0
	for _, x := range vars {
		if slices.Contains(r.on[x.Index()], other) {
			shared++
		}
	}
	return shared > 1
}

// meeting returns the clues with the given role on any of the variables.
func (r *Reasoner) meeting(vars []engine.Var, wanted role) (clues []int) {
	for _, x := range vars {
		for _, c := range r.on[x.Index()] {
			if r.clues[c].role == wanted {
				clues = append(clues, c)
			}
		}
	}
	slices.Sort(clues)
	return slices.Compact(clues)
}

func (r *Reasoner) inBackground(heart ...int) *Finding {
	vars := r.open(heart...)
	if len(vars) > maxSearchedTogether {
		return nil
	}
	clues := slices.Concat(heart, r.meeting(vars, background))
	facts, ok := r.complete(clues, vars)
	if !ok {
		return r.found(clues, nil)
	}
	if facts = r.aboutEntries(facts); len(facts) == 0 {
		return nil
	}
	return r.forcedBy(r.fewest(clues, vars, facts[:1]), vars, facts[0])
}

// forcedBy returns all that the clues force, which includes the known fact.
func (r *Reasoner) forcedBy(clues []int, branching []engine.Var, known Fact) *Finding {
	facts, _ := r.complete(clues, branching)
	if facts = r.aboutEntries(facts); !slices.ContainsFunc(facts, func(f Fact) bool { return f.Var == known.Var }) {
		facts = append(facts, known)
		slices.SortFunc(facts, byVar)
	}
	return r.found(clues, facts)
}

// maxWeight allows three clues, or two and two background rules.
const maxWeight = 6

// weight says how much a player must keep in mind to use the clues together.
func (r *Reasoner) weight(clues []int) (weight int) {
	for i, c := range clues {
		switch this := &r.clues[c]; {
		case this.role != background:
			weight += 2
		case !slices.ContainsFunc(clues[:i], func(other int) bool { return r.clues[other].Name == this.Name }):
			weight++
		}
	}
	return weight
}
