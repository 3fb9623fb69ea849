package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/sat"
)

// An optimisation is a random model, with every solution that brute force finds.
type optimisation struct {
	*engine.Model
	random    *rand.Rand
	vars      []engine.Var
	goal      engine.Var
	sign      int // 1 to minimise
	solutions [][]int
}

func newOptimisation(seed uint64) *optimisation {
	o := &optimisation{Model: engine.NewModel(), random: rand.New(rand.NewPCG(seed, 16)), sign: 1 - 2*int(seed%2)}
	for range 7 {
		lo := o.random.IntN(4) - 2
		values := []int{lo, lo + 1, lo + 2, lo + 4}[:2+o.random.IntN(3)]
		if o.random.IntN(8) == 0 {
			values[0] = []int{-1000, 900, 100_000}[o.random.IntN(3)]
		}
		o.vars = append(o.vars, o.IntVarOf(values...))
	}
	for range 2 + o.random.IntN(3) {
		sum, _ := o.sum(4)
		o.Add(sum.Le(o.random.IntN(16)), constraint.Clause(o.literal(), o.literal(), o.literal()))
	}
	if seed%3 == 0 {
		o.Add(constraint.AllDifferent(o.vars[:3]...))
	}
	o.solutions = bruteForce(o.Model)
	// The goal is a sum, or the greatest or least of several. Its values are worked out here, since they are too many to try.
	var parts []engine.Var
	var values []func([]int) int
	for range []int{1, 1, 3}[o.random.IntN(3)] {
		sum, value := o.sum(7)
		parts, values = append(parts, sum.Var(o.Model)), append(values, value)
	}
	extreme := slices.Max[[]int]
	if o.goal = parts[0]; len(parts) > 1 {
		if o.goal = o.IntVar(-1e8, 1e8); o.random.IntN(2) == 0 {
			o.Add(constraint.Max(o.goal, parts...))
		} else {
			extreme = slices.Min[[]int]
			o.Add(constraint.Min(o.goal, parts...))
		}
	}
	for i, s := range o.solutions {
		var sums []int
		for _, value := range values {
			sums = append(sums, value(s))
		}
		o.solutions[i] = append(s, extreme(sums))
	}
	if o.Minimize(o.goal); o.sign < 0 {
		o.Maximize(o.goal)
	}
	return o
}

func (o *optimisation) literal() engine.Lit {
	x := o.vars[o.random.IntN(len(o.vars))]
	return []func(int) engine.Lit{x.Eq, x.Ne, x.Le, x.Ge}[o.random.IntN(4)](o.random.IntN(4) - 1)
}

// sum returns a weighted sum of n variables and a literal, and a way to work it out.
func (o *optimisation) sum(n int) (constraint.Expr, func([]int) int) {
	l, penalty, weights := o.literal(), o.random.IntN(19)-9, make([]int, len(o.vars))
	sum := constraint.Expr{}.AddLit(penalty, l)
	for _, i := range o.random.Perm(len(o.vars))[:n] {
		weights[i] = o.random.IntN(13) - 6
		sum = sum.Add(weights[i], o.vars[i])
	}
	return sum, func(values []int) (total int) {
		for i, weight := range weights {
			total += weight * values[i]
		}
		if l.Allows(values[l.Var().Index()]) {
			total += penalty
		}
		return total
	}
}

type optimiser func(context.Context, ...engine.Option) (engine.Solution, bool, error)

func (o *optimisation) afresh(ctx context.Context, options ...engine.Option) (engine.Solution, bool, error) {
	return engine.Best(ctx, o.Model, options...)
}

// check runs one search, which a limit or a gap may end early.
func (o *optimisation) check(ctx context.Context, best optimiser, assumed []engine.Lit, limit int64, gap float64, options ...engine.Option) (r engine.Report, err error) {
	optimum := math.MaxInt // as a cost
	allowed := slices.DeleteFunc(slices.Clone(o.solutions), func(s []int) bool {
		return slices.ContainsFunc(assumed, func(l engine.Lit) bool { return !l.Allows(s[l.Var().Index()]) })
	})
	for _, s := range allowed {
		optimum = min(optimum, o.sign*s[len(o.vars)])
	}
	tightest := math.MinInt
	note := func(r engine.Report) { tightest = max(tightest, o.sign*r.Bound) }
	s, found, err := best(ctx, append(slices.Clip(options), engine.WithAssumptions(assumed...), engine.WithLimit(limit), engine.WithGap(gap),
		engine.WithReport(&r), engine.WithSteadyProgress(note))...)
	if note(r); len(allowed) == 0 && errors.Is(err, engine.ErrNoSolution) {
		return r, nil
	}
	if err != nil || !found {
		return r, fmt.Errorf("no solution of %d: %w", len(allowed), err)
	}
	got := append(s.Values(o.vars), s.Value(o.goal))
	closeEnough := math.Abs(float64(r.Objective-r.Bound)) <= gap*math.Abs(float64(r.Objective))
	switch {
	case !slices.ContainsFunc(allowed, func(s []int) bool { return slices.Equal(s, got) }) || r.Objective != s.Value(o.goal):
		return r, fmt.Errorf("%v, reported as %d, is no solution", got, r.Objective)
	case tightest > optimum:
		return r, fmt.Errorf("a bound on the cost of %d passes the optimum %d", tightest, optimum)
	case r.Complete && (o.sign*r.Objective != optimum || r.Bound != r.Objective):
		return r, fmt.Errorf("%+v, but the least cost is %d", r, optimum)
	case !r.Complete && r.Solutions != limit && (gap == 0 || !closeEnough):
		return r, fmt.Errorf("ended for no reason: %+v", r)
	}
	return r, nil
}

