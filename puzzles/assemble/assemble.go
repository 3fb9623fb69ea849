// Package assemble fills a book with puzzles, which it generates or reads and proves.
// Package formats/books reads the description, and package book writes the result as PDF.
package assemble

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/book"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// Options are what [Book] needs besides a description. Only Plugins must be set.
type Options struct {
	// Plugins are the kinds that a chapter may name.
	Plugins []puzzles.Plugin
	// Open opens a chapter's file, and says what to call it in positions.
	Open func(file string) (r io.ReadCloser, name string, err error)
	// Note gets the notes on how files were read.
	Note func(formats.Note)
	// Progress is told when a puzzle is finished.
	Progress func(done, total int)
	// Jobs is the number of threads that generate, by default one. It does not change the book.
	Jobs int
	// Timeout, unless 0, limits the work on each puzzle. Past it the error is [context.DeadlineExceeded].
	Timeout time.Duration
}

// An assembly is one call of Book.
type assembly struct {
	Options
	book     book.Book
	chapters []*chapter
	// seen has where each puzzle so far stands in its file, or no position if it was generated.
	seen        map[fingerprint]formats.Position
	faults      formats.Faults
	verdicts    []error // one for each fault that is a puzzle without exactly one solution
	done, total int
}

// Book makes the book that belongs to the description and its Seed, in which no puzzle repeats.
// Keys and files are checked first, and then the layout of each chapter's first puzzle.
//
// An error that has a place holds [formats.Faults]. If all that is wrong is how many solutions
// the files' puzzles have, it also holds engine.ErrNoSolution or grade.ErrNotUnique.
func Book(ctx context.Context, description books.Book, options Options) (book.Book, error) {
	a := &assembly{Options: options, seen: map[fingerprint]formats.Position{}}
	defer func() {
		for _, c := range a.chapters {
			c.stop()
		}
	}()
	stages := []func(){
		func() { a.plan(ctx, description) },
		func() { a.fill(ctx, func(*chapter) int { return 1 }) },
		func() { a.fill(ctx, func(c *chapter) int { return len(c.read) }) }, // a bad file is found before the long work
		func() { a.fill(ctx, func(c *chapter) int { return c.Count }) },
	}
	for _, stage := range stages {
		err := guard.Call(func() error { stage(); return a.failure() })
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		if err != nil {
			return book.Book{}, err
		}
	}
	number := 1
	for _, c := range a.chapters {
		a.book.Chapters = append(a.book.Chapters, c.printed(number))
		number += len(c.entries)
	}
	return a.book, nil
}

func (a *assembly) failure() error {
	if at := slices.IndexFunc(a.chapters, func(c *chapter) bool { return c.timedOut }); at >= 0 {
		return fmt.Errorf("chapter %d: %w", at+1, context.DeadlineExceeded)
	}
	if len(a.verdicts) > 0 && len(a.verdicts) == len(a.faults) {
		return errors.Join(append([]error{a.faults}, a.verdicts...)...)
	}
	return a.faults.Err()
}

// plan settles all that needs no search.
func (a *assembly) plan(ctx context.Context, d books.Book) {
	a.book = book.Book{
		Title: d.Title, Subtitle: d.Subtitle, Author: d.Author,
		Paper: book.Paper(strings.ToLower(d.Paper.Text)), Plain: d.Plain, NoAnswers: d.NoAnswers,
	}
	if a.book.Paper != "" && !slices.Contains(book.Papers(), a.book.Paper) {
		var papers []string
		for _, paper := range book.Papers() {
			papers = append(papers, string(paper))
		}
		a.faults = append(a.faults, d.Paper.Unknown("paper", papers))
	}
	for _, described := range d.Chapters {
		c := &chapter{Chapter: described, stop: func() {}}
		a.planChapter(ctx, c, d.Seed)
		a.chapters = append(a.chapters, c)
		if a.total += c.Count; a.total > books.MaxPuzzles {
			a.faults = append(a.faults, c.Start.Fault(fmt.Sprintf("the book is past the limit of %d puzzles", books.MaxPuzzles), ""))
			return
		}
	}
}

// fill brings each chapter up to a number of puzzles, and checks that those can be laid out.
func (a *assembly) fill(ctx context.Context, wanted func(*chapter) int) {
	for _, c := range a.chapters {
		before, faults := len(c.entries), len(a.faults)
		for len(c.entries) < wanted(c) && len(a.faults) < maxFaults && ctx.Err() == nil && a.addEntry(ctx, c) {
			if a.done++; a.Progress != nil {
				a.Progress(a.done, a.total)
			}
		}
		switch {
		case c.timedOut || ctx.Err() != nil || len(a.faults) > faults && c.read == nil && before > 0:
			return
		case len(a.faults) == faults && len(c.entries) > before:
			alone := a.book
			alone.Chapters = []book.Chapter{c.printed(1)}
			if err := alone.Check(); err != nil {
				a.faults = append(a.faults, c.Start.Fault(err.Error(), ""))
			}
		}
	}
}

// timed returns the context for the work on one puzzle.
func (a *assembly) timed(ctx context.Context) (_ context.Context, free func()) {
	if a.Timeout == 0 {
		return ctx, func() {}
	}
	ctx, cancel := context.WithTimeout(ctx, a.Timeout)
	done := stall.Watch(ctx)
	return ctx, func() { done(); cancel() }
}
