package cages

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats/internal/tree"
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
	d := document{r, &tree.Document{Flow: opensFlow(r.lines[first])}}
	for _, l := range r.lines[first:end] {
		d.Lines = append(d.Lines, &l.Line)
	}
	root, fault := d.Root()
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

// document reads one YAML or JSON document.
type document struct {
	*reader
	*tree.Document
}

// lineOf gives a node's line and its offset there.
func (d document) lineOf(node *yaml.Node) (*line, int) {
	found, offset := d.Locate(node)
	i, _ := slices.BinarySearchFunc(d.lines, found.Number, func(l *line, number int) int { return l.Number - number })
	return d.lines[i], offset
}
