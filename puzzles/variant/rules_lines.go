package variant

import (
	"cmp"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/variants"
)

var lineRules = []Rule{
	{
		Syntax: written("cage", variants.Group, 0, 1, "killercage"),
		Says:   "The digits in a cage differ, and add up to its number if it has one.",
		Draw:   drawCage,
		Means:  killerCage,
	},
	{
		Syntax: written("sum", variants.Group, 1, 1, ""),
		Says:   "The digits add up to the number, and may repeat.",
		Draw:   drawSum,
		Means:  plainSum,
	},
	{
		Syntax: written("thermometer", variants.Line, 0, 0, "thermometer"),
		Says:   "Digits rise along a thermometer, from its bulb.",
		Draw:   drawThermometer,
		Means:  thermometer,
		Refuse: refuseLoop,
	},
	{
		Syntax: written("slow-thermometer", variants.Line, 0, 0, "slowthermometer"),
		Says:   "Digits rise or stay the same along a slow thermometer, from its bulb.",
		Draw:   drawSlowThermometer,
		Means:  slowThermometer,
		Refuse: refuseLoop,
	},
	{
		Syntax: written("arrow", variants.Arrow, 0, 0, "arrow"),
		Says:   "The digits on an arrow add up to the number in its circle or pill.",
		Draw:   drawArrow,
		Means:  func(g *Grid, c Clue) []engine.Constraint { return g.spellsSum(c.Head, c.Cells) },
		Refuse: refuseWidePill,
	},
	{
		Syntax: written("palindrome", variants.Line, 0, 0, "palindrome"),
		Says:   "A palindrome reads the same from either end.",
		Draw:   drawLine(palindromePen, "Palindrome"),
		Means:  palindrome,
		Refuse: refuseLoop,
	},
	{
		Syntax: written("renban", variants.Line, 0, 0, "renban"),
		Says:   "A renban line holds consecutive digits, once each and in any order.",
		Draw:   drawLine(renbanPen, "Renban"),
		Means:  renban,
	},
	{
		Syntax: written("whisper", variants.Line, 0, 1, "whispers"),
		Says:   "Neighbours on a whisper differ by at least its number, or else by at least half the size.",
		Draw:   drawWhisper,
		Means:  whisper,
	},
	{
		Syntax: written("between", variants.Line, 0, 0, "betweenline"),
		Says:   "The digits on a between line lie strictly between those at its ends.",
		Draw:   drawRinged(betweenStyle, "Between line"),
		Means:  between,
		Refuse: refuseNothingBetween,
	},
	{
		Syntax:       written("region-sum", variants.Line, 0, 0, "regionsumline"),
		Says:         "The borders of the boxes cut a region sum line into parts with equal sums.",
		Draw:         drawLine(regionSumPen, "Region sum"),
		Means:        regionSum,
		NeedsRegions: true,
	},
	{
		Syntax: written("entropic", variants.Line, 0, 0, "entropicline"),
		Says:   "Any three cells in a row on an entropic line hold a low, a middle and a high digit.",
		Draw:   drawLine(entropicPen, "Entropic"),
		Means:  entropic,
	},
	{
		Syntax: written("zipper", variants.Line, 0, 0, "zipperline"),
		Says:   "Each two digits equally far from a zipper's middle have the same sum, which is the middle digit if there is one.",
		Draw:   drawZipper,
		Means:  zipper,
		Refuse: refuseLoop,
	},
	{
		Syntax: written("modular", variants.Line, 0, 0, "modularline"),
		Says:   "Any three cells in a row on a modular line leave different remainders when divided by 3.",
		Draw:   drawLine(modularPen, "Modular"),
		Means:  modular,
	},
	{
		Syntax: written("nabner", variants.Line, 0, 0, "nabner"),
		Says:   "No two digits anywhere on a nabner line are equal or consecutive.",
		Draw:   drawLine(nabnerPen, "Nabner"),
		Means:  nabner,
	},
	{
		Syntax: written("double-arrow", variants.Line, 0, 0, "doublearrow"),
		Says:   "The digits on a double arrow have the same sum as the two in its circles.",
		Draw:   drawRinged(doubleArrowStyle, "Double arrow"),
		Means:  doubleArrow,
		Refuse: func(size int, c Clue) string { return cmp.Or(refuseNothingBetween(size, c), refuseLoop(size, c)) },
	},
	{
		Syntax: written("little-killer", variants.Diagonal, 1, 1, "littlekillersum"),
		Says:   "The digits on the diagonal add up to the number, and may repeat.",
		Draw:   drawOutside("diagonal sum"),
		Means:  plainSum,
	},
	{
		Syntax: written("sandwich", variants.Outside, 1, 1, "sandwichsum"),
		Says:   "The digits between the 1 and the highest digit add up to the number.",
		Draw:   drawOutside("sandwich"),
		Means:  sandwich,
	},
	{
		Syntax: written("skyscraper", variants.Outside, 1, 1, "skyscraper"),
		Says:   "The number counts the digits that are higher than all before them, seen from its side.",
		Draw:   drawOutside("skyscraper"),
		Means:  skyscraper,
	},
	{
		Syntax: written("x-sum", variants.Outside, 1, 1, "xsum"),
		Says:   "The first X digits add up to the number, where X is the first digit.",
		Draw:   drawOutside("x-sum"),
		Means:  xSum,
	},
}
