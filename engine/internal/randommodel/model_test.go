package randommodel_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/internal/randommodel"
)

var effort = flag.Uint64("effort", 1, "multiplies the number of random models")

var ways = []struct {
	name   string
	option engine.Option
}{
	{"without learning", engine.WithLearning(engine.LearningOff)},
	{"with learning", engine.WithLearning(engine.LearningOn)},
	{"under audit", engine.WithAudit()},
}

// A trial is a model with all its solutions, by brute force.
type trial struct {
	*testing.T
	model     *engine.Model
	solutions [][]int
	random    *rand.Rand
	options   []engine.Option
}

func (t trial) solve(options ...engine.Option) (solutions [][]int, report engine.Report, err error) {
	for s, err := range engine.Solve(t.Context(), t.model, slices.Concat(t.options, options, []engine.Option{engine.WithReport(&report)})...) {
		if err != nil {
			return nil, report, err
		}
		solutions = append(solutions, s.Values(t.model.Vars()))
	}
	slices.SortFunc(solutions, slices.Compare)
	return solutions, report, nil
}

func (t trial) checkAll() (engine.Report, error) {
	got, report, err := t.solve()
	if err == nil && !slices.EqualFunc(got, t.solutions, slices.Equal) {
		err = fmt.Errorf("%d solutions differ from brute force's %d", len(got), len(t.solutions))
	}
	return report, err
}

func (t trial) checkOptimum() error {
	m := t.model.Clone()
	x, sign := m.Vars()[t.random.IntN(len(m.Vars()))], 1-2*t.random.IntN(2)
	if sign > 0 {
		m.Minimize(x)
	} else {
		m.Maximize(x)
	}
	best, _, err := engine.Best(t.Context(), m, t.options...)
	if len(t.solutions) == 0 && errors.Is(err, engine.ErrNoSolution) {
		return nil
	}
	if err != nil {
		return err
	}
	if _, known := slices.BinarySearchFunc(t.solutions, best.Values(m.Vars()), slices.Compare); !known {
		return errors.New("the optimum is no solution")
	}
	if slices.ContainsFunc(t.solutions, func(values []int) bool { return sign*values[x.Index()] < sign*best.Value(x) }) {
		return fmt.Errorf("%d is not the optimum", best.Value(x))
	}
	return nil
}

func (t trial) under(lits []engine.Lit) [][]int {
	return slices.DeleteFunc(slices.Clone(t.solutions), func(values []int) bool {
		return slices.ContainsFunc(lits, func(l engine.Lit) bool { return !l.Allows(values[l.Var().Index()]) })
	})
}

// checkAssumptions also reports whether some but not all of the assumptions were blamed.
func (t trial) checkAssumptions() (narrowed bool, err error) {
	assumed := make([]engine.Lit, 4)
	for i := range assumed {
		x, v := t.model.Vars()[t.random.IntN(len(t.model.Vars()))], t.random.IntN(4)-1
		assumed[i] = [...]engine.Lit{x.Eq(v), x.Ne(v), x.Le(v), x.Ge(v)}[t.random.IntN(4)]
	}
	got, report, err := t.solve(engine.WithAssumptions(assumed...))
	failed := report.FailedAssumptions
	switch {
	case err != nil:
	case !slices.EqualFunc(got, t.under(assumed), slices.Equal):
		err = fmt.Errorf("the solutions under %v differ from brute force's", assumed)
	case len(got) == 0 && len(t.under(failed)) > 0:
		err = fmt.Errorf("%v of %v are blamed, but can all hold", failed, assumed)
	case slices.ContainsFunc(failed, func(l engine.Lit) bool { return !slices.Contains(assumed, l) }):
		err = fmt.Errorf("%v are blamed, but %v were assumed", failed, assumed)
	}
	return len(failed) > 0 && len(failed) < len(assumed), err
}

type coverage struct{ solvable, narrowed, learned int64 }

func compareWithBruteForce(t *testing.T, generate func(uint64) *engine.Model, models uint64) (seen coverage) {
	for seed := range models * *effort {
		m := generate(seed)
		tr := trial{T: t, model: m, solutions: randommodel.Solutions(m), random: rand.New(rand.NewPCG(seed, 2))}
		if len(tr.solutions) > 0 {
			seen.solvable++
		}
		for _, way := range ways {
			tr.options = []engine.Option{way.option, engine.WithSeed(seed)}
			report, allErr := tr.checkAll()
			narrowed, assumedErr := tr.checkAssumptions()
			if err := errors.Join(allErr, tr.checkOptimum(), assumedErr); err != nil {
				t.Fatalf("seed %d, %s: %v", seed, way.name, err)
			}
			if seen.learned += report.Learned; narrowed {
				seen.narrowed++
			}
		}
	}
	t.Logf("%+v", seen)
	return seen
}

func TestSmallModels(t *testing.T) {
	const models = 2000
	if seen := compareWithBruteForce(t, randommodel.Small, models); seen.solvable < models/2 || seen.narrowed < models/4 {
		t.Errorf("the models test too little: %+v", seen)
	}
}

func TestHardModels(t *testing.T) {
	const models = 60
	if seen := compareWithBruteForce(t, randommodel.Hard, models); seen.solvable < models/4 || seen.learned < 20*models {
		t.Errorf("the models test too little: %+v", seen)
	}
}
