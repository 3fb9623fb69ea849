package arrangement_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/arrangement"
	"github.com/cpsolve/cpsolve/puzzles/cli"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func Example() {
	args := strings.Fields("mine arrange A B C --length 2 --model combination")
	cli.Run(context.Background(), args, puzzles.Streams{Out: os.Stdout}, arrangement.Plugin)
	// Output:
	// A B
	// A C
	// B C
	// Total solutions: 3
}

func TestPlugin(t *testing.T) {
	items := []string{"A", "B", "C", "D"}
	err := puzzletest.Check(arrangement.Plugin,
		puzzletest.Sample{Args: items, Flags: []string{"--length=2"}, Solutions: 16},
		puzzletest.Sample{Args: items, Flags: []string{"--model=permutation"}, Solutions: 24},
		puzzletest.Sample{Args: items, Flags: []string{"--model=combination-with-repetition"}, Solutions: 35},
		puzzletest.Sample{Args: items, Flags: []string{"--model=combination", "--length=5"}, Solutions: 0},
		puzzletest.Sample{Bad: true},
	)
	if err != nil {
		t.Fatal(err)
	}
}
