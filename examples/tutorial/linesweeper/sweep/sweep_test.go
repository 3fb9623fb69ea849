package sweep

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestPlugin(t *testing.T) {
	err := puzzletest.Check(Kind.Plugin(),
		puzzletest.Sample{Input: ". . .\n. 8 .\n. . .", Solutions: 1},
		puzzletest.Sample{Input: ". . .\n. . .\n. . .", Solutions: 13},
		puzzletest.Sample{Input: ". . .\n. 7 .\n. . .", Solutions: 0},
		puzzletest.Sample{Input: ". . .\n. 9 .\n. . .", Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}
