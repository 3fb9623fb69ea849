package book

import (
	"errors"
	"slices"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

const (
	answersTitle = "Answers"
	// Sizes in points.
	answerGap        = 12
	leastAnswerWidth = 95
)

// answers flows each chapter's answers in rows, with as many to a row as stay legible.
func (f *flow) answers(sections []*section) error {
	f.open(answersTitle, "")
	for _, s := range sections {
		columns, slot := int(f.body().width/leastAnswerWidth), f.body()
		for ; columns > 0; columns-- {
			if slot.width = share(f.body().width, columns, answerGap); leastEase(s.answers, slot) >= 1 {
				break
			}
		}
		if columns == 0 {
			return s.blame(errors.New("an answer is too large to be legible on a page of this paper"))
		}
		if len(sections) > 1 {
			f.subheading(s.name(), tallest(s.answers[:min(columns, len(s.answers))], slot))
		}
		for row := range slices.Chunk(s.answers, columns) {
			f.answerRow(row, slot)
		}
		f.y += answerGap / 2
	}
	return nil
}

func (f *flow) answerRow(row []figure, slot size) {
	f.need(tallest(row, slot), answersTitle)
	for i, answer := range row {
		answer.draw(f.page(), diagram.Point{X: float64(i) * (slot.width + answerGap), Y: f.y}, slot)
	}
	f.y += tallest(row, slot) + 0.75*answerGap
}

// subheading stays on the page of what follows it, if a page holds both.
func (f *flow) subheading(title string, following float64) {
	const below = 7
	in, width := bold(11), f.body().width
	height := in.leading() + below
	if height+following <= f.body().height {
		height += following
	}
	f.need(height, answersTitle)
	f.page().bookmark(title, 1, f.y)
	f.y = f.page().writeLines(in, 0, f.y, []string{in.shortened(title, width)})
	f.page().rule(hairline(), 0, width, f.y)
	f.y += below
}
