package book

import (
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

// Sizes in points.
const (
	leastQuestion, mostQuestion = 9, 14
	leastQuestionWidth          = 140
	writingPitch                = 22
	mostWritingLines            = 8
)

// A question is a figure in words, with ruled lines to write on.
type question struct {
	caption
	text string
}

// fit returns the largest face that leaves a line to write on, and the height of all above that line. The size is 0 if none does.
func (q *question) fit(slot size) (f face, used float64) {
	above := q.caption.height() + 2 + float64(len(q.overflow(slot.width, slot.width)))*q.titleFace().leading()
	for f = regular(mostQuestion); f.Size >= leastQuestion && slot.width >= leastQuestionWidth; f.Size-- {
		lines := len(f.wrapLines(q.text, slot.width))
		// A large face is not worth a broken line.
		if f.Size > 12 && lines > len(regular(12).wrapLines(q.text, slot.width)) {
			continue
		}
		if used = above + float64(lines)*f.leading(); used+writingPitch <= slot.height {
			return f, used
		}
	}
	return face{}, 0
}

// ease prefers, among slots that hold the question well, the one that is best to write in.
func (q *question) ease(slot size) float64 {
	f, _ := q.fit(slot)
	return min(f.Size, 12)/leastQuestion + min(slot.width/2, slot.height)/1e4
}

func writingLines(room float64) int { return min(int(room/writingPitch+1e-6), mostWritingLines) }

func (q *question) height(slot size) float64 {
	_, used := q.fit(slot)
	return used + float64(writingLines(slot.height-used)*writingPitch)
}

func (q *question) draw(p *page, corner diagram.Point, slot size) {
	f, used := q.fit(slot)
	q.caption.draw(p, corner.X, corner.Y, slot.width)
	y := p.writeLines(q.titleFace(), corner.X, corner.Y+q.caption.height()+2, q.overflow(slot.width, slot.width))
	y = p.writeLines(f, corner.X, y, f.wrapLines(q.text, slot.width))
	for range writingLines(slot.height - used) {
		y += writingPitch
		p.rule(hairline(), corner.X, corner.X+slot.width, y)
	}
}

// A reply is the answer to a question. Its text hangs beside its number.
type reply struct {
	number int
	text   string
}

const replySize = 9.5

func (r *reply) indent() float64 { return bold(replySize).width(strconv.Itoa(max(r.number, 100))) + 7 }

func (r *reply) lines(slot size) []string {
	return regular(replySize).wrapLines(r.text, slot.width-r.indent())
}

// ease lets lines break only in a slot that is wide enough to read them in.
func (r *reply) ease(slot size) float64 {
	broken := len(r.lines(slot)) > len(r.lines(size{width: 1e6}))
	if r.height(slot) > slot.height || broken && slot.width < 200 {
		return 0
	}
	return 1
}

func (r *reply) height(slot size) float64 {
	return float64(max(1, len(r.lines(slot)))) * regular(replySize).leading()
}

func (r *reply) draw(p *page, corner diagram.Point, slot size) {
	p.writeLines(bold(replySize), corner.X, corner.Y, []string{strconv.Itoa(r.number)})
	p.writeLines(regular(replySize), corner.X+r.indent(), corner.Y, r.lines(slot))
}
