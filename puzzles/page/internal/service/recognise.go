package service

import (
	"context"
	"strings"
	"time"

	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/internal/verdict"
)

const (
	// sampledLines and sampledPuzzles are how much of a text each kind tries to read.
	sampledLines, sampledPuzzles = 20_000, 20
	// provedPuzzles is how many must be proved unique, within patience, for their kind to be beyond doubt.
	provedPuzzles, patience = 3, 2 * time.Second
)

// otherKinds names those, besides the source's own, that read most of a text's puzzles. A note or a bad
// puzzle does not rule a kind out, or one slip would hand the text to a kind that is easier to please.
// Kinds that take words are left out, since any text is some.
func (s *Service) otherKinds(from source) []string {
	names, text := []string{}, firstLines(from.Text, sampledLines)
	for _, k := range s.all() {
		if k.Name == from.Kind || k.Read == nil {
			continue
		}
		sample, good := k.read(text, sampledPuzzles), 0
		for _, r := range sample {
			if r.err == nil {
				good++
			}
		}
		if 2*good >= len(sample) {
			names = append(names, k.Name)
		}
	}
	return names
}

func firstLines(text string, count int) string {
	end := 0
	for line := range strings.Lines(text) {
		if count--; count < 0 {
			break
		}
		end += len(line)
	}
	return text[:end]
}

// sureKind returns the only one of the kinds if the text's first puzzles are proper ones of it, or else "".
// That one kind reads a text is not enough: a mistyped puzzle of another seldom has exactly one solution.
func (s *Service) sureKind(ctx context.Context, names []string, text string) string {
	if len(names) != 1 {
		return ""
	}
	k, err := s.kind(names[0], nil)
	if err != nil {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for _, r := range k.read(text, provedPuzzles) {
		if r.err != nil {
			return ""
		}
		result, err := puzzles.Solve(ctx, r.Puzzle, puzzles.Request{Limit: verdict.UniqueLimit})
		if err != nil || verdict.Of(result, verdict.UniqueLimit) != verdict.One {
			return ""
		}
	}
	return k.Name
}
