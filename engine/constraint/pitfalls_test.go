package constraint_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// These are cases that other solvers have got wrong, each among its neighbours.

func TestSumsOfNegativeValuesAndConstants(t *testing.T) {
	for _, test := range []struct{ lo, hi, total, want int }{{-1, 1, 0, 3}, {1, 2, 3, 2}, {-2, -1, -3, 2}, {-70, 70, 0, 141}, {0, 0, 0, 1}, {1, 2, 5, 0}} {
		for _, asVar := range []bool{false, true} {
			m := engine.NewModel()
			a, b := m.IntVar(test.lo, test.hi), m.IntVar(test.lo, test.hi)
			if asVar {
				m.Add(linearOf(constraint.Eq, 0, []int{1, 1, -1}, a, b, m.Const(test.total)))
			} else {
				m.Add(linearOf(constraint.Eq, test.total, []int{1, 1}, a, b))
			}
			if got := solutionsOver(t, m, a, b); len(got) != test.want {
				t.Errorf("%+v: %v", test, got)
			}
		}
	}
}

func TestConstantsAlone(t *testing.T) {
	// For 3 + -4 against -2, -1 and 0.
	for rel, want := range map[constraint.Relation][3]int{
		constraint.Lt: {0, 0, 1}, constraint.Le: {0, 1, 1}, constraint.Eq: {0, 1, 0},
		constraint.Ge: {1, 1, 0}, constraint.Gt: {1, 0, 0}, constraint.Ne: {1, 0, 1},
	} {
		for i, k := range []int{-2, -1, 0} {
			withConstants, withNothing := engine.NewModel(), engine.NewModel()
			withConstants.Add(linearOf(rel, k, []int{1, 1}, withConstants.Const(3), withConstants.Const(-4)))
			withNothing.Add(linearOf(rel, k+1, nil))
			if len(solutionsOver(t, withConstants)) != want[i] || len(solutionsOver(t, withNothing)) != want[i] {
				t.Errorf("3 + -4 %v %d: want %d solutions", rel, k, want[i])
			}
		}
	}
}

func TestDivisionOfConstantsTruncates(t *testing.T) {
	for a := -9; a <= 9; a++ {
		for b := -5; b <= 5; b++ {
			m := engine.NewModel()
			q, r := m.IntVar(-billion, billion), m.IntVar(-9, 9)
			m.Add(constraint.Div(q, m.Const(a), m.Const(b)), constraint.Mod(r, m.Const(a), m.Const(b)))
			var want [][]int
			if b != 0 {
				want = [][]int{{a / b, a % b}}
			}
			if got := solutionsOver(t, m, q, r); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("%d by %d: got %v, want %v", a, b, got, want)
			}
		}
	}
}

func TestRemainderByAVariable(t *testing.T) {
	for _, test := range []struct{ a, lo, hi int }{{192, 127, 137}, {-192, 127, 137}, {192, -137, -127}, {192, 60, 200}, {billion, 999, 1100}} {
		for _, limit := range []int{2000, billion} {
			m := engine.NewModel()
			x, b := m.IntVar(test.lo, test.hi), m.IntVar(-limit, limit)
			m.Add(constraint.Mod(b, m.Const(test.a), x))
			var want [][]int
			for v := test.lo; v <= test.hi; v++ {
				want = append(want, []int{v, test.a % v})
			}
			if got := solutionsOver(t, m, x, b); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("%+v: got %v, want %v", test, got, want)
			}
		}
	}
}

func TestAFlagThatImpliesAProduct(t *testing.T) {
	m := engine.NewModel()
	flag, a, b, c := m.BoolVar(), m.IntVar(1, 3), m.IntVar(1, 3), m.IntVar(1, 9)
	m.Add(constraint.Implies(flag.True(), constraint.Times(c, a, b)))
	if got := len(solutionsOver(t, m)); got != 81+9 {
		t.Errorf("%d solutions, want all 81 with the flag false and 9 with it true", got)
	}
	m.Add(flag.True())
	if got := len(solutionsOver(t, m)); got != 9 {
		t.Errorf("%d solutions with the flag true, want 9", got)
	}
}

