package variants

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/cpsolve/cpsolve/formats"
)

var (
	errDamaged  = errors.New("the link is damaged or cut short")
	errTooLarge = fmt.Errorf("the link expands to more than the limit of %d characters", formats.MaxPuzzleBytes)
)

// The codes of lz-string that are not phrases.
const (
	lzNarrow = iota // an 8-bit character follows
	lzWide          // a 16-bit character follows
	lzEnd
	lzFirstPhrase
)

// lzBits reads numbers, lowest bit first, from Base64.
type lzBits struct {
	text string
	at   int // in bits
	bad  bool
}

func (b *lzBits) read(width int) (n int) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	for i := range width {
		digit := -1
		if b.at/6 < len(b.text) {
			digit = strings.IndexByte(alphabet, b.text[b.at/6])
		}
		if digit < 0 {
			b.bad = true
			return 0
		}
		n |= (digit >> (5 - b.at%6) & 1) << i
		b.at++
	}
	return n
}

// expand undoes lz-string's compressToBase64, and also gives what follows the data.
// The libraries for it set no limit, and a few kilobytes can expand to gigabytes.
func expand(packed string) (text, rest string, err error) {
	// A phrase is a stretch of the output, so the dictionary holds no text of its own.
	type span struct{ from, to int }
	var (
		in      = lzBits{text: packed}
		out     []uint16
		phrases = make([]span, lzFirstPhrase)
		last    span
	)
	for {
		width := 2
		for len(out) > 0 && 1<<width <= len(phrases) {
			width++
		}
		code, start := in.read(width), len(out)
		switch {
		case in.bad, code > len(phrases), code == len(phrases) && start == 0:
			return "", "", errDamaged
		case code == lzEnd:
			return string(utf16.Decode(out)), packed[(in.at+5)/6:], nil
		case code == lzNarrow, code == lzWide:
			out = append(out, uint16(in.read(8<<code)))
			phrases = append(phrases, span{start, start + 1})
		case code == len(phrases):
			out = append(append(out, out[last.from:last.to]...), out[last.from])
		default:
			out = append(out, out[phrases[code].from:phrases[code].to]...)
		}
		if len(out) > formats.MaxPuzzleBytes {
			return "", "", errTooLarge
		}
		if start > 0 {
			phrases = append(phrases, span{last.from, start + 1})
		}
		last = span{start, len(out)}
	}
}
