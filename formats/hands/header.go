package hands

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// role is what a column of a table holds.
type role uint8

const (
	unknownColumn role = iota
	numberColumn       // one of the hand's numbers
	handColumn         // all of them
	targetColumn
	likelyTargetColumn // becomes the target, with a note, unless a column plainly is
	otherColumn
)

func roleOf(name string) role {
	name = strings.ReplaceAll(strings.ToLower(name), "_", " ")
	switch name {
	case "puzzle", "puzzles", "hand", "hands", "numbers", "nums", "cards", "tiles", "digits":
		return handColumn
	case "target", "goal", "make", "target number", "target value":
		return targetColumn
	case "total", "result", "tgt", "targ", "tar", "targets":
		return likelyTargetColumn
	case "card", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "last":
		return numberColumn
	case "", "#", "id", "no", "no.", "nr", "rank", "index", "row", "name", "solution", "solutions", "solvable", "answer", "difficulty":
		return otherColumn
	}
	switch stem := stemOf(name); {
	case stem == "unnamed: ", stem == "level ": // an index that pandas has saved twice
		return otherColumn
	case len(name) == 1 || stem != name && !strings.Contains(stem, "-"):
		return numberColumn
	}
	return unknownColumn
}

func stemOf(name string) string { return strings.ToLower(strings.TrimRight(name, "0123456789")) }

// tableOf reads a header. It gives nil if the line could as well be a title.
// The notes say what was guessed of columns whose names are not known.
func tableOf(header *scan.Line, splitter *scan.Splitter) (t *table, notes []formats.Note) {
	t = &table{header: *header, splitter: splitter, delimiter: scan.Delimiter(header.Tabbed()), answer: -1, pupil: -1}
	text := header.Uncommented()
	if isNumberSign(header) {
		text = header.Text
	}
	columns := t.splitText(header, text)
	wide := len(columns) > 2 && t.delimiter != 0
	for _, column := range columns {
		name := strings.Trim(header.Text[column.start:column.end], ` "'`)
		role := roleOf(name)
		// In a shorter line, these are the words of a title.
		if wide && slices.Contains([]string{"game", "round", "deal", "level", "problem", "question"}, strings.ToLower(name)) {
			role = otherColumn
		}
		t.names, t.roles = append(t.names, name), append(t.roles, role)
	}
	if t.delimiter == 0 && (t.has(unknownColumn) || t.has(handColumn)) {
		return nil, nil
	}
	guess := func(text string, columns []int) {
		if len(columns) > 0 {
			notes = append(notes, t.note(text, columns))
		}
	}
	strays := t.strays()
	for _, i := range strays {
		if strings.EqualFold(t.names[i], "t") {
			t.roles[i] = likelyTargetColumn
		} else if t.has(handColumn) && len(t.where(numberColumn)) == 1 {
			t.roles[i] = unknownColumn
		}
	}
	guess("columns whose names are unlike the others were taken as numbers of the hand", slices.DeleteFunc(strays, func(i int) bool { return t.roles[i] != numberColumn }))
	named := t.has(numberColumn) || t.has(handColumn)
	if likely := t.where(likelyTargetColumn); len(likely) > 0 && !t.has(targetColumn) {
		t.roles[likely[0]] = targetColumn
		guess(`a column that is not called "target" was taken as the target`, likely[:1])
	}
	if !named && (wide || slices.ContainsFunc(t.roles, func(r role) bool { return r != unknownColumn })) {
		guess("columns with unknown names were taken as numbers of the hand", t.where(unknownColumn))
	}
	wholeHand := t.has(handColumn) && !t.has(numberColumn)
	for i, r := range t.roles {
		answer := slices.Contains([]string{"answer", "solution"}, strings.ToLower(t.names[i]))
		switch {
		case r == unknownColumn && named, answer && !t.has(targetColumn):
			t.roles[i], t.unproven = otherColumn, append(t.unproven, i)
		case r == handColumn && !wholeHand, r == likelyTargetColumn:
			t.roles[i] = otherColumn
		case r == unknownColumn:
			t.roles[i] = numberColumn
		}
	}
	t.findAnswer()
	t.onlyNumbers = !t.has(otherColumn) && !t.has(targetColumn)
	couldBeTitle := !named || wholeHand || len(columns) < 2 || len(columns) == 2 && t.delimiter == 0
	if !t.has(numberColumn) && !t.has(handColumn) || t.onlyNumbers && couldBeTitle {
		return nil, notes
	}
	return t, notes
}

// isNumberSign reports whether what looks like a comment is a header whose first column is called "#".
func isNumberSign(line *scan.Line) bool {
	text := strings.TrimSpace(line.Tabbed())
	return len(text) > 2 && text[0] == '#' && strings.IndexByte(",;\t", text[1]) >= 0 && strings.Count(text, text[1:2]) > 1
}

// strays gives the columns of numbers whose names are not of one series with
// the first's, as "t" is not with "a,b,c,d" or "n1,n2".
func (t *table) strays() (strays []int) {
	numbers := t.where(numberColumn)
	if len(numbers) == 1 && t.has(handColumn) {
		return numbers
	}
	var letters [256]bool
	for _, i := range numbers {
		letters[t.names[i][0]|0x20] = letters[t.names[i][0]|0x20] || len(t.names[i]) == 1
	}
	series := func(name string) string {
		switch stem := stemOf(name); {
		case len(stem) < len(name):
			return stem + "#"
		case len(name) > 1:
			return "words"
		}
		first := name[0] | 0x20
		for letters[first-1] {
			first--
		}
		return string(rune(first))
	}
	members, largest := map[string]int{}, ""
	for _, i := range numbers {
		name := series(t.names[i])
		if members[name]++; members[name] > members[largest] {
			largest = name
		}
	}
	return slices.DeleteFunc(numbers, func(i int) bool { return series(t.names[i]) == largest })
}

func (t *table) has(r role) bool { return slices.Contains(t.roles, r) }

func (t *table) where(r role) (columns []int) {
	for i := range t.roles {
		if t.roles[i] == r {
			columns = append(columns, i)
		}
	}
	return columns
}

// note says what was guessed of some columns.
func (t *table) note(text string, columns []int) formats.Note {
	var names []string
	for _, i := range columns[:min(len(columns), MaxNumbers)] {
		names = append(names, scan.Quote(t.names[i]))
	}
	return formats.Note{Position: t.header.Start(), Text: text + ": " + strings.Join(names, ", "), Unsure: true}
}
