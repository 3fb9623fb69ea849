package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/cpsolve/cpsolve/formats/books"
	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/ordering"
	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

// A generation is one run of the generate command.
type generation struct {
	press
	kind           puzzles.Plugin
	series         ordering.Series
	format         choice
	limit, perPage int
	panels         []svg.Panel
}

// generatePlugin returns the generate command, or nothing if no plug-in has a
// generator. The command line says whose flags it takes besides its own.
func (a *app) generatePlugin(commandLine []string) []puzzles.Plugin {
	var kinds []string
	for _, p := range a.plugins {
		if p.Generate != nil {
			kinds = append(kinds, p.Name)
		}
	}
	if kinds == nil {
		return nil
	}
	return []puzzles.Plugin{{
		Name:    "generate",
		Usage:   "KIND",
		Summary: "Make new puzzles: grids with exactly one solution, or solvable hands",
		Help: "KIND is one of: " + strings.Join(kinds, ", ") + ".\n" +
			"A kind may have further flags, which \"generate KIND --help\" shows.\n" +
			"One seed gives the same puzzles on any number of threads.",
		Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
			g := &generation{press: press{app: a, command: "generate"}}
			g.declare(flags)
			g.adopt(findKind(commandLine, kinds, flags), flags)
			g.declareLater(flags)
			p.Run = func(ctx context.Context, args []string, _ puzzles.Streams) int {
				if err := g.settle(args, kinds); err != nil {
					return a.fail(fmt.Errorf("generate: %w", err))
				}
				return g.run(ctx)
			}
		},
	}}
}

var pdfFlags = []string{"output", "paper", "per-page"}

// findKind returns the first of the kinds that is named other than as a flag's value.
func findKind(args, kinds []string, flags *flag.FlagSet) string {
	for i := 0; i < len(args); i++ {
		if slices.Contains(kinds, args[i]) {
			return args[i]
		}
		if name := strings.TrimLeft(args[i], "-"); isFlag(args[i]) && (flags.Lookup(name) != nil || slices.Contains(pdfFlags, name)) {
			i++
		}
	}
	return ""
}

func (g *generation) adopt(kind string, flags *flag.FlagSet) {
	if at := slices.IndexFunc(g.plugins, func(p puzzles.Plugin) bool { return p.Name == kind }); at >= 0 {
		g.kind = g.plugins[at]
		g.series.Kind, g.series.Generate = kind, ordering.Adopt(g.kind, flags)
	}
}

func (g *generation) declare(flags *flag.FlagSet) {
	g.format = oneOf("text", "svg", "pdf")
	ordering.Declare(flags, &g.series.Order)
	g.press.declare(flags)
	flags.IntVar(&g.limit, "limit", 1, "make `N` different puzzles")
	flags.Var(&g.format, "format", "how to print the puzzles")
}

// declareLater adds the flags of --format pdf, but for those whose names the kind has taken.
func (g *generation) declareLater(flags *flag.FlagSet) {
	later := flag.NewFlagSet("", flag.ContinueOnError)
	g.declarePDF(later)
	later.Func("per-page", "put `N` puzzles on each page of the PDF", func(text string) (err error) {
		if g.perPage, err = strconv.Atoi(text); err != nil || g.perPage < 1 || g.perPage > books.MaxPerPage {
			return fmt.Errorf("it must be a whole number from 1 to %d", books.MaxPerPage)
		}
		return nil
	})
	later.VisitAll(func(f *flag.Flag) {
		if flags.Lookup(f.Name) == nil {
			flags.Var(f.Value, f.Name, f.Usage)
		}
	})
}

func (g *generation) settle(args, kinds []string) error {
	switch {
	case len(args) != 1 || args[0] != g.series.Kind || g.series.Generate == nil:
		return fmt.Errorf("name one kind of puzzle: %s", strings.Join(kinds, ", "))
	case g.limit < 1:
		return errors.New("--limit must be at least 1")
	case g.format.value == "svg" && g.limit > maxPictures:
		return errSheetFull
	case g.format.value != "pdf" && (g.output != "" || g.paper.value != "" || g.perPage != 0):
		return errors.New("--output, --paper and --per-page need --format pdf")
	}
	return g.press.settle()
}

func (g *generation) run(ctx context.Context) int {
	if g.format.value == "pdf" {
		return g.printPDF(ctx)
	}
	g.series.Seed, g.series.Jobs, g.series.Generate = g.seed, g.jobs, g.timed(g.series.Generate)
	count, err := g.printAll(ctx)
	if g.panels != nil {
		g.console.print([]byte(svg.Sheet(g.panels)))
	}
	if count > 0 {
		g.tellSeed()
	}
	return g.end(ctx, err, count, g.limit)
}

// printPDF makes a book of one chapter, whose puzzles are those that the other formats give.
func (g *generation) printPDF(ctx context.Context) int {
	kind, order := g.kind, g.series.Order
	kind.Generate, kind.Flags, kind.GenerateFlags = g.series.Generate, nil, nil
	chapter := books.Chapter{Kind: books.Word{Text: kind.Name}, Count: g.limit, PerPage: g.perPage}
	add := func(key, value string, given bool) {
		if given {
			chapter.Options = append(chapter.Options, books.Option{Key: books.Word{Text: key}, Value: books.Word{Text: value}})
		}
	}
	add("size", fmt.Sprintf("%dx%d", order.Size, order.Columns), order.Size != 0)
	add("difficulty", order.Difficulty.String(), order.Difficulty != 0)
	add("ops", order.Operators, order.Operators != "")
	return g.print(ctx, books.Book{Title: cmp.Or(kind.Title, kind.Name), Plain: true, Chapters: []books.Chapter{chapter}}, []puzzles.Plugin{kind}, nil)
}

func (g *generation) printAll(ctx context.Context) (count int, err error) {
	for made, err := range g.series.First(ctx, g.limit) {
		if err == nil {
			err = guard.Call(func() error { return g.printOne(made, count+1) })
		}
		if err != nil {
			return count, err
		}
		count++
	}
	return count, nil
}

// timed gives each call of a generator the time that --timeout allows.
func (g *generation) timed(generate puzzles.Generator) puzzles.Generator {
	if g.timeout == 0 {
		return generate
	}
	return func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		ctx, cancel := context.WithTimeoutCause(ctx, g.timeout, errTimeout)
		defer cancel()
		defer stall.Watch(ctx)()
		made, err := generate(ctx, order, random)
		return made, cmp.Or(context.Cause(ctx), err)
	}
}

func (g *generation) printOne(made puzzles.Generated, number int) error {
	switch text := safeLines(made.Text) + "\n"; {
	case g.format.value == "svg":
		_, view := rulesOf(&entry{puzzle: made.Puzzle})
		picture, ok := view.(puzzles.Picture)
		if !ok {
			return errNoPicture
		}
		caption := fmt.Sprintf("No. %d", number)
		if made.Difficulty != 0 {
			caption += ": " + made.Difficulty.String()
		}
		g.panels = append(g.panels, svg.Panel{Picture: picture.SVG(), Caption: caption})
	case number > 1 && strings.Count(text, "\n") > 1:
		g.console.print([]byte("---\n" + text))
	default:
		g.console.print([]byte(text))
	}
	return nil
}
