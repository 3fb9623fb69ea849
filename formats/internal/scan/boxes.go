package scan

import (
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/internal/square"
)

// Bars gives the upright strokes in what stands between two cells.
func Bars(between string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("|!:/¦", r) || IsBoxDrawing(r) {
			return r
		}
		return -1
	}, between)
}

// Stroke gives the character that a rule is drawn with, or "" for other decoration.
func Stroke(rule string) string {
	for _, stroke := range [...]string{"═", "━", "=", "─", "-", "~"} {
		if strings.Contains(rule, stroke) {
			return stroke
		}
	}
	return ""
}

// CutsEvery reports whether the marks between a grid's rows, or between a
// row's cells, set off groups of n: one mark parts the groups, and another their members.
func CutsEvery(marks []string, n int) bool {
	if n < 2 || n > len(marks) || marks[0] == marks[n-1] {
		return false
	}
	for i, mark := range marks {
		if (i+1)%n == 0 && mark != marks[n-1] || (i+1)%n != 0 && mark != marks[0] {
			return false
		}
	}
	return true
}

// TallBoxes gives the cause and the hint for a grid that is drawn with its boxes on end.
func TallBoxes(size int) (cause, hint string) {
	height, width := square.BoxShape(size)
	cause = fmt.Sprintf("the grid is drawn with boxes %d tall and %d wide, but a %d×%d grid is solved with boxes %d tall and %d wide", width, height, size, size, height, width)
	return cause, "write each column as a row, which turns the boxes; if the marks are not boxes, leave them out"
}
