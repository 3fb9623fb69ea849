package constraint_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/enginetest"
	"github.com/cpsolve/cpsolve/internal/hook"
)

// checkGraph checks a constraint, and now and then puts it under a flag.
func checkGraph(t *testing.T, build func(*enginetest.Case) engine.Constraint) {
	t.Helper()
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		if c.Int(0, 3) > 0 {
			return build(c)
		}
		return constraint.Implies(c.VarIn(0, 1).True(), build(c))
	})
	if err != nil {
		t.Error(err)
	}
}

// graphLit is mostly a new Boolean, so that there is something to search, and else shares a variable or is a comparison.
func graphLit(c *enginetest.Case) engine.Lit {
	switch vars := c.Model().Vars(); c.Int(0, 11) {
	case 0:
		return c.Lit()
	case 1:
		if len(vars) > 0 {
			return vars[c.Int(0, len(vars)-1)].Eq(c.Int(0, 1))
		}
	}
	return c.Model().BoolVar().Eq(c.Int(0, 1))
}

func TestCircuitsOnSparseGraphs(t *testing.T) {
	checkGraph(t, func(c *enginetest.Case) engine.Constraint {
		n, first, skips := c.Int(0, 7), []int{0, 1, -2, 62}[c.Int(0, 3)], c.Int(0, 1) == 0
		next := make([]engine.Var, n)
		for i := range next {
			values := []int{first + (i+1)%n, first + c.Int(0, n-1), first + c.Int(-1, n)}
			if skips && c.Int(0, 2) > 0 {
				values[c.Int(0, 2)] = first + i
			}
			if c.Int(0, 9) == 0 {
				values = append(values, first+200)
			}
			if next[i] = c.Model().IntVarOf(values...); c.Int(0, 40) == 0 {
				next[i] = next[c.Int(0, i)]
			}
		}
		if skips {
			return constraint.Subcircuit(next, first)
		}
		return constraint.Circuit(next, first)
	})
}

func TestRoutesAgainstBruteForce(t *testing.T) {
	checkGraph(t, func(c *enginetest.Case) engine.Constraint {
		n := c.Int(1, 5)
		var arcs []constraint.Arc
		for i := range c.Int(n, 10) {
			a := constraint.Arc{From: c.Int(0, n-1), To: c.Int(0, n-1)}
			if i < n {
				a.From, a.To = i, (i+1)%n
			}
			if a.From != 0 || a.To != 0 {
				a.Lit = graphLit(c)
				arcs = append(arcs, a)
			}
		}
		return constraint.Routes(n, arcs)
	})
}

func TestConnectedAgainstBruteForce(t *testing.T) {
	checkGraph(t, func(c *enginetest.Case) engine.Constraint {
		nodes := make([]engine.Lit, c.Int(0, 7))
		for i := range nodes {
			nodes[i] = graphLit(c)
		}
		edges, room := make([]constraint.Edge, c.Int(0, 2*len(nodes))), 8-len(nodes)
		for i := range edges {
			if edges[i].A, edges[i].B = c.Int(0, len(nodes)-1), c.Int(0, len(nodes)-1); room > 0 && c.Int(0, 1) == 0 {
				edges[i].Lit, room = graphLit(c), room-1
			}
		}
		return constraint.Connected(nodes, edges)
	})
}

func TestLoopAgainstBruteForce(t *testing.T) {
	checkGraph(t, func(c *enginetest.Case) engine.Constraint {
		n, edges := c.Int(2, 6), make([]constraint.Edge, c.Int(0, 10))
		for i := range edges {
			a := c.Int(0, n-1)
			edges[i] = constraint.Edge{A: a, B: (a + c.Int(1, n-1)) % n, Lit: graphLit(c)}
		}
		if c.Int(0, 2) == 0 {
			return hook.LoopClosure.(func(int, []constraint.Edge) engine.Constraint)(n, edges)
		}
		return constraint.Loop(n, edges)
	})
}

func boolLits(m *engine.Model, n int) []engine.Lit {
	lits := make([]engine.Lit, n)
	for i := range lits {
		lits[i] = m.BoolVar().True()
	}
	return lits
}

