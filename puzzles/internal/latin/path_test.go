package latin_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
)

// stride thins out the files, unless CPSOLVE_ALL_PATHS is set.
func stride(usual int) int {
	if os.Getenv("CPSOLVE_ALL_PATHS") != "" {
		return 1
	}
	return usual
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readCages(name string) (all []cages.Puzzle) {
	text := must(os.ReadFile("../../../testdata/kenken/" + name))
	for p, err := range cages.Read(strings.NewReader(string(text)), name, cages.Options{}) {
		all = append(all, must(p, err))
	}
	return all
}

func cagedSubject(t *testing.T, p cages.Puzzle, killer bool) *subject {
	t.Helper()
	build := kenken.Model
	if killer {
		build = sudoku.KillerModel
	}
	m, g, err := build(p)
	if err != nil {
		t.Fatal(err)
	}
	s := newSubject(m, g, p.Values)
	for i, r := range g.Regions() {
		s.reasons[located(r, p.Size)] = func(m *engine.Model, cells []engine.Var) {
			vars := grid.New(p.Size, cells).Vars(r.Cells...)
			if m.Add(arithmetic(p.Cages[i].Op, int(p.Cages[i].Target), vars)); killer {
				m.Add(constraint.AllDifferent(vars...))
			}
		}
	}
	return s
}

// located is how a step names a cage.
func located(r grid.Region, size int) string {
	first := slices.Min(r.Cells)
	return "the " + strings.NewReplacer("*", "×", "/", "÷").Replace(r.Caption) + " cage at " + grid.CellName(first/size, first%size)
}

func arithmetic(op cages.Op, target int, vars []engine.Var) engine.Constraint {
	switch op {
	case cages.Multiply:
		return constraint.Product(vars, target)
	case cages.Subtract:
		return constraint.Predicate(func(v []int) bool { return slices.Max(v)-slices.Min(v) == target }, vars...)
	case cages.Divide:
		return constraint.Predicate(func(v []int) bool { return slices.Max(v) == target*slices.Min(v) }, vars...)
	}
	return constraint.Sum(vars, target)
}

func wantRules(t *testing.T, used map[string]int, wanted ...string) {
	t.Helper()
	t.Log(used)
	for _, rule := range wanted {
		if used[rule] == 0 {
			t.Errorf("no step uses the rule %s", rule)
		}
	}
}

func TestKenKenStepsFollow(t *testing.T) {
	rules := map[string]int{}
	all := append(readCages("keen-mixed.txt"), readCages("keen-9x9.txt")...)
	for i := 0; i < len(all); i += stride(4 + i/140*12) {
		cagedSubject(t, all[i], false).checkPath(t, rules)
	}
	wantRules(t, rules, "last-value", "last-place", "clue", "clue-with-line", "subset", "total", "chain", "trial")
}

func TestSudokuStepsFollow(t *testing.T) {
	rules := map[string]int{}
	lines := strings.Fields(string(must(os.ReadFile("../../../testdata/sudoku/solo-9x9.txt"))))
	for i := 0; i < len(lines); i += stride(20) {
		// Solo's hardest level is beyond subsets.
		if grade := sudokuSubject(lines[i]).checkPath(t, rules); grade != "hard" && grade != "extreme" {
			t.Errorf("%s is graded %s", lines[i], grade)
		}
	}
	wantRules(t, rules, "last-value", "last-place", "line-with-line", "subset", "fish", "chain", "aic")
}

// randomCages cuts a shuffled Sudoku grid into cages, of which the first may be large.
func randomCages(random *rand.Rand, values []int, firstSize int, killer bool) cages.Puzzle {
	size := len(values)
	height, width := grid.BoxShape(size)
	names, taken := random.Perm(size), map[cages.Cell]bool{}
	valueAt := func(c cages.Cell) int { return values[names[(c.Row%height*width+c.Row/height+c.Column)%size]] }
	p := cages.Puzzle{Size: size, Values: values}
	for start := range size * size {
		cage, wanted := cages.Cage{Op: cages.Add}, 2+random.IntN(3)
		if p.Cages == nil {
			wanted = firstSize
		}
		if !killer && random.IntN(2) == 0 {
			cage.Op, cage.Target = cages.Multiply, 1
		}
		for next := []cages.Cell{{Row: start / size, Column: start % size}}; len(next) > 0 && len(cage.Cells) < wanted; next = next[1:] {
			c := next[0]
			if taken[c] || min(c.Row, c.Column) < 0 || max(c.Row, c.Column) >= size ||
				killer && slices.ContainsFunc(cage.Cells, func(other cages.Cell) bool { return valueAt(other) == valueAt(c) }) {
				continue
			}
			if taken[c], cage.Cells = true, append(cage.Cells, c); cage.Op == cages.Add {
				cage.Target += int64(valueAt(c))
			} else {
				cage.Target *= int64(valueAt(c))
			}
			for _, way := range random.Perm(4) {
				next = append(next, cages.Cell{Row: c.Row + []int{0, 0, 1, -1}[way], Column: c.Column + []int{1, -1, 0, 0}[way]})
			}
		}
		if len(cage.Cells) == 1 {
			cage.Op = cages.Given
		}
		if cage.Cells != nil {
			p.Cages = append(p.Cages, cage)
		}
	}
	return p
}

// madeUnique cuts a given out of a cage wherever two solutions differ.
func madeUnique(t *testing.T, p cages.Puzzle, killer bool) *subject {
	t.Helper()
	s := cagedSubject(t, p, killer)
	solutions := must(s.grid.Reasoning(s.model).Solutions(t.Context()))
	if len(solutions) == 1 {
		return s
	}
	at := len(solutions[0]) - 1
	for solutions[0][at] == solutions[1][at] {
		at--
	}
	cell := cages.Cell{Row: at / p.Size, Column: at % p.Size}
	cage := &p.Cages[slices.IndexFunc(p.Cages, func(c cages.Cage) bool { return slices.Contains(c.Cells, cell) })]
	cage.Cells = slices.DeleteFunc(cage.Cells, func(c cages.Cell) bool { return c == cell })
	sum, product := 0, 1
	for _, c := range cage.Cells {
		value := solutions[0][c.Row*p.Size+c.Column]
		sum, product = sum+value, product*value
	}
	if cage.Target = int64(sum); len(cage.Cells) == 1 {
		cage.Op = cages.Given
	} else if cage.Op == cages.Multiply {
		cage.Target = int64(product)
	}
	p.Cages = append(p.Cages, cages.Cage{Op: cages.Given, Target: int64(solutions[0][at]), Cells: []cages.Cell{cell}})
	return madeUnique(t, p, killer)
}

func TestRandomCagesStepsFollow(t *testing.T) {
	for name, c := range map[string]struct {
		values    []int
		firstSize int
		killer    bool
		rule      string
	}{
		"killer":       {[]int{1, 2, 3, 4, 5, 6, 7, 8, 9}, 5, true, "total"},
		"large killer": {[]int{1, 2, 3, 4, 5, 6, 7, 8}, 8, true, "clue"},
		"large cage":   {[]int{1, 2, 3, 4, 5, 6}, 13, false, "clue"},
		"other values": {[]int{-2, -1, 0, 1, 3, 7}, 9, false, "clue"},
	} {
		t.Run(name, func(t *testing.T) {
			random, rules := rand.New(rand.NewPCG(3, 4)), map[string]int{}
			for range 60 / stride(15) {
				madeUnique(t, randomCages(random, c.values, c.firstSize, c.killer), c.killer).checkPath(t, rules)
			}
			wantRules(t, rules, c.rule)
		})
	}
}

// An outside puzzle has nothing but a model and a grid: here, signs between cells.
func TestFutoshikiStepsFollow(t *testing.T) {
	m := engine.NewModel()
	g := grid.Latin(m, 5)
	s := newSubject(m, g, nil)
	value := func(cell int) int { return (cell/5*2 + cell%5) % 5 }
	for cell := range 25 {
		for _, other := range []int{cell + 1, cell + 5} {
			if other >= 25 || other%5 < cell%5 {
				continue
			}
			low, high, name := cell, other, fmt.Sprint(cell, "-", other)
			if value(low) > value(high) {
				low, high = high, low
			}
			m.AddNamed(name, constraint.Compare(g.Cells[low], constraint.Lt, g.Cells[high]))
			s.reasons["clue "+name] = func(m *engine.Model, cells []engine.Var) {
				m.Add(constraint.Compare(cells[low], constraint.Lt, cells[high]))
			}
		}
	}
	rules := map[string]int{}
	s.checkPath(t, rules)
	wantRules(t, rules, "clue", "last-value")
}

func TestStoppedReasoningGivesNoGrade(t *testing.T) {
	p, _ := cagedSubject(t, readCages("keen-9x9.txt")[0], false).read(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if grade, err := p.Grade(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("grade %v, error %v", grade, err)
	}
	for _, err := range p.Steps(ctx, nil, nil) {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a step with the error %v", err)
		}
	}
}

// The high values are one cage, and the low ones another, each with far too many cells for a table.
func TestStepsFollowFromCagesWithNoTable(t *testing.T) {
	const size = 9
	valueAt := func(c cages.Cell) int64 { return int64((c.Row+c.Column)%size + 1) }
	sum, product := cages.Cage{Op: cages.Add}, cages.Cage{Op: cages.Multiply, Target: 1}
	p := cages.Puzzle{Size: size}
	for i := range size * size {
		switch cell := (cages.Cell{Row: i / size, Column: i % size}); {
		case valueAt(cell) >= 8:
			sum.Cells, sum.Target = append(sum.Cells, cell), sum.Target+valueAt(cell)
		case valueAt(cell) <= 3:
			product.Cells, product.Target = append(product.Cells, cell), product.Target*valueAt(cell)
		default:
			p.Cages = append(p.Cages, cages.Cage{Op: cages.Given, Target: valueAt(cell), Cells: []cages.Cell{cell}})
		}
	}
	p.Cages = append(p.Cages, sum, product)
	rules := map[string]int{}
	madeUnique(t, p, false).checkPath(t, rules)
	wantRules(t, rules, "clue")
}
