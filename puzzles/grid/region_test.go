package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

func TestLatinKeepsOtherNames(t *testing.T) {
	m := engine.NewModel()
	own := m.BoolVar()
	m.NameVars(func(x engine.Var) string { return map[engine.Var]string{own: "own"}[x] })
	a, b := grid.Latin(m, 2), grid.Latin(m, 3)
	got := fmt.Sprint([]string{m.VarName(own), m.VarName(a.At(1, 1)), m.VarName(b.At(2, 0)), m.VarName(m.BoolVar())})
	if got != "[own r2c2 r3c1 x14]" {
		t.Errorf("the names are %s", got)
	}
}

func TestEveryWayOfAddingCounts(t *testing.T) {
	m := engine.NewModel()
	g, calls := grid.Latin(m, 2), 0
	later := func(name string) {
		g.AddLater(grid.Plain, func(yield func(grid.Region) bool) { calls++; yield(grid.Region{Name: name}) })
	}
	g.AddClue(m, grid.Region{Name: "a", Cells: []int{0}}, g.Cells[0].Eq(1))
	later("b")
	later("c")
	if g.Draw([]int{1, 2, 2, 1}, nil); calls != 0 {
		t.Error("a full plain grid asked for its regions")
	}
	later("d")
	var regions, clues string
	for _, r := range g.Regions() {
		regions += r.Name
	}
	for name := range m.Constraints() {
		clues += name
	}
	if regions != "abcd" || clues != "a" || calls != 3 {
		t.Errorf("the regions are %q after %d calls, and the clues %q", regions, calls, clues)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	add := func(kind grid.Kind, cells ...int) func(*grid.Grid) {
		return func(g *grid.Grid) { g.Add(grid.Region{Kind: kind, Name: "a", Cells: cells}) }
	}
	later := func(r grid.Region) func(*grid.Grid) {
		return func(g *grid.Grid) {
			g.AddLater(grid.Cage, slices.Values([]grid.Region{r}))
			g.Draw(nil, nil)
		}
	}
	for want, mistake := range map[string]func(*grid.Grid){
		`region "a": cell 9 is outside the 3×3 grid, whose cells are 0 to 8`: add(grid.Plain, 0, 9),

		"cell -1 is outside":      later(grid.Region{Kind: grid.Cage, Cells: []int{-1}}),
		"kind given to AddLater":  later(grid.Region{Cells: []int{0}}),
		"one cell, not [0 1]":     add(grid.Given, 0, 1),
		"share a side, not [2 3]": add(grid.Between, 2, 3),
		"share a side, not [4 4]": add(grid.Between, 4, 4),
		"share a side, not [4]":   add(grid.Between, 4),
		"unknown kind 9":          add(9),
		"cell 10 is outside":      func(g *grid.Grid) { g.Vars(10) },
		"cell 11 is outside":      func(g *grid.Grid) { g.DrawSVG(nil, []int{11}) },
		"row 0, column 3":         func(g *grid.Grid) { g.At(0, 3) },
		"1 values":                func(g *grid.Grid) { g.Draw([]int{1}, nil) },
		"has no name":             func(g *grid.Grid) { g.AddClue(engine.NewModel(), grid.Region{}) },
		"at least 1, not -1":      func(*grid.Grid) { grid.Latin(engine.NewModel(), -1) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %s", got)
				}
			}()
			mistake(grid.Latin(engine.NewModel(), 3))
		})
	}
}
