package engine

import (
	"context"
	"fmt"
	"slices"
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
	}
	// A puzzle that is nearly set has few solutions, and listing them is quickest.
	const fewSolutions = 4
	count, err := c.search(c.note, WithLimit(fewSolutions))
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
	vars []Var
	seen [][]int
}

func (c *collector) note(values []int) bool {
	for i, x := range c.vars {
		if at, found := slices.BinarySearch(c.seen[i], values[x.index]); !found {
			c.seen[i] = slices.Insert(c.seen[i], at, values[x.index])
		}
	}
	return true
}

// complete asks for a solution in each gap between the values that a variable has shown.
func (c *collector) complete(i int) error {
	x, domains := c.vars[i], &c.solver.model.domains
	for from, hi := c.solver.model.Bounds(x); from <= hi; {
		at, found := slices.BinarySearch(c.seen[i], from)
		to := hi
		if at < len(c.seen[i]) {
			to = c.seen[i][at] - 1
		}
		if found {
			from = domains.ValueFrom(x.index, from+1)
			continue
		}
		count, err := c.search(c.note, WithLimit(1), WithAssumptions(x.Ge(from), x.Le(to)), c.avoidingSeen)
		if err != nil {
			return err
		}
		if count == 0 {
			from = domains.ValueFrom(x.index, to+1)
		}
	}
	return nil
}

// avoidingSeen is an option that steers a search to values not yet seen, so that each solution shows many.
func (c *collector) avoidingSeen(s *settings) {
	domains := &c.solver.model.domains
	for i, x := range c.vars {
		value := domains.List[x.index].Lo
		for _, seen := range c.seen[i] {
			if seen == value {
				value = domains.ValueFrom(x.index, value+1)
			}
		}
		s.preferred = append(s.preferred, x.Eq(value))
	}
}
