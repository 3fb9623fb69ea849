package sudoku

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// isTitle reports whether a line is words, a date or a size, and not cells with a slip in them.
func (r *reader) isTitle(l *line, text string) bool {
	var plain, letters, foreign int
	for _, c := range text {
		switch {
		case c < utf8.RuneSelf && (scan.IsDigit(byte(c)) || isBlank(byte(c))):
			plain++
		case c < utf8.RuneSelf && scan.IsLetter(byte(c)) && c|0x20 <= 'p':
			letters++
		case unicode.IsLetter(c):
			foreign++
		}
	}
	width := len(l.cells)
	fits := r.fits(width)
	switch {
	case !fits && scan.IsCaption(text), !fits && width < 4 && r.size == 0 && letters+foreign > 0:
		return true
	case letters+foreign == 0:
		return !fits && width < 4 && (r.size == 0 || r.size > 3 || width == 1) && !strings.Contains(text, "_") && strings.Count(text, ".") < 2
	case width > maxSize+5 && !strings.Contains(text, " ") && plain > 0:
		return false
	case fits && width > 9 && (foreign <= 1 || isLetterRow(l.cells)), width >= 15 && foreign == 0 && plain > 0:
		return false
	}
	return startsWithWord(text) && 3*(letters+foreign) > plain/2 || letters+foreign > plain || letters+foreign >= 3 && !fits && strings.Contains(text, " ") && width < 15
}

func startsWithWord(text string) bool {
	text = strings.TrimLeft(text, "-=*~ ")
	return len(text) >= 2 && scan.IsLetter(text[0]) && scan.IsLetter(text[1]) && !isBlank(text[0])
}

// isLetterRow reports whether cells are single letters and blanks in which no letter repeats, as it would in words.
func isLetterRow(cells []cell) bool {
	var seen uint32
	for _, c := range cells {
		if len(c.text) != 1 || !isSymbol(c.text[0]) {
			return false
		}
		if letter := c.text[0]; scan.IsLetter(letter) && !isBlank(letter) {
			bit := uint32(1) << (letter | 0x20 - 'a')
			if seen&bit != 0 {
				return false
			}
			seen |= bit
		}
	}
	return true
}

// isTitleHere reports whether the first line, which could be cells, is a title by what stands below it.
func (r *reader) isTitleHere() bool {
	l := r.peek(0)
	if l.kind != cellsLine || len(l.run) > 6*6 {
		return false
	}
	if isHeading(l.Body) {
		return strings.HasPrefix(r.peek(1).Body, "|")
	}
	// A year, or the number of puzzles in the file.
	own := len(l.Body)
	if own > len("99999") || own != len(l.cells) || !scan.IsNumber(l.Body) || l.Body[0] == '0' || r.wholeSize(own) > 0 {
		return false
	}
	if size := len(r.peek(1).cells); r.isRow(1) {
		return size > own && slices.Contains(r.sizes, size) && r.isBlock(1, size)
	}
	next := r.peek(1)
	return next.kind == titleLine && len(next.cells) > own || next.run != "" || r.wholeSize(len(next.cells)) > 0
}

// isHeading reports whether text is the "FILE:LINE" or "FILE:LINE: title" that stands above a printed solution.
func isHeading(text string) bool {
	place, _, _ := strings.Cut(text, ": ")
	at := strings.LastIndexByte(place, ':')
	if at < 1 || !scan.IsNumber(place[at+1:]) || strings.Contains(place, "|") {
		return false
	}
	return at < 4*4 || strings.ContainsFunc(place, unicode.IsLetter)
}
