package simplex

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomMatrix returns 3*size sparse columns of small integers, often dependent, and then the unit columns.
func randomMatrix(random *rand.Rand, size int) *lists {
	var matrix lists
	matrix.reset(4 * size)
	for column := range int32(3 * size) {
		for _, row := range random.Perm(size)[:min(size, random.IntN(6))] {
			matrix.add(column, Entry{int32(row), []float64{1, -1, 1, 2}[random.IntN(4)]})
		}
	}
	for row := range int32(size) {
		matrix.add(int32(3*size)+row, Entry{row, 1})
	}
	return &matrix
}

func dense(entries []Entry, size int) []float64 {
	values := make([]float64, size)
	for _, e := range entries {
		values[e.Index] = e.Value
	}
	return values
}

func TestSolvesInvertTheBasisAfterRepairsAndUpdates(t *testing.T) {
	repairs, updates := 0, 0
	e := elimination{factors: &factors{}}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		size := 1 + random.IntN(90)
		matrix, basis := randomMatrix(random, size), make([]int32, size)
		for slot, column := range random.Perm(4 * size)[:size] {
			basis[slot] = int32(column)
		}
		if !e.factorise(matrix, basis, int32(3*size)) {
			repairs++
		}
		for range 40 {
			entering := int32(random.IntN(4 * size))
			column := e.solve(slices.Clone(matrix.at(entering)), true)
			residual := dense(matrix.at(entering), size)
			for _, x := range column {
				for _, a := range matrix.at(basis[x.Index]) {
					residual[a.Index] -= a.Value * x.Value
				}
			}
			pivot := Entry{Index: int32(random.IntN(size))}
			if len(column) > 0 {
				pivot = column[random.IntN(len(column))]
			}
			row := dense(e.solveTransposed([]Entry{{pivot.Index, 1}}, true), size)
			products := dense([]Entry{{pivot.Index, -1}}, size)
			for slot, variable := range basis {
				for _, a := range matrix.at(variable) {
					products[slot] += a.Value * row[a.Index]
				}
			}
			if all := slices.Concat(residual, products); !(max(slices.Max(all), -slices.Min(all)) < 1e-6) {
				t.Fatalf("seed %d: the errors are %v", seed, all)
			}
			if math.Abs(pivot.Value) > 0.1 {
				if basis[pivot.Index] = entering; !e.update(pivot.Index, pivot.Value) {
					t.Fatalf("seed %d: an update failed", seed)
				}
				updates++
			}
		}
	}
	if repairs < 50 || updates < 2000 {
		t.Errorf("only %d repairs and %d updates", repairs, updates)
	}
}
