package variants

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/tree"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

// A finder tells this package's forms from the others in a file. Its methods name lines by how far ahead they are.
type finder struct {
	*scan.Stream
	syntaxes []Syntax
	unboxed  bool
	// inDocuments is set once the file has had one, so that a later one that lacks its version is not read as something else.
	inDocuments bool
	// cleared is the number of the last line of a document that is not ours.
	cleared int
}

var (
	keyLine  = lazy.Regexp(`^\s*(?:- +)?["']?([A-Za-z][\w-]*)["']? *:(?:[\s\x{a0}]|$)`)
	flowLine = lazy.Regexp(`^\s*[\[{][\s\[{]*("|$|[A-Za-z][\w-]*:)`)
	marker   = lazy.Regexp(`(?i)(^\s*(- +)?|[{,]\s*)["']?` + versionKey + `["']?\s*:`)
)

func opensFlow(text string) bool {
	text = strings.TrimSpace(text)
	return text != "" && (text[0] == '{' || text[0] == '[') && flowLine().MatchString(text)
}

// keyOf gives the key that a line starts with, if any.
func keyOf(text string) string {
	if strings.IndexByte(text, ':') >= 0 {
		if parts := keyLine().FindStringSubmatch(text); parts != nil {
			return strings.ToLower(parts[1])
		}
	}
	return ""
}

func endsDocument(text string) bool {
	return tree.IsEndMark(text) || text != "" && text[0] > ' ' && text[0] != '#' && keyOf(text) == "" && IsCode(text)
}

func isRemark(text string) bool {
	line := scan.Plain(formats.Line{Text: text})
	return line.Body == "" || line.IsComment() || line.IsSeparator() || tree.IsEndMark(text) || strings.HasPrefix(text, "%YAML ")
}

// codeIn gives the one-line form in a line, and any words beside a link.
func codeIn(text string) (code, title string) {
	if opensFlow(text) {
		return "", ""
	}
	if IsCode(text) {
		return text, ""
	}
	if strings.IndexByte(text, '/') < 0 || isRemark(text) || slices.Contains(documentKeys, keyOf(text)) {
		return "", ""
	}
	for word := range strings.FieldsSeq(text) {
		if at := strings.Index(word, "http"); at >= 0 && IsCode(word[at:]) {
			return strings.TrimRight(word[at:], `)>]",.`), strings.Replace(text, word, strings.Trim(word[:at], `(<["`), 1)
		}
	}
	return "", ""
}

func hasMarker(text string) bool {
	return strings.Contains(strings.ToLower(text), versionKey) && marker().MatchString(text)
}

// pastRemarks gives the first line from i on that says something, or else the one at which it has seen a puzzle's worth of remarks.
func (f *finder) pastRemarks(i int) int {
	for bytes := 0; ; i++ {
		line, err := f.Peek(i)
		if bytes += len(line.Text) + 16; err != nil || !isRemark(line.Text) || bytes > formats.MaxPuzzleBytes {
			return i
		}
	}
}

// skipRemarks gives the first line ahead that says something. Between puzzles, it may drop a long run of those that do not.
func (f *finder) skipRemarks(mayDrop bool) int {
	for {
		i := f.pastRemarks(0)
		if line, err := f.Peek(i); !mayDrop || err != nil || !isRemark(line.Text) {
			return i
		}
		f.Drop(i + 1)
	}
}

func (f *finder) startsPuzzle(line formats.Line) bool {
	// This is all that a batch of classic puzzles pays for.
	if text := line.Text; text == "" || (text[0] == '.' || scan.IsDigit(text[0])) && strings.IndexByte(text, ':') < 0 && strings.IndexByte(text, '#') < 0 {
		return false
	}
	return f.isOursAt(0)
}

// isOursAt reports whether a line starts a document, has a one-line form, or is the title just above one.
func (f *finder) isOursAt(i int) bool {
	line, _ := f.Peek(i)
	if line.Number <= f.cleared || isRemark(line.Text) {
		return false
	}
	if code, _ := codeIn(line.Text); code != "" || f.isDocumentAt(i) {
		return true
	}
	if !f.Arrived(i+1) && !f.Flowing() || !isTitle(line.Text) {
		return false
	}
	next, err := f.Peek(i + 1)
	code, title := codeIn(next.Text)
	return err == nil && code != "" && title == ""
}

// isTitle reports whether a line starts with a word, and so is no row, clue or ID of another form.
func isTitle(text string) bool {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	letters := len(word) > 1 && !strings.ContainsFunc(strings.TrimRight(word, ":"), func(r rune) bool { return r < 0x80 && !scan.IsLetter(byte(r)) })
	return letters && !strings.ContainsAny(text, "=+") && (word != strings.ToLower(word) && word != strings.ToUpper(word) || scan.IsCaption(text))
}

// isDocumentAt looks for the version's key, which a program that sorts keys may have put last.
func (f *finder) isDocumentAt(i int) bool {
	first, _ := f.Peek(i)
	key, end := keyOf(first.Text), extent{flow: opensFlow(first.Text)}
	if key == "" && !end.flow {
		return hasMarker(first.Text)
	}
	_, isRule := syntaxNamed(f.syntaxes, key)
	known := isRule || slices.Contains(documentKeys, key)
	if f.inDocuments && key != "title" && (known || end.flow) {
		return true
	}
	var text strings.Builder
	last := first
	for line, err := first, error(nil); err == nil && end.bytes <= formats.MaxPuzzleBytes; line, err = f.Peek(i) {
		isKey := keyOf(line.Text) != ""
		if tree.IsEndMark(line.Text) || !end.flow && !isKey && line.Text != "" && strings.IndexAny(line.Text, " \t-#]\u00a0") != 0 {
			break
		}
		if end.add(line.Text); end.marked || f.inDocuments && isKey && line != first {
			return true
		}
		if last, i = line, i+1; end.flow {
			text.WriteString(line.Text)
		}
		// Under a title or a strange key may be a whole puzzle, whose writer is waiting for the answer.
		if mayWait := end.flow || known && (key != "title" || isKey); end.closed || !mayWait && !f.Arrived(i) && !f.Flowing() {
			break
		}
	}
	if end.flow && IsCode(text.String()) {
		return true
	}
	if last != first {
		f.cleared = last.Number
	}
	return false
}

// An extent follows a document's lines, to tell where its brackets close.
type extent struct {
	flow, closed bool
	marked       bool // it has the version's key
	bytes        int
	brackets     tree.Brackets
}

func (e *extent) add(text string) {
	e.bytes += len(text) + 1
	e.marked = e.marked || hasMarker(text)
	e.closed = e.flow && e.brackets.Closes(text)
}
