package cages

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

const (
	// maxPuzzleLines counts the lines that are not blank.
	maxPuzzleLines = 20_000
	// maxLooks bounds the work of telling one puzzle's lines apart. A look is roughly a line visited.
	maxLooks = 20_000_000
	// maxSkipBytes bounds the search for the end of an oversized puzzle, which may have none.
	maxSkipBytes = 16 * formats.MaxPuzzleBytes
)

type lineKind uint8

const (
	contentLine lineKind = iota
	commentLine          // starts with #; a row or a clue if # is a label
	ruleLine             // decoration such as +---+; a row if those are labels
	separatorLine
	endLine
)

// line is a line that is not blank, with each reading of it worked out once, when first needed.
type line struct {
	scan.Line
	kind lineKind
	gap  bool // a blank line or a rule comes before it

	widths       [3]int // by rowStyle; 0 if not yet known
	clues        []clue
	cluesKnown   bool
	listed       *listed
	listKnown    bool
	heading      bool
	headingKnown bool
}

// stops reports whether no puzzle can run past this line.
func (l *line) stops() bool { return l.kind >= separatorLine }

// window holds the lines of the puzzle being read, and those that had to be
// seen to find its end. Past its limits it acts as if the input had ended.
type window struct {
	source *scan.Stream
	lines  []*line
	spare  []*line
	bytes  int
	looks  int
	end    line
	atEOF  bool
	full   bool
	// unread holds the faults of lines that the line reader refused.
	unread formats.Faults
	// index is what the next row of a data frame starts with, or empty outside one.
	index string
}

// peek gives line i of the window, reading no further than that.
func (w *window) peek(i int) *line {
	if w.looks++; w.looks > maxLooks {
		w.full = true
		return &w.end
	}
	for i >= len(w.lines) {
		if w.atEOF || w.full {
			return &w.end
		}
		// A data frame's header is known only by the line below it.
		for columns := w.readLine(0); columns > 0; {
			columns = w.readLine(columns)
		}
	}
	return w.lines[i]
}

// readLine adds a line to the window. It takes the [frameColumns] of the line before, and gives this line's.
func (w *window) readLine(columns int) int {
	gap := len(w.lines) > 0 && w.lines[len(w.lines)-1].kind == ruleLine
	for ; !w.full; gap = true {
		next, err := w.source.Next()
		if err != nil {
			if w.atEOF = errors.Is(err, io.EOF); !w.atEOF {
				w.unread, w.full = append(w.unread, scan.AsFault(err)), true
			}
			return 0
		}
		w.bytes += len(next.Text) + 1
		w.full = w.bytes > formats.MaxPuzzleBytes || len(w.lines) >= maxPuzzleLines
		plain := scan.Plain(next)
		if plain.Body == "" {
			continue
		}
		if columns > 0 && startsIndex(&plain, columns) {
			w.lines[len(w.lines)-1].kind, w.index, gap = ruleLine, "0", true
		}
		if w.tidyRecord(&plain); plain.Body != "" {
			l := w.newLine()
			l.Line, l.gap = plain, gap
			l.kind = kindOf(&l.Line)
			w.lines = append(w.lines, l)
			if scan.IsLetter(plain.Source[0]) {
				return 0
			}
			return frameColumns(&plain)
		}
	}
	return 0
}

func (w *window) newLine() *line {
	if len(w.spare) == 0 {
		return new(line)
	}
	l := w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	return l
}

func kindOf(l *scan.Line) lineKind {
	switch first := l.Body[0]; {
	case scan.IsLetter(first) || scan.IsDigit(first):
		return contentLine
	case l.IsSeparator():
		return separatorLine
	case l.IsComment(), strings.HasPrefix(l.Body, "%YAML "), strings.HasPrefix(l.Body, "%TAG "):
		return commentLine
	case strings.Trim(l.Body, `,;" `) == "", strings.HasPrefix(l.Body, "```"):
		return ruleLine
	case len(l.Body) >= 3 && !strings.ContainsFunc(l.Body, func(r rune) bool {
		return !strings.ContainsRune(`-=_*+|~:.,;" `, r) && !scan.IsBoxDrawing(r)
	}):
		return ruleLine
	}
	return contentLine
}

// drop forgets the first n lines.
func (w *window) drop(n int) {
	n = min(n, len(w.lines))
	for _, l := range w.lines[:n] {
		// Only short lines are worth keeping, and none may keep its text alive.
		if cap(l.clues) <= 4 && len(w.spare) < 1024 {
			clear(l.clues[:cap(l.clues)])
			clues := l.clues[:0]
			*l = line{}
			l.clues = clues
			w.spare = append(w.spare, l)
		}
	}
	w.lines = slices.Delete(w.lines, 0, n)
	w.bytes, w.looks = 0, 0
	for _, l := range w.lines {
		w.bytes += len(l.Source) + 1
	}
}

// overflow says why the window is full.
func (w *window) overflow(start formats.Position) formats.Faults {
	if faults := w.unread; faults != nil {
		return faults
	}
	cause := fmt.Sprintf("the puzzle is larger than the limit of %d bytes or %d lines", formats.MaxPuzzleBytes, maxPuzzleLines)
	if w.looks > maxLooks {
		cause = "too many lines here could each be a row, a clue or a title"
	}
	return formats.Faults{{Position: start, Cause: cause, Hint: `put "---" between puzzles`}}
}

// recover skips the rest of an oversized puzzle, up to the next separator or
// the next line that is a whole puzzle. It gives a fault if it gave up first.
func (w *window) recover() *formats.Fault {
	w.full, w.unread = false, nil
	if last := slices.IndexFunc(w.lines, (*line).stops); last >= 0 {
		w.drop(last + 1)
		return nil
	}
	w.drop(len(w.lines))
	var last formats.Position
	for skipped := 0; skipped < maxSkipBytes; {
		l := w.peek(0)
		if w.atEOF || l.kind == separatorLine || l.kind == contentLine && isOneLinePuzzle(l) {
			return nil
		}
		skipped += w.bytes + len(w.unread)*formats.MaxLineBytes
		if !l.stops() {
			last = l.Start()
		}
		w.full, w.unread = false, nil
		w.drop(1)
	}
	w.atEOF = true
	if last.Line == 0 {
		return nil
	}
	return &formats.Fault{Position: last, Cause: "the puzzle has still not ended here, so the rest of the file is left unread"}
}

func isOneLinePuzzle(l *line) bool {
	id, _ := findKeenID(l)
	return strings.HasPrefix(l.Text, `{"`) || strings.Contains(id, "_")
}
