package constraint_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
)

func TestIslandsAgainstBruteForce(t *testing.T) {
	checkGraph(t, func(c *enginetest.Case) engine.Constraint {
		nodes := make([]engine.Lit, c.Int(1, 8))
		var edges []constraint.Edge
		var roots []constraint.Root
		for i := range nodes {
			nodes[i] = graphLit(c)
			for range c.Int(0, 2) {
				edges = append(edges, constraint.Edge{A: i, B: c.Int(max(i-3, 0), i)})
			}
			if len(roots) < 3 && c.Int(0, 3) == 0 {
				roots = append(roots, constraint.Root{Node: i, Size: c.VarIn(0, 5)})
			}
		}
		return constraint.Islands(nodes, edges, roots...)
	})
}

func TestIslandsOnGrids(t *testing.T) {
	checkGraph(t, func(c *enginetest.Case) engine.Constraint {
		m, width := c.Model(), c.Int(1, 3)
		nodes := make([]engine.Lit, 10)
		var edges []constraint.Edge
		var roots []constraint.Root
		for i := range nodes {
			if len(roots) < 2 && c.Int(0, 4) == 0 {
				size := c.Int(1, 6)
				nodes[i], roots = m.Const(1).True(), append(roots, constraint.Root{Node: i, Size: m.IntVarOf(size, size+c.Int(0, 1)*c.Int(1, 99))})
			} else {
				nodes[i] = m.BoolVar().True()
			}
			if i%width > 0 {
				edges = append(edges, constraint.Edge{A: i - 1, B: i})
			}
			if i >= width {
				edges = append(edges, constraint.Edge{A: i - width, B: i})
			}
		}
		return constraint.Islands(nodes, edges, roots...)
	})
}

// On a path, an island of 3 lies around its root in three ways. The graph is large enough for the search to rest.
func TestIslandsOnALargeGraph(t *testing.T) {
	m := engine.NewModel()
	nodes, edges := boolLits(m, 600), []constraint.Edge{}
	for i := range len(nodes) - 1 {
		edges = append(edges, constraint.Edge{A: i, B: i + 1})
	}
	var roots []constraint.Root
	for node := 50; node < len(nodes); node += 100 {
		roots = append(roots, constraint.Root{Node: node, Size: m.Const(3)})
	}
	m.Add(constraint.Islands(nodes, edges, roots...))
	found := 0
	for _, err := range engine.Solve(t.Context(), m) {
		if found++; err != nil {
			t.Fatal(err)
		}
	}
	if want := 3 * 3 * 3 * 3 * 3 * 3; found != want {
		t.Errorf("got %d solutions, want %d", found, want)
	}
}
