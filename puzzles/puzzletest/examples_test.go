package puzzletest_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
	"github.com/cpsolve/cpsolve/puzzles/queens"
)

func TestAnExampleMustRead(t *testing.T) {
	plugin := queens.Plugin
	plugin.Examples = []puzzles.Example{{Title: "Good", Text: "4"}, {Title: "Bad", Text: "four"}}
	err := puzzletest.Check(plugin, puzzletest.Sample{Args: []string{"4"}, Solutions: 2})
	if err == nil || !strings.Contains(err.Error(), `example "Bad"`) || strings.Contains(err.Error(), "Good") {
		t.Errorf("got %v", err)
	}
}
