package arith24_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/arith24"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPlugins(t *testing.T) {
	if err := puzzletest.Check(arith24.Plugin,
		puzzletest.Sample{Args: []string{"2", "4", "8", "10"}, Solutions: 11},
		puzzletest.Sample{Input: "3,3,8,8 => 24\n", Solutions: 1},
		puzzletest.Sample{Input: "4 6\n", Flags: []string{"--negate", "--target", "-24"}, Solutions: 1},
		puzzletest.Sample{Input: "1 1 1 1\n"},
		puzzletest.Sample{Args: []string{"3", "three"}, Bad: true},
	); err != nil {
		t.Error(err)
	}
	if err := puzzletest.Check(arith24.CountdownPlugin,
		puzzletest.Sample{Input: "2 3 6 => 6\n", Solutions: 6},
		puzzletest.Sample{Args: []string{"2", "3"}, Flags: []string{"--target", "4"}},
		puzzletest.Sample{Input: "2 3\n", Bad: true},
		puzzletest.Sample{Input: "2 -3 => 5\n", Bad: true},
	); err != nil {
		t.Error(err)
	}
}
