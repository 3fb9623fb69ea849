package steps

import (
	"errors"
	"iter"
	"math/bits"
	"slices"
)

// ErrTooWide is the error for a puzzle with an entry whose values do not fit a [Set].
var ErrTooWide = errors.New("paths and grades need entries that have at most 64 different values")

// A Set is some of an entry's values: bit i stands for place i in [State.Values].
type Set uint64

// Len returns the number of values.
func (v Set) Len() int { return bits.OnesCount64(uint64(v)) }

// First returns the lowest place, or 64 if the set is empty.
func (v Set) First() int { return bits.TrailingZeros64(uint64(v)) }

// Places yields the places in rising order.
func (v Set) Places() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := v; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// A layout is what never changes in an attempt.
type layout struct {
	puzzle  Puzzle
	values  [][]int // by entry
	domains []Set   // by entry
	width   int     // the longest list of values
	shared  bool    // all entries have one list of values
	entryOf []int32 // by variable: its entry, plus 1
}

func newLayout(p Puzzle) (*layout, error) {
	n := len(p.Entries)
	l := &layout{puzzle: p, values: make([][]int, n), domains: make([]Set, n)}
	var all []int
	for i, e := range p.Entries {
		if p.Model.Size(e.Var) > 64 {
			return nil, ErrTooWide
		}
		for value := range p.Model.Values(e.Var) {
			if at, found := slices.BinarySearch(all, value); !found && len(all) <= 64 {
				all = slices.Insert(all, at, value)
			}
		}
		if missing := e.Var.Index() + 1 - len(l.entryOf); missing > 0 {
			l.entryOf = append(l.entryOf, make([]int32, missing)...)
		}
		l.entryOf[e.Var.Index()] = int32(i + 1)
	}
	l.shared = len(all) <= 64
	for i, e := range p.Entries {
		if l.values[i] = all; !l.shared {
			l.values[i] = slices.Collect(p.Model.Values(e.Var))
		}
		l.width = max(l.width, len(l.values[i]))
		for value := range p.Model.Values(e.Var) {
			l.domains[i] |= l.setOf(i, value)
		}
	}
	return l, nil
}

func (l *layout) setOf(entry, value int) Set {
	values := l.values[entry]
	if at := uint(value - values[0]); at < uint(len(values)) && values[at] == value {
		return 1 << at
	}
	if at, found := slices.BinarySearch(values, value); found {
		return 1 << at
	}
	return 0
}

func (l *layout) givens() (givens []Given) {
	for entry, domain := range l.domains {
		if domain.Len() == 1 && l.width > 1 {
			givens = append(givens, Given{entry, l.values[entry][domain.First()]})
		}
	}
	return append(givens, l.puzzle.Givens...)
}
