package arith24_test

import (
	"flag"
	"math"
	"math/big"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cpsolve/cpsolve/puzzles/arith24"
)

func TestMain(m *testing.M) {
	// Defaults only: the command line is parsed later.
	for name, value := range map[string]string{"rapid.seed": "24", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// drawHand favours equal cards, and numbers whose products wrap to 0 or just overflow.
func drawHand(t *rapid.T, least int64, most int) []int64 {
	large := []int64{1 << 31, 1 << 32, 1<<32 + 1, 1 << 62, 3037000500, math.MaxInt64, math.MaxInt64 - 1, 1<<31 - 1, 1, 2}
	if least < 0 {
		large = append(large, math.MinInt64, -1<<32, -1, 0)
	}
	card := rapid.SampledFrom([]*rapid.Generator[int64]{
		rapid.Int64Range(max(least, 0), 3), rapid.Int64Range(least, 13), rapid.SampledFrom(large),
	}).Draw(t, "cards")
	size := most - rapid.IntRange(0, 2*most-1).Draw(t, "fewer")/2
	return rapid.SliceOfN(card, size, size).Draw(t, "hand")
}

// drawTarget mostly takes what some expression makes, also if that is only so after wrapping.
func drawTarget(t *rapid.T, expressions []expression) int64 {
	targets := []int64{0, 24}
	for _, e := range expressions {
		if e.value.IsInt() {
			targets = append(targets, int64(new(big.Int).And(e.value.Num(), new(big.Int).SetUint64(math.MaxUint64)).Uint64()))
		}
	}
	return targets[rapid.Uint64().Draw(t, "target")*0x9e3779b97f4a7c15>>33%uint64(len(targets))]
}

func TestGameAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		numbers := drawHand(t, -4, 4)
		ops := rapid.OneOf(rapid.Just(15), rapid.IntRange(1, 15)).Draw(t, "operators")
		rules := bruteRules{negate: rapid.Bool().Draw(t, "negate")}
		for i, symbol := range "+-*/" {
			if ops>>i&1 == 1 {
				rules.ops += string(symbol)
			}
		}
		rules.integers = rapid.Bool().Draw(t, "whole") && ops>>2 != 2
		made := rules.everything(numbers)
		for range 4 {
			target := drawTarget(t, made[len(made)-1])
			compareGame(t, arith24.Game{Numbers: numbers, Target: target, Operators: rules.ops, Negate: rules.negate, Whole: rules.integers}, made[len(made)-1])
		}
	})
}

func TestFiveCardsAgreeWithBruteForce(t *testing.T) {
	for _, game := range []arith24.Game{
		{Numbers: []int64{2, 2, 3, 3, 7}, Operators: "+-*/"},
		{Numbers: []int64{0, 0, 1, 5, -5}, Operators: "-/"},
		{Numbers: []int64{1, 2, 3, 4, 6}, Operators: "-*"},
		{Numbers: []int64{1, 2, 4, 6, 9}, Operators: "+-*/", Whole: true},
	} {
		made := bruteRules{ops: game.Operators, integers: game.Whole}.everything(game.Numbers)
		for _, game.Target = range []int64{0, 1, -7, 24} {
			compareGame(t, game, made[len(made)-1])
		}
	}
}

func compareGame(t rapid.TB, game arith24.Game, expressions []expression) {
	rules := bruteRules{ops: game.Operators, negate: game.Negate, integers: game.Whole}
	var texts []string
	var got []uint64
	for text, err := range game.Solve(background) {
		if err != nil {
			t.Fatal(err)
		}
		e, unused, err := rules.replay(game.Numbers, text)
		if err != nil || unused > 0 || e.value.Cmp(new(big.Rat).SetInt64(game.Target)) != 0 {
			t.Fatalf("%+v: %s makes %v and leaves %d cards: %v", game, text, e.value, unused, err)
		}
		if err := game.Check(text); err != nil {
			t.Fatalf("%+v: Check refuses %s: %v", game, text, err)
		}
		texts, got = append(texts, text), append(got, e.function())
	}
	want := functionsFor(game.Target, expressions)
	slices.Sort(got)
	// Where x and -x are both cards, the text "-x" does not say which is negated.
	ambiguous := game.Negate && slices.ContainsFunc(game.Numbers, func(x int64) bool { return x > 0 && slices.Contains(game.Numbers, -x) })
	if len(got) != len(want) || !ambiguous && !slices.Equal(got, want) {
		t.Fatalf("%+v has %d solutions, but got %d: %s", game, len(want), len(got), strings.Join(texts, "  "))
	}
}

func TestCountdownAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := bruteRules{ops: rapid.SampledFrom([]string{"+-*/", "+-*/", "+-*/", "+-*", "+*/", "+-", "*/", "+*"}).Draw(t, "operators"), wholeOnly: true}
		numbers := drawHand(t, 1, 4)
		made := rules.everything(numbers)
		all := slices.Concat(made...)
		for offset := range int64(4) {
			round := arith24.Countdown{Numbers: numbers, Target: max(1, drawTarget(t, all)+offset/2*offset), Operators: rules.ops}
			compareCountdown(t, round, all)
			compareClosest(t, round, made)
		}
	})
}

func compareCountdown(t rapid.TB, round arith24.Countdown, all []expression) {
	var got []uint64
	spare := len(round.Numbers)
	for text, err := range round.Solve(background) {
		if err != nil {
			t.Fatal(err)
		}
		e, unused, err := bruteRules{ops: round.Operators, wholeOnly: true}.replay(round.Numbers, text)
		if err != nil || unused > spare || e.value.Cmp(new(big.Rat).SetInt64(round.Target)) != 0 {
			t.Fatalf("%+v: %s makes %v and leaves %d cards, after %d: %v", round, text, e.value, unused, spare, err)
		}
		if err := round.Check(text); err != nil {
			t.Fatalf("%+v: Check refuses %s: %v", round, text, err)
		}
		spare, got = unused, append(got, e.function())
	}
	slices.Sort(got)
	if want := functionsFor(round.Target, all); !slices.Equal(got, want) {
		t.Fatalf("%+v has %d solutions, but got %d or others", round, len(want), len(got))
	}
}

func compareClosest(t rapid.TB, round arith24.Countdown, made [][]expression) {
	best, err := round.Closest(background)
	if err != nil {
		t.Fatal(err)
	}
	e, unused, err := bruteRules{ops: round.Operators, wholeOnly: true}.replay(round.Numbers, best.Expression)
	if err != nil || e.value.Cmp(new(big.Rat).SetUint64(best.Value)) != 0 {
		t.Fatalf("%+v: %+v makes %v: %v", round, best, e.value, err)
	}
	distance := func(e expression) *big.Int { return new(big.Int).Sub(e.value.Num(), big.NewInt(round.Target)) }
	for set, expressions := range made {
		for _, other := range expressions {
			nearer := distance(e).CmpAbs(distance(other))
			if nearer > 0 || nearer == 0 && bits.OnesCount(uint(set)) < len(round.Numbers)-unused {
				t.Fatalf("%+v: %v from cards %b beats %+v", round, other.value, set, best)
			}
		}
	}
}
