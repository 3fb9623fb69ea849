package variants

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/solo"
	"github.com/cpsolve/cpsolve/internal/square"
)

// isVariantID reports whether text is a Solo ID with more rules, or with boxes of another shape than the usual.
func isVariantID(text string) bool {
	id, ok := solo.Parse(text)
	if !ok || !id.IsPlain() {
		return ok
	}
	usual, _ := square.BoxShape(id.Size())
	cells, bad := solo.Cells(id.Body, 0, MaxSize*MaxSize+1)
	return id.BoxRows != usual && min(id.BoxRows, id.BoxColumns) > 1 && bad < 0 && len(cells) == id.Size()*id.Size()
}

// readSolo reads the givens, then a jigsaw's walls, then a Killer's walls and sums.
func (c *code) readSolo(text string) {
	id, _ := solo.Parse(text)
	if id.Seed {
		c.refuse(0, solo.SeedCause, solo.SeedHint)
		return
	}
	if !c.setSize(id.Size()) {
		return
	}
	// To Solo, boxes one cell wide mean a jigsaw.
	jigsaw := id.Jigsaw || id.BoxColumns == 1
	parts, wanted := strings.Split(id.Body, ","), 1
	if jigsaw {
		wanted++
	}
	if id.Killer {
		wanted += 2
	}
	if len(parts) != wanted {
		c.refuse(id.Offset, fmt.Sprintf("this Solo ID has %s between commas, but should have %d", scan.Count(len(parts), "part"), wanted), "copy the whole ID")
		return
	}
	at := id.Offset
	next := func() (part string, offset int) {
		part, offset = parts[0], at
		parts, at = parts[1:], at+len(part)+1
		return part, offset
	}
	for cell, digit := range c.soloNumbers(next()) {
		if digit > 0 {
			c.add(Clue{Rule: "given", Cells: []Cell{c.cellAt(cell)}, Numbers: []int{digit}})
		}
	}
	if jigsaw {
		c.Regions = c.soloAreas(next())
	} else {
		c.BoxRows, c.BoxColumns = id.BoxRows, id.BoxColumns
	}
	if id.Diagonals {
		c.addDiagonals()
	}
	if id.Killer {
		cages := c.soloAreas(next())
		if sums := c.soloNumbers(next()); len(c.faults) == 0 {
			c.addCages(cages, sums)
		}
	}
	if id.Offset+len(id.Body) < len(text) {
		c.note("the text after the Solo ID was not used", true)
	}
}

// soloNumbers gives each cell's number, or 0.
func (c *code) soloNumbers(grid string, offset int) (numbers []int) {
	cells, bad := solo.Cells(grid, 0, 4*MaxSize*MaxSize)
	switch {
	case bad >= 0:
		c.refuse(offset+bad, scan.Quote(grid[bad:bad+1])+" has no place in a Solo ID", "")
		return nil
	case len(cells) != c.Size*c.Size:
		c.refuse(offset, fmt.Sprintf("this part of the Solo ID has %s, but should have %d", scan.Count(len(cells), "cell"), c.Size*c.Size), "copy the whole ID")
		return nil
	}
	for _, cell := range cells {
		if len(cell.Digits) > 3 {
			c.refuse(offset+cell.Offset, scan.Quote(cell.Digits)+" is too large for a Solo ID", "")
		}
		n, _ := strconv.Atoi(cell.Digits)
		numbers = append(numbers, n)
	}
	return numbers
}

func (c *code) soloAreas(walls string, offset int) []int {
	areas, ok := solo.Areas(walls, c.Size)
	if !ok {
		c.refuse(offset, fmt.Sprintf("these walls of the Solo ID do not fit a %d×%d grid", c.Size, c.Size), "copy the whole ID")
	}
	return areas
}

// addCages takes each cell's cage, and the sums, which stand in one cell of each cage.
func (c *code) addCages(cageOf, sums []int) {
	cages := make([]Clue, slices.Max(cageOf)+1)
	for cell, i := range cageOf {
		cages[i].Cells = append(cages[i].Cells, c.cellAt(cell))
		if sums[cell] > 0 {
			cages[i].Numbers = append(cages[i].Numbers, sums[cell])
		}
	}
	for _, cage := range cages {
		if first := cage.Cells[0]; len(cage.Numbers) != 1 {
			c.refuse(0, fmt.Sprintf("the Solo ID gives the cage at %s %s", first.name(), scan.Count(len(cage.Numbers), "sum")), "")
		}
		cage.Rule = "cage"
		c.add(cage)
	}
}
