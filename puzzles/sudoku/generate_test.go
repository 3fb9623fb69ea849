package sudoku

import (
	"math/rand/v2"
	"strings"
	"testing"

	format "github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grade"
)

func TestGeneratedPuzzlesMeetTheOrder(t *testing.T) {
	for _, order := range []puzzles.Order{
		{Size: 4, Difficulty: puzzles.Easy}, {Size: 6, Difficulty: puzzles.Hard}, {Size: 16, Difficulty: puzzles.Extreme},
		{Size: 9, Difficulty: puzzles.Easy}, {Size: 9, Difficulty: puzzles.Medium},
		{Size: 9, Difficulty: puzzles.Hard}, {Size: 9, Difficulty: puzzles.Extreme},
	} {
		made, err := Plugin.Generate(t.Context(), order, rand.New(rand.NewPCG(1, 2)))
		if err != nil {
			t.Fatal(err)
		}
		for p, err := range format.Read(strings.NewReader(made.Text), "", format.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			m, g := rules(p.Size, p.Givens)
			if level, err := grade.Of(t.Context(), m, g); err != nil || level != order.Difficulty || p.Size != order.Size {
				t.Errorf("%v gives size %d, grade %v, error %v", order, p.Size, level, err)
			}
			for cell, c := range made.Text {
				if (c == '.') != (made.Text[len(made.Text)-1-cell] == '.') {
					t.Fatalf("the givens of %s are not symmetric", made.Text)
				}
			}
		}
	}
}

// In the regular grid that shuffling starts from, the rows of a band have the same three values in each box.
func TestFullGridsLoseTheirPattern(t *testing.T) {
	s, patterned := shuffler{random: rand.New(rand.NewPCG(1, 2)), size: 9}, 0
	for range 100 {
		values := s.fullGrid()
		set := func(first int) int { return 1<<values[first] | 1<<values[first+1] | 1<<values[first+2] }
		if set(0) == set(12) || set(0) == set(15) {
			patterned++
		}
	}
	if patterned > 25 {
		t.Errorf("%d of 100 grids keep the pattern", patterned)
	}
}
