// Command makelarge writes the benchmark's KenKen of 12×12 to 16×16:
//
//	go run ./bench/makelarge FIRST-SEED COUNT
//
// It cuts a random Latin square into cages, and splits off a given wherever two
// solutions differ, until one is left. A puzzle that proves too hard for that is
// kept as it stands, so it may have several.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/kenken"
)

const patience = 2 * time.Second

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: makelarge FIRST-SEED COUNT")
	}
	first, count := must(strconv.Atoi(os.Args[1])), must(strconv.Atoi(os.Args[2]))
	writer := must(cages.NewWriter(os.Stdout, "grid"))
	for seed := first; seed < first+count; seed++ {
		d := draft{random: rand.New(rand.NewPCG(uint64(seed), 1)), size: 12 + seed%5}
		d.fill()
		d.cut()
		// Most other solutions differ in just a few lines, where they are quick to find.
		for band := range d.size {
			d.settle(func(row, _ int) bool { return (row+band)%d.size < d.size/2 })
			d.settle(func(_, column int) bool { return (column+band)%d.size < d.size/2 })
		}
		d.settle(func(int, int) bool { return true })
		if err := writer.Write(d.puzzle()); err != nil {
			log.Fatal(err)
		}
	}
}

type draft struct {
	random *rand.Rand
	size   int
	values []int
	cages  []cages.Cage
}

func (d *draft) fill() {
	m := engine.NewModel()
	cells := m.IntVars(d.size*d.size, 1, d.size)
	for _, line := range slices.Concat(grid.Rows(cells, d.size), grid.Columns(cells, d.size)) {
		m.Add(constraint.AllDifferent(line...))
	}
	m.Branch(cells, engine.SmallestDomain, engine.Random)
	d.values = must(engine.First(context.Background(), m, engine.WithSeed(d.random.Uint64()))).Values(cells)
}

func (d *draft) cut() {
	taken := make([]bool, len(d.values))
	var pieces [][]cages.Cell
	for _, start := range d.random.Perm(len(taken)) {
		wanted := []int{2, 2, 2, 3, 3, 3, 3, 3, 3, 4}[d.random.IntN(10)]
		var cells []cages.Cell
		for border := []cages.Cell{{Row: start / d.size, Column: start % d.size}}; len(border) > 0 && len(cells) < wanted; {
			i := d.random.IntN(len(border))
			c := border[i]
			if border = slices.Delete(border, i, i+1); min(c.Row, c.Column) < 0 || max(c.Row, c.Column) >= d.size || taken[c.Row*d.size+c.Column] {
				continue
			}
			taken[c.Row*d.size+c.Column], cells = true, append(cells, c)
			for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				border = append(border, cages.Cell{Row: c.Row + step[0], Column: c.Column + step[1]})
			}
		}
		// A cell that is left over often joins a neighbour.
		host := slices.IndexFunc(pieces, func(piece []cages.Cell) bool {
			return len(cells) == 1 && d.random.IntN(5) < 2 && len(piece) < 4+d.random.IntN(8)/7 && slices.ContainsFunc(piece, func(c cages.Cell) bool { return adjoin(c, cells[0]) })
		})
		if host >= 0 {
			pieces[host] = append(pieces[host], cells[0])
		} else {
			pieces = append(pieces, cells)
		}
	}
	for _, cells := range pieces {
		d.add(cells)
	}
}

func adjoin(a, b cages.Cell) bool {
	rows, columns := a.Row-b.Row, a.Column-b.Column
	return rows*rows+columns*columns == 1
}

// add gives cells a clue, with the operators in the shares that large.txt has.
func (d *draft) add(cells []cages.Cell) {
	sum, product, largest := 0, 1, 0
	for _, c := range cells {
		value := d.values[c.Row*d.size+c.Column]
		sum, product, largest = sum+value, product*value, max(largest, value)
	}
	op, target := cages.Add, sum
	switch pair, roll := len(cells) == 2, d.random.IntN(10); {
	case len(cells) == 0:
		return
	case len(cells) == 1:
		op = cages.Given
	case pair && largest%(sum-largest) == 0 && roll < 6:
		op, target = cages.Divide, largest/(sum-largest)
	case pair && roll >= 6:
		op, target = cages.Subtract, 2*largest-sum
	case len(cells) < 5 && d.random.IntN(5) < 2:
		op, target = cages.Multiply, product
	}
	d.cages = append(d.cages, cages.Cage{Op: op, Target: int64(target), Cells: cells})
}

func (d *draft) puzzle() cages.Puzzle {
	for i := range d.cages {
		d.cages[i].Label = fmt.Sprintf("%c%c", 'a'+i/26, 'a'+i%26)
	}
	return cages.Puzzle{Size: d.size, Cages: d.cages}
}

// other returns where another solution differs, of those that differ only in free cells.
func (d *draft) other(free func(row, column int) bool) (differing []cages.Cell) {
	m, g, err := kenken.Model(d.puzzle())
	var differences []engine.Lit
	for i, x := range must(g, err).Cells {
		if differences = append(differences, x.Ne(d.values[i])); !free(i/d.size, i%d.size) {
			m.Add(x.Eq(d.values[i]))
		}
	}
	m.Add(constraint.Clause(differences...))
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for solution, err := range engine.Solve(ctx, m, engine.WithLimit(1)) {
		if ctx.Err() != nil {
			return nil
		}
		for i, value := range must(solution, err).Values(g.Cells) {
			if value != d.values[i] {
				differing = append(differing, cages.Cell{Row: i / d.size, Column: i % d.size})
			}
		}
	}
	return differing
}

// settle makes givens until there is no such solution.
func (d *draft) settle(free func(row, column int) bool) {
	for differing := d.other(free); differing != nil; differing = d.other(free) {
		given := differing[d.random.IntN(len(differing))]
		at := slices.IndexFunc(d.cages, func(c cages.Cage) bool { return slices.Contains(c.Cells, given) })
		rest := slices.DeleteFunc(d.cages[at].Cells, func(c cages.Cell) bool { return c == given })
		d.cages = slices.Delete(d.cages, at, at+1)
		d.add([]cages.Cell{given})
		d.addPieces(rest)
	}
}

// addPieces makes a cage of each connected part of cells.
func (d *draft) addPieces(cells []cages.Cell) {
	for len(cells) > 0 {
		piece := []cages.Cell{cells[0]}
		cells = cells[1:]
		for i := 0; i < len(piece); i++ {
			cells = slices.DeleteFunc(cells, func(c cages.Cell) bool {
				if adjoin(c, piece[i]) {
					piece = append(piece, c)
				}
				return adjoin(c, piece[i])
			})
		}
		d.add(piece)
	}
}
