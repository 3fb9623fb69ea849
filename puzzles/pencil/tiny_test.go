package pencil_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// A tiny is a board for brute force, which shares nothing with the kit. Cells are numbered row by row.
type tiny struct {
	rows, columns int
	cells         []string
}

func drawTiny(r *rand.Rand, rows, columns int, words string) tiny {
	g, choices := tiny{rows, columns, make([]string, rows*columns)}, strings.Fields(words)
	for i := range g.cells {
		g.cells[i] = choices[r.IntN(len(choices))]
	}
	return g
}

func (g tiny) String() string {
	text := fmt.Sprintln(g.rows, g.columns)
	for row := range slices.Chunk(g.cells, g.columns) {
		text += strings.Join(row, " ") + "\n"
	}
	return text
}

func (g tiny) number(i int) int { n, _ := strconv.Atoi(g.cells[i]); return n }

func (g tiny) apart(i, j int) (down, across int) {
	down, across = i/g.columns-j/g.columns, i%g.columns-j%g.columns
	return max(down, -down), max(across, -across)
}

func (g tiny) adjacent(i, j int) bool { down, across := g.apart(i, j); return down+across == 1 }

// between returns the cells from i to j, without those two, if they are in one line.
func (g tiny) between(i, j int) (cells []int, inLine bool) {
	down, across := g.apart(i, j)
	step := 1
	if across == 0 {
		step = g.columns
	}
	for k := min(i, j) + step; k < max(i, j); k += step {
		cells = append(cells, k)
	}
	return cells, down == 0 || across == 0
}

func (g tiny) sees(i, j int) bool {
	cells, inLine := g.between(i, j)
	return inLine && !slices.ContainsFunc(cells, func(k int) bool { return g.cells[k] != "." })
}

func countIf(cells []int, is func(int) bool) (n int) {
	for _, i := range cells {
		if is(i) {
			n++
		}
	}
	return n
}

func components(cells []int, joined func(i, j int) bool) (areas [][]int) {
	for left := slices.Clone(cells); len(left) > 0; {
		area := []int{left[0]}
		for k := 0; k < len(area); k++ {
			left = slices.DeleteFunc(left, func(j int) bool {
				if j != area[k] && joined(area[k], j) {
					area = append(area, j)
					return true
				}
				return j == area[k]
			})
		}
		areas = append(areas, area)
	}
	return areas
}

// countMarkings counts the ways to split the cells into marked ones and the rest that are right.
func (g tiny) countMarkings(right func(marked, rest []int) bool) (n int) {
	var marked, rest []int
	for set := range 1 << len(g.cells) {
		marked, rest = marked[:0], rest[:0]
		for i := range g.cells {
			if set>>i&1 != 0 {
				marked = append(marked, i)
			} else {
				rest = append(rest, i)
			}
		}
		if right(marked, rest) {
			n++
		}
	}
	return n
}

func anyPair(cells []int, is func(i, j int) bool) bool {
	for k, i := range cells {
		if slices.ContainsFunc(cells[:k], func(j int) bool { return is(i, j) }) {
			return true
		}
	}
	return false
}

func (g tiny) akari() int {
	return g.countMarkings(func(lights, rest []int) bool {
		return !slices.ContainsFunc(lights, func(i int) bool { return g.cells[i] != "." }) && !anyPair(lights, g.sees) &&
			!slices.ContainsFunc(rest, func(i int) bool {
				if g.cells[i] == "." {
					return countIf(lights, func(j int) bool { return g.sees(i, j) }) == 0
				}
				return g.cells[i] != "x" && countIf(lights, func(j int) bool { return g.adjacent(i, j) }) != g.number(i)
			})
	})
}

func (g tiny) hitori() int {
	return g.countMarkings(func(shaded, white []int) bool {
		repeats := func(i, j int) bool {
			down, across := g.apart(i, j)
			return down*across == 0 && g.cells[i] == g.cells[j]
		}
		return !anyPair(shaded, g.adjacent) && !anyPair(white, repeats) && len(components(white, g.adjacent)) <= 1
	})
}

func (g tiny) nurikabe() int {
	isClue := func(i int) bool { return g.cells[i] != "." }
	return g.countMarkings(func(sea, land []int) bool {
		isPool := func(i int) bool {
			return (i+1)%g.columns != 0 && slices.Contains(sea, i+1) && slices.Contains(sea, i+g.columns) && slices.Contains(sea, i+g.columns+1)
		}
		isWrong := func(island []int) bool {
			return countIf(island, isClue) != 1 || countIf(island, func(i int) bool { return g.cells[i] == "?" || g.number(i) == len(island) }) != 1
		}
		return countIf(sea, isClue)+countIf(sea, isPool) == 0 && len(components(sea, g.adjacent)) <= 1 &&
			!slices.ContainsFunc(components(land, g.adjacent), isWrong)
	})
}

// starBattle goes on from the stars of the first rows, one in each.
func (g tiny) starBattle(stars ...int) (n int) {
	clash := func(i, j int) bool {
		down, across := g.apart(i, j)
		return across == 0 || max(down, across) == 1 || g.cells[i] == g.cells[j]
	}
	if anyPair(stars, clash) {
		return 0
	}
	if len(stars) == g.rows {
		return 1
	}
	for column := range g.columns {
		n += g.starBattle(append(stars, len(stars)*g.columns+column)...)
	}
	return n
}

// shikaku covers the first free cell in each way.
func (g tiny) shikaku(covered int) (n int) {
	first := 0
	for covered>>first&1 != 0 {
		first++
	}
	if first == len(g.cells) {
		return 1
	}
	for last := first; last < len(g.cells); last++ {
		var tile []int
		set := 0
		for i := first; i <= last; i++ {
			if i%g.columns >= first%g.columns && i%g.columns <= last%g.columns {
				tile, set = append(tile, i), set|1<<i
			}
		}
		if set&covered == 0 && countIf(tile, func(i int) bool { return g.cells[i] != "." }) == 1 &&
			countIf(tile, func(i int) bool { return g.number(i) == len(tile) }) == 1 {
			n += g.shikaku(covered | set)
		}
	}
	return n
}

func (g tiny) hashi() int {
	var islands []int
	var spans [][2]int
	for i, text := range g.cells {
		if text != "." {
			for _, j := range islands {
				if g.sees(i, j) {
					spans = append(spans, [2]int{j, i})
				}
			}
			islands = append(islands, i)
		}
	}
	ends, used, built := make([]int, len(g.cells)), make([]int, len(g.cells)), map[[2]int]int{}
	var build func(spans [][2]int) int
	build = func(spans [][2]int) (n int) {
		if slices.Max(used) > 1 || slices.ContainsFunc(islands, func(i int) bool { return ends[i] > g.number(i) }) {
			return 0
		}
		if len(spans) == 0 {
			joined := func(i, j int) bool { return built[[2]int{min(i, j), max(i, j)}] > 0 }
			if len(components(islands, joined)) > 1 || slices.ContainsFunc(islands, func(i int) bool { return ends[i] < g.number(i) }) {
				return 0
			}
			return 1
		}
		s := spans[0]
		water, _ := g.between(s[0], s[1])
		add := func(bridges, use int) {
			ends[s[0]], ends[s[1]], built[s] = ends[s[0]]+bridges, ends[s[1]]+bridges, built[s]+bridges
			for _, i := range water {
				used[i] += use
			}
		}
		for bridges := range 3 {
			add(bridges, min(bridges, 1))
			n += build(spans[1:])
			add(-bridges, -min(bridges, 1))
		}
		return n
	}
	return build(spans)
}
