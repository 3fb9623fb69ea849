package grid

import (
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
)

// An edge is what lies between two cells.
type edge uint8

const (
	cageEdge edge = 1 << iota
	boxEdge
)

// The characters that draw each edge.
const (
	upright = " |:#"
	level   = " -.="
)

// A cageDrawing gives each cell two lines: one for a caption, one for the value.
// Where there are no cages, the first is left out.
type cageDrawing struct {
	*drawing
	*buffers
	// left and above hold the edges of each cell, and of a further row and
	// column that close the grid: their rows are Size+1 long.
	left, above []edge
	cellWidth   int
}

// buffers are shared by the drawings of a batch.
type buffers struct {
	captions []string // by cell
	cageOf   []int32  // by cell, from 1
	edges    []edge
	text     []byte
}

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

func zeroed[T any](buffer []T, n int) []T { return append(buffer[:0], make([]T, n)...) }

// withCages leaves at least margin spaces on each side of a value's brackets.
func (d *drawing) withCages(margin int) (drawn string, cellWidth int) {
	c := cageDrawing{drawing: d, buffers: spareBuffers.Get().(*buffers), cellWidth: d.valueWidth + 2 + 2*margin}
	defer spareBuffers.Put(c.buffers)
	c.cageOf = zeroed(c.cageOf, len(d.grid.Cells))
	if d.grid.caged {
		c.placeCages()
	} else {
		c.placeBoxes()
	}
	c.findEdges()
	text := c.text[:0]
	for r := range d.grid.Size {
		text = append(c.appendRule(text, r), '\n')
		text = c.appendRow(text, r)
	}
	c.text = c.appendRule(text, d.grid.Size)
	return string(c.text), c.cellWidth
}

// placeCages also sets the captions and the width.
func (c *cageDrawing) placeCages() {
	c.captions = zeroed(c.captions, len(c.cageOf))
	var number int32
	c.grid.eachRegion(func(r Region) {
		if r.Kind != Cage || len(r.Cells) == 0 {
			return
		}
		number++
		for _, cell := range r.Cells {
			c.cageOf[cell] = number
		}
		caption := formats.Safe(r.Caption)
		c.captions[slices.Min(r.Cells)] = caption
		c.cellWidth = max(c.cellWidth, utf8.RuneCountInString(caption))
	})
	// Values then stand in the very middle.
	c.cellWidth = max(c.cellWidth, 4)
	c.cellWidth += (c.cellWidth - c.valueWidth) % 2
}

// placeBoxes takes the boxes as cages, so that they get the solid borders.
func (c *cageDrawing) placeBoxes() {
	size := c.grid.Size
	for cell := range c.cageOf {
		c.cageOf[cell] = int32(cell/size/c.boxHeight*size + cell%size/c.boxWidth)
	}
}

func (c *cageDrawing) findEdges() {
	size, stride, cageOf, boxed := c.grid.Size, c.grid.Size+1, c.cageOf, c.grid.Boxed && c.grid.caged
	c.edges = zeroed(c.edges, 2*stride*stride)
	c.left, c.above = c.edges[:stride*stride], c.edges[stride*stride:]
	// Line i is the one to the left of column i, and the one above row i.
	for i := range stride {
		var beside, below edge
		if boxed && i%c.boxWidth == 0 {
			beside = boxEdge
		}
		if boxed && i%c.boxHeight == 0 {
			below = boxEdge
		}
		outer := i == 0 || i == size
		for j := range size {
			c.left[j*stride+i], c.above[i*stride+j] = beside, below
			if outer || cageOf[j*size+i-1] != cageOf[j*size+i] {
				c.left[j*stride+i] |= cageEdge
			}
			if outer || cageOf[(i-1)*size+j] != cageOf[i*size+j] {
				c.above[i*stride+j] |= cageEdge
			}
		}
	}
}

// appendRule appends the line above row r.
func (c *cageDrawing) appendRule(text []byte, r int) []byte {
	size, stride := c.grid.Size, c.grid.Size+1
	var before edge
	for column := range stride {
		at := r*stride + column
		crossing, after := c.left[at], c.above[at]
		if r > 0 {
			crossing |= c.left[at-stride]
		}
		switch {
		case crossing == 0:
			text = append(text, level[before|after])
		case before|after == 0:
			text = append(text, upright[crossing])
		default:
			text = append(text, '+')
		}
		if column < size {
			text = repeat(text, level[after], c.cellWidth)
		}
		before = after
	}
	return text
}

func (c *cageDrawing) appendRow(text []byte, r int) []byte {
	size := c.grid.Size
	left := c.left[r*(size+1):][:size+1]
	blank := "."
	if c.grid.caged {
		blank = " "
		for column, caption := range c.captions[r*size:][:size] {
			text = append(append(text, upright[left[column]]), caption...)
			text = repeat(text, ' ', c.cellWidth-utf8.RuneCountInString(caption))
		}
		text = append(text, upright[left[size]], '\n')
	}
	margin := (c.cellWidth - c.valueWidth - 2) / 2
	for column := range size {
		text = repeat(append(text, upright[left[column]]), ' ', margin)
		text = repeat(c.appendBracketed(text, r*size+column, blank), ' ', margin)
	}
	return append(text, upright[left[size]], '\n')
}
