package grid

import (
	"fmt"
	"iter"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
)

// A Region is a clue and the cells that it speaks of.
type Region struct {
	Kind Kind
	// Name is the name of the clue's constraints in the model. Regions with one name are one clue.
	Name string
	// Caption is the clue as the puzzle shows it, such as "11+".
	Caption string
	// Cells are the cells' numbers.
	Cells []int
	// Position is where the clue stands in its file, and Source is the text of that line.
	Position formats.Position
	Source   string
}

// A Kind says how a region is drawn.
type Kind uint8

// The kinds of region.
const (
	// Plain is not drawn, unless its cells are marked.
	Plain Kind = iota
	// Cage has a border, and the caption in the corner of its first cell.
	Cage
	// Given is one cell, which shows the caption while it has no value.
	Given
	// Between is two cells that share a side, with a short caption on that side,
	// such as "X" or "●". The caption "<" says that Cells[0] is less than Cells[1],
	// and ">" that it is greater: these two are turned to point at the lesser cell.
	// Of several captions on one side, the last is drawn.
	Between
)

// AddClue adds the constraints to m as one clue named r.Name, and r to the grid.
// It is [engine.Model.AddNamed] and [Grid.Add] in one, so that --explain can give
// the clue's position and mark its cells. It panics where Add does, or if r has no name.
func (g *Grid) AddClue(m *engine.Model, r Region, constraints ...engine.Constraint) {
	if r.Name == "" {
		panic(fmt.Sprintf("grid: the clue on the cells %v has no name", r.Cells))
	}
	g.Add(r)
	m.AddNamed(r.Name, constraints...)
}

// Add describes clues, for drawing and for messages. It adds no constraint: see
// [Grid.AddClue]. It panics if a region has a cell outside the grid, or cells that do not suit its kind.
func (g *Grid) Add(regions ...Region) {
	for i := range regions {
		g.checkRegion(&regions[i])
		g.expect(regions[i].Kind)
	}
	g.regions = append(g.regions, regions...)
}

// A promise is a call of AddLater.
type promise struct {
	kind    Kind
	regions iter.Seq[Region]
}

// AddLater is like [Grid.Add] for regions that are all of one kind, but goes
// through them only when they are needed, perhaps several times and on several
// goroutines. That saves time on easy puzzles. It is also when a bad region, or
// one of another kind, panics. Each call adds to the earlier ones.
func (g *Grid) AddLater(kind Kind, regions iter.Seq[Region]) {
	if g.promises == nil {
		g.promises = g.firstPromise[:0]
	}
	g.promises = append(g.promises, promise{kind, regions})
	g.expect(kind)
}

func (g *Grid) expect(kind Kind) {
	g.caged = g.caged || kind == Cage
	g.signed = g.signed || kind == Between
}

// Regions returns the regions of [Grid.Add], and then those of [Grid.AddLater].
func (g *Grid) Regions() (regions []Region) {
	g.eachRegion(func(r Region) { regions = append(regions, r) })
	return regions
}

func (g *Grid) eachRegion(visit func(Region)) {
	for _, r := range g.regions {
		visit(r)
	}
	for _, p := range g.promises {
		for r := range p.regions {
			if r.Kind != p.kind {
				panic(fmt.Sprintf("grid: region %q is not of the kind given to AddLater", r.Name))
			}
			g.checkRegion(&r)
			visit(r)
		}
	}
}

func (g *Grid) checkRegion(r *Region) {
	for _, cell := range r.Cells {
		if !g.has(cell) {
			panic(fmt.Sprintf("grid: region %q: %s", r.Name, g.outside(cell)))
		}
	}
	switch {
	case r.Kind > Between:
		panic(fmt.Sprintf("grid: region %q has the unknown kind %d", r.Name, r.Kind))
	case r.Kind == Given && len(r.Cells) != 1:
		panic(fmt.Sprintf("grid: region %q is a Given, which needs one cell, not %v", r.Name, r.Cells))
	case r.Kind == Between && (len(r.Cells) != 2 || !g.shareSide(r.Cells[0], r.Cells[1])):
		panic(fmt.Sprintf("grid: region %q is a Between, which needs two cells that share a side, not %v", r.Name, r.Cells))
	}
}

func (g *Grid) shareSide(a, b int) bool {
	a, b = min(a, b), max(a, b)
	return b-a == g.Size || b-a == 1 && b%g.Size != 0
}
