package board

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
)

// A Drafter says how to draft a puzzle of one kind. The kit redraws a draft until it has one
// solution, and then leaves out clues until it has the grade asked for. It drops a draft with
// no solution, so a drafter may err. The functions may run on several drafts at once.
type Drafter struct {
	// Size is the usual number of rows and columns, by default 10.
	Size int
	// Grades, if set, are the only ones that the kind comes in. The default is medium, or else the first.
	Grades []puzzles.Difficulty
	// Check, if set, refuses a size or settings that cannot be made.
	Check func(d *Draft) error
	// Draw draws a random solution.
	Draw func(d *Draft)
	// Redraw, if set, changes the solution a little, at or near a cell where two solutions differ
	// or reasoning is stuck. A change for the worse is undone. Without it, the kit draws afresh.
	Redraw func(d *Draft, near Cell)
	// Write, if set, writes every clue that could be given. It follows each Draw and Redraw, and starts with blank cells.
	Write func(d *Draft)
}

// A Draft is a puzzle in the making.
type Draft struct {
	// Board has the size, the settings and what is written so far, but no entries.
	*Board
	// Random is the only randomness that a drafter may use.
	Random *rand.Rand
	// Difficulty is the grade asked for.
	Difficulty puzzles.Difficulty
	// Sketch is where a drafter keeps its solution, in numbers of its own choice.
	// Do not range over it, since a map's order does not follow from the seed.
	Sketch map[Cell]int

	offers []offer
	loop   outline
}

// An offer is a clue that may give way to a weaker text.
type offer struct {
	cell   Cell
	weaker string
}

// Give writes a text that stays in a cell.
func (d *Draft) Give(c Cell, text string) { d.Tokens[d.index(c)].Text = text }

// Offer writes a clue that the kit may replace by the weaker text, which is "" to leave it out.
func (d *Draft) Offer(c Cell, text, weaker string) {
	d.Give(c, text)
	d.offers = append(d.offers, offer{c, weaker})
}

// Shuffled returns a copy of the cells in random order.
func (d *Draft) Shuffled(cells []Cell) []Cell { return shuffled(d.Random, cells) }

func shuffled[T any](random *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// Near returns the cells up to reach rows and columns away from c, in random order.
func (d *Draft) Near(c Cell, reach int) []Cell {
	return d.Shuffled(d.Rectangle(Cell{Row: c.Row - reach, Column: c.Column - reach}, Cell{Row: c.Row + reach, Column: c.Column + reach}))
}

// Area returns the cells that can be reached from one through cells that are in, itself first.
func (d *Draft) Area(from Cell, in func(Cell) bool) []Cell {
	cells, seen := []Cell{from}, make([]bool, len(d.cells))
	seen[d.index(from)] = true
	for i := 0; i < len(cells); i++ {
		for _, way := range Directions {
			if next := cells[i].Step(way); d.Has(next) && !seen[d.index(next)] && in(next) {
				seen[d.index(next)], cells = true, append(cells, next)
			}
		}
	}
	return cells
}

// IsConnected reports whether the cells that are in form one area, and not none.
func (d *Draft) IsConnected(in func(Cell) bool) bool {
	first, count := Cell{}, 0
	for _, c := range d.cells {
		if in(c) {
			first, count = c, count+1
		}
	}
	return count > 0 && len(d.Area(first, in)) == count
}

// DrawRegions divides the board into n random connected regions of uneven size, and at most one for each cell.
func (d *Draft) DrawRegions(n int) {
	d.Labels = slices.Repeat([]int{-1}, len(d.cells))
	var front []Cell
	for label, c := range d.Shuffled(d.cells)[:min(n, len(d.cells))] {
		d.Labels[d.index(c)], front = label, append(front, c)
	}
	for len(front) > 0 {
		i := d.Random.IntN(len(front))
		free := slices.DeleteFunc(d.Neighbours(front[i]), func(c Cell) bool { return d.Region(c) >= 0 })
		if len(free) == 0 {
			front = slices.Delete(front, i, i+1)
			continue
		}
		next := free[d.Random.IntN(len(free))]
		d.Labels[d.index(next)], front = d.Region(front[i]), append(front, next)
	}
}

// MoveBorder hands a cell, or one near it, to another region. All stay
// connected, and only in an easy puzzle does one shrink to a single cell.
func (d *Draft) MoveBorder(near Cell) {
	for _, c := range append([]Cell{near}, d.Near(near, 1)...) {
		own := d.Region(c)
		others := slices.DeleteFunc(d.Neighbours(c), func(next Cell) bool { return d.Region(next) == own })
		stays := func(other Cell) bool { return other != c && d.Region(other) == own }
		if len(others) > 0 && (d.Difficulty == puzzles.Easy || len(d.Regions()[own]) > 2) && d.IsConnected(stays) {
			d.Labels[d.index(c)] = d.Region(d.Shuffled(others)[0])
			return
		}
	}
}

// blank returns a copy of the solution, with nothing written.
func (d *Draft) blank() *Draft {
	layout := &boards.Layout{
		Rows: d.Rows, Columns: d.Columns, Settings: d.Settings,
		Tokens: make([]boards.Token, len(d.cells)), Labels: slices.Clone(d.Labels),
	}
	next := &Draft{Board: New(layout), Random: d.Random, Difficulty: d.Difficulty, Sketch: maps.Clone(d.Sketch), loop: d.loop}
	next.loop.inside = slices.Clone(d.loop.inside)
	return next
}

// orderRegions numbers the regions as a layout must.
func (d *Draft) orderRegions() {
	numbers := map[int]int{}
	for i, label := range d.Labels {
		if _, known := numbers[label]; !known {
			numbers[label] = len(numbers)
		}
		d.Labels[i] = numbers[label]
	}
}

// without returns the layout with some of the offers weakened.
func (d *Draft) without(offers []offer) *boards.Layout {
	layout := *d.Layout
	layout.Tokens = slices.Clone(d.Tokens)
	for _, o := range offers {
		layout.Tokens[d.index(o.cell)].Text = o.weaker
	}
	return &layout
}
