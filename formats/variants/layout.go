package variants

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/tree"
	"github.com/cpsolve/cpsolve/internal/square"
)

// digitSymbols spells each digit with one character, and a blank with the first.
const digitSymbols = ".123456789ABCDEFG"

// readLayout reads the size, and the boxes or regions. It reports whether the size is known.
func (d *document) readLayout(node *yaml.Node, fields map[string]*yaml.Node) bool {
	p := &d.puzzle
	size := fields["size"]
	if size == nil {
		d.report(node, "the puzzle has no size", `add a line such as "size: 9"`)
		return false
	}
	var err error
	if p.Size, err = strconv.Atoi(tree.Numeral(size)); err != nil {
		d.report(size, "the size must be a whole number", `write it as in "size: 9"`)
		return false
	}
	if cause := checkSize(p.Size); cause != "" {
		d.report(size, cause, "")
		return false
	}
	regions, boxes := fields["regions"], fields["boxes"]
	if regions != nil {
		d.readRegions(regions)
	}
	switch {
	case boxes != nil:
		d.readBoxes(boxes)
	case regions == nil && !d.unboxed:
		if p.BoxRows, p.BoxColumns = square.BoxShape(p.Size); p.BoxRows == 1 {
			d.report(size, fmt.Sprintf("a grid of size %d has no usual boxes", p.Size), `add "boxes: none", or regions`)
		}
	}
	return true
}

func (d *document) readBoxes(node *yaml.Node) {
	text := strings.ReplaceAll(strings.ToLower(node.Value), "×", "x")
	if text == "none" {
		return
	}
	before, after, _ := strings.Cut(text, "x")
	d.puzzle.BoxRows, _ = strconv.Atoi(strings.TrimSpace(before))
	d.puzzle.BoxColumns, _ = strconv.Atoi(strings.TrimSpace(after))
	if d.puzzle.BoxRows == 0 || d.puzzle.BoxColumns == 0 {
		d.report(node, `the boxes must be rows by columns, such as "2x3", or "none"`, "")
	} else if cause := d.puzzle.checkBoxes(); cause != "" {
		d.report(node, cause, "")
	}
}

func (d *document) readRegions(node *yaml.Node) {
	var labels []string
	for _, cell := range d.block(node, "regions") {
		if cell.text != "." && !slices.Contains(labels, cell.text) {
			labels = append(labels, cell.text)
		}
		d.puzzle.Regions = append(d.puzzle.Regions, slices.Index(labels, cell.text))
	}
	if cause := d.puzzle.checkRegions(); cause != "" {
		d.report(node, cause, "")
	}
}

func (d *document) readGivens(node *yaml.Node) {
	size := d.puzzle.Size
	for i, cell := range d.block(node, "givens") {
		digit, err := strconv.Atoi(cell.text)
		if err != nil && len(cell.text) == 1 {
			digit = strings.Index(digitSymbols, strings.ToUpper(cell.text))
		}
		switch {
		case cell.text == "." || cell.text == "_":
		case cell.text == "0" && size < 10: // in a larger grid it may be meant as a digit
		case digit < 1 || digit > size:
			d.faults.Add(cell.fault(0, fmt.Sprintf("%s is not a digit from 1 to %d", scan.Quote(cell.text), size), `a blank is ".", and A is 10`))
		default:
			d.puzzle.Clues = append(d.puzzle.Clues, Clue{
				Rule: givenRule, Cells: []Cell{{i / size, i % size}}, Numbers: []int{digit},
				Position: cell.line.At(cell.offset), Source: cell.line.Source,
			})
		}
	}
}

// block gives the cells of a block of rows, or none after a fault.
func (d *document) block(node *yaml.Node, what string) (cells []phrase) {
	size := d.puzzle.Size
	rows := slices.DeleteFunc(d.phrases(node), func(row phrase) bool { return strings.Trim(row.text, "-+=| ") == "" })
	if len(rows) == 1 {
		if cells = rows[0].cells(size * size); len(cells) != size*size {
			d.report(node, fmt.Sprintf("the %s have %s, not %d", what, scan.Count(len(cells), "cell"), size*size), `write "`+what+`: |", with the rows below it`)
			return nil
		}
		return cells
	}
	if len(rows) != size {
		d.report(node, fmt.Sprintf("the %s have %s, not %d", what, scan.Count(len(rows), "row"), size), "")
		return nil
	}
	for _, row := range rows {
		inRow := row.cells(size)
		if cells = append(cells, inRow...); len(inRow) != size {
			d.faults.Add(row.fault(0, fmt.Sprintf("this row has %s, not %d", scan.Count(len(inRow), "cell"), size), ""))
			return nil
		}
	}
	return cells
}

// cells cuts a row into its words if it has the wanted number of them, or else into characters.
func (p phrase) cells(wanted int) []phrase {
	var words, characters []phrase
	start := 0
	for i, r := range p.text + " " {
		if !strings.ContainsRune(" |,", r) {
			characters = append(characters, phrase{string(r), p.line, p.offset + i})
			continue
		}
		if start < i {
			words = append(words, phrase{p.text[start:i], p.line, p.offset + start})
		}
		start = i + 1
	}
	// Words of mixed lengths are numbers with one missing, not groups of characters.
	if len(words) == wanted || slices.ContainsFunc(words, func(w phrase) bool { return len(w.text) == 1 }) {
		return words
	}
	return characters
}
