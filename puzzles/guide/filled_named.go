package guide

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/board"
)

// readNamed reads a list such as "r1c2=1, r1c2-r1c3=0, r2c2={1,2}".
func (g *Guide) readNamed(filled *Filled, lines []formats.Line) error {
	names, values := g.Entries(), filled.Values
	if len(names) == 0 {
		return lines[0].Fault(0, "this puzzle has nothing to fill in", "")
	}
	byName, hint := g.entriesByName(names), fmt.Sprintf("write a name and a value, as in %s=1", names[len(names)/2])
	for i := range lines {
		line := &lines[i]
		for rest := trimSeparators(line.Text); rest != ""; {
			start := len(line.Text) - len(rest)
			before, after, found := strings.Cut(rest, "=")
			name := word{strings.TrimSpace(before), line, start}
			after = strings.TrimLeftFunc(after, unicode.IsSpace)
			if !found || after == "" {
				return name.fault(fmt.Sprintf("%q has no value", name.text), hint)
			}
			end := strings.IndexFunc(after+" ", isSeparator)
			marked := after[0] == '{'
			if closing := strings.IndexByte(after, '}'); marked && closing >= 0 {
				end = closing + 1
			}
			written := word{after[:end], line, len(line.Text) - len(after)}
			rest = trimSeparators(after[end:])

			entry, known := byName[g.spelling(name.text)]
			switch {
			case !known:
				return name.fault(fmt.Sprintf("%q is nothing that the player fills in", name.text), hint)
			case entry < 0:
				return name.fault(fmt.Sprintf("several entries are called %q", name.text), "")
			}
			if marked {
				if err := g.readMarks(filled, entry, name, written); err != nil {
					return err
				}
				continue
			}
			value, err := g.valueFor(entry, name.text, written)
			if err != nil {
				return err
			}
			if values[entry] != board.Unknown && values[entry] != value {
				return name.fault(fmt.Sprintf("%s is %d already", name.text, values[entry]), "")
			}
			values[entry] = value
		}
	}
	return nil
}

// entriesByName has -1 for a name that several entries share. What lies between two cells is known from either end.
func (g *Guide) entriesByName(names []string) map[string]int {
	byName := make(map[string]int, len(names))
	add := func(name string, entry int) {
		if _, taken := byName[name]; taken {
			entry = -1
		}
		byName[name] = entry
	}
	for i, name := range names {
		if add(name, i); g.board == nil {
			continue
		}
		if e := g.board.Entries()[i]; e.Cell != e.To && g.board.Has(e.To) {
			add(e.To.String()+"-"+e.Cell.String(), i)
		}
	}
	return byName
}

// spelling keeps the case of a variable's name, where it may matter.
func (g *Guide) spelling(name string) string {
	if g.board == nil {
		return name
	}
	return strings.ToLower(name)
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }

func trimSeparators(text string) string { return strings.TrimLeftFunc(text, isSeparator) }
