package guide

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/internal/effort"
)

// Candidates are the values that each entry takes in some solution.
type Candidates struct {
	Advice
	// Summary is the sentence that ends the text.
	Summary string
	// Values has a sorted list for each entry.
	Values [][]int
	// Data is for JSON. Where no entry lies between cells or shares one, it is rows of lists,
	// empty for a cell with no entry. Otherwise it is a list of objects with a name and values.
	Data any
}

const severalSolutions = "There are several solutions"

type namedValues struct {
	Name   string `json:"name"`
	Values []int  `json:"values"`
}

// Candidates finds what each entry can be. Without a solution the error is [engine.ErrNoSolution].
func (g *Guide) Candidates(ctx context.Context) (*Candidates, error) {
	values, err := g.findCandidates(ctx)
	if err != nil {
		return nil, err
	}
	c, settled, rows := &Candidates{Values: values}, g.unknowns(), g.inRows(values)
	var open []int
	for i, list := range values {
		if len(list) == 1 {
			settled[i] = list[0]
		} else {
			open = append(open, i)
		}
	}
	noun := "cells"
	if c.Data = rows; rows == nil {
		named := make([]namedValues, len(values))
		for i, name := range g.Entries() {
			named[i] = namedValues{name, values[i]}
		}
		c.Data, noun = named, "entries"
	}
	summary := "There is exactly one solution."
	if len(g.solutions) > 1 {
		summary = fmt.Sprintf(severalSolutions+": %d of %d %s can still take more than one value.", len(open), len(values), noun)
	}
	switch c.Summary = summary; {
	case g.board == nil:
		c.Text = g.listCandidates(values, 1) + summary
	case rows != nil && (g.isGrid() || !g.isYesOrNo()):
		c.Diagram = g.Diagram(settled)
		c.Text = tabulate(c.Diagram, rows) + summary
		for _, i := range open {
			c.Diagram.Candidates(g.board.Entries()[i].Cell, values[i])
		}
	default:
		if !g.isYesOrNo() {
			summary = g.listCandidates(values, 2) + summary
		}
		legend := "What is drawn holds in every solution."
		if open != nil {
			legend += " What is still open is in brackets."
		}
		c.Advice = g.advise(summary, settled, open, legend)
	}
	return c, nil
}

func (g *Guide) findCandidates(ctx context.Context) (values [][]int, err error) {
	if err := g.solve(ctx); err != nil {
		return nil, err
	}
	switch len(g.solutions) {
	case 0:
		return nil, engine.ErrNoSolution
	case 1:
		return slices.Collect(slices.Chunk(g.solutions[0].Values(g.vars), 1)), nil
	}
	var report engine.Report
	values, err = engine.NewSolver(g.model, g.options...).Candidates(ctx, g.vars, engine.WithReport(&report))
	g.report = effort.Add(g.report, report)
	return values, err
}

// isYesOrNo reports whether every entry is something that is there or not, such as shading.
func (g *Guide) isYesOrNo() bool {
	return !slices.ContainsFunc(g.vars, func(x engine.Var) bool { lo, hi := g.model.Bounds(x); return lo < 0 || hi > 1 })
}

// entriesByCell returns each cell's entry or -1, row by row. It returns nil unless every entry has a cell to itself.
func (g *Guide) entriesByCell() []int {
	if g.board == nil {
		return nil
	}
	entries := slices.Repeat([]int{-1}, g.board.Rows*g.board.Columns)
	for i, e := range g.board.Entries() {
		cell := e.Cell.Row*g.board.Columns + e.Cell.Column
		if e.Cell != e.To || entries[cell] >= 0 {
			return nil
		}
		entries[cell] = i
	}
	return entries
}

func (g *Guide) inRows(values [][]int) [][][]int {
	entries := g.entriesByCell()
	if entries == nil {
		return nil
	}
	lists := slices.Repeat([][]int{{}}, len(entries))
	for cell, i := range entries {
		if i >= 0 {
			lists[cell] = values[i]
		}
	}
	return slices.Collect(slices.Chunk(lists, g.board.Columns))
}

// listCandidates gives a line to each entry that has at least so many.
func (g *Guide) listCandidates(values [][]int, least int) string {
	var text strings.Builder
	for i, name := range g.Entries() {
		if len(values[i]) >= least {
			text.WriteString(formats.Safe(name) + ": " + joinNumbers(values[i], " ") + "\n")
		}
	}
	return text.String()
}

func joinNumbers(values []int, separator string) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = strconv.Itoa(value)
	}
	return strings.Join(words, separator)
}

// tabulate writes pencil marks in columns, run together if all are digits, and rules off the diagram's boxes.
func tabulate(d *diagram.Diagram, rows [][][]int) string {
	separator := ""
	if slices.ContainsFunc(slices.Concat(slices.Concat(rows...)...), func(v int) bool { return v < 0 || v > 9 }) {
		separator = ","
	}
	widths, marks := make([]int, d.Columns), make([][]string, d.Rows)
	for r, row := range rows {
		for c, values := range row {
			marks[r] = append(marks[r], cmp.Or(joinNumbers(values, separator), "."))
			widths[c] = max(widths[c], len(marks[r][c]))
		}
	}
	height, width := cmp.Or(d.BoxRows, d.Rows), cmp.Or(d.BoxColumns, d.Columns)
	var text strings.Builder
	for r, row := range marks {
		var line, rule string
		for c, mark := range row {
			if c > 0 && c%width == 0 {
				line, rule = line+"| ", rule+"+-"
			}
			line, rule = line+fmt.Sprintf("%-*s ", widths[c], mark), rule+strings.Repeat("-", widths[c]+1)
		}
		if r > 0 && r%height == 0 {
			text.WriteString(rule[:len(rule)-1] + "\n")
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
