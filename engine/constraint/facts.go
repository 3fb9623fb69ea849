package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/presolve"
)

// facts are what a model says of its variables with values in 0..31.
type facts struct {
	model          *engine.Model
	vars           []engine.Var
	masks          []uint32 // by variable; 0 for any other
	groups         [][]int  // in which no value repeats
	sums, products []presolve.Sum
	tables         []*table
	matches        []*match
	statedSums     []presolve.Sum // those that are no table, and gain from knowing which variables differ
	differences    *presolve.Differences
}

// indexes returns nil unless all of vars are small, and different.
func (f *facts) indexes(vars []engine.Var) (list []int) {
	for _, x := range vars {
		if f.masks[x.Index()] == 0 {
			return nil
		}
		list = append(list, x.Index())
	}
	if repeatsVar(vars) {
		return nil
	}
	return list
}

func (f *facts) varsAt(indexes []int) []engine.Var {
	vars := make([]engine.Var, len(indexes))
	for i, v := range indexes {
		vars[i] = f.vars[v]
	}
	return vars
}

func (f *facts) gather(c engine.Constraint) {
	vars := f.indexes(c.Scope())
	if vars == nil {
		return
	}
	var meaning rowMeaning
	switch c := c.(type) {
	case engine.Lit:
		if values := slices.DeleteFunc(slices.Collect(f.model.Values(c.Var())), c.Not().Allows); len(values) == 1 {
			meaning = meaningOfRows(slices.Values([][]int{values}))
		}
	case *allDifferent:
		groups, _ := c.DistinctGroups()
		meaning.distinct = groups != nil
	case *linear:
		meaning.sum, meaning.hasSum = c.ScopeSum()
	case *distinctSum:
		meaning.sum, meaning.hasSum = c.ScopeSum()
		for _, part := range c.parts()[1:] {
			f.gather(part)
		}
	case *match:
		f.matches = append(f.matches, c)
	case *product:
		meaning.product, meaning.hasProduct = c.target, true
	case *table:
		meaning, f.tables = c.tuples.meaning(), append(f.tables, c)
	}
	if meaning.distinct && len(vars) > 1 {
		f.groups = append(f.groups, vars)
	}
	// A total beyond all reach fails by itself, and could overflow here.
	if meaning.hasSum && absInt(meaning.sum) <= 32*len(vars) {
		sum := presolve.Sum{Plus: vars, Total: meaning.sum}
		if _, isTable := c.(*table); !isTable && len(vars) > 1 {
			f.statedSums = append(f.statedSums, sum)
		}
		f.sums = append(f.sums, sum)
	}
	if meaning.hasProduct && meaning.product > 0 {
		f.products = append(f.products, presolve.Sum{Plus: vars, Total: meaning.product})
	}
}

// permuted returns the values of a group of different variables if it must use them all, and else 0.
func (f *facts) permuted(group []int) (values uint32) {
	for _, v := range group {
		values |= f.masks[v]
	}
	if bits.OnesCount32(values) != len(group) {
		return 0
	}
	return values
}

// lines returns the groups that must use all of their values, with the total of those values' weights.
func (f *facts) lines(weight func(value int) int) (lines []presolve.Sum) {
	for _, group := range f.groups {
		if values := f.permuted(group); values != 0 {
			line := presolve.Sum{Plus: group}
			for ; values != 0; values &= values - 1 {
				line.Total += weight(bits.TrailingZeros32(values))
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func (f *facts) peersOf(vars []int) (all []peerVars) {
	for _, o := range f.differences.PeersOf(vars) {
		members := slices.Clone(o.Vars)
		for sees := o.Sees; sees != 0; sees &= sees - 1 {
			members = append(members, vars[bits.TrailingZeros32(sees)])
		}
		var line uint64
		if slices.ContainsFunc(f.groups, func(group []int) bool {
			return len(group) == len(members) && !slices.ContainsFunc(group, func(v int) bool { return !slices.Contains(members, v) })
		}) {
			line = uint64(f.permuted(members))
		}
		all = append(all, peerVars{o.Sees, line, f.varsAt(o.Vars)})
	}
	return all
}
