package book

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/cpsolve/cpsolve/puzzles/diagram"
)

const (
	black  diagram.Colour = 0xff000000
	grey   diagram.Colour = 0xff555555
	silver diagram.Colour = 0xffb0b0b0
)

// A face is a font whose size is in points.
type face diagram.Font

func regular(size float64) face { return face{Size: size, Colour: black} }

func bold(size float64) face { return face{Size: size, Colour: black, Bold: true} }

func muted(size float64) face { return face{Size: size, Colour: grey} }

func (f face) centred() face {
	f.Centred = true
	return f
}

// leading is the distance between baselines.
func (f face) leading() float64 { return 1.15*f.Size + 2.5 }

// Liberation Sans has Helvetica's widths, for which diagrams are drawn.
func fontFile(bold bool) []byte {
	if bold {
		return liberationsansbold.TTF
	}
	return liberationsansregular.TTF
}

var parsedFonts = sync.OnceValue(func() map[bool]*sfnt.Font {
	fonts := map[bool]*sfnt.Font{}
	for _, bold := range []bool{false, true} {
		parsed, err := sfnt.Parse(fontFile(bold))
		if err != nil {
			panic(err) // the fonts are part of the program
		}
		fonts[bold] = parsed
	}
	return fonts
})

func (f face) width(text string) (total float64) {
	for _, r := range text {
		total += f.advance(r)
	}
	return total
}

// buffers saves sfnt from making a large one for each character.
var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// advance is 0 for a character that the font lacks, which [printable] refuses.
func (f face) advance(r rune) float64 {
	const em = 1000
	buffer, _ := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	parsed := parsedFonts()[f.Bold]
	glyph, _ := parsed.GlyphIndex(buffer, r)
	if glyph == 0 {
		return 0
	}
	advance, _ := parsed.GlyphAdvance(buffer, glyph, em, font.HintingNone)
	return float64(advance) * f.Size / em
}

// printable refuses a text that is longer than most, or that would not come out as it was typed.
func printable(text string, most int) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("%.40q is not UTF-8 text", text)
	}
	if n := utf8.RuneCountInString(text); n > most {
		return fmt.Errorf("%.40q... has %d characters, and the limit is %d", text, n, most)
	}
	for _, r := range oneLine(text) {
		// The font has Hebrew, but lines run only from left to right. A loose accent has no width, and would not be placed.
		if regular(1).advance(r) == 0 || bold(1).advance(r) == 0 || r > 0xffff || unicode.In(r, unicode.C, unicode.Hebrew) {
			return fmt.Errorf("cannot print %q (%U) in %.40q: a book has Latin, Greek and Cyrillic letters, and common signs", r, r, text)
		}
	}
	return nil
}

// oneLine joins accents to their letters, since nothing else would place them, and leaves single spaces.
// It drops what is never seen in a line, but comes along with pasted text.
func oneLine(text string) string {
	visible := strings.Map(func(r rune) rune {
		if strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(norm.NFC.String(visible)), " ")
}

// wrap breaks a text at spaces, and within any word that is wider than a line.
func (f face) wrap(text string, width float64) (lines []string) {
	for rest := []rune(oneLine(text)); len(rest) > 0; {
		end := max(1, f.fitting(rest, width))
		for i := end; end < len(rest) && i > 0; i-- {
			if rest[i] == ' ' {
				end = i
				break
			}
		}
		lines = append(lines, string(rest[:end]))
		if rest = rest[end:]; len(rest) > 0 && rest[0] == ' ' {
			rest = rest[1:]
		}
	}
	return lines
}

// wrapLines is like wrap, but keeps the text's own line breaks.
func (f face) wrapLines(text string, width float64) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, f.wrap(line, width)...)
	}
	return lines
}

// fitting counts the first characters that fit in a width.
func (f face) fitting(text []rune, width float64) int {
	for i, r := range text {
		if width -= f.advance(r); width < -1e-6 {
			return i
		}
	}
	return len(text)
}

// headline shrinks the face, by up to half, until the text takes at most so many lines, and makes these about equally long.
func (f face) headline(text string, width float64, most int) (face, []string) {
	for least := f.Size / 2; f.Size > least && (len(f.wrap(text, width)) > most || f.splitsWord(text, width)); {
		f.Size--
	}
	count := len(f.wrap(text, width))
	for count > 1 && len(f.wrap(text, 0.95*width)) == count && !f.splitsWord(text, 0.95*width) {
		width *= 0.95
	}
	return f, f.wrap(text, width)
}

func (f face) splitsWord(text string, width float64) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return f.width(word) > width })
}

// shortened is for a text that stands in full elsewhere.
func (f face) shortened(text string, width float64) string {
	if text = oneLine(text); f.width(text) <= width {
		return text
	}
	runes := []rune(text)
	return strings.TrimSpace(string(runes[:f.fitting(runes, width-f.width("…"))])) + "…"
}

// paragraphs splits a text at its blank lines.
func paragraphs(text string) (all []string) {
	current := ""
	for line := range strings.Lines(text + "\n\n") {
		if current += line; strings.TrimSpace(line) == "" {
			if current = oneLine(current); current != "" {
				all = append(all, current)
			}
			current = ""
		}
	}
	return all
}
