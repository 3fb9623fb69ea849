package main

import (
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/enginetest"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestVisible(t *testing.T) {
	err := enginetest.Check(func(c *enginetest.Case) engine.Constraint {
		return visible{c.Vars(c.Int(1, 5), 1, 5), c.Int(1, 4)}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestPlugin(t *testing.T) {
	err := puzzletest.Check(plugin,
		puzzletest.Sample{Input: "0 0 0\n0 0 0\n0 0 0\n0 0 0", Solutions: 12},
		puzzletest.Sample{Input: "4 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", Solutions: 24},
		puzzletest.Sample{Input: "2 2\n0 0\n0 0\n0 0", Solutions: 0},
		puzzletest.Sample{Input: "1 2\n2 1\n1 2", Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}