// The unknowns of a long sum are spread over its parts; assumptions settle the rest.
func TestLongSums(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for trial := range 120 {
		m := engine.NewModel()
		flag, vars := m.BoolVar(), m.IntVars(40+random.IntN(60), 0, 1+trial%2)
		coeffs, k, ways := make([]int, len(vars)), random.IntN(9)-2, map[int]int{0: 1}
		var assumed []engine.Lit
		for i, x := range vars {
			coeffs[i] = []int{1, 1, 2, -1, -3}[random.IntN(1+trial%5)]
			if v := random.IntN(2); i%(len(vars)/5) != 1 {
				assumed, k = append(assumed, x.Eq(v)), k+coeffs[i]*v
				ways = spreadWays(ways, coeffs[i], v, v)
			} else {
				ways = spreadWays(ways, coeffs[i], 0, 1+trial%2)
			}
		}
		rel, want := allRelations[random.IntN(6)], 0
		for total, n := range ways {
			if constraint.Linear([]int{1}, vars[:1], rel, k).Holds([]int{total}) {
				want += n
			}
		}
		m.Add(constraint.Iff(flag.True(), constraint.Linear(coeffs, vars, rel, k)))
		assumed = append(assumed, flag.True())
		random.Shuffle(len(assumed), func(i, j int) { assumed[i], assumed[j] = assumed[j], assumed[i] })
		for _, learning := range bothLearnings {
			if got, err := engine.Count(t.Context(), m, engine.WithLearning(learning), engine.WithAssumptions(assumed...)); int(got) != want || err != nil {
				t.Fatalf("trial %d, learning %v: %d solutions, want %d (%v)", trial, learning, got, want, err)
			}
		}
	}
}

// spreadWays adds a term to the number of ways to make each total.
func spreadWays(ways map[int]int, coeff, lo, hi int) map[int]int {
	next := map[int]int{}
	for total, n := range ways {
		for v := lo; v <= hi; v++ {
			next[total+coeff*v] += n
		}
	}
	return next
}

// Long rows and columns with fixed sums give conflicts, whose reasons come from sums in parts.
func TestLongSumsLearnSoundly(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for trial := range 5 {
		m := engine.NewModel()
		vars := m.IntVars(40, 0, 1)
		m.Add(constraint.Sum(vars, 3))
		var rows [2][]int
		for i := range rows {
			for range vars {
				rows[i] = append(rows[i], 1+random.IntN(12))
			}
			m.Add(constraint.Linear(rows[i], vars, constraint.Eq, 18))
		}
		want := 0
		for a := range vars {
			for b := range a {
				for c := range b {
					if rows[0][a]+rows[0][b]+rows[0][c] == 18 && rows[1][a]+rows[1][b]+rows[1][c] == 18 {
						want++
					}
				}
			}
		}
		if got := len(solutionsOver(t, m, vars...)); got != want || want == 0 {
			t.Errorf("trial %d: %d solutions, want %d", trial, got, want)
		}
	}
}

// The index is confined by clauses, which must act although the flag is settled after they are posted.
func TestAFlagSettledDuringSetUp(t *testing.T) {
	m := engine.NewModel()
	flag, index, result := m.BoolVar(), m.IntVar(-5, 90), m.IntVar(0, 3)
	m.Add(constraint.Implies(flag.True(), constraint.Element(result, index, m.IntVars(2, 0, 3))), flag.True())
	for _, option := range []engine.Option{engine.WithLearning(engine.LearningOff), engine.WithAudit()} {
		if n, err := engine.Count(t.Context(), m, option); n != 32 || err != nil {
			t.Errorf("%d solutions, want 32 (%v)", n, err)
		}
	}
}
