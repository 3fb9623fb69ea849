package assemble

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/ordering"
)

// seedStride parts the seeds of one book's series, and keeps them clear of the next book's.
const seedStride = 0x9e3779b97f4a7c15

func (a *assembly) planGenerating(ctx context.Context, c *chapter, seed uint64) {
	flags := flag.NewFlagSet(c.plugin.Name, flag.ContinueOnError)
	c.series = ordering.Series{Kind: c.plugin.Name, Seed: seed, Jobs: a.Jobs}
	ordering.Declare(flags, &c.series.Order)
	generate := ordering.Adopt(c.plugin, flags)
	if a.setFlags(c, flags) && c.Count < 1 {
		a.faults = append(a.faults, c.Start.Fault("the chapter does not say how many puzzles it has", `add a "count", or a "file" to read`))
	}
	c.series.Generate = func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		ctx, free := a.timed(ctx)
		defer free()
		made, err := generate(ctx, order, random)
		return made, cmp.Or(ctx.Err(), err)
	}
	// With one seed, chapters that differ only in the kind's own flags would share their answers.
	for _, earlier := range a.chapters {
		if earlier.series.Kind == c.series.Kind && earlier.series.Order == c.series.Order {
			c.series.Seed += seedStride
		}
	}
	c.next, c.stop = iter.Pull2(withSpares(ctx, c.series, c.Count))
}

// withSpares yields a series' first puzzles, and then others without end, to replace those that the book has already.
func withSpares(ctx context.Context, series ordering.Series, count int) iter.Seq2[puzzles.Generated, error] {
	return func(yield func(puzzles.Generated, error) bool) {
		for made, err := range series.First(ctx, count) {
			if !yield(made, err) || err != nil {
				return
			}
		}
		series.Seed = ^series.Seed
		series.First(ctx, math.MaxInt)(yield)
	}
}

// generate returns a chapter's next puzzle that is new to the book.
func (a *assembly) generate(ctx context.Context, c *chapter) (entry, error) {
	for repeats := 0; ; repeats++ {
		made, err, _ := c.next()
		if err != nil && repeats > 0 {
			err = fmt.Errorf("%w, and none may repeat in a book", err)
		}
		if err != nil {
			return entry{}, err
		}
		e, err := a.solve(ctx, made)
		if _, repeated := a.seen[e.fingerprint()]; err != nil || !repeated {
			a.seen[e.fingerprint()] = formats.Position{}
			return e, err
		}
	}
}
