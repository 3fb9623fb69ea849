package kenken

import (
	"io"
	"iter"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/cages"
	"github.com/cpsolve/cpsolve/formats/sudoku"
	"github.com/cpsolve/cpsolve/formats/variants"
)

// An entry is a puzzle that has been read, and how to write it.
type entry struct {
	notes []formats.Note
	write func() error
}

// A converter writes KenKen and whole Killers in the forms of package cages, and any other Sudoku as a variant.
type converter struct {
	to       cages.Format
	options  cages.Options
	sudoku   bool // what has no cages is read as Sudoku, and all is written as a variant
	syntaxes []variants.Syntax

	out   io.Writer
	cages *cages.Writer
	// started says that something has been written, and cagesStarted that the writer of cages knows it.
	started, cagesStarted bool
}

func (c *converter) read(r io.Reader, name string) iter.Seq2[entry, error] {
	return variants.ReadMixed(r, name, c.syntaxes, func(p variants.Puzzle) entry {
		if c.options.Transpose || c.options.Values != nil {
			return entry{p.Notes, func() error {
				return &formats.Fault{Position: p.Start, Cause: "--transpose and --values do not apply to a variant"}
			}}
		}
		return c.variantEntry(p)
	}, c.readOthers)
}

func (c *converter) readOthers(r io.Reader, name string) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		if c.sudoku && !c.options.Sums {
			for p, err := range sudoku.Read(r, name, sudoku.Options{}) {
				if !yield(c.variantEntry(variants.FromSudoku(p)), err) {
					return
				}
			}
			return
		}
		for p, err := range cages.Read(r, name, c.options) {
			e := entry{p.Notes, func() error { return c.writeCages(p) }}
			if err == nil && (p.Partial || c.sudoku) {
				var killer variants.Puzzle
				killer, err = variants.FromKiller(p, c.syntaxes)
				e = c.variantEntry(killer)
			}
			if !yield(e, err) {
				return
			}
		}
	}
}

func (c *converter) variantEntry(p variants.Puzzle) entry {
	return entry{p.Notes, func() error {
		switch err := p.Validate(c.syntaxes); {
		case err != nil:
			return err
		case c.to == cages.JSON:
			return variants.WriteJSON(c.out, p, c.syntaxes)
		case c.to != cages.YAML:
			return &formats.Fault{Position: p.Start, Cause: "the " + string(c.to) + " format cannot carry a variant Sudoku", Hint: "yaml and json can"}
		}
		if err := c.separate(); err != nil {
			return err
		}
		return variants.WriteYAML(c.out, p, c.syntaxes)
	}}
}

func (c *converter) writeCages(p cages.Puzzle) error {
	if c.to == cages.YAML && !c.cagesStarted {
		if err := c.separate(); err != nil {
			return err
		}
		c.cagesStarted = true
	}
	return c.cages.Write(p)
}

// separate goes before each YAML document.
func (c *converter) separate() (err error) {
	if c.started {
		_, err = io.WriteString(c.out, "---\n")
	}
	c.started = true
	return err
}
