package puzzles

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// Lines makes a [Reader] for one puzzle a line. It skips blank lines, "---",
// and comments, which are lines that start with "#". It sets each puzzle's
// Start, and gives a position to any error that has none.
func Lines(parse func(line formats.Line) (Puzzle, error)) Reader {
	return blocks(1, func(lines []formats.Line) (Puzzle, error) { return parse(lines[0]) })
}

// Blocks is like [Lines] for puzzles of one or more lines, which end at an
// empty line or "---". A line of spaces is empty only between puzzles: inside
// one it is kept, since it may be a row with nothing in it.
//
// So no row of a puzzle can be just "---", or start with "#", even after spaces.
// A format that needs those takes a [Reader] of its own, on [formats.NewLineReader].
// A comment that could be one of the puzzle's rows gets a note that is Unsure.
func Blocks(parse func(lines []formats.Line) (Puzzle, error)) Reader { return blocks(0, parse) }

// blocks also ends a block when it has maxLines lines, unless that is 0.
func blocks(maxLines int, parse func([]formats.Line) (Puzzle, error)) Reader {
	return func(r io.Reader, name string) iter.Seq2[Puzzle, error] {
		return func(yield func(Puzzle, error) bool) {
			lines := formats.NewLineReader(r, name)
			for count := 0; ; count++ {
				b := readBlock(lines, maxLines)
				if b.count == 0 {
					if count == 0 {
						start := formats.Position{File: name, Line: 1, Column: 1}
						yield(Puzzle{Start: start}, &formats.Fault{Position: start, Cause: "there is no puzzle in the input"})
					}
					return
				}
				if !yield(b.puzzle(parse)) {
					return
				}
			}
		}
	}
}

// A block is the lines of one puzzle.
type block struct {
	first        formats.Line
	lines        []formats.Line
	count, bytes int
	err          error
	doubts       []formats.Line // comments among or just above the lines, with no words in them
}

// maxDoubts bounds what a file of nothing but comments can take.
const maxDoubts = 100

func readBlock(lines *formats.LineReader, maxLines int) (b block) {
	for b.count == 0 || b.count != maxLines {
		line, err := lines.Next()
		text := strings.TrimSpace(line.Text)
		switch {
		case errors.Is(err, io.EOF):
			return b
		case err != nil:
			b.add(line, err)
		case strings.HasPrefix(text, "#"):
			if maxLines != 1 && len(b.doubts) < maxDoubts && !hasWord(text) {
				b.doubts = append(b.doubts, line)
			}
		case b.count == 0 && (text == "" || text == "---"):
			b.doubts = nil
		case line.Text == "" || text == "---":
			return b
		default:
			b.add(line, nil)
		}
	}
	return b
}

func hasWord(text string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 })
}

// notes names the comments that have the shape of a row: as many characters, or as many fields.
func (b *block) notes() (notes []formats.Note) {
	for _, comment := range b.doubts {
		fields := len(strings.Fields(comment.Text))
		if slices.ContainsFunc(b.lines, func(row formats.Line) bool {
			return len(row.Text) == len(comment.Text) || fields > 2 && len(strings.Fields(row.Text)) == fields
		}) {
			const text = `this line looks like a row, but starts with "#", so it is read as a comment`
			notes = append(notes, formats.Note{Position: comment.At(0), Text: text, Unsure: true})
		}
	}
	return notes
}

func (b *block) add(line formats.Line, err error) {
	if b.count++; b.count == 1 {
		b.first = line
	}
	if b.bytes += len(line.Text) + 1; err == nil && b.bytes > formats.MaxPuzzleBytes && b.err == nil {
		err = b.first.Fault(0, fmt.Sprintf("the puzzle is longer than the limit of %d bytes", formats.MaxPuzzleBytes), "")
	}
	if b.err == nil {
		b.lines, b.err = append(b.lines, line), err
	}
}

func (b *block) puzzle(parse func([]formats.Line) (Puzzle, error)) (p Puzzle, err error) {
	if err = b.err; err == nil {
		err = guard.Call(func() (err error) {
			p, err = parse(b.lines)
			return err
		})
	}
	if notes := b.notes(); notes != nil {
		p.Notes = append(notes, p.Notes...)
	}
	if p.Start == (formats.Position{}) {
		p.Start = b.first.At(0)
	}
	if _, placed := errors.AsType[*formats.Fault](err); err != nil && !placed && !guard.IsPanic(err) {
		err = b.first.Fault(0, err.Error(), "")
	}
	return p, err
}

// Adapt makes puzzles of what a reader such as those in package formats yields.
// It calls convert for bad entries too, so that they keep their Start.
func Adapt[T any](entries iter.Seq2[T, error], convert func(T) Puzzle) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for entry, err := range entries {
			if !yield(convert(entry), err) {
				return
			}
		}
	}
}
