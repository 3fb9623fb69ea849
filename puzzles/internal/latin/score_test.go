package latin_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

func TestScoreRefinesTheGrade(t *testing.T) {
	scores := map[puzzles.Difficulty]map[float64]bool{}
	all := append(readCages("keen-mixed.txt"), readCages("keen-9x9.txt")...)
	for i := 0; i < len(all); i += stride(7) {
		p, _ := cagedSubject(t, all[i], false).read(t)
		rating, grade := must(p.Rate(t.Context())), must(p.Grade(t.Context()))
		whole := int(1 + grade - puzzles.Easy)
		if rating.Grade != grade || min(int(rating.Score), 4) != whole || rating.Score >= 10 || rating != must(p.Rate(t.Context())) {
			t.Fatalf("puzzle %d is %v, but is rated %v", i, grade, rating)
		}
		if scores[grade] == nil {
			scores[grade] = map[float64]bool{}
		}
		scores[grade][rating.Score] = true
	}
	for grade := puzzles.Easy; grade <= puzzles.Extreme; grade++ {
		if len(scores[grade]) < 2 {
			t.Errorf("the scores of %v puzzles are just %v", grade, scores[grade])
		}
	}
}

func TestMoreTrialScoresHigher(t *testing.T) {
	// Where a grid has many solutions, only trial can pick one.
	line := []byte("123456789456789123789123456231564897564897231897231564312645978645978312978312645")
	solution := make([]int, len(line))
	for cell, digit := range line {
		solution[cell] = int(digit - '0')
	}
	last := 5.0
	for _, blank := range []int{27, 54, 81} {
		for cell := range blank {
			line[cell] = '.'
		}
		s := subjectOfLine(line)
		rating := must(must(steps.New(s.grid.Reasoning(s.model), solution)).Rate(t.Context()))
		if rating.Score <= last || rating.Score >= 10 {
			t.Errorf("%d blanks score %v, after %v", blank, rating.Score, last)
		}
		last = rating.Score
	}
}
