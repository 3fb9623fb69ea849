package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine/internal/core"
)

// Candidates returns, for each of vars, every value that it takes in some
// solution, in rising order. Without a solution it returns [ErrNoSolution]. With
// any other error the lists have the values found so far. It ignores the
// objective, limits and shards, and a report covers all of its searches.
func (s *Solver) Candidates(ctx context.Context, vars []Var, options ...Option) ([][]int, error) {
	c := collector{series: s.newSeries(ctx, options), vars: vars, seen: make([][]int, len(vars))}
	defer c.end()
	if s.model != nil {
		if err := s.model.checkVars(vars...); err != nil {
			return nil, fmt.Errorf("Candidates: %w", err)
		}
		c.unseen = make([]uint64, len(s.model.domains.List))
		for _, x := range vars {
			c.unseen[x.index] = s.model.domains.List[x.index].Mask
		}
	}
	// A puzzle that is nearly set has few solutions, and listing them is quickest.
	const fewSolutions = 4
	count, err := c.ask(WithLimit(fewSolutions))
	if err == nil && count == 0 {
		return nil, ErrNoSolution
	}
	if err != nil || count < fewSolutions && s.model.projection == nil {
		return c.seen, err
	}
	for i := 0; i < len(vars) && err == nil; i++ {
		err = c.complete(i)
	}
	return c.seen, err
}

type collector struct {
	series
	vars   []Var
	seen   [][]int
	unseen []uint64 // by variable, as masks; 0 for one that fits no word or is not asked about

	searches, plainMisses int
}

func (c *collector) note(values []int) bool {
	domains := &c.solver.model.domains
	for i, x := range c.vars {
		value := values[x.index]
		if at, found := slices.BinarySearch(c.seen[i], value); !found {
			c.seen[i] = slices.Insert(c.seen[i], at, value)
			c.unseen[x.index] &^= core.MaskAt(value - domains.List[x.index].Base())
		}
	}
	return true
}

// complete asks for a solution in each gap between the values that a variable has shown.
func (c *collector) complete(i int) error {
	x, s := c.vars[i], c.solver
	for from, hi := s.model.Bounds(x); ; {
		if from = s.workers.ValueFrom(x.index, from); from > hi {
			return nil
		}
		at, found := slices.BinarySearch(c.seen[i], from)
		to := hi
		if at < len(c.seen[i]) {
			to = c.seen[i][at] - 1
		}
		if found {
			from = s.model.domains.ValueFrom(x.index, from+1)
			continue
		}
		count, err := c.ask(WithLimit(1), WithAssumptions(x.Ge(from), x.Le(to)), c.seekingUnseen)
		if err != nil {
			return err
		}
		if count == 0 {
			c.ruleOut(x, from, to)
			from = s.model.domains.ValueFrom(x.index, to+1)
		}
	}
}

// ruleOut tells every later search of values that no solution has, since plain search would not remember.
func (c *collector) ruleOut(x Var, from, to int) {
	if d := &c.solver.model.domains.List[x.index]; d.Mask != 0 && len(c.wanted.assumptions) == 0 {
		gap := core.MaskFrom(from-d.Base()) &^ core.MaskFrom(to+1-d.Base())
		c.solver.facts = append(c.solver.facts, core.InMask(x.index, ^gap))
	}
}

// seekingUnseen is an option that steers a search to values not yet seen, so that each solution shows many.
func (c *collector) seekingUnseen(s *settings) {
	s.sought = slices.Clone(c.unseen) // threads read it while solutions arrive
	domains := &c.solver.model.domains
	for i, x := range c.vars {
		if domains.List[x.index].Mask != 0 {
			continue
		}
		value := domains.List[x.index].Lo
		for _, seen := range c.seen[i] {
			if seen == value {
				value = domains.ValueFrom(x.index, value+1)
			}
		}
		s.preferred = append(s.preferred, x.Eq(value))
	}
}

// ask is a search whose solutions are noted. Plain search goes first unless that has been in vain for a quarter of them.
func (c *collector) ask(options ...Option) (int64, error) {
	plainFirst := 4*c.plainMisses <= c.searches
	count, err := c.search(c.note, append(options, func(s *settings) { s.plainFirst = plainFirst && s.preferred == nil })...)
	if c.searches++; plainFirst && c.latest.Learned > 0 {
		c.plainMisses++
	}
	return count, err
}
