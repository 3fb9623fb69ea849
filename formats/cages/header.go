package cages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

const commentHint = "if it is a title or a remark, put # before it"

var (
	sectionNames = []string{"grid", "cages", "clues", "layout", "rules", "constraints", "targets", "operations", "sums", "regions", "sep"}
	commonTitles = []string{"puzzle", "kenken", "mathdoku", "calcudoku", "killer", "sudoku", "easy", "medium", "hard", "expert", "solution"}
)

// header is what the lines above a puzzle declare.
type header struct {
	size  int
	cages int // 0 if not declared
	line  *line
}

// field splits a line such as "size: 6" if its name is one of names.
func field(body string, names ...string) (string, bool) {
	body = strings.TrimPrefix(body, `"`)
	end := wordEnd(body, 0)
	if !isOneOf(body[:end], names) {
		return "", false
	}
	return strings.Trim(body[end:], ` :=,;"`), true
}

func isOneOf(word string, names []string) bool {
	for _, name := range names {
		if len(name) == len(word) && strings.EqualFold(name, word) {
			return true
		}
	}
	return false
}

func isTitleField(body string) bool {
	return len(body) >= len("title:") && strings.EqualFold(body[:len("title:")], "title:")
}

// sizeOf reads a line such as "6", "6x6", "size: 6", or "6 15" with the number of cages.
func sizeOf(l *line) (header, bool) {
	text, named := field(strings.TrimPrefix(strings.TrimPrefix(l.Body, "Grid "), "grid "), "size", "n", "order", "dimension")
	if !named {
		text = strings.Trim(l.Body, ` ,;"`)
	}
	text, _, _ = strings.Cut(text, " #")
	digits := scan.Digits(text)
	if l.kind != contentLine || digits == 0 || digits > 2 && !named {
		return header{}, false
	}
	size, err := strconv.Atoi(text[:digits])
	rest := strings.TrimLeft(text[digits:], ` ,;"`)
	columns := strings.TrimSpace(strings.TrimLeft(rest, "xX×*"))
	switch {
	case err != nil:
	case rest == "" || columns == text[:digits]:
		return header{size: size, line: l}, true
	case scan.IsNumber(rest) && len(rest) <= 3:
		cages, err := strconv.Atoi(rest)
		return header{size, cages, l}, err == nil
	}
	return header{}, false
}

// valuesOf reads a line such as "values: 0..5".
func valuesOf(l *line) (string, bool) {
	text, named := field(l.Body, "values", "digits")
	return text, named && hasDigit(text)
}

// headerAt reports whether line i declares something, and is not the first row of a grid.
func (r *reader) headerAt(i int) bool {
	l := r.peek(i)
	if _, ok := valuesOf(l); ok || isTitleField(l.Body) {
		return true
	}
	declared, ok := sizeOf(l)
	if !ok {
		return false
	}
	if next, ok := r.gridAt(r.nextContent(i + 1)); ok && next.square() && next.width == declared.size {
		return true
	}
	own, ok := r.gridAt(i)
	return !ok || !own.square()
}

// nextContent gives the first line from i on that is not a comment or a rule, if that is near.
func (r *reader) nextContent(i int) int {
	for end := i + 2*MaxSize; i < end && (r.peek(i).kind == commentLine || r.peek(i).kind == ruleLine); {
		i++
	}
	return i
}

// declare takes a size or a list of values from a line, if it has one.
func (r *reader) declare(l *line, declared *header) bool {
	if text, ok := valuesOf(l); ok {
		if low, high, found := strings.Cut(text, "-"); found && scan.IsNumber(low) && scan.IsNumber(high) {
			text = low + ".." + high
		}
		values, err := ParseValues(text)
		if err != nil {
			r.fault(l, "cannot read the values: "+err.Error(), commentHint)
		} else if r.puzzle.Values != nil && !slices.Equal(values, r.puzzle.Values) {
			r.fault(l, fmt.Sprintf("a second list of values, after %v", r.puzzle.Values), commentHint)
		}
		r.puzzle.Values = values
		return true
	}
	size, ok := sizeOf(l)
	switch {
	case !ok:
	case declared.line == nil:
		*declared = size
	case size.cages == 0 && declared.cages == 0 && size.size != declared.size && scan.IsNumber(l.Body):
		declared.cages = size.size
	case size.size != declared.size:
		r.fault(l, fmt.Sprintf("a second size, after %d on line %d", declared.size, declared.line.Number), commentHint)
	case size.cages != 0 && declared.cages == 0:
		*declared = size
	default:
		r.leaveOut(l)
	}
	return ok
}

