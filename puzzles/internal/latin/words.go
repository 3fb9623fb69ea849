package latin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
	"github.com/cpsolve/cpsolve/puzzles/steps"
)

// maxListed is the most fillings or combinations that a sentence spells out.
const maxListed = 4

// maxListedValues is the most numbers that they have together in a terse sentence.
const maxListedValues = 12

// fillings says how a clue can still be filled, as briefly as explains what it rules out.
func (a *attempt) fillings(why *steps.Why, c *clueState, survivors []set) string {
	var ordered, combinations [][]uint8
	var used, removed set
	for w, word := range survivors {
		for i, cell := range c.Cells {
			word &^= c.Table.anyOf(i, why.Shown(cell)&a.domains[cell], w)
		}
		for f := range word.Places() {
			filling := c.Table.filling(64*w + f)
			ordered, combinations = append(ordered, filling), append(combinations, slices.Sorted(slices.Values(filling)))
			for _, v := range filling {
				used |= 1 << v
			}
		}
	}
	for _, values := range why.RuledOut() {
		removed |= values
	}
	slices.SortFunc(combinations, slices.Compare)
	combinations = slices.CompactFunc(combinations, slices.Equal)
	brief := func(tuples [][]uint8) bool {
		return !a.terse || len(tuples) < maxListed && len(tuples)*len(c.Cells) <= maxListedValues
	}
	switch {
	case ordered == nil: // a supposition, told after what refutes it more simply
	case len(c.Cells) > 1 && used&removed == 0 && len(combinations) <= maxListed && brief(combinations):
		return "can only be made of " + a.tuples(combinations)
	case len(ordered) <= 2*maxListed && brief(ordered):
		slices.SortFunc(ordered, slices.Compare)
		return fmt.Sprintf("can only have %s in %s", a.tuples(ordered), a.cellList(c.Cells))
	}
	return "cannot be completed with " + why.RuledOutList("or")
}

func (a *attempt) tuples(tuples [][]uint8) string {
	return prose.List(mapped(tuples, func(tuple []uint8) string {
		text := strings.Join(mapped(tuple, func(v uint8) string { return strconv.Itoa(a.values[v]) }), " ")
		if len(tuple) > 1 {
			return "[" + text + "]"
		}
		return text
	}), "or")
}

func (b *board) lineNames(lines []int) []string {
	return mapped(lines, func(l int) string { return b.lines[l].name })
}

// lineList joins the names of lines, as in "rows 2 and 5" if they are all rows or all columns.
func (b *board) lineList(lines []int) string {
	names := b.lineNames(lines)
	for _, kind := range []string{"row", "column"} {
		if !slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, kind+" ") }) {
			return kind + "s " + prose.List(mapped(names, func(name string) string { return name[len(kind)+1:] }), "and")
		}
	}
	return prose.List(names, "and")
}

func mapped[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// later puts off words until a step shows them. The hunt for chains explains far more than is shown.
type later func() string

func (words later) String() string { return words() }

func (b *board) cellList(cells []int) string {
	return prose.List(mapped(cells, func(cell int) string { return b.entries[cell].Name }), "and")
}

// clueInLines names a clue, with the lines that narrow its fillings.
func (b *board) clueInLines(c *clueState) later {
	return func() string {
		switch lines := b.linesWithin(c.Cells); {
		case b.terse:
		case len(lines) > 2:
			return c.name + ", with no repeat in a line,"
		case len(lines) > 0:
			return c.name + ", with no repeat in " + prose.List(b.lineNames(lines), "or") + ","
		}
		return c.name
	}
}
