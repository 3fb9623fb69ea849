package pencil

import (
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/board"
)

var hashiDrafter = board.Drafter{Draw: drawHashi, Redraw: redrawHashi, Write: writeHashi}

// Hashi's sketch has this for an island. In water it has the bridges that run across, or minus those that run down.
const hashiIsland = 3

func drawHashi(d *board.Draft) {
	d.Sketch[d.Shuffled(d.Cells())[0]] = hashiIsland
	for range 10 * (d.Rows + d.Columns) {
		islands := slices.DeleteFunc(d.Shuffled(d.Cells()), func(c board.Cell) bool { return d.Sketch[c] != hashiIsland })
		if len(islands) > len(d.Cells())/4 {
			return
		}
		for _, c := range islands {
			buildBridge(d, c)
		}
	}
}

func redrawHashi(d *board.Draft, near board.Cell) {
	for _, c := range d.Near(near, 1) {
		if d.Sketch[c] == hashiIsland {
			buildBridge(d, c)
		}
	}
}

// buildBridge leads from an island to a new one, or sets anew how many bridges lead to the next.
func buildBridge(d *board.Draft, from board.Cell) {
	isIsland := func(c board.Cell) bool { return d.Sketch[c] == hashiIsland }
	way, count := board.Directions[d.Random.IntN(4)], d.Random.IntN(3)
	ray := d.Ray(from, way, nil)
	ray = ray[:min(len(ray), 2+d.Random.IntN(4))]
	end := slices.IndexFunc(ray, isIsland)
	if end < 0 {
		if end = len(ray) - 1; end < 1 || count == 0 || slices.ContainsFunc(d.Neighbours(ray[end]), isIsland) {
			return
		}
	}
	sign := bridgeSign(way)
	if slices.ContainsFunc(ray[:end], func(c board.Cell) bool { return d.Sketch[c]*sign < 0 }) {
		return
	}
	old := d.Sketch[ray[0]]
	span := func(value int) {
		for _, c := range ray[:end] {
			d.Sketch[c] = value
		}
	}
	d.Sketch[ray[end]] = hashiIsland
	if span(sign * count); count == 0 && !isJoined(d, from, ray[end]) {
		span(old)
	}
}

func bridgeSign(way board.Direction) int {
	if way == board.North || way == board.South {
		return -1
	}
	return 1
}

func isJoined(d *board.Draft, from, to board.Cell) bool {
	seen := map[board.Cell]bool{from: true}
	for todo := []board.Cell{from}; len(todo) > 0; todo = todo[1:] {
		for _, way := range board.Directions {
			if d.Sketch[todo[0].Step(way)]*bridgeSign(way) > 0 {
				water := d.Ray(todo[0], way, func(c board.Cell) bool { return d.Sketch[c] != hashiIsland })
				if next := water[len(water)-1].Step(way); !seen[next] {
					seen[next], todo = true, append(todo, next)
				}
			}
		}
	}
	return seen[to]
}

func writeHashi(d *board.Draft) {
	for _, c := range d.Cells() {
		if d.Sketch[c] == hashiIsland {
			bridges := 0
			for _, way := range board.Directions {
				bridges += max(0, d.Sketch[c.Step(way)]*bridgeSign(way))
			}
			d.Give(c, strconv.Itoa(bridges))
		}
	}
}
