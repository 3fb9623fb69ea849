package core

import "slices"

// build turns the cited changes into literals: first the one of the conflict's
// level, then the latest of the others.
func (a *analysis) build(asserting Var) {
	a.gather()
	a.joinBounds()
	for i, l := range a.clause {
		if a.levels[i] == a.level && l.Key.Var() == asserting {
			a.swap(0, i)
		}
	}
	if len(a.clause) > 1 {
		a.swap(1, 1+slices.Index(a.levels[1:], slices.Max(a.levels[1:])))
	}
}

func (a *analysis) swap(i, j int) {
	a.clause[i], a.clause[j] = a.clause[j], a.clause[i]
	a.levels[i], a.levels[j] = a.levels[j], a.levels[i]
}

// place needs the key of a mask or a bound.
func (a *analysis) place(k Key) *int32 {
	if k >= 0 {
		return &a.places[k][0]
	}
	return &a.places[k.Var()][k.op()&1]
}

// gather makes one entry of all cited changes to the same mask or bound.
func (a *analysis) gather() {
	s := a.store
	a.clause, a.levels = a.clause[:0], a.levels[:0]
	for _, at := range a.dirty {
		if !a.marks[at].inClause {
			continue
		}
		k, part, level := s.changes[at].key, a.marks[at].cited, s.history.records[at].level
		if !k.isHole() {
			if i := *a.place(k) - 1; i >= 0 {
				a.clause[i].Val, a.levels[i] = stronger(k, a.clause[i].Val, part), max(a.levels[i], level)
				continue
			}
			*a.place(k) = int32(len(a.clause) + 1)
		}
		a.clause, a.levels = append(a.clause, Literal{part, k}), append(a.levels, level)
	}
}

// joinBounds turns the gathered parts into literals, with x ≠ v in place of x < v or x > v.
func (a *analysis) joinBounds() {
	const joined = -1
	for i, part := range a.clause {
		if part.Key < 0 && part.Key.op() == Ge {
			if j := *a.place(part.Key ^ 1) - 1; j >= 0 && a.clause[j].Val == -part.Val {
				a.clause[i].Key, a.levels[i] = largeKey(part.Key.Var(), Eq), max(a.levels[i], a.levels[j])
				a.levels[j] = joined
			}
		}
	}
	n := 0
	for i, part := range a.clause {
		a.places[part.Key.Var()] = [2]int32{}
		if a.levels[i] != joined {
			a.clause[n], a.levels[n] = falsified(part.Key, part.Val), a.levels[i]
			n++
		}
	}
	a.clause, a.levels = a.clause[:n], a.levels[:n]
}
