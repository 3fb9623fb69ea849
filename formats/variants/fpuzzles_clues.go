package variants

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

var (
	fDirections = map[string]Cell{"UL": {-1, -1}, "UR": {-1, 1}, "DL": {1, -1}, "DR": {1, 1}}
	// fPlaces has the fields that say where a clue of each shape is.
	fPlaces = map[Shape][]string{
		Single: {"cell"}, Pair: {"cells"}, Corner: {"cells"}, Group: {"cells"}, Line: {"lines"},
		Arrow: {"cells", "lines"}, Copy: {"cells", "cloneCells"}, Outside: {"cell"}, Diagonal: {"cell", "cells", "direction"},
	}
)

// readFClues reads the field of one rule.
func (c *code) readFClues(s Syntax, value any) {
	field := s.FPuzzles
	if s.Shape == Whole {
		if on, _ := value.(bool); !on {
			c.refuseValue(field, value)
		}
		c.add(Clue{Rule: s.Name})
		return
	}
	for _, o := range c.objects(field, value) {
		c.refuseOthers(field, o, append([]string{"value", "values", "outlineC", "fontC", "baseC", "width"}, fPlaces[s.Shape]...)...)
		numbers := append(c.numbers(field, o["value"]), c.numbers(field, o["values"])...)
		if (s.Name == "cage" || s.Name == "little-killer") && slices.Equal(numbers, []int{0}) {
			c.note("a sum of 0 in "+scan.Quote(field)+" was taken to mean no sum", true)
			numbers = nil
		}
		clues := c.placeFClue(s, o)
		if len(clues) == 0 || len(numbers) == 0 && s.Fewest > 0 {
			c.noteUnfinished(field)
			continue
		}
		for _, clue := range clues {
			clue.Rule, clue.Numbers = s.Name, numbers
			c.add(clue)
		}
	}
}

func (c *code) noteUnfinished(field string) {
	c.note("a clue of "+scan.Quote(field)+" that lacks its value or its cells was not used", true)
}

func (c *code) readXV(value any) {
	for _, o := range c.objects("xv", value) {
		c.refuseOthers("xv", o, "cells", "value")
		letter, _ := o["value"].(string)
		switch rule := strings.ToLower(strings.TrimSpace(letter)); {
		case rule == "x" || rule == "v":
			c.add(Clue{Rule: rule, Cells: c.fCells("xv", o["cells"])})
		case isEmpty(o["value"]):
			c.noteUnfinished("xv")
		default:
			c.refuseValue("xv", o["value"])
		}
	}
}

// placeFClue gives the cells of a clue, or of each of its branches.
func (c *code) placeFClue(s Syntax, o object) (clues []Clue) {
	field := s.FPuzzles
	var clue Clue
	switch s.Shape {
	case Line:
		for _, line := range c.list(field, o["lines"]) {
			names := c.list(field, line)
			c.tracedLines[asJSON(names)] = true
			// A click on a bulb leaves a branch of one cell.
			if cells := c.fCells(field, names); len(cells) > 1 {
				clues = append(clues, Clue{Cells: cells})
			}
		}
		return clues
	case Arrow:
		return c.placeFArrow(field, o)
	case Single:
		clue.Cells = c.fCells(field, []any{o["cell"]})
	case Outside, Diagonal:
		clue = c.placeFOutside(s, o)
	case Copy:
		clue.Head, clue.Cells = c.fCells(field, o["cells"]), c.fCells(field, o["cloneCells"])
		if slices.Equal(clue.Head, clue.Cells) {
			return nil
		}
	case Corner:
		clue.Cells = inReadingOrder(c.fCells(field, o["cells"]))
	default:
		clue.Cells = c.fCells(field, o["cells"])
	}
	if len(clue.Cells)+len(clue.Head) == 0 {
		return nil
	}
	return []Clue{clue}
}

func (c *code) placeFArrow(field string, o object) (clues []Clue) {
	stored := c.fCells(field, o["cells"])
	head := inReadingOrder(stored)
	if !slices.Equal(head, stored) {
		c.note("a pill whose cells are stored in another order was read from left to right, and downwards", true)
	}
	for _, line := range c.list(field, o["lines"]) {
		switch cells := c.fCells(field, line); {
		case len(cells) < 2:
		case !slices.Contains(head, cells[0]):
			c.refuseOnce("a line of "+scan.Quote(field)+" does not start in its circle", "")
		default:
			clues = append(clues, Clue{Head: head, Cells: cells[1:]})
		}
	}
	return clues
}

func (c *code) placeFOutside(s Syntax, o object) Clue {
	clue := Clue{Head: c.fCells(s.FPuzzles, []any{o["cell"]})}
	if len(clue.Head) == 0 {
		return clue
	}
	inwards := func(place int) int { return cmp.Compare(min(max(place, 0), c.Size-1), place) }
	at := clue.Head[0]
	step := Cell{inwards(at.Row), inwards(at.Column)}
	if s.Shape == Diagonal {
		direction, _ := o["direction"].(string)
		step = fDirections[direction]
	}
	for step != (Cell{}) {
		if at = (Cell{at.Row + step.Row, at.Column + step.Column}); inwards(at.Row) != 0 || inwards(at.Column) != 0 {
			break
		}
		clue.Cells = append(clue.Cells, at)
	}
	if listed := c.fCells(s.FPuzzles, o["cells"]); len(clue.Cells) == 0 || len(listed) > 0 && !slices.Equal(inReadingOrder(listed), inReadingOrder(clue.Cells)) {
		name, _ := o["cell"].(string)
		c.refuseOnce("the clue of "+scan.Quote(s.FPuzzles)+" at "+name+" does not point from the margin along its cells", "")
	}
	return clue
}

// fCells reads names such as R1C2.
func (c *code) fCells(field string, value any) (cells []Cell) {
	for _, item := range c.list(field, value) {
		name, _ := item.(string)
		cell, ok := cellNamed(name)
		if !ok || max(cell.Row, cell.Column) > MaxSize {
			c.refuseValue(field, item)
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

func inReadingOrder(cells []Cell) []Cell {
	return slices.SortedFunc(slices.Values(cells), Cell.compare)
}
