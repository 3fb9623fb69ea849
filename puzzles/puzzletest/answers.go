package puzzletest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/sat"
	"github.com/cpsolve/cpsolve/puzzles"
)

// A way is a way to search. It has one set of options for each run that it takes.
type way struct {
	name string
	runs [][]engine.Option
}

func ways(p puzzles.Puzzle, sample Sample) []way {
	list := []way{
		{"learning off", [][]engine.Option{{engine.WithLearning(engine.LearningOff)}}},
		{"learning on", [][]engine.Option{{engine.WithLearning(engine.LearningOn)}}},
		{"two workers", [][]engine.Option{{engine.WithWorkers(2)}}},
	}
	if p.Search == nil {
		list = append(list, way{"two shards", [][]engine.Option{{engine.WithShard(1, 2)}, {engine.WithShard(2, 2)}}})
	}
	if p.Search == nil && !sample.NoSAT {
		list = append(list, way{"the SAT backend", [][]engine.Option{{engine.WithBackend(sat.Backend(sat.Embedded()))}}})
	}
	return list
}

func checkAnswers(p puzzles.Puzzle, sample Sample) error {
	if p.Search == nil && p.Rules != nil {
		if err := checkHolds(p, sample.Solutions+1); err != nil {
			return err
		}
	}
	want, err := answers(p, sample.Solutions+1, nil)
	switch found := int64(len(want)); {
	case err != nil:
		return err
	case len(slices.Compact(slices.Clone(want))) < len(want):
		return errors.New("an answer comes twice: if the model has helper variables, name the others with Model.Project")
	case found > sample.Solutions:
		return fmt.Errorf("it has more than %d solutions", sample.Solutions)
	case found < sample.Solutions:
		return fmt.Errorf("it has %d solutions, not %d", found, sample.Solutions)
	}
	for _, w := range ways(p, sample) {
		got, err := answers(p, sample.Solutions+1, w.runs...)
		switch {
		case err != nil:
			return fmt.Errorf("with %s: %w", w.name, err)
		case len(got) != len(want):
			return fmt.Errorf("with %s it has %d solutions, not %d", w.name, len(got), len(want))
		case p.Search == nil && !slices.Equal(got, want): // a search that sifts may keep others of the same kind
			return fmt.Errorf("with %s it has other answers than by default", w.name)
		}
	}
	result, err := puzzles.Solve(context.Background(), p, puzzles.Request{})
	if err == nil && result.Solutions != sample.Solutions {
		return fmt.Errorf("counting gives %d solutions, not %d: is a declared symmetry false?", result.Solutions, sample.Solutions)
	}
	return err
}

// answers returns what the runs find, as JSON, sorted.
func answers(p puzzles.Puzzle, limit int64, runs ...[]engine.Option) (list []string, err error) {
	var showErr error
	collect := func(a puzzles.Answer) bool {
		var data []byte
		if data, showErr = json.Marshal(a.Data()); showErr == nil && a.Text() == "" {
			showErr = errors.New("its text is empty")
		}
		list = append(list, string(data))
		return showErr == nil
	}
	for _, options := range runs {
		if _, err := puzzles.Solve(context.Background(), p, puzzles.Request{Limit: limit, Each: collect, Options: options}); err != nil {
			return nil, err
		}
		if showErr != nil {
			return nil, fmt.Errorf("an answer cannot be shown: %w", showErr)
		}
	}
	slices.Sort(list)
	return list, nil
}

// checkHolds catches a propagator that lets through what its constraint forbids.
func checkHolds(p puzzles.Puzzle, limit int64) error {
	m, _ := p.Rules()
	for solution, err := range engine.Solve(context.Background(), m, engine.WithLimit(limit)) {
		if err != nil {
			return err
		}
		for name, c := range m.Constraints() {
			if values := solution.Values(c.Scope()); !c.Holds(values) {
				return fmt.Errorf("a solution has the values %v, which break constraint %q of type %T", values, name, c)
			}
		}
	}
	return nil
}

// checkCancelling cancels a search before it starts, and at its first answer.
// One that had nothing left to do may still finish.
func checkCancelling(p puzzles.Puzzle, solutions int64) error {
	for _, early := range []bool{true, false} {
		ctx, cancel := context.WithCancel(context.Background())
		if early {
			cancel()
		}
		result, err := puzzles.Solve(ctx, p, puzzles.Request{Each: func(puzzles.Answer) bool {
			cancel()
			return true
		}})
		cancel()
		switch {
		case err != nil && !errors.Is(err, context.Canceled):
			return fmt.Errorf("a cancelled search must end with its context's error, not: %w", err)
		case err == nil && result.Solutions != solutions:
			return errors.New("a cancelled search claims that there are no more solutions: it must return the error")
		case err == nil && early && solutions > 0:
			return errors.New("a cancelled search ran to its end: it ignores its context")
		}
	}
	return nil
}
