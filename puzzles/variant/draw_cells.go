package variant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// What lies under a digit is pale. Marks never differ by colour alone, so that they can be printed in grey.
const (
	black      diagram.Colour = 0xff000000
	white      diagram.Colour = 0xffffffff
	darkGrey   diagram.Colour = 0xff909090
	midGrey    diagram.Colour = 0xffc8c8c8
	paleGrey   diagram.Colour = 0xffe4e4e4
	paleRed    diagram.Colour = 0xfffbdcdc
	paleGreen  diagram.Colour = 0xffdcf2dc
	paleBlue   diagram.Colour = 0xffdcecfb
	paleViolet diagram.Colour = 0xffebe0f7
	blue       diagram.Colour = 0xff7dbbea
	green      diagram.Colour = 0xff72d17e
	violet     diagram.Colour = 0xffe6b3f2
	orange     diagram.Colour = 0xfff5b478
	pink       diagram.Colour = 0xfff59fb0
)

type drawing = func(*diagram.Diagram, Clue)

func numerals(numbers []int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

// numeral returns the clue's number, or nothing if it has none.
func (c Clue) numeral() string { return strings.Join(numerals(c.Numbers), " ") }

// inLines sets numbers in lines of so many.
func inLines(numbers []int, perLine int) (lines []string) {
	for line := range slices.Chunk(numerals(slices.Sorted(slices.Values(numbers))), perLine) {
		lines = append(lines, strings.Join(line, " "))
	}
	return lines
}

func drawGiven(d *diagram.Diagram, c Clue) { d.Write(c.Cells[0], c.numeral()) }

func drawCandidates(d *diagram.Diagram, c Clue) {
	d.Disc(diagram.Badge{Radius: 44, Lines: inLines(c.Numbers, 3)}, c.Cells...)
	d.Legend("Small digits: a cell's choices")
}

// drawDiagonal takes the heights of its left and right ends, as shares of the board's.
func drawDiagonal(left, right float64) drawing {
	return func(d *diagram.Diagram, _ Clue) {
		side, style := float64(d.Rows*diagram.CellSide), diagram.Style{Stroke: blue, Width: 4}
		d.Figure(style, board.Cell{}, diagram.Polyline{Points: []diagram.Point{{Y: left * side}, {X: side, Y: right * side}}})
		d.LegendFor(diagram.Pen{Style: style}, "Diagonal: no repeats")
	}
}

// outlined draws around a group, with its number after a prefix.
func outlined(style diagram.Style, prefix, legend string) drawing {
	return func(d *diagram.Diagram, c Clue) {
		d.Outline(style, prefix+c.numeral(), c.Cells)
		d.LegendFor(diagram.Pen{Style: style}, legend)
	}
}

var (
	drawCage         = outlined(diagram.CageStyle(), "", "")
	drawSum          = outlined(diagram.Style{Stroke: black, Width: 3.5, Gap: 8, Cap: diagram.RoundCap}, "=", "Sum: digits may repeat")
	drawAllDifferent = outlined(diagram.Style{Stroke: darkGrey, Width: 3, Dash: 20, Gap: 7}, "", "All different")
)

func drawExtraRegion(d *diagram.Diagram, c Clue) {
	d.Tint(paleBlue, c.Cells...)
	d.Outline(diagram.Style{Stroke: blue, Width: 2, Cap: diagram.SquareCap}, "", c.Cells)
	d.LegendFor(diagram.Pen{Style: diagram.Style{Stroke: blue, Width: 24}, Core: diagram.Style{Stroke: paleBlue, Width: 20}}, "Extra region: no repeats")
}

func drawClone(d *diagram.Diagram, c Clue) {
	style := diagram.Style{Stroke: darkGrey, Width: 5, Cap: diagram.SquareCap}
	d.Tint(paleViolet, slices.Concat(c.Head, c.Cells)...)
	d.Outline(style, "", c.Head, c.Cells)
	d.LegendFor(diagram.Pen{Style: style}, "Clones share a letter")
	offset := func(i int) [2]int {
		return [2]int{c.Cells[i].Row - c.Head[i].Row, c.Cells[i].Column - c.Head[i].Column}
	}
	shifted := true
	for i := range c.Cells {
		shifted = shifted && offset(i) == offset(0)
	}
	if shifted {
		return
	}
	// A copy that is turned or scattered must show which cells match.
	for i := range c.Cells {
		d.Label(c.Head[i], "#"+strconv.Itoa(i+1))
		d.Label(c.Cells[i], "#"+strconv.Itoa(i+1))
	}
}

func drawIndexer(tint diagram.Colour, letter, of string) drawing {
	return func(d *diagram.Diagram, c Clue) {
		d.Tint(tint, c.Cells...)
		for _, cell := range c.Cells {
			d.Label(cell, letter)
		}
		d.Legend(letter + ": " + of + " indexer")
	}
}

// stated draws a rule that has no picture.
func stated(legend string) drawing { return func(d *diagram.Diagram, _ Clue) { d.Legend(legend) } }

// statedWith is like stated, and ends with the clue's numbers, or else the usual ones.
func statedWith(legend string, usual ...int) drawing {
	return func(d *diagram.Diagram, c Clue) {
		d.Legend(legend + " " + strings.Join(numerals(c.numbersOr(usual...)), " or "))
	}
}

// parityStyle has a rim, which shows on a thermometer's bulb.
var parityStyle = diagram.Style{Fill: 0xffd8d8d8, Stroke: 0xffa8a8a8, Width: 1.5}

func drawOdd(d *diagram.Diagram, c Clue) {
	d.Disc(diagram.Badge{Style: parityStyle, Radius: 34}, c.Cells...)
	d.Legend("Grey circle: odd")
}

func drawEven(d *diagram.Diagram, c Clue) {
	d.Square(diagram.Badge{Style: parityStyle, Radius: 32}, c.Cells...)
	d.Legend("Grey square: even")
}

func drawExtreme(greatest bool) drawing {
	return func(d *diagram.Diagram, c Clue) {
		d.Tint(paleGrey, c.Cells...)
		d.Chevrons(c.Cells[0], greatest)
	}
}

func drawGreaterThan(d *diagram.Diagram, c Clue) { d.Sign(c.Cells[0], c.Cells[1], ">") }

// drawDot writes a dot's number only if it is not the usual one.
func drawDot(fill diagram.Colour, sign string, usual int) drawing {
	return func(d *diagram.Diagram, c Clue) {
		dot := diagram.Badge{Style: diagram.Style{Fill: fill, Stroke: black, Width: 2.5}, Radius: 11, Sign: sign}
		if c.numbersOr(usual)[0] != usual {
			dot.Radius, dot.Lines, dot.Sign = 15, []string{c.numeral()}, sign+c.numeral()
		}
		d.Disc(dot, c.Cells...)
	}
}

func drawLetter(letter string) drawing {
	return func(d *diagram.Diagram, c Clue) {
		d.Disc(diagram.Badge{Style: diagram.Style{Fill: white}, Radius: 16, Lines: []string{letter}, Sign: letter}, c.Cells...)
	}
}

func drawQuadruple(d *diagram.Diagram, c Clue) {
	circle := diagram.Badge{Style: diagram.Style{Fill: white, Stroke: black, Width: 2.5}, Radius: 28, Lines: inLines(c.Numbers, 2)}
	d.Disc(circle, c.Cells...)
}
