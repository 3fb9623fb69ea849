package hands

import (
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// findAnswer looks among the columns that are no part of the hand for an answer and a name.
func (t *table) findAnswer() {
	find := func(names ...string) int {
		for _, name := range names {
			for _, i := range t.where(otherColumn) {
				if strings.EqualFold(strings.ReplaceAll(t.names[i], "_", " "), name) {
					return i
				}
			}
		}
		return -1
	}
	t.answer = find("answer", "answers", "response", "working")
	t.pupil = find("pupil", "pupil name", "student", "student name", "player", "name")
}

// fitAnswer mends the columns of a row whose answer has upset their number, if it can.
func (t *table) fitAnswer(line *scan.Line, text string, columns []span) []span {
	last := len(t.roles) - 1
	sign, _ := findTargetSign(text)
	switch {
	case t.delimiter == 0:
	case len(columns) > t.answer+1 && t.answer == last: // steps with commas, not in quotation marks
		if first := columns[last]; sign >= first.start && sign < first.end {
			return append(columns[:last], span{first.start, columns[len(columns)-1].end})
		}
	case len(columns) == t.answer+1 && t.answer < last: // a bracket left open
		start := columns[t.answer].start
		bare, tabbed := *line, line.Tabbed()[:len(text)]
		bare.Source = tabbed[:start] + strings.NewReplacer("(", "_", "[", "_").Replace(tabbed[start:])
		if all := t.splitText(&bare, bare.Source); len(all) == len(t.roles) {
			return all
		}
	case len(columns) == t.answer && t.answer == last && last > 1 && t.roles[0] != handColumn && sign < 0: // none given
		return append(columns, span{len(text), len(text)})
	}
	return columns
}

func (t *table) readAnswer(hand *Hand, line *scan.Line) {
	if t.answer < 0 {
		return
	}
	columns := t.split(line)
	if hand.HasAnswer = true; len(columns) != len(t.roles) {
		return // the line is just a hand
	}
	cell := func(i int) string {
		if i < 0 || isEmpty(line, columns[i]) {
			return ""
		}
		return strings.ReplaceAll(strings.Trim(line.Text[columns[i].start:columns[i].end], ` "'`), `""`, `"`)
	}
	hand.Name, hand.Answer = cell(t.pupil), cell(t.answer)
}
