package steps

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/puzzles/internal/prose"
)

// maxMentioned is the most filled entries that a sentence lists in the puzzle's
// words as its grounds. More are easier to see on the board.
const maxMentioned = 6

// plain reports whether an entry's values are just numbers.
func (l *layout) plain(entry int) bool {
	e, value := &l.puzzle.Entries[entry], l.values[entry][l.domains[entry].First()]
	return e.Say == nil || e.Say(value) == e.Name+" = "+strconv.Itoa(value)
}

// either says that an entry has one of some values.
func (s *State) either(entry int, values Set) string {
	e := &s.puzzle.Entries[entry]
	if s.plain(entry) {
		return e.Name + " is " + s.ValueList(entry, values, "or")
	}
	if text := s.sayAll([]int{entry}, values); text != "" {
		return text
	}
	var sayings []string
	for v := range values.Places() {
		sayings = append(sayings, e.Say(s.values[entry][v]))
	}
	return prose.List(sayings, "or")
}

func (s *State) sentence(w *Why, cites []int) string {
	text := fmt.Sprintf(w.format, w.args...)
	if w.Chain != nil && text == "" {
		return s.supposition(w)
	}
	if text == "" {
		text = "by " + prose.List(unique(append([]string{cmp.Or(w.Name, w.Rule)}, w.reasons...)), "and")
	}
	saysAll := w.SaysAll || strings.HasSuffix(text, " "+w.RuledOutList("or"))
	text += s.grounds(w, cites)
	if filled := s.filledBy(w); !w.SaysAll && filled != "" {
		text += ", so " + filled
	}
	if removed := w.RuledOutList("and"); !saysAll && removed != "" {
		text += ". That rules out " + removed
	}
	return text + "."
}

func capitalised(text string) string {
	if word, _, _ := strings.Cut(text, " "); !strings.ContainsAny(word, "0123456789") { // a name such as r1c2 stays as it is
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

func (s *State) supposition(w *Why) string {
	entry, value := int(w.Chain.supposed.entry), w.Chain.supposed.values
	if filled := s.filledBy(w); filled != "" {
		return fmt.Sprintf("%s. Suppose instead that %s:", filled, s.either(entry, value))
	}
	if s.plain(entry) {
		return fmt.Sprintf("%s is not %s. Suppose that it were:", s.puzzle.Entries[entry].Name, s.ValueList(entry, value, "or"))
	}
	return fmt.Sprintf("it cannot be that %s. Suppose that it were so:", s.either(entry, value))
}

func (s *State) filledBy(w *Why) string {
	var sayings []string
	for _, e := range w.effects {
		if e.fills {
			sayings = append(sayings, s.either(int(e.entry), e.values))
		}
	}
	return prose.List(sayings, "and")
}

// grounds lists, in brackets, the filled entries and earlier steps that a proof rests on.
func (s *State) grounds(w *Why, cites []int) string {
	var parts []string
	filled := unique(w.filled)
	for _, f := range filled {
		if len(filled) <= maxMentioned || s.puzzle.Entries[f.entry].Say == nil {
			parts = append(parts, s.either(f.entry, f.value))
		}
	}
	has := map[int]Set{}
	for _, f := range w.seen {
		if l := &s.lines[f.line]; !l.isDistance() && (!w.FromMarks || len(l.entries) < s.width) {
			has[f.line] |= f.value
		}
	}
	parts = append(parts, s.distances(w.seen)...)
	for _, l := range slices.Sorted(maps.Keys(has)) {
		parts = append(parts, s.lines[l].name+" has "+s.ValueList(s.lines[l].entries[0], has[l], "and"))
	}
	var numbers []string
	for _, step := range cites {
		numbers = append(numbers, strconv.Itoa(step))
	}
	if len(cites) == 1 {
		parts = append(parts, "see step "+numbers[0])
	} else if cites != nil {
		parts = append(parts, "see steps "+prose.List(numbers, "and"))
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, "; ") + ")"
}

// RuledOutList puts what the deduction rules out into words, as in "1 and 2 in r1c1 and r1c2; 3 in r2c1".
func (w *Why) RuledOutList(conjunction string) string {
	s := w.state
	var lists, sayings []string
	names := map[string][]string{} // by list of values
	for entry, values := range w.RuledOut() {
		if !s.plain(entry) {
			sayings = append(sayings, "that "+s.either(entry, values))
			continue
		}
		list := s.ValueList(entry, values, conjunction)
		if names[list] == nil {
			lists = append(lists, list)
		}
		names[list] = append(names[list], s.puzzle.Entries[entry].Name)
	}
	for i, list := range lists {
		lists[i] += " in " + prose.List(names[list], conjunction)
	}
	return strings.Join(append(lists, sayings...), "; ")
}

// ValueList gives some of an entry's values as numbers. It shortens runs of four or more, as in "1 to 4 and 7".
func (s *State) ValueList(entry int, values Set, conjunction string) string {
	var parts []string
	for all := s.values[entry]; values != 0; {
		first := values.First()
		last := first + (^(values >> first)).First() - 1
		if last-first >= 3 && all[last]-all[first] == last-first {
			parts = append(parts, fmt.Sprintf("%d to %d", all[first], all[last]))
			values &^= 2<<last - 1
		} else {
			parts = append(parts, strconv.Itoa(all[first]))
			values &= values - 1
		}
	}
	return prose.List(parts, conjunction)
}
