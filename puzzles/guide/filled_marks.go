package guide

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/internal/lazy"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// open returns an entry's pencil marks, if it has any and is not filled.
func (f *Filled) open(entry int) (marks []int, ok bool) {
	marks, ok = f.Marks[entry]
	return marks, ok && f.Values[entry] == board.Unknown
}

// valueRange returns the least and the greatest value of any entry.
func (g *Guide) valueRange() (least, most int) {
	for i, x := range g.vars {
		lo, hi := g.model.Bounds(x)
		if i == 0 {
			least, most = lo, hi
		}
		least, most = min(least, lo), max(most, hi)
	}
	return least, most
}

// parseMarks reads different numbers within a range, and sorts them, or returns nil.
// Digits may be run together only if every value is one, so that 12 is never both a pair and twelve.
func parseMarks(parts []string, least, most int) (marks []int) {
	if len(parts) == 1 && least >= 0 && most <= 9 {
		parts = strings.Split(parts[0], "")
	}
	for _, part := range parts {
		value, err := strconv.Atoi(part)
		if err != nil || value < least || value > most || slices.Contains(marks, value) {
			return nil
		}
		marks = append(marks, value)
	}
	slices.Sort(marks)
	return marks
}

// A markedCell is a cell of a table of pencil marks. It has no values if it is blank.
type markedCell struct {
	values    []int
	placed    bool // by the player, as .sdx says with a "u"
	pencilled bool // it has several values, or braces
}

// readMarkTable reads a table with a word for each cell, of which at least one has pencil marks.
// It reports whether the lines are one. Any other grid is left to the other readers.
func (g *Guide) readMarkTable(filled *Filled, lines []formats.Line) (bool, error) {
	entries := g.entriesByCell()
	if entries == nil || !g.isGrid() && g.isYesOrNo() {
		return false, nil
	}
	var cells []markedCell
	var fault error
	for i := range lines {
		row, err := g.markedRow(&lines[i])
		switch text := strings.TrimSpace(lines[i].Text); {
		case len(row) == g.board.Columns || len(row) == len(entries):
			if cells == nil {
				filled.Start = lines[i].At(0)
			}
			cells = append(cells, row...)
		case strings.Trim(text, "-=+.:'*| ") == "" && strings.ContainsAny(text, "-="):
		case i == 0 && row == nil && resultHeading().MatchString(text), strings.HasPrefix(text, severalSolutions):
		case err == nil:
			err = lines[i].Fault(0, fmt.Sprintf("the puzzle's rows have %d cells, but this one has %d", g.board.Columns, len(row)), "")
			fallthrough
		default:
			fault = cmp.Or(fault, err)
		}
	}
	switch {
	case !slices.ContainsFunc(cells, func(c markedCell) bool { return c.pencilled }):
		return false, nil
	case fault != nil && 2*len(cells) > len(entries):
		return true, fault
	case fault != nil || len(cells) != len(entries):
		return false, nil
	}
	for cell, entry := range entries {
		if entry < 0 && cells[cell].values != nil {
			return false, nil
		}
	}
	// Where the player's entries are flagged, any other lone digit is a given or a last pencil mark.
	flagged, given := slices.ContainsFunc(cells, func(c markedCell) bool { return c.placed }), map[int]bool{}
	for _, g := range g.reasoning().Givens {
		given[g.Entry] = true
	}
	for cell, entry := range entries {
		switch c := cells[cell]; {
		case c.values == nil:
		case !c.pencilled && (c.placed || !flagged || given[entry]):
			filled.Values[entry] = c.values[0]
		default:
			filled.Marks[entry] = c.values
		}
	}
	return true, nil
}

// resultHeading matches the line above a result, which gives its file and line.
var resultHeading = lazy.Regexp(`\S:\d+(\s|$)`)

// markedRow fails unless each word is a blank, a value or a list of values.
func (g *Guide) markedRow(line *formats.Line) (row []markedCell, _ error) {
	least, most := g.valueRange()
	for _, w := range split(line, "|[]") {
		if w.text == "." || w.text == "_" || w.text == "0" && least > 0 {
			row = append(row, markedCell{})
			continue
		}
		text, placed := strings.CutPrefix(strings.ToLower(w.text), "u")
		braced := strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}")
		if braced {
			text = text[1 : len(text)-1]
		}
		values := parseMarks(strings.Split(text, ","), least, most)
		if values == nil || placed && len(values) > 1 {
			return nil, w.fault(fmt.Sprintf("%q is neither a value nor pencil marks", w.text),
				fmt.Sprintf(`write different numbers from %d to %d, or "." for a blank, and put # before a remark`, least, most))
		}
		row = append(row, markedCell{values, placed, braced || len(values) > 1})
	}
	return row, nil
}

// struckOut matches a line of HoDoKu's library as far as the candidates that were struck out, each a value, a row and a column.
var struckOut = lazy.Regexp(`(?m)^\s*:[\w-]*:\w*:[+\d.]{81,}:((?: *[1-9]{3})*) *(?::|\r?$)`)

// takeStruckOut turns those candidates into pencil marks, and returns the text with spaces in their place.
func (g *Guide) takeStruckOut(filled *Filled, text string) string {
	const size = 9
	at := struckOut().FindStringSubmatchIndex(text)
	if at == nil || g.board.Rows != size {
		return text
	}
	for entry := range g.vars {
		filled.Marks[entry] = []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	}
	for triple := range slices.Chunk([]byte(strings.ReplaceAll(text[at[2]:at[3]], " ", "")), 3) {
		entry := int(triple[1]-'1')*size + int(triple[2]-'1')
		filled.Marks[entry] = slices.DeleteFunc(filled.Marks[entry], func(v int) bool { return v == int(triple[0]-'0') })
	}
	return text[:at[2]] + strings.Repeat(" ", at[3]-at[2]) + text[at[3]:]
}

// strikeSeen takes out the marks that HoDoKu's line leaves unsaid: those of a value in the same row, column or box.
func (f *Filled) strikeSeen() {
	for cell := range f.Marks {
		for other, value := range f.Values {
			if cell/9 == other/9 || cell%9 == other%9 || cell/27 == other/27 && cell%9/3 == other%9/3 {
				f.Marks[cell] = slices.DeleteFunc(f.Marks[cell], func(v int) bool { return v == value })
			}
		}
	}
}

// readMarks reads an entry's marks from a word such as "{1,2}".
func (g *Guide) readMarks(filled *Filled, entry int, name, w word) error {
	least, most := g.valueRange()
	inner, closed := strings.CutSuffix(w.text[1:], "}")
	marks := parseMarks(strings.FieldsFunc(inner, isSeparator), least, most)
	if !closed || marks == nil {
		return w.fault(fmt.Sprintf("%s cannot have the pencil marks %q", name.text, w.text),
			fmt.Sprintf("write different numbers from %d to %d between braces, as in {%d,%d}", least, most, least, most))
	}
	if earlier, ok := filled.Marks[entry]; ok && !slices.Equal(earlier, marks) {
		return name.fault(name.text+" has other pencil marks already", "")
	}
	filled.Marks[entry] = marks
	return nil
}
