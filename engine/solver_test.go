package engine_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func (p puzzle) literals(most int) (lits []engine.Lit) {
	for range p.random.IntN(most + 1) {
		lits = append(lits, p.literal())
	}
	return lits
}

func allowedBy(solutions [][]int, lits []engine.Lit) [][]int {
	return slices.DeleteFunc(slices.Clone(solutions), func(values []int) bool {
		return slices.ContainsFunc(lits, func(l engine.Lit) bool { return !l.Allows(values[l.Var().Index()]) })
	})
}

func TestOneSolverAgreesWithBruteForceAcrossCalls(t *testing.T) {
	for seed := range *seeds / 2 {
		for _, way := range ways(seed) {
			p := newPuzzle(seed)
			solver, all := engine.NewSolver(p.Model, way.options...), bruteForce(p.Model)
			var assumed []engine.Lit
			for call := range 16 {
				if call%5 == 4 {
					p.vars = append(p.vars, p.IntVarOf(0, []int{1, 40, 500}[p.random.IntN(3)]))
					p.Add(p.constraint())
					p.Branch(p.some(2), engine.SmallestDomain, engine.Descending)
					all = bruteForce(p.Model)
				}
				if call == 11 {
					p.Maximize(p.vars[0])
				}
				// Searches in a row share some of their assumptions.
				assumed = append(assumed[:p.random.IntN(len(assumed)+1)], p.literals(2)...)
				if err := p.checkCall(t.Context(), solver, all, assumed); err != "" {
					t.Fatalf("%s, call %d under %v: %s", way.name, call, assumed, err)
				}
			}
		}
	}
}

// checkCall asks the solver one question of a random kind.
func (p puzzle) checkCall(ctx context.Context, solver *engine.Solver, all [][]int, assumed []engine.Lit) (fault string) {
	var report engine.Report
	want, options := allowedBy(all, assumed), []engine.Option{engine.WithAssumptions(assumed...), engine.WithReport(&report)}
	switch question := p.random.IntN(5); {
	case question == 0:
		got, err := solver.Candidates(ctx, p.vars, options...)
		if errors.Is(err, engine.ErrNoSolution) != (len(want) == 0) || len(want) > 0 && (err != nil || !same(got, candidatesIn(want))) {
			return "wrong candidates"
		}
	case question <= 2:
		solution, err := solver.First(ctx, options...)
		if len(want) == 0 && (!errors.Is(err, engine.ErrNoSolution) || len(allowedBy(all, report.FailedAssumptions)) > 0) {
			return "a false solution, or failed assumptions that can hold"
		}
		if len(want) > 0 && !slices.ContainsFunc(want, func(values []int) bool { return slices.Equal(values, solution.Choices()) }) {
			return "no true solution"
		}
		if report.Complete && len(want) > 1 && !p.HasObjective() {
			return "one of several solutions, said to be the only one"
		}
	case p.HasObjective():
		best, found, _ := solver.Best(ctx, options...)
		if found != (len(want) > 0) || found && best.Value(p.vars[0]) != want[len(want)-1][0] || !report.Complete {
			return "a wrong optimum"
		}
	default:
		var got [][]int
		for solution, err := range solver.Solve(ctx, options...) {
			if err != nil {
				return err.Error()
			}
			got = append(got, solution.Choices())
		}
		if !same(sorted(got), want) {
			return "other solutions"
		}
	}
	return ""
}

func candidatesIn(solutions [][]int) [][]int {
	candidates := make([][]int, len(solutions[0]))
	for v := range candidates {
		for _, values := range solutions {
			candidates[v] = append(candidates[v], values[v])
		}
		candidates[v] = slices.Compact(slices.Sorted(slices.Values(candidates[v])))
	}
	return candidates
}

// A saboteur cancels the search on one of its runs, or panics.
type saboteur struct {
	vars []engine.Var
	runs *int
	act  *func()
}

func (c saboteur) Scope() []engine.Var      { return c.vars }
func (c saboteur) Holds([]int) bool         { return true }
func (c saboteur) Post(setup *engine.Setup) { setup.Add(c, engine.Cheap, engine.OnDomain, c.vars...) }
func (c saboteur) Propagate(*engine.Store) bool {
	if *c.runs--; *c.runs == 0 {
		(*c.act)()
	}
	return true
}

