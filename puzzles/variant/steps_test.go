package variant

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

func givenAt(s square, i int) variants.Clue {
	return variants.Clue{Rule: "given", Cells: []variants.Cell{s.cell(i)}, Numbers: []int{s.digits[i]}}
}

// uniquePuzzle has several clues of a rule, and givens only where two solutions differed. It is nil if they found no grid.
func uniquePuzzle(t *testing.T, r *rand.Rand, layout int, rule string, m meaning) *square {
	t.Helper()
	s := randomSquare(r, layout)
	for range s.Size {
		c := s.likelyClue(r, rule, m, true)
		if s.Clues = append(s.Clues, c); len(c.Cells) == 0 {
			break
		}
	}
	found := solutionsOf(t, s.Puzzle, engine.WithLimit(1))
	if found == nil {
		return nil
	}
	for s.digits = found[0]; ; {
		if found = solutionsOf(t, s.Puzzle, engine.WithLimit(2)); len(found) == 1 {
			return &s
		}
		order := r.Perm(len(s.digits))
		s.Clues = append(s.Clues, givenAt(s, order[slices.IndexFunc(order, func(i int) bool { return found[0][i] != found[1][i] })]))
	}
}

// pathOf fails if a deduction goes against the solution.
func pathOf(t *testing.T, s *square) string {
	t.Helper()
	b := boardOf(t, s.Puzzle)
	reasoner, err := steps.New(b.Reasoning(), s.digits)
	if err != nil {
		t.Fatal(err)
	}
	var path []string
	for step, err := range reasoner.Steps(t.Context(), nil, nil) {
		if err != nil {
			t.Fatal(err)
		}
		path = append(path, step.Text(len(path)+1))
	}
	return strings.Join(path, "\n")
}

func TestEveryRuleTakesPartInSteps(t *testing.T) {
	meanings := allMeanings()
	named := map[string]string{
		"anti-knight": "a knight's move from r", "anti-king": "a king's move from r", "non-consecutive": "non-consecutive pair r",
		"disjoint-groups": "disjoint group of r", "clone": "cloned pair r",
		"all-white-dots": "no white dot", "all-black-dots": "no black dot", "all-xv": "no X or V",
	}
	for _, name := range slices.Sorted(maps.Keys(meanings)) {
		want, known := named[name]
		if !known {
			want = ruleNamed(Rules(), name).noun()
		}
		r, seen := rand.New(rand.NewPCG(3, 4)), name == "given"
		for try := 0; try < 20 && !seen; try++ {
			if s := uniquePuzzle(t, r, 5, name, meanings[name]); s != nil {
				seen = strings.Contains(pathOf(t, s), want)
			}
		}
		if !seen {
			t.Errorf("no step of %s says %q", name, want)
		}
	}
}

func TestAWideClueActsBeforeItCanBeListed(t *testing.T) {
	// With its 1 in the middle, a sandwich of 0 still has 10,080 fillings.
	s := randomSquare(rand.New(rand.NewPCG(1, 1)), len(testLayouts)-1)
	sandwich := variants.Clue{Rule: "sandwich", Head: []variants.Cell{{Column: -1}}, Numbers: []int{0}}
	for i := range s.Size {
		sandwich.Cells = append(sandwich.Cells, s.cell(i))
	}
	s.Clues = []variants.Clue{sandwich, {Rule: "given", Cells: sandwich.Cells[4:5], Numbers: []int{1}}}
	b := boardOf(t, s.Puzzle)
	state, err := b.Reasoning().Start(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	state.Solve(puzzles.Medium)
	for column := range s.Size {
		if got, want := state.Can(column, 9), column == 3 || column == 5; got != want {
			t.Errorf("9 in column %d: %v, want %v", column+1, got, want)
		}
	}
}
