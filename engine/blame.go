package engine

import (
	"context"
	"slices"
)

// A Conflict says why a model has no solution, in terms of the clues given to
// [Model.AddNamed]. Both lists are in the order of the model.
type Conflict struct {
	// Clues cannot all hold under the fixed rules. If it is empty, the rules alone cannot.
	Clues []string
	// Suspects are the clues whose removal alone gives the whole model a solution.
	// They are always among Clues.
	Suspects []string
	// Complete says that Clues is minimal, so that without any one of them the
	// rest can hold, and that Suspects lacks none.
	Complete bool
}

// FindConflict explains why m has no solution, or returns nil if it has one.
// It runs many searches on one [Solver], each with the given options, of which
// it ignores limits and shards.
//
// With an error, which is ctx's if ctx ended the work, the conflict is the
// smallest proved so far, or nil if m is not yet proved to have no solution.
func FindConflict(ctx context.Context, m *Model, options ...Option) (*Conflict, error) {
	if m == nil {
		_, err := First(ctx, m)
		return nil, err
	}
	b := blamer{clueSolver: newClueSolver(ctx, m, options)}
	defer b.end()
	b.states = make([]clueState, len(b.names))
	all := b.cluesWhere(func(int) bool { return true })
	if solvable, err := b.try(all, 0); solvable || err != nil {
		return nil, err
	}
	err := b.blame()
	c := &Conflict{Complete: err == nil}
	for clue, state := range b.states {
		if !state.dropped {
			c.Clues = append(c.Clues, b.names[clue])
		}
		if state.suspect {
			c.Suspects = append(c.Suspects, b.names[clue])
		}
	}
	return c, err
}

// A clueState is what is known of a clue. Those that are not dropped are a conflict at every moment.
type clueState struct {
	dropped  bool
	needed   bool // the conflict's other clues can hold
	suspect  bool // all other clues can hold
	innocent bool // they cannot
}

type blamer struct {
	*clueSolver
	states []clueState
}

func (b *blamer) cluesWhere(keep func(clue int) bool) (clues []int) {
	for clue := range b.states {
		if keep(clue) {
			clues = append(clues, clue)
		}
	}
	return clues
}

// blame finds the suspects first: those searches are quick, since nearly all
// clues are in force, each of them shrinks the conflict, and a suspect is needed in any.
func (b *blamer) blame() error {
	for clue := range b.states {
		if state := b.states[clue]; !state.innocent && !state.suspect {
			if _, err := b.try(b.cluesWhere(func(other int) bool { return other != clue }), clue); err != nil {
				return err
			}
		}
	}
	for clue := range b.states {
		if state := b.states[clue]; !state.dropped && !state.needed {
			if _, err := b.try(b.cluesWhere(func(other int) bool { return other != clue && !b.states[other].dropped }), clue); err != nil {
				return err
			}
		}
	}
	return nil
}

// try searches under some clues, and notes all that the outcome shows.
func (b *blamer) try(clues []int, focus int) (solvable bool, err error) {
	solvable, blamed, err := b.solve(clues, focus)
	switch {
	case err != nil:
	case solvable:
		b.noteSolution(blamed)
	default:
		b.noteConflict(blamed)
	}
	return solvable, err
}

// noteSolution takes the clues that a solution breaks.
func (b *blamer) noteSolution(broken []int) {
	if len(broken) == 1 {
		b.states[broken[0]].suspect = true
	}
	if broken = slices.DeleteFunc(broken, func(clue int) bool { return b.states[clue].dropped }); len(broken) == 1 {
		b.states[broken[0]].needed = true
	}
}

// noteConflict takes clues that cannot all hold, and keeps them if they are fewer than the conflict so far.
func (b *blamer) noteConflict(clues []int) {
	fewer := len(clues) < len(b.cluesWhere(func(clue int) bool { return !b.states[clue].dropped }))
	within := !slices.ContainsFunc(clues, func(clue int) bool { return b.states[clue].dropped })
	for clue, inside := range b.among(clues) {
		state, outside := &b.states[clue], !inside
		// A suspect is in every conflict.
		if state.innocent = state.innocent || outside; fewer {
			state.dropped, state.needed = outside, state.suspect || state.needed && within
		}
	}
}
