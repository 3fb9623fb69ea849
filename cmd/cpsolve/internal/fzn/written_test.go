package fzn

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// These tests read back what engine.Model.WriteFlatZinc writes.

func newDrawing(seed int) *drawing {
	d := &drawing{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), m: engine.NewModel()}
	for range 4 {
		switch d.IntN(6) {
		case 0:
			d.pool = append(d.pool, d.m.BoolVar())
		case 1:
			d.pool = append(d.pool, d.m.IntVarOf(d.n(), d.n(), -d.n()))
		default:
			d.pool = append(d.pool, d.m.IntVar(d.IntN(3)-1, 3))
		}
	}
	return d
}

// flagged puts c under no flag, one or two.
func (d *drawing) flagged(c rule, way int) rule {
	switch way % 6 {
	case 3:
		return constraint.Implies(d.lit(), c)
	case 4:
		return constraint.Iff(d.lit(), c)
	case 5:
		return constraint.Iff(d.lit(), constraint.Implies(d.lit(), c))
	}
	return c
}

func written(t *testing.T, m *engine.Model) string {
	t.Helper()
	var text strings.Builder
	if err := m.WriteFlatZinc(&text); err != nil {
		t.Fatalf("%v\n%v", err, m)
	}
	return text.String()
}

// assignmentsOf returns all of a model's solutions, by Holds alone.
func assignmentsOf(m *engine.Model) (found [][]int) {
	vars := m.Vars()
	var extend func(values []int)
	extend = func(values []int) {
		if len(values) < len(vars) {
			for v := range m.Values(vars[len(values)]) {
				extend(append(values, v))
			}
			return
		}
		for _, c := range m.Constraints() {
			var scoped []int
			for _, x := range c.Scope() {
				scoped = append(scoped, values[x.Index()])
			}
			if !c.Holds(scoped) {
				return
			}
		}
		found = append(found, slices.Clone(values))
	}
	extend(nil)
	return found
}

func outputOf(values []int, shown []engine.Var) (text string) {
	for _, x := range shown {
		text += fmt.Sprintf("x%d_ = %d;\n", x.Index(), values[x.Index()])
	}
	return text
}

func outputsOf(m *engine.Model) (outputs []string) {
	for _, values := range assignmentsOf(m) {
		outputs = append(outputs, outputOf(values, m.Projection()))
	}
	slices.Sort(outputs)
	return slices.Compact(outputs)
}

func TestWrittenModelsKeepTheirSolutions(t *testing.T) {
	names := slices.Sorted(maps.Keys(constructors))
	for _, name := range names {
		solvable := 0
		for seed := range 36 {
			d := newDrawing(seed)
			d.m.Add(d.flagged(constructors[name](d), seed))
			if seed%5 == 0 {
				d.m.AddNamed("another", d.flagged(constructors[names[d.IntN(len(names))]](d), 3))
				d.m.Project(d.pool[:3]...)
				d.m.Branch(d.xs(), engine.VarOrder(d.IntN(8)), engine.ValueOrder(d.IntN(7)))
			}
			text, want := written(t, d.m), outputsOf(d.m)
			stdout, stderr, _ := solve(t.Context(), text, "-a")
			if got, status := split(stdout); !slices.Equal(got, want) || status != completeLine && status != unsatisfiableLine {
				t.Fatalf("%s, seed %d: %d solutions, want %d; %s%s\n%v\n%s", name, seed, len(got), len(want), status, stderr, d.m, text)
			}
			if seed%6 < 3 && len(want) > 0 {
				solvable++
			}
		}
		if solvable < 3 {
			t.Errorf("%s: only %d cases without a flag have a solution", name, solvable)
		}
	}
}

func TestWrittenModelsKeepTheirOptimum(t *testing.T) {
	for seed := range 200 {
		d := newDrawing(seed)
		d.m.Add(d.expr().Ne(d.n()), constraint.AllDifferent(d.pool[:3]...))
		ranked, signs := d.pool[:1+seed%4], several(4, func() int { return 2*d.IntN(2) - 1 })
		for i, x := range ranked {
			map[int]func(engine.Var){1: d.m.ThenMinimize, -1: d.m.ThenMaximize}[signs[i]](x)
		}
		want := unsatisfiableLine
		if all := assignmentsOf(d.m); all != nil {
			want = outputOf(slices.MinFunc(all, func(a, b []int) int {
				for i := range ranked {
					if a[i] != b[i] {
						return signs[i] * (a[i] - b[i])
					}
				}
				return 0
			}), ranked)
		}
		if got, stderr, _ := solve(t.Context(), written(t, d.m)); !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "=====\n") {
			t.Fatalf("seed %d: got %s%s, want %s\n%v", seed, got, stderr, want, d.m)
		}
	}
}

