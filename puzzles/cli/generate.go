package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cpsolve/cpsolve/internal/stall"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
	"github.com/cpsolve/cpsolve/puzzles/internal/svg"
)

// maxRepeats is how many puzzles in a row may be ones already printed, before a small kind counts as used up.
const maxRepeats = 200

// A generation is one run of the generate command.
type generation struct {
	*app
	generator          puzzles.Generator
	order              puzzles.Order
	difficulty, format choice
	seed               uint64
	seeded             bool
	limit, jobs        int
	timeout            time.Duration
	panels             []svg.Panel
}

// generatePlugin returns the generate command, or nothing if no plug-in has a generator.
func (a *app) generatePlugin() []puzzles.Plugin {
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
		Usage:   strings.Join(kinds, "|"),
		Summary: "Make new puzzles that have exactly one solution",
		Help:    "One seed gives the same puzzles on any number of threads.",
		Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
			g := &generation{app: a}
			g.declare(flags)
			p.Run = func(ctx context.Context, args []string, _ puzzles.Streams) int {
				if err := g.settle(args, kinds); err != nil {
					return a.fail(fmt.Errorf("generate: %w", err))
				}
				return g.run(ctx)
			}
		},
	}}
}

func (g *generation) declare(flags *flag.FlagSet) {
	g.format = oneOf("text", "svg")
	for d := puzzles.Easy; d <= puzzles.Extreme; d++ {
		g.difficulty.allowed = append(g.difficulty.allowed, d.String())
	}
	flags.Func("size", "make grids of `N` rows", func(text string) (err error) {
		if g.order.Size, err = strconv.Atoi(text); err != nil || g.order.Size < 1 {
			return errors.New("it must be a whole number above 0")
		}
		return nil
	})
	flags.Var(&g.difficulty, "difficulty", "the grade of the puzzles")
	flags.Func("ops", "the `operators` that clues may use, such as '+-'", func(text string) error {
		if g.order.Operators = text; text == "" {
			return errors.New("it needs at least one operator")
		}
		return nil
	})
	flags.Func("seed", "make the puzzles that belong to seed `S` (default random)", func(text string) (err error) {
		if g.seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return errors.New("it must be a whole number from 0 to 2^64-1")
		}
		g.seeded = true
		return nil
	})
	flags.IntVar(&g.limit, "limit", 1, "make `N` different puzzles")
	flags.Var(&g.format, "format", "how to print the puzzles")
	flags.IntVar(&g.jobs, "jobs", min(runtime.GOMAXPROCS(0), maxJobs), "use `N` threads")
	flags.DurationVar(&g.timeout, "timeout", 0, "give up if one puzzle takes this `time`, such as 2s")
}

func (g *generation) settle(args, kinds []string) error {
	switch {
	case len(args) != 1 || !slices.Contains(kinds, args[0]):
		return fmt.Errorf("name one kind of puzzle: %s", strings.Join(kinds, " or "))
	case g.limit < 1:
		return errors.New("--limit must be at least 1")
	case g.jobs < 1 || g.jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case g.timeout < 0:
		return errors.New("--timeout cannot be negative")
	case g.format.value == "svg" && g.limit > maxPictures:
		return errSheetFull
	}
	g.generator = g.plugins[slices.IndexFunc(g.plugins, func(p puzzles.Plugin) bool { return p.Name == args[0] })].Generate
	g.order.Difficulty = puzzles.Difficulty(1 + slices.Index(g.difficulty.allowed, g.difficulty.value))
	if !g.seeded {
		g.seed = uint64(rand.Uint32())
	}
	return nil
}

func (g *generation) run(ctx context.Context) int {
	count, err := g.printAll(ctx)
	if g.panels != nil {
		g.console.print([]byte(svg.Sheet(g.panels)))
	}
	if !g.seeded && count > 0 {
		g.console.warn(fmt.Sprintf("%s: generate: --seed %d makes the same again\n", g.name, g.seed))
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

// A madePuzzle is the outcome of one call of the generator.
type madePuzzle struct {
	puzzles.Generated
	picture string
	err     error
}

// printAll has workers make puzzles 0, 1, 2 and so on, each from its own
// randomness, and prints them in that order, so that threads change nothing.
func (g *generation) printAll(ctx context.Context) (count int, err error) {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	busy := make(chan struct{}, g.jobs)
	var ahead []chan madePuzzle
	printed := map[[sha256.Size]byte]bool{}
	for index, repeats := uint64(0), 0; count < g.limit; {
		// Work runs ahead only while the next puzzle to print is not ready.
		for ; len(ahead) == 0 || len(ahead[0]) == 0 && len(ahead) < min(4*g.jobs, g.limit-count); index++ {
			result, number := make(chan madePuzzle, 1), index
			ahead = append(ahead, result)
			busy <- struct{}{}
			workers.Go(func() { result <- g.makeOne(ctx, number); <-busy })
		}
		made := <-ahead[0]
		if ahead = ahead[1:]; made.err != nil {
			return count, made.err
		}
		if hash := sha256.Sum256([]byte(made.Text)); !printed[hash] {
			printed[hash], count, repeats = true, count+1, 0
			g.printOne(made, count)
		} else if repeats++; repeats == maxRepeats {
			return count, fmt.Errorf("found only %d different puzzles of this kind", count)
		}
	}
	return count, nil
}

func (g *generation) makeOne(ctx context.Context, index uint64) (made madePuzzle) {
	if g.timeout > 0 {
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, g.timeout, errTimeout)
		defer cancel()
		defer stall.Watch(ctx)()
	}
	defer guard.Recover(&made.err)
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %d", g.seed, index))))
	if made.Generated, made.err = g.generator(ctx, g.order, random); ctx.Err() != nil {
		made.err = context.Cause(ctx)
	}
	if made.err == nil && g.format.value == "svg" {
		_, view := rulesOf(&entry{puzzle: made.Puzzle})
		if picture, ok := view.(puzzles.Picture); ok {
			made.picture = picture.SVG()
		} else {
			made.err = errNoPicture
		}
	}
	return made
}

func (g *generation) printOne(made madePuzzle, number int) {
	switch text := safeLines(made.Text) + "\n"; {
	case made.picture != "":
		caption := fmt.Sprintf("No. %d", number)
		if made.Difficulty != 0 {
			caption += ": " + made.Difficulty.String()
		}
		g.panels = append(g.panels, svg.Panel{Picture: made.picture, Caption: caption})
	case number > 1 && strings.Count(text, "\n") > 1:
		g.console.print([]byte("---\n" + text))
	default:
		g.console.print([]byte(text))
	}
}
