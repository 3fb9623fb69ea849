package variants

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// killerStart matches the sides of a box, and the letters of variants.
var killerStart = lazy.Regexp(`^(\d{1,2})x(\d{1,2}):(?:([a-z]*):)?k:`)

// readKillerString reads JSudoku's code. It has a number for each cell: 256 times the sum, plus the number of the cage.
func (c *code) readKillerString(text string) {
	m := killerStart().FindStringSubmatch(text)
	c.BoxRows, _ = strconv.Atoi(m[1])
	c.BoxColumns, _ = strconv.Atoi(m[2])
	switch {
	case !c.setSize(c.BoxRows * c.BoxColumns):
		return
	case m[3] == "d":
		c.addDiagonals()
	case m[3] != "":
		c.refuse(len(m[1]+m[2])+2, "the Killer string has the unknown rule "+scan.Quote(m[3]), `only "d", for the diagonals, is known`)
		return
	}
	if c.BoxRows != c.BoxColumns {
		c.BoxRows, c.BoxColumns = min(c.BoxRows, c.BoxColumns), max(c.BoxRows, c.BoxColumns)
		c.note(fmt.Sprintf("the boxes were taken to be %d tall and %d wide", c.BoxRows, c.BoxColumns), true)
	}
	at := len(m[0])
	fields := strings.Split(strings.TrimSuffix(text[at:], ":"), ":")
	if len(fields) != c.Size*c.Size {
		c.refuse(len(text), fmt.Sprintf("the Killer string has %s, but should have %d", scan.Count(len(fields), "cell"), c.Size*c.Size), "copy the whole of it, on one line")
		return
	}
	clueOf := map[int]int{}
	for cell, field := range fields {
		n, err := strconv.ParseUint(strings.TrimSpace(field), 10, 16)
		sum, cage := int(n/256), int(n%256)
		i, seen := clueOf[cage]
		switch {
		case err != nil:
			c.refuse(at, scan.Quote(field)+" has no place in a Killer string", "")
		case sum == 0:
			// The cell is in no cage.
		case !seen:
			clueOf[cage] = len(c.Clues)
			c.add(Clue{Rule: "cage", Cells: []Cell{c.cellAt(cell)}, Numbers: []int{sum}})
		case c.Clues[i].Numbers[0] != sum:
			c.refuse(at, fmt.Sprintf("the Killer string gives one cage the sums %d and %d", c.Clues[i].Numbers[0], sum), "")
		default:
			c.Clues[i].Cells = append(c.Clues[i].Cells, c.cellAt(cell))
		}
		at += len(field) + 1
	}
}
