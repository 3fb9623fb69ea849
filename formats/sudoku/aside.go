package sudoku

import (
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/internal/lazy"
)

const onlyClassic = `only a grid's values are read; a file with further rules begins with "variant-sudoku: 1"`

// once makes a note the first time that its text comes up, so that a long batch has one and not one a puzzle.
func (r *reader) once(at formats.Position, text string, unsure bool) []formats.Note {
	const mostTexts = 1000
	if r.said[text] > 0 {
		return nil
	}
	if len(r.said) < mostTexts {
		r.said[text]++
	}
	return []formats.Note{{Position: at, Text: text, Unsure: unsure}}
}

// doubt notes a part of a line that is not used, for the first few lines that have this reason.
func (r *reader) doubt(l *line, offset int, what, reason string) {
	const mostNotes = 10
	if r.said[reason] == mostNotes {
		return
	}
	text := what + " not used: " + reason
	if r.said[reason]++; r.said[reason] == mostNotes {
		text += "; later lines like this get no note"
	}
	l.notes = append(l.notes, formats.Note{Position: l.At(offset), Text: text, Unsure: true})
}

// checkAside accounts for text that shares a line with cells. Ratings, counts and the like can carry no rule.
func (r *reader) checkAside(l *line, start, end int) {
	text := strings.TrimLeftFunc(l.Text[start:end], isFiller)
	at := end - len(text)
	switch text = strings.TrimRightFunc(text, isFiller); {
	case isFigures(text):
	case hasClue(text):
		r.doubt(l, at, scan.Quote(text)+" was", onlyClassic)
	default:
		l.notes = append(l.notes, r.once(l.At(at), "text beside a puzzle is not used, here or on later lines", true)...)
	}
}

func isNotAlphanumeric(c rune) bool {
	return c >= 0x80 || !scan.IsLetter(byte(c)) && !scan.IsDigit(byte(c))
}

// isFigures reports whether text is a few numbers and the words that go with ratings.
func isFigures(text string) bool {
	const mostNumbers = 12
	numbers := 0
	for word := range strings.FieldsFuncSeq(text, isNotAlphanumeric) {
		if scan.IsNumber(word) {
			numbers++
		} else if !isAboutPuzzle(strings.ToLower(word)) {
			return false
		}
	}
	return numbers <= mostNumbers && !strings.ContainsAny(text, "<>")
}

// isAboutPuzzle reports whether a word in lower case describes a puzzle, and is no part of one.
func isAboutPuzzle(word string) bool {
	switch word {
	case "simple", "easy", "medium", "moderate", "intermediate", "hard", "expert", "extreme", "evil", "diabolical", "fiendish", "unknown", "very",
		"difficulty", "rating", "level", "grade", "score", "ed", "er", "se", "unique", "givens", "clues", "count",
		"id", "index", "unnamed", "no", "number", "name", "title", "source", "author", "date", "time", "seed", "size", "hash", "comment",
		"4x4", "6x6", "9x9", "16x16", "25x25", "puzzle", "sudoku", "grid", "solution", "solutions", "solved", "solve", "answer", "answers",
		"singles", "pairs", "intersections", "guesses", "backtracks":
		return true
	}
	return false
}

var cellName = lazy.Regexp(`(?i)\br\d+c\d+`)

// hasClue reports whether text names cells or a variant's rule, or opens the givens of a variant's file.
func hasClue(text string) bool {
	squares := 0
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isNotAlphanumeric) {
		switch strings.TrimSuffix(word, "s") {
		case "thermo", "thermometer", "arrow", "cage", "killer", "sum", "diagonal", "knight", "antiknight", "antiking", "anti",
			"kropki", "jigsaw", "irregular", "region", "sandwich", "windoku", "hyper", "consecutive", "nonconsecutive",
			"renban", "whisper", "palindrome", "xv", "odd", "even", "disjoint", "sudokux":
			return true
		}
		if len(word) == 2 && word[0] >= 'a' && word[0] <= 'i' && scan.IsDigit(word[1]) {
			squares++
		}
		if word[0] == 'r' && cellName().MatchString(word) {
			return true
		}
	}
	if squares > 1 || squares == 1 && strings.ContainsAny(text, "=<>") {
		return true
	}
	text = strings.ToLower(strings.ReplaceAll(text, "-", " ")) + " "
	return text == "x " || text == "givens: | " || strings.Contains(text, "sudoku x ") || strings.HasPrefix(text, "x sudoku")
}

// checkAround accounts for all that shares a line with a whole puzzle. Of a
// solution and its puzzle, in that order, it takes the puzzle.
func (r *reader) checkAround(l *line) {
	end := max(len(l.Uncommented()), l.runAt+len(l.run))
	size, from := len(l.run), l.Indent
	for at := from; at < end; at++ {
		start := at
		if at == l.runAt {
			at += size
		}
		for at < end && isSymbol(l.Text[at]) {
			at++
		}
		field := l.Text[start:at]
		harmless := start == l.runAt || completes(field, l.run)
		if !harmless && (4*len(field) < 3*size || isWords(field) && size <= 81) {
			continue
		}
		r.checkAside(l, from, start)
		switch from = at; {
		case harmless:
		case completes(l.run, field):
			l.run, l.runAt = field, start
		case len(field) != size && strings.ContainsAny(field, ".0") && l.isFull():
			l.refuse(start, fmt.Sprintf("this field has %d cells, but the solution beside it has %d", len(field), size), lostZerosHint)
			return
		default:
			r.doubt(l, start, scan.Quote(field)+" was", "it looks like a second grid, but is not the puzzle's solution")
		}
	}
	r.checkAside(l, from, end)
}

const lostZerosHint = "a spreadsheet drops leading zeros unless the column is text"

// completes reports whether a run has no blanks, and all the values of another.
func completes(full, part string) bool {
	if len(full) != len(part) {
		return false
	}
	// No branches: a batch has a solution on every line, and where the blanks are cannot be predicted.
	var unlike byte
	for i := range len(full) {
		unlike |= ^valueMask[full[i]] | (full[i]^part[i])&valueMask[part[i]]
	}
	return unlike == 0
}

// valueMask has no bits for a blank, and all for any other character.
var valueMask = func() (mask [256]byte) {
	for c := range mask {
		if c != '0' && !isBlank(byte(c)) {
			mask[c] = 0xff
		}
	}
	return mask
}()
