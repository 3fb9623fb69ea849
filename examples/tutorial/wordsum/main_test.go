package main

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPlugin(t *testing.T) {
	err := puzzletest.Check(plugin,
		puzzletest.Sample{Input: "SEND+MORE=MONEY", Solutions: 1},
		puzzletest.Sample{Input: "two + two = four", Solutions: 7},
		puzzletest.Sample{Input: "AB+C=D", Solutions: 0},
		puzzletest.Sample{Input: "SEND+MORE", Bad: true},
		puzzletest.Sample{Input: "S3ND+MORE=MONEY", Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}
