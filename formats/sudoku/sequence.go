package sudoku

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// A sequence hands out a file's puzzles, and gives each line between them to
// one of them. It holds a puzzle back only while further lines have arrived.
type sequence struct {
	*reader
	yield   func(Puzzle, error) bool
	stopped bool

	last    Puzzle
	lastErr error
	held    bool   // last is yet to be yielded
	found   bool   // there is a last
	good    bool   // some puzzle had no fault
	solved  bool   // the solution of last has been read
	series  string // the "Grid " of a first title "Grid 01": the next such line is a title too

	// What has been read since the last puzzle:
	title  line // its Number is 0 if there is none
	text   line // the latest text that is not the title; it may yet prove a table's header
	first  line // the first text of any kind, or else the first in a form that is not read
	apart  bool // a blank line or a title has ended what stands under the last puzzle
	unused scan.Unused
	notes  []formats.Note
}

func (r *reader) run(yield func(Puzzle, error) bool) {
	s := sequence{reader: r, yield: yield}
	for !s.stopped {
		if s.held && !r.hasArrived(0) && (s.first.Number == 0 || !r.source.Flowing()) {
			s.pause()
			continue
		}
		switch l := r.peek(0); {
		case l.kind == endLine:
			s.end()
			return
		case l.kind == titleLine:
			s.takeText(l)
			r.drop(1)
		case l.kind == skippedLine:
			s.keep(l.notes)
			r.drop(1)
		case l.kind == stateLine:
			s.readState()
		case r.isTitleHere():
			r.peek(0).kind = titleLine
		default:
			s.readGrid()
		}
	}
}

func (s *sequence) release() {
	if s.held && !s.stopped {
		s.held, s.stopped = false, !s.yield(s.last, s.lastErr)
	}
}

// keep gives notes to the puzzle that is held, or else to the next.
func (s *sequence) keep(notes []formats.Note) {
	if s.held && s.title.Number == 0 {
		s.last.Notes = append(s.last.Notes, notes...)
	} else {
		s.notes = append(s.notes, notes...)
	}
}

func (s *sequence) takeText(l *line) {
	if s.first.Number == 0 || s.first.foreign == "" && l.foreign != "" {
		s.first = *l
	}
	clue := hasClue(l.Body) && !isHeading(l.Body)
	s.apart = s.apart || l.gap || !clue
	s.discard(&s.text)
	switch {
	case s.held && !s.apart:
		s.unused.Add(&l.Line, cmp.Or(l.foreign, onlyClassic))
	case s.title.Number == 0 && l.foreign == "":
		s.keep(s.unused.Take())
		s.title = *l
	default:
		s.text = *l
	}
}

func (s *sequence) discard(l *line) {
	switch {
	case l.Number == 0:
		return
	case hasClue(l.Body):
		s.unused.Add(&l.Line, cmp.Or(l.foreign, onlyClassic))
	case l.markup:
		s.notes = append(s.notes, s.once(l.Start(), "of JSON or XML, only grids that are spelt out are read; other lines are not used, here or below", true)...)
	default:
		s.unused.Add(&l.Line, l.foreign)
	}
	*l = line{}
}

// leftOver gives the notes on all that has been read since the last puzzle, less its title.
func (s *sequence) leftOver() []formats.Note {
	if s.first.Number == 0 && s.notes == nil {
		return nil
	}
	s.discard(&s.text)
	notes := slices.Concat(s.notes, s.unused.Take())
	slices.SortStableFunc(notes, func(a, b formats.Note) int { return a.Position.Line - b.Position.Line })
	s.notes, s.first, s.apart = nil, line{}, false
	return notes
}

// trailing is like leftOver where no puzzle follows, so that nothing is a title.
func (s *sequence) trailing() []formats.Note {
	s.discard(&s.text)
	s.notes = append(s.notes, s.unused.Take()...)
	s.discard(&s.title)
	return s.leftOver()
}

// pause yields the puzzle to a writer who may be waiting for its answer, or may have finished.
func (s *sequence) pause() {
	title := s.title
	switch {
	case title.Number == 0:
		s.last.Notes = append(s.last.Notes, s.leftOver()...)
	case scan.IsNumber(title.Body), s.series != "" && stem(title.Title()) == s.series:
	default:
		s.last.Notes = append(s.last.Notes, s.trailing()...)
		s.title, s.title.noted = title, true
	}
	s.release()
}

func stem(title string) string { return strings.TrimRight(title, "0123456789") }

