package sudoku

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Read yields the Sudoku puzzles in r, one at a time. The name stands for the
// file in positions. A bad puzzle yields a [formats.Faults], with a Puzzle that
// has only its Start and Notes, and reading goes on. Input with no puzzle yields one error.
//
// A puzzle is yielded without waiting for input beyond its last line. Lines
// that have already arrived are looked at first, for a row too many or for text
// that needs a note. The exception is a line of 16 cells when the size is not
// given, which may be a puzzle or a row.
func Read(r io.Reader, name string, options Options) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		rd := newReader(r, name, options.Size, nil)
		rd.boxed = true
		sizes := []int{4, 6, 9, 16, 25}
		if options.Size == 0 {
			rd.sizes = sizes
		} else if !slices.Contains(sizes, options.Size) {
			yield(rd.refuse(fmt.Sprintf("there is no Sudoku of size %d: %s", options.Size, sizesHint)))
			return
		}
		rd.run(yield)
	}
}

// ReadPartial is like [Read] for partly filled grids of a known size, from 1
// to 25. Values lists the numbers that a cell may hold; nil means 1 to size.
// A 0 is a blank unless it is one of the values. Where a file tells a player's
// entries from the givens, both are read.
func ReadPartial(r io.Reader, name string, size int, values []int) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		rd := newReader(r, name, size, values)
		if size < 1 || size > maxSize {
			yield(rd.refuse(fmt.Sprintf("the grid's size is %d, outside the limits of 1 to %d", size, maxSize)))
			return
		}
		rd.run(yield)
	}
}

const sizesHint = "the sizes are 4, 6, 9, 16 and 25"

type reader struct {
	source  *scan.Source
	file    string
	size    int   // 0 if not known
	sizes   []int // those that a puzzle may have
	values  []int
	longest int  // the length of the longest value
	boxed   bool // the grids are Sudoku, so rules and bars show boxes

	ahead []line     // read but not yet used; never more than two grids and a few lines
	begun decoration // above the next line, which has yet to arrive
	// settled counts the lines ahead that make a full block, and so say nothing of the lines below.
	settled int
	// smallPuzzles is set while lines of 16 cells are known to be 4×4 puzzles.
	smallPuzzles bool
	drawing      drawing
	faults       scan.Faults

	table     *table
	indexed   int            // the fields of a row that is an index and then a whole puzzle, or 0
	sectioned bool           // there has been a [Puzzle]
	skipping  bool           // in a section of a player's marks
	reported  bool           // the last text was a line of a solver's report
	said      map[string]int // how often each note has been made
}

func newReader(r io.Reader, name string, size int, values []int) *reader {
	rd := &reader{source: scan.NewSource(r, name), file: name, size: size, sizes: []int{size}, values: values, longest: 2, said: map[string]int{}}
	for _, value := range values {
		rd.longest = max(rd.longest, len(strconv.Itoa(value)))
	}
	return rd
}

func (r *reader) refuse(cause string) (Puzzle, error) {
	start := formats.Position{File: r.file, Line: 1, Column: 1}
	return Puzzle{Start: start}, formats.Faults{{Position: start, Cause: cause}}
}

const layoutHint = `write a puzzle on one line or as a block of rows, with "." for a blank`

// peek gives a line ahead. The pointer lasts until the next peek or drop.
func (r *reader) peek(i int) *line {
	for len(r.ahead) <= i {
		r.advance(true)
	}
	return &r.ahead[i]
}

// hasArrived reports whether the line after those seen, i, can be seen without waiting.
func (r *reader) hasArrived(i int) bool { return i < len(r.ahead) || r.advance(false) }

// advance adds a line to those ahead. It reports false if it would have to wait, and may not.
func (r *reader) advance(wait bool) bool {
	r.ahead = append(r.ahead, line{decoration: r.begun})
	last := len(r.ahead) - 1
	if !r.readLine(&r.ahead[last], wait) {
		r.begun, r.ahead = r.ahead[last].decoration, r.ahead[:last]
		return false
	}
	r.begun = decoration{}
	return true
}

func (r *reader) drop(n int) { r.ahead = slices.Delete(r.ahead, 0, n) }

func (r *reader) readLine(l *line, wait bool) bool {
	for wait || r.source.Ready() {
		var err error
		switch l.Line, err = r.source.Next(); {
		case err != nil && errors.Is(err, io.EOF):
			l.kind = endLine
			return true
		case err != nil:
			l.kind, l.err = faultLine, formats.Faults{scan.AsFault(err)}
			return true
		case r.drawing.left > 0 && len(l.Body) == r.drawing.width:
			if r.readDrawn(l) {
				return true
			}
		case r.startsDrawing(l):
		case l.IsComment() && !r.isHashedPuzzle(l):
		case l.IsSeparator():
			l.gap, l.separated = true, true
		case l.Body != "" && (r.readSection(l) || r.readRecord(l) || r.readCode(l) || r.findRun(l) || r.readColumnNames(l) || r.readText(l)):
			return true
		case l.Body == "" && !slices.Contains(r.sizes, strings.Count(l.Source, "\t")+1), l.Source == "":
			l.gap = true
		case l.Body != "" && isRule(l.Body) && !r.isRowOfDashes(l):
			l.rule = cmp.Or(scan.Stroke(l.Body), l.rule)
		default:
			if r.cut(l); l.kind == titleLine && l.Body != "" || len(l.cells) > 0 && !r.isSpacer(l) {
				return true
			}
			l.kind, l.cells, l.gap = cellsLine, nil, true
		}
	}
	return false
}

// isRowOfDashes reports whether what looks like a rule is an empty row of a grid whose blanks are dashes.
func (r *reader) isRowOfDashes(l *line) bool {
	if len(r.ahead)-r.settled < 2 || strings.Contains(l.Body, "+") {
		return false
	}
	above := &r.ahead[len(r.ahead)-2]
	return strings.Count(l.Body, "-") == len(above.cells) && slices.ContainsFunc(above.cells, func(c cell) bool { return c.text == "-" })
}

func (r *reader) readPuzzle() (Puzzle, error) {
	refused := 0
	var notes []formats.Note
	if l := r.peek(0); l.kind == cellsLine && len(l.cells) > 0 {
		notes = r.trimMargins()
		refused = r.trimEmptyColumns()
	}
	l := r.peek(0)
	p := Puzzle{Start: l.Start()}
	used := 1
	r.smallPuzzles = r.smallPuzzles && len(l.cells) == 16
	switch {
	case l.kind == faultLine:
		err := l.err
		p.Notes = l.notes
		r.drop(1)
		return p, err
	case refused > 0:
		used = refused
	case l.run != "":
		r.readRun(&p, l)
	case r.size == 0 && len(l.cells) == 16 && l.kind == cellsLine:
		used = r.readSixteen(&p)
	case r.wholeSize(len(l.cells)) > 0:
		r.eraseMarks(r.ahead[:1], r.wholeSize(len(l.cells)))
		r.readWhole(&p, l)
	case len(l.cells) > maxSize+5, l.kind == wholeLine:
		r.wrongLength(l)
	default:
		used = r.readBlock(&p)
	}
	r.checkHex(&p, r.ahead[:used])
	for i := range used {
		notes = append(notes, r.ahead[i].notes...)
	}
	p.Notes = notes
	r.drop(used)
	if err := r.faults.Take(); err != nil {
		return Puzzle{Start: p.Start, Notes: notes}, err
	}
	return p, nil
}
