package board

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/formats/boards"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/diagram"
	"github.com/cpsolve/cpsolve/puzzles/internal/wish"
)

// A Kind is one kind of pencil puzzle. It needs a Name, a Syntax and Describe.
type Kind struct {
	// Name is the subcommand, and Summary is its line in the list of commands.
	Name, Summary string
	// Title is its name in a book. Rules tells a player what to do, in a few sentences.
	Title, Rules string
	// MoreRules, if set, returns the sentences that one puzzle adds to Rules, such as what its settings mean.
	MoreRules func(layout *boards.Layout) []string
	// Syntax says what a file may hold.
	Syntax boards.Syntax
	// Check, if set, refuses a layout that the syntax allows but that means nothing: see [Board.Fault].
	Check func(b *Board) error
	// Describe adds the entries, the rules and the clues. It may run on several goroutines at once.
	Describe func(b *Board)
	// DrawCell, if set, draws a cell that is not blank. By default "x" is a block, and other text is written.
	DrawCell func(d *diagram.Diagram, c Cell, text string)
	// Drafter, if it has a Draw, lets the generate command make puzzles of this kind.
	Drafter Drafter
	// Examples are what the web page offers first.
	Examples []puzzles.Example
}

// Board returns the puzzle with the given layout.
func (k Kind) Board(layout *boards.Layout) *Board {
	b := New(layout)
	b.Draw(func(d *diagram.Diagram) { b.drawLayout(d, k.DrawCell) })
	k.Describe(b)
	b.Rules()
	return b
}

// Plugin returns the kind's command, for cli.Main.
func (k Kind) Plugin() puzzles.Plugin {
	return puzzles.Plugin{
		Name: k.Name, Group: "Pencil puzzles", Usage: "[FILE|LINK...]", Summary: k.Summary, Help: k.Rules, Title: k.Title, Rules: k.Rules,
		Read: k.reader(nil), Generate: k.generator(nil, new(wish.Symmetry)),
		Examples: k.Examples, Sizes: k.sizes(), Grades: k.Drafter.Grades,
		Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
			settings := k.declareSettings(flags)
			p.Read, p.Generate = k.reader(settings), k.generator(settings, new(wish.Symmetry))
			p.GenerateFlags = k.generateFlags(settings)
		},
	}
}

// sizes returns those to offer for generating, with the usual one first.
func (k Kind) sizes() []int {
	usual := cmp.Or(k.Drafter.Size, usualDraftSize)
	return append([]int{usual}, slices.DeleteFunc([]int{5, 6, 7, 8, 10, 12, 15}, func(size int) bool { return size == usual })...)
}

// declareSettings returns the map that will hold the settings given as flags.
func (k Kind) declareSettings(flags *flag.FlagSet) map[string]int {
	given := map[string]int{}
	for _, s := range k.Syntax.Settings {
		flags.Func(s.Name, s.Usage, func(text string) (err error) {
			if given[s.Name], err = strconv.Atoi(text); err != nil || given[s.Name] < s.Min || given[s.Name] > s.Max {
				return fmt.Errorf("it must be a whole number from %d to %d", s.Min, s.Max)
			}
			return nil
		})
	}
	return given
}

func (k Kind) reader(settings map[string]int) puzzles.Reader {
	return func(r io.Reader, name string) iter.Seq2[puzzles.Puzzle, error] {
		return func(yield func(puzzles.Puzzle, error) bool) {
			for layout, err := range k.Syntax.Read(r, name, settings) {
				if err == nil && k.Check != nil {
					err = k.Check(New(layout))
				}
				if !yield(k.puzzle(layout), err) {
					return
				}
			}
		}
	}
}

func (k Kind) puzzle(layout *boards.Layout) puzzles.Puzzle {
	p := puzzles.Puzzle{
		Rules: func() (*engine.Model, puzzles.View) { return k.Board(layout).Rules() },
		Start: layout.Start, Title: layout.Title, Notes: layout.Notes,
	}
	if k.MoreRules != nil {
		p.MoreRules = func() []string { return k.MoreRules(layout) }
	}
	return p
}
