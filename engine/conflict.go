package engine

import (
	"context"
	"errors"
	"slices"
	"time"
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
// It runs many searches, each with the given options, of which it ignores
// limits and shards.
//
// With an error, which is ctx's if ctx ended the work, the conflict is the
// smallest proved so far, or nil if m is not yet proved to have no solution.
func FindConflict(ctx context.Context, m *Model, options ...Option) (*Conflict, error) {
	b := blamer{ctx: ctx, model: m, options: append(slices.Clip(options), WithShard(0, 0)), run: 1}
	if m == nil {
		_, err := First(ctx, m)
		return nil, err
	}
	all := m.clueNames()
	if solvable, err := b.solvable(all); solvable || err != nil {
		return nil, err
	}
	c := &Conflict{Clues: all}
	err := b.blame(c, all)
	c.Complete = err == nil
	return c, err
}

// CloneVars returns a model with m's variables and nothing else, in which to try
// some of m's constraints by themselves.
func (m *Model) CloneVars() *Model {
	return &Model{id: newModelID(), domains: slices.Clip(m.domains), gaps: slices.Clip(m.gaps), varName: m.varName, err: m.err}
}

func (m *Model) clueNames() []string {
	var names []string
	seen := map[string]bool{"": true}
	for _, c := range m.constraints {
		if !seen[c.name] {
			seen[c.name], names = true, append(names, c.name)
		}
	}
	return names
}

type blamer struct {
	ctx     context.Context
	model   *Model
	options []Option
	needed  int // the conflict's first clues, without any one of which the rest can hold
	run     int // the clues to try dropping next
}

// solvable reports whether the rules and the given clues can hold together.
func (b *blamer) solvable(clues []string) (bool, error) {
	kept := map[string]bool{"": true}
	for _, name := range clues {
		kept[name] = true
	}
	part := b.model.Clone()
	part.objective, part.symmetries, part.fixedSearch = objective{}, nil, false
	part.constraints = slices.DeleteFunc(slices.Clone(part.constraints), func(c named) bool { return !kept[c.name] })
	_, err := First(b.ctx, part, b.options...)
	if errors.Is(err, ErrNoSolution) {
		return false, nil
	}
	return err == nil, err
}

// blame takes turns at shrinking the conflict and at examining suspects, with
// equal time for each, so that a time-out leaves something of both. The turns
// change when each answer comes, never what it is.
func (b *blamer) blame(c *Conflict, all []string) (err error) {
	var lead time.Duration // of shrinking
	for unexamined := all; err == nil; {
		// A suspect is in every conflict, so a clue that was dropped is none.
		for len(unexamined) > 0 && !slices.Contains(c.Clues, unexamined[0]) {
			unexamined = unexamined[1:]
		}
		switch start := time.Now(); {
		case b.needed < len(c.Clues) && (lead <= 0 || len(unexamined) == 0):
			err = b.shrink(c)
			lead += time.Since(start)
		case len(unexamined) > 0:
			err = b.examine(c, unexamined[0], all)
			lead, unexamined = lead-time.Since(start), unexamined[1:]
		default:
			return nil
		}
	}
	return err
}

// shrink drops a run of clues if the rest still conflict, so c is true at every
// moment. Runs grow as long as that works, since most clues are innocent.
func (b *blamer) shrink(c *Conflict) error {
	b.run = min(b.run, len(c.Clues)-b.needed)
	rest := slices.Concat(c.Clues[:b.needed], c.Clues[b.needed+b.run:])
	solvable, err := b.solvable(rest)
	switch {
	case err != nil:
	case !solvable:
		c.Clues, b.run = rest, 2*b.run
	case b.run > 1:
		b.run /= 2
	default:
		b.needed++
	}
	return err
}

func (b *blamer) examine(c *Conflict, clue string, all []string) error {
	solvable, err := b.solvable(slices.DeleteFunc(slices.Clone(all), func(name string) bool { return name == clue }))
	if solvable {
		c.Suspects = append(c.Suspects, clue)
	}
	return err
}