func TestASolverOutlivesInterruptsAndPanics(t *testing.T) {
	for seed := range *seeds {
		p, runs, act := newPuzzle(seed), 0, func() {}
		p.Add(saboteur{p.vars, &runs, &act})
		solver, all := engine.NewSolver(p.Model, engine.Hurried(int64(seed%12))), bruteForce(p.Model)
		for call := range 4 {
			ctx, cancel := context.WithCancel(t.Context())
			runs, act = 1+p.random.IntN(1+4*call), func() {
				cancel()
				time.Sleep(100 * time.Microsecond) // so that the search hears of it in mid-propagation
			}
			if call == 2 {
				act = func() { panic("boom") }
			}
			if count, err := solver.Count(ctx); err == nil && count != int64(len(all)) {
				t.Fatalf("seed %d: a count of %d, want %d", seed, count, len(all))
			}
			cancel()
			runs = 0
			if fault := p.checkCall(t.Context(), solver, all, p.literals(2)); fault != "" {
				t.Fatalf("seed %d, after sabotage %d: %s", seed, call, fault)
			}
		}
	}
}

func TestASolverKeepsWhatItLearned(t *testing.T) {
	m := engine.NewModel()
	crowded, holes := m.BoolVar(), m.IntVars(7, 1, 6)
	for i, x := range holes {
		for _, y := range holes[:i] {
			m.Add(constraint.Implies(crowded.True(), constraint.Compare(x, constraint.Ne, y)))
		}
	}
	solver := engine.NewSolver(m, engine.WithLearning(engine.LearningOn), engine.WithAssumptions(crowded.True()))
	var reports [2]engine.Report
	for i := range reports {
		if _, err := solver.First(t.Context(), engine.WithReport(&reports[i])); !errors.Is(err, engine.ErrNoSolution) {
			t.Fatal(err)
		}
	}
	if reports[0].Failures < 100 || reports[1].Failures > 0 {
		t.Errorf("%d failures, and then %d", reports[0].Failures, reports[1].Failures)
	}
}

func TestCandidatesOfAWideRange(t *testing.T) {
	m := engine.NewModel()
	digit, x := m.IntVar(1, 9), m.IntVar(-1e15, 1e15)
	m.Add(constraint.Linear([]int{1e12, -1}, []engine.Var{digit, x}, constraint.Eq, 0), digit.Ne(3))
	got, err := engine.NewSolver(m).Candidates(t.Context(), []engine.Var{x})
	if want := []int{1e12, 2e12, 4e12, 5e12, 6e12, 7e12, 8e12, 9e12}; err != nil || !slices.Equal(got[0], want) {
		t.Errorf("got %v, %v", got, err)
	}
}

// A deafContext has a deadline, but never says that it has passed, as when no other goroutine can run.
type deafContext struct {
	context.Context
	deadline time.Time
}

func (c deafContext) Deadline() (time.Time, bool) { return c.deadline, true }

func TestTheSearchNoticesADeadlineByItself(t *testing.T) {
	creeping, walk, longest := engine.NewModel(), engine.NewModel(), 0
	x, y := creeping.IntVar(0, 1e15), creeping.IntVar(0, 1e15)
	creeping.Add(creeper{x, y, &longest}, creeper{y, x, &longest})
	walk.Sequence(60, 3, func() engine.Walker { return anyChoice{} })
	for name, m := range map[string]*engine.Model{"search": pigeons(20), "propagation": creeping, "walk": walk} {
		ctx := deafContext{context.Background(), time.Now().Add(5 * time.Millisecond)}
		if _, err := engine.Count(ctx, m); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

type anyChoice struct{}

func (anyChoice) Next(_, from int) (int, bool) {
	if from > 2 {
		return -1, false
	}
	return from, false
}

// A renamed constraint is the same under another type.
type renamed struct{ engine.Poster }

func TestAShardsHashDoesNotDependOnTypeNames(t *testing.T) {
	hash := func(limit int, wrap func(engine.Constraint) engine.Constraint) string {
		m := engine.NewModel()
		m.Add(wrap(constraint.AllDifferent(m.IntVars(4, 0, limit)...)))
		_, report := solutions(t, m, []engine.Option{engine.WithShard(1, 2)})
		return report.Problem
	}
	plain := func(c engine.Constraint) engine.Constraint { return c }
	wrapped := func(c engine.Constraint) engine.Constraint { return renamed{c.(engine.Poster)} }
	if a, b, other := hash(4, plain), hash(4, wrapped), hash(5, plain); a != b || a == other {
		t.Errorf("hashes %s and %s, and for another model %s", a, b, other)
	}
}
