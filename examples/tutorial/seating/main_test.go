package main

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPlugin(t *testing.T) {
	err := puzzletest.Check(plugin,
		puzzletest.Sample{Args: []string{"Ann", "Al", "Bo", "Bea"}, Solutions: 8},
		puzzletest.Sample{Args: []string{"Ann", "Al"}, Solutions: 0},
		puzzletest.Sample{Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}
