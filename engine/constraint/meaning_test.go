package constraint_test

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// withPatience ends a search that would otherwise hang the tests.
func withPatience(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	t.Cleanup(cancel)
	return ctx
}

// solutionsOver returns the values of vars in each solution, sorted, and checks that learning changes nothing.
func solutionsOver(t *testing.T, m *engine.Model, vars ...engine.Var) [][]int {
	t.Helper()
	var found [2][][]int
	for i, learning := range bothLearnings {
		for s, err := range engine.Solve(withPatience(t), m, engine.WithLearning(learning)) {
			if err != nil {
				t.Fatal(err)
			}
			found[i] = append(found[i], s.Values(vars))
		}
		slices.SortFunc(found[i], slices.Compare)
	}
	if !slices.EqualFunc(found[0], found[1], slices.Equal) {
		t.Fatalf("without learning %v, with learning %v", found[0], found[1])
	}
	return found[0]
}

// quadruples returns the lists of four of the values that pass, in rising order.
func quadruples(values []int, pass func(a, b, c, d int) bool) (all [][]int) {
	for i := range len(values) * len(values) * len(values) * len(values) {
		v := make([]int, 4)
		for place, rest := 3, i; place >= 0; place, rest = place-1, rest/len(values) {
			v[place] = values[rest%len(values)]
		}
		if pass(v[0], v[1], v[2], v[3]) {
			all = append(all, v)
		}
	}
	return all
}

type meaning struct {
	build func(a, b, c, d engine.Var) engine.Constraint
	holds func(a, b, c, d int) bool
}

func relationMeanings(meanings map[string]meaning) {
	for rel, test := range map[constraint.Relation]func(l, r int) bool{
		constraint.Eq: func(l, r int) bool { return l == r }, constraint.Ne: func(l, r int) bool { return l != r },
		constraint.Le: func(l, r int) bool { return l <= r }, constraint.Lt: func(l, r int) bool { return l < r },
		constraint.Ge: func(l, r int) bool { return l >= r }, constraint.Gt: func(l, r int) bool { return l > r },
	} {
		meanings["Compare "+rel.String()] = meaning{
			func(a, b, _, _ engine.Var) engine.Constraint { return constraint.Compare(a, rel, b) },
			func(a, b, _, _ int) bool { return test(a, b) }}
		meanings["Linear "+rel.String()] = meaning{
			func(a, b, c, _ engine.Var) engine.Constraint {
				return linearOf(rel, -2, []int{2, -4, 3, 1}, a, b, c, c)
			},
			func(a, b, c, _ int) bool { return test(2*a-4*b+4*c, -2) }}
		meanings["Lex "+rel.String()] = meaning{
			func(a, b, c, d engine.Var) engine.Constraint {
				return constraint.Lex([]engine.Var{a, b}, rel, []engine.Var{c, d})
			},
			func(a, b, c, d int) bool { return test(1000*a+b, 1000*c+d) }}
		meanings["Lex with a prefix "+rel.String()] = meaning{
			func(a, b, c, _ engine.Var) engine.Constraint {
				return constraint.Lex([]engine.Var{a}, rel, []engine.Var{b, c})
			},
			func(a, b, _, _ int) bool { return test(2*a, 2*b+1) }}
	}
}

