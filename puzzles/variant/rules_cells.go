package variant

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

var cellRules = []Rule{
	{
		Syntax: ofDigits(written("given", variants.Single, 1, 1, "")),
		Says:   "The cell holds the digit.",
		Draw:   drawGiven,
		Means: func(g *Grid, c Clue) []engine.Constraint {
			g.Given(c.Cells[0], c.Numbers[0])
			return all(g.At(c.Cells[0]).Eq(c.Numbers[0]))
		},
	},
	{
		Syntax: ofDigits(written("candidates", variants.Single, 1, 16, "")),
		Says:   "The cell holds one of the digits.",
		Draw:   drawCandidates,
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.only(c.Cells[0], func(digit int) bool { return slices.Contains(c.Numbers, digit) })
		},
	},
	{
		Syntax: written("positive-diagonal", variants.Whole, 0, 0, "diagonal+"),
		Says:   "No digit repeats on the diagonal from the bottom left to the top right.",
		Draw:   drawDiagonal(1, 0),
		Means: func(g *Grid, _ Clue) []engine.Constraint {
			return g.different(g.cellsWhere(func(c board.Cell) bool { return c.Row+c.Column == g.Size-1 }))
		},
	},
	{
		Syntax: written("negative-diagonal", variants.Whole, 0, 0, "diagonal-"),
		Says:   "No digit repeats on the diagonal from the top left to the bottom right.",
		Draw:   drawDiagonal(0, 1),
		Means: func(g *Grid, _ Clue) []engine.Constraint {
			return g.different(g.cellsWhere(func(c board.Cell) bool { return c.Row == c.Column }))
		},
	},
	{
		Syntax: written("extra-region", variants.Group, 0, 0, "extraregion"),
		Says:   "No digit repeats in the shaded region.",
		Draw:   drawExtraRegion,
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.different(c.Cells) },
	},
	{
		Syntax:       written("disjoint-groups", variants.Whole, 0, 0, "disjointgroups"),
		Says:         "Cells that have the same place in their boxes hold different digits.",
		Draw:         stated("Disjoint groups: no repeats at one place of the boxes"),
		Means:        func(g *Grid, _ Clue) []engine.Constraint { return g.different(g.disjointGroups()...) },
		Part:         func(cells []board.Cell) string { return "the disjoint group of " + cells[0].String() },
		NeedsRegions: true,
	},
	{
		Syntax: written("anti-knight", variants.Whole, 0, 0, "antiknight"),
		Says:   "Cells that are a knight's move apart hold different digits.",
		Draw:   stated("Anti-knight: no repeats a knight's move apart"),
		Means:  func(g *Grid, _ Clue) []engine.Constraint { return g.differAcross(knightMoves) },
		Part:   func([]board.Cell) string { return "a knight's move" },
	},
	{
		Syntax: written("anti-king", variants.Whole, 0, 0, "antiking"),
		Says:   "Cells that touch at a corner hold different digits.",
		Draw:   stated("Anti-king: no repeats in cells that touch"),
		Means:  func(g *Grid, _ Clue) []engine.Constraint { return g.differAcross(cornerMoves) },
		Part:   func([]board.Cell) string { return "a king's move" },
	},
	{
		Syntax: written("non-consecutive", variants.Whole, 0, 0, "nonconsecutive"),
		Says:   "Cells that share a side never hold consecutive digits.",
		Draw:   stated("Neighbours are never consecutive"),
		Means:  func(g *Grid, _ Clue) []engine.Constraint { return g.unmarked(differBy.never(1)) },
		Part:   pairPhrase("the non-consecutive pair %v and %v"),
	},
	{
		Syntax: written("odd", variants.Single, 0, 0, "odd"),
		Says:   "A cell with a grey circle holds an odd digit.",
		Draw:   drawOdd,
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.only(c.Cells[0], func(digit int) bool { return digit%2 == 1 })
		},
	},
	{
		Syntax: written("even", variants.Single, 0, 0, "even"),
		Says:   "A cell with a grey square holds an even digit.",
		Draw:   drawEven,
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.only(c.Cells[0], func(digit int) bool { return digit%2 == 0 })
		},
	},
	{
		Syntax: written("minimum", variants.Single, 0, 0, "minimum"),
		Says:   "The cell is less than each that shares a side with it, unless that is a minimum too.",
		Draw:   drawExtreme(false),
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.extreme(c.Cells[0], constraint.Lt, "minimum") },
	},
	{
		Syntax: written("maximum", variants.Single, 0, 0, "maximum"),
		Says:   "The cell is greater than each that shares a side with it, unless that is a maximum too.",
		Draw:   drawExtreme(true),
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.extreme(c.Cells[0], constraint.Gt, "maximum") },
	},
	{
		Syntax: written("greater-than", variants.Pair, 0, 0, ""),
		Says:   "The sign between two cells points at the smaller digit.",
		Draw:   drawGreaterThan,
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return all(constraint.Compare(g.At(c.Cells[0]), constraint.Gt, g.At(c.Cells[1])))
		},
	},
	{
		Syntax: written("white-dot", variants.Pair, 0, 1, "difference"),
		Says:   "The digits on either side of a white dot differ by 1, or by its number.",
		Draw:   drawDot(white, "o", 1),
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.across(c.Cells, differBy.one(c.numbersOr(1)...)) },
	},
	{
		Syntax: written("black-dot", variants.Pair, 0, 1, "ratio"),
		Says:   "Of the digits on either side of a black dot, one is twice the other, or its number times the other.",
		Draw:   drawDot(black, "*", 2),
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.across(c.Cells, inRatio.one(c.numbersOr(2)...)) },
	},
	{
		Syntax: written("x", variants.Pair, 0, 0, ""),
		Says:   "The digits on either side of an X add up to 10.",
		Draw:   drawLetter("X"),
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.across(c.Cells, addUpTo.one(10)) },
	},
	{
		Syntax: written("v", variants.Pair, 0, 0, ""),
		Says:   "The digits on either side of a V add up to 5.",
		Draw:   drawLetter("V"),
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.across(c.Cells, addUpTo.one(5)) },
	},
	{
		Syntax: written("all-white-dots", variants.Whole, 0, 16, ""),
		Says:   "Neighbours with no dot between them do not differ by 1, or by any of the numbers given.",
		Draw:   statedWith("Neighbours with no dot never differ by", 1),
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.unmarked(differBy.never(c.numbersOr(1)...), "white-dot", "black-dot")
		},
		Part: pairPhrase("the pair %v and %v with no white dot"),
	},
	{
		Syntax: written("all-black-dots", variants.Whole, 0, 16, ""),
		Says:   "Of neighbours with no dot between them, neither is twice the other, or any of the numbers given times the other.",
		Draw:   statedWith("Neighbours with no dot never have the ratio", 2),
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.unmarked(inRatio.never(c.numbersOr(2)...), "white-dot", "black-dot")
		},
		Part: pairPhrase("the pair %v and %v with no black dot"),
	},
	{
		Syntax: written("all-xv", variants.Whole, 0, 2, ""),
		Says:   "Neighbours with no X or V between them do not add up to 5 or 10, or to any of the numbers given.",
		Draw:   statedWith("Neighbours with no X or V never add up to", 5, 10),
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.unmarked(addUpTo.never(c.numbersOr(5, 10)...), "x", "v")
		},
		Part: pairPhrase("the pair %v and %v with no X or V"),
	},
	{
		Syntax: ofDigits(written("quadruple", variants.Corner, 1, 4, "quadruple")),
		Says:   "The cells around the circle hold its digits, each at least as often as it is written.",
		Draw:   drawQuadruple,
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.including(c.Cells, c.Numbers) },
	},
	{
		Syntax: written("clone", variants.Copy, 0, 0, "clone"),
		Says:   "The two shapes hold the same digits in the same places.",
		Draw:   drawClone,
		Means: func(g *Grid, c Clue) (same []engine.Constraint) {
			for i, cell := range c.Cells {
				same = append(same, constraint.Compare(g.At(c.Head[i]), constraint.Eq, g.At(cell)))
			}
			return same
		},
		Part: pairPhrase("the cloned pair %v and %v"),
	},
	{
		Syntax: written("row-indexer", variants.Group, 0, 0, "rowindexer"),
		Says:   "The cell's digit says in which row of its column the number of its own row stands.",
		Draw:   drawIndexer(paleBlue, "R", "row"),
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.index(c.Cells, func(c board.Cell) []board.Cell { return g.Column(c.Column) })
		},
		Part: pairPhrase("the row indexer from %v to %v"),
	},
	{
		Syntax: written("column-indexer", variants.Group, 0, 0, "columnindexer"),
		Says:   "The cell's digit says in which column of its row the number of its own column stands.",
		Draw:   drawIndexer(paleRed, "C", "column"),
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.index(c.Cells, func(c board.Cell) []board.Cell { return g.Row(c.Row) })
		},
		Part: pairPhrase("the column indexer from %v to %v"),
	},
	{
		Syntax: written("box-indexer", variants.Group, 0, 0, "boxindexer"),
		Says:   "The cell's digit says at which place of its box, row by row, the number of its own place stands.",
		Draw:   drawIndexer(paleGreen, "B", "box"),
		Means: func(g *Grid, c Clue) []engine.Constraint {
			return g.index(c.Cells, func(c board.Cell) []board.Cell { return g.Regions()[g.Region(c)] })
		},
		Part:         pairPhrase("the box indexer from %v to %v"),
		NeedsRegions: true,
	},
	{
		Syntax: written("all-different", variants.Group, 0, 0, ""),
		Says:   "The cells hold different digits.",
		Draw:   drawAllDifferent,
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.different(c.Cells) },
	},
}
