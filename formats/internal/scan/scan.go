// Package scan holds what the readers share below the level of their
// grammars: plain spellings of typographic characters, and lists of faults.
package scan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
)

// Line is a line whose Text has plain spellings. Source is as it was typed.
type Line struct {
	formats.Line
	Source string
	// Body is Text without the spaces around it, and Indent is where it starts.
	Body   string
	Indent int
}

// Plain respells a line: every kind of space, dash and quotation mark becomes
// the ASCII one, as do full-width forms, and invisible characters go.
func Plain(line formats.Line) Line {
	source := line.Text
	for i := range len(source) {
		if c := source[i]; c < ' ' || c >= utf8.RuneSelf {
			line.Text = strings.Map(plainRune, source)
			break
		}
	}
	start, end := 0, len(line.Text)
	for start < end && line.Text[start] == ' ' {
		start++
	}
	for start < end && line.Text[end-1] == ' ' {
		end--
	}
	return Line{Line: line, Source: source, Body: line.Text[start:end], Indent: start}
}

func plainRune(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r < utf8.RuneSelf:
		return r
	case r >= '‐' && r <= '―', r == '−', r == '﹣':
		return '-'
	case r >= '‘' && r <= '‛':
		return '\''
	case r >= '“' && r <= '‟':
		return '"'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '、':
		return ','
	case r == '\u00ad', r >= '\u200b' && r <= '\u200f', r == '\u2060', r == '\ufe0f', r == '\ufeff':
		return -1
	}
	return r
}

// Tabbed gives Text with its tabs, for a reader to which they are not just spaces.
func (l *Line) Tabbed() string {
	if !strings.Contains(l.Source, "\t") {
		return l.Text
	}
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return plainRune(r)
	}, l.Source)
}

// Fault makes a fault that points at the byte at offset in Text, and shows Source.
func (l *Line) Fault(offset int, cause, hint string) *formats.Fault {
	return &formats.Fault{Position: l.At(offset), Source: l.Source, Cause: cause, Hint: hint}
}

// Start is the position of the first character that is not a space.
func (l *Line) Start() formats.Position { return l.At(l.Indent) }

// IsComment reports whether the line starts with # or //, perhaps as a spreadsheet quotes it.
func (l *Line) IsComment() bool {
	body := strings.TrimPrefix(l.Body, `"`)
	return strings.HasPrefix(body, "#") && !isErrorCell(body) || strings.HasPrefix(body, "//")
}

// Uncommented gives Text up to its comment.
func (l *Line) Uncommented() string {
	text, _, _ := strings.Cut(l.Text, " //")
	if at := strings.IndexByte(text, '#'); at >= 0 && !isErrorCell(text[at:]) {
		return text[:at]
	}
	return text
}

// isErrorCell reports whether text starts with what a spreadsheet writes for a failed formula.
func isErrorCell(text string) bool {
	return slices.ContainsFunc([]string{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"},
		func(name string) bool { return strings.HasPrefix(text, name) })
}

// IsSeparator reports whether the line is the "---" that stands between puzzles.
func (l *Line) IsSeparator() bool {
	rest, found := strings.CutPrefix(strings.TrimPrefix(l.Body, `"`), "---")
	return found && (strings.Trim(rest, `",; `) == "" || strings.HasPrefix(rest, " #"))
}

// Title gives the line as a puzzle's title, without the marks around it.
func (l *Line) Title() string {
	title := strings.TrimSpace(l.Source)
	if len(title) >= len("title:") && strings.EqualFold(title[:len("title:")], "title:") {
		return formats.Safe(strings.TrimSpace(title[len("title:"):]))
	}
	title = strings.TrimRight(title, ",;\t ")
	if before, quoted, found := strings.Cut(title, `"`); found && (before == "" || before[0] == '.') {
		title = strings.TrimRight(quoted, `",;`)
	}
	return formats.Safe(title)
}

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// IsNumber reports whether text is one or more ASCII digits.
func IsNumber(text string) bool { return text != "" && Digits(text) == len(text) }

// Digits counts the ASCII digits at the start of text.
func Digits(text string) int {
	n := 0
	for n < len(text) && IsDigit(text[n]) {
		n++
	}
	return n
}

// IsBoxDrawing reports whether r is one of the characters that tables are drawn with.
func IsBoxDrawing(r rune) bool { return r >= '─' && r <= '╿' }

// Quote shows a piece of a file in a message.
func Quote(text string) string {
	const longest = 30
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest-3]) + "..."
	}
	return `"` + text + `"`
}

// Count gives "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// AsFault gives the fault that a [formats.LineReader] returned.
func AsFault(err error) *formats.Fault {
	if fault, ok := errors.AsType[*formats.Fault](err); ok {
		return fault
	}
	return &formats.Fault{Cause: err.Error()}
}

// MaxFaults is the number of faults that are reported for one puzzle.
const MaxFaults = 100

// Faults collects the faults of one puzzle.
type Faults struct {
	list    formats.Faults
	dropped int
}

// Add records faults, and ignores nil.
func (f *Faults) Add(faults ...*formats.Fault) {
	for _, fault := range faults {
		switch {
		case fault == nil:
		case len(f.list) < MaxFaults:
			f.list = append(f.list, fault)
		default:
			f.dropped++
		}
	}
}

// At records a fault in a line. Past [MaxFaults] it only counts, which keeps a
// long line full of faults cheap.
func (f *Faults) At(line *Line, offset int, cause, hint string) {
	if len(f.list) == MaxFaults {
		f.dropped++
		return
	}
	f.Add(line.Fault(offset, cause, hint))
}

// Any reports whether there is a fault.
func (f *Faults) Any() bool { return len(f.list) > 0 }

// Take gives the faults in the order of the file, or nil, and forgets them.
func (f *Faults) Take() error {
	list, dropped := f.list, f.dropped
	*f = Faults{}
	slices.SortStableFunc(list, func(a, b *formats.Fault) int {
		return cmp.Or(a.Position.Line-b.Position.Line, a.Position.Column-b.Position.Column)
	})
	if dropped > 0 {
		list = append(list, &formats.Fault{Position: list[len(list)-1].Position, Cause: "and " + Count(dropped, "more fault")})
	}
	return list.Err()
}
