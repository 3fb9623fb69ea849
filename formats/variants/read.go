package variants

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/tree"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// Read yields the puzzles in r, one at a time: YAML or JSON documents, and the
// forms of [IsCode], one to a line. The name stands for the file in positions.
// A rule that is not among the syntaxes is a fault.
// A link is decoded, never visited, and may expand to [formats.MaxPuzzleBytes] characters.
// A bad puzzle yields a [formats.Faults], with a Puzzle that has only its Start,
// and reading goes on. Input with no puzzle yields one error.
func Read(r io.Reader, name string, syntaxes []Syntax) iter.Seq2[Puzzle, error] {
	return ReadMixed(r, name, syntaxes, func(p Puzzle) Puzzle { return p }, nil)
}

// ReadMixed is like [Read] for input that may hold other forms too. Each stretch
// of those goes to other, which must call the Read of package sudoku or cages
// for positions to count from the top of the file. Adapt is also called for bad puzzles.
func ReadMixed[T any](r io.Reader, name string, syntaxes []Syntax, adapt func(Puzzle) T,
	other func(r io.Reader, name string) iter.Seq2[T, error],
) iter.Seq2[T, error] {
	return readMixed(r, name, syntaxes, false, adapt, other)
}

// ReadUnboxed is like [ReadMixed] for Latin squares: a document has boxes only if it says so.
func ReadUnboxed(r io.Reader, name string, syntaxes []Syntax, other func(r io.Reader, name string) iter.Seq2[Puzzle, error]) iter.Seq2[Puzzle, error] {
	return readMixed(r, name, syntaxes, true, func(p Puzzle) Puzzle { return p }, other)
}

func readMixed[T any](r io.Reader, name string, syntaxes []Syntax, unboxed bool, adapt func(Puzzle) T,
	other func(r io.Reader, name string) iter.Seq2[T, error],
) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		f := &finder{Stream: scan.Open(r, name), syntaxes: syntaxes, unboxed: unboxed, inDocuments: other == nil}
		f.Until = f.startsPuzzle
		found := false
		send := func(p Puzzle, err error) bool { return yield(adapt(p), err) }
		refuses := func(text string) bool {
			for _, err := range other(strings.NewReader(text), name) {
				if err != nil {
					return true
				}
			}
			return false
		}
		for ; ; found = true {
			i := f.skipRemarks(found)
			line, err := f.Peek(i)
			switch {
			case errors.Is(err, io.EOF) && found:
				return
			case err == nil && f.isOursAt(i):
				if f.Drop(i); !f.readOurs(send) {
					return
				}
			case other != nil && (found || !f.lacksVersion(i, refuses)):
				for p, err := range other(f.Stream, name) {
					if !yield(p, err) {
						return
					}
				}
			case errors.Is(err, io.EOF):
				start := formats.Position{File: name, Line: 1, Column: 1}
				send(Puzzle{Start: start}, formats.Faults{{Position: start, Cause: "no puzzle found: the input is empty"}})
				return
			case err != nil:
				if f.Drop(i + 1); !send(Puzzle{Start: line.At(0)}, formats.Faults{scan.AsFault(err)}) {
					return
				}
			default:
				if f.Drop(i); !f.readDocument(send) {
					return
				}
			}
		}
	}
}

// readOurs reads what isOursAt has found, and reports whether yield wants more.
func (f *finder) readOurs(yield func(Puzzle, error) bool) bool {
	line, _ := f.Peek(0)
	code, title := codeIn(line.Text)
	if code == "" {
		if f.isDocumentAt(0) {
			return f.readDocument(yield)
		}
		f.Drop(1)
		title = line.Text
		line, _ = f.Peek(0)
		code, _ = codeIn(line.Text)
	}
	f.Drop(1)
	line.Text = code
	p, err := readCode(line, f.syntaxes)
	if title = strings.Trim(title, " \t:,;-"); title != "" && err == nil {
		p.Title = formats.Safe(title)
		if !scan.IsCaption(title) {
			p.Notes = append(p.Notes, formats.Note{Position: p.Start, Text: scan.Quote(title) + " was taken as a title; a rule that it states is not used", Unsure: true})
		}
	}
	return yield(p, err)
}

func (f *finder) readDocument(yield func(Puzzle, error) bool) bool {
	first, _ := f.Peek(0)
	end := extent{flow: opensFlow(first.Text)}
	d := document{Document: &tree.Document{Flow: end.flow}, syntaxes: f.syntaxes, unboxed: f.unboxed}
	var fault *formats.Fault
	var text strings.Builder
	for n := 0; !end.closed; n++ {
		line, err := f.Peek(0)
		if errors.Is(err, io.EOF) || n > 0 && endsDocument(line.Text) {
			break
		}
		f.Drop(1)
		switch end.add(line.Text); {
		case end.bytes > formats.MaxPuzzleBytes:
			// Its end may never come.
			cause := fmt.Sprintf("the document is longer than the limit of %d bytes, so the rest of the file is left unread", formats.MaxPuzzleBytes)
			yield(Puzzle{Start: first.At(0)}, formats.Faults{first.Fault(0, cause, "")})
			return false
		case err != nil:
			fault = cmp.Or(fault, scan.AsFault(err))
		default:
			d.Lines = append(d.Lines, indented(line))
			text.WriteString(line.Text + " ")
		}
	}
	switch {
	case fault != nil:
		return yield(Puzzle{Start: first.At(0)}, formats.Faults{fault})
	case end.flow && !end.marked && IsCode(text.String()):
		first.Text = text.String()
		return yield(readCode(first, f.syntaxes))
	}
	f.inDocuments = true
	return d.read(yield)
}

var syntaxSpaces = lazy.Regexp(`^[- \x{a0}]*([\w-]+:[ \x{a0}]+)?`)

// indented gives a line with plain spaces before its value, which a copy from a web page may lack.
func indented(line formats.Line) *scan.Line {
	line.Text = syntaxSpaces().ReplaceAllStringFunc(line.Text, func(start string) string { return strings.ReplaceAll(start, "\u00a0", " ") })
	plain := scan.Plain(line)
	return &plain
}
