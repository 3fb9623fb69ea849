package cages

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Every line that a form's reader passes over comes through this file, to become the title or be named.

// entitle makes the line the puzzle's title, unless it has one or the line only heads a section.
func (r *reader) entitle(l *line) {
	switch {
	case isSectionHeading(l.Body):
		return
	case r.title != nil && !isTitleField(l.Body):
		r.leaveOut(l)
		return
	case r.title != nil:
		r.leaveOut(r.title)
	}
	r.title, r.puzzle.Title = l, l.Title()
	if !isTitleField(l.Body) && r.carriesClue(l) {
		r.suspects = append(r.suspects, l)
		r.doubt(l.Start(), "this line was taken as a title, not as a clue")
	}
}

// passOver accounts for lines below a puzzle's start that are none of its rows or clues.
func (r *reader) passOver(from, to int) {
	for i := from; i < min(to, len(r.lines)); i++ {
		if _, ok := valuesOf(r.lines[i]); ok {
			r.declare(r.lines[i], nil)
		} else {
			r.leaveOut(r.lines[i])
		}
	}
}

// leaveOut names a line that is not used, unless it only says what the lines below it are.
func (r *reader) leaveOut(l *line) {
	if l.kind != contentLine || isSectionHeading(l.Body) || isTableHeader(l.Body) {
		return
	}
	if r.carriesClue(l) {
		r.suspects = append(r.suspects, l)
	}
	r.doubt(l.Start(), "this line was not used: "+scan.Quote(l.Body))
}

func (r *reader) doubt(position formats.Position, text string) {
	r.puzzle.Notes = append(r.puzzle.Notes, formats.Note{Position: position, Text: text, Unsure: true})
}

// blameSuspects adds, to a puzzle's faults, the unused lines that are their likely cause.
func (r *reader) blameSuspects() {
	for _, l := range r.suspects {
		r.split(l)
		if c, why := parseListed(l, &r.tokens); c == nil && why.nearly != nil {
			r.faults.At(&l.Line, why.offset, why.cause, why.hint)
		} else {
			r.fault(l, "cannot read this line as a clue", commentHint)
		}
	}
}

// isTableHeader reports whether a line only names columns, as "cage,target,op" does.
func isTableHeader(body string) bool {
	names := strings.FieldsFunc(strings.ToLower(body), func(c rune) bool { return c == ' ' || isFiller(c) })
	return !slices.ContainsFunc(names, func(name string) bool {
		return !isFieldName(fieldName(name)) && name != "label" && name != "clue" && name != "sum"
	})
}

// carriesClue reports whether a line that may be a title has a cell, a target with its operator, or no words.
func (r *reader) carriesClue(l *line) bool {
	if scan.IsCaption(l.Body) || !hasDigit(l.Body) || !r.split(l) {
		return false
	}
	ts := &r.tokens
	if !scan.IsNumber(l.Body) && !slices.ContainsFunc(ts.list, func(t token) bool { return t.kind == wordToken }) {
		return true // as a row of givens, "1..4", does
	}
	if _, why := parseListed(l, ts); why.nearly != nil && (!why.nearly.loose || unicode.IsLower(rune(l.Body[0]))) {
		return true
	}
	for i, t := range ts.list {
		if cell, next := ts.cell(i); next > i && (cell.notation != letteredCell || t.spaced && cell.column < 9 && cell.row <= 9) {
			return true
		}
		if t.kind != numberToken {
			continue
		}
		signAfter := strings.ContainsRune("+-*×÷/", ts.at(i+1).mark) && ts.at(i+2).kind == endToken || ts.at(i+1).mark == '+'
		if signAfter || i > 0 && strings.ContainsRune("=+<>", ts.at(i-1).mark) {
			return true
		}
	}
	return false
}
