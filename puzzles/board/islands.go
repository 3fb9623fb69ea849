package board

import (
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
)

// maxClaims is the most pairs of an island and a cell within its reach that get a variable each.
const maxClaims = 120_000

// Islands adds the rule that each connected area of marked cells holds exactly one
// of the roots, and that those are marked. A number in a root's cell is a clue, which gives
// the size of its area. The phrase names the rule in a step.
func (m *Marks) Islands(phrase string, roots []Cell) {
	b := m.board
	islands, sizes := make([]constraint.Root, len(roots)), make([]int, len(roots))
	for i, root := range roots {
		islands[i] = constraint.Root{Node: b.index(root), Size: b.Model.IntVar(1, len(b.cells))}
		sizes[i], _ = strconv.Atoi(b.Text(root))
	}
	whole, reaches := constraint.Islands(m.lits, b.adjacency(), islands...), b.reaches(roots, sizes)
	if reaches == nil {
		b.Rule(phrase, whole)
	} else {
		b.Implied(whole) // it is what keeps an island whole when its clue is left out
	}

	// An island whose clue is left out may go beyond its reach.
	sized := b.Model.BoolVar().True()
	unless, claims := []engine.Lit{sized}, make([][]engine.Lit, len(b.cells))
	for i, root := range roots {
		size := islands[i].Size
		var own []engine.Constraint
		if reaches != nil {
			own = m.claim(reaches[i], size, claims)
		}
		if sizes[i] > 0 {
			b.Clue(root, append(own, size.Eq(sizes[i]))...)
			unless = append(unless, size.Ne(sizes[i]))
		} else if own != nil {
			b.Rule("the island at "+root.String(), own...)
		}
	}
	b.Rule(phrase, constraint.Clause(unless...))
	b.Lesson(phrase, sized)
	if reaches != nil {
		for i, lits := range claims {
			c := b.cells[i]
			lits = append(lits, m.At(c).Not())
			b.Rule("the islands that can reach "+c.String(), constraint.AtMostOne(lits...), constraint.Clause(append(lits, sized.Not())...))
		}
	}
}

// reaches returns for each root, itself first, the cells that its island could take on an
// empty board. A size of 0 is any. It returns nil if those are more than maxClaims in all.
func (b *Board) reaches(roots []Cell, sizes []int) (reaches [][]Cell) {
	touching, seenBy := make([]int, len(b.cells)), make([]int, len(b.cells))
	touch := func(root Cell, by int) {
		for _, c := range append(b.Neighbours(root), root) {
			touching[b.index(c)] += by
		}
	}
	for _, root := range roots {
		touch(root, 1)
	}
	total := 0
	for i, root := range roots {
		touch(root, -1)
		cells := []Cell{root}
		seenBy[b.index(root)] = i + 1
		for next, length := 0, 1; next < len(cells) && length != sizes[i]; length++ {
			for layer := len(cells); next < layer; next++ {
				for _, c := range b.Neighbours(cells[next]) {
					if at := b.index(c); seenBy[at] != i+1 && touching[at] == 0 {
						seenBy[at], cells = i+1, append(cells, c)
					}
				}
			}
		}
		touch(root, 1)
		if reaches, total = append(reaches, cells), total+len(cells); total > maxClaims {
			return nil
		}
	}
	return reaches
}

// claim gives one island a variable for each cell in its reach, adds those to claims, and returns what
// defines them. They let a step name the island, and the search learn which island a cell belongs to.
func (m *Marks) claim(reach []Cell, size engine.Var, claims [][]engine.Lit) []engine.Constraint {
	b := m.board
	taken, places := make([]engine.Lit, len(reach)), make(map[Cell]int, len(reach))
	for i, c := range reach {
		taken[i], places[c] = b.Model.BoolVar().True(), i
		claims[b.index(c)] = append(claims[b.index(c)], taken[i])
	}
	var edges []constraint.Edge
	var links bundle
	for i, c := range reach {
		links.clause(taken[i].Not(), m.At(c))
		for _, next := range b.Neighbours(c) {
			lits := []engine.Lit{taken[i].Not(), m.At(next).Not()}
			if j, within := places[next]; within {
				if lits = append(lits, taken[j]); i < j {
					edges = append(edges, constraint.Edge{A: i, B: j})
				}
			}
			links.clause(lits...)
		}
	}
	return []engine.Constraint{links.finish(), constraint.CountOf(taken...).Add(-1, size).Eq(0), constraint.Islands(taken, edges, constraint.Root{Size: size})}
}
