package diagram

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// A screen is a rectangle of characters. Nearly all are ASCII, so it holds a byte for each.
type screen struct {
	width int
	bytes []byte
	runes []rune // by place, where the byte is notASCII
	out   []byte
}

const notASCII = utf8.RuneSelf

func (s *screen) clear(width, height int) {
	s.width = width
	s.bytes = slices.Grow(s.bytes[:0], width*height)[:width*height]
	s.runes = slices.Grow(s.runes[:0], width*height)[:width*height]
	s.bytes[0] = ' '
	for done := 1; done < len(s.bytes); done *= 2 {
		copy(s.bytes[done:], s.bytes[:done])
	}
}

func (s *screen) at(x, y int) int { return y*s.width + x }

func (s *screen) write(at int, text string) {
	for _, r := range text {
		s.bytes[at], s.runes[at] = byte(min(r, notASCII)), r
		at++
	}
}

func fill(field []byte, char byte) {
	for i := range field {
		field[i] = char
	}
}

// String returns the lines without the spaces at their ends, or empty lines at the top and bottom.
func (s *screen) String() string {
	out := s.out[:0]
	for start := 0; start < len(s.bytes); start += s.width {
		at, line := start, bytes.TrimRight(s.bytes[start:start+s.width], " ")
		for i := bytes.IndexByte(line, notASCII); i >= 0; i = bytes.IndexByte(line, notASCII) {
			out = utf8.AppendRune(append(out, line[:i]...), s.runes[at+i])
			at, line = at+i+1, line[i+1:]
		}
		out = append(append(out, line...), '\n')
	}
	s.out = out
	return string(bytes.Trim(out, "\n"))
}
