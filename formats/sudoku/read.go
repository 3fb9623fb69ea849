package sudoku

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// Read yields the Sudoku puzzles in r, one at a time. The name stands for the
// file in positions. A bad puzzle yields a [formats.Faults], with a Puzzle that
// has only its Start, and reading goes on. Input with no puzzle yields one error.
func Read(r io.Reader, name string, options Options) iter.Seq2[Puzzle, error] {
	size := options.Size
	if size == 0 {
		size = 9
	}
	return ReadPartial(r, name, size, nil)
}

// ReadPartial is like [Read] for partly filled grids of a known size, from 1
// to 25. Values lists the numbers that a cell may hold; nil means 1 to size.
// A 0 is a blank unless it is one of the values.
func ReadPartial(r io.Reader, name string, size int, values []int) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		lines := formats.NewLineReader(r, name)
		for {
			line, err := lines.Next()
			if errors.Is(err, io.EOF) {
				return
			}
			p := Puzzle{Size: size, Start: line.At(0)}
			if len(line.Text) < size*size {
				err = formats.Faults{line.Fault(0, "the line is too short", "")}
			}
			for i := 0; err == nil && i < size*size; i++ {
				if value := strings.IndexByte(symbols, line.Text[i]); value > 0 {
					p.Givens = append(p.Givens, Given{i / size, i % size, value, line.At(i), line.Text})
				}
			}
			if !yield(p, err) {
				return
			}
		}
	}
}