// checkDeclared compares the header with the puzzle that followed it.
func (r *reader) checkDeclared(declared header, cages int) {
	switch size := r.puzzle.Size; {
	case declared.line == nil:
	case declared.size != size:
		r.fault(declared.line, fmt.Sprintf("this line gives the size as %d, but the grid is %d×%d", declared.size, size, size), commentHint)
	case declared.cages != 0 && declared.cages != cages && !r.faults.Any():
		r.fault(declared.line, fmt.Sprintf("this line promises %s, but there are %d", scan.Count(declared.cages, "cage"), cages), commentHint)
	}
}

func isSectionHeading(body string) bool {
	rest, ok := field(strings.Trim(body, "[]"), sectionNames...)
	return ok && rest == ""
}

// isHeading reports whether a line is words that no row spells by chance.
func isHeading(l *line) bool {
	if !l.headingKnown {
		l.headingKnown = true
		if wordEnd(l.Body, 0) == len(l.Body) { // one word, as a row is, needs no cutting up
			l.heading = isOneOf(l.Body, sectionNames) || isOneOf(l.Body, commonTitles)
		} else {
			l.heading = isSectionHeading(l.Body) || isTitleField(l.Body) || isCommonTitle(l.Body) || isCaption(l.Body)
		}
	}
	return l.heading
}

// isCaption leaves out "3." and "3)", which may be rows of a 2×2 grid.
func isCaption(body string) bool { return len(body) > 2 && scan.IsCaption(body) }

func isCommonTitle(body string) bool {
	rest, ok := field(body, commonTitles...)
	return ok && len(rest) <= 3
}

// isProse reports whether a line looks more like words than like labels.
func (r *reader) isProse(l *line) bool {
	body := strings.Trim(l.Body, `",; `)
	if !strings.ContainsFunc(body, func(c rune) bool { return c == ' ' || isFiller(c) }) {
		first, size := utf8.DecodeRuneInString(body)
		second, _ := utf8.DecodeRuneInString(body[size:])
		return isLongWord(body[:wordEnd(body, 0)]) &&
			(unicode.IsUpper(first) && unicode.IsLower(second) || first >= '⺀' || strings.HasSuffix(body, ":"))
	}
	// One run of letters before a comment is a row.
	if row, _, found := strings.Cut(body, " #"); found && !strings.Contains(strings.TrimSpace(row), " ") && !unicode.IsUpper(rune(body[0])) {
		return false
	}
	body, _, _ = strings.Cut(body, " # ")
	r.looks += len(body) / 8
	r.tokens.split(body)
	return r.tokens.hasLongWord()
}

// isRemark reports whether a line beside a list of cages or a Keen ID is
// plainly words, and not one of them mistyped.
func (r *reader) isRemark(l *line) bool {
	if l.kind != contentLine || isHeading(l) || scan.IsCaption(l.Body) {
		return true
	}
	r.split(l)
	ts := &r.tokens
	// A title such as "Puzzle 3 B2" has a capital.
	if _, why := parseListed(l, ts); why.nearly != nil && !why.nearly.loose &&
		(why.nearly.cells[0].notation != letteredCell || !unicode.IsUpper(rune(l.Body[0]))) {
		return false
	}
	cells := 0
	for i, t := range ts.list {
		if t.kind == numberToken && t.spaced && strings.ContainsRune("+*×÷/", ts.at(i+1).mark) && !ts.at(i+1).spaced && ts.at(i+2).spaced {
			return false // a clue such as "12+"
		}
		if _, next := ts.cell(i); next > i && (i == 0 || ts.at(i).spaced || ts.at(i-1).kind == markToken) {
			cells++
		}
	}
	first := ts.skip(0)
	opensWithClue := ts.op(first) != 0 && ts.at(first+1).kind == numberToken
	mangledID := strings.Contains(l.Body, "_") && strings.ContainsAny(l.Body, ",:") && !strings.Contains(l.Body, " ")
	return ts.hasLongWord() && cells < 2 && !opensWithClue && !mangledID
}

// readPreamble reads the lines above a list of cages or a Keen ID.
func (r *reader) readPreamble(lines []*line, expected string) (declared header) {
	for _, l := range lines {
		switch {
		case l.kind != contentLine || r.declare(l, &declared):
		case r.isRemark(l):
			r.entitle(l)
		default:
			r.fault(l, "cannot read this line as "+expected, commentHint)
		}
	}
	return declared
}