func TestEachConstraintMeansWhatItSays(t *testing.T) {
	type vars = []engine.Var
	meanings := map[string]meaning{
		"Clause": {func(a, b, c, _ engine.Var) engine.Constraint { return constraint.Clause(a.Eq(1), b.Le(-1), c.Ge(3)) },
			func(a, b, c, _ int) bool { return a == 1 || b < 0 || c > 2 }},
		"Implies": {func(a, b, c, d engine.Var) engine.Constraint {
			return constraint.Implies(a.Ge(1), constraint.Max(b, c, d))
		},
			func(a, b, c, d int) bool { return a < 1 || b == max(c, d) }},
		"Iff": {func(a, b, c, d engine.Var) engine.Constraint { return constraint.Iff(a.Ge(1), constraint.Div(b, c, d)) },
			func(a, b, c, d int) bool { return (a >= 1) == (d != 0 && b == c/d) }},
		"Element": {func(a, b, c, d engine.Var) engine.Constraint { return constraint.Element(a, b, vars{c, d}) },
			func(a, b, c, d int) bool { return b == 0 && a == c || b == 1 && a == d }},
		"ElementOf": {func(a, b, _, _ engine.Var) engine.Constraint { return constraint.ElementOf(a, b, []int{2, -3, 2}) },
			func(a, b, _, _ int) bool { return (b == 0 || b == 2) && a == 2 || b == 1 && a == -3 }},
		"Min": {func(a, b, c, d engine.Var) engine.Constraint { return constraint.Min(a, b, c, d) },
			func(a, b, c, d int) bool { return a == min(b, c, d) }},
		"Max": {func(a, b, c, d engine.Var) engine.Constraint { return constraint.Max(a, b, c, d) },
			func(a, b, c, d int) bool { return a == max(b, c, d) }},
		"Abs": {func(a, b, _, _ engine.Var) engine.Constraint { return constraint.Abs(a, b) },
			func(a, b, _, _ int) bool { return a >= 0 && a*a == b*b }},
		"Times": {func(a, b, c, _ engine.Var) engine.Constraint { return constraint.Times(a, b, c) },
			func(a, b, c, _ int) bool { return a == b*c }},
		"Div": {func(a, b, c, _ engine.Var) engine.Constraint { return constraint.Div(a, b, c) },
			func(a, b, c, _ int) bool { return c != 0 && float64(a) == math.Trunc(float64(b)/float64(c)) }},
		"Mod": {func(a, b, c, _ engine.Var) engine.Constraint { return constraint.Mod(a, b, c) },
			func(a, b, c, _ int) bool { return float64(a) == math.Mod(float64(b), float64(c)) }},
		"Count": {func(a, b, c, d engine.Var) engine.Constraint { return constraint.Count(a, -1, b, c, d, d) },
			func(a, b, c, d int) bool { return a == strings.Count(fmt.Sprint(b, c, d, d), "-1") }},
		"Regular": {func(a, b, c, d engine.Var) engine.Constraint {
			return constraint.Regular(vars{a, b, c, d}, -3, func(last, v int) (int, bool) { return v, v >= last }, func(last int) bool { return last != 2 })
		}, func(a, b, c, d int) bool { return slices.IsSorted([]int{a, b, c, d}) && d != 2 }},
	}
	relationMeanings(meanings)
	for name, meaning := range meanings {
		for _, values := range [][]int{{-3, -1, 0, 1, 2, 3}, {-3, 0, 1, 2, 99}} {
			m := engine.NewModel()
			x := vars{m.IntVarOf(values...), m.IntVarOf(values...), m.IntVarOf(values...), m.IntVarOf(values...)}
			m.Add(meaning.build(x[0], x[1], x[2], x[3]))
			if got, want := solutionsOver(t, m, x...), quadruples(values, meaning.holds); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("%s on %v: %d solutions, want %d", name, values, len(got), len(want))
			}
			checkRepeats(t, name, meaning, values)
		}
	}
}

// checkRepeats puts one variable in several of a constraint's places.
func checkRepeats(t *testing.T, name string, meaning meaning, values []int) {
	t.Helper()
	for _, p := range [][4]int{{0, 0, 2, 3}, {0, 1, 0, 3}, {0, 1, 2, 0}, {0, 1, 1, 3}, {0, 1, 2, 1}, {0, 1, 2, 2}, {0, 1, 1, 0}, {0, 0, 0, 0}} {
		m := engine.NewModel()
		var x [4]engine.Var
		for i, first := range p {
			if x[i] = x[first]; i == first {
				x[i] = m.IntVarOf(values...)
			}
		}
		m.Add(meaning.build(x[0], x[1], x[2], x[3]))
		want := quadruples(values, func(a, b, c, d int) bool {
			v := [4]int{a, b, c, d}
			return v == [4]int{v[p[0]], v[p[1]], v[p[2]], v[p[3]]} && meaning.holds(a, b, c, d)
		})
		if got := solutionsOver(t, m, x[:]...); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s on %v, repeated as %v: %d solutions, want %d", name, values, p, len(got), len(want))
		}
	}
}

