package variant

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// placesAt takes rows and columns in turn.
func placesAt(coordinates ...int) (cells []board.Cell) {
	for pair := range slices.Chunk(coordinates, 2) {
		cells = append(cells, board.Cell{Row: pair[0], Column: pair[1]})
	}
	return cells
}

// cluesToDraw has for each shape a usual clue, and then degenerate ones.
var cluesToDraw = map[variants.Shape][]Clue{
	variants.Whole:    {{}},
	variants.Single:   {{Cells: placesAt(1, 1)}, {Cells: placesAt(3, 3)}},
	variants.Pair:     {{Cells: placesAt(1, 1, 1, 2)}, {Cells: placesAt(3, 0, 2, 0)}},
	variants.Corner:   {{Cells: placesAt(0, 0, 0, 1, 1, 0, 1, 1)}, {Cells: placesAt(0, 0)}},
	variants.Group:    {{Cells: placesAt(1, 1, 1, 2)}, {Cells: placesAt(0, 0)}, {Cells: placesAt(3, 3, 0, 0, 1, 1)}},
	variants.Line:     {{Cells: placesAt(0, 0, 1, 1, 1, 2)}, {Cells: placesAt(0, 0, 0, 0)}, {Cells: placesAt(0, 0, 3, 2, 0, 0)}},
	variants.Arrow:    {{Head: placesAt(0, 0), Cells: placesAt(1, 1)}, {Head: placesAt(3, 3, 0, 0), Cells: placesAt(0, 0)}},
	variants.Copy:     {{Head: placesAt(0, 0), Cells: placesAt(2, 2)}, {Head: placesAt(0, 0, 0, 1), Cells: placesAt(0, 1, 0, 0)}},
	variants.Outside:  {{Head: placesAt(-1, 0), Cells: placesAt(0, 0, 1, 0, 2, 0, 3, 0)}, {Head: placesAt(3, 4), Cells: placesAt(3, 3)}},
	variants.Diagonal: {{Head: placesAt(-1, 1), Cells: placesAt(0, 2, 1, 3)}, {Head: placesAt(4, 2), Cells: placesAt(3, 3)}},
}

// A greyCanvas keeps a picture's parts without their colours, and their extent.
type greyCanvas struct {
	parts       []any
	least, most diagram.Point
}

func (c *greyCanvas) reach(p diagram.Point, by float64) {
	c.least = diagram.Point{X: math.Min(c.least.X, p.X-by), Y: math.Min(c.least.Y, p.Y-by)}
	c.most = diagram.Point{X: math.Max(c.most.X, p.X+by), Y: math.Max(c.most.Y, p.Y+by)}
}

func (c *greyCanvas) Path(s diagram.Style, parts ...diagram.Polyline) {
	for _, part := range parts {
		for _, p := range part.Points {
			c.parts = append(c.parts, s.Width, s.Gap, p)
			c.reach(p, s.Width/2)
		}
	}
}

func (c *greyCanvas) Circle(s diagram.Style, centre diagram.Point, radius float64) {
	c.parts = append(c.parts, s.Fill == black, s.Width, centre, radius)
	c.reach(centre, radius+s.Width/2)
}

func (c *greyCanvas) Text(_ diagram.Font, at diagram.Point, text string) {
	c.parts = append(c.parts, at, text)
	c.reach(at, 0)
}

func inGrey(d *diagram.Diagram) *greyCanvas {
	c := &greyCanvas{}
	d.Paint(c)
	return c
}

func TestEveryRuleLooksDifferentInGrey(t *testing.T) {
	pictures := map[string][]any{"a blank grid": inGrey(diagram.New(4, 4)).parts}
	for _, r := range Rules() {
		d, c := diagram.New(4, 4), cluesToDraw[r.Shape][0]
		c.Numbers = slices.Repeat([]int{3}, r.Fewest)
		r.Draw(d, c)
		parts := inGrey(d).parts
		for other, picture := range pictures {
			if slices.Equal(parts, picture) {
				t.Errorf("%s looks like %s", r.Name, other)
			}
		}
		pictures[r.Name] = parts
	}
}

func TestDegenerateCluesStayWithinTheBounds(t *testing.T) {
	d := diagram.New(4, 4)
	for _, r := range Rules() {
		for _, c := range cluesToDraw[r.Shape] {
			for _, count := range [...]int{r.Fewest, r.Most} {
				c.Numbers = slices.Repeat([]int{math.MaxInt32}, count)
				r.Draw(d, c)
			}
		}
	}
	c, b := inGrey(d), d.Bounds()
	if !(c.least.X >= b.X && c.least.Y >= b.Y && c.most.X <= b.X+b.Width && c.most.Y <= b.Y+b.Height) {
		t.Errorf("the picture reaches from %v to %v, beyond %v", c.least, c.most, b)
	}
	if text := d.Text(); !strings.Contains(text, "a: sandwich, b: skyscraper, c: x-sum") {
		t.Errorf("the text is\n%s", text)
	}
}
