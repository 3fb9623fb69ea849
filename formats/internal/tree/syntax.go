package tree

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats"
)

// parse reads the document as JSON, or else as YAML. If it is neither, the fault is in the terms of the one that it starts as.
func (d *Document) parse() (*yaml.Node, *formats.Fault) {
	text, marks := d.source(false), 0
	for _, mark := range [...]string{",", ":", "-", "[", "{", "?"} {
		marks += strings.Count(text, mark)
	}
	if top := d.Lines[0]; marks > maxDataMarks {
		return nil, top.Fault(top.Indent, fmt.Sprintf("the document has more than the limit of %d values", maxDataMarks), "write one puzzle to a document")
	}
	if !d.Flow {
		return d.parseYAML(text)
	}
	bare := d.source(true)
	root, jsonErr := parseJSON(bare)
	if jsonErr == nil {
		return root, nil
	}
	root, fault := d.parseYAML(text)
	startsAsJSON := strings.HasPrefix(strings.TrimLeft(bare, "[{ \t\n"), `"`)
	if fault != nil && startsAsJSON && !strings.HasPrefix(bare[jsonErr.Mark.Index:], "#") {
		fault = d.syntaxFault(jsonErr, "JSON")
	}
	return root, fault
}

// source gives the document's text, with the blank lines that were left out.
func (d *Document) source(withoutComments bool) string {
	var text strings.Builder
	for i, l := range d.Lines {
		if i > 0 {
			text.WriteString(strings.Repeat("\n", l.Number-d.Lines[i-1].Number-1))
		}
		if !withoutComments || !l.IsComment() || l.Body[0] == '"' {
			text.WriteString(l.Source)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (d *Document) parseYAML(text string) (*yaml.Node, *formats.Fault) {
	for _, l := range d.Lines {
		if at := strings.IndexFunc(l.Source, isForbiddenInYAML); at >= 0 {
			source := formats.Line{File: l.File, Number: l.Number, Text: l.Source}
			return nil, source.Fault(at, "YAML does not allow this control character", "")
		}
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root, extra yaml.Node
	if err := decoder.Decode(&root); err != nil {
		return nil, d.syntaxFault(err, "YAML")
	}
	err := decoder.Decode(&extra)
	if errors.Is(err, io.EOF) && len(root.Content) == 1 {
		return root.Content[0], nil
	}
	if failure, ok := errors.AsType[*yaml.LoadError](err); ok {
		extra.Line, extra.Column = failure.Mark.Line, failure.Mark.Column
	}
	return nil, d.FaultAt(&extra, "there is more text after the end of the document", "start each puzzle on a new line")
}

// isForbiddenInYAML includes the characters that YAML, unlike editors, counts as line endings.
func isForbiddenInYAML(r rune) bool {
	return r < ' ' && r != '\t' || r >= 0x7f && r < 0xa0 || r == '\u2028' || r == '\u2029'
}

func (d *Document) syntaxFault(err error, language string) *formats.Fault {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		failure = &yaml.LoadError{Message: err.Error()}
	}
	if strings.Contains(failure.Message, "max depth") {
		l := d.line(failure.Mark.Line)
		return l.Fault(l.Indent, nestingCause(), "")
	}
	mark, hint := failure.Mark, ""
	if d.wasLeftOpen(failure) {
		mark = failure.ContextMark
	}
	if unquoted, _ := regexp.MatchString(`: [-*?!]\s*([,}]|$)`, d.line(mark.Line).Body); unquoted {
		hint = `put the operator in quotes, as in op: "*"`
	}
	return d.FaultAt(&yaml.Node{Line: mark.Line, Column: mark.Column}, "not valid "+language+": "+failure.Message, hint)
}

// wasLeftOpen reports whether the mistake is a key, quote or bracket that never
// ends, which the parser learns only on a later line.
func (d *Document) wasLeftOpen(failure *yaml.LoadError) bool {
	from, to := failure.ContextMark.Line, failure.Mark.Line
	switch {
	case from == 0 || from >= to:
		return false
	case strings.Contains(failure.ContextMsg, "simple key"), strings.Contains(failure.ContextMsg, "quoted scalar") && !strings.Contains(failure.Message, "escape"):
		return true
	}
	opening, found := d.line(from), d.line(to)
	pastEnd := to > d.Lines[len(d.Lines)-1].Number-d.Lines[0].Number+1
	return strings.Contains(failure.ContextMsg, "flow") && (pastEnd || !d.Flow && (found.Indent <= opening.Indent || strings.HasPrefix(found.Body, "- ")))
}
