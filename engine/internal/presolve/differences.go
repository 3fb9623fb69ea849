// Package presolve makes a model smaller, and derives what its constraints imply
// together and no propagator sees alone. It works on plain facts, in which a variable
// is its index; package constraint gathers them, and makes constraints of the results.
package presolve

import (
	"math/bits"
	"slices"
)

// A set of small numbers has a bit for each.
type set []uint64

func newSet(n int) set       { return make(set, (n+63)/64) }
func (s set) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s set) has(i int) bool { return s[i/64]>>(i%64)&1 != 0 }

func (s set) each(yield func(int) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(64*w + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func (s set) meets(t set) bool {
	for i := range s {
		if s[i]&t[i] != 0 {
			return true
		}
	}
	return false
}

func (s set) addAll(t set) {
	for i := range s {
		s[i] |= t[i]
	}
}

// Differences say which variables cannot be equal.
type Differences struct {
	peers []set // by variable; nil if it has none
}

// NewDifferences takes groups in which no value repeats.
func NewDifferences(variables int, groups [][]int) *Differences {
	d := &Differences{make([]set, variables)}
	for _, group := range groups {
		members := newSet(variables)
		for _, v := range group {
			members.add(v)
		}
		for _, v := range group {
			if d.peers[v] == nil {
				d.peers[v] = newSet(variables)
			}
			d.peers[v].addAll(members)
		}
	}
	return d
}

func (d *Differences) differ(a, b int) bool { return a != b && d.peers[a] != nil && d.peers[a].has(b) }

// Partition splits variables into few groups in which no value repeats.
func (d *Differences) Partition(vars []int) (groups [][]int) {
	for rest := slices.Clone(vars); len(rest) > 0; {
		var largest []int
		for first := range rest {
			var group []int
			for _, v := range slices.Concat(rest[first:], rest[:first]) {
				if !slices.ContainsFunc(group, func(member int) bool { return !d.differ(v, member) }) {
					group = append(group, v)
				}
			}
			if len(group) > len(largest) {
				largest = group
			}
			if len(largest) == len(rest) {
				break
			}
		}
		groups, rest = append(groups, largest), slices.DeleteFunc(rest, func(v int) bool { return slices.Contains(largest, v) })
	}
	return groups
}

// Peers are variables that all differ from the same ones of a list. They
// cannot have a value that those must hold between them.
type Peers struct {
	// Sees has a bit for each place in the list that they differ from.
	Sees uint32
	Vars []int
}

// PeersOf returns the other variables that differ from two or more of vars, which are at most 32.
func (d *Differences) PeersOf(vars []int) (all []Peers) {
	once, twice := newSet(len(d.peers)), newSet(len(d.peers))
	for _, v := range vars {
		for i, word := range d.peers[v] {
			twice[i], once[i] = twice[i]|once[i]&word, once[i]|word
		}
	}
	for other := range twice.each {
		if slices.Contains(vars, other) {
			continue
		}
		var sees uint32
		for place, v := range vars {
			if d.differ(v, other) {
				sees |= 1 << place
			}
		}
		at := slices.IndexFunc(all, func(o Peers) bool { return o.Sees == sees })
		if at < 0 {
			at, all = len(all), append(all, Peers{Sees: sees})
		}
		all[at].Vars = append(all[at].Vars, other)
	}
	return all
}
