package variant

import "github.com/cpsolve/cpsolve/formats/variants"

var lineRules = []Rule{
	{
		Syntax: written("cage", variants.Group, 0, 1, "killercage"),
	},
	{
		Syntax: written("sum", variants.Group, 1, 1, ""),
	},
	{
		Syntax: written("thermometer", variants.Line, 0, 0, "thermometer"),
	},
	{
		Syntax: written("slow-thermometer", variants.Line, 0, 0, "slowthermometer"),
	},
	{
		Syntax: written("arrow", variants.Arrow, 0, 0, "arrow"),
	},
	{
		Syntax: written("palindrome", variants.Line, 0, 0, "palindrome"),
	},
	{
		Syntax: written("renban", variants.Line, 0, 0, "renban"),
	},
	{
		Syntax: written("whisper", variants.Line, 0, 1, "whispers"),
	},
	{
		Syntax: written("between", variants.Line, 0, 0, "betweenline"),
	},
	{
		Syntax: written("region-sum", variants.Line, 0, 0, "regionsumline"),
	},
	{
		Syntax: written("entropic", variants.Line, 0, 0, "entropicline"),
	},
	{
		Syntax: written("zipper", variants.Line, 0, 0, "zipperline"),
	},
	{
		Syntax: written("little-killer", variants.Diagonal, 1, 1, "littlekillersum"),
	},
	{
		Syntax: written("sandwich", variants.Outside, 1, 1, "sandwichsum"),
	},
	{
		Syntax: written("skyscraper", variants.Outside, 1, 1, "skyscraper"),
	},
	{
		Syntax: written("x-sum", variants.Outside, 1, 1, "xsum"),
	},
}
