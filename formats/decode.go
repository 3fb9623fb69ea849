package formats

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// wideEncoding recognises UTF-16 and UTF-32 by a file's first bytes. It gives
// nil for an encoding in which ASCII stands for itself.
func wideEncoding(head []byte) encoding.Encoding {
	littleEndian := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	bigEndian := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return littleEndian
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return bigEndian
	}
	// With no byte-order mark, UTF-16 shows as ASCII with a zero in every other byte.
	pairs := min(len(head)/2, 256)
	var little, big int
	for i := range pairs {
		switch first, second := head[2*i], head[2*i+1]; {
		case first != 0 && second == 0:
			little++
		case first == 0 && second != 0:
			big++
		}
	}
	switch {
	case 2*little > pairs:
		return littleEndian
	case 2*big > pairs:
		return bigEndian
	}
	return nil
}

// decoded puts the bytes already read back in front of the rest, and turns both into UTF-8.
func decoded(wide encoding.Encoding, head []byte, rest io.Reader) io.Reader {
	return wide.NewDecoder().Reader(io.MultiReader(bytes.NewReader(bytes.Clone(head)), rest))
}

// tidy gives one line as UTF-8. It works by the line because files of
// different encodings get joined into one batch.
func tidy(text string) string {
	text = strings.TrimPrefix(text, "\ufeff")
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS
	if utf8.ValidString(text) {
		return text
	}
	text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte decodes
	return text
}
