package boards

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// An item takes one clue, or a run of blanks, and says how many places that covers.
type item func(d *decoder) (text string, places int)

// each reads items until they cover n places, and passes on those that are not blank.
func (d *decoder) each(n int, read item, put func(place int, text string)) {
	for place := 0; place < n && !d.failed(); {
		d.mark = d.at
		text, places := read(d)
		if text != "" {
			put(place, text)
		}
		place += places
	}
}

func cellCodec(read item) Codec {
	return Codec{read: func(d *decoder) { d.each(len(d.layout.Tokens), read, d.put) }}
}

func smallNumber(d *decoder) (string, int) {
	switch c := d.next(); {
	case c == '.':
		return "?", 1
	case c >= 'g':
		return "", d.digit(c, 36) - 15
	default: // the same digit says whether one or two blanks follow
		n := d.digit(c, 15)
		return strconv.Itoa(n % 5), 1 + n/5
	}
}

func singleDigit(d *decoder) (string, int) {
	switch c := d.next(); {
	case c == '.':
		return "?", 1
	case scan.IsDigit(c):
		return string(rune(c)), 1
	default:
		return "", d.digit(c, 36) - 9
	}
}

// hexPrefixes has the length of the number that follows a sign, and what is added to it.
var hexPrefixes = map[byte]struct{ length, base int }{
	'-': {2, 0}, '+': {3, 0}, '=': {3, 4096}, '%': {3, 8192}, '@': {3, 8192}, '*': {4, 12240}, '$': {5, 77776},
}

func hexNumber(d *decoder) (string, int) {
	c := d.next()
	switch prefix, long := hexPrefixes[c]; {
	case long:
		return strconv.Itoa(prefix.base + d.digits(prefix.length, 16)), 1
	case c == '.':
		return "?", 1
	case c >= 'g':
		return "", d.digit(c, 36) - 15
	}
	return strconv.Itoa(d.digit(c, 16)), 1
}

func fullNumber(d *decoder) (string, int) {
	switch c := d.next(); c {
	case '.':
		return "", 1
	case '%', '@':
		return "?", 1
	case '-':
		// Older editors write 16 to 35 with the sign and one digit. No board has room for 16×36.
		n := d.digits(1, 36)
		if n < 16 {
			n = 36*n + d.digits(1, 36)
		}
		return strconv.Itoa(n), 1
	default:
		return strconv.Itoa(d.digit(c, 36)), 1
	}
}

func arrow(d *decoder) (string, int) {
	var way, length int
	switch c := d.next(); {
	case c == '+':
		return "x", 1
	case c >= 'a':
		return "", d.digit(c, 36) - 9
	case c == '-':
		way, length = d.digits(1, 5), 3
	default:
		n := d.digit(c, 10)
		way, length = n%5, 1+n/5
	}
	suffix := [...]string{"", "n", "s", "w", "e"}[way]
	if length == 1 && strings.HasPrefix(d.text[d.at:d.end], ".") {
		d.next()
		return "?" + suffix, 1
	}
	return strconv.Itoa(d.digits(length, 16)) + suffix, 1
}

func readSums(d *decoder) {
	l := d.layout
	rows, columns := l.Rows, l.Columns
	if l.Rows, l.Columns = rows+1, columns+1; max(l.Rows, l.Columns) > MaxSize {
		d.fail(fmt.Sprintf("with its first row and column, the board is past the limit of %d of each", MaxSize), "")
		return
	}
	d.blankCells()
	d.each(rows*columns, sumCell, func(i int, text string) { d.put((i/columns+1)*l.Columns+i%columns+1, text) })
	d.put(0, "x")
	edge := func(cell, inner int, format string) {
		text := "x"
		if d.mark = d.at; l.Tokens[inner].Text == "" {
			if sum := d.sum(d.next()); sum != "" {
				text = fmt.Sprintf(format, sum)
			}
		}
		d.put(cell, text)
	}
	for cell := 1; cell < l.Columns; cell++ {
		edge(cell, cell+l.Columns, `%s\`)
	}
	for cell := l.Columns; cell < len(l.Tokens); cell += l.Columns {
		edge(cell, cell+1, `\%s`)
	}
}

func sumCell(d *decoder) (string, int) {
	c := d.next()
	if c >= 'k' {
		return "", d.digit(c, 36) - 19
	}
	if c != '.' {
		if text := d.sum(c) + `\` + d.sum(d.next()); text != `\` {
			return text, 1
		}
	}
	return "x", 1
}

// sum gives the sum that a character stands for, or "" for none.
func (d *decoder) sum(c byte) string {
	switch {
	case c == '0' || c == '-':
		return ""
	case c >= 'A' && c <= 'Z':
		return strconv.Itoa(20 + int(c-'A'))
	}
	return strconv.Itoa(d.digit(c, 20))
}
