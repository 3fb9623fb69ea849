package diagram

import "math"

// CellSide is the side of a cell in a picture's units.
const CellSide = 100

// A Canvas is a vector format. It gets a picture's parts from the lowest to the topmost.
// The origin is the top left corner of r1c1, and Y grows downwards.
type Canvas interface {
	// Path draws straight lines through the points. A fill follows the non-zero winding rule.
	Path(style Style, parts ...Polyline)
	Circle(style Style, centre Point, radius float64)
	// Text writes on the baseline through a point. The text has no control characters.
	Text(font Font, at Point, text string)
}

// A Point is a place in a picture.
type Point struct{ X, Y float64 }

func (p Point) plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// towards returns the way to another point, of length 1, or 0 if they are the same.
func (p Point) towards(q Point) Point {
	length := max(math.Hypot(q.X-p.X, q.Y-p.Y), 1e-9)
	return Point{(q.X - p.X) / length, (q.Y - p.Y) / length}
}

func (p Point) along(way Point, by float64) Point { return p.plus(way.X*by, way.Y*by) }

// turned is a quarter turn clockwise.
func (p Point) turned() Point { return Point{-p.Y, p.X} }

// A Rectangle is given by its top left corner and its size.
type Rectangle struct{ X, Y, Width, Height float64 }

// A Polyline joins its points in order, and the last to the first if it is closed.
type Polyline struct {
	Points []Point
	Closed bool
}

func open(points ...Point) Polyline { return Polyline{Points: points} }

func closed(points ...Point) Polyline { return Polyline{points, true} }

// outline runs clockwise.
func (r Rectangle) outline() Polyline {
	p := Point{r.X, r.Y}
	return closed(p, p.plus(r.Width, 0), p.plus(r.Width, r.Height), p.plus(0, r.Height))
}

func (r Rectangle) grown(by float64) Rectangle {
	return Rectangle{r.X - by, r.Y - by, r.Width + 2*by, r.Height + 2*by}
}

// nearest returns the rectangle's point that is nearest to p.
func (r Rectangle) nearest(p Point) Point {
	return Point{min(max(p.X, r.X), r.X+r.Width), min(max(p.Y, r.Y), r.Y+r.Height)}
}

// A Colour is 0xAARRGGBB, and either opaque or 0, which paints nothing.
type Colour uint32

// RGB returns the colour's parts, from 0 to 255.
func (c Colour) RGB() (r, g, b int) { return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff) }

const (
	black   Colour = 0xff000000
	white   Colour = 0xffffffff
	blue    Colour = 0xff1a4a9c // the solver's ink
	slate   Colour = 0xff4d5566 // the solver's shading
	grey    Colour = 0xff999999
	silver  Colour = 0xffc9c9c9
	amber   Colour = 0xffffd591
	orange  Colour = 0xffff9d1f
	rose    Colour = 0xffffb3b8
	crimson Colour = 0xffc8102e
)

// A Style says how a path or a circle is painted.
type Style struct {
	Fill, Stroke Colour
	// Width is the stroke's. It is dashed if it has a Gap, and a Dash of 0 leaves only the caps.
	Width, Dash, Gap float64
	Cap              Cap
}

// A Cap is how a stroke ends. Corners are round with [RoundCap], and otherwise mitred.
type Cap uint8

// The caps.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// A Font is a sans-serif one, with the proportions of Helvetica.
type Font struct {
	Size   float64
	Colour Colour
	Bold   bool
	// Centred text has its point in the middle, and other text at its start.
	Centred bool
}
