package steps

import (
	"context"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A Rating says how hard a puzzle is.
type Rating struct {
	Grade puzzles.Difficulty
	// Score has two decimals. Its whole part is 1 for easy, 2 for medium, 3 for hard,
	// 4 for extreme with no trial, and 5 to 9 with trial. Compare it within one kind of puzzle.
	Score float64
}

var usualWeight = [...]int{puzzles.Easy: 1, puzzles.Medium: 5, puzzles.Hard: 20, puzzles.Extreme: 50}

const (
	// usualDeductions is how many beyond easy ones earn half of what work can add to a score.
	usualDeductions = 6
	// usualDoubt is the spare candidates for each entry, summed over trials, that earn half of what trial can add.
	usualDoubt = 4
	// maxScoredTrials bounds the time that a score takes.
	maxScoredTrials = 12
)

// Rate returns the grade that [Reasoner.Grade] does, and a score. For an extreme puzzle it has to reason further.
func (r *Reasoner) Rate(ctx context.Context) (Rating, error) {
	s, err := r.layout.start(ctx, r.solution)
	if err != nil {
		return Rating{}, err
	}
	var hundredths int // whole numbers come out the same on every processor
	solved, grade := s.Solve(puzzles.Extreme)
	if grade = max(grade, puzzles.Easy); solved {
		hundredths = 100*int(1+grade-puzzles.Easy) + s.workScore(grade)
	} else {
		grade, hundredths = puzzles.Extreme, 500+s.trialScore()
	}
	if err := s.Err(); err != nil {
		return Rating{}, err
	}
	return Rating{grade, float64(hundredths) / 100}, nil
}

func (t *Technique) weight() int {
	if t.Weight > 0 {
		return t.Weight
	}
	return usualWeight[t.Difficulty]
}

// workScore is below 100: half is for the hardest technique, and half for the work. Easy work counts only in an easy puzzle.
func (s *State) workScore(grade puzzles.Difficulty) int {
	heaviest, work, usualWork := 0, 0, usualDeductions*usualWeight[grade]
	if grade == puzzles.Easy {
		usualWork = len(s.candidates)
	}
	for _, r := range s.log {
		t := r.technique
		if t == nil || t.Difficulty == puzzles.Easy && grade > puzzles.Easy {
			continue
		}
		if work += t.weight(); t.Difficulty == grade {
			heaviest = max(heaviest, t.weight())
		}
	}
	return approach(50, heaviest, usualWeight[grade]) + approach(50, work, usualWork)
}

// trialScore is below 500. It finishes the puzzle by trial and easy reasoning, and weighs each trial by how much was still open.
func (s *State) trialScore() int {
	doubt := 0
	for trials := 0; trials < maxScoredTrials && s.open > 0 && s.Err() == nil; trials++ {
		for _, candidates := range s.candidates {
			doubt += candidates.Len() - 1
		}
		s.fillByTrial()
		s.Solve(puzzles.Easy)
	}
	return approach(500, doubt, usualDoubt*len(s.candidates))
}

// approach rises from 0 towards limit, which it never reaches. It is halfway there when amount is usual.
func approach(limit, amount, usual int) int {
	return int(int64(limit) * int64(amount) / int64(amount+max(usual, 1)))
}
