package queens

import (
	"bytes"
	"strconv"
	"strings"
)

// A Board gives, for each row, the column of its queen, from 0.
type Board []int

// Data returns the columns, as a []int.
func (b Board) Data() any { return []int(b) }

// Text draws the board, with letters for its columns and numbers for its rows.
func (b Board) Text() string {
	margin, width := len(strconv.Itoa(len(b))), 1
	for column := len(b) - 1; column >= 0; column = column/letters - 1 {
		width++
	}
	length := margin + len(b)*width + 1 // of a line, with its newline
	line := bytes.Repeat([]byte{' '}, length)
	var text strings.Builder
	text.Grow((len(b) + 1) * length)
	for column := range b {
		putColumnName(line[:margin+(column+1)*width], column)
	}
	text.Write(line[:length-1])
	// From here on the newline comes first.
	for i := range line {
		line[i] = ' '
	}
	line[0] = '\n'
	for column := range b {
		line[margin+(column+1)*width] = '_'
	}
	for row, column := range b {
		for number, at := row+1, margin; number > 0; number, at = number/10, at-1 {
			line[at] = byte('0' + number%10)
		}
		square := &line[margin+(column+1)*width]
		*square = 'Q'
		text.Write(line)
		*square = '_'
	}
	return text.String()
}

const letters = 26

// putColumnName ends text with a name, counted as spreadsheets do: A to Z, then AA, AB and so on.
func putColumnName(text []byte, column int) {
	for at := len(text) - 1; column >= 0; column, at = column/letters-1, at-1 {
		text[at] = byte('A' + column%letters)
	}
}
