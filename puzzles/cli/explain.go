package cli

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/deduce"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// explainFailure adds to a result with no solution why there is none, or how to find out.
func (s *solver) explainFailure(ctx context.Context, e *entry, o *outcome) (err error) {
	mention := s.format.value == "text" && s.question != askCount
	if o.Solutions > 0 || o.Verdict != puzzles.NoVerdict || s.shards > 0 || !s.explain && !mention {
		return nil
	}
	defer guard.Recover(&err)
	m, view := rulesOf(e)
	switch named := m != nil && hasClues(m); {
	case named && s.explain:
		g, _ := view.(*grid.Grid)
		return s.blame(ctx, m, g, o)
	case named:
		o.remark("Run with --explain to see which clues conflict.")
	case s.explain:
		o.Remarks = append(o.Remarks, conflictFields(&engine.Conflict{Complete: true})...)
		o.remark("This puzzle has no named clues to blame.")
	}
	return nil
}

// rulesOf returns nil for a puzzle that is not one model.
func rulesOf(e *entry) (*engine.Model, puzzles.View) {
	if e.puzzle.Search != nil || e.puzzle.Rules == nil {
		return nil, nil
	}
	return e.puzzle.Rules()
}

func hasClues(m *engine.Model) bool {
	for name := range m.Constraints() {
		if name != "" {
			return true
		}
	}
	return false
}

func (o *outcome) remark(text string) { o.Remarks = append(o.Remarks, puzzles.Remark{Text: text}) }

// blame leaves the status as it is if the time runs out: that there is no solution has been proved.
func (s *solver) blame(ctx context.Context, m *engine.Model, g *grid.Grid, o *outcome) error {
	c, err := engine.FindConflict(ctx, m, s.request.Options...)
	if err != nil && ctx.Err() == nil {
		return err
	}
	if c == nil {
		c = &engine.Conflict{}
		seen := map[string]bool{"": true}
		for name := range m.Constraints() {
			if !seen[name] {
				seen[name], c.Clues = true, append(c.Clues, name)
			}
		}
	}
	o.Remarks = append(o.Remarks, conflictFields(c)...)
	if len(c.Clues) == 0 {
		o.remark("The rules cannot hold, whatever the clues.")
		return nil
	}
	clues := describeClues(c.Clues, g)
	o.remark(conflictText(c, clues))
	if g != nil {
		var marked []int
		for _, r := range clues {
			marked = append(marked, r.Cells...)
		}
		s.showMarked(o, g, nil, marked, "The cells of those clues are in brackets.")
	}
	o.remark(suspectsText(c, clues))
	return nil
}

// showMarked draws a grid with some cells marked, as text or on the sheet.
func (s *solver) showMarked(o *outcome, g *grid.Grid, values, marked []int, legend string) {
	switch {
	case s.sheet != nil:
		s.sheet.marked = g.DrawSVG(values, marked)
	case len(marked) > 0:
		o.remark(g.Draw(values, marked) + "\n" + legend)
	}
}

func conflictFields(c *engine.Conflict) []puzzles.Remark {
	return []puzzles.Remark{{Field: "conflict", Data: c.Clues}, {Field: "suspects", Data: c.Suspects}, {Field: "minimal", Data: c.Complete}}
}

// describeClues returns each clue's region, or a bare one where the grid, which may be nil, has none.
func describeClues(names []string, g *grid.Grid) []grid.Region {
	clues := make([]grid.Region, len(names))
	for i, name := range names {
		clues[i].Name = name
	}
	if g == nil {
		return clues
	}
	for _, r := range g.Regions() {
		if i := slices.Index(names, r.Name); i >= 0 {
			r.Cells = slices.Concat(clues[i].Cells, r.Cells)
			clues[i] = r
		}
	}
	return clues
}

func conflictText(c *engine.Conflict, clues []grid.Region) string {
	lines := []string{"These clues cannot all hold; without any one of them, the rest can:"}
	if !c.Complete {
		lines[0] = "These clues cannot all hold. The search was stopped, so the set may not be minimal:"
	} else if len(clues) == 1 {
		lines[0] = "This clue cannot hold:"
	}
	for _, r := range clues {
		line := "  " + deduce.ClueName(r)
		if r.Position.Line > 0 {
			line += " at " + r.Position.String()
		}
		if r.Source != "" {
			line += ": " + excerpt(r.Source, r.Position.Column)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// excerpt cuts a long source line down to the part around a column.
func excerpt(source string, column int) string {
	const most = 90
	text, before, after := []rune(strings.ReplaceAll(source, "\t", " ")), "", ""
	if start := min(column-most/2, len(text)-most); start > 0 {
		text, before = text[start:], "..."
	}
	if len(text) > most {
		text, after = text[:most], "..."
	}
	return before + formats.Safe(strings.TrimSpace(string(text))) + after
}

func suspectsText(c *engine.Conflict, clues []grid.Region) string {
	var names []string
	for _, r := range clues {
		if slices.Contains(c.Suspects, r.Name) {
			names = append(names, deduce.ClueName(r))
		}
	}
	switch {
	case c.Complete && names == nil:
		return "Removing one clue is not enough to give a solution, so more than one is wrong."
	case c.Complete:
		return listAfter("Likely typos, since removing any one of them gives a solution:", names)
	case names == nil:
		return "No likely typo was found before the search was stopped."
	default:
		return listAfter("Likely typos found so far, since removing any one of them gives a solution:", names)
	}
}

// listAfter puts a short list on its heading's line, and a long one on indented lines below.
func listAfter(heading string, items []string) string {
	const width = 100
	if line := heading + " " + strings.Join(items, ", "); utf8.RuneCountInString(line) <= width {
		return line
	}
	lines := []string{heading}
	for i, item := range items {
		if i < len(items)-1 {
			item += ","
		}
		if last := &lines[len(lines)-1]; i > 0 && utf8.RuneCountInString(*last+" "+item) <= width {
			*last += " " + item
		} else {
			lines = append(lines, "  "+item)
		}
	}
	return strings.Join(lines, "\n")
}
