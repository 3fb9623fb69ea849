// Package enginetest checks a constraint's propagators, clauses and
// explanations against its Holds method, by brute force on random domains.
//
// Holds is taken as the truth, so test it apart. A propagator that is merely
// weak passes: it costs time, not answers.
package enginetest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/cpsolve/cpsolve/engine"
)

// An Option changes what [Check] tries.
type Option func(*settings)

type settings struct {
	trials int
	seed   uint64
}

// WithTrials sets the number of random cases. The default is 300.
func WithTrials(n int) Option { return func(s *settings) { s.trials = n } }

// WithSeed picks another series of cases. One seed always gives the same ones.
func WithSeed(seed uint64) Option { return func(s *settings) { s.seed = seed } }

// Check calls build once for each random case, and searches the constraint that
// it returns without learning, with learning, and with [engine.WithAudit]. It
// returns an error that describes the first case in which a search misses a
// solution or finds a false one, an explanation or a promise of idempotence is
// wrong, or a propagator panics.
//
// Cases that the constraint's Validate method refuses are passed over, but it
// is an error if no case is left that has a solution.
func Check(build func(*Case) engine.Constraint, options ...Option) error {
	s := settings{trials: 300}
	for _, option := range options {
		option(&s)
	}
	untested := errors.New("no case had a solution, so wrong prunings would go unseen")
	for trial := range s.trials {
		c := newCase(rand.New(rand.NewPCG(s.seed, uint64(trial))))
		constraint := build(c)
		if c.adopt(); c.tooLarge {
			return fmt.Errorf("case %d: your own variables have more than %d assignments, too many for brute force", trial, maxOwnAssignments)
		}
		if c.model.Add(constraint); c.model.Err() != nil {
			if untested != nil {
				untested = fmt.Errorf("no case was accepted and had a solution: %w", c.model.Err())
			}
			continue
		}
		solvable, err := c.check()
		if err != nil {
			return fmt.Errorf("case %d: %w\n%s", trial, err, c.describe(constraint))
		}
		if solvable {
			untested = nil
		}
	}
	return untested
}

// narrowings is how many times a case is searched again under a further assumption.
const narrowings = 2

func (c *Case) check() (solvable bool, err error) {
	want := c.bruteForce()
	solvable = len(want) > 0
	vars := c.model.Vars()
	for round := 0; ; round++ {
		if err := c.searchEveryWay(want); err != nil || round == narrowings || len(vars) == 0 {
			return solvable, err
		}
		// Assumptions are decisions, so what follows from them has to be explained.
		for range 1 + len(vars)/4 {
			l := c.literalOn(vars[c.random.IntN(len(vars))])
			c.assumptions = append(c.assumptions, l)
			want = slices.DeleteFunc(want, func(values []int) bool { return !l.Allows(values[l.Var().Index()]) })
		}
	}
}

func (c *Case) searchEveryWay(want [][]int) error {
	for _, way := range []struct {
		name   string
		option engine.Option
	}{
		{"without learning", engine.WithLearning(engine.LearningOff)},
		{"under audit", engine.WithAudit()},
		{"with learning", engine.WithLearning(engine.LearningOn)},
	} {
		if err := c.search(want, way.option); err != nil {
			return fmt.Errorf("%s: %w", way.name, err)
		}
	}
	return nil
}

// patience is far more than any case needs, unless its bounds creep across a wide range.
const patience = time.Minute

var errEndless = errors.New("the search does not end")

// search compares one search, in a random order, with the solutions wanted, which are sorted.
func (c *Case) search(want [][]int, option engine.Option) error {
	m, vars := c.model.Clone(), c.model.Vars()
	order := slices.Clone(vars)
	c.random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	m.Branch(order, engine.InputOrder, engine.ValueOrder(c.random.IntN(int(engine.UpperHalf)+1)))
	found := make([]bool, len(want))
	ctx, cancel := context.WithTimeoutCause(context.Background(), patience, errEndless)
	defer cancel()
	for solution, err := range engine.Solve(ctx, m, option, engine.WithSeed(c.random.Uint64()), engine.WithAssumptions(c.assumptions...)) {
		if err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		values := solution.Values(vars)
		i, wanted := slices.BinarySearchFunc(want, values, slices.Compare)
		if !wanted {
			return fmt.Errorf("the search accepted %v, which Holds rejects: the promise of Exact is false", values)
		}
		if found[i] {
			return fmt.Errorf("the search found %v twice", values)
		}
		found[i] = true
	}
	if i := slices.Index(found, false); i >= 0 {
		return fmt.Errorf("the search missed the solution %v: something prunes too much", want[i])
	}
	return nil
}

// bruteForce returns the solutions among the variables' candidates, in rising order.
func (c *Case) bruteForce() (solutions [][]int) {
	values := make([]int, len(c.candidates))
	var scoped []int
	var try func(i int)
	try = func(i int) {
		if i < len(values) {
			for _, values[i] = range c.candidates[i] {
				try(i + 1)
			}
			return
		}
		for _, constraint := range c.model.Constraints() {
			scoped = scoped[:0]
			for _, x := range constraint.Scope() {
				scoped = append(scoped, values[x.Index()])
			}
			if !constraint.Holds(scoped) {
				return
			}
		}
		solutions = append(solutions, slices.Clone(values))
	}
	try(0)
	return solutions
}