func TestEveryStrategyFindsTheOptimumAndNoBoundPassesIt(t *testing.T) {
	var cutByGap, proved int
	for seed := range uint64(40) {
		o := newOptimisation(seed)
		for _, name := range engine.Strategies() {
			for _, workers := range []int{1, 3} {
				options := []engine.Option{engine.Hurried(1 + int64(seed%4)), engine.Favouring(name), engine.WithWorkers(workers), engine.WithSeed(seed)}
				live := engine.NewSolver(o.Model)
				for call := range 8 {
					best, assumed := o.afresh, []engine.Lit{o.literal(), o.literal()}[:o.random.IntN(3)]
					if call%2 == 1 {
						best = live.Best
					}
					limit, gap := []int64{0, 1 + int64(seed%3), 0, 0}[call/2], []float64{0, 0, 0.5, 0}[call/2]
					r, err := o.check(t.Context(), best, assumed, limit, gap, options...)
					if err != nil {
						t.Fatalf("seed %d, %s, %d workers, call %d, assuming %v: %v", seed, name, workers, call, assumed, err)
					}
					if gap > 0 && !r.Complete {
						cutByGap++
					} else if r.Complete && r.Solutions > 1 {
						proved++
					}
				}
			}
		}
	}
	if cutByGap < 50 || proved < 200 {
		t.Errorf("only %d searches ended at a gap, and %d improved on a solution", cutByGap, proved)
	}
}

func TestBoundsHoldWithoutLearningAndWithABackend(t *testing.T) {
	m := engine.NewModel()
	x, y := m.IntVar(-20, -10), m.IntVar(0, 3)
	m.Add(constraint.SumOf(x, y).Le(-12))
	m.Maximize(x)
	for _, option := range []engine.Option{engine.WithLearning(engine.LearningOff), engine.WithBackend(sat.Backend(sat.Embedded()))} {
		var r engine.Report
		if _, _, err := engine.Best(t.Context(), m, option, engine.WithGap(0.3), engine.WithReport(&r)); err != nil || r.Bound < -12 || r.Objective < -14 {
			t.Errorf("with a gap: %+v, %v", r, err)
		}
		if _, _, err := engine.Best(t.Context(), m, option, engine.WithReport(&r)); err != nil || r.Bound != -12 || r.Objective != -12 {
			t.Errorf("%+v, %v", r, err)
		}
	}
	ended, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	var r engine.Report
	if _, found, _ := engine.Best(ended, m, engine.WithReport(&r)); found || r.Bound != -10 {
		t.Errorf("before any search: %+v", r)
	}
}

func TestAReportSpeaksOfTheRankInHand(t *testing.T) {
	m := engine.NewModel()
	x := m.IntVars(2, 1, 4)
	m.Branch(x, engine.InputOrder, engine.Ascending)
	m.FixSearch()
	m.Minimize(x[0])
	m.ThenMaximize(x[1])
	for limit, want := range [][3]int{{1, 4, 4}, {0, 1, 1}, {1, 2, 4}} {
		var r engine.Report
		if _, _, err := engine.Best(t.Context(), m, engine.WithLimit(int64(limit)), engine.WithReport(&r)); err != nil || [3]int{r.Rank, r.Objective, r.Bound} != want {
			t.Errorf("limit %d: %+v, %v", limit, r, err)
		}
	}
}

// The first solution is within the gap only of a floor that the search has to find.
func TestARisingBoundEndsTheSearchAtTheGap(t *testing.T) {
	m := engine.NewModel()
	holes, top := m.IntVars(12, 1, 12), m.IntVar(1, 12)
	for i, x := range holes {
		m.Add(constraint.Compare(x, constraint.Le, top))
		for _, y := range holes[:i] {
			m.Add(constraint.Expr{}.Add(2, x).Add(-2, y).Ne(0))
		}
	}
	m.Add(constraint.Clause(holes[0].Ge(6), holes[1].Ge(6)), constraint.Compare(holes[0], constraint.Le, holes[1]))
	m.Minimize(top)
	for _, workers := range []int{1, 3} {
		var r engine.Report
		_, _, err := engine.Best(t.Context(), m, engine.Hurried(1), engine.WithWorkers(workers), engine.WithGap(0.86), engine.WithPresolve(false), engine.WithReport(&r))
		if err != nil || r.Objective != 12 || r.Bound < 2 || r.Complete && r.Bound != 12 {
			t.Errorf("%d workers: %+v, %v", workers, r, err)
		}
	}
}
