package cages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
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
	labels := map[string]bool{}
	for _, cage := range p.Cages {
		if cage.Label != "" && labels[cage.Label] {
			faults = append(faults, cage.fault("two cages have the label "+quote(cage.Label), ""))
		}
		labels[cage.Label] = true
		if fault := cage.checkClue(p.Values); fault != nil {
			faults = append(faults, fault)
		}
	}
	return append(faults, p.coverFaults()...)
}

func checkSize(size int) string {
	if size < 1 || size > MaxSize {
		return fmt.Sprintf("the grid's size is %d, outside the limits of 1 to %d", size, MaxSize)
	}
	return ""
}

func (c Cage) checkClue(values []int) *formats.Fault {
	switch {
	case len(c.Cells) == 0:
		return c.fault(c.name()+" has no cells", "")
	case strings.IndexByte("+-*/=?", byte(c.Op)) < 0:
		return c.fault(fmt.Sprintf("%s has the unknown operator %q", c.name(), rune(c.Op)), operatorHint)
	case c.Op == Given && len(c.Cells) > 1:
		return c.fault(fmt.Sprintf(`"=" gives the value of one cell, but %s has %d cells`, c.name(), len(c.Cells)), "use one of + - * /")
	}
	return nil
}

// coverFaults finds the cells that are outside the grid, in two cages or in none.
func (p Puzzle) coverFaults() formats.Faults {
	var faults formats.Faults
	owners := make([]int, p.Size*p.Size) // a cage's index, plus one
	for i, cage := range p.Cages {
		for _, cell := range cage.Cells {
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
		faults = append(faults, &formats.Fault{Position: p.Start, Cause: cause})
	}
	return faults
}

func (c Cage) fault(cause, hint string) *formats.Fault {
	return &formats.Fault{Position: c.Position, Source: c.Source, Cause: cause, Hint: hint}
}

func (c Cage) name() string {
	if c.Label == "" {
		return "the cage " + c.Clue()
	}
	return "cage " + quote(c.Label)
}

func (c Cage) place() string {
	if c.Position.Line == 0 {
		return c.name()
	}
	return fmt.Sprintf("%s on line %d", c.name(), c.Position.Line)
}

// connected reports whether cells, which must be in order, form one piece.
func connected(cells []Cell) bool {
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

// quote shows a piece of a file in a message.
func quote(text string) string {
	if runes := []rune(text); len(runes) > 30 {
		text = string(runes[:27]) + "..."
	}
	return `"` + text + `"`
}

// someOf lists the first few items.
func someOf(items []string) string {
	const few = 8
	if len(items) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:few], ", "), len(items)-few)
	}
	return strings.Join(items, ", ")
}
