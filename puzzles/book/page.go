package book

import "github.com/cpsolve/cpsolve/puzzles/diagram"

// A size is in points.
type size struct{ width, height float64 }

// A trim is a paper's measures, in points.
type trim struct {
	size
	inner, outer, top, bottom float64
	// typeScale shrinks headings on small paper.
	typeScale float64
}

func (p Paper) trim() (t trim, known bool) {
	switch p {
	case A4, "":
		return trim{size{595.28, 841.89}, 60, 44, 66, 60, 1}, true
	case Letter:
		return trim{size{612, 792}, 64, 48, 62, 56, 1}, true
	case A5:
		return trim{size{419.53, 595.28}, 48, 32, 52, 48, 0.8}, true
	case Trade:
		return trim{size{432, 648}, 54, 36, 56, 52, 0.8}, true
	}
	return trim{}, false
}

// body is what lies within the margins.
func (t trim) body() size { return size{t.width - t.inner - t.outer, t.height - t.top - t.bottom} }

// A page holds its parts back until all pages have their numbers. Its origin is the body's top left corner.
type page struct {
	parts []func(canvas)
	// head is the running head, which a page that opens with a heading goes without.
	head       string
	unnumbered bool
	number     int
}

func (p *page) add(part func(canvas)) { p.parts = append(p.parts, part) }

func (p *page) write(f face, x, baseline float64, text string) {
	p.add(func(c canvas) { c.Text(diagram.Font(f), diagram.Point{X: x, Y: baseline}, text) })
}

func (p *page) writeUpTo(f face, right, baseline float64, text string) {
	p.write(f, right-f.width(text), baseline, text)
}

// writeLines returns where the lines end.
func (p *page) writeLines(f face, x, top float64, lines []string) (bottom float64) {
	for i, line := range lines {
		p.write(f, x, top+0.85*f.Size+float64(i)*f.leading(), line)
	}
	return top + float64(len(lines))*f.leading()
}

func (p *page) rule(style diagram.Style, left, right, y float64) {
	p.add(func(c canvas) {
		c.Path(style, diagram.Polyline{Points: []diagram.Point{{X: left, Y: y}, {X: right, Y: y}}})
	})
}

func hairline() diagram.Style { return diagram.Style{Stroke: silver, Width: 0.5} }

func heavyLine() diagram.Style { return diagram.Style{Stroke: black, Width: 1.2} }

func (p *page) bookmark(title string, level int, y float64) {
	p.add(func(c canvas) { c.pdf.Bookmark(oneLine(title), level, c.origin.Y+y-12) })
}

// A flow fills pages from the top down.
type flow struct {
	trim
	pages []*page
	// y is how much of the last page is used.
	y float64
}

func (f *flow) page() *page { return f.pages[len(f.pages)-1] }

func (f *flow) turn(head string) { f.pages, f.y = append(f.pages, &page{head: head}), 0 }

func (f *flow) rest() size { return size{f.body().width, f.body().height - f.y} }

// need turns the page unless it has so much height left.
func (f *flow) need(height float64, head string) {
	if f.y > 0 && height > f.rest().height+1e-6 {
		f.turn(head)
	}
}

// open starts a page with a heading, and a note at its right.
func (f *flow) open(title, note string) {
	f.turn("")
	if title == "" {
		return
	}
	p, width, small := f.page(), f.body().width, muted(10*f.typeScale+1)
	large, lines := bold(24*f.typeScale).headline(title, width-small.width(note)-16, 2)
	p.bookmark(title, 0, 0)
	f.y = p.writeLines(large, 0, 0, lines)
	p.writeUpTo(small, width, f.y-large.leading()+0.85*large.Size, note)
	p.rule(heavyLine(), 0, width, f.y)
	f.y += 12 * f.typeScale
}
