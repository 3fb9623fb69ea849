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

	*Stream
}

// NewSource reads from r. The name stands for the file in positions.
func NewSource(r io.Reader, name string) *Source { return &Source{Stream: Open(r, name)} }

// Next is like [formats.LineReader.Next].
func (s *Source) Next() (Line, error) {
	line, err := s.Stream.Next()
	if err == nil && opensQuote(line.Text) {
		line.Text = s.complete(line.Text)
	}
	return Plain(line), err
}

func opensQuote(text string) bool {
	return strings.Count(text, `"`)%2 == 1 && text[0] != '#' &&
		(text[0] == '"' || strings.Contains(text, `,"`) || strings.Contains(text, `;"`) || strings.Contains(text, "\t\""))
}

// complete joins to text the lines up to the closing quotation mark. If that
// makes no valid row, the mark was a stray one, and the lines are read again.
func (s *Source) complete(text string) string {
	const mostLines = 200
	taken := 0
	for joined := text; taken < mostLines && len(joined) < formats.MaxLineBytes && (s.InTable || s.Arrived(taken) || s.Flowing()); {
		line, err := s.Peek(taken)
		if taken++; err != nil {
			break
		}
		if joined += " " + line.Text; strings.Count(joined, `"`)%2 == 0 {
			if s.isRecord(joined) {
				s.Drop(taken)
				return joined
			}
			break
		}
	}
	return text
}
