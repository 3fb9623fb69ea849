package cnf_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/cnf"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/engine/sat"
)

// written is a constraint that always holds, with any encoding.
type written func(b *cnf.Builder)

func (written) Scope() []engine.Var     { return nil }
func (written) Holds([]int) bool        { return true }
func (w written) Encode(b *cnf.Builder) { w(b) }

// rising walks through sequences in which each choice is above the last.
type rising struct {
	choices int
	taken   [64]int
}

func (w *rising) Next(position, from int) (int, bool) {
	if position > 0 {
		from = max(from, w.taken[position-1]+1)
	}
	if w.taken[position] = from; from >= w.choices {
		return -1, false
	}
	return from, false
}

func count(t *testing.T, m *engine.Model) int64 {
	t.Helper()
	n, err := engine.Count(t.Context(), m, engine.WithBackend(sat.Backend(sat.Embedded())))
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestRefusalsNameTheCause(t *testing.T) {
	anything := func([]int) bool { return true }
	for want, build := range map[string]func(m *engine.Model){
		"variable x1 has 1000000001 values": func(m *engine.Model) { m.BoolVar(); m.IntVar(0, 1e9) },
		"values in all":                     func(m *engine.Model) { m.IntVars(100, 1, 1e5) },
		"invalid model":                     func(m *engine.Model) { m.IntVar(1, 0) },
		"sequence of any length": func(m *engine.Model) {
			m.OpenSequence(func() engine.Walker { return &rising{choices: 3} })
		},
		`constraint "wide" for SAT: it has no full encoding`: func(m *engine.Model) {
			m.AddNamed("wide", constraint.Predicate(slices.IsSorted, m.IntVars(30, 0, 9)...))
		},
		"predicate on x0, x1, x2 and 4 more for SAT: it allows too many rows": func(m *engine.Model) {
			m.Add(constraint.Predicate(anything, m.IntVars(7, 0, 8)...))
		},
		"steps to list": func(m *engine.Model) {
			vars := m.IntVars(2, 0, 3999)
			m.Add(written(func(b *cnf.Builder) {
				b.Automaton(vars, 0, func(at, _, value int) (int, bool) { return value, at == 0 }, nil)
			}))
		},
		"predicate on x0 for SAT: panic: oops": func(m *engine.Model) {
			m.Add(constraint.Predicate(func([]int) bool { panic("oops") }, m.BoolVar()))
		},
		"0 is not a literal":  func(m *engine.Model) { m.Add(written(func(b *cnf.Builder) { b.Clause(0) })) },
		"-9 is not a literal": func(m *engine.Model) { m.Add(written(func(b *cnf.Builder) { b.Clause(-9) })) },
		"another model": func(m *engine.Model) {
			m.BoolVar()
			m.Add(written(func(b *cnf.Builder) { b.Eq(engine.NewModel().BoolVar(), 0) }))
		},
		"has 2 values, for 0 variables": func(m *engine.Model) {
			m.Add(written(func(b *cnf.Builder) { b.Table(nil, slices.Values([][]int{{1, 2}})) }))
		},
	} {
		m := engine.NewModel()
		build(m)
		if _, err := cnf.Compile(t.Context(), m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestCancellingEndsAnEncoding(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m, calls := engine.NewModel(), 0
	m.Add(constraint.Predicate(func([]int) bool { cancel(); calls++; return false }, m.IntVars(6, 0, 9)...))
	if _, err := cnf.Compile(ctx, m); !errors.Is(err, context.Canceled) || calls > 10_000 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestPropagatorsListRowsThatCouldNotAllBeTried(t *testing.T) {
	m := engine.NewModel()
	m.BoolVar() // outside the constraint's scope
	vars := m.Sequence(10, 12, func() engine.Walker { return &rising{choices: 12} })
	m.Add(vars[0].Ne(2))
	if got, want := count(t, m), int64(2*(66-1)); got != want { // 12 choose 10, less the one that starts at 2
		t.Errorf("got %d solutions, want %d", got, want)
	}
}

func TestAWideVariableTakesExactlyOneValue(t *testing.T) {
	// These are around the lengths at which an at-most-one nests and a clause splits.
	for _, size := range []int{25, 26, 126, 1000, 1001, 2001} {
		for _, value := range []int{1, 2, 998, 999, 1000, 1001, 1997, 1998, size} {
			if value > size {
				continue
			}
			m := engine.NewModel()
			x := m.IntVar(1, size)
			only, none, two := m.Clone(), m.Clone(), m.Clone()
			only.Add(x.Ge(value), x.Le(value))
			none.Add(x.Ge(value), x.Le(value), x.Ne(value))
			two.Add(written(func(b *cnf.Builder) {
				b.Clause(b.Eq(x, value))
				b.Clause(b.Eq(x, value%size+1))
			}))
			if got := [3]int64{count(t, only), count(t, none), count(t, two)}; got != [3]int64{1, 0, 0} {
				t.Errorf("value %d of %d: got %v solutions, want 1, 0 and 0", value, size, got)
			}
		}
	}
}

func TestConditionsDoNotLeakIntoSharedLiterals(t *testing.T) {
	m := engine.NewModel()
	flag, x := m.BoolVar(), m.IntVar(0, 9)
	m.Add(constraint.Implies(flag.True(), x.Ge(5)), constraint.Clause(x.Le(2), x.Ge(7)))
	if got := count(t, m); got != 6+3 {
		t.Errorf("got %d solutions, want 9", got)
	}
}

func TestNamesCannotBreakDIMACS(t *testing.T) {
	m := engine.NewModel()
	m.Const(4)
	m.NameVars(func(engine.Var) string { return "a\n-1 0" })
	formula, err := cnf.Compile(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := formula.WriteDIMACS(&text); err != nil || !strings.HasSuffix(text.String(), "\nc 1 a_-1 0 = 4\np cnf 1 1\n1 0\n") {
		t.Errorf("got %q, %v", text.String(), err)
	}
}
