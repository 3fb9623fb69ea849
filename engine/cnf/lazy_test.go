package cnf_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
	"github.com/cpsolve/cpsolve/engine/sat"
	"github.com/cpsolve/cpsolve/internal/hook"
)

var compileLazy = hook.CompileLazy.(func(context.Context, *engine.Model) (*cnf.Formula, hook.LazyChecker[cnf.Lit], error))

// deferred is a constraint that writes no clauses.
type deferred struct{ engine.Constraint }

func (d deferred) Encode(b *cnf.Builder) { b.Lazy(d.Constraint) }

// bare hides all of a constraint but Scope and Holds.
type bare struct{ engine.Constraint }

// mute prunes but cannot explain: no two of its variables are both 1.
type mute []engine.Var

func (c mute) Scope() []engine.Var { return c }
func (c mute) Holds(values []int) bool {
	return !slices.Contains(values[slices.Index(values, 1)+1:], 1)
}
func (c mute) Post(setup *engine.Setup) { setup.Add(c, engine.Cheap, engine.OnFixed, c...) }
func (c mute) Propagate(s *engine.Store) bool {
	return len(slices.DeleteFunc(slices.Clone(c), func(x engine.Var) bool { return s.Min(x) == 0 })) < 2
}

// assignmentOf sets the Booleans that stand for values, and leaves the helpers false.
func assignmentOf(m *engine.Model, f *cnf.Formula, values []int) (assignment []bool) {
	for i, x := range m.Vars() {
		for value := range m.Values(x) {
			assignment = append(assignment, value == values[i])
		}
	}
	return append(assignment, make([]bool, f.Booleans()-len(assignment))...)
}

func satisfies(assignment []bool, clause []cnf.Lit) bool {
	return slices.ContainsFunc(clause, func(l cnf.Lit) bool { return l != 0 && assignment[max(l, -l)-1] == (l > 0) })
}

