package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
)

// A summariser is a layer that can speak of several entries or values at once. It returns "" where it has nothing shorter to say.
type summariser interface {
	sayAll(entries []Entry, values []int) string
}

func (b *Board) sayAll(places, values []int) string {
	entries := make([]Entry, len(places))
	for i, place := range places {
		entries[i] = b.entries[place]
	}
	s, ok := entries[0].layer.(summariser)
	if !ok || slices.ContainsFunc(entries, func(e Entry) bool { return e.layer != entries[0].layer }) {
		return ""
	}
	return s.sayAll(entries, values)
}

// runs splits cells into straight runs, each with at least so many cells or else just one.
func runs(cells []Cell, least int, directions ...Direction) (all [][]Cell) {
	left := map[Cell]bool{}
	for _, c := range cells {
		left[c] = true
	}
	for _, first := range cells {
		if !left[first] {
			continue
		}
		longest := []Cell{first}
		for _, d := range directions {
			var run []Cell
			for c := first; left[c]; c = c.Step(d) {
				run = append(run, c)
			}
			if len(run) >= least && len(run) > len(longest) {
				longest = run
			}
		}
		for _, c := range longest {
			delete(left, c)
		}
		all = append(all, longest)
	}
	return all
}

// cellNames names cells, with three or more in a line as in "r1c2 to r1c7".
func cellNames(cells []Cell, directions ...Direction) (names []string) {
	for _, run := range runs(cells, 3, directions...) {
		name := run[0].String()
		if len(run) > 1 {
			name += " to " + run[len(run)-1].String()
		}
		names = append(names, name)
	}
	return names
}

func (m *Marks) sayAll(entries []Entry, values []int) string {
	verb, rest, _ := strings.Cut([...]string{m.absent, m.present}[values[0]], " ")
	plural, known := map[string]string{"is": "are", "has": "have"}[verb]
	if len(entries) == 1 || len(values) > 1 || !known {
		return ""
	}
	var cells []Cell
	for _, e := range entries {
		cells = append(cells, e.Cell)
	}
	return strings.TrimSpace(prose.List(cellNames(cells, East, South), "and") + " " + plural + " " + rest)
}

var sideWords = [...]string{North: "above", East: "right of", South: "below", West: "left of"}

func (e *Edges) sayAll(entries []Entry, values []int) string {
	if len(entries) == 1 || len(values) > 1 {
		return ""
	}
	conjunction := [...]string{"or", "and"}[values[0]]
	var places []string
	switch e.style {
	case loopStyle:
		places = stretches(entries)
	case fenceStyle:
		places = e.sidesByCell(entries, conjunction)
	case wallStyle:
		places = sidesInRuns(entries, conjunction)
	}
	return "there is " + e.thing(values[0]) + " " + prose.List(places, conjunction)
}

// stretches names lines through the middles of cells, and joins those that go straight on.
func stretches(entries []Entry) (places []string) {
	for _, d := range [...]Direction{East, South} {
		for _, run := range runs(cellsFacing(entries, d), 1, d) {
			places = append(places, fmt.Sprintf("from %v to %v", run[0], run[len(run)-1].Step(d)))
		}
	}
	return places
}

func cellsFacing(entries []Entry, d Direction) (cells []Cell) {
	for _, e := range entries {
		if e.direction() == d {
			cells = append(cells, e.Cell)
		}
	}
	return cells
}

func sidesInRuns(entries []Entry, conjunction string) (places []string) {
	for _, d := range [...]Direction{East, South} {
		if cells := cellsFacing(entries, d); cells != nil {
			places = append(places, sideWords[d]+" "+prose.List(cellNames(cells, East, South), conjunction))
		}
	}
	if len(places) == 2 {
		places[0] += ","
	}
	return places
}

// sidesByCell names sides by few cells, as in "above and left of r1c2".
func (e *Edges) sidesByCell(entries []Entry, conjunction string) (places []string) {
	for entries = slices.Clone(entries); len(entries) > 0; {
		cell, sides := entries[0].Cell, sidesOf(entries, entries[0].Cell)
		for _, entry := range entries {
			for _, c := range [...]Cell{entry.Cell, entry.To} {
				if more := sidesOf(entries, c); e.board.Has(c) && len(more) > len(sides) {
					cell, sides = c, more
				}
			}
		}
		if len(sides) == len(Directions) {
			sides = []string{map[string]string{"and": "on every side of", "or": "on any side of"}[conjunction]}
		}
		places = append(places, prose.List(sides, conjunction)+" "+cell.String())
		entries = slices.DeleteFunc(entries, func(entry Entry) bool { return entry.Cell == cell || entry.To == cell })
	}
	if last := len(places) - 1; last > 0 && strings.Contains(strings.Join(places, " "), " "+conjunction+" ") {
		places[last-1] += ","
	}
	return places
}

func sidesOf(entries []Entry, c Cell) (sides []string) {
	for _, d := range [...]Direction{North, South, West, East} {
		if next := c.Step(d); slices.ContainsFunc(entries, func(e Entry) bool { return e.Cell == c && e.To == next || e.Cell == next && e.To == c }) {
			sides = append(sides, sideWords[d])
		}
	}
	return sides
}

func (*Bridges) sayAll(entries []Entry, values []int) string {
	least, most := values[0], values[len(values)-1]
	what, conjunction := bridgeCount("", most), "and"
	switch {
	case most == 0:
		conjunction = "or"
	case most-least >= len(values):
		what = "are " + strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", " or ") + " bridges"
	case least == 0:
		what = bridgeCount("at most ", most)
	case least < most:
		what = fmt.Sprintf("are %d %s %d bridges", least, map[bool]string{true: "or", false: "to"}[most == least+1], most)
	}
	var places []string
	for _, e := range entries {
		places = append(places, fmt.Sprintf("from %v to %v", e.Cell, e.To))
	}
	return "there " + what + " " + prose.List(places, conjunction)
}

func bridgeCount(bound string, n int) string {
	if n < 2 {
		return "is " + bound + [...]string{"no bridge", "one bridge"}[n]
	}
	return fmt.Sprintf("are %s%d bridges", bound, n)
}
