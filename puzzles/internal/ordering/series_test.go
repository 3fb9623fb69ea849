package ordering

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func numbersBelow(n int) puzzles.Generator {
	return func(_ context.Context, _ puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
		return puzzles.Generated{Text: strconv.Itoa(random.IntN(n))}, nil
	}
}

func textsOf(ctx context.Context, s Series, n int) (texts []string, err error) {
	for made, err := range s.First(ctx, n) {
		if err != nil {
			return texts, err
		}
		texts = append(texts, made.Text)
	}
	return texts, nil
}

func TestSeriesIsTheSameOnAnyThreads(t *testing.T) {
	s := Series{Generate: numbersBelow(30), Seed: 1}
	short, _ := textsOf(t.Context(), s, 20)
	s.Jobs = 5
	all, err := textsOf(t.Context(), s, 31)
	if len(short) != 20 || len(all) != 30 || !slices.Equal(short, all[:20]) {
		t.Errorf("one thread gave %v, and five gave %v", short, all)
	}
	if err == nil || !strings.Contains(err.Error(), "only 30 different") {
		t.Errorf("asking for too many gave %v", err)
	}
}

func TestSeriesDependsOnTheWholeOrder(t *testing.T) {
	seen := map[string]bool{}
	for _, s := range []Series{
		{},
		{Seed: 1},
		{Kind: "other"},
		{Order: puzzles.Order{Size: 5}},
		{Order: puzzles.Order{Size: 5, Columns: 6}},
		{Order: puzzles.Order{Difficulty: puzzles.Easy}},
		{Order: puzzles.Order{Difficulty: puzzles.Hard}},
	} {
		s.Generate = numbersBelow(1 << 30)
		texts, err := textsOf(t.Context(), s, 1)
		if err != nil || seen[texts[0]] {
			t.Fatalf("%+v gave %v, %v", s, texts, err)
		}
		seen[texts[0]] = true
	}
}
