package steps

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// A Mistake is a player's entry that differs from the solution.
type Mistake struct {
	Candidate
	// Text says what speaks against it, and does not give the right value away.
	Text string `json:"text"`
}

// maxObjecting is the most variables in a clue that is asked whether it allows a
// wrong value. A larger one is no plain objection, and may take a long search.
const maxObjecting = 256

// maxObjectingFailures ends that search. A small clue can take long too, as the rule of one loop does.
const maxObjectingFailures = 200

// Mistakes returns, in the order of the entries, those that a player has filled in wrongly. Entered has values by entry.
func (r *Reasoner) Mistakes(ctx context.Context, entered map[int]int) (mistakes []Mistake, err error) {
	var c *critic
	for _, entry := range slices.Sorted(maps.Keys(entered)) {
		if entered[entry] == r.solution[entry] {
			continue
		}
		if c == nil {
			if c, err = r.newCritic(ctx, entered); err != nil {
				return nil, err
			}
		}
		wrong, why := r.layout.candidate(entry, entered[entry]), c.objection(entry)
		if err := c.Err(); err != nil {
			return nil, err
		}
		words := wrong.Words()
		if wrong.Says != "" {
			words = `"` + words + `"`
		}
		mistakes = append(mistakes, Mistake{wrong, words + " is wrong: " + why + "."})
	}
	return mistakes, nil
}

type critic struct {
	*State
	reasoner *Reasoner
	entered  map[int]int
	scopes   [][]engine.Var // by clue
	cluesOf  [][]int        // by entry
}

func (r *Reasoner) newCritic(ctx context.Context, entered map[int]int) (*critic, error) {
	s, err := r.layout.start(ctx, r.solution) // the techniques say which lines there are
	if err != nil {
		return nil, err
	}
	c := &critic{s, r, entered, make([][]engine.Var, len(s.puzzle.Clues)), make([][]int, len(r.solution))}
	for i, clue := range s.puzzle.Clues {
		var scope []engine.Var
		for _, rule := range clue.Constraints {
			scope = append(scope, rule.Scope()...)
		}
		slices.SortFunc(scope, func(x, y engine.Var) int { return x.Index() - y.Index() })
		if c.scopes[i] = slices.Compact(scope); len(c.scopes[i]) > maxObjecting {
			continue
		}
		for _, x := range c.scopes[i] {
			if entry := s.EntryOf(x); entry >= 0 {
				c.cluesOf[entry] = append(c.cluesOf[entry], i)
			}
		}
	}
	return c, nil
}

func (c *critic) objection(entry int) string {
	r, value := c.reasoner, c.entered[entry]
	if r.given[entry] {
		return "the puzzle gives another value there"
	}
	for _, l := range c.linesAt(entry) {
		for _, other := range c.lines[l].entries {
			if has, ok := c.entered[other]; other != entry && (ok && has == value || r.given[other] && r.solution[other] == value) {
				return c.lines[l].name + " has that value in " + c.puzzle.Entries[other].Name + " too"
			}
		}
	}
	for _, i := range c.cluesOf[entry] {
		switch clue := c.puzzle.Clues[i]; {
		case c.allows(i, entry):
		case clue.Rule:
			return "it goes against " + clue.Name
		default:
			return clue.Name + " cannot be made with it"
		}
	}
	return "a search finds no solution with it"
}

// allows reports whether a clue, by itself, can hold with one wrong entry and all the right ones.
func (c *critic) allows(clue, wrong int) bool {
	m := c.puzzle.Model.CloneVars()
	m.Add(c.puzzle.Clues[clue].Constraints...)
	inScope, within := map[int]bool{}, make([][]engine.Var, len(c.lines))
	for _, x := range c.scopes[clue] {
		inScope[x.Index()] = true
		entry := c.EntryOf(x)
		if entry < 0 {
			continue
		}
		if value, ok := c.entered[entry]; ok && (entry == wrong || value == c.reasoner.solution[entry]) {
			m.Add(x.Eq(value))
		}
		for _, l := range c.linesAt(entry) {
			within[l] = append(within[l], x)
		}
	}
	for _, vars := range within {
		if len(vars) > 1 {
			m.Add(constraint.AllDifferent(vars...))
		}
	}
	for _, x := range m.Vars() {
		if lo, _ := m.Bounds(x); !inScope[x.Index()] {
			m.Add(x.Eq(lo))
		}
	}
	ctx, giveUp := context.WithCancel(c.ctx)
	defer giveUp()
	_, err := engine.First(ctx, m, engine.WithSteadyProgress(func(r engine.Report) {
		if r.Failures > maxObjectingFailures {
			giveUp()
		}
	}))
	if errors.Is(err, engine.ErrNoSolution) {
		return false
	}
	if ctx.Err() == nil || c.ctx.Err() != nil {
		c.Fail(err)
	}
	return true
}
