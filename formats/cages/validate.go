package cages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Validate checks a puzzle that a program has built; those from [Read] always
// pass. The size must be in range, the values distinct, every cell in exactly
// one cage, and every clue well formed. Labels may be empty, but no others may
// repeat. The error is a [formats.Faults].
func (p Puzzle) Validate() error { return p.faults().Err() }

func (p Puzzle) faults() formats.Faults {
	if cause := checkSize(p.Size); cause != "" {
		return formats.Faults{{Position: p.Start, Cause: cause}}
	}
	var faults formats.Faults
	if cause := checkValues(p.Values, p.Size); cause != "" {
		faults = append(faults, &formats.Fault{Position: p.Start, Cause: cause})
	}
	for _, cage := range p.Cages {
		faults = append(faults, cage.checkClue(len(cage.Cells), p.Values))
	}
	overlaps, gaps := p.coverFaults()
	faults = slices.Concat(faults, p.labelFaults(), overlaps, formats.Faults{gaps})
	return slices.DeleteFunc(faults, func(f *formats.Fault) bool { return f == nil })
}

func (p Puzzle) labelFaults() (faults formats.Faults) {
	labels := map[string]bool{}
	for _, cage := range p.Cages {
		if cage.Label != "" && labels[cage.Label] {
			faults = append(faults, cage.fault("two cages have the label "+scan.Quote(cage.Label), ""))
		}
		labels[cage.Label] = true
	}
	return faults
}

func checkSize(size int) string {
	if size < 1 || size > MaxSize {
		return fmt.Sprintf("the grid's size is %d, outside the limits of 1 to %d", size, MaxSize)
	}
	return ""
}

func (c *Cage) checkClue(cells int, values []int) *formats.Fault {
	switch {
	case cells == 0:
		return c.fault(c.describe()+" has no cells", "")
	case strings.IndexByte("+-*/=?", byte(c.Op)) < 0:
		return c.fault(fmt.Sprintf("%s has the unknown operator %q", c.describe(), rune(c.Op)), operatorHint)
	case c.Op == Given && cells > 1:
		return c.fault(fmt.Sprintf(`"=" gives the value of one cell, but %s has %d cells`, c.describe(), cells), "use one of + - * /")
	case c.Target < 0 && !hasNegative(values):
		return c.fault(c.describe()+" has a negative target, but no value is negative", "for subtraction, put - after the number")
	}
	return nil
}

// coverFaults finds the cells that are outside the grid or in two cages, and those in none.
func (p Puzzle) coverFaults() (faults formats.Faults, gaps *formats.Fault) {
	owners := make([]int, p.Size*p.Size) // a cage's index, plus one
	for i, cage := range p.Cages {
		for _, cell := range cage.Cells {
			if len(faults) > scan.MaxFaults {
				return faults, nil
			}
			if min(cell.Row, cell.Column) < 0 || max(cell.Row, cell.Column) >= p.Size {
				faults = append(faults, cage.fault(fmt.Sprintf("cell %v is outside the %d×%d grid", cell, p.Size, p.Size), ""))
				continue
			}
			switch owner := &owners[cell.Row*p.Size+cell.Column]; *owner {
			case 0:
				*owner = i + 1
			case i + 1:
				faults = append(faults, cage.fault(fmt.Sprintf("cell %v is listed twice in this cage", cell), ""))
			default:
				faults = append(faults, cage.fault(fmt.Sprintf("cell %v is in two cages: this one and %s", cell, p.Cages[*owner-1].place()), ""))
			}
		}
	}
	var missing []string
	for i, owner := range owners {
		if owner == 0 {
			missing = append(missing, Cell{i / p.Size, i % p.Size}.String())
		}
	}
	if len(missing) > 0 {
		cause := fmt.Sprintf("no cage covers %s of the %d×%d grid", someOf(missing), p.Size, p.Size)
		gaps = &formats.Fault{Position: p.Start, Cause: cause, Hint: "a cage, or one of a cage's cells, is missing"}
	}
	return faults, gaps
}

func (c *Cage) fault(cause, hint string) *formats.Fault {
	return &formats.Fault{Position: c.Position, Source: c.Source, Cause: cause, Hint: hint}
}

func (c *Cage) describe() string {
	if c.Label == "" {
		return "the cage " + c.Clue()
	}
	return "cage " + scan.Quote(c.Label)
}

func (c *Cage) place() string {
	if c.Position.Line == 0 {
		return c.describe()
	}
	return fmt.Sprintf("%s on line %d", c.describe(), c.Position.Line)
}

// connected reports whether cells, which must be in order, form one piece.
func connected(cells []Cell) bool {
	if len(cells) <= 2 {
		first, last := cells[0], cells[len(cells)-1]
		return last.Row-first.Row+max(last.Column-first.Column, first.Column-last.Column) <= 1
	}
	var rows, reached [MaxSize + 2]uint32 // a bit for each column, with a margin above and below
	for _, cell := range cells {
		rows[cell.Row+1] |= 1 << cell.Column
	}
	top, bottom := cells[0].Row+1, cells[len(cells)-1].Row+1
	reached[top] = 1 << cells[0].Column
	for grown := true; grown; {
		grown = false
		for r := top; r <= bottom; r++ {
			next := rows[r] & (reached[r] | reached[r]<<1 | reached[r]>>1 | reached[r-1] | reached[r+1])
			grown = grown || next != reached[r]
			reached[r] = next
		}
	}
	return slices.Equal(rows[top:bottom+1], reached[top:bottom+1])
}

const operatorHint = "the operators are + - * / and, for one given cell, ="

// someOf lists the first few items.
func someOf(items []string) string {
	const few = 8
	if len(items) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:few], ", "), len(items)-few)
	}
	return strings.Join(items, ", ")
}
