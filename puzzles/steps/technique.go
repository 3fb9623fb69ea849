package steps

import (
	"fmt"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A Technique is one way to make progress.
type Technique struct {
	// Rule is a word for programs, such as "fish", and Name is what players say, such as "X-Wing".
	Rule, Name string
	Difficulty puzzles.Difficulty
	// Weight is the work of one deduction, for [Reasoner.Rate]. Unless it is
	// positive, it is 1 for an easy technique, 5 for medium, 20 for hard and 50 for extreme.
	Weight int
	// Find makes one deduction if it can, and reports whether it did: it calls [State.Fill]
	// or [State.RuleOut], perhaps several times, and then returns [State.Conclude].
	Find func(s *State) bool
	// Headed has its sentences begin with its name, as in "X-Wing: ", except within a chain.
	Headed bool
	// Shortcut says that it only gives a better account of what a later technique of the same
	// difficulty finds. [State.Solve] leaves it out, so no grade depends on it.
	Shortcut bool
}

// A record is one deduction in the log.
type record struct {
	technique *Technique
	explain   func(*Why) // nil for what needs no reason
	from, to  int32      // in State.effects
	broken    bool
}

// An effect fills an entry with one value, or takes values from it.
type effect struct {
	values Set
	entry  int32
	fills  bool
}

// Solve reasons as far as the given difficulty allows, short of trial. It reports whether that
// filled every entry, and the strongest reasoning used. If not, see whether [State.Err] is the cause.
func (s *State) Solve(limit puzzles.Difficulty) (solved bool, hardest puzzles.Difficulty) {
	for s.open > 0 && s.advance(limit, false) {
		s.hardest = max(s.hardest, s.log[len(s.log)-1].technique.Difficulty)
	}
	return s.open == 0 && !s.broken && s.err == nil, s.hardest
}

// Advance makes one deduction by the simplest technique that has any, up to
// the given difficulty. After a contradiction or an error it makes none.
func (s *State) Advance(limit puzzles.Difficulty) (found bool) { return s.advance(limit, true) }

func (s *State) advance(limit puzzles.Difficulty, shortcuts bool) (found bool) {
	outer, before, supposedAt := s.current, len(s.log), s.supposedAt
	for i := 0; i < len(s.techniques) && !found && !s.broken && s.err == nil; i++ {
		t := &s.techniques[i]
		if t.Difficulty > limit || (t.Difficulty > puzzles.Easy || before%64 == 0) && s.Err() != nil {
			break
		}
		if t.Shortcut && (!shortcuts || s.Supposing() || !s.takesShortcuts(t.Difficulty)) {
			continue
		}
		s.current = t
		if found = t.Find(s); (found != (len(s.log) > before) || s.Found() || s.supposedAt != supposedAt) && s.Err() == nil {
			s.err = fmt.Errorf("the technique %q must conclude what it finds, withdraw what it supposes, and return whether it found anything", t.Rule)
		}
	}
	s.current = outer
	return found && s.err == nil
}

// Give fills an entry that needs no reason, such as a given.
func (s *State) Give(entry, value int) {
	s.Fill(entry, value)
	s.Conclude(nil)
}

// Fill gives an entry its value, as part of the deduction being made. It leaves a filled entry as it is.
func (s *State) Fill(entry, value int) {
	if !s.Filled(entry) {
		s.fill(entry, s.setOf(entry, value))
	}
}

func (s *State) fill(entry int, value Set) {
	if value == 0 {
		s.Fail(s.astray(entry))
		return
	}
	s.effects = append(s.effects, effect{value, int32(entry), true})
	s.filledAt[entry], s.filledWith[entry] = int32(len(s.log)), value
	s.open--
	if others := s.candidates[entry] &^ value; others != 0 {
		s.strike(entry, others)
	} else {
		s.notify(entry)
	}
	candidates := s.candidates
	for _, other := range s.peersOf(entry) {
		if candidates[other]&value != 0 {
			s.strike(int(other), value)
		}
	}
}

// RuleOut takes values from an entry, as part of the deduction being made. It skips those that are gone
// already. An entry with one candidate left is filled by a deduction of its own, so prefer [State.Fill] for one of two.
func (s *State) RuleOut(entry int, values Set) {
	if values &= s.candidates[entry]; values != 0 {
		s.effects = append(s.effects, effect{values, int32(entry), false})
		s.strike(entry, values)
	}
}

// strike takes values, which must all be candidates, from an entry.
func (s *State) strike(entry int, values Set) {
	if s.Supposing() {
		s.trail = append(s.trail, effect{values: values, entry: int32(entry)})
	} else if s.solution != nil && s.solution[entry]&values != 0 {
		s.Fail(s.astray(entry))
	}
	left := s.candidates[entry] &^ values
	s.candidates[entry] = left
	for ; values != 0; values &= values - 1 {
		s.lostAt[entry*s.width+values.First()] = int32(len(s.log))
	}
	if left&(left-1) == 0 && (left == 0 || !s.Filled(entry)) {
		s.singles = append(s.singles, entry)
	}
	s.notify(entry)
}

func (s *State) astray(entry int) error {
	who, where := "what is given", ""
	if s.current != nil {
		who = fmt.Sprintf("reasoning by the rule %q", s.current.Rule)
	}
	if entry >= 0 {
		where = " at " + s.puzzle.Entries[entry].Name
	}
	return fmt.Errorf("%s contradicts the solution%s: a technique may be wrong, or a constraint's Holds and its propagator may disagree", who, where)
}

// Found reports whether the deduction being made has filled or ruled out anything.
func (s *State) Found() bool { return len(s.effects) > s.concluded }

// Conclude ends the deduction being made, and reports whether it changed anything. Explain is called only if a
// step needs the deduction, when the state has moved on: it should look at the [Why], and at variables that stay as they are.
func (s *State) Conclude(explain func(w *Why)) bool {
	if !s.Found() {
		return false
	}
	s.record(explain)
	return true
}

func (s *State) record(explain func(*Why)) {
	s.log = append(s.log, record{s.current, explain, int32(s.concluded), int32(len(s.effects)), s.broken})
	s.concluded = len(s.effects)
}

// Contradict records that the candidates allow no solution, as is hoped for after [State.Suppose]. It returns true.
func (s *State) Contradict(explain func(w *Why)) bool {
	if s.solution != nil && !s.Supposing() {
		s.Fail(s.astray(-1))
	}
	s.broken = true
	s.record(explain)
	return true
}

// Contradicted reports whether the last deduction found a contradiction.
func (s *State) Contradicted() bool { return s.broken }

// lastValue is the one technique that every puzzle has.
var lastValue = Technique{Rule: "last-value", Name: "Naked Single", Difficulty: puzzles.Easy, Find: func(s *State) bool {
	for len(s.singles) > 0 {
		entry := s.singles[len(s.singles)-1]
		if s.singles = s.singles[:len(s.singles)-1]; s.Settle(entry) {
			return true
		}
	}
	return false
}}

// Settle is a whole deduction, by the rule last-value: it fills an entry that has one candidate
// left, or finds the contradiction in one that has none. It reports whether it did either.
func (s *State) Settle(entry int) bool {
	switch values := s.candidates[entry]; {
	case values == 0:
		return s.Contradict(func(w *Why) {
			w.Lacks(entry, ^Set(0))
			w.Say("but then no value is left for %s", s.puzzle.Entries[entry].Name)
		})
	case values&(values-1) == 0 && !s.Filled(entry):
		s.fill(entry, values)
		return s.Conclude(explainLastValue)
	}
	return false
}

func explainLastValue(w *Why) {
	s, entry, value := w.state, int(w.effects[0].entry), w.effects[0].values
	w.Rule, w.Name, w.SaysAll = "last-value", "Naked Single", true
	w.Lacks(entry, ^value)
	if s.plain(entry) {
		w.Say("%d is the only value left for %s", s.values[entry][value.First()], s.puzzle.Entries[entry].Name)
	} else {
		w.Say("%s, since nothing else is left", s.either(entry, value))
	}
}
