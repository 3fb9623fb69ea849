package kenken

import (
	"context"
	"flag"
	"fmt"
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/puzzles"
)

// ConvertPlugin is the convert command, which writes KenKen puzzles in another format.
var ConvertPlugin = puzzles.Plugin{
	Name:    "convert",
	Usage:   "[FILE...] --to grid|yaml|json|keen",
	Summary: "Write KenKen puzzles in another format",
	Help: `It reads whatever kenken does, or with --killer, whatever killer does. A puzzle
that does not fit the format is left out, with the reason.`,
	Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
		to := flags.String("to", "", "the `format` to write: grid, yaml, json or keen")
		options := readingFlags(flags)
		flags.BoolVar(&options.Sums, "killer", false, "read Killer Sudoku, where a clue with no operator is a sum")
		strict := flags.Bool("strict", false, "refuse a puzzle with a line that was not used, or that was read by a guess")
		p.Run = func(ctx context.Context, paths []string, streams puzzles.Streams) int {
			return convert(ctx, paths, streams, cages.Format(*to), *options, *strict)
		}
	},
}

// The exit statuses of convert.
const (
	converted   = 0
	badInput    = 2
	interrupted = 3
)

func convert(ctx context.Context, paths []string, streams puzzles.Streams, to cages.Format, options cages.Options, strict bool) int {
	if out, ok := streams.Out.(interface{ Batched() io.Writer }); ok {
		streams.Out = out.Batched()
	}
	writer, err := cages.NewWriter(streams.Out, to)
	if err != nil {
		fmt.Fprintf(streams.Err, "convert: --to must be grid, yaml, json or keen, not %q\n", to)
		return badInput
	}
	status := converted
	for file, err := range streams.Inputs(ctx, paths) {
		if err != nil {
			fmt.Fprintln(streams.Err, formats.Describe(err))
			status = badInput
		} else if !copyPuzzles(ctx, cages.Read(file, file.Name, options), writer, streams.Err, strict) {
			status = badInput
		}
	}
	if status == converted && ctx.Err() != nil {
		return interrupted
	}
	return status
}

// copyPuzzles reports whether every puzzle could be read and written.
func copyPuzzles(ctx context.Context, from iter.Seq2[cages.Puzzle, error], to *cages.Writer, messages io.Writer, strict bool) bool {
	ok := true
	for p, err := range from {
		if ctx.Err() != nil {
			break
		}
		var doubts formats.Faults
		for _, note := range p.Notes {
			if strict && note.Unsure {
				doubts = append(doubts, &formats.Fault{Position: note.Position, Cause: note.Text, Hint: "without --strict, this is only a note"})
			} else {
				fmt.Fprintln(messages, note)
			}
		}
		if err == nil {
			err = doubts.Err()
		}
		if err == nil {
			err = to.Write(p)
		}
		// A failed write ends ctx, and the command reports it.
		if err != nil && ctx.Err() == nil {
			fmt.Fprintln(messages, formats.Describe(err))
			ok = false
		}
	}
	return ok
}
