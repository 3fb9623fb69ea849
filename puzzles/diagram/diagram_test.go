package diagram_test

import (
	"encoding/xml"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

func at(row, column int) diagram.Cell { return diagram.Cell{Row: row, Column: column} }

// svgTexts fails unless the picture is well formed.
func svgTexts(t *testing.T, picture string) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(picture)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatalf("%v in\n%s", err, picture)
		}
		if text, ok := token.(xml.CharData); ok && string(text) != "\n" {
			texts = append(texts, string(text))
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	const hostile, shown = "</text><a>&\"\x1b\n\xffé", `</text><a>&"\x1b\n\xffé`
	d := diagram.New(2, 2)
	d.Write(at(0, 0), hostile)
	d.Write(at(1, -1), hostile)
	d.Caption(at(0, 1), hostile)
	d.Split(at(1, 0), hostile, hostile)
	d.Sign(at(0, 1), at(1, 1), hostile)
	if text := d.Text(); strings.Count(text, shown) != 6 {
		t.Errorf("the text is\n%s", text)
	}
	if texts := svgTexts(t, d.SVG()); !slices.Equal(texts, slices.Repeat([]string{shown}, 6)) {
		t.Errorf("the picture's texts are %q", texts)
	}
}

func TestHostileTextInDecorationsStaysText(t *testing.T) {
	const hostile, shown = "<a>&\"\x1b\n", `<a>&"\x1b\n`
	d := diagram.New(9, 9)
	d.Disc(diagram.Badge{Radius: 20, Lines: []string{hostile}, Sign: hostile}, at(0, 0), at(0, 1))
	d.Outline(diagram.CageStyle(), hostile, []diagram.Cell{at(1, 1)})
	d.Label(at(2, 2), hostile)
	d.Legend(hostile)
	d.Outside(at(-1, 0), at(0, 0), hostile, hostile)
	d.Outside(at(-1, 0), at(0, 0), "other", "1")
	if text := d.Text(); strings.Count(text, shown) != 3 {
		t.Errorf("the text is\n%s", text)
	}
	if texts := strings.Join(svgTexts(t, d.SVG()), " "); strings.Count(texts, shown) != 6 {
		t.Errorf("the picture's texts are %q", texts)
	}
}

func TestALegendIsSaidOnceAndMeasured(t *testing.T) {
	d := diagram.New(4, 4)
	bare := d.Bounds()
	d.Legend("once")
	d.Legend("once")
	if texts := svgTexts(t, d.SVG()); len(texts) != 1 || d.Bounds().Height <= bare.Height || d.SmallestClue() == 0 {
		t.Errorf("the texts are %q, of size %v, within %v", texts, d.SmallestClue(), d.Bounds())
	}
}

func TestAGivenKeepsItsInkInTheAnswer(t *testing.T) {
	d, fonts := diagram.New(1, 1), fontRecorder{}
	d.Write(at(0, 0), "1")
	d.Answering = true
	d.Write(at(0, 0), "1")
	if d.Paint(fonts); fonts["1"].Colour != 0xff000000 {
		t.Errorf("its font is %v", fonts["1"])
	}
}

func TestStrokesRunSideBySideButBranchesDoNot(t *testing.T) {
	d, pen := diagram.New(2, 3), diagram.Pen{Style: diagram.Style{Stroke: 0xff00ff00, Width: 17}}
	d.Stroke(pen, at(0, 0), at(0, 1))
	d.Stroke(pen, at(0, 1), at(0, 0))
	d.Stroke(pen, at(1, 0), at(1, 1))
	d.Stroke(pen, at(1, 0), at(1, 1), at(1, 2))
	if picture := d.SVG(); !strings.Contains(picture, "M50 40h100M150 60h-100M50 150h100M50 150h100h100") {
		t.Errorf("the picture is\n%s", picture)
	}
}

func TestCagesAreDashedInsideTheirCells(t *testing.T) {
	d := diagram.New(2, 2)
	d.Caged = true
	d.Divide([]int{1, 1, 1, 0})
	if picture := d.SVG(); !strings.Contains(picture, `dasharray="7 5" d="M9 9h182M191 9v82M191 91h-100M91 91v100M91 191h-82M9 191v-182"`) {
		t.Errorf("the picture is\n%s", picture)
	}
}

