package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/puzzles/grid"
	"github.com/cpsolve/cpsolve/puzzles/internal/deduce"
)

// readFrom reads the text of --from. Its grid is parsed later, once its size is known.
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

// entries returns what the player has filled in: a value or [grid.Blank] for each cell.
func (s *solver) entries(p *deduce.Puzzle, size int) ([]int, error) {
	g := &s.guidance
	entries := slices.Repeat([]int{grid.Blank}, size*size)
	if g.from == "" {
		return entries, nil
	}
	values := p.Values()
	if len(values) == size && values[0] == 1 && values[size-1] == size {
		values = nil
	}
	seen := false
	for partial, err := range sudoku.ReadPartial(bytes.NewReader(g.fromText), g.from, size, values) {
		if refusal := s.takeNotes(partial.Notes, partial.Start, s.strict && err == nil); refusal != nil {
			return nil, refusal
		}
		if err != nil {
			return nil, err
		}
		if seen {
			return nil, &formats.Fault{Position: partial.Start, Cause: "this is a second grid, but --from takes one"}
		}
		seen = true
		for _, given := range partial.Givens {
			entries[given.Row*size+given.Column] = given.Value
		}
	}
	return entries, nil
}
