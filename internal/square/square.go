// Package square holds the facts about square grids on which readers and solvers must agree.
package square

import "strconv"

// BoxShape returns the shape of Sudoku's boxes: as near to square as size allows, and no taller than wide.
func BoxShape(size int) (height, width int) {
	height = 1
	for h := 2; h*h <= size; h++ {
		if size%h == 0 {
			height = h
		}
	}
	return height, size / height
}

// CellName names a cell, given from 0, as people count: "r1c1" is the top left.
func CellName(row, column int) string {
	name := strconv.AppendInt(append(make([]byte, 0, 16), 'r'), int64(row+1), 10)
	return string(strconv.AppendInt(append(name, 'c'), int64(column+1), 10))
}
