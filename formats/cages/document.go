package cages

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/cpsolve/cpsolve/formats"
)

// Limits of one YAML or JSON document.
const (
	maxNesting = 20
	maxAliases = 1000
	// maxDataMarks counts , : - [ and {, one of which comes with every value.
	// It bounds the parser's memory, which is far larger than the text.
	maxDataMarks = 50_000
)

// dataAt reports whether line i shows its puzzle to be YAML or JSON.
func (r *reader) dataAt(i int) bool {
	l := r.peek(i)
	if l.kind != contentLine {
		return false
	}
	if l.Body[0] == '[' || l.Body[0] == '{' {
		return r.flowAt(i)
	}
	key, value, found := strings.Cut(strings.TrimPrefix(l.Body, "- "), ":")
	if !found {
		return false
	}
	value = strings.TrimSpace(value)
	switch strings.Trim(key, `"'`) {
	case "version":
		next := r.peek(r.nextContent(i + 1))
		return value != "" && (next.stops() || strings.Contains(next.Body, ":"))
	case "cages":
		if value != "" && value[0] != '#' {
			return strings.IndexByte("[&*", value[0]) >= 0
		}
		next := r.peek(r.nextContent(i + 1))
		return strings.HasPrefix(next.Body, "-") && len(r.cluesOf(next)) == 0 && (r.listedOf(next) == nil || strings.Contains(next.Body, ":"))
	}
	return false
}

// flowAt reports whether line i opens a JSON object or a list of them. Brackets may also be labels, or stand around rows and cells.
func (r *reader) flowAt(i int) bool {
	l := r.peek(i)
	rest := strings.TrimLeft(l.Body, "[ ")
	if rest == "" {
		rest = strings.TrimLeft(r.peek(i+1).Body, "[ ")
	}
	if len(l.Body)-len(rest) > 2*MaxSize {
		return true // too deep, which is the data reader's to say
	}
	rest, isObject := strings.CutPrefix(rest, "{")
	rest = strings.TrimLeft(rest, `{ "'`)
	key := wordEnd(rest, 0)
	return isObject && (rest == "" && l.Body != "{{" || rest == "}" && len(l.Body) == 2 || key > 0 && strings.HasPrefix(strings.TrimLeft(rest[key:], `"' `), ":")) ||
		isObject && strings.HasPrefix(l.Body, `{"`) && len(l.Body) > MaxSize
}

// readData reads the document that includes line i, and gives the number of lines used.
func (r *reader) readData(i int) int {
	first, end := i, 0
	if body := r.lines[i].Body; body[0] == '[' || body[0] == '{' {
		end = r.flowEnd(i)
	} else {
		for first > 0 && (r.lines[first-1].kind == commentLine || strings.Contains(r.lines[first-1].Body, ":") || r.lines[first-1].Indent > 0) {
			first--
		}
		for r.lines[first].kind != contentLine {
			first++
		}
		end = r.blockEnd(first)
	}
	if r.full {
		return end
	}
	if j := slices.IndexFunc(r.lines[:first], func(l *line) bool { return !r.isRemark(l) && !strings.HasPrefix(l.Body, "%") }); j >= 0 {
		r.fault(r.lines[j], "cannot read this line as YAML or JSON", commentHint)
		r.emit()
		return first
	}
	r.puzzle.Start = r.lines[first].Start()
	d := document{reader: r, lines: r.lines[first:end]}
	d.ascii = !slices.ContainsFunc(d.lines, func(l *line) bool { return utf8.RuneCountInString(l.Source) != len(l.Source) })
	root, fault := d.parse()
	if fault != nil {
		r.faults.Add(fault)
		r.emit()
		return end
	}
	puzzles := []*yaml.Node{root}
	if root.Kind == yaml.SequenceNode && len(root.Content) > 0 {
		puzzles = root.Content
	}
	for _, node := range puzzles {
		if !r.stopped {
			d.readPuzzle(node)
			r.emit()
		}
	}
	return end
}

// flowEnd gives the line after the one that closes the bracket opened on line i.
func (r *reader) flowEnd(i int) int {
	oneLine := len(r.lines[i].Body) > 1 && r.lines[i].Body[0] == '{'
	for j, depth := i, 0; ; j++ {
		// In a file with an object on each line, one that is cut short must not swallow the next.
		l := r.peek(j)
		if l.stops() || j > i && oneLine && strings.HasPrefix(l.Text, `{"`) && strings.Contains(l.Text, `"cages"`) {
			return j
		}
		if depth += bracketBalance(l.Source); depth <= 0 {
			return j + 1
		}
	}
}

func bracketBalance(text string) (balance int) {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			balance++
		case c == ']' || c == '}':
			balance--
		}
	}
	return balance
}

// blockEnd gives the line after a YAML document. With no separator, the next
// document starts where this one's first key comes again, after its cages.
func (r *reader) blockEnd(first int) int {
	opening := r.peek(first)
	key, _, _ := strings.Cut(opening.Body, ":")
	hasCages := key == "cages"
	for j := first + 1; ; j++ {
		l := r.peek(j)
		if l.stops() || l.Body == "..." || strings.HasPrefix(l.Body, "```") ||
			hasCages && l.Indent == opening.Indent && strings.HasPrefix(l.Body, key+":") {
			return j
		}
		hasCages = hasCages || strings.HasPrefix(l.Body, "cages:")
	}
}

