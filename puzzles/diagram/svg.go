package diagram

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

// SVG draws the diagram as one svg element that has no width or height. Its viewBox is [Diagram.Bounds].
func (d *Diagram) SVG() string {
	var c svgCanvas
	b := d.Bounds()
	x, y, width, height := number(b.X), number(b.Y), number(b.Width), number(b.Height)
	fmt.Fprintf(&c.out, `%s viewBox="%s %s %s %s">`+"\n"+`<rect x="%[2]s" y="%[3]s" width="%[4]s" height="%[5]s" fill="#fff"/>`+"\n", svg.Root, x, y, width, height)
	d.Paint(&c)
	return c.out.String() + c.closing + "</svg>"
}

// An svgCanvas names a style once for a run of parts that share it.
type svgCanvas struct {
	out     strings.Builder
	current run
	closing string
}

type run struct {
	element string
	style   Style
	font    Font
}

// begin ends the last run if r is another, and then reports that r's opening is due.
func (c *svgCanvas) begin(r run, closing string) bool {
	if r == c.current {
		return false
	}
	c.out.WriteString(c.closing)
	c.current, c.closing = r, closing
	return true
}

func (c *svgCanvas) Path(s Style, parts ...Polyline) {
	if c.begin(run{element: "path", style: s}, "\"/>\n") {
		c.out.WriteString("<path" + s.attributes() + ` d="`)
	}
	for _, part := range parts {
		for i, p := range part.Points {
			switch from := part.Points[max(i-1, 0)]; {
			case i == 0:
				c.out.WriteString("M" + number(p.X) + " " + number(p.Y))
			case p.Y == from.Y:
				c.out.WriteString("h" + number(p.X-from.X))
			case p.X == from.X:
				c.out.WriteString("v" + number(p.Y-from.Y))
			default:
				c.out.WriteString("l" + number(p.X-from.X) + " " + number(p.Y-from.Y))
			}
		}
		if part.Closed {
			c.out.WriteByte('z')
		}
	}
}

func (c *svgCanvas) Circle(s Style, centre Point, radius float64) {
	if c.begin(run{element: "circle", style: s}, "</g>\n") {
		c.out.WriteString("<g" + s.attributes() + ">\n")
	}
	c.out.WriteString(`<circle cx="` + number(centre.X) + `" cy="` + number(centre.Y) + `" r="` + number(radius) + "\"/>\n")
}

func (c *svgCanvas) Text(f Font, at Point, text string) {
	if c.begin(run{element: "text", font: f}, "</g>\n") {
		fmt.Fprintf(&c.out, `<g font-size="%s" fill="%s"`, number(f.Size), f.Colour.css())
		if f.Bold {
			c.out.WriteString(` font-weight="bold"`)
		}
		if f.Centred {
			c.out.WriteString(` text-anchor="middle"`)
		}
		c.out.WriteString(">\n")
	}
	c.out.WriteString(`<text x="` + number(at.X) + `" y="` + number(math.Round(at.Y)) + `">` + svg.Escape(text) + "</text>\n")
}

func (s Style) attributes() string {
	text := ` fill="` + s.Fill.css() + `"`
	if s.Stroke == 0 {
		return text
	}
	text += ` stroke="` + s.Stroke.css() + `" stroke-width="` + number(s.Width) + `"`
	if s.Gap > 0 {
		text += ` stroke-dasharray="` + number(s.Dash) + " " + number(s.Gap) + `"`
	}
	return text + [...]string{RoundCap: ` stroke-linecap="round" stroke-linejoin="round"`, SquareCap: ` stroke-linecap="square"`}[s.Cap]
}

func (c Colour) css() string {
	if c == 0 {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c&0xffffff))
}

func number(x float64) string {
	if whole := int64(x); float64(whole) == x {
		return strconv.FormatInt(whole, 10)
	}
	return strconv.FormatFloat(math.Round(10*x)/10, 'f', -1, 64)
}
