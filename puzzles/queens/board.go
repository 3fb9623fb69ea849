package queens

import (
	"strconv"
	"strings"
)

// A Board gives, for each row, the column of its queen, from 0.
type Board []int

// Data returns the columns, as a []int.
func (b Board) Data() any { return []int(b) }

// Text draws the board, with letters for its columns and numbers for its rows.
func (b Board) Text() string {
	margin, width := len(strconv.Itoa(len(b))), len(columnName(len(b)-1))+1
	var text strings.Builder
	text.Grow((len(b) + 1) * (margin + len(b)*width + 1))
	alignRight := func(s string, width int) {
		for range width - len(s) {
			text.WriteByte(' ')
		}
		text.WriteString(s)
	}
	alignRight("", margin)
	for column := range b {
		alignRight(columnName(column), width)
	}
	empty := strings.Repeat(strings.Repeat(" ", width-1)+"_", len(b))
	for row, column := range b {
		text.WriteByte('\n')
		alignRight(strconv.Itoa(row+1), margin)
		at := (column+1)*width - 1
		text.WriteString(empty[:at])
		text.WriteByte('Q')
		text.WriteString(empty[at+1:])
	}
	return text.String()
}

// columnName counts as spreadsheets do: A to Z, then AA, AB and so on.
func columnName(column int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if column < 0 {
		return ""
	}
	return columnName(column/len(letters)-1) + letters[column%len(letters):][:1]
}
