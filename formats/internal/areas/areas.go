// Package areas finds the connected areas of a grid, by union-find.
package areas

// A Forest has each cell's parent: an earlier cell of its area, or itself if it is the first.
type Forest []int

// New gives cells that are each an area of their own.
func New(cells int) Forest {
	f := make(Forest, cells)
	for cell := range f {
		f[cell] = cell
	}
	return f
}

// Join makes one area of those of two cells.
func (f Forest) Join(a, b int) {
	a, b = f.root(a), f.root(b)
	f[max(a, b)] = min(a, b)
}

func (f Forest) root(cell int) int {
	for f[cell] != cell {
		f[cell] = f[f[cell]]
		cell = f[cell]
	}
	return cell
}

// Labels gives each cell's area. They count from 0, in order of their first cells.
func (f Forest) Labels() []int {
	labels, count := make([]int, len(f)), 0
	for cell, parent := range f {
		if parent == cell {
			labels[cell] = count
			count++
		} else {
			labels[cell] = labels[parent]
		}
	}
	return labels
}
