package wish

import (
	"flag"
	"fmt"
	"slices"
	"strings"
)

// A Symmetry is a way for a pattern of cells to repeat itself. The zero Symmetry leaves the choice open, and has no effect.
type Symmetry string

// Rotational is the symmetry of a half turn.
const Rotational Symmetry = "rotational"

// A motion moves a cell: it may swap its row and column, and then count either from the other end.
type motion struct{ swap, upward, leftward bool }

var symmetries = []struct {
	name    Symmetry
	aliases []string
	motions []motion // all of its group but the identity
}{
	{"none", nil, nil},
	{Rotational, []string{"180", "rotational180", "rotate180", "halfturn"}, []motion{{upward: true, leftward: true}}},
	{"quarter-turn", []string{"90", "rotational90", "rotate90", "quarter"}, []motion{{true, true, false}, {false, true, true}, {true, false, true}}},
	{"mirror", []string{"leftright"}, []motion{{leftward: true}}},
	{"flip", []string{"topbottom"}, []motion{{upward: true}}},
	{"mirrors", nil, []motion{{leftward: true}, {upward: true}, {upward: true, leftward: true}}},
	{"diagonal", nil, []motion{{swap: true}}},
}

func symmetryNames() string {
	var names []string
	for _, s := range symmetries {
		names = append(names, string(s.name))
	}
	return strings.Join(names, ", ")
}

// Declare adds the flag --symmetry, which arranges what is named.
func (s *Symmetry) Declare(flags *flag.FlagSet, what string) {
	flags.Var(s, "symmetry", "give the "+what+" this `symmetry`: "+symmetryNames())
}

// Set reads a name in any case and punctuation.
func (s *Symmetry) Set(text string) error {
	for _, known := range symmetries {
		if SameName(text, string(known.name)) || slices.Contains(known.aliases, plain(text)) {
			*s = known.name
			return nil
		}
	}
	return fmt.Errorf("it must be one of %s", symmetryNames())
}

func (s Symmetry) String() string { return string(s) }

// Maps returns where each cell goes under each of the symmetry's motions, the identity first. Cells count row by row.
func (s Symmetry) Maps(rows, columns int) (maps [][]int, err error) {
	motions := []motion{{}}
	for _, known := range symmetries {
		if known.name == s {
			motions = append(motions, known.motions...)
		}
	}
	for _, m := range motions {
		if m.swap && rows != columns {
			return nil, fmt.Errorf("%s symmetry needs a square grid, not %d×%d", s, rows, columns)
		}
		images := make([]int, rows*columns)
		for cell := range images {
			row, column := cell/columns, cell%columns
			if m.swap {
				row, column = column, row
			}
			if m.upward {
				row = rows - 1 - row
			}
			if m.leftward {
				column = columns - 1 - column
			}
			images[cell] = row*columns + column
		}
		maps = append(maps, images)
	}
	return maps, nil
}

// Orbits returns the sets of cells that the symmetry moves into one another.
func (s Symmetry) Orbits(rows, columns int) (orbits [][]int, err error) {
	maps, err := s.Maps(rows, columns)
	if err != nil {
		return nil, err
	}
	for cell := range rows * columns {
		var orbit []int
		for _, images := range maps {
			orbit = append(orbit, images[cell])
		}
		if slices.Sort(orbit); orbit[0] == cell {
			orbits = append(orbits, slices.Compact(orbit))
		}
	}
	return orbits, nil
}
