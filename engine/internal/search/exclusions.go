package search

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// exclusions returns, for each term, the places of those that propagation shows cannot be at their
// bases while it is, rising. It looks at no further terms once the store's work reaches the deadline.
func (r *reformulation) exclusions(deadline int64) [][]int {
	s, places := r.worker.Store, map[core.Var]int{}
	for i, t := range r.terms {
		places[t.X.Var()] = i
	}
	excluded := make([][]int, len(r.terms))
	for i, t := range r.terms {
		if s.Work() >= deadline {
			break
		}
		first := s.Changes()
		if s.Decide(atMost(s, t.X, t.base)) && s.Propagate() == core.Fixpoint {
			s.Charge(termWork * (1 + s.Changes() - first))
			for at := first; at < s.Changes(); at++ {
				if j, ok := places[s.ChangedAt(at)]; ok && s.Least(r.terms[j].X) > r.terms[j].base {
					excluded[i], excluded[j] = append(excluded[i], j), append(excluded[j], i)
				}
			}
		}
		s.Backtrack(0)
	}
	for i := range excluded {
		slices.Sort(excluded[i])
		excluded[i] = slices.Compact(excluded[i])
	}
	return excluded
}

// relaxCliques relaxes groups of terms of which at most one can be at its base, each in
// one go. Finding the pairs and the groups each take about so much work. The store must be at a fixpoint.
func (r *reformulation) relaxCliques(budget int64) (count int) {
	terms, excluded := r.terms, r.exclusions(r.worker.Store.Work()+budget)
	deadline := r.worker.Store.Work() + budget
	for first, t := range terms {
		for t.Weight > 0 && !r.worker.refuted && r.worker.Store.Work() < deadline {
			clique := []*softTerm{t}
			candidates := slices.DeleteFunc(slices.Clone(excluded[first]), func(i int) bool { return terms[i].Weight == 0 })
			for len(candidates) > 0 {
				r.worker.Store.Charge(termWork * len(candidates))
				next := candidates[0]
				clique = append(clique, terms[next])
				candidates = slices.DeleteFunc(candidates, func(i int) bool {
					_, found := slices.BinarySearch(excluded[next], i)
					return !found
				})
			}
			if len(clique) < 2 {
				break
			}
			r.relax(clique, len(clique)-1)
			count++
		}
	}
	return count
}
