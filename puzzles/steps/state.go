package steps

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
)

const never = math.MaxInt32

// A State is one attempt at a puzzle: each entry's candidates, and the deductions that led there.
type State struct {
	*layout
	ctx        context.Context
	err        error
	solution   []Set // by entry; nil if unknown
	techniques []Technique
	current    *Technique
	hardest    puzzles.Difficulty
	watchers   []func(entry int)
	lines      []line
	linesOf    [][]int   // by entry; nil without lines
	peers      [][]int32 // by entry: the others in its lines; nil until needed

	rehearsed, shortcutsAgree bool // see takesShortcuts

	candidates []Set // by entry
	open       int   // entries
	shown      []Set // by entry: the values that a path's reader knows to be gone; nil if there is no reader
	singles    []int // entries that were left with fewer than two candidates

	// Time is counted in records of the log.
	log        []record
	effects    []effect // of all records, and then of the one being made
	concluded  int      // how many effects belong to records
	filledAt   []int32  // by entry
	filledWith []Set    // by entry
	lostAt     []int32  // by entry and value; stale while that is a candidate
	broken     bool     // the last record is a contradiction

	supposedAt    int      // the time of the supposition in force, or never
	trail         []effect // the values lost since then
	singlesBefore []int
}

// Start begins an attempt, with the givens filled in. The solution has each entry's value, and every
// deduction is checked against it; it may be nil. The attempt stops early, and proves nothing, once ctx ends.
func (p Puzzle) Start(ctx context.Context, solution []int) (*State, error) {
	l, err := newLayout(p)
	if err != nil {
		return nil, err
	}
	return l.start(ctx, solution)
}

func (l *layout) start(ctx context.Context, solution []int) (s *State, err error) {
	n := len(l.domains)
	s = &State{layout: l, filledAt: make([]int32, n), filledWith: make([]Set, n), lostAt: make([]int32, n*l.width)}
	s.reset(ctx)
	if err := l.checkSolution(solution); solution != nil && err != nil {
		return nil, err
	}
	for entry, value := range solution {
		s.solution = append(s.solution, l.setOf(entry, value))
	}
	if l.puzzle.Techniques != nil {
		if s.techniques, err = l.puzzle.Techniques(s); err != nil {
			return nil, err
		}
	}
	s.techniques = append(slices.Clip(s.techniques), lastValue)
	if !l.puzzle.OwnTechniquesOnly {
		s.techniques = append(s.techniques, generic(s)...)
	}
	for _, t := range s.techniques {
		if t.Find == nil || t.Difficulty < puzzles.Easy || t.Difficulty > puzzles.Extreme {
			return nil, fmt.Errorf("the technique %q needs a Find and a Difficulty", t.Rule)
		}
	}
	slices.SortStableFunc(s.techniques, func(a, b Technique) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
	s.giveGivens()
	return s, s.err
}

func (l *layout) checkSolution(solution []int) error {
	if len(solution) != len(l.domains) {
		return fmt.Errorf("the solution has %d values for %d entries", len(solution), len(l.domains))
	}
	for entry, value := range solution {
		if l.setOf(entry, value)&l.domains[entry] == 0 {
			return fmt.Errorf("the solution has %d for %s, which cannot take that value", value, l.puzzle.Entries[entry].Name)
		}
	}
	return nil
}

func (s *State) reset(ctx context.Context) {
	s.ctx, s.err, s.open, s.broken, s.hardest, s.supposedAt = ctx, nil, len(s.domains), false, puzzles.Easy, never
	s.rehearsed = false
	s.candidates, s.singles = append(s.candidates[:0], s.domains...), s.singles[:0]
	s.log, s.effects, s.concluded, s.trail = s.log[:0], s.effects[:0], 0, s.trail[:0]
	for entry, domain := range s.domains {
		if s.filledAt[entry] = never; domain.Len() < 2 {
			s.singles = append(s.singles, entry)
		}
	}
}

func (s *State) giveGivens() {
	for _, g := range s.givens() {
		s.Give(g.Entry, g.Value)
	}
}

// Restart takes back all but the puzzle's givens, which is much quicker than a new attempt.
// The techniques stay, and hear through [State.Watch] that every entry has changed.
func (s *State) Restart(ctx context.Context) {
	s.reset(ctx)
	for entry := range s.domains {
		s.notify(entry)
	}
	s.giveGivens()
}

// Puzzle returns the puzzle. Do not change it.
func (s *State) Puzzle() *Puzzle { return &s.puzzle }

// Context returns the attempt's context.
func (s *State) Context() context.Context { return s.ctx }

// Err returns why the attempt has stopped, or nil. A slow technique asks now and then.
func (s *State) Err() error {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err
}

// Fail stops the attempt with an error, unless that is nil.
func (s *State) Fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// EntryOf returns the entry that has a variable, or -1 for a helper.
func (s *State) EntryOf(x engine.Var) int {
	if x.Index() >= len(s.entryOf) {
		return -1
	}
	return int(s.entryOf[x.Index()]) - 1
}

// Values returns what the bits of an entry's sets stand for, in rising order. If the entries have at
// most 64 values among them, all have the same list, and so their sets can be compared. Do not change it.
func (s *State) Values(entry int) []int { return s.values[entry] }

// SetOf returns an entry's set of the given values.
func (s *State) SetOf(entry int, values ...int) (set Set) {
	for _, value := range values {
		set |= s.setOf(entry, value)
	}
	return set
}

// Candidates returns the values that an entry may still take.
func (s *State) Candidates(entry int) Set { return s.candidates[entry] }

// Can reports whether an entry may still take a value.
func (s *State) Can(entry, value int) bool { return s.candidates[entry]&s.setOf(entry, value) != 0 }

// Filled reports whether an entry has been given its value.
func (s *State) Filled(entry int) bool { return s.filledAt[entry] != never }

// Open returns the number of entries that are not filled.
func (s *State) Open() int { return s.open }

// Watch has changed called whenever an entry loses candidates, is filled or gets candidates back. That
// happens in the middle of deductions, so changed should only note the entry, for the technique's next look.
func (s *State) Watch(changed func(entry int)) { s.watchers = append(s.watchers, changed) }

func (s *State) notify(entry int) {
	for _, changed := range s.watchers {
		changed(entry)
	}
}
