package cages

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// Format is a form in which a puzzle can be written.
type Format string

// The formats. [Read] reads them all.
const (
	// Grid is rows of labels, then a clue for each label.
	Grid Format = "grid"
	// YAML is cpsolve's own form, one document a puzzle.
	YAML Format = "yaml"
	// JSON has the fields of YAML, one line a puzzle.
	JSON Format = "json"
	// Keen is a game ID of Simon Tatham's Keen, one line a puzzle.
	Keen Format = "keen"
)

// Writer writes a batch of puzzles in one format.
type Writer struct {
	out       io.Writer
	encode    func(Puzzle) (string, *formats.Fault)
	separator string
	started   bool
}

// NewWriter makes a writer. It fails if the format is unknown.
func NewWriter(w io.Writer, format Format) (*Writer, error) {
	switch format {
	case Grid:
		return &Writer{out: w, encode: encodeGrid, separator: "---\n"}, nil
	case YAML:
		return &Writer{out: w, encode: encodeYAML, separator: "---\n"}, nil
	case JSON:
		return &Writer{out: w, encode: encodeJSON}, nil
	case Keen:
		return &Writer{out: w, encode: encodeKeen}, nil
	}
	return nil, fmt.Errorf("unknown format %q: use grid, yaml, json or keen", string(format))
}

// Write writes one puzzle, after a separator if the format needs one.
//
// If the puzzle is not valid, or does not fit the format, nothing is written,
// the error is a [formats.Faults] that says why, and the batch can go on.
// Labels that the format cannot carry are replaced, and Keen has no title. A
// clue that [Read] found with no operator is written with none, so it stays a sum to Killer.
func (w *Writer) Write(p Puzzle) error {
	if err := p.Validate(); err != nil {
		return err
	}
	p.Cages = slices.Clone(p.Cages)
	for i := range p.Cages {
		p.Cages[i].Cells = slices.Clone(p.Cages[i].Cells)
	}
	sortCages(p.Cages)
	text, fault := w.encode(p)
	if fault != nil {
		return formats.Faults{fault}
	}
	if w.started {
		text = w.separator + text
	}
	w.started = true
	_, err := io.WriteString(w.out, text)
	return err
}

func compareCells(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }

// sortCages orders each cage's cells, and the cages by their first cells.
func sortCages(cages []Cage) {
	for _, cage := range cages {
		slices.SortFunc(cage.Cells, compareCells)
	}
	slices.SortFunc(cages, func(a, b Cage) int { return compareCells(a.Cells[0], b.Cells[0]) })
}

// owners gives the index of each cell's cage, row by row.
func (p Puzzle) owners() []int {
	owners := make([]int, p.Size*p.Size)
	for i, cage := range p.Cages {
		for _, cell := range cage.Cells {
			owners[cell.Row*p.Size+cell.Column] = i
		}
	}
	return owners
}

// valuesMisfit refuses a puzzle with its own values for a format that has no place for them.
func (p Puzzle) valuesMisfit(format Format) *formats.Fault {
	if usualValues(p.Values) {
		return nil
	}
	return &formats.Fault{
		Position: p.Start,
		Cause:    fmt.Sprintf("the %s format cannot carry the values %v", format, p.Values),
		Hint:     "yaml and json can",
	}
}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// nthLabel gives a to z, A to Z, then aa, ab and so on.
func nthLabel(n int) string {
	if n < len(letters) {
		return letters[n : n+1]
	}
	n -= len(letters)
	return string([]byte{letters[n/26%len(letters)], letters[n%26]})
}

// plainLabel reports whether a label reads back from a grid whatever stands around it.
func plainLabel(label string) bool {
	digits := strings.Trim(label, "0123456789") == ""
	return label != "" && (digits && len(label) <= 3 || strings.Trim(label, letters) == "" && len(label) <= 2)
}

// relabel replaces the labels that are not plain, and gives the length of the longest.
func (p Puzzle) relabel() (width int) {
	taken := map[string]bool{}
	for _, cage := range p.Cages {
		taken[cage.Label] = true
	}
	next := 0
	for i := range p.Cages {
		label := &p.Cages[i].Label
		if !plainLabel(*label) || p.Size == 1 && len(*label) > 1 {
			for taken[nthLabel(next)] {
				next++
			}
			*label = nthLabel(next)
			next++
		}
		width = max(width, len(*label))
	}
	return width
}

func encodeGrid(p Puzzle) (string, *formats.Fault) {
	if fault := p.valuesMisfit(Grid); fault != nil {
		return "", fault
	}
	width := p.relabel()
	var out strings.Builder
	if p.Title != "" {
		fmt.Fprintf(&out, "Title: %s\n", formats.Safe(p.Title))
	}
	for i, owner := range p.owners() {
		switch label := p.Cages[owner].Label; {
		case i%p.Size == p.Size-1:
			out.WriteString(label + "\n")
		case width > 1:
			fmt.Fprintf(&out, "%-*s ", width, label)
		default:
			out.WriteString(label)
		}
	}
	for _, cage := range p.Cages {
		fmt.Fprintf(&out, "%s=%d%s\n", cage.Label, cage.Target, cage.sign())
	}
	return out.String(), nil
}
