package variants

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/square"
)

// readFGrid reads the size, the cells and the regions, and reports whether there is a grid to put clues on.
func (c *code) readFGrid(fields object) bool {
	rows, ok := fields["grid"].([]any)
	if !ok {
		c.refuse(0, "the f-puzzles data has no grid", "")
		return false
	}
	if !c.setSize(len(rows)) {
		return false
	}
	if size := c.numbers("size", fields["size"]); len(size) > 0 && size[0] != c.Size {
		c.refuse(0, fmt.Sprintf("the f-puzzles grid has %d rows, but its size is %d", c.Size, size[0]), "")
		return false
	}
	// For a prime size these are the rows, which is what f-puzzles starts from too.
	regions := c.boxesOf(square.BoxShape(c.Size))
	for r, row := range rows {
		cells := c.objects("grid", row)
		if len(cells) != c.Size {
			c.refuse(0, fmt.Sprintf("row %d of the f-puzzles grid has %s, but should have %d", r+1, scan.Count(len(cells), "cell"), c.Size), "")
			return false
		}
		for column, cell := range cells {
			c.readFCell(Cell{r, column}, cell)
			if region, moved := cell["region"]; moved {
				regions[r*c.Size+column] = append(c.numbers("region", region), -1)[0]
			}
		}
	}
	c.setRegions(regions)
	return true
}

func (c *code) readFCell(at Cell, cell object) {
	c.refuseOthers("grid", cell, "value", "given", "givenPencilMarks", "region",
		"centerPencilMarks", "cornerPencilMarks", "highlight", "c", "cArray", "parity")
	digit := slices.DeleteFunc(c.numbers("grid", cell["value"]), func(n int) bool { return n == 0 && isEmpty(cell["given"]) })
	given := len(digit) > 0 && !isEmpty(cell["given"])
	if given {
		c.add(Clue{Rule: "given", Cells: []Cell{at}, Numbers: digit})
	} else if marks := c.numbers("givenPencilMarks", cell["givenPencilMarks"]); len(marks) > 0 {
		c.add(Clue{Rule: "candidates", Cells: []Cell{at}, Numbers: marks})
	}
	if !given && (len(digit) > 0 || !isEmpty(cell["centerPencilMarks"]) || !isEmpty(cell["cornerPencilMarks"])) {
		c.note("the digits and pencil marks that a player entered were not used", false)
	}
	if !isEmpty(cell["c"]) || !isEmpty(cell["cArray"]) {
		c.note("the colours of cells were not used, and may stand for more rules", true)
	}
	// Early links have odd and even cells here, and not in fields of their own.
	if parity, _ := cell["parity"].(string); parity == "Odd" || parity == "Even" {
		c.add(Clue{Rule: strings.ToLower(parity), Cells: []Cell{at}})
	} else if !isEmpty(cell["parity"]) {
		c.refuseValue("parity", cell["parity"])
	}
}

func (c *code) boxesOf(rows, columns int) []int {
	boxes := make([]int, c.Size*c.Size)
	for i := range boxes {
		cell := c.cellAt(i)
		boxes[i] = cell.Row/rows*rows + cell.Column/columns
	}
	return boxes
}

// setRegions tells boxes, and regions that add no rule, from a jigsaw.
func (c *code) setRegions(regions []int) {
	if slices.Max(regions) < 0 {
		return
	}
	renumbered, numberOf := make([]int, len(regions)), map[int]int{-1: -1}
	for i, region := range regions {
		if _, seen := numberOf[region]; !seen {
			numberOf[region] = len(numberOf) - 1
		}
		renumbered[i] = numberOf[region]
	}
	for rows := 1; rows <= c.Size; rows++ {
		if c.Size%rows == 0 && slices.Equal(renumbered, c.boxesOf(rows, c.Size/rows)) {
			if rows > 1 && rows < c.Size {
				c.BoxRows, c.BoxColumns = rows, c.Size/rows
			}
			return
		}
	}
	c.Regions = renumbered
}
