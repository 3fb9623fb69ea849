package diagram

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// Write writes in the middle of a cell, which may be in the margin.
func (d *Diagram) Write(c Cell, text string) { d.add(textShape, c, c, text) }

var textShape = &shape{inCellOrMargin, func(p *painter, m *mark) {
	if p.isLastText(m) {
		p.writeInCell(m)
	}
}, func(t *page, m *mark) { t.write(m.at, m.text) }}

func (p *painter) writeInCell(m *mark) {
	area := p.area(m.at)
	at, width := Point{area.X + area.Width/2, area.Y + area.Height/2}, CellSide-24.0
	font := Font{Size: 54, Colour: p.inkInCell(m), Bold: !m.answer, Centred: true}
	if !p.has(m.at) {
		font.Size, width = 50, area.Width-6
	} else if p.captioned && !p.Caged && len(p.decorations) == 0 {
		at.Y += 9 // clear of the caption
	}
	p.write(m, font, at, width, m.text)
}

// Caption writes small in a cell's top left corner. In print, an operator after a number has its printed form, as in "12×".
func (d *Diagram) Caption(c Cell, text string) { d.add(captionShape, c, c, text) }

var captionShape = &shape{inCell, func(p *painter, m *mark) {
	if p.Caged {
		p.captionOutline(m, typeset(m.text))
		return
	}
	p.write(m, Font{Size: 23, Colour: p.inkInCell(m), Bold: true}, m.at.corner().plus(8, 19), CellSide-20, typeset(m.text))
}, func(t *page, m *mark) { t.caption(m.at, m.text) }}

func typeset(caption string) string {
	for plain, printed := range map[string]string{"*": "×", "/": "÷", "-": "−"} {
		if number, ok := strings.CutSuffix(caption, plain); ok {
			if _, err := strconv.ParseInt(number, 10, 64); err == nil {
				return number + printed
			}
		}
	}
	return caption
}

// Split makes a cell a block with a diagonal, and a clue on either side of it, as in Kakuro.
func (d *Diagram) Split(c Cell, down, across string) {
	d.add(splitShape, c, c, formats.Safe(down)+"\n"+formats.Safe(across))
}

var splitShape = &shape{inCell, func(p *painter, m *mark) {
	down, across, _ := strings.Cut(m.text, "\n")
	at, font := m.at.corner(), Font{Size: 35, Colour: white, Bold: true, Centred: true}
	p.path(fillDepth, Style{Fill: black}, p.area(m.at).outline())
	p.path(symbolDepth, Style{Stroke: white, Width: 2.5}, open(at.plus(2, 2), at.plus(CellSide-2, CellSide-2)))
	p.write(m, font, at.plus(30, 74), 46, down)
	p.write(m, font, at.plus(71, 28), 46, across)
}, func(t *page, m *mark) {
	down, across, _ := strings.Cut(m.text, "\n")
	t.write(m.at, fmt.Sprintf(`%2s\%-2s`, down, across))
	t.lattice, t.tabular, t.centred = true, true, true
}}

// Candidates writes small the numbers that a cell may still have. A terminal shows them in braces.
func (d *Diagram) Candidates(c Cell, numbers []int) {
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	if len(numbers) == 0 {
		return
	}
	digits := numbers[0] >= 1 && numbers[len(numbers)-1] <= 9
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	d.add(&shape{inCell, func(p *painter, _ *mark) {
		p.filled[c] = true
		across, area := 3, p.area(c).grown(-7)
		if p.Caged || len(p.decorations) > 0 {
			area = area.grown(-4) // clear of outlines
		}
		if !digits {
			across = max(across, int(math.Ceil(math.Sqrt(float64(len(numbers))))))
		}
		if p.captioned {
			area.Y, area.Height = area.Y+22, area.Height-22
		}
		width, height := area.Width/float64(across), area.Height/float64(across)
		for i, text := range texts {
			if digits {
				i = numbers[i] - 1 // each digit has its own place
			}
			at := Point{area.X + width*(float64(i%across)+0.5), area.Y + height*(float64(i/across)+0.5)}
			p.write(&mark{answer: true}, Font{Size: 0.9 * height, Colour: blue, Centred: true}, at, width, text)
		}
	}, func(t *page, _ *mark) {
		separator := ","
		if digits {
			separator = ""
		}
		t.write(c, "{"+strings.Join(texts, separator)+"}")
		t.centred = true
	}}, c, c, "")
}

// Sign writes a short text, such as "X", on the side between two neighbours.
// "<" says that a is less than b, and ">" that it is greater: these are turned to point at the lesser cell.
func (d *Diagram) Sign(a, b Cell, text string) {
	if b.before(a) && (text == "<" || text == ">") {
		text = map[string]string{"<": ">", ">": "<"}[text]
	}
	d.add(signShape, a, b, text)
}

const signRadius = 16

var signShape = &shape{func(d *Diagram, m *mark) bool { return onSide(d, m) && alongLine(d, m) }, func(p *painter, m *mark) {
	if !p.isLastText(m) {
		return
	}
	at := p.beside(m, nil)
	p.circle(ringDepth, Style{Fill: white}, at, signRadius)
	way := map[string]float64{"<": 1, ">": -1}[m.text]
	chevron := []float64{7 * way, -10, -8 * way, 0, 7 * way, 10}
	if m.upright() {
		slices.Reverse(chevron) // swaps x and y
	}
	if way != 0 {
		p.path(signDepth, Style{Stroke: m.ink(), Width: 4}, open(figure(at, chevron...)...))
	} else {
		p.write(m, Font{Size: 28, Colour: m.ink(), Bold: true, Centred: true}, at, 2*signRadius, m.text)
	}
}, func(t *page, m *mark) {
	text := m.text
	if turned := map[string]string{"<": "^", ">": "v"}[text]; turned != "" && m.upright() {
		text = turned
	}
	t.sign(m, text)
}}
