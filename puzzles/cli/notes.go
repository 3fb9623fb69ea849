package cli

import (
	"cmp"

	"github.com/cpsolve/cpsolve/formats"
)

// takeNotes prints the notes on a puzzle or grid that begins at start. With
// strict, those that are unsure come back as an error instead.
func (s *solver) takeNotes(notes []formats.Note, start formats.Position, strict bool) error {
	var faults formats.Faults
	for _, note := range notes {
		if strict && note.Unsure {
			faults = append(faults, &formats.Fault{
				Position: cmp.Or(note.Position, start), Cause: note.Text, Hint: "without --strict, this is only a note",
			})
			continue
		}
		s.sink.warn(s.console.showNote(note))
	}
	return faults.Err()
}

// showNote returns a note's line for standard error.
func (c *console) showNote(note formats.Note) string {
	if note.Warning {
		return c.paint(yellow, note.String()) + "\n"
	}
	return note.String() + "\n"
}
