package arrange_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
)

func TestLongArrangementsFitInMemoryThatSuitsThem(t *testing.T) {
	for _, length := range []int{1 << 16, 1 << 20} {
		all, found := arrange.Of([]byte("ab"), length, arrange.PermutationWithRepetition), 0
		for got, err := range all.Solve(t.Context(), engine.WithWorkers(16), engine.WithLimit(8)) {
			if err != nil || len(got) != length || slices.Contains(got[:length-3], 'b') {
				t.Fatalf("length %d: %d items, error %v", length, len(got), err)
			}
			found++
			runtime.GC()
			var stats runtime.MemStats
			if runtime.ReadMemStats(&stats); stats.HeapAlloc > 160<<20 {
				t.Fatalf("length %d: %d MB in use", length, stats.HeapAlloc>>20)
			}
		}
		if found != 8 {
			t.Errorf("length %d: %d arrangements", length, found)
		}
	}
}
