package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// A sketch is a puzzle that is being drawn.
type sketch struct {
	Size   int
	Cages  []sketchedCage
	Givens []struct {
		cages.Cell
		Value int
	}
}

type sketchedCage struct {
	Cells    []cages.Cell
	Target   *int64
	Operator string
}

// A draft is what has been made of a sketch so far.
type draft struct {
	*puzzles.Sketcher
	grid    *grid.Grid
	puzzle  cages.Puzzle
	caged   []bool // by cell
	givens  []int  // by cell
	missing []string
}

func (s *Service) sketch(_ context.Context, r *request) (object, error) {
	k, err := s.kind(r.Kind, nil)
	size := r.Sketch.Size
	switch {
	case err != nil:
		return nil, err
	case !k.sketches():
		return nil, errors.New("this kind of puzzle cannot be drawn")
	case !slices.Contains(k.Sizes, size):
		return nil, fmt.Errorf("this kind of puzzle cannot be drawn with %d rows", size)
	}
	d := &draft{
		Sketcher: k.Sketcher, grid: grid.New(size, make([]engine.Var, size*size)), puzzle: cages.Puzzle{Size: size},
		caged: make([]bool, size*size), givens: make([]int, size*size),
	}
	d.grid.Boxed = d.Boxed
	if err := cmp.Or(d.addCages(r.Sketch), d.addGivens(r.Sketch)); err != nil {
		return nil, err
	}
	text := ""
	if d.missing == nil {
		text = d.write(k)
	}
	return with(object{"picture": d.grid.SVG(), "missing": list(d.missing)}, "text", text), nil
}

func (d *draft) number(c cages.Cell) (int, error) {
	if min(c.Row, c.Column) < 0 || max(c.Row, c.Column) >= d.grid.Size {
		return 0, fmt.Errorf("%v is outside the grid", c)
	}
	return c.Row*d.grid.Size + c.Column, nil
}

func (d *draft) addGivens(s sketch) error {
	for _, given := range s.Givens {
		cell, err := d.number(given.Cell)
		if err != nil {
			return err
		}
		if !d.Givens || given.Value < 1 || given.Value > s.Size || d.givens[cell] != 0 {
			return fmt.Errorf("%v cannot be given as %d", given.Cell, given.Value)
		}
		d.givens[cell] = given.Value
		d.grid.Add(grid.Region{Kind: grid.Given, Caption: strconv.Itoa(given.Value), Cells: []int{cell}})
	}
	if len(d.Operators) == 0 && len(s.Givens) == 0 {
		d.missing = append(d.missing, "No number is given yet.")
	}
	return nil
}

func (d *draft) addCages(s sketch) error {
	if len(d.Operators) == 0 && len(s.Cages) > 0 {
		return errors.New("this kind of puzzle has no cages")
	}
	for _, c := range s.Cages {
		if err := d.addCage(c); err != nil {
			return err
		}
	}
	switch free := len(slices.DeleteFunc(d.caged, func(caged bool) bool { return caged })); {
	case len(d.Operators) == 0 || free == 0:
	case free == 1:
		d.missing = append(d.missing, "One cell is in no cage.")
	default:
		d.missing = append(d.missing, fmt.Sprintf("%d cells are in no cage.", free))
	}
	return nil
}

func (d *draft) addCage(c sketchedCage) error {
	if len(c.Cells) == 0 {
		return errors.New("a cage has no cells")
	}
	region := grid.Region{Kind: grid.Cage, Caption: "?"}
	for _, place := range c.Cells {
		cell, err := d.number(place)
		if err != nil {
			return err
		}
		if d.caged[cell] {
			return fmt.Errorf("%v is in two cages", place)
		}
		d.caged[cell], region.Cells = true, append(region.Cells, cell)
	}
	slices.SortFunc(c.Cells, func(a, b cages.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	switch cage := (cages.Cage{Op: d.operator(c), Cells: c.Cells}); {
	case c.Target == nil:
		d.missing = append(d.missing, fmt.Sprintf("The cage at %v has no number.", c.Cells[0]))
	case cage.Op == 0:
		region.Caption = fmt.Sprint(*c.Target, "?")
		d.missing = append(d.missing, fmt.Sprintf("The cage at %v has no operator.", c.Cells[0]))
	default:
		cage.Target = *c.Target
		if region.Caption = cage.Clue(); len(d.Operators) == 1 {
			region.Caption = fmt.Sprint(cage.Target)
		}
		d.puzzle.Cages = append(d.puzzle.Cages, cage)
	}
	d.grid.Add(region)
	return nil
}

// operator returns 0 if the cage needs one, and has none of the kind's.
func (d *draft) operator(c sketchedCage) cages.Op {
	if len(c.Cells) == 1 {
		return cages.Given
	}
	for _, op := range d.Operators {
		if signOf(op) == c.Operator || len(d.Operators) == 1 {
			return op
		}
	}
	return 0
}

// write returns the text, or "" and notes why if the kind does not read it.
func (d *draft) write(k *kind) string {
	text, err := d.Text(d.puzzle, d.givens)
	if err == nil {
		err = k.read(text, 1)[0].err
	}
	if err == nil {
		return text
	}
	for _, fault := range plugins.Faults(err, d.puzzle.Start) {
		d.missing = append(d.missing, sentence(fault.Cause))
	}
	return ""
}
