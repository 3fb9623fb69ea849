package sudoku

import (
	"cmp"
	"context"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/goal"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

// spareGivens is how many more givens than it needs a puzzle of each grade gets, for each 100 cells.
var spareGivens = [...]int{puzzles.Easy: 13, puzzles.Medium: 7, puzzles.Hard: 3, puzzles.Extreme: 0}

// A setter makes one puzzle. It empties as many cells of a full grid as it can, and then puts some back: first
// until the puzzle is no harder than wanted, and then for as long as it gets no easier. Its grids have 0 for a blank.
type setter struct {
	shuffler
	goal   goal.Goal
	givens wish.Range
	orbits [][]int // the sets of cells that are given or blank together

	state    *latin.Draft
	solution []int
	tries    int
	err      error
}

// attempt works on one full grid, and returns nil if that does not give the puzzle.
func (s *setter) attempt(ctx context.Context) []int {
	s.solution = s.fullGrid()
	values := slices.Clone(s.solution)
	if s.size > 9 {
		s.digLarge(ctx, values)
	} else {
		// A small grid is searched more quickly than it is reasoned about.
		s.dig(values, func() bool { return s.isUnique(ctx, values) })
		if values = s.thin(ctx, values); values == nil {
			return nil
		}
	}
	if !s.ease(ctx, values) {
		return nil
	}
	values = s.refill(ctx, values)
	if count := countGivens(values); count < s.givens.Min || count > cmp.Or(s.givens.Max, count) {
		return nil
	}
	return values
}

// dig empties, in random order, each orbit without which the grid is still good.
func (s *setter) dig(values []int, good func() bool) {
	for _, i := range s.random.Perm(len(s.orbits)) {
		if values[s.orbits[i][0]] == 0 {
			continue
		}
		if empty(values, s.orbits[i]); !good() {
			s.restore(values, s.orbits[i])
		}
	}
}

// digLarge stops once reasoning cannot finish, since with fewer givens the proofs soon take very long.
func (s *setter) digLarge(ctx context.Context, values []int) {
	done := false
	s.dig(values, func() bool {
		if done {
			return false
		}
		v := s.judge(ctx, values)
		done = v == justRight && s.goal.IsOpenEnded() && countGivens(values) <= cmp.Or(s.givens.Max, len(values))
		return v != tooHard
	})
}

// thin looks for a grid with no more givens than were asked for, or returns nil.
func (s *setter) thin(ctx context.Context, values []int) []int {
	for idle := 0; s.givens.Max > 0 && countGivens(values) > s.givens.Max; idle++ {
		if idle == 25*len(s.orbits) || s.tries > maxTries[s.size] || ctx.Err() != nil {
			return nil
		}
		before := s.solution
		next := s.vary(ctx, values)
		if gain := countGivens(values) - countGivens(next); gain < 0 {
			s.solution = before
		} else if values = next; gain > 0 {
			idle = 0
		}
	}
	return values
}

// vary trades one orbit of a grid with one solution for others. It may change the solution too.
func (s *setter) vary(ctx context.Context, values []int) []int {
	next := slices.Clone(values)
	given := slices.DeleteFunc(slices.Clone(s.orbits), func(orbit []int) bool { return values[orbit[0]] == 0 })
	empty(next, given[s.random.IntN(len(given))])
	for found := s.solutions(ctx, next); len(found) > 1; found = s.solutions(ctx, next) {
		s.solution = found[s.random.IntN(2)]
		telling := slices.DeleteFunc(slices.Clone(s.orbits), func(orbit []int) bool {
			return !slices.ContainsFunc(orbit, func(cell int) bool { return found[0][cell] != found[1][cell] })
		})
		s.restore(next, telling[s.random.IntN(len(telling))])
	}
	s.dig(next, func() bool { return s.isUnique(ctx, next) })
	return next
}

// ease adds givens to a grid that is too hard, and reports whether it ends up just right.
func (s *setter) ease(ctx context.Context, values []int) bool {
	if v := s.judge(ctx, values); v != tooHard {
		return v == justRight
	}
	for _, i := range s.random.Perm(len(s.orbits)) {
		if values[s.orbits[i][0]] != 0 {
			continue
		}
		s.restore(values, s.orbits[i])
		switch s.judge(ctx, values) {
		case justRight:
			s.dig(values, func() bool { return s.judge(ctx, values) == justRight })
			return true
		case tooEasy:
			empty(values, s.orbits[i])
		case tooHard:
		}
	}
	return false
}

// refill puts givens back, up to the number asked for or else the usual one.
func (s *setter) refill(ctx context.Context, values []int) []int {
	target := countGivens(values) + len(values)*spareGivens[s.goal.Least]/100
	if s.givens.Max > 0 {
		target = min(max(target, s.givens.Min+s.random.IntN(s.givens.Max-s.givens.Min+1)), s.givens.Max)
	}
	for _, i := range s.random.Perm(len(s.orbits)) {
		if values[s.orbits[i][0]] != 0 {
			continue
		}
		next := slices.Clone(values)
		s.restore(next, s.orbits[i])
		count := countGivens(next)
		wanted := count <= target || count <= cmp.Or(s.givens.Max, len(values)-1) &&
			(countGivens(values) < s.givens.Min || s.goal.Most == puzzles.Easy && s.goal.Technique == "" && !s.isRoomy(ctx, values))
		if wanted && s.judge(ctx, next) == justRight {
			values = next
		}
	}
	return values
}

func (s *setter) restore(values, orbit []int) {
	for _, cell := range orbit {
		values[cell] = s.solution[cell]
	}
}

func empty(values, orbit []int) {
	for _, cell := range orbit {
		values[cell] = 0
	}
}

func countGivens(values []int) (count int) {
	for _, value := range values {
		count += min(value, 1)
	}
	return count
}
