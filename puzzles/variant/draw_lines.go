package variant

import (
	"cmp"
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

func solid(colour diagram.Colour, width float64) diagram.Style {
	return diagram.Style{Stroke: colour, Width: width, Cap: diagram.RoundCap}
}

// Each line has a pattern of its own, as well as its usual colour.
var (
	thermometerPen = diagram.Pen{Style: solid(midGrey, 26)}
	slowPen        = diagram.Pen{Style: solid(midGrey, 26), Core: diagram.Style{Stroke: white, Width: 10, Gap: 20, Cap: diagram.RoundCap}}
	palindromePen  = diagram.Pen{Style: solid(0xffb4b4b4, 16), Core: solid(white, 5)}
	renbanPen      = diagram.Pen{Style: solid(violet, 19)}
	whisperPen     = diagram.Pen{Style: solid(green, 10)}
	regionSumPen   = diagram.Pen{Style: diagram.Style{Stroke: blue, Width: 14, Dash: 26, Gap: 7}}
	entropicPen    = diagram.Pen{Style: diagram.Style{Stroke: orange, Width: 17, Gap: 18, Cap: diagram.RoundCap}}
	zipperPen      = diagram.Pen{Style: diagram.Style{Stroke: pink, Width: 18, Dash: 5, Gap: 5}, Core: solid(pink, 5)}
	modularPen     = diagram.Pen{Style: solid(0xff7fd0d0, 18), Core: diagram.Style{Stroke: white, Width: 5, Dash: 14, Gap: 10}}
	nabnerPen      = diagram.Pen{Style: solid(0xffe0cf70, 18), Core: solid(darkGrey, 2)}

	betweenStyle     = diagram.Style{Stroke: 0xffa0a8d8, Width: 7}
	doubleArrowStyle = diagram.Style{Stroke: 0xffc54b8b, Width: 5, Dash: 14, Gap: 5}
)

const circleRadius = 39

func drawLine(pen diagram.Pen, legend string) drawing {
	return func(d *diagram.Diagram, c Clue) {
		d.Stroke(pen, c.Cells...)
		d.LegendFor(pen, legend)
	}
}

func drawThermometer(d *diagram.Diagram, c Clue) {
	d.Stroke(thermometerPen, c.Cells...)
	d.Disc(diagram.Badge{Style: diagram.Style{Fill: midGrey}, Radius: circleRadius}, c.Cells[0])
}

func drawSlowThermometer(d *diagram.Diagram, c Clue) {
	drawLine(slowPen, "Slow thermometer")(d, c)
	d.Disc(diagram.Badge{Style: diagram.Style{Fill: white, Stroke: midGrey, Width: 12}, Radius: circleRadius - 1}, c.Cells[0])
}

func drawWhisper(d *diagram.Diagram, c Clue) {
	usual := (d.Rows + 1) / 2
	drawLine(whisperPen, "Whisper: "+numerals([]int{usual})[0]+" or more apart")(d, c)
	if c.numbersOr(usual)[0] != usual {
		d.Square(diagram.Badge{Style: diagram.Style{Fill: white, Stroke: green, Width: 3}, Radius: 14, Lines: []string{c.numeral()}}, c.Cells[:2]...)
		d.Legend("A number on a whisper is its least difference")
	}
}

func drawZipper(d *diagram.Diagram, c Clue) {
	drawLine(zipperPen, "Zipper")(d, c)
	if n := len(c.Cells); n%2 == 1 {
		d.Disc(diagram.Badge{Style: diagram.Style{Fill: paleRed, Stroke: pink, Width: 5}, Radius: 29}, c.Cells[n/2])
	} else {
		d.Square(diagram.Badge{Style: diagram.Style{Fill: pink}, Radius: 13}, c.Cells[n/2-1:n/2+1]...)
	}
}

// drawRinged draws a line with a circle at each end.
func drawRinged(style diagram.Style, legend string) drawing {
	return func(d *diagram.Diagram, c Clue) {
		pen := diagram.Pen{Style: style}
		d.LegendFor(pen, legend)
		pen.ShortOfStart, pen.ShortOfEnd = circleRadius, circleRadius
		d.Stroke(pen, c.Cells...)
		for _, end := range [...]board.Cell{c.Cells[0], c.Cells[len(c.Cells)-1]} {
			d.Disc(diagram.Badge{Style: style, Radius: circleRadius}, end)
		}
	}
}

func drawArrow(d *diagram.Diagram, c Clue) {
	style := solid(darkGrey, 4)
	if len(c.Head) == 1 {
		d.Disc(diagram.Badge{Style: style, Radius: circleRadius}, c.Head...)
	} else {
		d.Stroke(diagram.Pen{Style: solid(darkGrey, 2*circleRadius+4), Core: solid(white, 2*circleRadius-4)}, c.Head...)
	}
	if !slices.IsSortedFunc(c.Head, func(a, b board.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }) {
		d.Label(c.Head[0], "1st")
		d.Legend("1st: a pill's first digit")
	}
	distance := func(from board.Cell) float64 {
		return math.Hypot(float64(from.Row-c.Cells[0].Row), float64(from.Column-c.Cells[0].Column))
	}
	start := slices.MinFunc(c.Head, func(a, b board.Cell) int { return cmp.Compare(distance(a), distance(b)) })
	// The head ends short of the middle, where a digit would hide it.
	d.Stroke(diagram.Pen{Style: style, ShortOfStart: circleRadius, ShortOfEnd: 22, Arrow: true}, append([]board.Cell{start}, c.Cells...)...)
}

func drawOutside(sort string) drawing {
	return func(d *diagram.Diagram, c Clue) { d.Outside(c.Head[0], c.Cells[0], sort, c.numeral()) }
}
