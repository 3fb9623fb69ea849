package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// A section is a chapter whose text is printable, and whose puzzles are numbered and measured.
type section struct {
	Chapter
	index, first     int
	puzzles, answers []figure
}

func newSection(c Chapter, index, first int, withAnswers bool) (*section, error) {
	s := &section{Chapter: c, index: index, first: first}
	s.Title, s.Kind = cmp.Or(oneLine(c.Title), oneLine(c.Kind)), oneLine(c.Kind)
	if err := cmp.Or(printable(c.Title, maxTitle), printable(c.Kind, maxTitle), printable(c.Rules, maxText)); err != nil {
		return nil, fmt.Errorf("chapter %d: %w", index+1, err)
	}
	if len(c.Puzzles) == 0 {
		return nil, s.blame(errors.New("it has no puzzles"))
	}
	if c.PerPage < 0 || c.PerPage > maxPerPage {
		return nil, s.blame(fmt.Errorf("per_page is %d, but must be from 1 to %d", c.PerPage, maxPerPage))
	}
	for i, p := range c.Puzzles {
		if err := s.add(p, first+i, withAnswers); err != nil {
			return nil, s.blame(fmt.Errorf("its puzzle %d: %w", i+1, err))
		}
	}
	return s, nil
}

func (s *section) blame(err error) error {
	if s.Title == "" {
		return fmt.Errorf("chapter %d: %w", s.index+1, err)
	}
	return fmt.Errorf("chapter %d (%s): %w", s.index+1, s.Title, err)
}

func (s *section) add(p Puzzle, number int, withAnswer bool) error {
	if err := cmp.Or(printable(p.Title, maxTitle), printable(p.Grade, maxTitle), printable(p.Question, maxText), printable(p.Answer, maxText)); err != nil {
		return err
	}
	above := caption{number, oneLine(p.Title), capitalised(oneLine(p.Grade)), 12}
	switch {
	case p.Blank != nil:
		blank, err := newPicture(above, p.Blank, false)
		if err != nil {
			return err
		}
		s.puzzles = append(s.puzzles, blank)
	case oneLine(p.Question) != "":
		s.puzzles = append(s.puzzles, &question{above, p.Question})
	default:
		return errors.New("it has neither a picture nor a question")
	}
	switch {
	case !withAnswer:
	case p.Solved != nil:
		solved, err := newPicture(caption{number: number, size: replySize}, p.Solved, true)
		if err != nil {
			return err
		}
		s.answers = append(s.answers, solved)
	case oneLine(p.Answer) != "":
		s.answers = append(s.answers, &reply{number, p.Answer})
	default:
		return errors.New("it has no answer")
	}
	return nil
}

func capitalised(text string) string {
	runes := []rune(text)
	if len(runes) > 0 && runes[0] <= unicode.MaxASCII {
		runes[0] = unicode.ToUpper(runes[0])
	}
	return string(runes)
}

func (s *section) name() string { return cmp.Or(s.Title, s.numbers()) }

func (s *section) numbers() string {
	if len(s.puzzles) == 1 {
		return fmt.Sprintf("Puzzle %d", s.first)
	}
	return fmt.Sprintf("Puzzles %d–%d", s.first, s.first+len(s.puzzles)-1)
}

// grid says what would do instead, if the puzzles are not legible on a paper.
func (s *section) grid(paper Paper) (grid, error) {
	t, _ := paper.trim()
	count := s.PerPage
	if count == 0 {
		count = comfortableCount(s.puzzles, t.body())
	}
	fits := func(count int, t trim) bool {
		_, ease := bestGrid(s.puzzles, count, t.body())
		return ease >= 1
	}
	g, ease := bestGrid(s.puzzles, count, t.body())
	if ease >= 1 {
		return g, nil
	}
	fewer := count - 1
	for fewer > 0 && !fits(fewer, t) {
		fewer--
	}
	var remedies []string
	if fewer > 0 {
		remedies = append(remedies, fmt.Sprintf("per_page %d", fewer))
	}
	for _, other := range Papers() {
		switch t, _ := other.trim(); {
		case fits(count, t):
			remedies = append(remedies, "paper "+string(other))
		case fewer == 0 && fits(1, t):
			remedies = append(remedies, "per_page 1 on paper "+string(other))
		}
	}
	advice := "it is too large for any paper"
	if remedies != nil {
		advice = "use " + strings.Join(remedies, ", or ")
	}
	return g, s.blame(fmt.Errorf("at %d to a page on %s, %s: %s", count, cmp.Or(paper, A4), s.complaint(g.slot(t.body())), advice))
}

// complaint says what is wrong with the puzzle that does worst in a slot.
func (s *section) complaint(slot size) string {
	worst := slices.MinFunc(s.puzzles, func(a, b figure) int { return cmp.Compare(a.ease(slot), b.ease(slot)) })
	p, ok := worst.(*picture)
	if !ok {
		return "a question would leave no room to write"
	}
	scale, _ := p.fit(slot)
	roundedDown := func(points float64) float64 { return float64(int(10*max(points, 0))) / 10 }
	if clue := scale * p.diagram.SmallestClue(); p.diagram.SmallestClue() > 0 && clue < leastClue {
		return fmt.Sprintf("a puzzle's clues would be %.1f pt, and the least is %d pt", roundedDown(clue), leastClue)
	}
	return fmt.Sprintf("a puzzle's cells would be %.1f pt wide, and the least is %d pt", roundedDown(diagram.CellSide*scale), leastCell)
}

// chapter refers to rules that have been told on some page, and otherwise tells them.
func (f *flow) chapter(s *section, g grid, told map[string]*page) {
	f.open(s.Title, s.numbers())
	switch rules := oneLine(s.Rules); {
	case rules == "":
	case told[rules] != nil:
		f.referTo(told[rules])
	default:
		told[rules] = f.page()
		f.rules(s)
	}
	if f.y > 0 {
		f.y += 6
	}
	for rest := range slices.Chunk(s.puzzles[f.fillOpening(g, s.puzzles):], g.count) {
		f.turn(s.Title)
		f.fill(g, g.slot(f.body()), rest)
	}
}

func (f *flow) referTo(rules *page) {
	in := muted(5 + 5*f.typeScale)
	at := diagram.Point{Y: f.y + 0.85*in.Size}
	f.page().add(func(c canvas) { c.Text(diagram.Font(in), at, fmt.Sprintf("The rules are on page %d.", rules.number)) })
	f.y += in.leading()
}

func (f *flow) rules(s *section) {
	text, heading := regular(5+5*f.typeScale), "How to play"
	if s.Kind != "" && s.Kind != s.Title {
		heading += " " + s.Kind
	}
	write := func(in face, paragraph string, after float64) {
		for _, line := range in.wrap(paragraph, f.body().width) {
			f.need(in.leading(), s.Title)
			f.y = f.page().writeLines(in, 0, f.y, []string{line})
		}
		f.y += after
	}
	write(bold(text.Size), heading, 1)
	for _, paragraph := range paragraphs(s.Rules) {
		write(text, paragraph, 4)
	}
}
