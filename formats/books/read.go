package books

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/tree"
)

const (
	version      = 1
	maxChapters  = 200
	maxTextBytes = 1000
	maxKeys      = 50
)

var (
	bookKeys    = []string{"version", "title", "subtitle", "author", "paper", "seed", "title_page", "answers", "chapters"}
	chapterKeys = []string{"title", "kind", "file", "count", "per_page"}
)

// Read reads one book. The name stands for the file in positions. An error is a [formats.Faults].
func Read(r io.Reader, name string) (Book, error) {
	document, fault := readLines(r, name)
	if fault != nil {
		return Book{}, formats.Faults{fault}
	}
	root, fault := document.Root()
	if fault != nil {
		return Book{}, formats.Faults{fault}
	}
	d := reader{Document: document}
	b := d.book(root)
	if err := d.faults.Take(); err != nil {
		return Book{}, err
	}
	return b, nil
}

func readLines(r io.Reader, name string) (*tree.Document, *formats.Fault) {
	d, lines, ended := &tree.Document{}, formats.NewLineReader(r, name), false
	for size := 0; ; {
		line, err := lines.Next()
		body := strings.TrimSpace(line.Text)
		switch size += len(line.Text) + 1; {
		case errors.Is(err, io.EOF) && d.Lines == nil:
			return nil, &formats.Fault{Position: formats.Position{File: name, Line: 1, Column: 1}, Cause: "the file describes no book: it is empty"}
		case errors.Is(err, io.EOF):
			return d, nil
		case err != nil:
			return nil, scan.AsFault(err)
		case size > formats.MaxPuzzleBytes:
			return nil, line.Fault(0, fmt.Sprintf("the file is longer than the limit of %d bytes", formats.MaxPuzzleBytes), "")
		case strings.TrimRight(line.Text, " ") == "---":
			ended = d.Lines != nil
		case body == "", body[0] == '#' && (d.Lines == nil || ended):
		case ended:
			return nil, line.Fault(0, `a file describes one book, but there is more after "---"`, "")
		default:
			d.Flow = d.Flow || d.Lines == nil && body[0] == '{'
			d.Lines = append(d.Lines, withPlainSpaces(line))
		}
	}
}

// withPlainSpaces mends the spaces of a copy from a web page. Dashes and quotation marks stay, since titles are printed.
func withPlainSpaces(line formats.Line) *scan.Line {
	line.Text = strings.ReplaceAll(line.Text, "\u00a0", " ")
	indent := len(line.Text) - len(strings.TrimLeft(line.Text, " \t"))
	return &scan.Line{Line: line, Source: line.Text, Body: strings.TrimSpace(line.Text), Indent: indent}
}

type reader struct {
	*tree.Document
	faults scan.Faults
}

func (d *reader) word(node *yaml.Node) Word {
	line, offset := d.Locate(node)
	return Word{Text: node.Value, Position: line.At(offset), Source: line.Source}
}

func (d *reader) report(node *yaml.Node, cause, hint string) {
	d.faults.Add(d.FaultAt(node, cause, hint))
}

// A field is one key of a mapping, and its value.
type field struct {
	name       string // as a flag is spelled
	key, value *yaml.Node
}

// fields gives a mapping's fields, or reports why the node is no good as the thing named.
func (d *reader) fields(node *yaml.Node, thing, example string) (fields []field, ok bool) {
	if node = tree.Resolved(node); node.Kind != yaml.MappingNode {
		d.report(node, thing+" must be keys with values", "such as "+example)
		return nil, false
	}
	entries := tree.Entries(node, flagName)
	if len(entries) > 2*maxKeys {
		d.report(node, fmt.Sprintf("%s has more than the limit of %d keys", thing, maxKeys), "")
		return nil, false
	}
	for pair := range slices.Chunk(entries, 2) {
		if name := flagName(pair[0].Value); find(fields, name) == nil {
			fields = append(fields, field{name, pair[0], pair[1]})
		} else {
			d.report(pair[0], "the key "+scan.Quote(pair[0].Value)+" is repeated", `each chapter begins with "- "`)
		}
	}
	return fields, true
}

func find(fields []field, name string) *yaml.Node {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.name == name }); i >= 0 {
		return fields[i].value
	}
	return nil
}

func (d *reader) book(root *yaml.Node) (b Book) {
	fields, ok := d.fields(root, "a book", `"version: 1" and "chapters:"`)
	if !ok {
		return b
	}
	if stated := find(fields, "version"); stated == nil {
		d.report(root, `the key "version" is missing`, fmt.Sprintf(`begin the book with "version: %d"`, version))
	} else if fault := d.CheckVersion(stated, version); fault != nil {
		d.faults.Add(fault)
		return b
	}
	for _, f := range fields {
		switch f.name {
		case "version":
		case "title":
			b.Title = d.text(f).Text
		case "subtitle":
			b.Subtitle = d.text(f).Text
		case "author":
			b.Author = d.text(f).Text
		case "paper":
			b.Paper = d.text(f)
		case "seed":
			b.Seed, b.Seeded = d.number(f, 0, 1<<64-1), true
		case "title-page":
			b.Plain = !d.truth(f)
		case "answers":
			b.NoAnswers = !d.truth(f)
		case "chapters":
			b.Chapters = d.chapters(f)
		default:
			d.faults.Add(d.word(f.key).Unknown("key", bookKeys))
		}
	}
	if find(fields, "chapters") == nil && !d.faults.Any() {
		d.report(root, "the book has no chapters", `list them under "chapters:"`)
	}
	return b
}

func (d *reader) chapters(f field) (chapters []Chapter) {
	if f.value.Kind != yaml.SequenceNode || len(f.value.Content) == 0 {
		d.report(f.key, "chapters must be a list of one or more", `begin each with "- ", as in "- {kind: sudoku, count: 12}"`)
		return nil
	}
	total := 0
	for i, node := range f.value.Content {
		c := d.chapter(node)
		if total += c.Count; total > MaxPuzzles || i == maxChapters {
			d.report(node, fmt.Sprintf("the book is past the limit of %d chapters or %d puzzles", maxChapters, MaxPuzzles), "")
			return nil
		}
		chapters = append(chapters, c)
	}
	return chapters
}

func (d *reader) chapter(node *yaml.Node) Chapter {
	c := Chapter{Start: d.word(node)}
	fields, ok := d.fields(node, "a chapter", "{kind: sudoku, count: 12}")
	for _, f := range fields {
		switch f.name {
		case "title":
			c.Title = d.text(f).Text
		case "kind":
			c.Kind = d.text(f)
		case "file":
			c.File = d.text(f)
		case "count":
			c.Count = int(d.number(f, 1, MaxPuzzles))
		case "per-page":
			c.PerPage = int(d.number(f, 1, MaxPerPage))
		default:
			c.Options = append(c.Options, Option{d.word(f.key), d.flagValue(f)})
		}
	}
	if ok && find(fields, "kind") == nil {
		fault := c.Start.Fault("the chapter has no kind", `add one, such as "kind: sudoku"`)
		for _, o := range c.Options {
			if scan.Nearest(o.Key.Text, chapterKeys) == "kind" {
				fault = o.Unknown(nil)
			}
		}
		d.faults.Add(fault)
	}
	return c
}
