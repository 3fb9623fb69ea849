package steps

import (
	"iter"
	"slices"
)

// A Why is the account of one deduction, which its technique gives on demand.
// It shows the state as it was just before the deduction.
type Why struct {
	// Rule and Name start as the technique's.
	Rule, Name string
	// SaysAll means that the sentence states what is filled or ruled out, which is otherwise
	// added to it, unless it ends with [Why.RuledOutList] for "or".
	SaysAll bool
	// FromMarks means that a player reads it off the pencil marks, so the sentence does not list what full lines have.
	FromMarks bool
	// Chain, if set, is what refutes a value. Such a deduction needs no sentence or reasons of its own.
	Chain *Chain

	state   *State
	time    int
	effects []effect
	format  string
	args    []any
	reasons []string
	look    []int
	filled  []fact // the entries whose values are worth a mention
	seen    []fact // values that stand elsewhere in their lines
	fills   []int  // the times at which all that it needs was filled
	earlier []int  // the times of deductions that ruled values out
}

// A fact is a filled entry, perhaps as seen along a line.
type fact struct {
	entry, line int
	value       Set
}

// prove works out what the deduction at a time rests on. Few are ever asked, so it is done late.
func (s *State) prove(time int) *Why {
	r := s.log[time]
	w := &Why{state: s, time: time, effects: slices.Clone(s.effects[r.from:r.to])}
	if r.technique != nil {
		w.Rule, w.Name = r.technique.Rule, r.technique.Name
	}
	if r.explain != nil {
		r.explain(w)
	}
	if r.broken {
		w.Rule, w.Name = "contradiction", "Contradiction"
	}
	return w
}

// Say gives the sentence, with no capital or full stop, as for [fmt.Sprintf]. The
// arguments are formatted only if it is shown, so a [fmt.Stringer] can put off costly words.
func (w *Why) Say(format string, args ...any) { w.format, w.args = format, args }

// Reasons names clues and rules that the deduction uses.
func (w *Why) Reasons(names ...string) { w.reasons = append(w.reasons, names...) }

// LookAt names the entries in which a player can spot the deduction.
func (w *Why) LookAt(entries ...int) { w.look = append(w.look, entries...) }

// Candidates returns the values that an entry could take before the deduction.
func (w *Why) Candidates(entry int) Set { return w.state.domains[entry] &^ w.Lost(entry) }

// Lost returns the values that an entry had lost before the deduction.
func (w *Why) Lost(entry int) (values Set) {
	s := w.state
	for v := range (s.domains[entry] &^ s.candidates[entry]).Places() {
		if int(s.lostAt[entry*s.width+v]) < w.time {
			values |= 1 << v
		}
	}
	return values
}

// Shown returns the values that the reader of a path has seen an entry lose, which may be after the deduction's
// time. Ask for it only in a [fmt.Stringer] given to [Why.Say], so that the sentence does not bring them up again.
func (w *Why) Shown(entry int) Set {
	if w.state.shown == nil {
		return 0
	}
	return w.state.shown[entry]
}

// Filled returns the value with which an entry was filled before the deduction, or the empty set.
func (w *Why) Filled(entry int) Set {
	if int(w.state.filledAt[entry]) >= w.time {
		return 0
	}
	return w.state.filledWith[entry]
}

// RuledOut yields the entries from which the deduction takes values, with those values.
func (w *Why) RuledOut() iter.Seq2[int, Set] {
	return func(yield func(int, Set) bool) {
		for _, e := range w.effects {
			if !e.fills && !yield(int(e.entry), e.values) {
				return
			}
		}
	}
}

// Uses says that the deduction rests on all that was known of the entries.
func (w *Why) Uses(entries ...int) {
	for _, entry := range entries {
		w.Lacks(entry, w.Lost(entry))
	}
}

// Lacks says that the deduction rests on an entry's having none of values. The step then mentions
// what the entry is filled with, or shows or cites what ruled them out. Values that it still had are ignored.
func (w *Why) Lacks(entry int, values Set) { w.cite(entry, values, true) }

// LacksPlainly is [Why.Lacks] where a filled entry speaks for itself, and needs no mention.
func (w *Why) LacksPlainly(entry int, values Set) { w.cite(entry, values, false) }

func (w *Why) cite(entry int, values Set, mention bool) {
	s := w.state
	if values &= w.Lost(entry); values == 0 {
		return
	}
	if value := w.Filled(entry); value != 0 {
		if w.fills = append(w.fills, int(s.filledAt[entry])); mention {
			w.filled = append(w.filled, fact{entry, -1, value})
		}
		values &= value // in a chain, it may have lost even that
	}
	for v := range values.Places() {
		lostAt, before := int(s.lostAt[entry*s.width+v]), w.time
		if lostAt < s.supposedAt {
			before = min(before, s.supposedAt) // what was known anyway needs no link of the chain
		}
		if f, ok := s.seenFrom(entry, 1<<v, before); ok {
			w.seen, w.fills = append(w.seen, f), append(w.fills, int(s.filledAt[f.entry]))
		} else if s.log[lostAt].explain != nil {
			w.earlier = append(w.earlier, lostAt)
		}
	}
}

// seenFrom returns the first entry to be filled with a value in one of an entry's lines.
func (s *State) seenFrom(entry int, value Set, before int) (first fact, ok bool) {
	for _, l := range s.linesAt(entry) {
		for _, other := range s.lines[l].entries {
			if other != entry && int(s.filledAt[other]) < before && s.filledWith[other] == value {
				first, ok, before = fact{other, l, value}, true, int(s.filledAt[other])
			}
		}
	}
	return first, ok
}

// eliminations returns the times of the eliminations that w rests on, apart from those within its chain.
func (w *Why) eliminations() []int {
	times := slices.Clone(w.earlier)
	for _, link := range w.links() {
		times = append(times, link.earlier...)
	}
	return slices.DeleteFunc(times, func(time int) bool { return time >= w.time })
}

func (w *Why) links() []*Why {
	if w.Chain == nil {
		return nil
	}
	return w.Chain.links
}

// unique returns the items without repeats, in their order, and never nil.
func unique[T comparable](items []T) []T {
	kept, seen := []T{}, map[T]bool{}
	for _, item := range items {
		if !seen[item] {
			kept, seen[item] = append(kept, item), true
		}
	}
	return kept
}

// addOnce is for short lists.
func addOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
