// Package pasted tells a puzzle that was pasted as an argument from the name of a file.
package pasted

import (
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/formats/variants"
)

// Name stands in for a file's name.
const Name = "arguments"

// A Reader reads a pasted puzzle.
type Reader struct{ *strings.Reader }

// NewReader reads arg as a file that holds it would read, with a final newline.
func NewReader(arg string) Reader {
	return Reader{strings.NewReader(strings.TrimSuffix(arg, "\n") + "\n")}
}

const (
	digits = "0123456789"
	// cells are the values, blanks and separators of a grid on one line.
	cells = digits + ".-_*?xX ,|/+"
	// fewCells is a little short of a 4×4 grid, and manyCells of a 9×9, so that a miscounted one gets its fault.
	fewCells, manyCells = 12, 64
	// longName is longer than people make a file's name, and shorter than a 16×16 grid.
	longName = 200
)

// Is reports whether arg names no file, and looks like a puzzle rather than a
// mistyped name. It goes by looks, not by whether a reader accepts it, since a
// puzzle may have a fault, and a plug-in may accept any word.
func Is(arg string) bool {
	if _, err := os.Lstat(arg); err == nil {
		return false
	}
	text := strings.TrimSpace(arg)
	leadingCells := len(text) - len(strings.TrimLeft(text, cells))
	switch {
	case strings.Contains(arg, "\n"), boards.IsLink(text), variants.IsCode(text):
		return true
	case isPath(text):
		return false
	case hasGrid(text):
		return true
	case hasExtension(text), isDated(text):
		return false
	}
	return leadingCells >= fewCells || isGameID(text) || isNumbers(text) ||
		strings.ContainsAny(text, `=<>|{";`) || strings.HasPrefix(text, "[") ||
		len(text) >= longName && !strings.Contains(text, "/")
}

// isPath reports whether text starts with a directory that exists.
func isPath(text string) bool {
	at := strings.IndexAny(text, "/"+string(os.PathSeparator))
	if at < 0 {
		return false
	}
	_, err := os.Stat(text[:at+1])
	return err == nil
}

// hasGrid reports whether a 9×9 grid or more is anywhere in text, as after a title or in a line of HoDoKu.
func hasGrid(text string) bool {
	runs := strings.FieldsFunc(text, func(r rune) bool { return !strings.ContainsRune(cells, r) })
	return slices.ContainsFunc(runs, func(run string) bool { return len(run) >= manyCells })
}

// hasExtension reports whether text ends like "a.txt", and not like a row of letters and blanks.
func hasExtension(text string) bool {
	base := text[strings.LastIndexByte(text, '/')+1:]
	dot := strings.LastIndexByte(base, '.')
	if dot < 0 || dot == len(base)-1 || strings.Count(base, ".") > 8 {
		return false
	}
	other := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return unicode.IsLetter(rune(base[dot+1])) && !strings.ContainsFunc(base[dot+1:], other)
}

// isDated reports whether text starts like 2026-01-31.
func isDated(text string) bool {
	return len(text) >= 10 && strings.HasPrefix(text, "20") && text[4] == '-' && text[7] == '-' &&
		strings.Trim(text[2:4]+text[5:7]+text[8:10], digits) == ""
}

// isGameID reports whether text starts like "6:", "3x3:" or "6dn#", as the IDs of Keen and Solo do.
func isGameID(text string) bool {
	at := strings.IndexAny(text, ":#")
	return at > 0 && unicode.IsDigit(rune(text[0])) && strings.Trim(text[:at], digits+"abcdefghijklmnopqrstuvwxyz") == ""
}

// isNumbers reports whether text is a list of numbers.
func isNumbers(text string) bool {
	return strings.Trim(text, cells) == "" && strings.ContainsAny(text, " ,")
}
