// Package arrangement is the arrange command, which lists the permutations or
// combinations of its arguments. Package engine/arrange does the same in Go.
package arrangement

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

// Plugin is the arrange command.
var Plugin = puzzles.Plugin{
	Name:    "arrange",
	Usage:   "ITEM...",
	Summary: "List permutations or combinations of items",
	Help: `Arrangements come in the order of the items given, and all are printed. A B C by 2:

  permutation-with-repetition   AA AB AC BA BB BC CA CB CC
  permutation                   AB AC BA BC CA CB
  combination-with-repetition   AA AB AC BB BC CC
  combination                   AB AC BC`,
	Title:    "Arrangements",
	Examples: []puzzles.Example{{Title: "Three letters", Text: "A B C"}},
	ListAll:  true,
	Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
		r := &request{length: -1}
		flags.Func("length", "choose `N` items (default as many as there are)", r.setLength)
		flags.Func("model", "the `kind` of arrangement, as listed above (default permutation-with-repetition)", r.setKind)
		p.Parse = r.parse
	},
}

// maxLength is package arrange's limit.
const maxLength = 1 << 20

type request struct {
	length int // -1 is the number of items
	kind   arrange.Kind
}

func (r *request) setLength(text string) (err error) {
	if r.length, err = strconv.Atoi(text); err != nil || r.length < 0 || r.length > maxLength {
		return fmt.Errorf("it must be a whole number from 0 to %d", maxLength)
	}
	return nil
}

func (r *request) setKind(name string) error {
	var names []string
	for r.kind = arrange.PermutationWithRepetition; r.kind <= arrange.Combination; r.kind++ {
		if r.kind.String() == name {
			return nil
		}
		names = append(names, r.kind.String())
	}
	return fmt.Errorf("it must be one of %s", strings.Join(names, ", "))
}

func (r *request) parse(items []string) (puzzles.Puzzle, error) {
	if len(items) == 0 {
		return puzzles.Puzzle{}, errors.New("there are no items to arrange: give some, such as A B C")
	}
	length := r.length
	if length < 0 {
		length = len(items)
	}
	all := arrange.Of(items, length, r.kind)
	view := puzzles.ViewFunc(func(s engine.Solution) puzzles.Answer { return chosen(all.Decode(s)) })
	return puzzles.Puzzle{Rules: func() (*engine.Model, puzzles.View) { return all.Model(), view }}, nil
}

type chosen []string

func (c chosen) Text() string { return formats.Safe(strings.Join(c, " ")) }
func (c chosen) Data() any    { return []string(c) }
