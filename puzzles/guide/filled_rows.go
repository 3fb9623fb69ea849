package guide

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// readRows reads a value for each cell, after an optional line with the size.
func (g *Guide) readRows(values []int, lines []formats.Line) error {
	b, entries, names := g.board, g.entriesByCell(), g.Entries()
	if entries == nil {
		return lines[0].Fault(0, "expected entries by name, since this puzzle's do not fit rows of cells",
			fmt.Sprintf("write a name and a value, as in %s=1", names[len(names)/2]))
	}
	// With two columns, a row can look like the size.
	size := fmt.Sprint(b.Rows, b.Columns)
	if strings.Join(strings.Fields(lines[0].Text), " ") == size && len(lines) > 1 && (b.Columns != 2 || len(lines) > b.Rows) {
		lines = lines[1:]
	}
	for row := range lines {
		words := g.cellsOf(&lines[row])
		switch {
		case row == b.Rows:
			return lines[row].Fault(0, fmt.Sprintf("this is row %d, but the puzzle has %d", row+1, b.Rows), "")
		case len(words) != b.Columns:
			return lines[row].Fault(0, fmt.Sprintf("the puzzle's rows have %d cells, but this one has %d", b.Columns, len(words)),
				`write a number or "." for each cell; a drawing cannot be read`)
		}
		for column, w := range words {
			cell, entry := board.Cell{Row: row, Column: column}, entries[row*b.Columns+column]
			var err error
			switch {
			case w.text == "." || w.text == "-" || w.text == "_":
			case entry >= 0:
				values[entry], err = g.valueFor(entry, names[entry], w)
			case w.text != "0" && !strings.EqualFold(w.text, b.Text(cell)):
				err = w.fault(fmt.Sprintf("the player fills in nothing at %v", cell), `write "." or what the puzzle has there`)
			}
			if err != nil {
				return err
			}
		}
	}
	if len(lines) < b.Rows {
		return lines[len(lines)-1].Fault(0, "the rows end here, after "+strconv.Itoa(len(lines))+" of "+strconv.Itoa(b.Rows), "")
	}
	return nil
}

// cellsOf takes a row that has no spaces as one character for each cell.
func (g *Guide) cellsOf(line *formats.Line) []word {
	words := split(line, ",")
	if len(words) != 1 || g.board.Columns == 1 {
		return words
	}
	var cells []word
	for i, r := range words[0].text {
		cells = append(cells, word{string(r), line, words[0].offset + i})
	}
	return cells
}
