package verdict

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func TestOnlyASearchForASecondSolutionProvesOneUnique(t *testing.T) {
	for _, test := range []struct {
		solutions, limit int64
		judged           puzzles.Verdict
		want             Finding
	}{
		{0, 1, puzzles.NoVerdict, None},
		{1, 1, puzzles.NoVerdict, AtLeastOne},
		{1, UniqueLimit, puzzles.NoVerdict, One},
		{1, 0, puzzles.NoVerdict, One},
		{2, UniqueLimit, puzzles.NoVerdict, Several},
		{0, UniqueLimit, puzzles.Wrong, 0},
		{1, UniqueLimit, puzzles.Right, 0},
	} {
		result := puzzles.Result{Verdict: test.judged}
		result.Solutions = test.solutions
		if got := Of(result, test.limit); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
