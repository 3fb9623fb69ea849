package book

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

const (
	maxPuzzles, maxPerPage = 10_000, 60
	maxTitle, maxText      = 200, 10_000 // characters
)

// Check returns the error for which [Book.WritePDF] would refuse the book, and draws nothing.
// A book with one sample in each chapter shows whether more of that size are worth making.
func (b *Book) Check() error {
	_, err := b.layOut()
	return err
}

// WritePDF writes the book. It writes nothing if a clue would be under 7 pt, if the font
// lacks a character, or if the book is past a limit: 10,000 puzzles, 60 to a page, 200 characters
// in a title or a name, and 10,000 in any other text. In the answers, clues may be 5 pt.
func (b *Book) WritePDF(w io.Writer) error {
	f, err := b.layOut()
	if err != nil {
		return err
	}
	pdf := b.newPDF(f.size)
	for _, p := range f.pages {
		left := f.inner
		if b.Plain {
			left = (f.inner + f.outer) / 2
		} else if p.number%2 == 0 {
			left = f.outer
		}
		pdf.AddPage()
		b.furnish(p, f.trim)
		for _, draw := range p.parts {
			draw(canvas{pdf, diagram.Point{X: left, Y: f.top}, 1})
		}
	}
	return pdf.Output(w)
}

func (b *Book) heading() string { return cmp.Or(oneLine(b.Title), "Puzzles") }

func (b *Book) newPDF(paper size) *fpdf.Fpdf {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.width, Ht: paper.height}})
	pdf.SetAutoPageBreak(false, 0)
	// fpdf always writes dates, and would take them from the clock.
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	pdf.SetCreator("cpsolve", false)
	pdf.SetTitle(b.heading(), true)
	if author := oneLine(b.Author); author != "" {
		pdf.SetAuthor(author, true)
	}
	if subtitle := oneLine(b.Subtitle); subtitle != "" {
		pdf.SetSubject(subtitle, true)
	}
	for _, bold := range []bool{false, true} {
		// fpdf pads a font's tables in place.
		pdf.AddUTF8FontFromBytes(fontFamily, fontStyle(bold), slices.Clone(fontFile(bold)))
	}
	pdf.SetFont(fontFamily, "", 10) // bookmarks are in Unicode only while such a font is set
	return pdf
}

func (b *Book) sections() (sections []*section, puzzles int, err error) {
	for _, c := range b.Chapters {
		puzzles += len(c.Puzzles)
	}
	switch {
	case len(b.Chapters) == 0:
		return nil, 0, errors.New("the book has no chapters")
	case puzzles > maxPuzzles:
		return nil, 0, fmt.Errorf("the book has %d puzzles, and the limit is %d", puzzles, maxPuzzles)
	}
	first := 1
	for i, c := range b.Chapters {
		s, err := newSection(c, i, first, !b.NoAnswers)
		if err != nil {
			return nil, 0, err
		}
		sections, first = append(sections, s), first+len(c.Puzzles)
	}
	return sections, puzzles, nil
}

func (b *Book) layOut() (*flow, error) {
	t, known := b.Paper.trim()
	if !known {
		return nil, fmt.Errorf("paper %q is not one of %v", b.Paper, Papers())
	}
	if err := cmp.Or(printable(b.Title, maxTitle), printable(b.Subtitle, maxTitle), printable(b.Author, maxTitle)); err != nil {
		return nil, fmt.Errorf("the title page: %w", err)
	}
	sections, puzzles, err := b.sections()
	if err != nil {
		return nil, err
	}
	main, told := &flow{trim: t}, map[string]*page{}
	var entries []entry
	for _, s := range sections {
		g, err := s.grid(b.Paper)
		if err != nil {
			return nil, err
		}
		if s.Title == "" && !b.Plain {
			s.Title = fmt.Sprintf("Chapter %d", s.index+1)
		}
		note := s.numbers()
		if s.Kind != "" && s.Kind != s.Title {
			note = s.Kind + " · " + note
		}
		entries = append(entries, entry{s.Title, note, len(main.pages)})
		main.chapter(s, g, told)
	}
	if !b.NoAnswers {
		entries = append(entries, entry{answersTitle, "", len(main.pages)})
		if err := main.answers(sections); err != nil {
			return nil, err
		}
	}
	whole := &flow{trim: t}
	if !b.Plain {
		whole.titlePage(b, puzzles)
		whole.contents(entries)
	}
	whole.pages = append(whole.pages, main.pages...)
	for i, p := range whole.pages {
		p.number = i + 1
	}
	return whole, nil
}
