package engine_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

func ExampleModel_String() {
	m := engine.NewModel()
	start, first := m.IntVars(2, 0, 9), m.BoolVar()
	m.Name("start", start...)
	m.Name("first", first)
	m.Add(constraint.Implies(first.True(), constraint.SumOf(start[0]).Plus(3).Compare(constraint.Le, constraint.SumOf(start[1]))))
	m.AddNamed("budget", constraint.SumOf(start[1]).Add(2, start[0]).Le(7))
	m.Maximize(start[0])
	fmt.Println(m)
	// Output:
	// var start[0] in 0..9
	// var start[1] in 0..9
	// var first in 0..1
	// first -> start[0] + 3 <= start[1]
	// "budget": start[1] + 2*start[0] <= 7
	// maximize start[0]
}

func ExampleModel_WriteFlatZinc() {
	m := engine.NewModel()
	row := m.IntVars(2, 1, 3)
	m.Name("row", row...)
	m.Add(constraint.AllDifferent(row...))
	m.Minimize(row[1])
	if err := m.WriteFlatZinc(os.Stdout); err != nil {
		fmt.Println(err)
	}
	// Output:
	// % To solve:         cpsolve fzn FILE
	// % With any solver:  sed 's/^%mzn //; s/ cpsolve_/ plain_/' FILE | minizinc --solver NAME --input-from-stdin
	// %mzn include "fzn_all_different_int.mzn";
	// %mzn output ["row_0_ = \(row_0_);\n", "row_1_ = \(row_1_);\n", ""];
	// var 1..3: row_0_ :: output_var;
	// var 1..3: row_1_ :: output_var;
	// constraint fzn_all_different_int([row_0_, row_1_]);
	// solve minimize row_1_;
}

type unequalPair struct{ x, y engine.Var }

func (c unequalPair) Scope() []engine.Var { return []engine.Var{c.x, c.y} }
func (c unequalPair) Holds(v []int) bool  { return v[0] != v[1] }

type describedPair struct{ unequalPair }

func (describedPair) String() string { return "100% apart" }

func TestConstraintsPrintAsWritten(t *testing.T) {
	m := engine.NewModel()
	x, y, b, seven := m.IntVar(0, 9), m.IntVarOf(1, 5, 3), m.BoolVar(), m.Const(7)
	m.NameVars(func(v engine.Var) string { return []string{"x", "y", "b", ""}[v.Index()] })
	both := []engine.Var{x, y}
	for want, c := range map[string]engine.Constraint{
		"2*x + y <= 7":                     constraint.Linear([]int{2, 1}, both, constraint.Le, 7),
		"2*x + y >= 7":                     constraint.Linear([]int{-2, -1}, both, constraint.Le, -7),
		"0 < x + y + 7":                    constraint.Linear([]int{-1, -1}, both, constraint.Lt, 7),
		"x + y == -1":                      constraint.Sum(both, -1),
		"x != y + 2":                       constraint.Linear([]int{1, -1}, both, constraint.Ne, 2),
		"x + 3*(y == 5) + !b > 0":          constraint.SumOf(x).AddLit(3, y.Eq(5)).AddLit(1, b.False()).Gt(0),
		"b || x <= 2":                      constraint.Clause(b.True(), x.Lt(3)),
		"false":                            constraint.Clause(),
		"!b <-> (x == 1 -> y == x % 7)":    constraint.Iff(b.False(), constraint.Implies(x.Eq(1), constraint.Mod(y, x, seven))),
		"AllDifferent(x, y, 7)":            constraint.AllDifferent(x, y, seven),
		"AllDifferent(x - 1, y + 1)":       constraint.AllDifferentOffsets(both, []int{-1, 1}),
		"x == [4, 2][b]":                   constraint.ElementOf(x, b, []int{4, 2}),
		"[x, y] in {[1, 3], [2, 5]}":       constraint.Table(both, constraint.NewTuples([][]int{{1, 3}, {2, 5}})),
		"NoOverlap(x for 3 if b, 7 for y)": constraint.NoOverlap(constraint.FixedInterval(x, 3).If(b.True()), constraint.VariableInterval(seven, y)),
		"engine_test.unequalPair(x, y)":    unequalPair{x, y},
		"b -> 100% apart":                  constraint.Implies(b.True(), describedPair{unequalPair{x, y}}),
	} {
		one := m.Clone()
		one.Add(c)
		if got := one.String(); got != "var x in 0..9\nvar y in {1, 3, 5}\nvar b in 0..1\n"+want {
			t.Errorf("got\n%s\nwant it to end in %s", got, want)
		}
	}
}

func TestListingEndsWithTheSearchAndAnyMisuse(t *testing.T) {
	m := engine.NewModel()
	x := m.IntVars(2, 0, 3)
	m.Minimize(x[0])
	m.ThenMaximize(x[1])
	m.Project(x[0])
	m.Branch(x, engine.SmallestMin, engine.UpperHalf)
	m.FixSearch()
	m.Branch(x, 99, 99)
	want := "minimize x0\nthen maximize x1\nproject on [x0]\nbranch on [x0, x1] by SmallestMin, UpperHalf\nfixed search\n" + m.Err().Error()
	if got := m.String(); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s\nwant it to end in\n%s", got, want)
	}
}

func TestClonesNameTheirVariablesApart(t *testing.T) {
	m := engine.NewModel()
	x := m.IntVars(2, 0, 3)
	m.Name("old", x...)
	clone := m.Clone()
	clone.Name("clone's", x[0])
	m.Name("new", x[1])
	if got := fmt.Sprint([]string{m.VarName(x[0]), m.VarName(x[1]), clone.VarName(x[0]), clone.VarName(x[1])}); got != "[old[0] new clone's old[1]]" {
		t.Error(got)
	}
	if m.Name("foreign", engine.NewModel().BoolVar()); m.Err() == nil {
		t.Error("another model's variable got a name")
	}
}

func TestWhatCannotBeWrittenIsRefused(t *testing.T) {
	for want, build := range map[string]func(m *engine.Model, wide []engine.Var){
		`"apart": engine_test.unequalPair(x0, x1): it has no form`: func(m *engine.Model, wide []engine.Var) {
			m.AddNamed("apart", unequalPair{wide[0], wide[1]})
		},
		"x0 == 1 -> Circuit(": func(m *engine.Model, wide []engine.Var) {
			m.Add(constraint.Implies(wide[0].Eq(1), constraint.Circuit(wide, 0)))
		},
		"lies beyond": func(m *engine.Model, wide []engine.Var) {
			m.Add(constraint.Linear([]int{1}, wide[:1], constraint.Lt, math.MinInt))
		},
		"could overflow": func(m *engine.Model, wide []engine.Var) {
			m.Add(constraint.Iff(wide[0].Eq(1), constraint.Times(wide[0], wide[1], wide[1])))
		},
		"ranked objectives": func(m *engine.Model, wide []engine.Var) { m.Minimize(wide[0]); m.ThenMinimize(wide[1]) },
		"open sequence":     func(m *engine.Model, _ []engine.Var) { m.OpenSequence(nil) },
		"empty domain":      func(m *engine.Model, _ []engine.Var) { m.IntVar(1, 0) },
	} {
		m := engine.NewModel()
		build(m, m.IntVars(2, 0, engine.MaxValue/4))
		var out strings.Builder
		if err := m.WriteFlatZinc(&out); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q and none", err, out.Len(), want)
		}
	}
	_, closed := io.Pipe()
	closed.Close()
	if err := engine.NewModel().WriteFlatZinc(closed); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v from a closed pipe", err)
	}
}
