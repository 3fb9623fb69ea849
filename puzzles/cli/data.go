package cli

import (
	"fmt"
	"strconv"

	"github.com/cpsolve/cpsolve/puzzles"
)

// A dataPrinter writes a result as a line of JSON or a document of YAML. The
// solutions come before what is known only at the end, so that they can stream.
type dataPrinter struct {
	puzzle   string
	yaml     bool
	answered bool
	scratch  []byte
}

func (p *dataPrinter) begin(text []byte, e *entry) []byte {
	p.answered = false
	if p.yaml {
		text = append(text, "---\npuzzle: "...)
	} else {
		text = append(text, `{"puzzle":`...)
	}
	text = p.appendName(p.appendWord(text, p.puzzle), "source")
	p.scratch = appendSource(p.scratch[:0], e.puzzle.Start)
	if text = appendString(text, p.scratch); p.yaml {
		return append(text, "\nsolutions:"...)
	}
	return append(text, `,"solutions":[`...)
}

func (p *dataPrinter) answer(text []byte, a puzzles.Answer) ([]byte, error) {
	longer := text
	switch {
	case p.yaml:
		longer = append(longer, "\n  - "...)
	case p.answered:
		longer = append(longer, ',')
	}
	// JSON on one line is YAML too, and keeps a grid compact.
	longer, err := appendJSON(longer, a.Data())
	if err != nil {
		return text, fmt.Errorf("an answer's Data: %w", err)
	}
	p.answered = true
	return longer, nil
}

func (p *dataPrinter) end(text []byte, o *outcome) []byte {
	switch {
	case !p.yaml:
		text = append(text, ']')
	case !p.answered:
		text = append(text, " []"...)
	}
	text = p.appendWord(p.appendName(text, "status"), o.status)
	text = strconv.AppendInt(p.appendName(text, "count"), o.Solutions, 10)
	text = strconv.AppendBool(p.appendName(text, "complete"), o.Complete)
	if o.err != nil {
		text = appendString(p.appendName(text, "error"), o.err.Error())
	}
	for _, f := range o.fields {
		text = append(p.appendName(text, f.name), f.value...)
	}
	if p.yaml {
		return append(text, '\n')
	}
	return append(text, '}', '\n')
}

// appendName starts a field other than the first.
func (p *dataPrinter) appendName(text []byte, name string) []byte {
	if p.yaml {
		return append(p.appendWord(append(text, '\n'), name), ": "...)
	}
	return append(appendString(append(text, ','), name), ':')
}

// appendWord appends a string, with no quotes where YAML needs none.
func (p *dataPrinter) appendWord(text []byte, word string) []byte {
	if p.yaml && isPlainYAML(word) {
		return append(text, word...)
	}
	return appendString(text, word)
}

func isPlainYAML(word string) bool {
	switch word {
	case "", "y", "n", "yes", "no", "on", "off", "true", "false", "null":
		return false
	}
	for i := range len(word) {
		if word[i] < 'a' || word[i] > 'z' {
			return false
		}
	}
	return true
}