func TestEveryConstructorHasAForm(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("..", "..", "..", "..", "engine", "constraint", "*.go"))
	var exported []string
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			f, ok := declaration.(*ast.FuncDecl)
			if !ok || !f.Name.IsExported() || f.Type.Results.NumFields() != 1 || types.ExprString(f.Type.Results.List[0].Type) != "engine.Constraint" {
				continue
			}
			name := f.Name.Name
			if f.Recv != nil {
				name = strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*") + "." + name
			}
			if ast.IsExported(name) {
				exported = append(exported, name)
			}
		}
	}
	if len(exported) < len(constructors) {
		t.Fatalf("found only the constructors %v", exported)
	}
	for _, name := range exported {
		if constructors[name] == nil {
			t.Errorf("%s needs a Form method, and an entry among the constructors", name)
			continue
		}
		d := newDrawing(1)
		d.m.Add(constructors[name](d))
		for _, c := range d.m.Constraints() {
			if !reflect.ValueOf(c).MethodByName("Form").IsValid() {
				t.Errorf("%s gives a %T, which has no Form method", name, c)
			}
		}
	}
}

func TestAnyNamesCanBeReadBack(t *testing.T) {
	m := engine.NewModel()
	names := []string{
		"x", "x", "x_1", "x_", "var", "solve", "helper20", "numbers0", "3", "größe", "-", "X_INTRODUCED_0", "", "x12",
		"a;\nconstraint bool_eq(true, false);", "\n%mzn constraint false;", strings.Repeat("long", 1<<19),
	}
	for _, name := range names {
		x := m.IntVar(0, 5)
		m.Name(name, x)
		m.AddNamed(name[:min(len(name), 50)], x.Eq(x.Index()%6))
	}
	text := written(t, m)
	stdout, stderr, _ := solve(t.Context(), text, "-a")
	if solutions, _ := split(stdout); len(solutions) != 1 || strings.Count(stdout, ";\n") != len(names) || strings.Count(text, "\n%mzn") != 1 {
		t.Errorf("got %s%s from\n%s", stdout, stderr, text)
	}
}

// forMiniZinc does what the file's first lines say.
func forMiniZinc(t *testing.T, text string) (path string) {
	path = filepath.Join(t.TempDir(), "model.mzn")
	if err := os.WriteFile(path, []byte(strings.NewReplacer("\n%mzn ", "\n", " cpsolve_", " plain_").Replace(text)), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// Constraints share a model, since MiniZinc is slow to start. But the decomposition
// of connectedness fails so late that it would thrash among the others.
func TestMiniZincSolvesWrittenModels(t *testing.T) {
	installForMiniZinc(t)
	late := []string{"Connected", "Islands", "Loop"}
	checkFirstSolution(t, late)
	checkFirstSolution(t, slices.DeleteFunc(slices.Sorted(maps.Keys(constructors)), func(name string) bool { return slices.Contains(late, name) }))
}

func checkFirstSolution(t *testing.T, names []string) {
	m, want := engine.NewModel(), ""
	for _, name := range names {
		for seed := 0; ; seed++ {
			d := newDrawing(seed)
			c := constructors[name](d)
			d.m.Add(c)
			found := assignmentsOf(d.m)
			if len(found) == 0 || len(c.Scope()) < 2 {
				continue
			}
			again := newDrawing(seed)
			again.m = m
			for i, x := range d.pool {
				again.pool[i] = m.IntVarOf(slices.Collect(d.m.Values(x))...)
				want += fmt.Sprintf("x%d_ = %d;\n", again.pool[i].Index(), found[0][i])
			}
			m.Add(constructors[name](again))
			break
		}
	}
	m.Branch(m.Vars(), engine.InputOrder, engine.Ascending)
	path := forMiniZinc(t, written(t, m))
	for _, solver := range []string{"test.reference", "cpsolve"} {
		if got := minizinc(t, "--solver", solver, "--output-mode", "item", "--time-limit", "20000", path); got != want+solutionLine {
			t.Errorf("%s: got\n%s\nwant\n%s", solver, got, want)
		}
	}
}
