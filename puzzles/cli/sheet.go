package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/guide"
	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

// maxPictures bounds a sheet, which is held in memory since its height comes first.
const maxPictures = 1000

var (
	errNoPicture = errors.New("this puzzle has no picture, so it cannot be printed as SVG")
	errSheetFull = fmt.Errorf("one SVG holds at most %d pictures: use --limit, or fewer puzzles", maxPictures)
)

// A sheet is the printer for --format svg. A whole run makes one document, so
// that its output is always a valid file. Words go to standard error.
type sheet struct {
	console  *console
	question question
	panels   []svg.Panel
	// batchCaptions replace the panels' own if there proves to be more than one puzzle.
	batchCaptions []string

	// These belong to the puzzle at hand.
	entry   *entry
	first   int // among the panels
	answers []puzzles.Answer
	marked  *diagram.Diagram // a picture that is no answer
}

// newSheet returns nil unless the format is SVG.
func (b *batch) newSheet() *sheet {
	if b.format.value != "svg" {
		return nil
	}
	return &sheet{console: b.console, question: b.question}
}

func (s *sheet) begin(text []byte, e *entry) []byte {
	s.entry, s.first, s.answers, s.marked = e, len(s.panels), nil, nil
	return text
}

func (s *sheet) answer(text []byte, a puzzles.Answer) ([]byte, error) {
	picture, ok := a.(puzzles.Picture)
	switch {
	case !ok:
		return text, errNoPicture
	case len(s.panels) >= maxPictures:
		return text, errSheetFull
	}
	s.answers = append(s.answers, a)
	s.panels = append(s.panels, svg.Panel{Picture: picture.SVG()})
	return text, nil
}

func (s *sheet) end(text []byte, o *outcome) []byte {
	if s.marked != nil && len(s.panels) < maxPictures {
		s.panels = append(s.panels, svg.Panel{Picture: s.marked.SVG()})
	}
	if s.question == askUnique && len(s.answers) == 2 {
		s.markDifferences()
	}
	own := s.panels[s.first:]
	for i := range own {
		title, number := s.entry.puzzle.Title, ""
		if len(s.answers) > 1 {
			number = fmt.Sprintf(": solution %d", i+1)
		}
		own[i].Caption = strings.TrimPrefix(title+number, ": ")
		s.batchCaptions = append(s.batchCaptions, cmp.Or(title, s.entry.source())+number)
	}
	s.tell(o)
	return text
}

func (s *sheet) markDifferences() {
	if d := guide.Compare(s.answers[0], s.answers[1]); d != nil {
		s.panels[s.first].Picture, s.panels[s.first+1].Picture = d.Diagrams[0].SVG(), d.Diagrams[1].SVG()
	}
}

// tell says on standard error what the text format would, apart from the answers.
func (s *sheet) tell(o *outcome) {
	words := textPrinter{question: s.question}
	told := words.end(words.begin(nil, &entry{fromArgs: true}), o)
	if s.question == askUnique && o.Solutions > 1 {
		told = append([]byte("The solution is not unique.\n"), told...)
	}
	if len(told) > 0 {
		s.console.warn(s.entry.source() + ": " + string(told))
	}
	if o.stats != nil {
		s.console.warn(s.entry.source() + ": " + o.stats.String() + "\n")
	}
}

// print writes the document, if there is any picture. A nil sheet does nothing.
func (s *sheet) print() {
	if s == nil || len(s.panels) == 0 {
		return
	}
	if s.entry.index > 0 {
		for i, caption := range s.batchCaptions {
			s.panels[i].Caption = caption
		}
	}
	s.console.print([]byte(svg.Sheet(s.panels)))
}
