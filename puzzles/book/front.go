package book

import (
	"math"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

func (f *flow) titlePage(b *Book, puzzles int) {
	f.turn("")
	p, body := f.page(), f.body()
	p.unnumbered = true
	middle := body.width / 2
	// write centres a text on a share of the page's height, unless it would then start above top.
	write := func(in face, text string, top, share float64) float64 {
		in, lines := in.centred().headline(text, 0.9*body.width, 3)
		return p.writeLines(in, middle, max(top, share*body.height-float64(len(lines))*in.leading()/2), lines)
	}
	y := write(bold(42*f.typeScale), b.heading(), 0, 0.3) + 14
	p.rule(heavyLine(), middle-40, middle+40, y)
	subtitle := oneLine(b.Subtitle)
	if subtitle == "" && puzzles > 1 {
		subtitle = strconv.Itoa(puzzles) + " puzzles"
		if !b.NoAnswers {
			subtitle += " with answers"
		}
	}
	y = write(muted(19*f.typeScale), subtitle, y+24, 0)
	write(regular(17*f.typeScale), b.Author, y+24, 0.82)
}

// An entry is a line of the contents.
type entry struct {
	title, note string
	// page counts from 0 after the contents.
	page int
}

// contents follows the title page, and comes right before the entries' pages.
func (f *flow) contents(entries []entry) {
	const title, numberWidth = "Contents", 34
	f.open(title, "")
	f.y += 14
	in, small, width := regular(8+5*f.typeScale), muted(9.5), f.body().width
	var numberings []func()
	for _, e := range entries {
		lines, notes := in.wrap(e.title, width-2*numberWidth), small.wrap(e.note, width-2*numberWidth)
		height := float64(len(lines))*in.leading() + float64(len(notes))*small.leading()
		f.need(height, title)
		p, top := f.page(), f.y
		y := p.writeLines(in, 0, top, lines)
		baseline := y - in.leading() + 0.85*in.Size
		f.y = p.writeLines(small, 0, y, notes) + 13*f.typeScale
		// The dots of all leaders line up.
		const pitch = 5
		start := pitch * math.Ceil(in.width(lines[len(lines)-1])/pitch+1.5)
		p.rule(diagram.Style{Stroke: grey, Width: 0.9, Gap: pitch, Cap: diagram.RoundCap}, start, width-numberWidth+6, baseline)
		numberings = append(numberings, func() {
			number := len(f.pages) + e.page + 1
			p.writeUpTo(in, width, baseline, strconv.Itoa(number))
			p.add(func(c canvas) {
				link := c.pdf.AddLink()
				c.pdf.SetLink(link, 0, number)
				c.pdf.Link(c.origin.X, c.origin.Y+top, width, height, link)
			})
		})
	}
	for _, number := range numberings {
		number()
	}
}

// furnish adds the running head and the page number. A book has the number and the chapter at the outer edge.
func (b *Book) furnish(p *page, t trim) {
	if p.unnumbered {
		return
	}
	small, body, folio := muted(8.5), t.body(), strconv.Itoa(p.number)
	foot, head := body.height+0.48*t.bottom, -0.42*t.top
	switch {
	case b.Plain:
		p.write(regular(9).centred(), body.width/2, foot, folio)
	case p.number%2 == 0:
		p.write(regular(9), 0, foot, folio)
	default:
		p.writeUpTo(regular(9), body.width, foot, folio)
	}
	if p.head == "" {
		return
	}
	left, right := small.shortened(b.Title, 0.48*body.width), small.shortened(p.head, 0.48*body.width)
	if left == right {
		left = ""
	}
	if !b.Plain && p.number%2 == 0 {
		left, right = right, left
	}
	p.write(small, 0, head, left)
	p.writeUpTo(small, body.width, head, right)
	p.rule(hairline(), 0, body.width, head+5)
}
