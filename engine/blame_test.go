package engine_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func ExampleFindConflict() {
	m := engine.NewModel()
	x, y := m.IntVar(1, 5), m.IntVar(1, 5)
	m.Add(constraint.AllDifferent(x, y))
	m.AddNamed("x is small", x.Le(2))
	m.AddNamed("y is not 4", y.Ne(4))
	m.AddNamed("the sum is 8", constraint.Sum([]engine.Var{x, y}, 8))

	conflict, err := engine.FindConflict(context.Background(), m)
	fmt.Printf("%q %v\n", conflict.Clues, err)
	// Output: ["x is small" "the sum is 8"] <nil>
}

// clueModel has four variables of three values, a few rules, and clues of one or more constraints.
func clueModel(random *rand.Rand) *engine.Model {
	m := engine.NewModel()
	vars := m.IntVars(4, 0, 2)
	for range 12 {
		x, y := vars[random.IntN(4)], vars[random.IntN(4)]
		name := []string{"", "a", "b", "c", "d", "e", "f", "g", "h"}[random.IntN(9)]
		m.AddNamed(name, constraint.Clause(x.Eq(random.IntN(3)), y.Eq(random.IntN(3))))
	}
	return m
}

// canHold tries every assignment of a clueModel on the rules and the clues that keep accepts.
func canHold(m *engine.Model, keep func(name string) bool) bool {
	for code := range 81 {
		all, holds := []int{code % 3, code / 3 % 3, code / 9 % 3, code / 27}, true
		for name, c := range m.Constraints() {
			var values []int
			for _, x := range c.Scope() {
				values = append(values, all[x.Index()])
			}
			holds = holds && (c.Holds(values) || name != "" && !keep(name))
		}
		if holds {
			return true
		}
	}
	return false
}

func TestConflictsMatchBruteForce(t *testing.T) {
	random, conflicts := rand.New(rand.NewPCG(7, 7)), 0
	for range 300 {
		m := clueModel(random)
		c, err := engine.FindConflict(t.Context(), m, engine.WithShard(2, 5), engine.WithLimit(3))
		if err != nil || (c == nil) != canHold(m, func(string) bool { return true }) {
			t.Fatalf("conflict %v, error %v", c, err)
		}
		if c == nil {
			continue
		}
		if conflicts++; !c.Complete || canHold(m, func(name string) bool { return slices.Contains(c.Clues, name) }) {
			t.Fatalf("%v is no conflict", c)
		}
		for clue := range m.Constraints() {
			if slices.Contains(c.Clues, clue) && !canHold(m, func(name string) bool { return name != clue && slices.Contains(c.Clues, name) }) {
				t.Fatalf("%v does not need %s", c, clue)
			}
			if slices.Contains(c.Suspects, clue) != canHold(m, func(name string) bool { return name != clue }) {
				t.Fatalf("%v is wrong about the suspect %q", c, clue)
			}
		}
	}
	if conflicts < 50 {
		t.Fatalf("only %d models had no solution", conflicts)
	}
}

// A fadingBackend answers so many searches. Then it cancels, and falls silent with no error.
type fadingBackend struct {
	searches int
	cancel   func()
}

func (b *fadingBackend) Solutions(ctx context.Context, m *engine.Model) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		if b.searches--; b.searches < 0 {
			b.cancel()
		} else if solution, err := engine.First(ctx, m); err == nil {
			yield(solution.Choices(), nil)
		}
	}
}

func TestStoppedSearchProvesNoConflict(t *testing.T) {
	random, partial := rand.New(rand.NewPCG(8, 8)), 0
	for i := range 300 {
		m := clueModel(random)
		ctx, cancel := context.WithCancel(t.Context())
		c, err := engine.FindConflict(ctx, m, engine.WithBackend(&fadingBackend{i % 8, cancel}))
		if stopped := ctx.Err() != nil; stopped != errors.Is(err, context.Canceled) || c != nil && c.Complete == stopped {
			t.Fatalf("stopped %v, but conflict %v and error %v", stopped, c, err)
		}
		if c != nil && canHold(m, func(name string) bool { return slices.Contains(c.Clues, name) }) {
			t.Fatalf("%v is no conflict", c)
		}
		if cancel(); c != nil && !c.Complete {
			partial++
		}
	}
	if partial < 20 {
		t.Fatalf("only %d runs were stopped midway", partial)
	}
}
