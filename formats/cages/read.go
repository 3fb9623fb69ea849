package cages

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Read yields the puzzles in r, one at a time. The name stands for the file
// in positions. A bad puzzle yields a [formats.Faults], with a Puzzle that has
// only its Start, and reading goes on. Input with no puzzle yields one error.
//
// A puzzle is yielded as soon as its end is certain: after a Keen ID, a JSON
// object or "---", or else once the next puzzle has begun.
func Read(r io.Reader, name string, options Options) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		rd := &reader{options: options, file: name, yield: yield}
		rd.source, rd.end.kind = scan.Open(r, name), endLine
		rd.table.partial, rd.parser.partial = options.Partial, options.Partial
		rd.run()
	}
}

// reader finds the puzzles in a stream of lines. Its methods name lines by
// their index in the window, where 0 is the current puzzle's first.
type reader struct {
	window
	options Options
	file    string
	yield   func(Puzzle, error) bool
	yielded bool
	stopped bool

	puzzle Puzzle
	faults scan.Faults
	title  *line
	// suspects are the lines that were not used, although they seem to have a clue.
	suspects []*line

	// Scratch space, kept from one puzzle to the next.
	tokens   tokens
	parser   clueParser
	cells    []gridCell
	rowSpace []*line
	table    labelTable
	pending  []*clue
}

func (r *reader) run() {
	for !r.stopped && (len(r.lines) > 0 || !r.atEOF) {
		r.puzzle = Puzzle{Start: formats.Position{File: r.file, Line: 1, Column: 1}}
		r.title, r.suspects = nil, nil
		used := r.readPuzzle()
		if !r.full {
			r.drop(used)
			continue
		}
		_ = r.faults.Take() // they may come of the puzzle's being cut short
		r.send(Puzzle{Start: r.puzzle.Start}, r.overflow(r.puzzle.Start))
		if r.stopped {
			return
		}
		if fault := r.recover(); fault != nil {
			r.send(Puzzle{Start: fault.Position}, formats.Faults{fault})
		}
	}
	if !r.yielded {
		start := formats.Position{File: r.file, Line: 1, Column: 1}
		r.send(Puzzle{Start: start}, formats.Faults{{Position: start, Cause: "no puzzle found: the input is empty", Hint: layoutHint}})
	}
}

const layoutHint = `a puzzle is rows of labels such as "aab", and a clue such as "a=3+" for each label`

func (r *reader) send(p Puzzle, err error) {
	r.yielded = true
	r.stopped = r.stopped || !r.yield(p, err)
}

// readPuzzle reads up to the first line that tells the puzzle's form, and
// hands over to that form's reader. It gives the number of lines used.
func (r *reader) readPuzzle() int {
	started := false
	for i := 0; ; i++ {
		l := r.peek(i)
		if l.stops() {
			return r.readFormless(i)
		}
		if !started {
			r.puzzle.Start, started = l.Start(), l.kind == contentLine
		}
		if r.dataAt(i) {
			return r.readData(i)
		}
		if r.keenAt(i) {
			return r.readKeen(i)
		}
		if rows, next := r.cagedAt(i); rows != nil && (i == 0 || !r.isOnlyClues(r.lines[i-1])) {
			return r.readCaged(rows, i, next)
		}
		if r.trimMargins(i); r.headerAt(i) {
			continue
		}
		if r.listAt(i) {
			return r.readList(i)
		}
		if grid, ok := r.gridAt(i); ok {
			return r.readGrid(grid)
		}
	}
}

// readFormless deals with the lines before stop, in which no form was certain.
func (r *reader) readFormless(stop int) int {
	if stop > len(r.lines) {
		return stop
	}
	lines := r.lines[:stop]
	content := slices.IndexFunc(lines, func(l *line) bool { return l.kind == contentLine })
	if content < 0 {
		return stop + 1
	}
	if i := slices.IndexFunc(lines, r.isCage); i >= 0 && !r.headerAt(i) && !slices.ContainsFunc(lines, r.isOnlyClues) {
		return r.readList(i)
	}
	if i := slices.IndexFunc(lines, r.isSureClue); i >= 0 {
		r.fault(lines[i], "these clues have no grid", layoutHint)
	} else {
		r.fault(lines[content], "no puzzle found: this is not a grid, a list of cages, a Keen ID, YAML or JSON", layoutHint)
	}
	r.emit()
	return stop + 1
}

// fault records a fault that concerns a whole line.
func (r *reader) fault(l *line, cause, hint string) { r.faults.At(&l.Line, l.Indent, cause, hint) }

func (r *reader) note(position formats.Position, text string) {
	r.puzzle.Notes = append(r.puzzle.Notes, formats.Note{Position: position, Text: text})
}

// emit yields the current puzzle, or its faults.
func (r *reader) emit() {
	if r.full {
		return
	}
	if r.faults.Any() {
		r.blameSuspects()
	} else {
		r.finish()
	}
	if faults, ok := errors.AsType[formats.Faults](r.faults.Take()); ok {
		r.send(Puzzle{Start: r.puzzle.Start}, nameForeign(faults))
		return
	}
	r.send(r.puzzle, nil)
}

// split cuts a line into r.tokens, which last until the next call.
func (r *reader) split(l *line) bool {
	r.looks += len(l.Text) / 8
	return r.tokens.split(l.Text)
}

// cluesOf gives the line read as clues with labels, or none.
func (r *reader) cluesOf(l *line) []clue {
	if !l.cluesKnown && l.kind <= commentLine {
		l.cluesKnown = true
		if c, ok := cleanClue(l); ok {
			l.clues = append(l.clues, c)
		} else if (hasDigit(l.Body) || r.options.Partial && strings.HasSuffix(l.Body, "?")) && !isTitleField(l.Body) && r.split(l) {
			l.clues = r.parser.parse(l, &r.tokens)
		}
	}
	return l.clues
}

func (r *reader) isSureClue(l *line) bool {
	clues := r.cluesOf(l)
	for i := range clues {
		if clues[i].sure && !clues[i].hashed {
			return true
		}
	}
	return false
}

func (r *reader) isOnlyClues(l *line) bool {
	return r.isSureClue(l) && !r.isCage(l) && !r.isRemark(l) && !r.isSize(l)
}

func (r *reader) isSize(l *line) bool {
	_, ok := sizeOf(l)
	return ok
}

func hasDigit(text string) bool {
	for i := range len(text) {
		if scan.IsDigit(text[i]) {
			return true
		}
	}
	return false
}
