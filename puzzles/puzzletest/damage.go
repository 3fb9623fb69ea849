package puzzletest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/guard"
)

const (
	damageTrials = 150
	// damageTime is enough to build a model and start on it. Its answer is not judged.
	damageTime = 2 * time.Millisecond
)

// slips are what a damaged sample gains.
var slips = []string{"", " ", "\n", "\n\n", "0", "9", "-1", "99999999999999999999", "x", "Z", "=", ",", "é", "\x00", "\xff"}

// checkDamage reads and starts to solve many slightly wrong copies of a sample.
func checkDamage(plugin puzzles.Plugin, sample Sample) error {
	random := rand.New(rand.NewPCG(1, 2))
	for range damageTrials {
		damaged := damage(sample, random)
		list, err := load(plugin, damaged)
		for i := 0; i < len(list) && err == nil; i++ {
			err = try(list[i])
		}
		// The engine reports a panic in a constraint as an error of its own.
		if guard.IsPanic(err) || err != nil && strings.Contains(err.Error(), "panic") {
			return fmt.Errorf("on the input %q %q: %w", damaged.Input, damaged.Args, err)
		}
	}
	return nil
}

func try(p puzzles.Puzzle) error {
	ctx, cancel := context.WithTimeout(context.Background(), damageTime)
	defer cancel()
	_, err := puzzles.Solve(ctx, p, puzzles.Request{Limit: 1, Each: func(a puzzles.Answer) bool {
		_, _ = a.Text(), a.Data()
		return false
	}})
	return err
}

func damage(s Sample, random *rand.Rand) Sample {
	switch {
	case s.Input != "":
		s.Input = damageText(s.Input, random)
	case len(s.Args) == 0:
		s.Args = []string{damageText("", random)}
	case random.IntN(4) == 0:
		s.Args = s.Args[:random.IntN(len(s.Args))]
	default:
		s.Args = slices.Clone(s.Args)
		at := random.IntN(len(s.Args))
		s.Args[at] = damageText(s.Args[at], random)
	}
	return s
}

// damageText cuts a text short, or puts a slip in place of a few bytes.
func damageText(text string, random *rand.Rand) string {
	at := random.IntN(len(text) + 1)
	if random.IntN(5) == 0 {
		return text[:at]
	}
	return text[:at] + slips[random.IntN(len(slips))] + text[min(len(text), at+random.IntN(3)):]
}
