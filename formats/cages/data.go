package cages

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/tree"
)

// fieldName gives the name in our form of a field as other programs spell it.
func fieldName(name string) string {
	switch name = strings.ToLower(name); name {
	case "operator", "operation":
		return "op"
	case "value", "result", "total":
		return "target"
	case "n":
		return "size"
	}
	return name
}

var puzzleFields = []string{"version", "title", "size", "values", "cages"}

func isPuzzleField(name string) bool { return slices.Contains(puzzleFields, name) }

// isRemarkField reports whether a field has no bearing on the solution.
func isRemarkField(name string) bool {
	return slices.Contains([]string{"id", "name", "author", "date", "difficulty", "source", "comment", "solution"}, name)
}

func (d document) report(node *yaml.Node, cause, hint string) {
	l, offset := d.Locate(node)
	d.faults.At(l, offset, cause, hint)
}

// fields gives the values of a mapping by name, leaving out those that are null.
// It gives nil if the node is no mapping.
func (d document) fields(node *yaml.Node, what string, known ...string) map[string]*yaml.Node {
	hint := what + " has the fields " + strings.Join(known, ", ")
	if node.Kind != yaml.MappingNode || len(node.Content) > 100 {
		d.report(node, "expected "+what+" here", hint)
		return nil
	}
	fields := map[string]*yaml.Node{}
	for pair := range slices.Chunk(tree.Entries(node, fieldName), 2) {
		key, value := pair[0], pair[1]
		switch name := fieldName(key.Value); {
		case fields[name] != nil:
			d.report(key, "the field "+scan.Quote(name)+" is repeated", "")
		case slices.Contains(known, name):
			if value.Tag != "!!null" {
				fields[name] = value
			}
		case !isRemarkField(name) && !d.OnlyDefines(value):
			d.report(key, "unknown field "+scan.Quote(key.Value), hint)
		}
	}
	return fields
}

func (d document) integer(node *yaml.Node, what string) (int, bool) {
	n, err := strconv.Atoi(tree.Numeral(node))
	if err != nil {
		d.report(node, what+" must be a whole number", "")
	}
	return n, err == nil
}

func (d document) text(node *yaml.Node, what string) string {
	if node == nil {
		return ""
	}
	if node.Kind != yaml.ScalarNode || len(node.Value) > 4096 {
		d.report(node, what+" must be a short text", "")
		return ""
	}
	return strings.TrimRight(node.Value, "\n") // a block scalar ends with one
}

// list gives the items of a list that has no more of them than a grid has cells.
func (d document) list(node *yaml.Node, what string) []*yaml.Node {
	if node.Kind != yaml.SequenceNode || len(node.Content) == 0 || len(node.Content) > MaxSize*MaxSize {
		d.report(node, fmt.Sprintf("%s must be a list of 1 to %d items", what, MaxSize*MaxSize), "")
		return nil
	}
	return node.Content
}

// readPuzzle reads a node into the reader's current puzzle.
func (d document) readPuzzle(node *yaml.Node) {
	l, offset := d.Locate(node)
	d.puzzle = Puzzle{Start: l.At(offset), Notes: d.puzzle.Notes}
	if !d.checkVersion(tree.Resolved(node)) {
		return
	}
	fields := d.fields(tree.Resolved(node), "a puzzle", puzzleFields...)
	if fields == nil {
		return
	}
	d.puzzle.Title = formats.Safe(d.text(fields["title"], "the title"))
	if size := fields["size"]; size != nil {
		if n, ok := d.integer(size, "the size"); ok && checkSize(n) != "" {
			d.report(size, checkSize(n), "")
		} else {
			d.puzzle.Size = n
		}
	}
	if values := fields["values"]; values != nil {
		d.readValues(values)
	}
	if fields["cages"] == nil {
		d.report(node, `the puzzle has no "cages" field`, "")
		return
	}
	if cages := d.readCages(fields["cages"]); len(cages) > 0 {
		d.placeCages(cages, !d.faults.Any())
	}
}

