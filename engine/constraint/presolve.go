package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

const (
	// maxPresolvedVars keeps the table of which variables differ, which is quadratic, to 2 MB.
	maxPresolvedVars = 4096
	// An implied sum of several groups is worth its cost while its variables and groups together are no more than this.
	longestImpliedSum = 8
	maxImpliedSums    = 200
	maxWatchedWords   = 64 // of a table's rows
)

// rules implement [presolve.Rules], which says how the engine comes by them.
type rules struct{}

type presolveRules = presolve.Rules[*engine.Model, engine.Constraint, engine.Lit]

func (*allDifferent) Presolver() presolveRules     { return rules{} }
func (*allDifferentEach) Presolver() presolveRules { return rules{} }
func (*atMostOne) Presolver() presolveRules        { return rules{} }
func (*clause) Presolver() presolveRules           { return rules{} }
func (*linear) Presolver() presolveRules           { return rules{} }
func (*literalSum) Presolver() presolveRules       { return rules{} }
func (*reified) Presolver() presolveRules          { return rules{} }
func (*xor) Presolver() presolveRules              { return rules{} }

func hasAllDifferent(m *engine.Model) bool {
	for _, c := range m.Constraints() {
		if _, ok := c.(*allDifferent); ok {
			return true
		}
	}
	return false
}

func (rules) Implied(m *engine.Model) []engine.Constraint {
	return append(impliedByDifferences(m), impliedRouteCosts(m)...)
}

func impliedByDifferences(m *engine.Model) []engine.Constraint {
	f := facts{model: m, vars: m.Vars()}
	if len(f.vars) > maxPresolvedVars || !hasAllDifferent(m) {
		return nil
	}
	f.masks = make([]uint32, len(f.vars))
	for v, x := range f.vars {
		if lo, hi := m.Bounds(x); lo >= 0 && hi < 32 {
			for value := range m.Values(x) {
				f.masks[v] |= 1 << value
			}
		}
	}
	for _, c := range m.Constraints() {
		f.gather(c)
	}
	f.differences = presolve.NewDifferences(len(f.vars), f.groups)
	return slices.Concat(f.watchedTables(), f.watchedMatches(), f.impliedSums(), f.impliedProducts())
}

func (f *facts) watchedTables() (implied []engine.Constraint) {
	for _, t := range f.tables {
		if len(t.vars) <= maxCombination && t.tuples.count > 0 && t.tuples.words <= maxWatchedWords {
			if peers := f.peersOf(f.indexes(t.vars)); peers != nil {
				implied = append(implied, &watchedTable{t, peers})
			}
		}
	}
	return implied
}

func (f *facts) impliedSums() (implied []engine.Constraint) {
	if len(f.sums) == 0 {
		return nil
	}
	derived := presolve.ImpliedSums(len(f.vars), f.lines(func(value int) int { return value }), f.sums, longestImpliedSum)
	for i, sum := range slices.Concat(f.statedSums, derived) {
		if sum.Len() > maxCombination {
			continue
		}
		c := &groupedSum{total: sum.Total}
		plus := f.differences.Partition(sum.Plus)
		groups := slices.Concat(plus, f.differences.Partition(sum.Minus))
		c.positive = len(plus)
		addsNothing := i < len(f.statedSums) && len(groups) == sum.Len()
		if addsNothing || len(groups) > 1 && len(groups)+sum.Len() > longestImpliedSum {
			continue
		}
		for _, group := range groups {
			c.groups, c.peers = append(c.groups, f.varsAt(group)), append(c.peers, f.peersOf(group))
		}
		if _, ok := fitsValueSum(f.model, c.groups); ok && len(implied) < maxImpliedSums {
			implied = append(implied, c)
		}
	}
	return implied
}

func (f *facts) impliedProducts() (implied []engine.Constraint) {
	var values uint32
	for _, mask := range f.masks {
		values |= mask
	}
	if !slices.ContainsFunc(f.products, func(s presolve.Sum) bool { return s.Len() > 1 }) {
		return nil
	}
	for _, prime := range [...]int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31} {
		if prime >= bits.Len32(values) {
			break
		}
		exponent := func(value int) int { return exponentOf(prime, uint64(value)) }
		clues := slices.Clone(f.products)
		for i := range clues {
			clues[i].Total = exponent(clues[i].Total)
		}
		for _, sum := range presolve.ImpliedSums(len(f.vars), f.lines(exponent), clues, longestImpliedSum) {
			implied = append(implied, &exponentBalance{f.varsAt(slices.Concat(sum.Plus, sum.Minus)), len(sum.Plus), prime, sum.Total})
		}
	}
	return implied
}
