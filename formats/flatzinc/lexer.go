package flatzinc

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// A token is one of these, or a punctuation mark's own byte.
type token int

const (
	endToken token = -1 - iota
	nameToken
	intToken
	floatToken
	stringToken
	dotsToken
	colonsToken
)

// A lexer splits its input into tokens. After the first fault it gives only
// endToken, so the parser need not check for errors at each step.
type lexer struct {
	in     *bufio.Reader
	window []byte           // what in has buffered
	used   int              // how much of window has been read
	next   formats.Position // of the next byte

	lenient bool // any byte is a token, since MiniZinc's operators may come

	token    token
	text     []byte
	number   int
	position formats.Position
	fault    *formats.Fault
}

func (l *lexer) fail(format string, args ...any) {
	if l.fault == nil {
		l.fault = &formats.Fault{Position: l.position, Cause: fmt.Sprintf(format, args...)}
	}
	l.token = endToken
}

// peek returns the byte that is `ahead` bytes on, or -1 at the end.
func (l *lexer) peek(ahead int) int {
	if i := l.used + ahead; i < len(l.window) {
		return int(l.window[i])
	}
	return l.refill(ahead)
}

func (l *lexer) refill(ahead int) int {
	if l.fault != nil {
		return -1
	}
	_, _ = l.in.Discard(l.used) // these bytes are buffered, so it cannot fail
	_, err := l.in.Peek(ahead + 1)
	l.window, _ = l.in.Peek(l.in.Buffered())
	l.used = 0
	if err == nil {
		return int(l.window[ahead])
	}
	if !errors.Is(err, io.EOF) {
		l.position = l.next
		l.fail("cannot read: %v", err)
	}
	return -1
}

func (l *lexer) skip() {
	switch c := l.window[l.used]; {
	case c == '\n':
		l.next.Line++
		l.next.Column = 1
	case c&0xc0 != 0x80:
		l.next.Column++
	}
	l.used++
}

func (l *lexer) take() {
	if len(l.text) == MaxTokenBytes {
		l.fail("a name, number or string is longer than %d bytes", MaxTokenBytes)
		l.window, l.used = nil, 0
	}
	if l.used < len(l.window) {
		l.text = append(l.text, l.window[l.used])
		l.skip()
	}
}

func isDigit(c int) bool  { return '0' <= c && c <= '9' }
func isLetter(c int) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
func inWord(c int) bool   { return isLetter(c) || isDigit(c) }

// takeWord copies whole runs, since names are most of a file.
func (l *lexer) takeWord() {
	for inWord(l.peek(0)) {
		rest := l.window[l.used:min(len(l.window), l.used+MaxTokenBytes-len(l.text))]
		n := 0
		for n < len(rest) && inWord(int(rest[n])) {
			n++
		}
		l.text = append(l.text, rest[:n]...)
		l.used += n
		l.next.Column += n
		if n == 0 {
			l.take() // which reports that the word is too long
		}
	}
}

func (l *lexer) skipByteOrderMark() {
	if l.peek(0) == 0xef && l.peek(1) == 0xbb && l.peek(2) == 0xbf {
		l.used += 3
	}
}

func (l *lexer) skipSpace() {
	for comment := false; ; l.skip() {
		switch c := l.peek(0); {
		case c == '%':
			comment = true
		case c == '\n':
			comment = false
		case c < 0 || !comment && c != ' ' && c != '\t' && c != '\r':
			return
		}
	}
}

// advance moves on to the next token.
func (l *lexer) advance() {
	l.skipSpace()
	l.position, l.text = l.next, l.text[:0]
	switch c := l.peek(0); {
	case c < 0:
		l.token = endToken
	case isLetter(c):
		l.token = nameToken
		l.takeWord()
	case isDigit(c) || (c == '-' || c == '+') && isDigit(l.peek(1)):
		l.scanNumber()
	case c == '"':
		l.scanString()
	case (c == '.' || c == ':') && l.peek(1) == c:
		if l.token = dotsToken; c == ':' {
			l.token = colonsToken
		}
		l.take()
		l.take()
	case strings.IndexByte("()[]{},:;=", byte(c)) >= 0 || l.lenient:
		l.token = token(c)
		l.take()
	default:
		l.fail("unexpected character %q; is this FlatZinc?", []byte{byte(c)})
	}
	if l.fault != nil {
		l.token = endToken
	}
}

func (l *lexer) scanNumber() {
	l.take()
	l.takeWord()
	if l.peek(0) == '.' && isDigit(l.peek(1)) {
		l.take()
		l.takeWord()
	}
	if c := l.peek(0); (c == '-' || c == '+') && l.text[len(l.text)-1]|0x20 == 'e' {
		l.take()
		l.takeWord()
	}
	text, base := string(l.text), 10
	if digits := strings.TrimLeft(text, "+-"); strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0o") {
		base = 0
	} else if strings.ContainsAny(digits, ".eE") {
		if _, err := strconv.ParseFloat(text, 64); !errors.Is(err, strconv.ErrSyntax) {
			l.token = floatToken
			return
		}
	}
	number, err := strconv.ParseInt(text, base, 0)
	l.token, l.number = intToken, int(number)
	if errors.Is(err, strconv.ErrRange) {
		l.fail("the integer %s does not fit %d bits", l.describe(), strconv.IntSize)
	} else if err != nil {
		l.fail("%s is not a number", l.describe())
	}
}

func (l *lexer) scanString() {
	l.skip()
	for escaped := false; ; l.take() {
		c := l.peek(0)
		if c < 0 || c == '\n' {
			l.fail("the string has no closing quote")
			return
		}
		if c == '"' && !escaped {
			l.skip()
			l.token = stringToken
			return
		}
		escaped = c == '\\' && !escaped
	}
}

// describe names the current token for a message.
func (l *lexer) describe() string {
	if l.token == endToken {
		return "the end of the file"
	}
	return fmt.Sprintf("%.40q", l.text)
}