// checkVersion comes before all else, since a later version's fields would only cause confusing faults.
func (d document) checkVersion(node *yaml.Node) bool {
	if node.Kind != yaml.MappingNode {
		return true
	}
	for pair := range slices.Chunk(tree.Entries(node, fieldName), 2) {
		if fieldName(pair[0].Value) != "version" {
			continue
		}
		fault := d.CheckVersion(pair[1], dataVersion)
		d.faults.Add(fault)
		return fault == nil
	}
	d.note(d.puzzle.Start, fmt.Sprintf(`the puzzle has no "version" field, so it was read as version %d`, dataVersion))
	return true
}

func (d document) readValues(node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		var err error
		if d.puzzle.Values, err = ParseValues(node.Value); err != nil {
			d.report(node, "cannot read the values: "+err.Error(), "")
		}
		return
	}
	for _, item := range d.list(node, "the values") {
		value, _ := d.integer(item, "a value")
		d.puzzle.Values = append(d.puzzle.Values, value)
	}
}

func (d document) readCages(node *yaml.Node) (cages []*listed) {
	cells := 0
	for _, item := range d.list(node, "the cages") {
		cage := d.readCage(tree.Resolved(item))
		if cage == nil {
			continue
		}
		// Aliases could otherwise multiply the work.
		if cells += len(cage.cells); cells > 2*MaxSize*MaxSize {
			d.report(item, "the cages have more cells than the largest grid", "")
			return nil
		}
		cages = append(cages, cage)
	}
	return cages
}

func (d document) readCage(node *yaml.Node) *listed {
	fields := d.fields(node, "a cage", "label", "op", "target", "cells")
	if fields == nil {
		return nil
	}
	for _, name := range [...]string{"target", "cells"} {
		if fields[name] == nil {
			d.report(node, "this cage has no "+scan.Quote(name)+" field", "")
			return nil
		}
	}
	c := &listed{}
	c.line, c.start = d.lineOf(node)
	c.label = d.text(fields["label"], "a label")
	if l, offset := d.lineOf(fields["target"]); l == c.line {
		c.targetAt = offset
	}
	c.digits, c.negative = strings.CutPrefix(tree.Numeral(fields["target"]), "-")
	if !scan.IsNumber(c.digits) {
		d.report(fields["target"], "the target must be a whole number", "")
		return nil
	}
	if op := strings.TrimSpace(d.text(fields["op"], "an operator")); op != "" && op != "NaN" {
		d.tokens.split(scan.Plain(formats.Line{Text: op}).Text)
		if c.op = d.tokens.op(0); c.op == 0 || d.tokens.at(1).kind != endToken {
			d.report(fields["op"], "unknown operator "+scan.Quote(op), operatorHint)
			return nil
		}
	}
	items := d.list(fields["cells"], "the cells")
	for _, item := range items {
		cell, ok := d.readCell(tree.Resolved(item))
		if !ok {
			d.report(item, "cannot read this as a cell", `write a cell as r1c2, or as [row, column]`)
			return nil
		}
		c.cells = append(c.cells, cell)
	}
	if items == nil {
		return nil
	}
	return c
}

// readCell reads "r1c2", "b1", a cell's number, [row, column] or {row: 1, col: 2}.
func (d document) readCell(node *yaml.Node) (cell writtenCell, ok bool) {
	text := tree.Numeral(node)
	switch parts := node.Content; {
	case node.Kind == yaml.SequenceNode && len(parts) == 2:
		text = "[" + tree.Numeral(parts[0]) + "," + tree.Numeral(parts[1]) + "]"
	case node.Kind == yaml.MappingNode && len(parts) <= 6:
		for pair := range slices.Chunk(tree.Entries(node, fieldName), 2) {
			switch pair[0].Value {
			case "row", "r", "y":
				text = "r" + tree.Numeral(pair[1]) + text
			case "column", "col", "c", "x":
				text += "c" + tree.Numeral(pair[1])
			default:
				return cell, false
			}
		}
	}
	if len(text) > 40 {
		return cell, false
	}
	d.tokens.split(text)
	cell, next := d.tokens.cell(0)
	if scan.IsNumber(text) {
		cell, next = writtenCell{row: smallNumber(text)}, 1
	}
	if node.Kind == yaml.MappingNode && cell.notation != namedCell {
		return cell, false
	}
	cell.text = text
	cell.line, cell.start = d.lineOf(node)
	return cell, next > 0 && d.tokens.at(next).kind == endToken
}
