package boards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// A Codec reads one part of a link's data. A link is refused if a token that
// it gives does not match the syntax's Cell, or its Margin.
type Codec struct {
	read    func(d *decoder)
	unknown *string
}

// Unknown gives the codec that has text in place of each token that starts with "?".
// The empty text makes a blank: use it only where such a clue means nothing.
func (c Codec) Unknown(text string) Codec { return Codec{c.read, &text} }

// The codecs. Each comment ends with kinds whose links use it.
var (
	// SmallNumbers gives cells of "0" to "4" and "?": Akari, Slitherlink.
	SmallNumbers = cellCodec(smallNumber)
	// Digits gives cells of "0" to "9" and "?": Sukoro.
	Digits = cellCodec(singleDigit)
	// Numbers gives cells of any number and "?": Nurikabe, Hashi, Fillomino.
	Numbers = cellCodec(hexNumber)
	// FullNumbers gives a number or "?" in every cell: Hitori.
	FullNumbers = cellCodec(fullNumber)
	// Arrows gives cells of a number or "?", and then "n", "e", "s" or "w" if
	// there is an arrow, such as "2e". A block with no clue is "x": Yajilin.
	Arrows = cellCodec(arrow)
	// Circles gives cells of "w" for white and "b" for black: Masyu, Yin-Yang.
	Circles = Codec{read: readCircles}
	// Sums gives cells of "x" and `DOWN\ACROSS`, and adds the top row and left column that links leave out: Kakuro.
	Sums = Codec{read: readSums}
	// Borders gives the Labels: Star Battle, Heyawake, LITS.
	Borders = Codec{read: readBorders}
	// RoomNumbers follows Borders, and gives a number or "?" in the first cell of a region: Heyawake.
	RoomNumbers = Codec{read: readRoomNumbers}
	// Runs gives lists of numbers in Top and Left: Nonogram.
	Runs = Codec{read: readRuns}
	// Margins gives at most one number or "?" for each line in Top and Left, and
	// in Bottom and Right if the syntax has AllSides: Skyscrapers.
	Margins = Codec{read: readMargins}
	// FirstSetting gives the first of the Settings: Star Battle.
	FirstSetting = Codec{read: readFirstSetting}
)

// packed takes n values below base, of which each character holds a group.
func (d *decoder) packed(n, base int, weights []int, put func(i, value int)) {
	for first := 0; first < n && !d.failed(); first += len(weights) {
		d.mark = d.at
		group := d.digits(1, base*weights[0])
		for i, weight := range weights[:min(len(weights), n-first)] {
			put(first+i, group/weight%base)
		}
	}
}

func readCircles(d *decoder) {
	d.packed(len(d.layout.Tokens), 3, []int{9, 3, 1}, func(cell, colour int) { d.put(cell, [...]string{"", "w", "b"}[colour]) })
}

func readBorders(d *decoder) {
	l, bits := d.layout, []int{16, 8, 4, 2, 1}
	right, below := make([]bool, len(l.Tokens)), make([]bool, len(l.Tokens))
	d.packed(l.Rows*(l.Columns-1), 2, bits, func(i, bit int) { right[i+i/(l.Columns-1)] = bit == 1 })
	d.packed((l.Rows-1)*l.Columns, 2, bits, func(i, bit int) { below[i] = bit == 1 })
	l.Labels = l.areas(func(a, b int) bool {
		if b == a+l.Columns {
			return !below[a]
		}
		return !right[a]
	})
	for cell, region := range l.Labels {
		if right[cell] && l.Labels[cell+1] == region || below[cell] && l.Labels[cell+l.Columns] == region {
			text := "a border at " + d.cellName(cell) + " has one region on both sides, and was not used"
			l.Notes = append(l.Notes, formats.Note{Position: d.start, Text: text, Unsure: true})
			return
		}
	}
}

func readRoomNumbers(d *decoder) {
	var firstCells []int
	for cell, region := range d.layout.Labels {
		if region == len(firstCells) {
			firstCells = append(firstCells, cell)
		}
	}
	if firstCells == nil {
		d.fail("the syntax's Link needs Borders before RoomNumbers", "")
	}
	d.each(len(firstCells), hexNumber, func(region int, text string) { d.put(firstCells[region], text) })
}

// readMarginNumbers reads the sides as one list, with the places of each line in turn, nearest to the board first.
func (d *decoder) readMarginNumbers(sides []side, depth func(s side) int) {
	type place struct {
		side side
		line int
	}
	var places []place
	for _, s := range sides {
		*s.clues = make([][]Token, *s.lines)
		for line := range *s.lines {
			places = append(places, slices.Repeat([]place{{s, line}}, depth(s))...)
		}
	}
	d.each(len(places), hexNumber, func(i int, text string) {
		s, line := places[i].side, places[i].line
		token := d.token(text, d.margin, func() string { return fmt.Sprintf("%s %d", s.noun, line+1) })
		if token.Text != "" && (d.Single || token.Text != "0") {
			(*s.clues)[line] = slices.Insert((*s.clues)[line], 0, token)
		}
	})
	for _, at := range places {
		if clues := &(*at.side.clues)[at.line]; *clues == nil && !d.Single {
			*clues = []Token{{Text: "0", Position: d.start, Source: d.line.Source}}
		}
	}
}

func readRuns(d *decoder) {
	l, sides := d.layout, d.layout.sides()
	d.readMarginNumbers([]side{sides[topSide], sides[leftSide]}, func(s side) int { return (l.Rows + l.Columns - *s.lines + 1) / 2 })
}

func readMargins(d *decoder) {
	sides := d.layout.sides()
	order := []side{sides[topSide], sides[leftSide]}
	if d.AllSides {
		order = []side{sides[topSide], sides[bottomSide], sides[leftSide], sides[rightSide]}
	}
	d.readMarginNumbers(order, func(side) int { return 1 })
}

func readFirstSetting(d *decoder) {
	text, _, found := strings.Cut(d.text[d.at:d.end], "/")
	switch d.mark = d.at; {
	case len(d.Settings) == 0:
		d.fail("the syntax's Link has FirstSetting, but the syntax has no Settings", "")
	case !found:
		d.fail("the link is cut short, or has no number of "+d.Settings[0].Name, "")
	default:
		d.set(d.Settings[0], text, d.line, d.position().Column-1)
		d.at += len(text) + 1
	}
}