// gridEdges joins the neighbours in a square of nodes, with a new literal each if there is a model.
func gridEdges(m *engine.Model, side int) (edges []constraint.Edge) {
	for node := range side * side {
		if node%side > 0 {
			edges = append(edges, constraint.Edge{A: node - 1, B: node})
		}
		if node >= side {
			edges = append(edges, constraint.Edge{A: node - side, B: node})
		}
	}
	for i := 0; m != nil && i < len(edges); i++ {
		edges[i].Lit = m.BoolVar().True()
	}
	return edges
}

func completeArcs(m *engine.Model, n int, skips bool) (arcs []constraint.Arc) {
	for from := range n {
		for to := range n {
			if from != to || skips && from > 0 {
				arcs = append(arcs, constraint.Arc{From: from, To: to, Lit: m.BoolVar().True()})
			}
		}
	}
	return arcs
}

func TestGraphCounts(t *testing.T) {
	for name, c := range map[string]struct {
		want  int64
		build func(m *engine.Model) engine.Constraint
	}{
		"cycles of K6, and none": {1 + 15 + 20*2 + 15*6 + 6*24 + 120, func(m *engine.Model) engine.Constraint {
			return constraint.Subcircuit(m.IntVars(6, 0, 7), 1)
		}},
		"sets of lists of 5": {501, func(m *engine.Model) engine.Constraint { return constraint.Routes(6, completeArcs(m, 6, false)) }},
		"the same of any of 4": {1 + 4*1 + 6*3 + 4*13 + 73, func(m *engine.Model) engine.Constraint {
			return constraint.Routes(5, completeArcs(m, 5, true))
		}},
		"areas of a 4×4 board, and none": {11506 + 1, func(m *engine.Model) engine.Constraint {
			return constraint.Connected(boolLits(m, 16), gridEdges(nil, 4))
		}},
		"connected spanning subgraphs of a 3×3 grid": {431, func(m *engine.Model) engine.Constraint {
			nodes := boolLits(m, 9)
			m.Add(constraint.CountOf(nodes...).Eq(9))
			return constraint.Connected(nodes, gridEdges(m, 3))
		}},
		"cycles of a 5×5 grid, and none": {9349 + 1, func(m *engine.Model) engine.Constraint { return constraint.Loop(25, gridEdges(m, 5)) }},
		"undirected cycles of K8, and none": {8018 + 1, func(m *engine.Model) engine.Constraint {
			var edges []constraint.Edge
			for a := range 8 {
				for b := range a {
					edges = append(edges, constraint.Edge{A: a, B: b, Lit: m.BoolVar().True()})
				}
			}
			return constraint.Loop(8, edges)
		}},
	} {
		m := engine.NewModel()
		rule := c.build(m)
		m.Add(rule)
		for _, learning := range []engine.Learning{engine.LearningOn, engine.LearningOff} {
			if got, err := engine.Count(t.Context(), m, engine.WithLearning(learning)); got != c.want || err != nil {
				t.Errorf("%s: %d solutions, error %v; want %d", name, got, err, c.want)
			}
		}
	}
}

func TestGraphMeaningsByCount(t *testing.T) {
	for name, c := range map[string]struct {
		want  int64
		build func(m *engine.Model) engine.Constraint
	}{
		"Subcircuit": {1 + 6 + 4*2 + 6, func(m *engine.Model) engine.Constraint { return constraint.Subcircuit(m.IntVars(4, 0, 5), 1) }},
		"Routes":     {1 + 3*1 + 3*3 + 13, func(m *engine.Model) engine.Constraint { return constraint.Routes(4, completeArcs(m, 4, true)) }},
		"Connected": {218 + 1, func(m *engine.Model) engine.Constraint {
			return constraint.Connected(boolLits(m, 9), gridEdges(nil, 3))
		}},
		"Loop": {13 + 1, func(m *engine.Model) engine.Constraint { return constraint.Loop(9, gridEdges(m, 3)) }},
	} {
		m := engine.NewModel()
		rule := c.build(m)
		m.Add(constraint.Predicate(rule.Holds, rule.Scope()...))
		if got, err := engine.Count(t.Context(), m); got != c.want || err != nil {
			t.Errorf("%s: %d solutions, error %v; want %d", name, got, err, c.want)
		}
	}
}

