package assemble

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/book"
	"github.com/cpsolve/cpsolve/puzzles/grade"
	"github.com/cpsolve/cpsolve/puzzles/internal/ordering"
)

// maxFaults ends the work on a book that is refused anyway.
const maxFaults = 20

// A chapter has its puzzles from a file, or else from a series.
type chapter struct {
	books.Chapter
	plugin   puzzles.Plugin
	entries  []entry
	timedOut bool

	read []puzzles.Puzzle

	series ordering.Series
	next   func() (puzzles.Generated, error, bool)
	stop   func()
}

func (a *assembly) planChapter(ctx context.Context, c *chapter, seed uint64) {
	var kinds []string
	for _, p := range a.Plugins {
		if p.Generate != nil || p.Read != nil {
			if kinds = append(kinds, p.Name); strings.EqualFold(p.Name, c.Kind.Text) && c.plugin.Name != c.Kind.Text {
				c.plugin = p
			}
		}
	}
	switch {
	case c.plugin.Name == "":
		a.faults = append(a.faults, c.Kind.Unknown("kind", kinds))
	case c.File.Text != "":
		a.planReading(ctx, c)
	case c.plugin.Generate == nil:
		a.faults = append(a.faults, c.Kind.Fault(c.plugin.Name+" puzzles cannot be generated", `name a "file" that has some`))
	default:
		a.planGenerating(ctx, c, seed)
	}
}

// setFlags gives a chapter's options to the flags of their names, and reports whether all were taken.
func (a *assembly) setFlags(c *chapter, flags *flag.FlagSet) bool {
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	before := len(a.faults)
	for _, o := range c.Options {
		at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(strings.ReplaceAll(name, "_", "-"), o.Flag()) })
		if at < 0 {
			a.faults = append(a.faults, o.Unknown(names))
		} else if err := flags.Set(names[at], o.Value.Text); err != nil {
			a.faults = append(a.faults, o.Value.Fault(fmt.Sprintf("%q is no good for %s: %v", o.Value.Text, o.Key.Text, err), ""))
		}
	}
	return len(a.faults) == before
}

// addEntry finishes a chapter's next puzzle, and reports whether to go on.
// A file's bad puzzle leaves an empty entry, so that one run names them all.
func (a *assembly) addEntry(ctx context.Context, c *chapter) bool {
	var e entry
	var err error
	place := c.Start
	if c.read != nil {
		p := c.read[len(c.entries)]
		place = books.Word{Position: p.Start}
		e, err = a.solve(ctx, puzzles.Generated{Puzzle: p})
	} else {
		e, err = a.generate(ctx, c)
	}
	c.entries, c.timedOut = append(c.entries, e), errors.Is(err, context.DeadlineExceeded)
	switch {
	case err == nil:
		return true
	case errors.Is(err, engine.ErrNoSolution) && c.read != nil:
		a.verdicts = append(a.verdicts, err)
		a.faults = append(a.faults, place.Fault("this puzzle has no solution", ""))
	case errors.Is(err, grade.ErrNotUnique) && c.read != nil:
		a.verdicts = append(a.verdicts, err)
		a.faults = append(a.faults, place.Fault("this puzzle has more than one solution", "--unique shows where two differ"))
	default:
		a.faults = append(a.faults, place.Fault(err.Error(), ""))
	}
	return c.read != nil && !c.timedOut
}

// printed returns the chapter for a book in which its first puzzle has the given number.
func (c *chapter) printed(first int) book.Chapter {
	printed := book.Chapter{Title: c.Title, Kind: cmp.Or(c.plugin.Title, c.plugin.Name), PerPage: c.PerPage}
	var sentences []string
	numbers := map[string][]int{}
	for i, e := range c.entries {
		printed.Puzzles = append(printed.Puzzles, e.Puzzle)
		for _, sentence := range e.rules {
			if numbers[sentence] == nil {
				sentences = append(sentences, sentence)
			}
			numbers[sentence] = slices.Compact(append(numbers[sentence], first+i))
		}
	}
	// Sentences that hold for the same puzzles make one paragraph.
	var headings []string
	paragraphs := map[string]string{}
	for _, sentence := range sentences {
		heading := ""
		if len(numbers[sentence]) < len(c.entries) {
			heading = listNumbers(numbers[sentence]) + "."
		}
		if paragraphs[heading] == "" {
			headings = append(headings, heading)
		}
		paragraphs[heading] += " " + sentence
	}
	slices.SortStableFunc(headings, func(a, b string) int { return min(len(a), 1) - min(len(b), 1) })
	printed.Rules = c.plugin.Rules
	for _, heading := range headings {
		printed.Rules += "\n\n" + strings.TrimSpace(heading+paragraphs[heading])
	}
	printed.Rules = strings.TrimSpace(printed.Rules)
	return printed
}

// listNumbers gives "Puzzle 3" or "Puzzles 3–5, 9".
func listNumbers(numbers []int) string {
	if len(numbers) == 1 {
		return "Puzzle " + strconv.Itoa(numbers[0])
	}
	var runs []string
	for i, n := range numbers {
		switch {
		case i == 0 || numbers[i-1] != n-1:
			runs = append(runs, strconv.Itoa(n))
		case i+1 == len(numbers) || numbers[i+1] != n+1:
			runs[len(runs)-1] += "–" + strconv.Itoa(n)
		}
	}
	return "Puzzles " + strings.Join(runs, ", ")
}
