// Package tree parses a YAML or JSON document, within limits, into nodes that know their places in a file.
package tree

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Limits of one YAML or JSON document.
const (
	maxNesting = 20
	maxAliases = 1000
	// maxDataMarks counts , : - [ and {, one of which comes with every value.
	// It bounds the parser's memory, which is far larger than the text.
	maxDataMarks = 50_000
)

// Document is the lines of one YAML or JSON document.
type Document struct {
	// Lines may leave out those that are blank.
	Lines []*scan.Line
	// Flow says that the document opens with a bracket, and so may be JSON.
	Flow bool

	ascii   bool                // so a column is an offset
	aliased map[*yaml.Node]bool // the nodes that an alias stands for
}

// Root parses the document.
func (d *Document) Root() (*yaml.Node, *formats.Fault) {
	d.aliased = map[*yaml.Node]bool{}
	d.ascii = !slices.ContainsFunc(d.Lines, func(l *scan.Line) bool { return utf8.RuneCountInString(l.Source) != len(l.Source) })
	root, fault := d.parse()
	if fault != nil {
		return nil, fault
	}
	return root, d.checkLimits(root, 1, new(int))
}

func nestingCause() string {
	return fmt.Sprintf("the document is nested deeper than the limit of %d levels", maxNesting)
}

func (d *Document) checkLimits(node *yaml.Node, depth int, aliases *int) *formats.Fault {
	if node.Kind == yaml.AliasNode {
		*aliases++
		d.aliased[node.Alias] = true
	}
	switch {
	case depth > maxNesting:
		return d.FaultAt(node, nestingCause(), "")
	case *aliases > maxAliases:
		return d.FaultAt(node, fmt.Sprintf("the document has more than the limit of %d aliases", maxAliases), "")
	}
	for _, child := range node.Content {
		if fault := d.checkLimits(child, depth+1, aliases); fault != nil {
			return fault
		}
	}
	return nil
}

// line gives the document's line with this number, counting from 1, or the last one before it that is not blank.
func (d *Document) line(number int) *scan.Line {
	i, found := slices.BinarySearchFunc(d.Lines, d.Lines[0].Number+number-1, func(l *scan.Line, number int) int { return l.Number - number })
	if !found {
		i = max(0, i-1)
	}
	return d.Lines[i]
}

// Locate gives a node's line and its offset there.
func (d *Document) Locate(node *yaml.Node) (*scan.Line, int) {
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

// FaultAt makes a fault that points at a node.
func (d *Document) FaultAt(node *yaml.Node, cause, hint string) *formats.Fault {
	l, offset := d.Locate(node)
	return l.Fault(offset, cause, hint)
}

// CheckVersion gives a fault unless the node states the one version that is known.
func (d *Document) CheckVersion(stated *yaml.Node, known int) *formats.Fault {
	version := Numeral(stated)
	if version == strconv.Itoa(known) {
		return nil
	}
	return d.FaultAt(stated, fmt.Sprintf("unknown version %s: this program reads version %d", scan.Quote(version), known), "")
}