func TestArithmeticIsExactAtTheLimits(t *testing.T) {
	values := []int{engine.MinValue, -1 << 32, -1518500249, -2, -1, 0, 1, 2, 1 << 31, 1 << 32, 1518500249, 1518500250, engine.MaxValue / 2, engine.MaxValue}
	for name, op := range map[string]struct {
		build func(result, a, b engine.Var) engine.Constraint
		exact func(z, a, b *big.Int) *big.Int
	}{"Times": {constraint.Times, (*big.Int).Mul}, "Div": {constraint.Div, (*big.Int).Quo}, "Mod": {constraint.Mod, (*big.Int).Rem}} {
		var want, wantSame [][]int
		for _, a := range values {
			for _, b := range values {
				if b == 0 && name != "Times" {
					continue
				}
				if z := op.exact(new(big.Int), big.NewInt(int64(a)), big.NewInt(int64(b))); z.CmpAbs(big.NewInt(engine.MaxValue)) <= 0 {
					if want = append(want, []int{a, b, int(z.Int64())}); a == b {
						wantSame = append(wantSame, []int{a, b, int(z.Int64())})
					}
				}
			}
		}
		for same, want := range map[bool][][]int{false: want, true: wantSame} {
			m := engine.NewModel()
			a := m.IntVarOf(values...)
			b, result := a, m.IntVar(engine.MinValue, engine.MaxValue)
			if !same {
				b = m.IntVarOf(values...)
			}
			m.Add(op.build(result, a, b))
			m.Branch([]engine.Var{a, b}, engine.InputOrder, engine.Ascending)
			m.FixSearch()
			slices.SortFunc(want, slices.Compare)
			if got := solutionsOver(t, m, a, b, result); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("%s: got %v, want %v", name, got, want)
			}
		}
	}
}

func TestLinearIsExactAtTheLimits(t *testing.T) {
	limits := []int{engine.MinValue, -1, 0, engine.MaxValue}
	for _, k := range []int{math.MinInt, 2 * engine.MinValue, engine.MinValue, 0, 2*engine.MaxValue - 1, 2 * engine.MaxValue, math.MaxInt} {
		for _, rel := range allRelations {
			for _, coeffs := range [][]int{{1, 1}, {1, -1}, {-2, 0}} {
				m := engine.NewModel()
				x, y, flag := m.IntVarOf(limits...), m.IntVarOf(limits...), m.BoolVar()
				c := constraint.Linear(coeffs, []engine.Var{x, y}, rel, k)
				m.Add(constraint.Iff(flag.True(), c))
				found := solutionsOver(t, m, x, y, flag)
				if len(found) != 16 || slices.ContainsFunc(found, func(v []int) bool { return c.Holds(v[:2]) != (v[2] == 1) }) {
					t.Errorf("%v %v %d: %v", coeffs, rel, k, found)
				}
			}
		}
	}
}

func TestGeneralMisuseIsNamed(t *testing.T) {
	foreign := engine.NewModel().BoolVar()
	always := func(state, v int) (int, bool) { return 10*state + v, true }
	for _, test := range []struct {
		want  string
		build func(m *engine.Model, x engine.Var) engine.Constraint
	}{
		{"2 coefficients for 1", func(_ *engine.Model, x engine.Var) engine.Constraint {
			return linearOf(constraint.Eq, 0, []int{1, 2}, x)
		}},
		{"overflow", func(_ *engine.Model, x engine.Var) engine.Constraint {
			return linearOf(constraint.Eq, 0, []int{math.MinInt}, x)
		}},
		{"overflow", func(_ *engine.Model, x engine.Var) engine.Constraint {
			return constraint.Iff(x.Eq(1), linearOf(constraint.Le, 0, []int{3 * billion, 3 * billion}, x, x))
		}},
		{"Relation(9)", func(_ *engine.Model, x engine.Var) engine.Constraint { return constraint.Compare(x, 9, x) }},
		{"Relation(6)", func(*engine.Model, engine.Var) engine.Constraint { return constraint.Lex(nil, 6, nil) }},
		{"nil", func(_ *engine.Model, x engine.Var) engine.Constraint { return constraint.Implies(x.Eq(1), nil) }},
		{"nil", func(*engine.Model, engine.Var) engine.Constraint { return constraint.Regular(nil, 0, always, nil) }},
		{"no variables", func(_ *engine.Model, x engine.Var) engine.Constraint { return constraint.Max(x) }},
		{"another model", func(_ *engine.Model, x engine.Var) engine.Constraint { return constraint.Iff(x.Eq(1), foreign.True()) }},
		{"another model", func(_ *engine.Model, x engine.Var) engine.Constraint {
			return linearOf(constraint.Eq, 0, []int{1, 0}, x, foreign)
		}},
		{"transitions", func(_ *engine.Model, x engine.Var) engine.Constraint {
			return constraint.Regular([]engine.Var{x}, 0, always, func(int) bool { return true })
		}},
		{"transitions", func(m *engine.Model, _ engine.Var) engine.Constraint {
			return constraint.Regular(m.IntVars(2, 0, 3000), 0, always, func(int) bool { return true })
		}},
	} {
		m := engine.NewModel()
		m.Add(test.build(m, m.IntVar(-billion, billion)))
		if err := m.Err(); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}