// TestCircuitsUnderAudit takes graphs too large for brute force, where the tree of the search has several subtrees.
func TestCircuitsUnderAudit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 16 {
		const n = 8
		m := engine.NewModel()
		next, choices := make([]engine.Var, n), make([][]int, n)
		for i := range next {
			choices[i] = []int{(i + 1) % n, (i + n - 1) % n, random.IntN(n), []int{i, random.IntN(n)}[round%2]}
			next[i] = m.IntVarOf(choices[i]...)
		}
		rule := []func([]engine.Var, int) engine.Constraint{constraint.Subcircuit, constraint.Circuit}[round%2](next, 0)
		plain := m.Clone()
		plain.Add(constraint.AllDifferent(next...), constraint.Predicate(rule.Holds, next...))
		m.Add(rule)
		want, _ := engine.Count(t.Context(), plain)
		if got, err := engine.Count(t.Context(), m, engine.WithAudit(), engine.WithSeed(uint64(round))); got != want || err != nil {
			t.Fatalf("%v: %d solutions, error %v; want %d", choices, got, err, want)
		}
	}
}

// TestCutsUnderAudit takes a small ring that hangs from a large one, so that either side of a cut may be the one explained.
func TestCutsUnderAudit(t *testing.T) {
	pairs := [][2]int{{0, 1}, {1, 2}, {2, 0}, {2, 3}, {1, 4}, {3, 4}, {4, 5}, {5, 6}, {6, 7}, {7, 8}, {8, 9}, {9, 10}, {10, 3}, {0, 2}}
	for seed := range uint64(8) {
		m := engine.NewModel()
		edges := make([]constraint.Edge, len(pairs))
		for i, pair := range pairs {
			if edges[i].A, edges[i].B = pair[0], pair[1]; seed%2 == 0 {
				edges[i].Lit = m.BoolVar().True()
			}
		}
		rule := constraint.Loop(11, edges)
		if seed%2 == 1 {
			rule = constraint.Connected(boolLits(m, 11), edges)
		}
		vars := m.Vars()
		first := engine.WithAssumptions(vars[0].True(), vars[7+seed/2].Ge(int(seed%2)), vars[4].False())
		plain := m.Clone()
		plain.Add(constraint.Predicate(rule.Holds, rule.Scope()...))
		m.Add(rule)
		want, _ := engine.Count(t.Context(), plain, first)
		if got, err := engine.Count(t.Context(), m, first, engine.WithAudit(), engine.WithSeed(seed)); got != want || err != nil {
			t.Errorf("seed %d: %d solutions, error %v; want %d", seed, got, err, want)
		}
	}
}

// TestLoopWhosePruningExtendsAPath shares x, so that keeping the first path open makes the second branch at its end.
func TestLoopWhosePruningExtendsAPath(t *testing.T) {
	m := engine.NewModel()
	lits := boolLits(m, 5)
	paths, x := lits[0], lits[1]
	m.Add(constraint.Loop(7, []constraint.Edge{
		{0, 1, paths}, {1, 2, paths}, {3, 4, paths}, {4, 5, paths}, {0, 2, x}, {3, 5, lits[2]}, {3, 6, x.Not()},
		{6, 0, lits[3]}, {2, 5, lits[4]},
	}))
	if got, err := engine.Count(t.Context(), m, engine.WithAssumptions(paths), engine.WithAudit()); got != 1 || err != nil {
		t.Errorf("%d solutions, error %v; want 1", got, err)
	}
}