// lemmasFor returns a function that checks values against c alone, and gives their assignment too.
func lemmasFor(t *testing.T, vars *engine.Model, c engine.Constraint) func(values []int) ([][]cnf.Lit, []bool) {
	m := vars.CloneVars()
	m.Add(deferred{c})
	f, checker, err := compileLazy(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	return func(values []int) ([][]cnf.Lit, []bool) {
		assignment := assignmentOf(m, f, values)
		lemmas, err := checker.Check(t.Context(), assignment, values)
		if err != nil {
			t.Fatal(err)
		}
		return lemmas, assignment
	}
}

// checkLemmas compares the lemmas against a sample of c's broken rows with every row that c allows.
func checkLemmas(t *testing.T, seed uint64, m *engine.Model, c engine.Constraint) (checked int) {
	alone := m.CloneVars()
	rows := randommodel.Solutions(alone)
	alone.Add(c)
	allowed, check, random := randommodel.Solutions(alone), lemmasFor(t, m, c), rand.New(rand.NewPCG(seed, 0))
	var all [][]cnf.Lit
	for range 40 {
		row := rows[random.IntN(len(rows))]
		lemmas, assignment := check(row)
		_, holds := slices.BinarySearchFunc(allowed, row, slices.Compare)
		if len(c.Scope()) > 0 && holds == slices.ContainsFunc(lemmas, func(l []cnf.Lit) bool { return !satisfies(assignment, l) }) {
			t.Fatalf("seed %d: %T holds for %v: %v, but the lemmas are %v", seed, c, row, holds, lemmas)
		}
		all = append(all, lemmas...)
	}
	for _, row := range allowed {
		_, assignment := check(row)
		for _, lemma := range all {
			if !satisfies(assignment, lemma) {
				t.Fatalf("seed %d: lemma %v of %T loses %v", seed, lemma, c, row)
			}
		}
	}
	return len(all)
}

func TestLemmasFollowFromTheirConstraint(t *testing.T) {
	checked := 0
	for seed := range uint64(400) {
		m := randommodel.Small(seed)
		for _, c := range m.Constraints() {
			checked += checkLemmas(t, seed, m, c) + checkLemmas(t, seed, m, bare{c})
		}
	}
	if checked < 10_000 {
		t.Errorf("only %d lemmas were checked", checked)
	}
}

func grid(m *engine.Model, height, width int, edgesAreChosen bool) (nodes []engine.Lit, edges []constraint.Edge) {
	for i := range height * width {
		if i%width > 0 {
			edges = append(edges, constraint.Edge{A: i - 1, B: i})
		}
		if i >= width {
			edges = append(edges, constraint.Edge{A: i - width, B: i})
		}
		if !edgesAreChosen {
			nodes = append(nodes, m.BoolVar().True())
		}
	}
	for i := 0; edgesAreChosen && i < len(edges); i++ {
		edges[i].Lit = m.BoolVar().True()
	}
	return nodes, edges
}

func TestLemmasOfGraphsFollowFromThem(t *testing.T) {
	for seed := range uint64(10) {
		areas, loops := engine.NewModel(), engine.NewModel()
		checkLemmas(t, seed, areas, constraint.Connected(grid(areas, 3, 4, false)))
		_, edges := grid(loops, 2, 5, true)
		checkLemmas(t, seed, loops, constraint.Loop(10, edges))
	}
}

func TestLemmasAreShortAndSeveral(t *testing.T) {
	row, flags := engine.NewModel(), engine.NewModel()
	values := make([]int, 30)
	for i := 0; i < len(values); i += 6 {
		values[i] = 1
	}
	for name, check := range map[string]func([]int) ([][]cnf.Lit, []bool){
		"explained": lemmasFor(t, row, constraint.Connected(grid(row, 1, 30, false))),
		"shrunk":    lemmasFor(t, flags, mute(flags.IntVars(30, 0, 1))),
	} {
		lemmas, _ := check(values)
		if len(lemmas) < 2 || slices.ContainsFunc(lemmas, func(l []cnf.Lit) bool { return len(l) > 5 }) {
			t.Errorf("%s: got %v", name, lemmas)
		}
	}
}

func TestLazyModelsHaveTheSameSolutions(t *testing.T) {
	for seed := range uint64(300) {
		source := randommodel.Small(seed)
		m, turn := source.CloneVars(), seed
		flag := m.BoolVar().True()
		for _, c := range source.Constraints() {
			turn++
			m.Add([]engine.Constraint{deferred{c}, constraint.Implies(flag, deferred{c}), deferred{bare{c}}, deferred{constraint.Iff(flag, c)}}[turn%4])
		}
		m.Project(m.Vars()[:3]...)
		want := slices.CompactFunc(randommodel.Solutions(m), func(a, b []int) bool { return slices.Equal(a[:3], b[:3]) })
		if got := count(t, m); got != int64(len(want)) {
			t.Errorf("seed %d: got %d solutions, want %d", seed, got, len(want))
		}
	}
}

// oversized writes false clauses before it passes a cap, so that any which remain will show.
type oversized struct{ engine.Constraint }

func (c oversized) Encode(b *cnf.Builder) {
	x := c.Scope()[0]
	b.Clause(-b.Eq(x, 7))
	b.Clause(b.Lit(x.Ge(5)), b.NewLit())
	b.Lazy(x.Ne(8))
	b.Table(nil, func(yield func([]int) bool) {
		for more := true; more; {
			more = yield(nil)
		}
	})
}

func TestAnEncodingPastACapLeavesNothingBehind(t *testing.T) {
	m := engine.NewModel()
	x := m.IntVar(0, 9)
	m.Add(oversized{x.Ne(9)}, constraint.Clause(x.Le(1), x.Ge(6)))
	if got := count(t, m); got != 5 {
		t.Errorf("got %d solutions, want 5", got)
	}
}

func TestScopeAndHoldsAreEnough(t *testing.T) {
	m, calls := engine.NewModel(), 0
	nodes, edges := grid(m, 5, 5, false)
	connected := constraint.Connected(nodes, edges)
	m.AddNamed("one area", constraint.Predicate(func(values []int) bool { calls++; return connected.Holds(values) }, connected.Scope()...))
	for _, e := range edges {
		m.Add(constraint.Clause(nodes[e.A], nodes[e.B]))
	}
	m.Add(constraint.CountOf(nodes...).Le(16))
	if _, err := cnf.Compile(t.Context(), m); err == nil || !strings.Contains(err.Error(), `"one area"`) || calls > 5000 {
		t.Errorf("a whole formula: got %v after %d calls", err, calls)
	}
	if f, _, err := compileLazy(t.Context(), m); err != nil || f.WriteDIMACS(new(strings.Builder)) == nil {
		t.Errorf("a partial formula must compile, and must not be written as if whole: %v", err)
	}
	m.Add(nodes[0].Not(), nodes[4].Not(), nodes[12].Not())
	want := 0
	for _, err := range engine.Solve(t.Context(), m) {
		if want++; err != nil {
			t.Fatal(err)
		}
	}
	if got := count(t, m); got != int64(want) || want == 0 {
		t.Errorf("got %d solutions, want %d", got, want)
	}
}

func TestALazyCheckCanPanicOrBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	first := func(holds func([]int) bool) error {
		m := engine.NewModel()
		m.AddNamed("mine", deferred{constraint.Predicate(holds, m.IntVars(40, 0, 1)...)})
		_, err := engine.First(ctx, m, engine.WithBackend(sat.Backend(sat.Embedded())))
		return err
	}
	if err := first(func([]int) bool { panic("oops") }); err == nil || !strings.Contains(err.Error(), `"mine": panic: oops`) {
		t.Errorf("got %v", err)
	}
	if err := first(func([]int) bool { cancel(); return false }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
