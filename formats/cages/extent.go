package cages

import (
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/tree"
)

// This file finds where a YAML or JSON document starts and ends among the lines of a batch.

// dataAt reports whether line i shows its puzzle to be YAML or JSON.
func (r *reader) dataAt(i int) bool {
	l := r.peek(i)
	if l.kind != contentLine {
		return false
	}
	if opensFlow(l) {
		return r.flowAt(i)
	}
	key, value, found := keyOf(l)
	switch {
	case !found:
		return false
	case key == "version":
		next := r.peek(r.nextContent(i + 1))
		if value != "" && (next.stops() || strings.Contains(next.Body, ":")) {
			return true
		}
	case key == "cages":
		return r.cagesAt(i)
	case strings.HasPrefix(l.Body, "- {"):
		return strings.Contains(l.Body, "cages")
	}
	return (isPuzzleField(fieldName(key)) || isRemarkField(fieldName(key)) || strings.HasPrefix(value, "&")) && r.cagesFollow(i)
}

// unmarked gives a line without the "---" that YAML allows before a document's first value.
func unmarked(l *line) string { return strings.TrimPrefix(l.Body, "--- ") }

func opensFlow(l *line) bool { return unmarked(l)[0] == '[' || unmarked(l)[0] == '{' }

func keyOf(l *line) (key, value string, found bool) {
	key, value, found = strings.Cut(strings.TrimPrefix(l.Body, "- "), ":")
	if !found {
		return "", "", false
	}
	return strings.Trim(key, `"' `), strings.TrimSpace(value), true
}

// cagesAt reports whether line i is the field "cages", and not a heading above clues.
func (r *reader) cagesAt(i int) bool {
	key, value, _ := keyOf(r.peek(i))
	if key != "cages" {
		return false
	}
	if value != "" && value[0] != '#' {
		return strings.IndexByte("[&*!", value[0]) >= 0
	}
	j := r.nextContent(i + 1)
	next := r.peek(j)
	if next.kind == contentLine && opensFlow(next) {
		return r.flowAt(j)
	}
	return strings.HasPrefix(next.Body, "-") && len(r.cluesOf(next)) == 0 && (r.listedOf(next) == nil || strings.Contains(next.Body, ":"))
}

// cagesFollow reports whether the field on line i and the field "cages" belong to one mapping.
// One line between them may be no YAML, so that the parser can point at it.
func (r *reader) cagesFollow(i int) bool {
	opening := r.peek(i)
	for j, foreign := i+1, 0; foreign <= 1; j++ {
		l := r.peek(j)
		switch _, _, isField := keyOf(l); {
		case endsBlock(l, opening), l.Indent <= opening.Indent && r.keenAt(j):
			return false
		case r.cagesAt(j):
			return true
		case l.kind == contentLine && !isField && l.Indent <= opening.Indent && !strings.HasPrefix(l.Body, "- "):
			foreign++
		}
	}
	return false
}

// flowAt reports whether line i opens a JSON object or a list of them. Brackets may also be labels, or stand around rows and cells.
func (r *reader) flowAt(i int) bool {
	body := unmarked(r.peek(i))
	rest := strings.TrimLeft(body, "[ ")
	if rest == "" || strings.HasPrefix(rest, "# ") {
		rest = strings.TrimLeft(r.peek(r.nextContent(i+1)).Body, "[ ")
	}
	if len(body)-len(rest) > 2*MaxSize {
		return true // too deep, which is the data reader's to say
	}
	rest, isObject := strings.CutPrefix(rest, "{")
	commented := strings.HasPrefix(rest, " # ") && strings.Contains(r.peek(r.nextContent(i+1)).Body, ":")
	rest = strings.TrimLeft(rest, `{ "'`)
	key := wordEnd(rest, 0)
	return isObject && (commented || rest == "" && body != "{{" || rest == "}" && len(body) == 2 ||
		key > 0 && strings.HasPrefix(strings.TrimLeft(rest[key:], `"' `), ":") || strings.HasPrefix(body, `{"`) && len(body) > MaxSize)
}

// documentAround gives the first line of the document that includes line i, and the line after its last.
func (r *reader) documentAround(i int) (first, end int) {
	if opensFlow(r.lines[i]) {
		return i, r.flowEnd(i)
	}
	first = i
	for first > 0 && (r.lines[first-1].kind == commentLine || strings.Contains(r.lines[first-1].Body, ":") || r.lines[first-1].Indent > 0) {
		first--
	}
	for r.lines[first].kind != contentLine {
		first++
	}
	return first, r.blockEnd(first)
}

// flowEnd gives the line after the one that closes the bracket opened on line i.
func (r *reader) flowEnd(i int) int {
	oneLine := len(r.lines[i].Body) > 1 && r.lines[i].Body[0] == '{'
	var open tree.Brackets
	for j := i; ; j++ {
		// In a file with an object on each line, one that is cut short must not swallow the next.
		l := r.peek(j)
		if l.stops() || j > i && oneLine && strings.HasPrefix(l.Text, `{"`) && strings.Contains(l.Text, `"cages"`) {
			return j
		}
		if open.Closes(l.Source) {
			return j + 1
		}
	}
}

// endsBlock reports whether a line ends the document that starts with opening. An indented marker is text.
func endsBlock(l, opening *line) bool {
	return l.kind == endLine || l.Indent <= opening.Indent && (l.stops() || tree.IsEndMark(l.Body) || strings.HasPrefix(l.Body, "--- "))
}

// blockEnd gives the line after a YAML document. With no separator, the next
// document starts where this one's first key comes again, after its cages.
// A list of puzzles is cut in the same way, to be of any length, unless it has anchors.
func (r *reader) blockEnd(first int) int {
	opening := r.peek(first)
	key, _, _ := strings.Cut(opening.Body, ":")
	hasCages, tied := false, false
	for j := first; ; j++ {
		l := r.peek(j)
		if j > first && (endsBlock(l, opening) || hasCages && !tied && l.Indent == opening.Indent && strings.HasPrefix(l.Body, key+":")) {
			return j
		}
		name, _, _ := keyOf(l)
		hasCages = hasCages || name == "cages"
		tied = tied || strings.HasPrefix(key, "- ") && hasAnchor(l.Body)
	}
}

func hasAnchor(text string) bool {
	_, name, found := strings.Cut(text, " &")
	return found && name != "" && name[0] != ' '
}
