package cages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// buildCages joins the grid's labels to their clues.
func (r *reader) buildCages(g grid, strays []*line) {
	t := &r.table
	if len(r.pending) == 0 && !r.faults.Any() {
		r.fault(r.lines[g.first], "this grid has no clues", layoutHint)
		return
	}
	r.assignClues(strays)
	givens := t.digitsAreGivens()
	for i := range t.regions {
		if region := &t.regions[i]; t.isGap(region) {
			r.puzzle.Partial = true
		} else if !region.mentioned && (!givens || !scan.IsNumber(region.label)) {
			r.missingClue(region)
		}
	}
	r.settleDashes()
	style := styleOf(r.pending)
	size := r.puzzle.Size
	cages := make([]Cage, 0, len(t.regions))
	space := make([]Cell, len(t.owners))
	cell := Cell{Column: -1}
	for _, owner := range t.owners {
		if cell.Column++; cell.Column == size {
			cell = Cell{Row: cell.Row + 1}
		}
		region := &t.regions[owner]
		switch {
		case region.clue == nil && givens && scan.IsNumber(region.label) && g.square():
			space[0] = cell
			cages = append(cages, r.givenCage(g, region.label, space[:1:1]))
			space = space[1:]
			continue
		case region.clue == nil:
			continue
		case region.cage == 0:
			cages = append(cages, Cage{Label: region.label, Cells: space[:0:region.cells]})
			space, region.cage = space[region.cells:], len(cages)
			cells := region.cells
			if region.clue.op == Given && !g.square() { // the extra cell is the grid's fault
				cells = 1
			}
			r.setClue(&cages[region.cage-1], region.clue, cells, style)
		}
		cage := &cages[region.cage-1]
		cage.Cells = append(cage.Cells, cell)
	}
	r.puzzle.Cages = cages
	r.addGivens()
}

// assignClues gives each clue to its region, and reports those that are left over.
func (r *reader) assignClues(strays []*line) {
	for _, c := range r.pending {
		_, isGiven := r.cellOf(c)
		switch region := r.table.match(c.label); {
		case isGiven:
		case region == nil && slices.ContainsFunc(strays, func(l *line) bool { return strings.Contains(l.Body, c.label) }):
		case region == nil:
			r.faults.At(&c.line.Line, c.start, "the clue for "+scan.Quote(c.label)+" is unused: the grid has no cell with that label", r.unusedHint())
		case region.clue != nil:
			cause := fmt.Sprintf("repeated clue: cage %s already has one, on line %d", scan.Quote(region.label), region.clue.line.Number)
			r.faults.At(&c.line.Line, c.start, cause, "keep one clue for each label")
		default:
			region.clue = c
		}
	}
}

func (r *reader) unusedHint() string {
	for i := range r.table.regions {
		if region := &r.table.regions[i]; !region.mentioned && !scan.IsNumber(region.label) {
			return "did you mean " + scan.Quote(region.label) + ", which has no clue?"
		}
	}
	return "remove the clue, or put its label in the grid"
}

func (r *reader) missingClue(region *region) {
	hint := "add a clue such as " + scan.Quote(region.label+"=12+")
	if r.options.Partial {
		hint += ", or " + scan.Quote(region.label+"=?") + ` if it has no sum; "." is a cell in no cage`
	}
	if slices.ContainsFunc(r.pending, func(c *clue) bool { return strings.EqualFold(c.label, region.label) }) {
		hint = "the grid has this label in both cases, and they are different cages"
	}
	r.faults.At(&region.line.Line, region.offset, "missing clue: cage "+scan.Quote(region.label)+" has no clue", hint)
}

// givenCage makes the cage for a number that stands in the grid.
func (r *reader) givenCage(g grid, digits string, cells []Cell) Cage {
	l := r.rowsOf(g)[cells[0].Row]
	offset := r.cellsOf(l, g.style)[cells[0].Column].offset
	value, err := strconv.Atoi(digits)
	values := r.values()
	if err != nil || values == nil && (value < 1 || value > g.width) || values != nil && !slices.Contains(values, value) {
		cause := fmt.Sprintf("%s has no clue, and as a given it is not one of this grid's values", scan.Quote(digits))
		r.faults.At(&l.Line, offset, cause, "")
	}
	return Cage{Op: Given, Target: int64(value), Cells: cells, Position: l.At(offset), Source: l.Source}
}
