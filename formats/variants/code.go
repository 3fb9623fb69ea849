package variants

import (
	"fmt"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// IsCode reports whether text is a puzzle in one line, which [Read] takes: a link of f-puzzles or SudokuPad
// or the data in one, also as JSON, a Killer string, or a Solo ID that is more than a plain Sudoku.
// It goes by looks, so the code may still be refused.
func IsCode(text string) bool { return formOf(unwrapped(text)) != nil }

// readCode reads a line for which [IsCode] holds. An error is [formats.Faults].
func readCode(line formats.Line, syntaxes []Syntax) (Puzzle, error) {
	text := unwrapped(line.Text)
	c := newCode(line, strings.Index(line.Text, text), syntaxes)
	if read := formOf(text); read != nil {
		read(c, text)
	} else {
		c.refuse(0, "this is not a link, a Killer string or a Solo ID", "")
	}
	return c.finish()
}

// unwrapped takes off a comment, and the marks that set off a link in a message.
func unwrapped(text string) string {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") {
		return text
	}
	text, _, _ = strings.Cut(text, " #")
	return strings.Trim(strings.TrimSpace(text), "<>\"'`")
}

func formOf(text string) func(*code, string) {
	switch {
	case text == "":
	case text[0] == '{' && fPuzzlesGrid().MatchString(text):
		return (*code).readFPuzzles
	case scan.IsDigit(text[0]):
		// This spares a batch of plain Sudoku the patterns.
		if !strings.ContainsAny(text[:min(len(text), 24)], ":#") {
			return nil
		}
		if killerStart().MatchString(text) {
			return (*code).readKillerString
		}
		if isVariantID(text) {
			return (*code).readSolo
		}
	case scan.IsLetter(text[0]) && isLink(text):
		return (*code).readLink
	}
	return nil
}

// A code is a puzzle that is being read from another program's form.
type code struct {
	Puzzle
	line     formats.Line
	indent   int // where the code starts in its line
	syntaxes []Syntax
	faults   formats.Faults
	// tracedLines has the lines of the clues of f-puzzles, as JSON.
	tracedLines map[string]bool
}

func newCode(line formats.Line, indent int, syntaxes []Syntax) *code {
	return &code{Puzzle: Puzzle{Start: line.At(indent)}, line: line, indent: indent, syntaxes: syntaxes, tracedLines: map[string]bool{}}
}

func (c *code) finish() (Puzzle, error) {
	err := c.faults.Err()
	if err == nil {
		err = c.Validate(c.syntaxes)
	}
	if err != nil {
		return Puzzle{Start: c.Start}, err
	}
	return c.Puzzle, nil
}

func (c *code) refuse(offset int, cause, hint string) {
	if len(c.faults) < scan.MaxFaults {
		c.faults = append(c.faults, c.line.Fault(c.indent+offset, cause, hint))
	}
}

// note says each thing once.
func (c *code) note(text string, unsure bool) {
	for _, n := range c.Notes {
		if n.Text == text {
			return
		}
	}
	c.Notes = append(c.Notes, formats.Note{Position: c.Start, Text: text, Unsure: unsure})
}

// add gives the clue no Source, since a code says nothing to someone who reads it.
func (c *code) add(clue Clue) {
	clue.Position = c.Start
	c.Clues = append(c.Clues, clue)
}

func (c *code) addDiagonals() {
	c.add(Clue{Rule: "positive-diagonal"})
	c.add(Clue{Rule: "negative-diagonal"})
}

func (c *code) setSize(size int) bool {
	if size < MinSize || size > MaxSize {
		c.refuse(0, fmt.Sprintf("the grid is %d×%d, but sizes go from %d to %d", size, size, MinSize, MaxSize), "")
		return false
	}
	c.Size = size
	return true
}

func (c *code) cellAt(index int) Cell { return Cell{index / c.Size, index % c.Size} }
