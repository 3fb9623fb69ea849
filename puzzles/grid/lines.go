package grid

import "github.com/cpsolve/cpsolve/internal/square"

// Rows returns the rows of a square grid whose cells are given row by row.
// They share the cells' memory.
func Rows[T any](cells []T, size int) [][]T {
	rows := make([][]T, size)
	for r := range rows {
		rows[r] = cells[r*size : (r+1)*size : (r+1)*size]
	}
	return rows
}

// Columns returns the columns of a square grid whose cells are given row by row.
func Columns[T any](cells []T, size int) [][]T { return tiles(cells, size, size, 1) }

// Boxes returns Sudoku's boxes, of the shape that [BoxShape] gives, row by row.
func Boxes[T any](cells []T, size int) [][]T {
	height, width := BoxShape(size)
	return tiles(cells, size, height, width)
}

// BoxShape returns the shape of Sudoku's boxes: as near to square as size
// allows, and no taller than wide. That is 2 by 3 for size 6. A prime size such as
// 7 cannot be divided, so it gives 1 by 7: each box is a whole row.
func BoxShape(size int) (height, width int) { return square.BoxShape(size) }

func tiles[T any](cells []T, size, height, width int) [][]T {
	tiled := make([]T, 0, size*size)
	for top := 0; top < size; top += height {
		for left := 0; left < size; left += width {
			for r := top; r < top+height; r++ {
				tiled = append(tiled, cells[r*size+left:][:width]...)
			}
		}
	}
	return Rows(tiled, size)
}

// CellName names a cell, given from 0, as people count: "r1c1" is the top left.
func CellName(row, column int) string { return square.CellName(row, column) }
