package main

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPlugin(t *testing.T) {
	err := puzzletest.Check(plugin,
		puzzletest.Sample{Input: "3", Solutions: 12},
		puzzletest.Sample{Input: "3 r1c1<r1c2 r1c2<r1c3 r2c1=2", Solutions: 1},
		puzzletest.Sample{Input: "3 r1c1<r1c2 r1c2=1", Solutions: 0},
		puzzletest.Sample{Input: "3 r1c1<r1c4", Bad: true},
		puzzletest.Sample{Input: "3 r1c3<r2c1", Bad: true},
		puzzletest.Sample{Input: "3 r1c1=2x", Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}
