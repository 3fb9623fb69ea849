// Package book lays puzzles out on pages, and writes them as a vector PDF with embedded fonts.
//
// [Book.WritePDF] writes a book, and [Book.Check] says sooner whether it can be written.
// The same book gives the same bytes.
package book

import "github.com/cpsolve/cpsolve/puzzles/diagram"

// A Book is chapters of puzzles, which are numbered from 1 through the book, and their answers.
type Book struct {
	Title, Subtitle, Author string
	// Paper is A4 if empty.
	Paper Paper
	// Plain leaves out the title page and the contents, and has even margins, as for loose sheets.
	Plain bool
	// NoAnswers leaves out the answers.
	NoAnswers bool
	Chapters  []Chapter
}

// A Chapter starts on a new page.
type Chapter struct {
	Title string
	// Kind is the puzzles' name in print, such as "Killer Sudoku".
	Kind string
	// Rules are printed in the first chapter that has them, and later ones refer to it. A blank line parts paragraphs.
	Rules string
	// PerPage is how many puzzles a page has. If 0, it is chosen to suit them.
	PerPage int
	Puzzles []Puzzle
}

// A Puzzle is a picture, or else a question in words.
type Puzzle struct {
	// Title and Grade may be empty.
	Title, Grade  string
	Blank, Solved *diagram.Diagram
	// Question and Answer are used if Blank is nil.
	Question, Answer string
}

// A Paper is the name of a page size.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
	A5     Paper = "a5"
	Trade  Paper = "6x9"
)

// Papers lists the papers, with the default first.
func Papers() []Paper { return []Paper{A4, Letter, A5, Trade} }
