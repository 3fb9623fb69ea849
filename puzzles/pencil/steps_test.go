package pencil_test

import (
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

func TestFirstStepsSpeakThePuzzlesWords(t *testing.T) {
	for _, c := range []struct {
		kind              board.Kind
		text, level, want string
	}{
		{pencil.Slitherlink, "0 . .\n. . .\n. . .", "easy", "It follows from the 0 at r1c1 that there is no line on any side of r1c1."},
		{
			pencil.Slitherlink, "3 . .\n. . .\n. . .", "medium",
			"Together, the 3 at r1c1 and the loop at the top left of r1c1 mean that there is a line above and left of r1c1.",
		},
		{pencil.Slitherlink, ". . . .\n. 3 3 .\n. . . .", "medium", "the 3 at r2c2, the 3 at r2c3"},
		{pencil.Masyu, "b . .\n. . .\n. . .", "easy", "there is a line from r1c1 to r1c3 and from r1c1 to r3c1."},
		{pencil.Akari, ". . .\n. 4 .\n. . .", "easy", "r1c2, r2c1, r2c3 and r3c2 have a light."},
		{pencil.Hashi, "3 . 2\n. . .\n1 . .", "easy", "the 2 at r1c3 that there are 2 bridges from r1c1 to r1c3."},
		{pencil.Shikaku, "4 . . .\n4 . . .", "easy", "there is a wall below r1c1 to r1c4, and there is no wall right of r1c1 to r1c3."},
	} {
		for layout, err := range c.kind.Syntax.Read(strings.NewReader(c.text), "test", nil) {
			if err != nil {
				t.Fatal(err)
			}
			p := c.kind.Board(layout).Reasoning()
			solutions, err := p.Solutions(t.Context())
			if err != nil || len(solutions) == 0 {
				t.Fatalf("%q has no solution: %v", c.text, err)
			}
			r, _ := steps.New(p, solutions[0])
			for step, err := range r.Steps(t.Context(), nil, nil) {
				if err != nil || step.Level != c.level || !strings.Contains(step.Text(1), c.want) {
					t.Errorf("%q begins with %s, error %v; want %q (%s)", c.text, step.Text(1), err, c.want, c.level)
				}
				break
			}
		}
	}
}
