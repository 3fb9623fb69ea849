package main

import (
	"strings"
	"testing"
)

func TestFutoshikiAndSkyscrapers(t *testing.T) {
	t.Parallel()
	for command, puzzle := range map[string]string{
		"futoshiki":   ".<.<.<.\n^\n.<.<. .\n^\n. . . .\n^\n. .<.<.",
		"skyscrapers": "top: 4 3 2 1\nbottom: 1 2 2 2\nleft: 4 3 2 1\nright: 1 2 2 2",
	} {
		r := solveGrids(t, command, puzzle, "--unique")
		if len(r) != 1 || !strings.HasPrefix(r[0].asAnswer(), "1 1 2 3 4 2 3 4 1 3 4 1 2 4 1 2 3") {
			t.Errorf("%s: %+v", command, r)
		}
	}
}
