package board

import (
	"fmt"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Bridges are straight lines between islands. In JSON they are a list of
// [top, left, bottom, right, bridges], counted from 0.
type Bridges struct {
	board   *Board
	islands map[Cell]int // the place of each in at
	at      [][]engine.Var
	spans   []Entry
}

// Bridges has the player join some of the given cells, the islands, with up to
// most bridges for each two that face each other in a row or a column. Bridges never cross.
func (b *Board) Bridges(islands []Cell, most int) *Bridges {
	br := &Bridges{board: b, islands: make(map[Cell]int, len(islands)), at: make([][]engine.Var, len(islands))}
	for i, c := range islands {
		br.islands[c] = i
	}
	isWater := func(c Cell) bool { _, found := br.islands[c]; return !found }
	over := make([]engine.Var, len(b.cells))
	for i, c := range islands {
		for _, d := range [...]Direction{East, South} {
			water, to := b.Ray(c, d, isWater), c.Step(d)
			if len(water) > 0 {
				to = water[len(water)-1].Step(d)
			}
			if !b.Has(to) {
				continue
			}
			x, j := b.ask(br, c, to, 0, most), br.islands[to]
			br.spans, br.at[i], br.at[j] = append(br.spans, Entry{x, c, to, br}), append(br.at[i], x), append(br.at[j], x)
			for _, w := range water {
				if other := over[b.index(w)]; other != (engine.Var{}) {
					b.Rule("the rule that bridges do not cross at "+w.String(), constraint.Clause(x.Eq(0), other.Eq(0)))
				}
				over[b.index(w)] = x
			}
		}
	}
	b.layers = append(b.layers, br)
	b.Draw(func(d *diagram.Diagram) { d.Ruling = diagram.Unruled })
	return br
}

// Count returns how many bridges end at an island. It panics if the cell is none.
func (br *Bridges) Count(island Cell) constraint.Expr {
	i, found := br.islands[island]
	if !found {
		panic(fmt.Sprintf("board: %v is no island", island))
	}
	return constraint.SumOf(br.at[i]...)
}

// Connected adds the rule that bridges join all islands. The phrase names the rule in a step.
func (br *Bridges) Connected(phrase string) {
	nodes, edges := make([]engine.Lit, len(br.at)), make([]constraint.Edge, len(br.spans))
	for i := range nodes {
		nodes[i] = br.board.falsehood().Not()
	}
	for i, e := range br.spans {
		edges[i] = constraint.Edge{A: br.islands[e.Cell], B: br.islands[e.To], Lit: e.Var.Ge(1)}
	}
	br.board.Rule(phrase, constraint.Connected(nodes, edges))
}

func (br *Bridges) say(e Entry, value int) string { return br.sayAll([]Entry{e}, []int{value}) }

func (*Bridges) draw(d *diagram.Diagram, e Entry, value int, finished bool) {
	if value != 0 {
		d.Line(e.Cell, e.To, value)
	} else if !finished {
		d.Cross(e.Cell, e.To)
	}
}

func (br *Bridges) data(s engine.Solution) (string, any) {
	built := [][5]int{}
	for _, e := range br.spans {
		if n := s.Value(e.Var); n > 0 {
			built = append(built, [5]int{e.Cell.Row, e.Cell.Column, e.To.Row, e.To.Column, n})
		}
	}
	return "bridges", built
}
