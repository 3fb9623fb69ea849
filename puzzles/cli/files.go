package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"github.com/cpsolve/cpsolve/puzzles/internal/interrupt"
)

// openOutput checks, before any long work, that path can be written, and returns
// the function that writes it. No path, or "-", is standard output.
func (a *app) openOutput(ctx context.Context, path string) (write func([]byte) error, err error) {
	info, err := os.Stat(path)
	switch {
	case path == "" || path == "-" || err == nil && isStream(info, a.console.out):
		if isTerminal(a.console.out) {
			return nil, errors.New("a PDF cannot be shown on a terminal: name a file with --output")
		}
		return func(data []byte) error { a.console.print(data); return nil }, nil
	case err == nil && info.IsDir():
		return nil, cannotWrite(path, errors.New("it is a directory"))
	case err == nil && !info.Mode().IsRegular(): // a device or a pipe, which a rename would destroy
		return func(data []byte) error {
			_, err := interrupt.Await(ctx, func() (int, error) { return len(data), os.WriteFile(path, data, 0o666) })
			return cannotWrite(path, err)
		}, nil
	}
	target, err := followLinks(path)
	if err == nil {
		err = checkReplaceable(target)
	}
	return func(data []byte) error { return cannotWrite(path, maybe.WriteFile(target, data, 0o666)) }, cannotWrite(path, err)
}

func isStream(info fs.FileInfo, stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	own, err := file.Stat()
	return err == nil && os.SameFile(info, own)
}

// followLinks returns the file that a write to path would reach, which need not exist.
func followLinks(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		if info, _ := os.Lstat(path); info == nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil
		}
		if path, err = os.Readlink(path); err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", errors.New("too many links")
}

// checkReplaceable refuses a read-only file, although a rename could replace it.
func checkReplaceable(path string) error {
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".probe")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// spare returns an error if the output would replace this input.
func (p *press) spare(input string) error {
	in, _ := os.Stat(input)
	if out, _ := os.Stat(p.output); in != nil && out != nil && in.Mode().IsRegular() && os.SameFile(in, out) {
		return fmt.Errorf("--output would replace %s, from which the book is made", input)
	}
	return nil
}

// openInput opens a file whose reads fail once ctx ends, even while they wait.
func openInput(ctx context.Context, path string) (io.ReadCloser, error) {
	file, err := interrupt.Await(ctx, func() (*os.File, error) { return os.Open(path) })
	if err != nil {
		return nil, withoutPath(err)
	}
	return struct {
		io.Reader
		io.Closer
	}{interrupt.Reader(ctx, file, nil), file}, nil
}
