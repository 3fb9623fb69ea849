package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

// A generation is one run of the generate command.
type generation struct {
	*app
	series             puzzles.Series
	difficulty, format choice
	seeded             bool
	limit              int
	timeout            time.Duration
	panels             []svg.Panel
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
			g := &generation{app: a}
			g.declare(flags)
			g.adopt(findKind(commandLine, kinds, flags), flags)
			p.Run = func(ctx context.Context, args []string, _ puzzles.Streams) int {
				if err := g.settle(args, kinds); err != nil {
					return a.fail(fmt.Errorf("generate: %w", err))
				}
				return g.run(ctx)
			}
		},
	}}
}

// findKind returns the first of the kinds that is named other than as a flag's value.
func findKind(args, kinds []string, flags *flag.FlagSet) string {
	for i := 0; i < len(args); i++ {
		if slices.Contains(kinds, args[i]) {
			return args[i]
		}
		if isFlag(args[i]) && flags.Lookup(strings.TrimLeft(args[i], "-")) != nil {
			i++
		}
	}
	return ""
}

// adopt takes a kind's generator, and its flags if they reach that. Flags that only say how to read stay out.
func (g *generation) adopt(kind string, flags *flag.FlagSet) {
	at := slices.IndexFunc(g.plugins, func(p puzzles.Plugin) bool { return p.Name == kind })
	if at < 0 {
		return
	}
	plugin, own := g.plugins[at], flag.NewFlagSet(kind, flag.ContinueOnError)
	// Functions compare only by their code, and no plug-in's generator has this one's.
	plugin.Generate = func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		return g.plugins[at].Generate(ctx, order, random)
	}
	before := reflect.ValueOf(plugin.Generate).Pointer()
	if plugin.Flags != nil {
		plugin.Flags(own, &plugin)
	}
	g.series.Kind, g.series.Generate = kind, plugin.Generate
	own.VisitAll(func(f *flag.Flag) {
		if reflect.ValueOf(plugin.Generate).Pointer() != before && flags.Lookup(f.Name) == nil {
			flags.Var(f.Value, f.Name, f.Usage)
		}
	})
	if plugin.GenerateFlags != nil {
		g.series.Generate = plugin.GenerateFlags(flags)
	}
}

func (g *generation) setSize(text string) error {
	rows, columns, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !both {
		columns = rows
	}
	order := &g.series.Order
	var errRows, errColumns error
	order.Size, errRows = strconv.Atoi(rows)
	order.Columns, errColumns = strconv.Atoi(columns)
	if errRows != nil || errColumns != nil || min(order.Size, order.Columns) < 1 {
		return errors.New("it must be a whole number above 0, or two such as 10x18")
	}
	return nil
}

func (g *generation) declare(flags *flag.FlagSet) {
	g.format = oneOf("text", "svg")
	for d := puzzles.Easy; d <= puzzles.Extreme; d++ {
		g.difficulty.allowed = append(g.difficulty.allowed, d.String())
	}
	flags.Func("size", "make square grids of `N` rows, rectangles of ROWSxCOLUMNS, or hands of N cards", g.setSize)
	flags.Var(&g.difficulty, "difficulty", "the grade of the puzzles")
	flags.Func("ops", "the `operators` that clues may use, such as '+-'", func(text string) error {
		if g.series.Order.Operators = text; text == "" {
			return errors.New("it needs at least one operator")
		}
		return nil
	})
	flags.Func("seed", "make the puzzles that belong to seed `S` (default random)", func(text string) (err error) {
		if g.series.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("it must be a whole number from 0 to 2^64-1")
		}
		g.seeded = true
		return nil
	})
	flags.IntVar(&g.limit, "limit", 1, "make `N` different puzzles")
	flags.Var(&g.format, "format", "how to print the puzzles")
	flags.IntVar(&g.series.Jobs, "jobs", min(runtime.GOMAXPROCS(0), maxJobs), "use `N` threads")
	flags.DurationVar(&g.timeout, "timeout", 0, "give up if one puzzle takes this `time`, such as 2s")
}

func (g *generation) settle(args, kinds []string) error {
	switch {
	case len(args) != 1 || args[0] != g.series.Kind || g.series.Generate == nil:
		return fmt.Errorf("name one kind of puzzle: %s", strings.Join(kinds, ", "))
	case g.limit < 1:
		return errors.New("--limit must be at least 1")
	case g.series.Jobs < 1 || g.series.Jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case g.timeout < 0:
		return errors.New("--timeout cannot be negative")
	case g.format.value == "svg" && g.limit > maxPictures:
		return errSheetFull
	}
	g.series.Order.Difficulty = puzzles.Difficulty(1 + slices.Index(g.difficulty.allowed, g.difficulty.value))
	g.series.Generate = g.timed(g.series.Generate)
	if !g.seeded {
		g.series.Seed = uint64(rand.Uint32())
	}
	return nil
}

func (g *generation) run(ctx context.Context) int {
	count, err := g.printAll(ctx)
	if g.panels != nil {
		g.console.print([]byte(svg.Sheet(g.panels)))
	}
	if !g.seeded && count > 0 {
		g.console.warn(fmt.Sprintf("%s: generate: --seed %d makes the same again\n", g.name, g.series.Seed))
	}
	cause := "an interrupt"
	switch {
	case err == nil:
		return exitSolved
	case errors.Is(err, errTimeout):
		cause = "the time-out"
	case ctx.Err() == nil:
		return g.fail(fmt.Errorf("generate: %w", err))
	}
	g.console.warn(fmt.Sprintf("%s: generate: stopped by %s after %d of %d puzzles\n", g.name, cause, count, g.limit))
	return exitStopped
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
