package caging

import (
	"slices"

	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/internal/latin"
)

// givenTightness is the tightness from which a repair may resort to a cage of one cell.
const givenTightness = 4

type cage struct {
	Clue
	cells []int // in rising order
	table *latin.Table
}

// A tableKey is all that a cage's fillings depend on.
type tableKey struct {
	Clue
	cells int
	peers uint64 // a bit for each two cells that share a line
}

// recut replaces the cage of a cell, and mostly a neighbour too, by new ones. So it does with their images.
func (s *setter) recut(old []cage, cell, tightness int) []cage {
	var near, cells []int
	old = slices.Clone(old)
	take := func(cell int) {
		for m, images := range s.maps {
			if i := slices.IndexFunc(old, func(c cage) bool { return slices.Contains(c.cells, images[cell]) }); i >= 0 {
				if m == 0 {
					near = append(near, old[i].cells...)
				}
				cells, old = append(cells, old[i].cells...), slices.Delete(old, i, i+1)
			}
		}
	}
	take(cell)
	for range max(2, s.sizes.Min) {
		around := s.neighbours(near[s.random.IntN(len(near))])
		take(around[s.random.IntN(len(around))])
	}
	var alone []int
	if tightness >= givenTightness && s.sizes.Min == 1 && s.random.IntN(2) == 0 {
		alone = []int{cell}
	}
	s.random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return append(old, s.cut(cells, alone, tightness)...)
}

// undersized returns the cells of the cages that are smaller than was asked for.
func (s *setter) undersized(all []cage) (cells []int) {
	for _, c := range all {
		if len(c.cells) < s.sizes.Min {
			cells = append(cells, c.cells...)
		}
	}
	return cells
}

// mend recuts around undersized cages until there are none. It returns nil if it gives up.
func (s *setter) mend(all []cage, tries int) []cage {
	for small := s.undersized(all); small != nil; small = s.undersized(all) {
		if tries--; tries < 0 {
			return nil
		}
		if next := s.recut(all, small[s.random.IntN(len(small))], 0); len(s.undersized(next)) <= len(small) {
			all = next
		}
	}
	return all
}

// cut divides shuffled cells into cages, of which those that are to be alone get their own.
// A tightness above 0 favours small cages and telling clues, and one below 0 the opposite.
func (s *setter) cut(cells, alone []int, tightness int) (made []cage) {
	for _, shape := range s.divide(cells, alone, tightness) {
		for _, image := range s.images(shape) {
			made = append(made, s.cageOf(image, tightness))
		}
	}
	return made
}

// cageOf gives a shape a random clue, or by tightness the better of two.
func (s *setter) cageOf(cells []int, tightness int) cage {
	switch {
	case len(cells) < s.sizes.Min:
		return cage{cells: cells} // it is never judged
	case len(cells) == 1:
		return s.tabulated(Clue{cages.Given, s.solution[cells[0]]}, cells)
	}
	clues := s.Clues(s.valuesOf(cells))
	c := s.tabulated(clues[s.random.IntN(len(clues))], cells)
	if tightness != 0 {
		if other := s.tabulated(clues[s.random.IntN(len(clues))], cells); (other.table.Len() < c.table.Len()) == (tightness > 0) {
			return other
		}
	}
	return c
}

func (s *setter) valuesOf(cells []int) []int {
	values := make([]int, len(cells))
	for i, cell := range cells {
		values[i] = s.solution[cell]
	}
	return values
}

func (s *setter) tabulated(clue Clue, cells []int) cage {
	key := tableKey{Clue: clue, cells: len(cells)}
	for i, cell := range cells {
		for _, other := range cells[:i] {
			if key.peers <<= 1; s.Distinct || s.state.Sees(cell, other) {
				key.peers |= 1
			}
		}
	}
	if s.tables[key] == nil {
		s.tables[key] = s.state.Tabulate(cells, func(values []int) bool {
			return !s.repeats(values) && s.allows(clue, values, len(cells)-len(values))
		})
	}
	return cage{clue, cells, s.tables[key]}
}

// repeats reports whether the last value repeats an earlier one where it must not.
func (s *setter) repeats(values []int) bool {
	last := len(values) - 1
	return s.Distinct && slices.Contains(values[:last], values[last])
}

// allows reports whether values make a clue, or still may with so many cells left to fill.
func (s *setter) allows(clue Clue, values []int, left int) bool {
	sum, product := 0, 1
	for _, value := range values {
		sum, product = sum+value, product*value
	}
	switch clue.Op {
	case cages.Add, cages.Given:
		return sum+left <= clue.Target && clue.Target <= sum+left*s.Size
	case cages.Multiply:
		return product == clue.Target || left > 0 && clue.Target%product == 0
	}
	return left > 0 || s.Makes(clue.Op, values, clue.Target)
}
