package engine_test

import (
	"slices"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
)

// A scribbler takes memory of several sizes, and spoils it for the next search.
type scribbler struct{ t *testing.T }

func (scribbler) Scope() []engine.Var { return nil }
func (scribbler) Holds([]int) bool    { return true }

func (c scribbler) Post(setup *engine.Setup) {
	for _, n := range []int{0, 1, 3, 3, 100, 4000, 4000, 4000, 100_000, 1} {
		memory := engine.Make[int](setup, n)
		if len(memory) != n || cap(memory) != n || slices.Contains(memory, 7) {
			c.t.Errorf("%d items: length %d, capacity %d, or not zeroed", n, len(memory), cap(memory))
		}
		for i := range memory {
			memory[i] = 7
		}
	}
}

func TestMakeGivesZeroedMemoryInEachSearch(t *testing.T) {
	m := engine.NewModel()
	m.Add(scribbler{t})
	for range 5 {
		if _, err := engine.First(t.Context(), m); err != nil {
			t.Fatal(err)
		}
	}
}
