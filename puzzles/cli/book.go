package cli

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/assemble"
	"github.com/cpsolve/cpsolve/puzzles/book"
	"github.com/cpsolve/cpsolve/puzzles/grade"
)

// A press is what book and generate share: their common flags, and the way from a description to a PDF.
type press struct {
	*app
	command string
	seed    uint64
	seeded  bool
	jobs    int
	timeout time.Duration
	output  string
	paper   choice
}

// bookPlugin returns the book command, or nothing if no plug-in has puzzles for one, or if one has its name.
func (a *app) bookPlugin() []puzzles.Plugin {
	if !slices.ContainsFunc(a.plugins, func(p puzzles.Plugin) bool { return p.Generate != nil || p.Read != nil }) ||
		slices.ContainsFunc(a.plugins, func(p puzzles.Plugin) bool { return p.Name == "book" }) {
		return nil
	}
	return []puzzles.Plugin{{
		Name:    "book",
		Usage:   "BOOK.yaml",
		Summary: "Make a PDF book of puzzles, with their rules and answers",
		Help: `BOOK.yaml lists chapters, which are generated or come from files:

  version: 1
  title: Sunday puzzles
  seed: 7
  chapters:
    - {title: Warm-up, kind: kenken, size: 6, difficulty: easy, count: 12, per_page: 6}
    - {kind: sudoku, file: mine.txt}

A chapter also takes its kind's own flags as keys. --paper and --seed replace the file's.`,
		Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
			r := &press{app: a, command: "book"}
			r.declare(flags)
			r.declarePDF(flags)
			p.Run = r.runBook
		},
	}}
}

func (p *press) declare(flags *flag.FlagSet) {
	flags.Func("seed", "make the puzzles that belong to seed `S` (default random)", func(text string) (err error) {
		if p.seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("it must be a whole number from 0 to 2^64-1")
		}
		p.seeded = true
		return nil
	})
	flags.IntVar(&p.jobs, "jobs", min(runtime.GOMAXPROCS(0), maxJobs), "use `N` threads")
	flags.DurationVar(&p.timeout, "timeout", 0, "give up if one puzzle takes this `time`, such as 2s")
}

func (p *press) declarePDF(flags *flag.FlagSet) {
	for _, paper := range book.Papers() {
		p.paper.allowed = append(p.paper.allowed, string(paper))
	}
	flags.StringVar(&p.output, "output", "", "write the PDF to `FILE`, not to standard output")
	flags.Var(&p.paper, "paper", "the size of the PDF's pages")
}

// settle checks the flags, and picks a seed if there is none.
func (p *press) settle() error {
	switch {
	case p.jobs < 1 || p.jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case p.timeout < 0:
		return errors.New("--timeout cannot be negative")
	case !p.seeded:
		p.seed = uint64(rand.Uint32())
	}
	return nil
}

func (p *press) tellSeed() {
	if !p.seeded {
		p.console.warn(fmt.Sprintf("%s: %s: --seed %d makes the same again\n", p.name, p.command, p.seed))
	}
}

// end says why a run failed, if it did, and returns its exit status.
func (p *press) end(ctx context.Context, err error, done, total int) int {
	cause := "an interrupt"
	fault, placed := errors.AsType[*formats.Fault](err)
	switch {
	case err == nil:
		return exitSolved
	case ctx.Err() != nil:
	case errors.Is(err, errTimeout), errors.Is(err, context.DeadlineExceeded):
		cause = "the time-out"
	case !placed || fault.Position.File == "":
		if placed {
			err = errors.New(fault.Cause)
		}
		return p.fail(fmt.Errorf("%s: %w", p.command, err))
	default:
		p.console.warn(p.console.paint(red, formats.Describe(err)) + "\n")
		return statusOf(err)
	}
	p.console.warn(fmt.Sprintf("%s: %s: stopped by %s after %d of %d puzzles\n", p.name, p.command, cause, done, total))
	return exitStopped
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, engine.ErrNoSolution):
		return exitUnsolvable
	case errors.Is(err, grade.ErrNotUnique):
		return exitNotUnique
	}
	return exitInvalid
}

func (p *press) runBook(ctx context.Context, args []string, streams puzzles.Streams) int {
	err := p.settle()
	if len(args) != 1 {
		err = errors.New("name one file that describes the book")
	}
	if err != nil {
		return p.end(ctx, err, 0, 0)
	}
	var description books.Book
	for file, openErr := range streams.Files(ctx, args) {
		if err = openErr; err == nil {
			description, err = books.Read(file, file.Name)
		}
	}
	if err = errors.Join(err, ctx.Err(), p.spare(args[0])); err != nil {
		return p.end(ctx, err, 0, 0)
	}
	if description.Seeded && !p.seeded {
		p.seed, p.seeded = description.Seed, true
	}
	return p.print(ctx, description, p.plugins, func(file string) (io.ReadCloser, string, error) {
		if !filepath.IsAbs(file) {
			file = filepath.Join(filepath.Dir(args[0]), file)
		}
		if err := p.spare(file); err != nil {
			return nil, file, err
		}
		r, err := openInput(ctx, file)
		return r, file, err
	})
}

// print makes the book, and writes it only once it is whole.
func (p *press) print(ctx context.Context, description books.Book, plugins []puzzles.Plugin, open func(string) (io.ReadCloser, string, error)) int {
	write, err := p.openOutput(ctx, p.output)
	if err != nil {
		return p.end(ctx, err, 0, 0)
	}
	if description.Seed = p.seed; p.paper.value != "" {
		description.Paper = books.Word{Text: p.paper.value}
	}
	done, total := 0, 0
	for _, c := range description.Chapters {
		total += c.Count
	}
	progress := startProgress(p.console)
	progress.count(done, total)
	made, err := assemble.Book(ctx, description, assemble.Options{
		Plugins: plugins, Open: open, Jobs: p.jobs, Timeout: p.timeout,
		Note:     func(note formats.Note) { p.console.warn(p.console.showNote(note)) },
		Progress: func(d, t int) { done, total = d, t; progress.count(d, t) },
	})
	var pdf bytes.Buffer
	if err == nil {
		err = errors.Join(made.WritePDF(&pdf), ctx.Err())
	}
	if progress.stop(); err == nil {
		err = write(pdf.Bytes())
	}
	if err == nil && slices.ContainsFunc(description.Chapters, func(c books.Chapter) bool { return c.File.Text == "" }) {
		p.tellSeed()
	}
	return p.end(ctx, err, done, total)
}