func TestGraphsAreRefutedWithoutSearch(t *testing.T) {
	// cliques gives each node the successors in its groups of nodes.
	cliques := func(m *engine.Model, n int, groups ...[2]int) []engine.Var {
		next := make([]engine.Var, n)
		for node := range next {
			var values []int
			for _, g := range groups {
				for to := g[0]; to <= g[1] && g[0] <= node && node <= g[1]; to++ {
					values = append(values, to)
				}
			}
			next[node] = m.IntVarOf(values...)
		}
		return next
	}
	// wall rules out the grid's edges between its middle columns, but for some at the top.
	wall := func(m *engine.Model, edges []constraint.Edge, gaps int) {
		for _, e := range edges {
			if e.A%10 == 4 && e.B == e.A+1 && e.A/10 >= gaps {
				m.Add(e.Lit.Not())
			}
		}
	}
	for name, build := range map[string]func(m *engine.Model){
		"two components": func(m *engine.Model) { m.Add(constraint.Circuit(cliques(m, 20, [2]int{0, 9}, [2]int{10, 19}), 0)) },
		"a cut node":     func(m *engine.Model) { m.Add(constraint.Circuit(cliques(m, 20, [2]int{0, 9}, [2]int{9, 19}), 0)) },
		"a visit to each component": func(m *engine.Model) {
			next := cliques(m, 20, [2]int{0, 9}, [2]int{10, 19})
			m.Add(constraint.Subcircuit(next, 0), next[3].Ne(3), next[15].Ne(15))
		},
		"no way back to the depot": func(m *engine.Model) {
			arcs := completeArcs(m, 16, false)
			for _, a := range arcs {
				if a.From >= 8 && a.To < 8 {
					m.Add(a.Lit.Not())
				}
			}
			m.Add(constraint.Routes(16, arcs))
		},
		"areas behind a wall": func(m *engine.Model) {
			nodes, edges := boolLits(m, 100), gridEdges(m, 10)
			wall(m, edges, 0)
			m.Add(constraint.Connected(nodes, edges), nodes[0], nodes[99])
		},
		"both ends of a bridge": func(m *engine.Model) {
			nodes, edges := boolLits(m, 100), gridEdges(m, 10)
			wall(m, edges, 1)
			m.Add(constraint.Connected(nodes, edges), nodes[90], nodes[99], constraint.Clause(nodes[4].Not(), nodes[5].Not()))
		},
		"a loop over a bridge": func(m *engine.Model) {
			edges := gridEdges(m, 10)
			wall(m, edges, 1)
			m.Add(constraint.Loop(100, edges), edges[0].Lit, edges[len(edges)-1].Lit)
		},
	} {
		m := engine.NewModel()
		build(m)
		var report engine.Report
		if n, err := engine.Count(t.Context(), m, engine.WithReport(&report)); n != 0 || err != nil || report.Nodes > 1 {
			t.Errorf("%s: %d solutions in %d nodes, error %v", name, n, report.Nodes, err)
		}
	}
}

func TestGraphMisuse(t *testing.T) {
	for want, build := range map[string]func(l engine.Lit) engine.Constraint{
		"needs from 1":    func(engine.Lit) engine.Constraint { return constraint.Routes(0, nil) },
		"arc from 0 to 2": func(l engine.Lit) engine.Constraint { return constraint.Routes(2, []constraint.Arc{{0, 2, l}}) },
		"is the depot":    func(l engine.Lit) engine.Constraint { return constraint.Routes(2, []constraint.Arc{{0, 0, l}}) },
		"two arcs": func(l engine.Lit) engine.Constraint {
			return constraint.Routes(2, []constraint.Arc{{1, 1, l}, {1, 1, l}})
		},
		"between -1 and 0": func(l engine.Lit) engine.Constraint {
			return constraint.Connected([]engine.Lit{l}, []constraint.Edge{{A: -1}})
		},
		"to itself": func(l engine.Lit) engine.Constraint { return constraint.Loop(2, []constraint.Edge{{1, 1, l}}) },
		"-1 nodes":  func(engine.Lit) engine.Constraint { return constraint.Loop(-1, nil) },
		"variable":  func(engine.Lit) engine.Constraint { return constraint.Loop(2, []constraint.Edge{{A: 0, B: 1}}) },
		"overflow":  func(l engine.Lit) engine.Constraint { return constraint.Subcircuit(l.Scope(), engine.MaxValue+1) },
	} {
		m := engine.NewModel()
		if m.Add(build(m.BoolVar().True())); m.Err() == nil || !strings.Contains(m.Err().Error(), want) {
			t.Errorf("got the error %v, want one with %q", m.Err(), want)
		}
	}
}
