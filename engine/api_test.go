package engine_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func queens(n int) (*engine.Model, []engine.Var) {
	m := engine.NewModel()
	rows, rising, falling := m.IntVars(n, 0, n-1), make([]int, n), make([]int, n)
	for i := range n {
		rising[i], falling[i] = i, -i
	}
	m.Add(constraint.AllDifferentOffsets(rows, make([]int, n), rising, falling))
	return m, rows
}

// pigeons has no solution, and with pairwise constraints no short proof of that.
func pigeons(n int) *engine.Model {
	m := engine.NewModel()
	vars := m.IntVars(n+1, 1, n)
	for i, x := range vars {
		for _, y := range vars[:i] {
			m.Add(constraint.Compare(x, constraint.Ne, y))
		}
	}
	return m
}

func TestMisuseIsAnError(t *testing.T) {
	foreign := engine.NewModel().BoolVar()
	for want, misuse := range map[string]func(*engine.Model) engine.Option{
		"empty domain 3..2": func(m *engine.Model) engine.Option { m.IntVar(3, 2); return nil },
		"no values":         func(m *engine.Model) engine.Option { m.IntVarOf(); return nil },
		"goes beyond":       func(m *engine.Model) engine.Option { m.IntVar(0, engine.MaxValue+1); return nil },
		"it is nil":         func(m *engine.Model) engine.Option { m.Add(nil); return nil },
		"another model":     func(m *engine.Model) engine.Option { m.Add(constraint.AllDifferent(m.BoolVar(), foreign)); return nil },
		"Minimize: a var":   func(m *engine.Model) engine.Option { m.Minimize(engine.Var{}); return nil },
		"assumption x0 = 1": func(*engine.Model) engine.Option { return engine.WithAssumptions(foreign.True()) },
		"no shard 3 of 2":   func(*engine.Model) engine.Option { return engine.WithShard(3, 2) },
		"workers 0":         func(*engine.Model) engine.Option { return engine.WithWorkers(0) },
	} {
		m, options := engine.NewModel(), []engine.Option{}
		if option := misuse(m); option != nil {
			options = append(options, option)
		}
		if _, err := engine.First(t.Context(), m, options...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAStoppedSearchSaysSoAndLeavesNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	board, _ := queens(30)
	for _, m := range []*engine.Model{pigeons(20), board} {
		for _, way := range ways(1) {
			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
			var report engine.Report
			_, err := engine.Count(ctx, m, way.with(engine.WithReport(&report))...)
			if cancel(); !errors.Is(err, context.DeadlineExceeded) || report.Complete {
				t.Errorf("%s: error %v, complete %v", way.name, err, report.Complete)
			}
		}
	}
	for _, err := range engine.Solve(t.Context(), board, engine.Hurried(0), engine.WithWorkers(4)) {
		if err != nil {
			t.Error(err)
		}
		break
	}
	for range 100 {
		if runtime.NumGoroutine() <= before {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Errorf("%d goroutines, from %d", runtime.NumGoroutine(), before)
}

func TestAPanicNamesItsConstraintOnAnyThread(t *testing.T) {
	for _, way := range ways(1) {
		m := engine.NewModel()
		vars := m.IntVars(6, 0, 3)
		m.AddNamed("fragile", constraint.Predicate(func(values []int) bool {
			if slices.Min(values) == 3 {
				panic("boom")
			}
			return true
		}, vars...))
		if _, err := engine.Count(t.Context(), m, way.options...); err == nil || !strings.Contains(err.Error(), `"fragile" panicked: boom`) {
			t.Errorf("%s: got %v", way.name, err)
		}
	}
}

func TestOneSeedGivesOneResult(t *testing.T) {
	m, rows := queens(25)
	m.Branch(rows, engine.SmallestDomain, engine.Random)
	first := func(seed uint64) []int {
		found, _ := solutions(t, m, []engine.Option{engine.WithLimit(1), engine.WithSeed(seed), engine.WithLearning(engine.LearningOn)})
		return found[0]
	}
	if a, b, c := first(7), first(7), first(8); !slices.Equal(a, b) || slices.Equal(a, c) {
		t.Errorf("seed 7 gave %v and %v; seed 8 gave %v", a, b, c)
	}
}

func TestSymmetryKeepsTheCount(t *testing.T) {
	for n, want := range []int64{1: 1, 0, 0, 2, 10, 4, 40, 92, 352} {
		for _, way := range ways(uint64(n)) {
			if n == 0 || strings.HasSuffix(way.name, "audit") {
				continue
			}
			m, rows := queens(n)
			m.DeclareSymmetry(func(x engine.Var, column int) (engine.Var, int) { return x, n - 1 - column })
			if n%3 != 0 {
				m.DeclareSymmetry(func(x engine.Var, column int) (engine.Var, int) { return rows[column], x.Index() })
			}
			if got, err := engine.Count(t.Context(), m, way.options...); got != want || err != nil {
				t.Errorf("%s: %d queens count %d (%v), want %d", way.name, n, got, err, want)
			}
		}
	}
}

func TestALaterConstraintWithdrawsSymmetry(t *testing.T) {
	m, rows := queens(8)
	m.DeclareSymmetry(func(x engine.Var, column int) (engine.Var, int) { return x, 7 - column })
	m.Add(rows[0].Eq(0))
	if got, err := engine.Count(t.Context(), m); got != 4 || err != nil {
		t.Errorf("%d solutions (%v), want 4", got, err)
	}
}

func allocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestMemoryDoesNotGrowWithNodesOrSolutions(t *testing.T) {
	board, _ := queens(11)
	wide := engine.NewModel()
	wide.IntVar(-1e9, 1e9)
	for name, run := range map[string]func() (int64, error){
		"queens": func() (int64, error) { return engine.Count(t.Context(), board, engine.WithLimit(2680)) },
		"wide":   func() (int64, error) { return engine.Count(t.Context(), wide, engine.WithLimit(50_000)) },
		"wide, learning": func() (int64, error) {
			return engine.Count(t.Context(), wide, engine.WithLimit(50_000), engine.WithLearning(engine.LearningOn))
		},
	} {
		bytes := allocatedBy(func() {
			if count, err := run(); count < 2680 || err != nil {
				t.Errorf("%s: %d solutions (%v)", name, count, err)
			}
		})
		if bytes > 100_000 {
			t.Errorf("%s: allocated %d bytes", name, bytes)
		}
	}
}

// creeper says x < y, and moves each bound by no more than that needs.
type creeper struct {
	x, y         engine.Var
	longestTrail *int
}

func (c creeper) Scope() []engine.Var      { return []engine.Var{c.x, c.y} }
func (c creeper) Holds(values []int) bool  { return values[0] < values[1] }
func (c creeper) Post(setup *engine.Setup) { setup.Add(c, engine.Cheap, engine.OnBounds, c.x, c.y) }
func (c creeper) Propagate(s *engine.Store) bool {
	*c.longestTrail = max(*c.longestTrail, engine.TrailLength(s))
	return s.SetMax(c.x, s.Max(c.y)-1) && s.SetMin(c.y, s.Min(c.x)+1)
}

func TestCreepingBoundsKeepTheTrailShort(t *testing.T) {
	m := engine.NewModel()
	flag, x, y := m.BoolVar(), m.IntVar(0, 1_000_000), m.IntVar(0, 1_000_000)
	var longest int
	m.Add(creeper{x, y, &longest}, constraint.Implies(flag.False(), creeper{y, x, &longest}))
	m.Branch([]engine.Var{flag}, engine.InputOrder, engine.Ascending)
	for _, learning := range []engine.Learning{engine.LearningOff, engine.LearningOn} {
		longest = 0
		if solution, err := engine.First(t.Context(), m, engine.WithLearning(learning)); err != nil || solution.Value(flag) != 1 {
			t.Errorf("learning %d: %v, %v", learning, solution, err)
		}
		if longest < 1000 || longest > 70_000 { // the bounds move a million times
			t.Errorf("learning %d: the trail held %d changes", learning, longest)
		}
	}
}

func TestAWideObjectiveDoesNotCreep(t *testing.T) {
	m := engine.NewModel()
	x, y := m.IntVar(0, 1e9), m.IntVar(0, 1e9)
	m.Add(constraint.Compare(x, constraint.Eq, y))
	m.Branch([]engine.Var{x}, engine.InputOrder, engine.Ascending)
	m.Maximize(y)
	found, _ := solutions(t, m, []engine.Option{engine.WithLimit(1000)})
	if last := found[len(found)-1]; last[1] != 1e9 {
		t.Errorf("after %d solutions the best is %v", len(found), last)
	}
}

func TestStrictLiterals(t *testing.T) {
	x := engine.NewModel().IntVar(engine.MinValue, engine.MaxValue)
	for _, bound := range []int{math.MinInt, engine.MinValue, 0, 1, engine.MaxValue, math.MaxInt} {
		for _, value := range []int{engine.MinValue, 0, engine.MaxValue} {
			if x.Lt(bound).Allows(value) != (value < bound) || x.Gt(bound).Allows(value) != (value > bound) {
				t.Errorf("%d against %d", value, bound)
			}
		}
	}
}

func TestWorkersJoinAsTheirShareGrows(t *testing.T) {
	m, _ := queens(10)
	var propagators, awaited atomic.Int32
	m.Add(postCounter{&propagators})
	// On a busy machine, the first worker could otherwise finish before a second has had a core.
	m.Add(constraint.Predicate(func([]int) bool {
		if propagators.Load() < awaited.Load() {
			time.Sleep(time.Millisecond)
		}
		return true
	}, m.Vars()...))
	for _, free := range []int{1, 3} {
		propagators.Store(0)
		awaited.Store(int32(min(free, 2)))
		asked := 0
		share := engine.WithWorkerShare(func() int {
			asked++
			return min(asked, free)
		})
		count, err := engine.Count(t.Context(), m, engine.Hurried(0), engine.WithLearning(engine.LearningOff), engine.WithWorkers(8), share)
		if workers := int(propagators.Load()); count != 724 || err != nil || workers > free || workers < min(free, 2) {
			t.Errorf("with %d free: %d solutions by %d workers (%v)", free, count, workers, err)
		}
	}
}

// A postCounter counts the workers that set it up.
type postCounter struct{ posts *atomic.Int32 }

func (postCounter) Scope() []engine.Var  { return nil }
func (postCounter) Holds([]int) bool     { return true }
func (c postCounter) Post(*engine.Setup) { c.posts.Add(1) }
