package kenken

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
)

// outcomeOf works a clue out in fractions, apart from the model's arithmetic. It is nil after a division by zero.
func outcomeOf(op cages.Op, values []int) *big.Rat {
	values = slices.Sorted(slices.Values(values))
	result := big.NewRat(int64(values[len(values)-1]), 1)
	for _, value := range values[:len(values)-1] {
		if op == cages.Divide && value == 0 {
			return nil
		}
		map[cages.Op]func(a, b *big.Rat) *big.Rat{
			cages.Add: result.Add, cages.Subtract: result.Sub, cages.Multiply: result.Mul, cages.Divide: result.Quo,
		}[op](result, big.NewRat(int64(value), 1))
	}
	return result
}

func meets(cage cages.Cage, size int, grid []int) bool {
	var values []int
	for _, cell := range cage.Cells {
		values = append(values, grid[cell.Row*size+cell.Column])
	}
	return slices.ContainsFunc(operators[:], func(op cages.Op) bool {
		result := outcomeOf(op, values)
		return (cage.Op == op || cage.Op == cages.Any) && result != nil && result.Cmp(big.NewRat(cage.Target, 1)) == 0
	})
}

func gridsOf(t *testing.T, p cages.Puzzle) (grids [][]int) {
	m, cells := buildModel(&p)
	for solution, err := range engine.Solve(t.Context(), m) {
		if err != nil {
			t.Fatal(err)
		}
		grids = append(grids, solution.Values(cells))
	}
	slices.SortFunc(grids, slices.Compare)
	return grids
}

// One cage of any size and operator must keep exactly the Latin squares that meet its clue.
func TestACageKeepsTheSquaresThatMeetIt(t *testing.T) {
	const size = 4
	random, solvable := rand.New(rand.NewPCG(1, 2)), 0
	for _, values := range [][]int{{1, 2, 3, 4}, {0, 1, 2, 3}, {-2, -1, 1, 4}, {-1, 1, 2, 1000}} {
		squares := gridsOf(t, cages.Puzzle{Size: size, Values: values})
		if len(squares) != 576 {
			t.Fatalf("%d Latin squares of %v", len(squares), values)
		}
		for trial := range 20 {
			cage, op := cages.Cage{Label: "a"}, operators[trial%4]
			var filling []int
			square := squares[random.IntN(len(squares))]
			for _, cell := range random.Perm(size * size)[:[]int{2, 3, 5, 9, 10}[trial%5]] {
				cage.Cells, filling = append(cage.Cells, cages.Cell{Row: cell / size, Column: cell % size}), append(filling, square[cell])
			}
			if result := outcomeOf(op, filling); result != nil && result.IsInt() {
				cage.Target = result.Num().Int64()
			}
			if cage.Op = op; trial%3 == 0 {
				cage.Op = cages.Any
			}
			want := slices.DeleteFunc(slices.Clone(squares), func(grid []int) bool { return !meets(cage, size, grid) })
			got := gridsOf(t, cages.Puzzle{Size: size, Values: values, Cages: []cages.Cage{cage}})
			if solvable += min(len(want), 1); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("values %v, %+v: %d solutions, want %d", values, cage, len(got), len(want))
			}
		}
	}
	if solvable < 45 {
		t.Errorf("only %d cages had a solution", solvable)
	}
}
