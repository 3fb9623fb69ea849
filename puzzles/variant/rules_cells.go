package variant

import "github.com/cpsolve/cpsolve/formats/variants"

var cellRules = []Rule{
	{
		Syntax: written("given", variants.Single, 1, 1, ""),
	},
	{
		Syntax: written("candidates", variants.Single, 1, 16, ""),
	},
	{
		Syntax: written("positive-diagonal", variants.Whole, 0, 0, "diagonal+"),
	},
	{
		Syntax: written("negative-diagonal", variants.Whole, 0, 0, "diagonal-"),
	},
	{
		Syntax: written("extra-region", variants.Group, 0, 0, "extraregion"),
	},
	{
		Syntax: written("disjoint-groups", variants.Whole, 0, 0, "disjointgroups"),
	},
	{
		Syntax: written("anti-knight", variants.Whole, 0, 0, "antiknight"),
	},
	{
		Syntax: written("anti-king", variants.Whole, 0, 0, "antiking"),
	},
	{
		Syntax: written("non-consecutive", variants.Whole, 0, 0, "nonconsecutive"),
	},
	{
		Syntax: written("odd", variants.Single, 0, 0, "odd"),
	},
	{
		Syntax: written("even", variants.Single, 0, 0, "even"),
	},
	{
		Syntax: written("minimum", variants.Single, 0, 0, "minimum"),
	},
	{
		Syntax: written("maximum", variants.Single, 0, 0, "maximum"),
	},
	{
		Syntax: written("greater-than", variants.Pair, 0, 0, ""),
	},
	{
		Syntax: written("white-dot", variants.Pair, 0, 1, "difference"),
	},
	{
		Syntax: written("black-dot", variants.Pair, 0, 1, "ratio"),
	},
	{
		Syntax: written("x", variants.Pair, 0, 0, ""),
	},
	{
		Syntax: written("v", variants.Pair, 0, 0, ""),
	},
	{
		Syntax: written("all-white-dots", variants.Whole, 0, 16, ""),
	},
	{
		Syntax: written("all-black-dots", variants.Whole, 0, 16, ""),
	},
	{
		Syntax: written("all-xv", variants.Whole, 0, 2, ""),
	},
	{
		Syntax: written("quadruple", variants.Corner, 1, 4, "quadruple"),
	},
	{
		Syntax: written("clone", variants.Copy, 0, 0, "clone"),
	},
	{
		Syntax: written("row-indexer", variants.Group, 0, 0, "rowindexer"),
	},
	{
		Syntax: written("column-indexer", variants.Group, 0, 0, "columnindexer"),
	},
	{
		Syntax: written("box-indexer", variants.Group, 0, 0, "boxindexer"),
	},
	{
		Syntax: written("all-different", variants.Group, 0, 0, ""),
	},
}
