package scan

import (
	"io"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// Source gives a file's lines with plain spellings. A table's row that has a
// line break inside quotation marks comes as one line.
type Source struct {
	Splitter
	// InTable says that an open quotation mark is worth waiting for the rest of its field.
	InTable bool

	lines *formats.LineReader
	input gauge
	again []readLine // read in search of a closing quotation mark, in vain
}

type readLine struct {
	line formats.Line
	err  error
}

// gauge records whether the last read got all that it asked for.
type gauge struct {
	source io.Reader
	full   bool
}

func (g *gauge) Read(p []byte) (int, error) {
	n, err := g.source.Read(p)
	g.full = n == len(p)
	return n, err
}

// NewSource reads from r. The name stands for the file in positions.
func NewSource(r io.Reader, name string) *Source {
	s := &Source{input: gauge{source: r}}
	s.lines = formats.NewLineReader(&s.input, name)
	return s
}

// Ready reports whether the next line has begun to arrive.
func (s *Source) Ready() bool { return len(s.again) > 0 || s.lines.Ready() }

// Flowing reports whether only the size of a buffer ended the last read, so that more is likely to be there.
func (s *Source) Flowing() bool { return s.input.full }

// Next is like [formats.LineReader.Next].
func (s *Source) Next() (Line, error) {
	line, err := s.next()
	if err == nil && opensQuote(line.Text) {
		line.Text = s.complete(line.Text)
	}
	return Plain(line), err
}

func (s *Source) next() (formats.Line, error) {
	if len(s.again) == 0 {
		return s.lines.Next()
	}
	first := s.again[0]
	s.again = s.again[1:]
	return first.line, first.err
}

func opensQuote(text string) bool {
	return strings.Count(text, `"`)%2 == 1 && text[0] != '#' &&
		(text[0] == '"' || strings.Contains(text, `,"`) || strings.Contains(text, `;"`) || strings.Contains(text, "\t\""))
}

// complete joins to text the lines up to the closing quotation mark. If that
// makes no valid row, the mark was a stray one, and the lines are read again.
func (s *Source) complete(text string) string {
	const mostLines = 200
	var taken []readLine
	for joined := text; len(taken) < mostLines && len(joined) < formats.MaxLineBytes && (s.InTable || s.Ready() || s.Flowing()); {
		line, err := s.next()
		if taken = append(taken, readLine{line, err}); err != nil {
			break
		}
		if joined += " " + line.Text; strings.Count(joined, `"`)%2 == 0 {
			if s.isRecord(joined) {
				return joined
			}
			break
		}
	}
	s.again = append(taken, s.again...)
	return text
}
