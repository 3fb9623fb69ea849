package cages

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats"
)

// Read yields the puzzles in r, one at a time. The name stands for the file
// in positions. A bad puzzle yields a [formats.Faults], with a Puzzle that has
// only its Start, and reading goes on. Input with no puzzle yields one error.
func Read(r io.Reader, name string, options Options) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		lines := formats.NewLineReader(r, name)
		var block []formats.Line
		for found := false; ; {
			line, err := lines.Next()
			if err == nil && line.Text != "---" {
				if line.Text != "" {
					block = append(block, line)
				}
				continue
			}
			if len(block) > 0 && !yield(readClean(block, options)) {
				return
			}
			found, block = found || len(block) > 0, nil
			if errors.Is(err, io.EOF) {
				if !found {
					yield(Puzzle{}, formats.Faults{formats.Line{File: name, Number: 1}.Fault(0, "no puzzle found", "")})
				}
				return
			}
		}
	}
}

func readClean(block []formats.Line, options Options) (Puzzle, error) {
	p := Puzzle{Start: block[0].At(0), Values: options.Values}
	for _, line := range block {
		label, clue, isClue := strings.Cut(line.Text, "=")
		if !isClue {
			labels := strings.Fields(line.Text)
			if len(labels) == 1 {
				labels = strings.Split(labels[0], "")
			}
			for column, label := range labels {
				i := slices.IndexFunc(p.Cages, func(c Cage) bool { return c.Label == label })
				if i < 0 {
					i, p.Cages = len(p.Cages), append(p.Cages, Cage{Label: label, Position: line.At(0)})
				}
				p.Cages[i].Cells = append(p.Cages[i].Cells, Cell{p.Size, column})
			}
			p.Size++
			continue
		}
		i := slices.IndexFunc(p.Cages, func(c Cage) bool { return c.Label == label })
		target, err := strconv.ParseInt(clue[:max(0, len(clue)-1)], 10, 64)
		if i < 0 || err != nil || p.Cages[i].Op != 0 {
			return Puzzle{Start: p.Start}, formats.Faults{line.Fault(0, "bad clue", "")}
		}
		c := &p.Cages[i]
		c.Op, c.Target, c.Position, c.Source = Op(clue[len(clue)-1]), target, line.At(0), line.Text
		if len(c.Cells) == 1 {
			c.Op = Given
		}
	}
	return p, p.Validate()
}
