package guide

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/internal/square"
	"github.com/cpsolve/cpsolve/puzzles/grid"
)

// Filled is what a player has filled in.
type Filled struct {
	// Values has a value or board.Unknown for each entry.
	Values []int
	// Marks has, by entry, the values that the player has pencilled in as all that are left.
	// Those of an entry that has a value do not count.
	Marks map[int][]int
	// Start is where it begins in the file, and Notes say how it was read.
	Start formats.Position
	Notes []formats.Note
}

// ReadFilled reads what a player has filled in, in one of the forms that docs/setting.md gives.
// The name stands for the file in positions. With an error, only the notes are of use.
func (g *Guide) ReadFilled(r io.Reader, name string) (*Filled, error) {
	filled := &Filled{Values: g.unknowns(), Marks: map[int][]int{}, Start: formats.Position{File: name}}
	text, err := io.ReadAll(io.LimitReader(r, formats.MaxPuzzleBytes+1))
	if err != nil {
		return filled, err
	}
	if len(text) > formats.MaxPuzzleBytes {
		return filled, &formats.Fault{Position: filled.Start, Cause: fmt.Sprintf("this is longer than the limit of %d bytes", formats.MaxPuzzleBytes)}
	}
	lines, err := readLines(string(text), name)
	if isTable, err := g.readMarkTable(filled, lines); isTable {
		return filled, err
	}
	switch named := len(lines) > 0 && startsWithCell(lines[0].Text); {
	case g.isGrid() && (!named || !strings.Contains(lines[0].Text, "=")):
		err = g.readGrid(filled, g.takeStruckOut(filled, string(text)))
		filled.strikeSeen()
	case err != nil || len(lines) == 0:
	case named || g.board == nil:
		err = g.readNamed(filled, lines)
	default:
		err = g.readRows(filled.Values, lines)
	}
	return filled, err
}

func (g *Guide) isGrid() bool {
	_, ok := g.view.(*grid.Grid)
	return ok || g.board != nil && g.board.LatinSquare
}

// readLines leaves out blank lines and comments. A line with no letter is no comment: its "#" may mean a shaded cell.
func readLines(text, name string) (lines []formats.Line, _ error) {
	for reader := formats.NewLineReader(strings.NewReader(text), name); ; {
		line, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return lines, nil
		}
		if err != nil {
			return nil, err
		}
		trimmed := strings.TrimSpace(line.Text)
		if comment := strings.HasPrefix(trimmed, "#") && strings.ContainsFunc(trimmed, unicode.IsLetter); trimmed != "" && !comment {
			lines = append(lines, line)
		}
	}
}

func startsWithCell(text string) bool {
	_, _, _, ok := square.CutCell(strings.TrimSpace(text))
	return ok
}

// readGrid reads the many forms in which programs save a Sudoku.
func (g *Guide) readGrid(filled *Filled, text string) error {
	if slices.ContainsFunc(g.vars, func(x engine.Var) bool { return g.model.Size(x) > maxChoices }) {
		return fmt.Errorf("a grid can be read only if its cells have at most %d values: list the entries, as in r1c2=1", maxChoices)
	}
	size, values := g.board.Rows, g.gridValues()
	if len(values) == size && values[0] == 1 && values[size-1] == size {
		values = nil
	}
	seen := false
	for partial, err := range sudoku.ReadPartial(strings.NewReader(text), filled.Start.File, size, values) {
		if filled.Notes = append(filled.Notes, partial.Notes...); err != nil {
			return err
		}
		if seen {
			return &formats.Fault{Position: partial.Start, Cause: "this is a second grid, but --from takes one"}
		}
		seen, filled.Start = true, partial.Start
		for _, given := range partial.Givens {
			filled.Values[given.Row*size+given.Column] = given.Value
		}
	}
	return nil
}

// A word is a part of a line, and its offset there.
type word struct {
	text   string
	line   *formats.Line
	offset int
}

func (w word) fault(cause, hint string) error { return w.line.Fault(w.offset, cause, hint) }

// split returns the words of a line between spaces and the given separators.
func split(line *formats.Line, separators string) (words []word) {
	offset := 0
	for text := range strings.FieldsFuncSeq(line.Text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) }) {
		offset += strings.Index(line.Text[offset:], text)
		words = append(words, word{text, line, offset})
		offset += len(text)
	}
	return words
}

// valueFor returns the number in w, if the entry may have it.
func (g *Guide) valueFor(entry int, name string, w word) (int, error) {
	value, err := strconv.Atoi(w.text)
	lo, hi := g.model.Bounds(g.vars[entry])
	if err != nil || value < lo || value > hi {
		hint := fmt.Sprintf("write a number from %d to %d", lo, hi)
		if marks := parseMarks([]string{w.text}, lo, hi); len(marks) > 1 {
			hint += fmt.Sprintf(", or pencil marks as in %s={%s}", name, joinNumbers(marks, ","))
		}
		return 0, w.fault(fmt.Sprintf("%s cannot be %q", name, w.text), hint)
	}
	return value, nil
}
