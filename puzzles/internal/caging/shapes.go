package caging

import "slices"

// divide parts cells, which have the symmetry, into connected shapes. It returns one of each set of images.
func (s *setter) divide(cells, alone []int, tightness int) (shapes [][]int) {
	free := make([]bool, len(s.solution))
	for _, cell := range cells {
		free[cell] = true
	}
	for _, cell := range alone {
		if free[cell] {
			shapes = append(shapes, s.grow(cell, 1, free))
		}
	}
	for start := s.tightestSpot(cells, free); start >= 0; start = s.tightestSpot(cells, free) {
		if shape := s.grow(start, s.pickSize(tightness), free); len(shape) >= max(2, s.sizes.Min) || !s.adopt(shapes, shape) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// tightestSpot returns the free cell with the least room, or -1. Starting there strands few cells.
func (s *setter) tightestSpot(cells []int, free []bool) int {
	start, room := -1, 5
	for _, cell := range cells {
		if free[cell] {
			if n := len(s.frontier([]int{cell}, free)); n < room {
				start, room = cell, n
			}
		}
		if room < 2 {
			break
		}
	}
	return start
}

func (s *setter) pickSize(tightness int) int {
	extras := []int{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2}
	least := max(2, s.sizes.Min)
	if s.CageSize.Max > 0 {
		extras[len(extras)-1] = s.sizes.Max - least // a size that was asked for should occur
	}
	switch {
	case tightness > 0:
		extras = extras[:16]
	case tightness < 0 && s.Distinct:
		extras = extras[11:] // such cages tell more for their size
	case tightness < 0:
		extras = extras[6:]
	}
	return min(least+extras[s.random.IntN(len(extras))], s.sizes.Max)
}

func (s *setter) neighbours(cell int) []int {
	around := make([]int, 0, 4)
	for _, other := range [...]int{cell - s.Size, cell - 1, cell + 1, cell + s.Size} {
		if other >= 0 && other < len(s.solution) && (other/s.Size == cell/s.Size || other%s.Size == cell%s.Size) {
			around = append(around, other)
		}
	}
	return around
}

// frontier returns the free cells beside a shape.
func (s *setter) frontier(shape []int, free []bool) (cells []int) {
	for _, cell := range shape {
		for _, other := range s.neighbours(cell) {
			if free[other] && !slices.Contains(shape, other) {
				cells = append(cells, other)
			}
		}
	}
	return cells
}

// grow takes a shape of about the given size, and its images, from the free cells.
func (s *setter) grow(start, size int, free []bool) []int {
	shape := []int{start}
	for frontier := s.frontier(shape, free); len(shape) < size && len(frontier) > 0; {
		i := s.random.IntN(len(frontier))
		if larger := s.join(shape, frontier[i:i+1]); larger != nil {
			shape, frontier = larger, s.frontier(larger, free)
		} else {
			frontier = slices.Delete(frontier, i, i+1)
		}
	}
	for _, images := range s.maps {
		for _, cell := range shape {
			free[images[cell]] = false
		}
	}
	return shape
}

// join returns two shapes as one, along with any image that would overlap it, or nil if that can be no cage.
func (s *setter) join(shape, other []int) []int {
	joined := slices.Concat(shape, other)
	for before := 0; len(joined) > before; {
		before = len(joined)
		for _, image := range s.images(joined) {
			if overlap(joined, image) {
				joined = append(joined, image...)
			}
		}
		slices.Sort(joined)
		if joined = slices.Compact(joined); len(joined) > s.sizes.Max {
			return nil
		}
	}
	for _, image := range s.images(joined) {
		values := s.valuesOf(image)
		if slices.Sort(values); len(s.Clues(values)) == 0 || s.Distinct && len(slices.Compact(values)) < len(image) {
			return nil
		}
	}
	return joined
}

// images returns the different shapes that the symmetry makes of one, itself first, with their cells in rising order.
func (s *setter) images(shape []int) (all [][]int) {
	for _, images := range s.maps {
		image := make([]int, len(shape))
		for i, cell := range shape {
			image[i] = images[cell]
		}
		if slices.Sort(image); !slices.ContainsFunc(all, func(other []int) bool { return slices.Equal(other, image) }) {
			all = append(all, image)
		}
	}
	return all
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(cell int) bool { return slices.Contains(b, cell) })
}

// adopt adds stranded cells to the smallest shape beside them, if one has room.
func (s *setter) adopt(shapes [][]int, stranded []int) bool {
	best, at := []int(nil), -1
	for _, image := range s.images(stranded) {
		var around []int
		for _, cell := range image {
			around = append(around, s.neighbours(cell)...)
		}
		for i, shape := range shapes {
			if len(shape) > 1 && overlap(shape, around) {
				if joined := s.join(shape, image); joined != nil && (at < 0 || len(joined) < len(best)) {
					best, at = joined, i
				}
			}
		}
	}
	if at >= 0 {
		shapes[at] = best
	}
	return at >= 0
}
