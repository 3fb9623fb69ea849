package book

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// A printed is one text of a PDF. Its origin is the page's bottom left corner.
type printed struct {
	text       string
	size, x, y float64
}

type printedPage struct {
	texts   []printed
	content string
}

func (p printedPage) String() string {
	var all []string
	for _, each := range p.texts {
		all = append(all, each.text)
	}
	return "|" + strings.Join(all, "|") + "|"
}

var (
	pageStream = regexp.MustCompile(`(?s)/Contents \d+ 0 R>>.*?stream\n`)
	textOrFont = regexp.MustCompile(`(?s)([\d.]+) Tf|BT (\S+) (\S+) Td \(((?:\\.|[^\\)])*)\) Tj`)
	unescaper  = strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
)

func written(t *testing.T, b *Book) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := b.WritePDF(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// readBack finds the pages in the bytes, as a viewer would.
func readBack(t *testing.T, b *Book) (pages []printedPage) {
	t.Helper()
	pdf := written(t, b)
	number := func(text string) float64 { n, _ := strconv.ParseFloat(text, 64); return n }
	for _, at := range pageStream.FindAllIndex(pdf, -1) {
		r, err := zlib.NewReader(bytes.NewReader(pdf[at[1]:]))
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(r)
		if err != nil {
			t.Fatal(err)
		}
		page, size := printedPage{content: string(content)}, 0.0
		for _, m := range textOrFont.FindAllStringSubmatch(page.content, -1) {
			if m[1] != "" {
				size = number(m[1])
				continue
			}
			var units []uint16
			for raw := unescaper.Replace(m[4]); len(raw) > 1; raw = raw[2:] {
				units = append(units, uint16(raw[0])<<8|uint16(raw[1]))
			}
			page.texts = append(page.texts, printed{string(utf16.Decode(units)), size, number(m[2]), number(m[3])})
		}
		pages = append(pages, page)
	}
	return pages
}

// caged makes puzzles with the small clue "77+" in two corners, whose answers have an "A".
func caged(count, rows, columns int) (puzzles []Puzzle) {
	for range count {
		blank, solved := diagram.New(rows, columns), diagram.New(rows, columns)
		for _, d := range []*diagram.Diagram{blank, solved} {
			d.Caption(diagram.Cell{}, "77+")
			d.Caption(diagram.Cell{Row: rows - 1, Column: columns - 1}, "77+")
		}
		solved.Answering = true
		solved.Write(diagram.Cell{}, "A")
		puzzles = append(puzzles, Puzzle{Grade: "easy", Blank: blank, Solved: solved})
	}
	return puzzles
}

func hands(count int) (puzzles []Puzzle) {
	for range count {
		puzzles = append(puzzles, Puzzle{Grade: "hard", Question: "Make 24 from 1, 2, 3 and 4", Answer: "(1 + 2 + 3) × 4"})
	}
	return puzzles
}

func sample() *Book {
	return &Book{Title: "Sunday puzzles", Author: "Żofia", Chapters: []Chapter{
		{Title: "Small", Kind: "KenKen", Rules: "Fill the cages.", Puzzles: caged(13, 4, 4)},
		{Title: "Wide", Kind: "KenKen", Rules: "Fill the cages.", Puzzles: caged(5, 5, 9)},
		{Kind: "Sums", Rules: "Use each number.\n\nUse it once.", Puzzles: hands(15)},
	}}
}
