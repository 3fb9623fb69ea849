package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// listCandidates says what each cell can be, given one or two of the puzzle's solutions. One is all that there are.
func (s *solver) listCandidates(ctx context.Context, m *engine.Model, g *grid.Grid, answers []puzzles.Answer, o *outcome) (err error) {
	var candidates [][]int
	for _, value := range answers[0].(*grid.Filled).Values {
		candidates = append(candidates, []int{value})
	}
	if len(answers) > 1 {
		var report engine.Report
		candidates, err = engine.NewSolver(m, s.request.Options...).Candidates(ctx, g.Cells, engine.WithReport(&report))
		o.Nodes, o.Failures, o.Propagations = o.Nodes+report.Nodes, o.Failures+report.Failures, o.Propagations+report.Propagations
		o.Restarts, o.Learned, o.Search = o.Restarts+report.Restarts, o.Learned+report.Learned, o.Search+report.Setup+report.Search
	}
	if err != nil {
		if errors.Is(err, ctx.Err()) {
			o.remark("Stopped before every candidate was found.")
		}
		return err
	}
	settled, open := slices.Repeat([]int{grid.Blank}, len(candidates)), 0
	for cell, values := range candidates {
		if len(values) == 1 {
			settled[cell] = values[0]
		} else {
			open++
		}
	}
	summary := "There is exactly one solution."
	if len(answers) > 1 {
		summary = fmt.Sprintf("There are several solutions: %d of %d cells can still take more than one value.", open, len(candidates))
	}
	rows := slices.Collect(slices.Chunk(candidates, g.Size))
	o.Remarks = append(o.Remarks, puzzles.Remark{Text: drawCandidates(g, rows) + summary, Field: "candidates", Data: rows})
	if s.sheet != nil {
		s.sheet.marked = g.DrawSVG(settled, nil)
	}
	return nil
}

// drawCandidates writes pencil marks in columns, run together if all are digits.
func drawCandidates(g *grid.Grid, rows [][][]int) string {
	separator := ""
	if all := slices.Concat(slices.Concat(rows...)...); slices.Min(all) < 0 || slices.Max(all) > 9 {
		separator = ","
	}
	widths, marks := make([]int, g.Size), make([][]string, g.Size)
	for r, row := range rows {
		for c, values := range row {
			words := make([]string, len(values))
			for i, value := range values {
				words[i] = strconv.Itoa(value)
			}
			marks[r] = append(marks[r], strings.Join(words, separator))
			widths[c] = max(widths[c], len(marks[r][c]))
		}
	}
	height, width := g.Size, g.Size
	if g.Boxed {
		height, width = grid.BoxShape(g.Size)
	}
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
