package scan

import (
	"fmt"

	"github.com/cpsolve/cpsolve/formats"
)

// Unused collects notes on lines that became part of no puzzle. After the
// first few, one note names all the rest, so memory and output stay small.
type Unused struct {
	notes []formats.Note
	last  int // the number of the last line that has no note of its own
}

// Add records a line. The reason, if any, ends the note.
func (u *Unused) Add(line *Line, reason string) {
	const mostNotes = 20
	if len(u.notes) == mostNotes {
		u.last = line.Number
		return
	}
	text := fmt.Sprintf("line %d was not used: %s", line.Number, Quote(line.Body))
	if reason != "" {
		text += "; " + reason
	}
	u.notes = append(u.notes, formats.Note{Position: line.Start(), Text: text, Unsure: true})
}

// Take gives the notes, and forgets them.
func (u *Unused) Take() []formats.Note {
	notes := u.notes
	if u.last > 0 {
		final := &notes[len(notes)-1]
		final.Text = fmt.Sprintf("the text on lines %d to %d was not used", final.Position.Line, u.last)
	}
	*u = Unused{}
	return notes
}
