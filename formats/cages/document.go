package cages

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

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

// readData reads the document that includes line i, and gives the number of lines used.
func (r *reader) readData(i int) int {
	first, end := r.documentAround(i)
	if r.full {
		return end
	}
	if j := slices.IndexFunc(r.lines[:first], func(l *line) bool { return !r.isRemark(l) }); j >= 0 {
		r.fault(r.lines[j], "cannot read this line as YAML or JSON", commentHint)
		r.emit()
		return first
	}
	r.puzzle.Start = r.lines[first].Start()
	for _, l := range r.lines[:first] {
		r.leaveOut(l)
	}
	d := document{reader: r, lines: r.lines[first:end], aliased: map[*yaml.Node]bool{}}
	d.ascii = !slices.ContainsFunc(d.lines, func(l *line) bool { return utf8.RuneCountInString(l.Source) != len(l.Source) })
	root, fault := d.parse()
	if fault == nil {
		fault = d.checkLimits(root, 1, new(int))
	}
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
			r.puzzle, r.suspects = Puzzle{}, nil
		}
	}
	return end
}

// document is the lines of one YAML or JSON document.
type document struct {
	*reader
	lines   []*line
	ascii   bool                // so a column is an offset
	aliased map[*yaml.Node]bool // the nodes that an alias stands for
}

func nestingCause() string {
	return fmt.Sprintf("the document is nested deeper than the limit of %d levels", maxNesting)
}

func (d document) checkLimits(node *yaml.Node, depth int, aliases *int) *formats.Fault {
	if node.Kind == yaml.AliasNode {
		*aliases++
		d.aliased[node.Alias] = true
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

// line gives the document's line with this number, counting from 1, or the last one before it that is not blank.
func (d document) line(number int) *line {
	i, found := slices.BinarySearchFunc(d.lines, d.lines[0].Number+number-1, func(l *line, number int) int { return l.Number - number })
	if !found {
		i = max(0, i-1)
	}
	return d.lines[i]
}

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
