package cli

import (
	"context"
	"iter"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/pasted"
	"github.com/cpsolve/cpsolve/puzzles/internal/plugins"
)

// A batch is one run of a solving command.
type batch struct {
	*app
	*options
	plugin   *puzzles.Plugin
	progress *progress // nil unless it is shown
	sheet    *sheet    // nil unless the format is SVG
	// cutShort says that an interrupt left input unread, or puzzles untried.
	cutShort bool
}

// An entry is one puzzle of a batch, or the failure to read one.
type entry struct {
	puzzle   puzzles.Puzzle
	err      error
	index    int    // in the batch, from 0
	fromArgs bool   // so it is the only one
	content  []byte // with --shard, a hash of the text that it was read from
}

// run solves the puzzles that args give, and returns the exit status.
func (b *batch) run(ctx context.Context, args []string) (status int) {
	b.progress = startProgress(b.console)
	defer b.progress.stop()
	b.sheet = b.newSheet()
	defer b.sheet.print()
	readsInput := b.plugin.Read != nil && (b.plugin.Parse == nil || len(args) == 0 || len(args) == 1 && args[0] == "-")
	switch {
	case !readsInput:
		return b.newSolver().solve(ctx, b.parse(args), b.console)
	case b.proof.wanted():
		status = b.solveOnly(ctx, b.read(ctx, args))
	case b.jobs > 1 && b.sheet == nil:
		status = b.solveTogether(ctx, b.read(ctx, args))
	default:
		s := b.newSolver()
		for e := range b.read(ctx, args) {
			status = worse(status, s.solve(ctx, e, b.console))
		}
	}
	b.printEpilogue()
	if b.cutShort {
		b.console.warn(b.name + ": interrupted\n")
		status = worse(status, exitStopped)
	}
	return status
}

func (b *batch) printEpilogue() {
	var text string
	if b.plugin.Epilogue != nil && guard.Call(func() error { text = b.plugin.Epilogue(); return nil }) == nil && text != "" {
		b.console.warn(formats.Safe(text) + "\n")
	}
}

func (b *batch) parse(args []string) *entry {
	e := &entry{fromArgs: true}
	e.err = guard.Call(func() (err error) {
		e.puzzle, err = b.plugin.Parse(args)
		return err
	})
	e.puzzle.Start = formats.Position{File: pasted.Name}
	if e.puzzle.Args != nil {
		args = e.puzzle.Args
	}
	if b.shards > 0 {
		e.content = hashArgs(args)
	}
	return e
}

// read yields the entries of the files. An entry is valid until the next is yielded.
func (b *batch) read(ctx context.Context, paths []string) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		var e entry
		count, more := 0, true
		next := func(p puzzles.Puzzle, content []byte, err error) bool {
			e = entry{puzzle: p, err: err, index: count, content: content}
			count++
			// After an interrupt, the reader may have seen only part of a puzzle.
			more = more && ctx.Err() == nil && yield(&e)
			return more
		}
		for file, err := range b.streamsFor(ctx, paths).Inputs(ctx, paths) {
			if err == nil {
				err = b.readFile(file, next)
			}
			if err != nil {
				next(puzzles.Puzzle{Start: formats.Position{File: file.Name}}, nil, err)
			}
			if !more {
				break
			}
		}
		b.cutShort = ctx.Err() != nil
	}
}

// readFile hands each puzzle to next. Its error is a fault of the file as a whole.
func (b *batch) readFile(file puzzles.File, next func(puzzles.Puzzle, []byte, error) bool) error {
	_, isPasted := file.Reader.(pasted.Reader)
	var hashed *hashingReader
	if b.shards > 0 {
		hashed = newHashingReader(file.Reader)
		file.Reader = hashed
	}
	return plugins.Read(b.plugin, file, func(p puzzles.Puzzle, err error) bool {
		if isPasted {
			p.Start = formats.Position{File: pasted.Name}
		}
		return next(p, hashed.sum(), err)
	})
}
