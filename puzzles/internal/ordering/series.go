package ordering

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"math/rand/v2"
	"sync"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

// maxRepeats is how many puzzles in a row may be ones already made, before a small kind counts as used up.
const maxRepeats = 200

// A Series is the numbered, distinct puzzles that belong to one seed and one order.
// Series that differ in kind or order have unrelated puzzles, even with one seed.
type Series struct {
	// Kind is the plug-in's name, and Generate is its generator.
	Kind     string
	Generate puzzles.Generator
	Order    puzzles.Order
	Seed     uint64
	// Jobs is the number of threads, by default one. It does not change the puzzles.
	Jobs int
}

type generation struct {
	puzzles.Generated
	err error
}

// First yields the first n puzzles in order, or ends early with an error. That
// is the generator's, or ctx's cause, or says that the kind has no more puzzles.
func (s Series) First(ctx context.Context, n int) iter.Seq2[puzzles.Generated, error] {
	return func(yield func(puzzles.Generated, error) bool) {
		caller := ctx // one job never runs ahead, so it needs no cancelling
		ctx, cancel := context.WithCancel(caller)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer cancel()
		busy := make(chan struct{}, max(s.Jobs, 1))
		var ahead []chan generation
		seen := map[[sha256.Size]byte]bool{}
		for index, repeats := 0, 0; len(seen) < n; {
			// Work runs ahead only while the next puzzle is not ready.
			for ; len(ahead) == 0 || len(ahead[0]) == 0 && len(ahead) < min(4*cap(busy), n-len(seen)); index++ {
				result, number := make(chan generation, 1), index
				ahead = append(ahead, result)
				if s.Jobs <= 1 {
					result <- s.generate(caller, number)
					continue
				}
				busy <- struct{}{}
				workers.Go(func() { result <- s.generate(ctx, number); <-busy })
			}
			made := <-ahead[0]
			ahead = ahead[1:]
			switch hash := sha256.Sum256([]byte(made.Text)); {
			case made.err != nil:
				yield(puzzles.Generated{}, made.err)
				return
			case !seen[hash]:
				if seen[hash], repeats = true, 0; !yield(made.Generated, nil) {
					return
				}
			default:
				if repeats++; repeats == maxRepeats {
					yield(puzzles.Generated{}, fmt.Errorf("found only %d different puzzles of this kind", len(seen)))
					return
				}
			}
		}
	}
}

// generate gives each puzzle its own randomness, so that threads change nothing.
func (s Series) generate(ctx context.Context, index int) (made generation) {
	defer guard.Recover(&made.err)
	order := s.Order
	if order.Columns == order.Size {
		order.Columns = 0
	}
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %d %q %v", s.Seed, index, s.Kind, order))))
	if made.Generated, made.err = s.Generate(ctx, order, random); ctx.Err() != nil {
		made.err = context.Cause(ctx)
	}
	return made
}
