package kenken

import (
	"math/rand/v2"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func BenchmarkGenerateHard9(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		if _, err := generate(b.Context(), puzzles.Order{Size: 9, Difficulty: puzzles.Hard}, random); err != nil {
			b.Fatal(err)
		}
	}
}
