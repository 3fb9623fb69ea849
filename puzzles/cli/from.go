package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/guide"
)

// readFrom reads the text of --from. It is parsed later, once the puzzle is known.
func (b *batch) readFrom(ctx context.Context) error {
	g := &b.guidance
	if g.from == "" {
		return nil
	}
	for file, err := range b.streams(ctx).Inputs(ctx, []string{g.from}) {
		if err == nil {
			g.from = file.Name
			g.fromText, err = io.ReadAll(io.LimitReader(file, formats.MaxPuzzleBytes+1))
		}
		if err != nil {
			return fmt.Errorf("--from: %w", err)
		}
	}
	if len(g.fromText) > formats.MaxPuzzleBytes {
		return fmt.Errorf("--from: %s is longer than the limit of %d bytes", formats.Safe(g.from), formats.MaxPuzzleBytes)
	}
	return nil
}

// readFilled returns what the player has filled in, or nil without --from.
func (s *solver) readFilled(g *guide.Guide) (*guide.Filled, error) {
	if s.guidance.from == "" {
		return nil, nil
	}
	filled, err := g.ReadFilled(bytes.NewReader(s.guidance.fromText), s.guidance.from)
	if refusal := s.takeNotes(filled.Notes, filled.Start, s.strict && err == nil); refusal != nil {
		return nil, refusal
	}
	return filled, err
}
