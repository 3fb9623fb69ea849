package scan

import (
	"io"

	"github.com/cpsolve/cpsolve/formats"
)

// Stream is a file's lines, which several readers may take turns at.
type Stream struct {
	// Until, if set, says whether the next line is another reader's. Next then gives [io.EOF].
	Until func(line formats.Line) bool

	lines  *formats.LineReader
	input  gauge
	ahead  []readLine
	unread []byte // what Read has left of a line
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

// Open gives the lines of r. If r is a Stream already, they go on from where it stands.
func Open(r io.Reader, name string) *Stream {
	if s, ok := r.(*Stream); ok {
		return s
	}
	s := &Stream{input: gauge{source: r}}
	s.lines = formats.NewLineReader(&s.input, name)
	return s
}

// Ready reports whether the next line has begun to arrive.
func (s *Stream) Ready() bool { return s.Arrived(0) }

// Arrived reports whether the line after those seen, i, has begun to arrive.
func (s *Stream) Arrived(i int) bool { return i < len(s.ahead) || s.lines.Ready() }

// Flowing reports whether only the size of a buffer ended the last read, so that more is likely to be there.
func (s *Stream) Flowing() bool { return s.input.full }

// Peek gives a line ahead, where 0 is the next, whoever's it is.
func (s *Stream) Peek(i int) (formats.Line, error) {
	for len(s.ahead) <= i {
		line, err := s.lines.Next()
		s.ahead = append(s.ahead, readLine{line, err})
	}
	return s.ahead[i].line, s.ahead[i].err
}

// Drop passes over n lines that Peek has given.
func (s *Stream) Drop(n int) {
	if n == len(s.ahead) {
		s.ahead = s.ahead[:0]
	} else {
		s.ahead = s.ahead[n:]
	}
}

// Next is like [formats.LineReader.Next].
func (s *Stream) Next() (formats.Line, error) {
	line, err := s.Peek(0)
	if err == nil && s.Until != nil && s.Until(line) {
		return formats.Line{}, io.EOF
	}
	s.Drop(1)
	return line, err
}

// Read gives the text of the lines that Next would.
func (s *Stream) Read(p []byte) (int, error) {
	if len(s.unread) == 0 {
		line, err := s.Next()
		if err != nil {
			return 0, err
		}
		s.unread = []byte(line.Text + "\n")
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}
