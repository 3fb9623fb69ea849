package cages

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

type tokenKind uint8

const (
	endToken    tokenKind = iota
	wordToken             // letters
	numberToken           // digits
	markToken             // any other one character
)

// maxTokens is several times what a line with a clue for every cell needs.
const maxTokens = 16 * MaxSize * MaxSize

// token is a piece of a line. Spaces are not tokens.
type token struct {
	kind   tokenKind
	spaced bool // a space, or the start of the line, comes before it
	mark   rune
	start  int
	end    int
}

// tokens is a line in pieces. Indexes past the last piece give an endToken.
type tokens struct {
	text string
	list []token
}

// split cuts a line into tokens. It reports false if there are too many for
// the line to be part of a puzzle.
func (ts *tokens) split(text string) bool {
	ts.text, ts.list = text, ts.list[:0]
	for at, spaced := 0, true; at < len(text) && len(ts.list) < maxTokens; {
		if text[at] == ' ' {
			at, spaced = at+1, true
			continue
		}
		t := token{kind: numberToken, spaced: spaced, start: at, end: at + scan.Digits(text[at:])}
		if t.end == at {
			t.kind, t.end = wordToken, wordEnd(text, at)
		}
		if t.end == at {
			mark, size := utf8.DecodeRuneInString(text[at:])
			t.kind, t.mark, t.end = markToken, mark, at+size
		}
		ts.list = append(ts.list, t)
		at, spaced = t.end, false
	}
	complete := len(ts.list) < maxTokens
	ts.list = append(ts.list, token{spaced: true, start: len(text), end: len(text)})
	return complete
}

func wordEnd(text string, at int) int {
	for at < len(text) {
		if scan.IsLetter(text[at]) {
			at++
			continue
		}
		if text[at] < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if !unicode.IsLetter(r) {
			break
		}
		at += size
	}
	return at
}

func (ts *tokens) at(i int) *token { return &ts.list[min(i, len(ts.list)-1)] }

func (ts *tokens) word(i int) string { return ts.text[ts.at(i).start:ts.at(i).end] }

// joined reports whether token i is of this kind and touches the one before it.
func (ts *tokens) joined(i int, kind tokenKind) bool {
	return ts.at(i).kind == kind && !ts.at(i).spaced
}

// isFiller reports whether r only stands between things, in CSV, a table or a program's source.
func isFiller(r rune) bool {
	switch r {
	case ',', ';', '|', '"', '\'', '(', ')', '[', ']', '{', '}':
		return true
	}
	return scan.IsBoxDrawing(r)
}

// skip gives the first token from i on that is not filler.
func (ts *tokens) skip(i int) int {
	for isFiller(ts.at(i).mark) {
		i++
	}
	return i
}

// comment reports whether a comment starts at token i.
func (ts *tokens) comment(i int) bool {
	return ts.at(i).mark == '#' || ts.at(i).mark == '/' && ts.at(i+1).mark == '/' && !ts.at(i+1).spaced
}

// binder reads the sign that ties a label to its clue: = : => -> or an arrow.
// It gives the sign's first character and the next token, or 0 and i.
func (ts *tokens) binder(i int) (byte, int) {
	switch mark := ts.at(i).mark; {
	case (mark == '=' || mark == '-') && ts.at(i+1).mark == '>':
		return '>', i + 2
	case mark == '→' || mark == '⇒':
		return '>', i + 1
	case mark == '=' || mark == ':':
		return byte(mark), i + 1
	}
	return 0, i
}

// op gives the operator that token i spells, or 0.
func (ts *tokens) op(i int) Op {
	switch t := ts.at(i); t.kind {
	case markToken:
		return markOp(t.mark)
	case wordToken:
		return wordOp(ts.word(i))
	}
	return 0
}

// isLetterOp reports whether token i is an x, which is as often a label as an operator.
func (ts *tokens) isLetterOp(i int) bool {
	return ts.at(i).kind == wordToken && utf8.RuneCountInString(ts.word(i)) == 1
}

func markOp(mark rune) Op {
	switch mark {
	case '+', '➕':
		return Add
	case '-', '➖':
		return Subtract
	case '*', '×', '✕', '✖', '⨯', '∗', '·', '⋅':
		return Multiply
	case '/', ':', '÷', '∕', '⁄', '∶', '➗':
		return Divide
	case '=', '!':
		return Given
	case '?':
		return Any
	}
	return 0
}

func wordOp(word string) Op {
	if len(word) > len("multiplication") {
		return 0
	}
	switch strings.ToLower(word) {
	case "add", "sum", "plus", "addition":
		return Add
	case "sub", "subtract", "minus", "diff", "difference", "subtraction":
		return Subtract
	case "x", "х", "mul", "mult", "multiply", "times", "prod", "product", "multiplication":
		return Multiply
	case "div", "divide", "quot", "quotient", "ratio", "division":
		return Divide
	case "given", "eq", "equal", "equals", "con", "cons", "const", "constant", "cst", "val", "id", "identity", "fix", "fixed", "single":
		return Given
	case "any", "none", "nop", "noop":
		return Any
	}
	return 0
}

// zeroDecimals skips the ".0" that a spreadsheet adds to the number before
// token i. Three zeros may be a thousand, so they stay.
func (ts *tokens) zeroDecimals(i int) int {
	if ts.at(i).mark == '.' && !ts.at(i).spaced && ts.joined(i+1, numberToken) && (ts.word(i+1) == "0" || ts.word(i+1) == "00") {
		return i + 2
	}
	return i
}

// thousands skips the groups of three digits that follow the number before token i.
func (ts *tokens) thousands(i int) int {
	if len(ts.word(i-1)) > 3 || i >= 2 && ts.at(i-2).mark == ',' {
		return i
	}
	const mostGroups = 7
	for range mostGroups {
		if t := ts.at(i); t.mark != ',' && t.mark != '\'' || t.spaced || !ts.joined(i+1, numberToken) || len(ts.word(i+1)) != 3 {
			break
		}
		i += 2
	}
	return i
}

// hasLongWord reports whether the line has a word of three or more letters that is no operator.
func (ts *tokens) hasLongWord() bool {
	for i, t := range ts.list {
		if t.kind == wordToken && isLongWord(ts.word(i)) {
			return true
		}
	}
	return false
}

func isLongWord(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return (utf8.RuneCountInString(word) >= 3 || first >= '⺀' && len(word) > 3) && wordOp(word) == 0
}
