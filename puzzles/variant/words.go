package variant

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/variants"
	"github.com/cpsolve/cpsolve/puzzles/board"
	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
)

// nouns has what players call a clue, where the rule's name does not say it.
var nouns = map[string]string{
	"positive-diagonal": "positive diagonal", "negative-diagonal": "negative diagonal", "disjoint-groups": "rule of disjoint groups",
	"all-white-dots": "rule that all white dots are given", "all-black-dots": "rule that all black dots are given",
	"all-xv": "rule that every X and V is given", "candidates": "list of candidates", "odd": "odd cell", "even": "even cell",
	"greater-than": "greater-than sign", "x": "X", "v": "V", "all-different": "all-different group",
	"thermometer": "thermometer", "slow-thermometer": "slow thermometer", "palindrome": "palindrome",
	"x-sum": "X-sum", "skyscraper": "skyscraper clue",
}

func (r *Rule) noun() string {
	switch noun, known := nouns[r.Name]; {
	case known:
		return noun
	case r.Shape == variants.Whole:
		return r.Name + " rule"
	case r.Shape == variants.Line:
		return strings.ReplaceAll(r.Name, "-", " ") + " line"
	}
	return strings.ReplaceAll(r.Name, "-", " ")
}

// place says where a clue is, in a word for its name and in words for its phrase.
// With toEnd it tells apart clues that begin in one cell.
func (r *Rule) place(c Clue, toEnd bool) (word, words string) {
	if r.Shape == variants.Whole {
		return "", ""
	}
	first, last := c.Cells[0].String(), c.Cells[len(c.Cells)-1]
	switch r.Shape {
	case variants.Pair:
		return first + "-" + last.String(), " between " + first + " and " + last.String()
	case variants.Corner:
		return first, " between " + first + " and " + last.String()
	case variants.Outside:
		side, line := sideOf(c.Head[0], c.Cells[0])
		return side + " " + line, " " + side + " " + line
	case variants.Arrow:
		first = c.Head[0].String()
		fallthrough
	case variants.Line, variants.Diagonal:
		word, words = first, " from "+first
	default:
		word, words = first, " at "+first
	}
	if toEnd && last.String() != first {
		word, words = word+"-"+last.String(), " from "+first+" to "+last.String()
	}
	return word, words
}

func sideOf(margin, first board.Cell) (side, line string) {
	row, column := "row "+strconv.Itoa(first.Row+1), "column "+strconv.Itoa(first.Column+1)
	switch {
	case margin.Row < first.Row:
		return "above", column
	case margin.Row > first.Row:
		return "below", column
	case margin.Column < first.Column:
		return "left of", row
	}
	return "right of", row
}

// words returns a clue's name, such as "cage r3c4", and its phrase, such as "the 12 cage at r3c4".
func (r *Rule) words(c Clue, toEnd bool) (name, phrase string) {
	word, words := r.place(c, toEnd)
	name = strings.TrimSpace(r.Name + " " + word)
	switch {
	case r.Name == "given":
		return word, "the given " + strconv.Itoa(c.Numbers[0]) + words
	case r.Shape == variants.Whole || len(c.Numbers) == 0:
		return name, "the " + r.noun() + words
	case r.Most > 1:
		return name, fmt.Sprintf("the %s %v%s", r.noun(), c.Numbers, words)
	}
	return name, "the " + strconv.Itoa(c.Numbers[0]) + " " + r.noun() + words
}

// describe gives each of a puzzle's clues a name that no other has.
func (g *Grid) describe(read []variants.Clue) []board.Clue {
	described, uses := make([]board.Clue, len(read)), make(map[string]int, len(read))
	for i, c := range g.clues {
		d := &described[i]
		*d = board.Clue{Cells: c.Cells, Position: read[i].Position, Source: read[i].Source}
		if c.rule.Shape == variants.Arrow || c.rule.Shape == variants.Copy {
			d.Cells = append(append([]board.Cell{}, c.Head...), c.Cells...)
		}
		d.Name, d.Phrase = c.rule.words(c.Clue, false)
		uses[d.Name]++
	}
	seen := map[string]int{}
	for i, c := range g.clues {
		if d := &described[i]; uses[d.Name] > 1 {
			d.Name, d.Phrase = c.rule.words(c.Clue, true)
			if seen[d.Name]++; seen[d.Name] > 1 {
				d.Name += " #" + strconv.Itoa(seen[d.Name])
			}
		}
	}
	return described
}

// pairPhrase names a part by its two cells. One on other cells is named by their list.
func pairPhrase(format string) func([]board.Cell) string {
	return func(cells []board.Cell) string {
		if len(cells) == 2 {
			return fmt.Sprintf(format, cells[0], cells[1])
		}
		var names []string
		for _, c := range cells {
			names = append(names, c.String())
		}
		return "the clue on " + prose.List(names, "and")
	}
}
