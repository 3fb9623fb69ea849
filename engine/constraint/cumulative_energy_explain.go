package constraint

import "github.com/cpsolve/cpsolve/engine"

// note names the tasks that give the window, and the one delayed or -1.
func (p *energyCheck) note(s *engine.Store, d timeDirection, first, last, delayed int) {
	s.Note(((uint64(delayed+1)*energyNoteField+uint64(last))*energyNoteField+uint64(first))*2 + uint64(d))
}

func (p *energyCheck) Explain(e *engine.Explanation) {
	d, rest := timeDirection(e.Note()%2), e.Note()/2
	first, last := p.tasks[rest%energyNoteField].oldBounds(e), p.tasks[rest/energyNoteField%energyNoteField].oldBounds(e)
	from, to, delayed := first.earliest[d], last.deadline(d), int(rest/energyNoteField/energyNoteField)-1
	var room int
	if delayed < 0 {
		room = p.capacity.exceeded(e) * (to - from)
	} else {
		t := &p.tasks[delayed]
		b := t.oldBounds(e)
		view := t.view(d, b.length)
		overlap := min(to+1-e.Needed(view), b.length, to-from)
		t.becauseSize(e, b.length, b.amount)
		e.BecauseLeast(view, from+overlap-b.length)
		room = min(p.capacity.becauseMax(e), p.total)*(to-from) - overlap*b.amount
	}
	from, to = d.span(from, to)
	p.becauseEnergy(e, delayed, from, to, room)
}

// becauseEnergy cites tasks, other than the one given, that spend more than `room` in the times from..to-1.
func (p *energyCheck) becauseEnergy(e *engine.Explanation, except, from, to, room int) {
	p.cited = p.cited[:0]
	surplus := -room - 1
	for i := range p.tasks {
		b := p.tasks[i].oldBounds(e)
		if overlap := min(b.length, to-from, b.earliest[forwards]+b.length-from, to-b.latest(forwards)); i != except && overlap > 0 && b.loads() {
			p.cited, surplus = append(p.cited, citedOverlap{i, overlap, b.length, b.amount}), surplus+overlap*b.amount
		}
	}
	// Leaving a task out is worth more than citing it weakly, and the smallest come last.
	for i := len(p.cited) - 1; i >= 0; i-- {
		if c := &p.cited[i]; c.overlap*c.amount <= surplus {
			surplus, c.overlap = surplus-c.overlap*c.amount, 0
		}
	}
	for _, c := range p.cited {
		if c.overlap > 0 {
			p.tasks[c.task].becauseOverlaps(e, from, to, c.overlap-surplus/c.amount, c.length, c.amount)
			surplus %= c.amount
		}
	}
}
