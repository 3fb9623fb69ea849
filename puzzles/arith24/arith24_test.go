package arith24_test

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/arrange"
	"github.com/cpsolve/cpsolve/puzzles/arith24"
)

var background = context.Background()

func allHands(least, most int64) iter.Seq[[]int64] {
	var cards []int64
	for card := least; card <= most; card++ {
		cards = append(cards, card)
	}
	return arrange.Of(cards, 4, arrange.CombinationWithRepetition).All()
}

// solvable returns the hands of four that make 24, and the number of all hands.
func solvable(t testing.TB, least, most int64) (hands []string, total int) {
	for hand := range allHands(least, most) {
		total++
		_, err := arith24.Game{Numbers: hand, Target: 24}.First(background)
		if err == nil {
			hands = append(hands, strings.Trim(fmt.Sprint(hand), "[]"))
		} else if !errors.Is(err, engine.ErrNoSolution) {
			t.Fatal(err)
		}
	}
	return hands, total
}

func TestPublishedNumbersOfSolvableHands(t *testing.T) {
	if hands, total := solvable(t, 1, 13); len(hands) != 1362 || total != 1820 {
		t.Errorf("%d of %d hands from 1-13 make 24, want 1362 of 1820", len(hands), total)
	}
	hands, total := solvable(t, 0, 9)
	if len(hands) != 466 || total != 715 {
		t.Errorf("%d of %d hands from 0-9 make 24, want 466 of 715", len(hands), total)
	}
	for n := 1; n <= 6; n++ {
		if run := fmt.Sprint(n, n+1, n+2, n+3); !slices.Contains(hands, run) {
			t.Errorf("%s does not make 24", run)
		}
	}
}

