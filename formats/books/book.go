// Package books reads the YAML file that describes a book of puzzles.
// docs/books.md gives its form, and package puzzles/assemble makes the book.
package books

import (
	"strings"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// The limits of one book.
const (
	MaxPuzzles = 5000
	MaxPerPage = 60
)

// A Book says what a book is to hold.
type Book struct {
	Title, Subtitle, Author string
	// Paper has no text if the file names none.
	Paper Word
	// Seed counts only if Seeded is set.
	Seed   uint64
	Seeded bool
	// Plain asks for no title page and no contents, and NoAnswers for no answers.
	Plain, NoAnswers bool
	Chapters         []Chapter
}

// A Chapter is puzzles of one kind, which are generated unless File has a text.
type Chapter struct {
	// Start is where the chapter begins.
	Start      Word
	Title      string
	Kind, File Word
	// Count and PerPage are 0 if the file leaves them out.
	Count, PerPage int
	// Options are all other keys, in the order of the file. Only the kind can say which it knows.
	Options []Option
}

// An Option is a key that stands for a flag, such as "size" or "stars", and the flag's value.
type Option struct{ Key, Value Word }

// Flag gives the key as a flag is spelled: in lower case, and with "-" for "_".
func (o Option) Flag() string { return flagName(o.Key.Text) }

func flagName(key string) string { return strings.ReplaceAll(strings.ToLower(key), "_", "-") }

// Unknown makes the fault for an option that is none of the chapter's flags.
func (o Option) Unknown(flags []string) *formats.Fault {
	keys := append([]string{}, chapterKeys...)
	for _, name := range flags {
		keys = append(keys, strings.ReplaceAll(name, "-", "_"))
	}
	return o.Key.Unknown("key", keys)
}

// A Word is a key or a value, and its place in the file.
type Word struct {
	Text     string
	Position formats.Position
	// Source is the text of its line.
	Source string
}

// Fault makes a fault that points at the word. The hint may be empty.
func (w Word) Fault(cause, hint string) *formats.Fault {
	return &formats.Fault{Position: w.Position, Source: w.Source, Cause: cause, Hint: hint}
}

// Unknown makes the fault for a word that is none of those known. The noun says what they are, such as "kind".
func (w Word) Unknown(noun string, known []string) *formats.Fault {
	hint := "the " + noun + "s here are " + strings.Join(known, ", ")
	if nearest := scan.Nearest(w.Text, known); nearest != "" {
		hint = "did you mean " + scan.Quote(nearest) + "?"
	}
	return w.Fault("unknown "+noun+" "+scan.Quote(w.Text), hint)
}
