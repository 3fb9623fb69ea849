// Package ordering has the flags that say what to generate, and the series of puzzles that a seed
// then gives. The generate command, the web page and a book's chapters share them.
package ordering

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/puzzles"
)

// Declare adds the flags that fill in an order.
func Declare(flags *flag.FlagSet, order *puzzles.Order) {
	flags.Func("size", "make square grids of `N` rows, or rectangles of ROWSxCOLUMNS", func(text string) error { return setSize(order, text) })
	flags.Var((*difficulty)(&order.Difficulty), "difficulty", "the grade of the puzzles")
	flags.Func("ops", "the `operators` that clues may use, such as '+-'", func(text string) error {
		if order.Operators = text; text == "" {
			return errors.New("it needs at least one operator")
		}
		return nil
	})
}

func setSize(order *puzzles.Order, text string) error {
	rows, columns, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !both {
		columns = rows
	}
	var errRows, errColumns error
	order.Size, errRows = strconv.Atoi(strings.TrimSpace(rows))
	order.Columns, errColumns = strconv.Atoi(strings.TrimSpace(columns))
	if errRows != nil || errColumns != nil || min(order.Size, order.Columns) < 1 {
		return errors.New("it must be a whole number above 0, or two such as 10x18")
	}
	return nil
}

type difficulty puzzles.Difficulty

func difficulties() (names []string) {
	for d := puzzles.Easy; d <= puzzles.Extreme; d++ {
		names = append(names, d.String())
	}
	return names
}

func (*difficulty) Type() string { return strings.Join(difficulties(), "|") }

func (d *difficulty) String() string {
	if *d == 0 {
		return ""
	}
	return puzzles.Difficulty(*d).String()
}

func (d *difficulty) Set(text string) error {
	if *d = difficulty(1 + slices.Index(difficulties(), strings.ToLower(text))); *d == 0 {
		return fmt.Errorf("it must be one of %s", strings.Join(difficulties(), ", "))
	}
	return nil
}

// Adopt returns a kind's generator, and adds the kind's flags if they reach that.
// Flags that only say how to read stay out, as do those whose names are taken.
func Adopt(kind puzzles.Plugin, flags *flag.FlagSet) puzzles.Generator {
	plugin, own := kind, flag.NewFlagSet(kind.Name, flag.ContinueOnError)
	// Flags may wrap the generator that it finds, so nil cannot mark one that it has left alone.
	// Functions compare only by their code, and no plug-in's generator has this one's.
	plugin.Generate = func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		return kind.Generate(ctx, order, random)
	}
	before := reflect.ValueOf(plugin.Generate).Pointer()
	if plugin.Flags != nil {
		plugin.Flags(own, &plugin)
	}
	own.VisitAll(func(f *flag.Flag) {
		if reflect.ValueOf(plugin.Generate).Pointer() != before && flags.Lookup(f.Name) == nil {
			flags.Var(f.Value, f.Name, f.Usage)
		}
	})
	if plugin.GenerateFlags == nil {
		return plugin.Generate
	}
	// A program may have copied a plug-in and replaced its Generate, which must then still serve.
	wishes := flag.NewFlagSet(kind.Name, flag.ContinueOnError)
	obeying, wished := plugin.GenerateFlags(wishes), false
	wishes.VisitAll(func(f *flag.Flag) {
		if flags.Lookup(f.Name) == nil {
			flags.Var(watched{f.Value, &wished}, f.Name, f.Usage)
		}
	})
	return func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		if wished {
			return obeying(ctx, order, random)
		}
		return plugin.Generate(ctx, order, random)
	}
}

// A watched flag notes that it was given.
type watched struct {
	flag.Value
	given *bool
}

func (w watched) Set(text string) error {
	*w.given = true
	return w.Value.Set(text)
}

func (w watched) IsBoolFlag() bool {
	b, ok := w.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

// Type keeps the help from showing a value after a switch.
func (w watched) Type() string {
	if w.IsBoolFlag() {
		return "bool"
	}
	return "value"
}