func TestPublishedListOfSolvableHands(t *testing.T) {
	file, err := os.Open("../../../shared/puzzles/public/tree-of-thought/24.csv")
	if err != nil {
		t.Skipf("the public list of hands is absent: %v", err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, row := range rows[1:] {
		want = append(want, row[1])
	}
	got, _ := solvable(t, 1, 13)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("our %d solvable hands differ from the published %d", len(got), len(want))
	}
}

func TestDistinctSolutions(t *testing.T) {
	for _, test := range []struct {
		game arith24.Game
		want int64
	}{
		{arith24.Game{Numbers: []int64{3, 3, 8, 8}, Target: 24}, 1},
		{arith24.Game{Numbers: []int64{4, 6, 7, 9}, Target: 24}, 1},
		{arith24.Game{Numbers: []int64{1, 2, 3, 4}, Target: 24}, 4},
		{arith24.Game{Numbers: []int64{2, 4, 8, 10}, Target: 24}, 11},
		{arith24.Game{Numbers: []int64{4, 6}, Target: -24}, 0},
		{arith24.Game{Numbers: []int64{4, 6}, Target: -24, Negate: true}, 1},
		{arith24.Game{Numbers: []int64{24}, Target: 24}, 1},
		{arith24.Game{Numbers: []int64{5, 5}, Target: 0}, 1},
		{arith24.Game{Numbers: []int64{1 << 32, 1 << 32}, Target: 0, Operators: "*"}, 0},
		{arith24.Game{Numbers: []int64{math.MinInt64}, Target: math.MinInt64, Negate: true}, 1},
		{arith24.Game{Numbers: []int64{1, 2, 3, 4, 5, 6}, Target: 9973}, 0},
		// With only zeros and no division, every function is a solution: series-parallel networks.
		{arith24.Game{Numbers: make([]int64, 8), Target: 0, Operators: "+*"}, 522},
	} {
		if got, err := test.game.Count(background); got != test.want || err != nil {
			t.Errorf("%+v has %d solutions, want %d; error %v", test.game, got, test.want, err)
		}
	}
}

func TestWorkersKeepSolutionsAndOrder(t *testing.T) {
	numbers := []int64{1, 2, 3, 3, 7, 7, 7}
	for name, solve := range map[string]func(context.Context, ...engine.Option) iter.Seq2[string, error]{
		"24":        arith24.Game{Numbers: numbers, Target: 24, Operators: "+-*"}.Solve,
		"Countdown": arith24.Countdown{Numbers: numbers, Target: 24}.Solve,
	} {
		var lists [2][]string
		for i := range lists {
			for text, err := range solve(background, engine.WithWorkers(1+2*i)) {
				if err != nil {
					t.Fatal(err)
				}
				lists[i] = append(lists[i], text)
			}
		}
		distinct := len(slices.Compact(slices.Sorted(slices.Values(lists[0]))))
		if !slices.Equal(lists[0], lists[1]) || distinct != len(lists[0]) || distinct == 0 {
			t.Errorf("%s: one worker gives %d solutions, %d of them distinct; three give %d", name, len(lists[0]), distinct, len(lists[1]))
		}
	}
}

func TestCountdownRounds(t *testing.T) {
	for _, test := range []struct {
		numbers []int64
		target  int64
		value   uint64
		cards   int
	}{
		{[]int64{1, 3, 7, 10, 25, 50}, 765, 765, 4},
		{[]int64{25, 50, 75, 100, 3, 6}, 952, 952, 6},
		{[]int64{50, 7, 4, 3, 2, 1}, 378, 378, 3},
		{[]int64{1, 2, 3, 4, 5, 6}, 999, 960, 6},
		{[]int64{2, 3, 5, 7, 11, 13}, math.MaxInt64, 30030, 6},
		{[]int64{1 << 32, 1 << 31}, math.MaxInt64, 1 << 63, 2},
	} {
		round := arith24.Countdown{Numbers: test.numbers, Target: test.target}
		best, err := round.Closest(background, engine.WithWorkers(2))
		if err != nil {
			t.Fatal(err)
		}
		e, unused, err := bruteRules{ops: "+-*/", wholeOnly: true}.replay(test.numbers, best.Expression)
		if err != nil || best.Value != test.value || e.value.Num().Uint64() != test.value || len(test.numbers)-unused != test.cards {
			t.Errorf("%+v: got %+v, want %d from %d numbers; error %v", round, best, test.value, test.cards, err)
		}
		text, err := round.First(background)
		if solved := test.value == uint64(test.target); solved && text != best.Expression || !solved && !errors.Is(err, engine.ErrNoSolution) {
			t.Errorf("%+v: the first solution is %q, %v", round, text, err)
		}
	}
}

func TestEightNumbersStopWhenTold(t *testing.T) {
	numbers := []int64{101, 103, 107, 109, 113, 127, 131, 137}
	ctx, cancel := context.WithTimeout(background, 20*time.Millisecond)
	defer cancel()
	if _, err := (arith24.Game{Numbers: numbers, Target: math.MaxInt64}).First(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("24 ended with %v", err)
	}
	if _, err := (arith24.Countdown{Numbers: numbers, Target: math.MaxInt64}).Closest(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Countdown ended with %v", err)
	}
}

func TestBadGamesAreErrors(t *testing.T) {
	type counter interface {
		Count(context.Context, ...engine.Option) (int64, error)
	}
	for want, game := range map[string]counter{
		"1 to 8 numbers, not 0":  arith24.Game{},
		"1 to 8 numbers, not 9":  arith24.Game{Numbers: make([]int64, 9)},
		"'^' is not an operator": arith24.Game{Numbers: []int64{1}, Operators: "+^"},
		"and 0 is not":           arith24.Countdown{Numbers: []int64{0, 1}, Target: 1},
		"and -1 is not":          arith24.Countdown{Numbers: []int64{1}, Target: -1},
	} {
		if _, err := game.Count(background); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got error %v, want %q", game, err, want)
		}
	}
}

func BenchmarkAllHands(b *testing.B) {
	for b.Loop() {
		solvable(b, 1, 13)
	}
}

func BenchmarkNoSolution(b *testing.B) {
	for n := 6; n <= 8; n++ {
		numbers := []int64{3, 7, 11, 19, 25, 50, 75, 101}[:n]
		b.Run(fmt.Sprint("24/", n), func(b *testing.B) {
			for b.Loop() {
				if _, err := (arith24.Game{Numbers: numbers, Target: 99_999_999_977}).First(background); !errors.Is(err, engine.ErrNoSolution) {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("countdown/", n), func(b *testing.B) {
			for b.Loop() {
				if _, err := (arith24.Countdown{Numbers: numbers, Target: 99_999_999_977}).Closest(background); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
