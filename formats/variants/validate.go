package variants

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Limits of one puzzle.
const (
	maxClues     = 2000
	maxClueCells = MaxSize * MaxSize
	maxNumber    = 1_000_000
)

// Validate checks the size, the boxes or regions, and that each clue has the cells
// and numbers that its rule's syntax asks for. The error is a [formats.Faults].
func (p Puzzle) Validate(syntaxes []Syntax) error {
	if cause := cmp.Or(checkSize(p.Size), p.checkBoxes(), p.checkRegions()); cause != "" {
		return formats.Faults{{Position: p.Start, Cause: cause}}
	}
	if len(p.Clues) > maxClues {
		return formats.Faults{{Position: p.Start, Cause: fmt.Sprintf("the puzzle has more than the limit of %d clues", maxClues)}}
	}
	var faults scan.Faults
	for _, c := range p.Clues {
		cause := "unknown rule " + scan.Quote(c.Rule)
		if s, ok := syntaxNamed(syntaxes, c.Rule); ok {
			if cause = s.check(c, p.Size); cause == "" {
				continue
			}
		}
		faults.Add(&formats.Fault{Position: cmp.Or(c.Position, p.Start), Source: c.Source, Cause: cause})
	}
	return faults.Take()
}

func syntaxNamed(syntaxes []Syntax, name string) (Syntax, bool) {
	if i := slices.IndexFunc(syntaxes, func(s Syntax) bool { return s.Name == name }); i >= 0 {
		return syntaxes[i], true
	}
	return Syntax{}, false
}

func checkSize(size int) string {
	if size < MinSize || size > MaxSize {
		return fmt.Sprintf("the grid's size is %d, outside the limits of %d to %d", size, MinSize, MaxSize)
	}
	return ""
}

func (p Puzzle) checkBoxes() string {
	switch {
	case p.BoxRows == 0 && p.BoxColumns == 0:
	case min(p.BoxRows, p.BoxColumns) < 1 || max(p.BoxRows, p.BoxColumns) > p.Size || p.BoxRows*p.BoxColumns != p.Size:
		return fmt.Sprintf("boxes of %d×%d do not have %d cells", p.BoxRows, p.BoxColumns, p.Size)
	case p.Regions != nil:
		return "a puzzle has boxes or regions, not both"
	}
	return ""
}

func (p Puzzle) checkRegions() string {
	if p.Regions != nil && len(p.Regions) != p.Size*p.Size {
		return fmt.Sprintf("the regions are given for %d cells, but the grid has %d", len(p.Regions), p.Size*p.Size)
	}
	counts := map[int]int{}
	for _, region := range p.Regions {
		counts[region]++
	}
	for i, region := range p.Regions {
		switch first := (Cell{i / p.Size, i % p.Size}); {
		case region < -1:
			return "the region of " + first.name() + " has a negative number"
		case region >= 0 && counts[region] > p.Size:
			return fmt.Sprintf("the region of %s has %s, not %d", first.name(), scan.Count(counts[region], "cell"), p.Size)
		}
	}
	return ""
}

// check gives what is wrong with a clue, if anything.
func (s Syntax) check(c Clue, size int) string {
	cause := s.checkCells(c, size)
	if cause == "" {
		cause = cmp.Or(s.Shape.check(c, size), s.checkNumbers(c.Numbers, size))
	}
	if cause == "" {
		return ""
	}
	return s.Name + ": " + cause
}

func (s Syntax) checkNumbers(numbers []int, size int) string {
	switch n := len(numbers); {
	case n > 0 && s.Most == 0:
		return "this rule takes no number"
	case n != s.Most && s.Fewest == s.Most:
		return fmt.Sprintf("a clue has %s, not %d", scan.Count(s.Most, "number"), n)
	case n < s.Fewest || n > s.Most:
		return fmt.Sprintf("a clue has %d to %d numbers, not %d", s.Fewest, s.Most, n)
	}
	least, most := 0, maxNumber
	if s.Digits {
		least, most = 1, size
	}
	for _, n := range numbers {
		if n < least || n > most {
			return fmt.Sprintf("%d is outside the limits of %d to %d", n, least, most)
		}
	}
	return ""
}

func (s Syntax) checkCells(c Clue, size int) string {
	if len(c.Cells) > maxClueCells || len(c.Head) > maxClueCells {
		return fmt.Sprintf("the clue has more than the limit of %d cells", maxClueCells)
	}
	lists := [][]Cell{c.Cells}
	switch {
	case s.Shape == Arrow || s.Shape == Copy:
		lists = append(lists, c.Head)
	case s.Shape != Outside && s.Shape != Diagonal && len(c.Head) > 0:
		return "a clue is one list of cells, with no head"
	}
	for n, cells := range lists {
		mayCross := n == 0 && (s.Shape == Line || s.Shape == Arrow)
		for i, cell := range cells {
			switch {
			case !cell.within(size):
				return cell.offGrid(size)
			case i > 0 && cells[i-1] == cell, !mayCross && slices.Contains(cells[:i], cell):
				return cell.name() + " is listed twice"
			}
		}
	}
	return ""
}

func (s Shape) check(c Clue, size int) string {
	n := len(c.Cells)
	fits, wanted := false, "has a shape that is not known"
	switch s {
	case Whole:
		fits, wanted = n == 0, "has no cells"
	case Single:
		fits, wanted = n == 1, "is one cell"
	case Pair:
		fits, wanted = n == 2 && c.Cells[0].sharesSide(c.Cells[1]), "is two cells that share a side"
	case Corner:
		fits, wanted = surroundCorner(c.Cells, size), "is the cells around one corner"
	case Group:
		fits, wanted = n > 0, "has at least one cell"
	case Line:
		fits, wanted = n > 1, "has at least two cells"
	case Arrow:
		fits, wanted = n > 0 && len(c.Head) > 0, "has a circle and a shaft"
	case Copy:
		fits, wanted = n > 0 && len(c.Head) == n, "is two lists with the same number of cells"
	case Outside:
		fits, wanted = crossesGrid(c, size) && c.Head[0].sharesSide(c.Cells[0]), "is a whole row or column"
	case Diagonal:
		fits, wanted = crossesGrid(c, size) && !c.Head[0].sharesSide(c.Cells[0]), "is a whole diagonal, from edge to edge"
	}
	if fits {
		return ""
	}
	return "a clue " + wanted
}

func surroundCorner(cells []Cell, size int) bool {
	if len(cells) == 0 {
		return false
	}
	for _, back := range cellsBetween(Cell{}, Cell{1, 1}) {
		first := cells[0].less(back)
		around := slices.DeleteFunc(cellsBetween(first, first.plus(Cell{1, 1})), func(c Cell) bool { return !c.within(size) })
		if slices.Equal(cells, around) {
			return true
		}
	}
	return false
}

// crossesGrid reports whether a clue's cells go straight from its place in the margin to the far edge.
func crossesGrid(c Clue, size int) bool {
	return len(c.Head) == 1 && len(c.Cells) > 0 && !c.Head[0].within(size) && c.Head[0].touches(c.Cells[0]) &&
		slices.Equal(c.Cells, c.Head[0].ray(c.Cells[0].less(c.Head[0]), size))
}
