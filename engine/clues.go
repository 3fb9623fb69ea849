package engine

import (
	"context"
	"math/bits"
	"slices"
)

// A clueSolver searches a model under any subset of its clues. Each clue has a
// flag, which is assumed, so what one search learns serves all the others.
type clueSolver struct {
	series
	whole *Model
	names []string
	parts [][]Constraint // by clue
	flags []Lit          // likewise
}

func newClueSolver(ctx context.Context, m *Model, options []Option) *clueSolver {
	c, flagged, places := &clueSolver{whole: m}, m.Clone(), map[string]int{}
	flagged.constraints, flagged.symmetries, flagged.fixedSearch, flagged.projection = nil, nil, false, nil
	for _, part := range m.constraints {
		if part.name != "" {
			clue, known := places[part.name]
			if !known {
				clue, places[part.name] = len(c.names), len(c.names)
				c.names, c.parts, c.flags = append(c.names, part.name), append(c.parts, nil), append(c.flags, flagged.BoolVar().True())
			}
			c.parts[clue] = append(c.parts[clue], part.Constraint)
			part.Constraint = flaggedClue{c.flags[clue], part.Constraint}
		}
		flagged.constraints = append(flagged.constraints, part)
	}
	c.series = NewSolver(flagged).newSeries(ctx, options)
	return c
}

// solve reports whether the rules and the given clues can hold together. If so,
// it returns the clues that its solution breaks, and if not, some that cannot all hold.
// The focus is the clue in question, which should rise from call to call.
func (c *clueSolver) solve(clues []int, focus int) (solvable bool, blamed []int, err error) {
	var assumed []Lit
	if c.wanted.backend != nil {
		// A backend keeps nothing anyway, and knows the constraints best as they are.
		c.solver = NewSolver(c.only(clues))
	} else {
		assumed = c.assumptions(clues, focus)
	}
	count, err := c.search(func(values []int) bool {
		blamed = c.broken(values, clues)
		return false
	}, WithLimit(1), WithAssumptions(assumed...))
	if count > 0 || err != nil {
		return count > 0, blamed, err
	}
	failed := make(map[Lit]bool, len(c.latest.FailedAssumptions))
	for _, l := range c.latest.FailedAssumptions {
		failed[l] = true
	}
	return false, slices.DeleteFunc(slices.Clone(clues), func(clue int) bool { return assumed != nil && !failed[c.flags[clue]] }), nil
}

// among says of each clue whether it is one of the given ones.
func (c *clueSolver) among(clues []int) []bool {
	listed := make([]bool, len(c.names))
	for _, clue := range clues {
		listed[clue] = true
	}
	return listed
}

// assumptions come in the order in which halving the clues again and again would
// part them from the focus, so that most lead the list of the next search too.
func (c *clueSolver) assumptions(clues []int, focus int) []Lit {
	byClue := make([]Lit, len(c.flags))
	for clue, flag := range c.flags {
		byClue[clue] = flag.Not()
	}
	for _, clue := range clues {
		byClue[clue] = c.flags[clue]
	}
	assumed := make([]Lit, 0, len(byClue))
	for half := 1 << bits.Len(uint(len(byClue))); half > 0; half /= 2 {
		first := (focus ^ half) &^ (half - 1)
		assumed = append(assumed, byClue[min(first, len(byClue)):min(first+half, len(byClue))]...)
	}
	return append(assumed, byClue[focus:min(focus+1, len(byClue))]...)
}

func (c *clueSolver) only(clues []int) *Model {
	m := c.whole.Clone()
	m.symmetries, m.fixedSearch = nil, false
	kept := map[string]bool{"": true}
	for _, clue := range clues {
		kept[c.names[clue]] = true
	}
	m.constraints = slices.DeleteFunc(slices.Clone(m.constraints), func(part named) bool { return !kept[part.name] })
	return m
}

func (c *clueSolver) broken(values []int, inForce []int) (clues []int) {
	holds := c.among(inForce)
	for clue, parts := range c.parts {
		if !holds[clue] && slices.ContainsFunc(parts, func(part Constraint) bool { return !holdsIn(part, values) }) {
			clues = append(clues, clue)
		}
	}
	return clues
}

// A flaggedClue is a constraint that applies only while its flag is true.
type flaggedClue struct {
	flag Lit
	rule Constraint
}

func (f flaggedClue) Scope() []Var { return append([]Var{f.flag.x}, f.rule.Scope()...) }

func (f flaggedClue) Holds(values []int) bool {
	return !f.flag.Allows(values[0]) || f.rule.Holds(values[1:])
}

func (f flaggedClue) Post(setup *Setup) {
	setup.PostIf(f.flag, f.rule)
	setup.Exact()
}
