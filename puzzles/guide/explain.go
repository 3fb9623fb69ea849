package guide

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// An Explanation says why a puzzle has no solution. Its diagram is the blank puzzle, with the clues
// in conflict highlighted, and the likeliest culprits marked apart.
type Explanation struct {
	Advice
	engine.Conflict
	// Blamed describes each of the conflict's clues.
	Blamed []board.Clue
	// Typos says which clues are likely to be mistyped. It is empty if no clue is to blame.
	// It ends with the repairs.
	Typos string
	// Repairs are those of [puzzles.Puzzle.Repairs] that give exactly one solution, or failing that, several.
	Repairs []Repair
}

// HasClues reports whether the puzzle has any named clue that [Guide.Explain] could blame.
func (g *Guide) HasClues() bool { return g.clueNames() != nil }

func (g *Guide) clueNames() (names []string) {
	seen := map[string]bool{"": true}
	for name := range g.model.Constraints() {
		if !seen[name] {
			seen[name], names = true, append(names, name)
		}
	}
	return names
}

// Explain finds clues that cannot all hold, in a puzzle that is known to have no solution. If it
// proves to have one, the error is [ErrSolvable]. If ctx stops it, the explanation is the best so far.
func (g *Guide) Explain(ctx context.Context) (*Explanation, error) {
	c, err := engine.FindConflict(ctx, g.model, g.options...)
	switch {
	case c == nil && err == nil:
		return nil, ErrSolvable
	case err != nil && ctx.Err() == nil:
		return nil, err
	case c == nil:
		c = &engine.Conflict{Clues: g.clueNames()}
	}
	e := &Explanation{Conflict: *c, Repairs: []Repair{}}
	if len(c.Clues) == 0 {
		e.Text = "The rules cannot hold, whatever the clues."
		return e, err
	}
	clues, suspects := g.describe(c.Clues), g.describe(c.Suspects)
	e.Blamed, e.Repairs = clues, g.findRepairs(ctx, c.Clues)
	e.Text, e.Typos = conflictText(c, clues), typosText(c, suspects, len(e.Repairs) > 0)
	if len(e.Repairs) > 0 {
		e.Typos += "\n" + repairsText(e.Repairs)
	}
	if e.Diagram = g.Diagram(nil); e.Diagram != nil {
		e.draw(clues, suspects)
	}
	return e, err
}

// draw highlights the conflict, and singles out the cells of the repairs, and the likely typos unless they are all of it.
func (e *Explanation) draw(clues, suspects []board.Clue) {
	var culprits []board.Cell
	for _, r := range e.Repairs {
		if r.Unique || len(suspects) == 0 {
			culprits = append(culprits, r.cells...)
		}
	}
	for _, clue := range suspects {
		if len(suspects) < len(clues) {
			culprits = append(culprits, clue.Cells...)
		}
	}
	for _, clue := range clues {
		for _, cell := range clue.Cells {
			if slices.Contains(culprits, cell) {
				continue
			}
			e.Diagram.Highlight(cell, cell)
			if e.Legend = "The cells of those clues are in brackets."; len(clues) == 1 {
				e.Legend = "That clue is in brackets."
			}
		}
	}
	for _, cell := range culprits {
		e.Diagram.Suspect(cell)
	}
	if culprits != nil {
		e.Legend = strings.TrimSpace(e.Legend + " What is suspect is in braces.")
	}
}

// describe returns the board's clue of each name, or a bare one where there is none.
func (g *Guide) describe(names []string) []board.Clue {
	clues, places := make([]board.Clue, len(names)), make(map[string]int, len(names))
	for i, name := range names {
		clues[i], places[name] = board.Clue{Name: name, Phrase: "clue " + name}, i
	}
	if g.board == nil {
		return clues
	}
	for _, clue := range g.board.Clues() {
		if i, ok := places[clue.Name]; ok {
			clue.Cells = append(clues[i].Cells, clue.Cells...)
			clues[i] = clue
		}
	}
	return clues
}

func conflictText(c *engine.Conflict, clues []board.Clue) string {
	lines := []string{"These clues cannot all hold; without any one of them, the rest can:"}
	if len(clues) == 1 {
		lines[0] = "This clue cannot hold:"
	} else if !c.Complete {
		lines[0] = "These clues cannot all hold. The search was stopped, so the set may not be minimal:"
	}
	for _, clue := range clues {
		line, at := "  "+formats.Safe(clue.Phrase), " at "
		if strings.Contains(clue.Phrase, at) {
			at = " in "
		}
		if clue.Position.Line > 0 {
			line += at + clue.Position.String()
		}
		if clue.Source != "" {
			line += ": " + excerpt(clue.Source, clue.Position.Column)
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

func typosText(c *engine.Conflict, suspects []board.Clue, repairable bool) string {
	var names []string
	for _, clue := range suspects {
		names = append(names, formats.Safe(clue.Phrase))
	}
	switch {
	case c.Complete && names == nil && repairable:
		return "Removing one clue is not enough to give a solution."
	case c.Complete && len(names) == 1:
		return listAfter("A likely typo, since removing it gives a solution:", names)
	case len(names) == 1:
		return listAfter("A likely typo found so far, since removing it gives a solution:", names)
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
