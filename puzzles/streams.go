package puzzles

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles/internal/interrupt"
	"github.com/cpsolve/cpsolve/puzzles/internal/pasted"
)

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A File is one of a command's inputs.
type File struct {
	io.Reader
	// Name is its path, "stdin", or "arguments" for a pasted puzzle.
	Name string
}

// Files opens each path in turn, and closes it afterwards. No path, or "-", is
// standard input. A file that cannot be opened yields its name and an error.
// When ctx ends, so does the list, and reads fail even while they wait.
func (s Streams) Files(ctx context.Context, paths []string) iter.Seq2[File, error] {
	return s.each(ctx, paths, s.visit)
}

// Inputs is [Streams.Files] for puzzles: an argument that names no file, and
// looks like a puzzle rather than a name, is itself the text to read.
func (s Streams) Inputs(ctx context.Context, args []string) iter.Seq2[File, error] {
	return s.each(ctx, args, func(ctx context.Context, arg string, yield func(File, error) bool) bool {
		if pasted.Is(arg) {
			return yield(File{pasted.NewReader(arg), pasted.Name}, nil)
		}
		return s.visit(ctx, arg, yield)
	})
}

func (Streams) each(ctx context.Context, paths []string, visit func(context.Context, string, func(File, error) bool) bool) iter.Seq2[File, error] {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	return func(yield func(File, error) bool) {
		for _, path := range paths {
			if ctx.Err() != nil || !visit(ctx, path, yield) {
				return
			}
		}
	}
}

func (s Streams) visit(ctx context.Context, path string, yield func(File, error) bool) bool {
	if path == "-" {
		return yield(File{interrupt.Reader(ctx, s.In, nil), "stdin"}, nil)
	}
	file, err := open(ctx, path)
	if err != nil {
		fault := &formats.Fault{Position: formats.Position{File: path}, Cause: "cannot open: " + err.Error()}
		return ctx.Err() == nil && yield(File{Name: path}, fault)
	}
	defer file.Close()
	return yield(File{interrupt.Reader(ctx, file, nil), path}, nil)
}

func open(ctx context.Context, path string) (file *os.File, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.IsDir():
		err = errors.New("it is a directory")
	case info.Mode().IsRegular():
		file, err = os.Open(path)
	default: // a named pipe opens only once it has a writer
		file, err = interrupt.Await(ctx, func() (*os.File, error) { return os.Open(path) })
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return file, err
}
