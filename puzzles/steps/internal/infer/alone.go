package infer

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

const (
	// One clue is searched while it has at most so many open variables, and beyond that its values are only tried singly.
	maxSearchedAlone = 12
	maxTriedAlone    = 150
	// maxGlobalFacts keeps a step by a rule on the whole puzzle in one place.
	maxGlobalFacts = 8
)

// Alone returns what one clue forces, or nil. A rule on the whole puzzle comes last.
func (r *Reasoner) Alone() *Finding {
	for !r.stopped() {
		if f := r.work(&r.propagation, r.byPropagation); f != nil {
			return f
		}
		// What these learn about helpers goes back to the cheaper agenda first.
		if len(r.completion.items) > 0 {
			c := r.completion.items[0]
			if f := r.byCompletion(c); f != nil {
				return f
			}
			r.completion.drop()
			continue
		}
		learned := r.learned
		if f := r.byGlobalRule(); f != nil || r.learned == learned {
			return f
		}
	}
	return nil
}

func (r *Reasoner) byPropagation(c int) *Finding {
	facts, ok := r.propagate(c)
	if ok && len(facts) == 0 {
		r.stepper.Run(c) // so that it need not catch up under each supposition
		return nil
	}
	return r.conclude(c, facts, ok)
}

func (r *Reasoner) byCompletion(c int) *Finding {
	vars := r.open(c)
	switch {
	case len(vars) == 0 || len(vars) > maxTriedAlone:
		return nil
	case len(vars) > maxSearchedAlone:
		vars = nil
	}
	facts, ok := r.complete([]int{c}, vars)
	return r.conclude(c, facts, ok)
}

// conclude learns at once what is about helpers, and returns the rest.
func (r *Reasoner) conclude(c int, facts []Fact, ok bool) *Finding {
	if !ok {
		return r.found([]int{c}, nil)
	}
	for _, f := range facts {
		if !r.isEntry[f.Var.Index()] {
			r.learnOfHelper(c, f)
		}
	}
	if facts = r.aboutEntries(facts); len(facts) == 0 {
		return nil
	}
	return r.found([]int{c}, facts)
}

func (r *Reasoner) byGlobalRule() *Finding {
	for {
		for ; len(r.globalFacts) > 0; r.globalFacts = r.globalFacts[1:] {
			rest := &r.globalFacts[0]
			if rest.Facts = r.news(rest.Facts); len(rest.Facts) > 0 {
				return r.found(rest.Clues, r.cluster(rest.Facts))
			}
		}
		f := r.work(&r.globalRules, r.byPropagation)
		if f == nil || len(f.Facts) == 0 {
			return f
		}
		r.globalFacts = append(r.globalFacts, Link{f.Clues, f.Facts})
	}
}

// cluster returns the first fact, and some that a chain of local clues ties to it.
func (r *Reasoner) cluster(facts []Fact) []Fact {
	near, rest := []Fact{facts[0]}, slices.Clone(facts[1:])
	for i := 0; i < len(near); i++ {
		rest = slices.DeleteFunc(rest, func(f Fact) bool {
			tied := len(near) < maxGlobalFacts && r.shareLocalClue(near[i].Var, f.Var)
			if tied {
				near = append(near, f)
			}
			return tied
		})
	}
	slices.SortFunc(near, byVar)
	return near
}

func (r *Reasoner) shareLocalClue(x, y engine.Var) bool {
	return slices.ContainsFunc(r.on[x.Index()], func(c int) bool {
		return r.clues[c].role != global && slices.Contains(r.on[y.Index()], c)
	})
}
