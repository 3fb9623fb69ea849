package assemble

import (
	"context"
	"fmt"
	"io"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// planReading takes a chapter's puzzles from its file.
func (a *assembly) planReading(ctx context.Context, c *chapter) {
	if !a.setFlags(c, plugins.Declare(&c.plugin)) {
		return
	}
	if c.plugin.Read == nil || a.Open == nil {
		a.faults = append(a.faults, c.File.Fault(c.plugin.Name+" puzzles cannot be read from a file here", ""))
		return
	}
	r, name, err := a.Open(c.File.Text)
	if err != nil {
		a.faults = append(a.faults, c.File.Fault(fmt.Sprintf("cannot open %s: %v", name, err), ""))
		return
	}
	defer r.Close()
	before := len(a.faults)
	a.read(ctx, c, r, name)
	if len(a.faults) == before && len(c.read) < max(c.Count, 1) {
		cause := fmt.Sprintf("the chapter needs %d, but %s has %d that the book does not have already", max(c.Count, 1), name, len(c.read))
		a.faults = append(a.faults, c.File.Fault("too few puzzles: "+cause, ""))
	}
	c.Count = len(c.read)
}

// read passes over the puzzles that the book has already, so that a second chapter goes on where the first ended.
func (a *assembly) read(ctx context.Context, c *chapter, r io.Reader, name string) {
	bad := 0
	for p, err := range c.plugin.Read(r, name) {
		if ctx.Err() != nil {
			return
		}
		var e entry
		if err == nil {
			e, _, err = pose(puzzles.Generated{Puzzle: p})
		}
		switch earlier, repeated := a.seen[e.fingerprint()]; {
		case err != nil:
			a.note(p.Notes...)
			a.faults, bad = append(a.faults, plugins.Faults(err, p.Start)...), bad+1
		case !repeated:
			a.note(p.Notes...)
			a.seen[e.fingerprint()], c.read = p.Start, append(c.read, p)
		case earlier != p.Start:
			a.note(formats.Note{Position: p.Start, Text: "this puzzle is left out, since it repeats the one at " + earlier.String(), Warning: true})
		}
		if taken := len(c.read) + bad; c.Count > 0 && taken == c.Count || taken > books.MaxPuzzles || len(a.faults) >= maxFaults {
			return
		}
	}
}

func (a *assembly) note(notes ...formats.Note) {
	for _, note := range notes {
		if a.Note != nil {
			a.Note(note)
		}
	}
}
