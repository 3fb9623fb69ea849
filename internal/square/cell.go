package square

import (
	"strconv"
	"strings"
)

// CutCell reads the name that [CellName] writes, in either case, at the start of text.
// The cell may be outside any grid: "r0c1" is in row -1.
func CutCell(text string) (row, column int, rest string, ok bool) {
	row, rest, hasRow := cutIndex(text, 'r')
	column, rest, hasColumn := cutIndex(rest, 'c')
	if !hasRow || !hasColumn {
		return 0, 0, text, false
	}
	return row, column, rest, true
}

func cutIndex(text string, letter byte) (index int, rest string, ok bool) {
	if text == "" || text[0]|0x20 != letter {
		return 0, text, false
	}
	rest = strings.TrimLeft(text[1:], "0123456789")
	digits := text[1 : len(text)-len(rest)]
	n, _ := strconv.Atoi(digits) // the largest int, if they overflow
	return n - 1, rest, digits != ""
}