func randomDiagram(r *rand.Rand) *diagram.Diagram {
	d := diagram.New(r.IntN(6)-1, r.IntN(6)-1)
	d.Ruling, d.BoxRows, d.BoxColumns, d.Caged = diagram.Ruling(r.IntN(5)), r.IntN(4)-1, r.IntN(4)-1, r.IntN(2) == 0
	coordinate := func() int {
		if r.IntN(20) == 0 {
			return []int{math.MinInt, math.MaxInt, 1 << 30}[r.IntN(3)]
		}
		return r.IntN(7) - 2
	}
	text := func() string { return []string{"", "7", "12", "<", "é×", "\x1b", "long text"}[r.IntN(7)] }
	for range r.IntN(30) {
		a := at(coordinate(), coordinate())
		b := []diagram.Cell{a, a.Step(diagram.Direction(r.IntN(4))), at(a.Row, coordinate()), at(coordinate(), a.Column)}[r.IntN(4)]
		d.Answering = r.IntN(2) == 0
		marks := []func(){
			func() { d.Put(a, diagram.Symbol(r.IntN(11))) },
			func() { d.Write(a, text()) },
			func() { d.Caption(a, text()) },
			func() { d.Split(a, text(), text()) },
			func() { d.Candidates(a, r.Perm(12)[:r.IntN(4)]) },
			func() { d.Sign(a, b, text()) },
			func() { d.Wall(a, b) },
			func() { d.Line(a, b, r.IntN(5)-1) },
			func() { d.Cross(a, b) },
			func() { d.Highlight(a, b) },
			func() { d.Tint(0xffeeeeee, a, b) },
			func() { d.Stroke(diagram.Pen{Style: diagram.CageStyle(), Arrow: true}, a, b, a) },
			func() { d.Disc(diagram.Badge{Radius: 20, Lines: []string{text()}, Sign: text()}, a, b) },
			func() { d.Square(diagram.Badge{Style: diagram.CageStyle()}, a) },
			func() { d.Outline(diagram.CageStyle(), text(), []diagram.Cell{a, b}, nil) },
			func() { d.Figure(diagram.CageStyle(), a, diagram.Polyline{}) },
			func() { d.Chevrons(a, true) },
			func() { d.Label(a, text()) },
			func() { d.Outside(a, b, text(), text()) },
			func() { d.LegendFor(diagram.Pen{Style: diagram.CageStyle()}, text()) },
			func() { d.Fill(r.Perm(r.IntN(20))) },
			func() { d.Divide(r.Perm(r.IntN(20))) },
		}
		marks[r.IntN(len(marks))]()
	}
	return d
}

func TestAnyMarksAnywhereCanBeDrawn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 20000 {
		d := randomDiagram(r)
		text := d.Text()
		if line := strings.ReplaceAll(text, "\n", ""); formats.Safe(line) != line || d.Text() != text {
			t.Fatalf("diagram %d is unsafe or varies:\n%s", i, text)
		}
		if i%20 == 0 {
			picture := d.SVG()
			if svgTexts(t, picture); strings.Contains(picture, "NaN") || strings.Contains(picture, "Inf") {
				t.Fatalf("diagram %d is\n%s", i, picture)
			}
		}
	}
}

func TestMarksWithNoPlaceAreLeftOut(t *testing.T) {
	blank, d := diagram.New(3, 3), diagram.New(3, 3)
	d.Put(at(3, 0), diagram.Star)
	d.Write(at(math.MinInt, 0), "1")
	d.Wall(at(0, 0), at(0, 2))
	d.Line(at(0, 0), at(1, 1), 1)
	d.Cross(at(1, 1), at(1, 1))
	d.Sign(at(0, 0), at(-1, 0), "<")
	d.Highlight(at(-1, 0), at(-1, 0))
	if d.Text() != blank.Text() || d.SVG() != blank.SVG() {
		t.Errorf("something is drawn:\n%s\n%s", d.Text(), d.SVG())
	}
}

// A fontRecorder is a canvas that keeps the font of each text.
type fontRecorder map[string]diagram.Font

func (fontRecorder) Path(diagram.Style, ...diagram.Polyline)             {}
func (fontRecorder) Circle(diagram.Style, diagram.Point, float64)        {}
func (r fontRecorder) Text(f diagram.Font, _ diagram.Point, text string) { r[text] = f }

func TestInksAndSizes(t *testing.T) {
	d := diagram.New(2, 2)
	d.Write(at(0, 0), "1")
	d.Write(at(0, 1), "2")
	d.Write(at(1, -2), "1234")
	d.Answering = true
	d.Put(at(0, 1), diagram.Shade)
	d.Write(at(1, 0), "3")
	d.Candidates(at(1, 1), []int{10, 11})
	fonts := fontRecorder{}
	d.Paint(fonts)
	for text, want := range map[string]diagram.Colour{"1": 0xff000000, "2": 0xffffffff, "3": 0xff1a4a9c} {
		if fonts[text].Colour != want {
			t.Errorf("%s has the colour %x", text, fonts[text].Colour)
		}
	}
	if got := d.SmallestClue(); got != fonts["1234"].Size || got <= fonts["10"].Size {
		t.Errorf("the smallest clue is %v among %v", got, fonts)
	}
	if got, want := d.Bounds(), (diagram.Rectangle{X: -160, Y: -8, Width: 368, Height: 216}); got != want || !strings.Contains(d.SVG(), `viewBox="-160 -8 368 216"`) {
		t.Errorf("the bounds are %v", got)
	}
}

func TestLargePicturesAreCompact(t *testing.T) {
	const size = 200
	d := diagram.New(size, size)
	d.Ruling = diagram.Dotted
	for cell := range size * size {
		d.Put(at(cell/size, cell%size), diagram.Shade)
	}
	if perCell := len(d.SVG()) / (size * size); perCell > 30 {
		t.Errorf("a cell takes %d bytes", perCell)
	}
}
