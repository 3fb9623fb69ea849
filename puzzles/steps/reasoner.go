package steps

import (
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
)

// Solutions returns none, one or two solutions of the model, each with a value for
// every entry. Fewer than two, with no error, are all that there are.
func (p Puzzle) Solutions(ctx context.Context, options ...engine.Option) (solutions [][]int, err error) {
	for solution, err := range engine.Solve(ctx, p.Model, append(slices.Clip(options), engine.WithLimit(2))...) {
		if err != nil {
			return nil, err
		}
		values := make([]int, len(p.Entries))
		for i, e := range p.Entries {
			values[i] = solution.Value(e.Var)
		}
		solutions = append(solutions, values)
	}
	return solutions, nil
}

// A Reasoner is a puzzle with its only solution. It never changes.
type Reasoner struct {
	layout   *layout
	solution []int
	given    []bool // by entry
}

// New returns the reasoner for a puzzle whose only solution has the given value for each entry.
func New(p Puzzle, solution []int) (*Reasoner, error) {
	l, err := newLayout(p)
	if err == nil {
		err = l.checkSolution(solution)
	}
	if err != nil {
		return nil, err
	}
	r := &Reasoner{l, solution, make([]bool, len(solution))}
	for _, g := range l.givens() {
		r.given[g.Entry] = true
	}
	return r, nil
}

// IsGiven reports whether the puzzle itself shows an entry's value.
func (r *Reasoner) IsGiven(entry int) bool { return r.given[entry] }

// Grade returns the strongest reasoning that the puzzle's path needs.
func (r *Reasoner) Grade(ctx context.Context) (puzzles.Difficulty, error) {
	s, err := r.layout.start(ctx, r.solution)
	if err != nil {
		return 0, err
	}
	solved, hardest := s.Solve(puzzles.Hard)
	if err := s.Err(); err != nil {
		return 0, err
	}
	if !solved {
		return puzzles.Extreme, nil
	}
	return hardest, nil
}

// Steps yields a solving path, on which the givens and the entries in filled are known from the start.
// Marks, which may be nil, are a player's pencil marks: by entry, the values that are still left. Those
// that lack the solution's value are an error. It reasons only as far as it is asked to. An error ends it.
func (r *Reasoner) Steps(ctx context.Context, filled []int, marks map[int][]int) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		s, err := r.layout.start(ctx, r.solution)
		if err != nil {
			yield(Step{}, err)
			return
		}
		for _, entry := range filled {
			s.Give(entry, r.solution[entry])
		}
		for _, entry := range slices.Sorted(maps.Keys(marks)) {
			s.RuleOut(entry, ^s.SetOf(entry, marks[entry]...))
		}
		s.Conclude(nil)
		n := newNarrator(s)
		for time := len(s.log); s.open > 0; {
			if !s.Advance(puzzles.Extreme) && s.Err() == nil {
				s.fillByTrial()
			}
			if err := s.Err(); err != nil {
				yield(Step{}, err)
				return
			}
			for ; time < len(s.log); time++ {
				d := s.log[time]
				if slices.ContainsFunc(s.effects[d.from:d.to], func(e effect) bool { return e.fills }) && !yield(n.step(time), nil) {
					return
				}
			}
		}
	}
}
