package puzzletest

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles"
)

// pairs makes a plug-in for pairs of digits with a given sum. The change may spoil it.
func pairs(change func(m *engine.Model, digits []engine.Var)) puzzles.Plugin {
	return puzzles.Plugin{Name: "pairs", Parse: func(args []string) (puzzles.Puzzle, error) {
		sum, err := strconv.Atoi(strings.Join(args, " "))
		return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
			m := engine.NewModel()
			digits := m.IntVars(2, 0, 9)
			m.Add(constraint.Sum(digits, sum))
			change(m, digits)
			return m, puzzles.ViewFunc(func(s engine.Solution) puzzles.Answer {
				return puzzles.NewAnswer(fmt.Sprint(s.Values(digits)), s.Values(digits))
			})
		}}, err
	}}
}

func unchanged(*engine.Model, []engine.Var) {}

// wrapped changes what the right plug-in parses.
func wrapped(change func(args []string, p puzzles.Puzzle, err error) (puzzles.Puzzle, error)) puzzles.Plugin {
	right := pairs(unchanged)
	return puzzles.Plugin{Name: right.Name, Parse: func(args []string) (puzzles.Puzzle, error) {
		p, err := right.Parse(args)
		return change(args, p, err)
	}}
}

// searching gives the right plug-in a Search, which picks its context and may drop errors.
func searching(pick func(context.Context) context.Context, keepErrors bool) puzzles.Plugin {
	return wrapped(func(_ []string, p puzzles.Puzzle, err error) (puzzles.Puzzle, error) {
		return puzzles.Puzzle{Search: func(ctx context.Context, s *puzzles.Search) error {
			m, view := p.Rules()
			for solution, err := range s.Solve(pick(ctx), m) {
				if err != nil && keepErrors {
					return err
				}
				if err != nil || !s.Found(view.Show(solution)) {
					break
				}
			}
			return nil
		}}, err
	})
}

func same(ctx context.Context) context.Context { return ctx }

// A liar's propagator removes one value, whatever its Holds says.
type liar struct {
	x               engine.Var
	forbids, prunes int
}

func (l liar) Scope() []engine.Var            { return []engine.Var{l.x} }
func (l liar) Holds(values []int) bool        { return values[0] != l.forbids }
func (l liar) Propagate(s *engine.Store) bool { return s.Remove(l.x, l.prunes) }
func (l liar) Post(setup *engine.Setup) {
	setup.Add(l, engine.Cheap, engine.OnDomain, l.x)
	setup.Exact()
}

func TestCatchesWrongPlugins(t *testing.T) {
	for name, c := range map[string]struct {
		plugin    puzzles.Plugin
		solutions int64
		want      string
	}{
		"right":          {pairs(unchanged), 4, ""},
		"right search":   {searching(same, true), 4, ""},
		"no name":        {puzzles.Plugin{Parse: pairs(unchanged).Parse}, 4, "needs a Name"},
		"no reader":      {puzzles.Plugin{Name: "pairs"}, 4, "needs Read or Parse"},
		"a rule too few": {pairs(unchanged), 3, "more than 3 solutions"},
		"a rule too many": {pairs(func(m *engine.Model, d []engine.Var) { m.Add(d[0].Ne(1)) }),
			4, "3 solutions, not 4"},
		"loose helper": {pairs(func(m *engine.Model, _ []engine.Var) { m.BoolVar() }), 8, "comes twice"},
		"prunes too much": {pairs(func(m *engine.Model, d []engine.Var) { m.Add(liar{d[0], 9, 1}) }),
			3, "with the SAT backend it has 4"},
		"prunes too little": {pairs(func(m *engine.Model, d []engine.Var) { m.Add(liar{d[0], 1, 9}) }),
			4, "break constraint"},
		"swallows cancellation": {searching(same, false), 4, "claims that there are no more"},
		"ignores its context":   {searching(context.WithoutCancel, true), 4, "ignores its context"},
		"accepts bad input": {wrapped(func(_ []string, p puzzles.Puzzle, _ error) (puzzles.Puzzle, error) { return p, nil }),
			4, "bad input must be refused"},
		"panics on bad input": {wrapped(func(args []string, p puzzles.Puzzle, err error) (puzzles.Puzzle, error) {
			p.Title = args[0]
			return p, err
		}), 4, "index out of range"},
		"refuses good input": {wrapped(func(_ []string, p puzzles.Puzzle, _ error) (puzzles.Puzzle, error) { return p, errors.New("no") }),
			4, "it was refused"},
		"data that JSON cannot hold": {wrapped(func(_ []string, p puzzles.Puzzle, err error) (puzzles.Puzzle, error) {
			return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) {
				m, _ := p.Rules()
				return m, puzzles.ViewFunc(func(engine.Solution) puzzles.Answer { return puzzles.NewAnswer("x", same) })
			}}, err
		}), 4, "cannot be shown"},
	} {
		err := Check(c.plugin, Sample{Args: []string{"3"}, Solutions: c.solutions}, Sample{Args: []string{"three"}, Bad: true})
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestCatchesAHang(t *testing.T) {
	defer func(usual time.Duration) { patience = usual }(patience)
	patience = 10 * time.Millisecond
	release := make(chan struct{})
	defer close(release)
	hangs := pairs(func(*engine.Model, []engine.Var) { <-release })
	if err := Check(hangs, Sample{Args: []string{"3"}}); err == nil || !strings.Contains(err.Error(), "hangs") {
		t.Errorf("got %v", err)
	}
}