func (s *sequence) end() {
	refuse := func(l *line, cause, hint string) {
		s.yield(Puzzle{Start: l.Start()}, formats.Faults{l.Fault(l.Indent, cause, hint)})
	}
	switch {
	case !s.found && s.first.foreign != "":
		refuse(&s.first, s.first.foreign, layoutHint)
	case !s.found && s.first.Number > 0:
		refuse(&s.first, "no puzzle found", layoutHint+"; the values are 1 to 9, then A to P")
	case !s.found && len(s.notes) > 0:
		s.yield(s.refuse("no puzzle found"))
	case !s.found:
		s.yield(s.refuse("no puzzle found: the input is empty"))
	case scan.IsNumber(s.title.Body):
		number := s.title
		s.title = line{}
		if s.finish(); !s.stopped {
			refuse(&number, "this number is neither a puzzle nor the title of one", layoutHint)
		}
	default:
		s.finish()
	}
}

// finish names the lines below the last puzzle. If that has gone, only an error can.
func (s *sequence) finish() {
	if s.title.noted {
		s.title = line{}
	}
	notes := s.trailing()
	if s.held {
		s.last.Notes = append(s.last.Notes, notes...)
		s.release()
		return
	}
	var faults formats.Faults
	for _, note := range notes {
		if note.Unsure {
			faults = append(faults, &formats.Fault{Position: note.Position, Cause: note.Text, Hint: "put # before a remark"})
		}
	}
	if len(faults) > 0 {
		s.stopped = !s.yield(Puzzle{Start: faults[0].Position}, faults)
	}
}

func (s *sequence) readGrid() {
	l := s.peek(0)
	if l.header > 0 {
		for _, above := range [...]*line{&s.title, &s.text} {
			if above.Number == l.header {
				*above = line{}
			}
		}
	}
	if s.title.Number == 0 && s.first.Number > 0 {
		s.keep(s.leftOverBelow())
	}
	maySolve := s.boxed && s.found && s.lastErr == nil && !s.solved && !l.separated && l.isFull() &&
		(s.title.Number == 0 || namesSolution(s.title.Body))
	if !maySolve {
		if s.release(); s.stopped {
			return
		}
	}
	if spacers := s.leadingSpacers(s.found); spacers > 0 {
		s.drop(spacers)
		return
	}
	p, err := s.readPuzzle()
	if maySolve && err == nil && solves(&p, &s.last) {
		s.title, s.solved = line{}, true
		text := "this grid is the solution of the puzzle above it; such a grid is not solved again"
		s.keep(append(append(s.leftOver(), s.once(p.Start, text, false)...), p.Notes...))
		return
	}
	if s.release(); s.stopped {
		return
	}
	if err != nil && !s.good && s.first.markup {
		// Any other fault would only mislead.
		s.yield(Puzzle{Start: s.first.Start()}, formats.Faults{s.first.Fault(s.first.Indent, s.first.foreign, layoutHint)})
		s.stopped = true
		return
	}
	if s.entitle(&p, err); !s.found && stem(p.Title) != p.Title {
		s.series = stem(p.Title)
	}
	s.last, s.lastErr = p, err
	s.held, s.found, s.solved, s.good = true, true, false, s.good || err == nil
}

// leftOverBelow gives the notes on lines that stand directly under the puzzle that is held.
func (s *sequence) leftOverBelow() []formats.Note {
	if !s.held || s.apart {
		return nil
	}
	return s.unused.Take()
}

// entitle gives a puzzle what stands above it.
func (s *sequence) entitle(p *Puzzle, err error) {
	if s.title.Number > 0 {
		if err == nil {
			p.Title = s.title.Title()
		}
		if hasClue(s.title.Body) && !isHeading(s.title.Body) && !s.title.noted {
			text := fmt.Sprintf("line %d was taken as a title, but may state a rule; %s", s.title.Number, onlyClassic)
			s.notes = append(s.notes, formats.Note{Position: s.title.Start(), Text: text, Unsure: true})
		}
		s.title = line{}
	}
	if notes := s.leftOver(); notes != nil {
		p.Notes = append(notes, p.Notes...)
	}
}

// readState reads the [State] of an .sdk file: the player's grid for the puzzle above.
func (s *sequence) readState() {
	heading := s.peek(0).Start()
	s.drop(1)
	if !s.found || s.peek(0).kind != cellsLine {
		return
	}
	state, err := s.readPuzzle()
	switch {
	case err != nil:
		if s.release(); !s.stopped {
			s.last, s.lastErr, s.held = state, err, true
		}
	case !s.boxed && s.held && s.lastErr == nil:
		s.last.Givens = state.Givens
	default:
		s.keep(s.once(heading, "[State] is a player's progress, and only [Puzzle] is solved; --from reads the progress", !s.boxed))
	}
	s.keep(state.Notes)
}
