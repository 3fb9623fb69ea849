package book

import (
	"codeberg.org/go-pdf/fpdf"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

const fontFamily = "LiberationSans"

func fontStyle(bold bool) string {
	if bold {
		return "B"
	}
	return ""
}

// A canvas is a [diagram.Canvas] on the current page of a PDF.
type canvas struct {
	pdf *fpdf.Fpdf
	// origin is in points from the page's top left corner, and scale is the points in a unit.
	origin diagram.Point
	scale  float64
}

// within returns a canvas that has its origin at a point of this one.
func (c canvas) within(origin diagram.Point, scale float64) canvas {
	x, y := c.place(origin)
	return canvas{c.pdf, diagram.Point{X: x, Y: y}, c.scale * scale}
}

func (c canvas) place(p diagram.Point) (x, y float64) {
	return c.origin.X + c.scale*p.X, c.origin.Y + c.scale*p.Y
}

func (c canvas) Path(style diagram.Style, parts ...diagram.Polyline) {
	operator, drawn := c.prepare(style), false
	if operator == "" {
		return
	}
	for _, part := range parts {
		if len(part.Points) == 0 {
			continue
		}
		drawn = true
		c.pdf.MoveTo(c.place(part.Points[0]))
		for _, p := range part.Points[1:] {
			c.pdf.LineTo(c.place(p))
		}
		if part.Closed {
			c.pdf.ClosePath()
		}
	}
	if drawn {
		c.pdf.DrawPath(operator)
	}
}

func (c canvas) Circle(style diagram.Style, centre diagram.Point, radius float64) {
	if operator := c.prepare(style); operator != "" {
		x, y := c.place(centre)
		c.pdf.Circle(x, y, c.scale*radius, operator)
	}
}

func (c canvas) Text(font diagram.Font, at diagram.Point, text string) {
	if text = oneLine(text); text == "" || font.Colour == 0 {
		return
	}
	if font.Centred {
		at.X -= face(font).width(text) / 2
	}
	c.pdf.SetFont(fontFamily, fontStyle(font.Bold), c.scale*font.Size)
	c.pdf.SetTextColor(font.Colour.RGB())
	x, y := c.place(at)
	c.pdf.Text(x, y, text)
}

// prepare sets a style, and returns fpdf's name for painting in it, or "" if it paints nothing.
func (c canvas) prepare(style diagram.Style) (operator string) {
	if style.Fill != 0 {
		c.pdf.SetFillColor(style.Fill.RGB())
		operator = "F"
	}
	if style.Stroke == 0 || style.Width <= 0 {
		return operator
	}
	const thinnest = 0.25 // that a press holds
	c.pdf.SetDrawColor(style.Stroke.RGB())
	c.pdf.SetLineWidth(max(c.scale*style.Width, thinnest))
	ends, corners := "butt", "miter"
	switch style.Cap {
	case diagram.RoundCap:
		ends, corners = "round", "round"
	case diagram.SquareCap:
		ends = "square"
	case diagram.ButtCap:
	}
	c.pdf.SetLineCapStyle(ends)
	c.pdf.SetLineJoinStyle(corners)
	var dashes []float64
	if style.Gap > 0 {
		dashes = []float64{c.scale * style.Dash, c.scale * style.Gap}
	}
	c.pdf.SetDashPattern(dashes, 0)
	return operator + "D"
}
