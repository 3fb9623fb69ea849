package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/cli"
	"github.com/cpsolve/cpsolve/puzzles/queens"
	"github.com/cpsolve/cpsolve/puzzles/sudoku"
)

func TestAPluginWithNoGroupIsListed(t *testing.T) {
	for want, plugins := range map[string][]puzzles.Plugin{
		`(?s)Available Commands:.*  queens `:                                            {queens.Plugin},
		`(?s)Sudoku and KenKen:\n  sudoku .*Other puzzles:\n  queens .*Additional Comm`: {queens.Plugin, sudoku.Plugin},
	} {
		var out strings.Builder
		cli.Run(t.Context(), []string{"solve", "--help"}, puzzles.Streams{Out: &out, Err: &out}, plugins...)
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("the help does not match %s:\n%s", want, &out)
		}
	}
}
