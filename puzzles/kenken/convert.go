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
	"github.com/cpsolve/cpsolve/puzzles/variant"
)

// ConvertPlugin is the convert command, which writes KenKen and Sudoku puzzles in another format.
var ConvertPlugin = puzzles.Plugin{
	Name:    "convert",
	Usage:   "[FILE...] --to grid|yaml|json|keen",
	Summary: "Write KenKen and Sudoku puzzles in another format",
	Help: `It reads whatever kenken does, or with --killer, whatever killer does, or with
--sudoku, whatever sudoku does. Sudoku, links and Killers with gaps are written
as variant files, in yaml or json; with both flags, so is any Killer. A puzzle
that does not fit the format is left out, with the reason.`,
	Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
		to := flags.String("to", "", "the `format` to write: grid, yaml, json or keen")
		options := readingFlags(flags)
		flags.BoolVar(&options.Sums, "killer", false, "read Killer Sudoku, where a clue with no operator is a sum")
		sudoku := flags.Bool("sudoku", false, "read Sudoku, and write variant files")
		strict := flags.Bool("strict", false, "refuse a puzzle with a line that was not used, or that was read by a guess")
		p.Run = func(ctx context.Context, paths []string, streams puzzles.Streams) int {
			options.Partial = options.Sums
			c := &converter{to: cages.Format(*to), options: *options, sudoku: *sudoku, syntaxes: variant.Syntaxes(variant.Rules())}
			return convert(ctx, paths, streams, c, *strict)
		}
	},
}

// The exit statuses of convert.
const (
	converted   = 0
	badInput    = 2
	interrupted = 3
)

func convert(ctx context.Context, paths []string, streams puzzles.Streams, c *converter, strict bool) int {
	if out, ok := streams.Out.(interface{ Batched() io.Writer }); ok {
		streams.Out = out.Batched()
	}
	writer, err := cages.NewWriter(streams.Out, c.to)
	if err != nil {
		fmt.Fprintf(streams.Err, "convert: --to must be grid, yaml, json or keen, not %q\n", c.to)
		return badInput
	}
	if c.sudoku && !c.options.Sums && (c.options.Transpose || c.options.Values != nil) {
		fmt.Fprintln(streams.Err, "convert: --transpose and --values do not apply to Sudoku")
		return badInput
	}
	c.out, c.cages = streams.Out, writer
	status := converted
	for file, err := range streams.Inputs(ctx, paths) {
		if err != nil {
			fmt.Fprintln(streams.Err, formats.Describe(err))
			status = badInput
		} else if !copyPuzzles(ctx, c.read(file, file.Name), streams.Err, strict) {
			status = badInput
		}
	}
	if status == converted && ctx.Err() != nil {
		return interrupted
	}
	return status
}

// copyPuzzles reports whether every puzzle could be read and written.
func copyPuzzles(ctx context.Context, from iter.Seq2[entry, error], messages io.Writer, strict bool) bool {
	ok := true
	for p, err := range from {
		if ctx.Err() != nil {
			break
		}
		var doubts formats.Faults
		for _, note := range p.notes {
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
			err = p.write()
		}
		// A failed write ends ctx, and the command reports it.
		if err != nil && ctx.Err() == nil {
			fmt.Fprintln(messages, formats.Describe(err))
			ok = false
		}
	}
	return ok
}
