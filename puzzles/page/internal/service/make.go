package service

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/assemble"
	"github.com/cpsolve/cpsolve/puzzles/internal/ordering"
)

// An order says what to generate.
type order struct {
	Kind  string
	Size  int
	Grade string
	Flags map[string]string
}

// flags gives the whole order as the flags of the generate command.
func (o order) flags() map[string]string {
	flags := map[string]string{}
	if maps.Copy(flags, o.Flags); o.Size != 0 {
		flags["size"] = strconv.Itoa(o.Size)
	}
	if o.Grade != "" {
		flags["difficulty"] = o.Grade
	}
	return flags
}

// series returns the kind's series, and the flags that say what it makes.
func (k *kind) series() (*ordering.Series, *flag.FlagSet) {
	series, flags := &ordering.Series{Kind: k.Name}, flag.NewFlagSet(k.Name, flag.ContinueOnError)
	ordering.Declare(flags, &series.Order)
	series.Generate = ordering.Adopt(k.original, flags)
	return series, flags
}

// generatorFlags leaves out those that an order has fields for, and the operators where there is no choice of them.
func (k *kind) generatorFlags() []object {
	except := append([]string{"size", "difficulty"}, k.CommandOnly...)
	if k.flags.Lookup("ops") == nil && (k.Sketcher == nil || len(k.Sketcher.Operators) < 2) {
		except = append(except, "ops")
	}
	_, flags := k.series()
	return describeFlags(flags, except)
}

func (k *kind) generate(ctx context.Context, o order, seed uint64) (made puzzles.Generated, err error) {
	if !k.generates() {
		return made, errors.New("this kind of puzzle cannot be generated")
	}
	series, flags := k.series()
	if err := k.setFlags(flags, o.flags()); err != nil {
		return made, err
	}
	series.Seed = seed
	for first, failure := range series.First(ctx, 1) {
		made, err = first, failure
	}
	return made, err
}

func (s *Service) generate(ctx context.Context, r *request) (object, error) {
	k, err := s.kind(r.Kind, nil)
	if err != nil {
		return nil, err
	}
	s.meter.set(event{Text: "Making a puzzle"})
	made, err := k.generate(ctx, r.order, r.Seed)
	if err != nil {
		return nil, err
	}
	// A flag that reading takes too is part of the rules, which the text may not hold.
	from := source{Kind: k.Name, Text: made.Text, Flags: map[string]string{}}
	for name, value := range r.Flags {
		if name != "size" && k.flags.Lookup(name) != nil {
			from.Flags[name] = value
		}
	}
	o := object{"source": from}
	if made.Difficulty != 0 {
		o["grade"] = made.Difficulty.String()
	}
	return o, nil
}

type bookOrder struct {
	Title, Subtitle, Author, Paper string
	Plain, NoAnswers               bool
	Chapters                       []chapterOrder
}

type chapterOrder struct {
	order
	Title, Text    string
	Count, PerPage int
}

// describe returns the book, and the chapters' texts as its files.
func (o *bookOrder) describe() (b books.Book, files map[string][]byte, err error) {
	if len(o.Chapters) == 0 {
		return b, nil, errors.New("the book has no chapters")
	}
	b = books.Book{Title: o.Title, Subtitle: o.Subtitle, Author: o.Author, Paper: books.Word{Text: o.Paper}, Plain: o.Plain, NoAnswers: o.NoAnswers}
	files = map[string][]byte{}
	for i, c := range o.Chapters {
		name := fmt.Sprint("chapter ", i+1)
		if c.Count < 0 || c.Count > books.MaxPuzzles || c.PerPage < 0 || c.PerPage > books.MaxPerPage {
			return b, nil, fmt.Errorf("%s can have up to %d puzzles, with up to %d on a page", name, books.MaxPuzzles, books.MaxPerPage)
		}
		word := func(text string) books.Word { return books.Word{Text: text, Position: formats.Position{File: name}} }
		chapter, flags := books.Chapter{Start: word(""), Title: c.Title, Kind: word(c.Kind), Count: c.Count, PerPage: c.PerPage}, c.flags()
		if c.Text != "" {
			chapter.File, files[name], flags = word(name), []byte(c.Text), c.Flags
		}
		for _, key := range slices.Sorted(maps.Keys(flags)) {
			chapter.Options = append(chapter.Options, books.Option{Key: word(key), Value: word(flags[key])})
		}
		b.Chapters = append(b.Chapters, chapter)
	}
	return b, files, nil
}

func (s *Service) book(ctx context.Context, r *request) (_ object, err error) {
	var description books.Book
	if r.Book != nil {
		description, r.Files, err = r.Book.describe()
	} else {
		description, err = books.Read(bytes.NewReader(r.YAML), "book")
	}
	if err != nil {
		return nil, err
	}
	if !description.Seeded {
		description.Seed = r.Seed
	}
	messages, count := []message{}, 0
	s.meter.set(event{Text: "Making the first puzzle"})
	made, err := assemble.Book(ctx, description, assemble.Options{
		Plugins: s.plugins, Open: r.openFile,
		Note: func(n formats.Note) { messages = append(messages, noteMessage(n)) },
		Progress: func(done, total int) {
			count = done
			s.meter.set(event{fmt.Sprintf("%d of %d puzzles", done, total), &done, total})
		},
	})
	if err != nil {
		return nil, err
	}
	var pdf bytes.Buffer
	err = made.WritePDF(&pdf)
	return object{"pdf": pdf.Bytes(), "puzzles": count, "messages": messages}, err
}

// openFile also goes by the last part of a path, since a browser tells no more of a file's name.
func (r *request) openFile(name string) (io.ReadCloser, string, error) {
	for _, known := range []string{name, path.Base(name)} {
		if file, ok := r.Files[known]; ok {
			return io.NopCloser(bytes.NewReader(file)), known, nil
		}
	}
	return nil, name, errors.New("choose it together with the book's own file")
}