// document is the lines of one YAML or JSON document. JSON goes through the
// YAML parser too, which gives the position of every value.
type document struct {
	*reader
	lines []*line
	ascii bool // so a column is an offset
}

func (d document) parse() (*yaml.Node, *formats.Fault) {
	var text strings.Builder
	marks := 0
	for _, l := range d.lines {
		text.WriteString(yamlEscapes(l.Source) + "\n")
		for _, mark := range [...]string{",", ":", "-", "[", "{", "?"} {
			marks += strings.Count(l.Source, mark)
		}
		if at := strings.IndexFunc(l.Source, isForbiddenInData); at >= 0 {
			source := formats.Line{File: l.File, Number: l.Number, Text: l.Source}
			return nil, source.Fault(at, "YAML and JSON do not allow this control character", "")
		}
	}
	top := d.lines[0]
	if marks > maxDataMarks {
		return nil, top.Fault(top.Indent, fmt.Sprintf("the document has more than the limit of %d values", maxDataMarks), "write one puzzle to a document")
	}
	decoder := yaml.NewDecoder(strings.NewReader(text.String()))
	var root, extra yaml.Node
	if err := decoder.Decode(&root); err != nil {
		return nil, d.syntaxFault(err)
	}
	if err := decoder.Decode(&extra); !errors.Is(err, io.EOF) {
		last := d.lines[len(d.lines)-1]
		return nil, last.Fault(last.Indent, "there is more text after the end of the document", "start each puzzle on a new line")
	}
	aliases := 0
	return root.Content[0], d.checkLimits(root.Content[0], 1, &aliases)
}

// yamlEscapes respells the two escapes of JSON that the YAML parser lacks: \/ and surrogate pairs.
func yamlEscapes(text string) string {
	var out strings.Builder
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 || at == len(text)-1 {
			return out.String() + text
		}
		out.WriteString(text[:at])
		text = text[at:]
		const pairLength = len(`\ud83d\ude00`)
		var pair string
		switch {
		case text[1] == '/':
			out.WriteByte('/')
			text = text[2:]
		case len(text) >= pairLength && strings.EqualFold(text[:3], `\ud`) && json.Unmarshal([]byte(`"`+text[:pairLength]+`"`), &pair) == nil:
			out.WriteString(strings.Trim(strconv.QuoteToASCII(pair), `"`))
			text = text[pairLength:]
		default:
			out.WriteString(text[:2])
			text = text[2:]
		}
	}
}

// isForbiddenInData includes the characters that YAML, unlike editors, counts as line endings.
func isForbiddenInData(r rune) bool {
	return r < ' ' && r != '\t' || r >= 0x7f && r < 0xa0 || r == '\u2028' || r == '\u2029'
}

func (d document) syntaxFault(err error) *formats.Fault {
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	l := d.lines[0]
	if place, rest, found := strings.Cut(cause, ": "); found {
		if number, err := strconv.Atoi(strings.TrimPrefix(place, "line ")); err == nil {
			cause, l = rest, d.line(number)
		}
	}
	if strings.Contains(cause, "max depth") {
		return l.Fault(l.Indent, nestingCause(), "")
	}
	hint := ""
	if strings.Contains(l.Body, ": *") || strings.Contains(l.Body, ": -") {
		hint = `put the operator in quotes, as in op: "*"`
	}
	return l.Fault(l.Indent, "not valid YAML or JSON: "+cause, hint)
}

func nestingCause() string {
	return fmt.Sprintf("the document is nested deeper than the limit of %d levels", maxNesting)
}

func (d document) checkLimits(node *yaml.Node, depth int, aliases *int) *formats.Fault {
	if node.Kind == yaml.AliasNode {
		*aliases++
	}
	switch {
	case depth > maxNesting:
		return d.faultAt(node, nestingCause(), "")
	case *aliases > maxAliases:
		return d.faultAt(node, fmt.Sprintf("the document has more than the limit of %d aliases", maxAliases), "")
	}
	for _, child := range node.Content {
		if fault := d.checkLimits(child, depth+1, aliases); fault != nil {
			return fault
		}
	}
	return nil
}

// line gives the document's line with this number, counting from 1.
func (d document) line(number int) *line { return d.lines[max(0, min(number, len(d.lines))-1)] }

// locate gives a node's line and its offset there.
func (d document) locate(node *yaml.Node) (*line, int) {
	l := d.line(node.Line)
	if d.ascii {
		return l, max(0, min(node.Column-1, len(l.Text)))
	}
	column := 1
	for offset := range l.Text {
		if column == node.Column {
			return l, offset
		}
		column++
	}
	return l, len(l.Text)
}

func (d document) faultAt(node *yaml.Node, cause, hint string) *formats.Fault {
	l, offset := d.locate(node)
	return l.Fault(offset, cause, hint)
}
