package diagram

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// A key is one item of the legend.
type key struct {
	text   string
	sample Pen
}

func (key) paint(*painter) {} // the keys are laid out together

// Legend says something under the picture, once however often it is called. A terminal leaves it out.
func (d *Diagram) Legend(text string) { d.LegendFor(Pen{}, text) }

// LegendFor is like [Diagram.Legend], but the text follows a short stroke of a pen.
func (d *Diagram) LegendFor(sample Pen, text string) {
	if k := (key{text, sample}); text != "" && !slices.Contains(slices.Collect(every[key](d)), k) {
		d.decorations = append(d.decorations, k)
	}
}

// A legendLine is a key, or one line of a long one. Its point is at the left, and half its height.
type legendLine struct {
	key
	at Point
}

const sampleWidth = 90

// legendFont keeps its size on paper when a board has more cells.
func (d *Diagram) legendFont() Font {
	return Font{Size: min(max(2.7*float64(d.Columns), 17), 40), Colour: black}
}

// layOutLegend flows the keys into lines as wide as the board, and returns their height.
func (d *Diagram) layOutLegend() (lines []legendLine, height float64) {
	size, board := d.legendFont().Size, d.board()
	pitch, top, x := max(1.5*size, 32), board.Height+marginWidth(d.margins().bottom)+padding, board.Width
	for _, k := range append(slices.Collect(every[key](d)), d.outsideLegend()...) {
		indent := 0.0
		if board.Width < 2*sampleWidth {
			k.sample = Pen{}
		} else if k.sample != (Pen{}) {
			indent = sampleWidth
		}
		wrapped := wrap(formats.Safe(k.text), max(1, int((board.Width-indent)/(letterWidth*size))))
		for i, text := range wrapped {
			width := indent + letterWidth*size*float64(len([]rune(text)))
			if x+width > board.Width || len(wrapped) > 1 {
				x, height = 0, height+pitch
			}
			line := legendLine{key{text, k.sample}, Point{x + indent, top + height - pitch/2}}
			if i > 0 {
				line.sample = Pen{}
			}
			lines, x = append(lines, line), x+width+size
		}
		if len(wrapped) > 1 {
			x = board.Width
		}
	}
	return lines, height
}

// letterWidth is that of running text in the widest of the usual fonts, over the font's size.
const letterWidth = 0.56

// wrap breaks a text at spaces where it can, into lines of at most so many characters.
func wrap(text string, most int) (lines []string) {
	for rest := []rune(text); len(rest) > 0; {
		n := min(most, len(rest))
		for i := n; n < len(rest) && i > 0; i-- {
			if rest[i] == ' ' {
				n = i
				break
			}
		}
		lines = append(lines, string(rest[:n]))
		rest = []rune(strings.TrimLeft(string(rest[n:]), " "))
	}
	return lines
}

func (p *painter) paintLegend() {
	lines, _ := p.layOutLegend()
	for _, line := range lines {
		line.sample.draw(p, strokeDepth, open(line.at.plus(14-sampleWidth, 0), line.at.plus(-24, 0)))
		p.writeAsIs(&mark{}, p.legendFont(), line.at, line.text)
	}
}
