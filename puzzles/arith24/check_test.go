package arith24_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/arith24"
)

func game(target int64, numbers ...int64) arith24.Game {
	return arith24.Game{Numbers: numbers, Target: target}
}

func TestCheck(t *testing.T) {
	classic := game(24, 6, 7, 4, 1)
	negating := arith24.Game{Numbers: []int64{4, 6}, Target: -24, Negate: true}
	for _, test := range []struct {
		game         arith24.Game
		answer, want string // want is "" for a right answer
	}{
		{classic, "4/(7/6-1)", ""},
		{classic, " 4 ÷ [7:6 − A] = 24 ", ""},
		{game(26, 13, 3, 1), "k x (3-a) => 26", ""},
		{game(-24, -3, 8), "8*-3", ""},
		{game(6, -3, 3), "3-(-3)", ""},
		{game(1, 8, 4, 2), "8/4/2", ""},
		{game(math.MinInt64, math.MinInt64, 1), "-9223372036854775808*1", ""},
		{negating, "-(4*6)", ""},
		{negating, "4*-6", ""},
		{negating, "--4*6", "it makes 24, not -24"},
		{game(-24, 4, 6), "-4*6", "it uses a unary minus, which is not allowed"},
		{game(-24, 4, 6), "-(4*6)", "it uses a unary minus, which is not allowed"},
		{game(5, -3, 8), "8-3", "it uses 3, which is not in the hand"},
		{game(81, 1, 81, 1, 1), "81*1", "it leaves 1 1 unused"},
		{game(0, 1<<32, 1<<32), "4294967296*4294967296", "it makes 18446744073709551616, not 0"},
		{game(1, 1), "18446744073709551617", "it uses 18446744073709551617, which is not in the hand"},
		{game(24, 3, 3, 8), "8/(3-3)", "it divides by zero at character 2"},
		{arith24.Game{Numbers: []int64{4, 6}, Target: 24, Operators: "+-"}, "4*6", "it uses *, which is not allowed"},
		{classic, "4/(7/6+1)", "it makes 24/13, not 24"},
		{classic, "6*4*1*1", "it uses 1 more often than the hand has it"},
		{classic, "17+6+4", "it uses 17, which is not in the hand"},
		{classic, "4/(7/6-1)=25", "it makes 24, but claims 25"},
		{classic, "4/(7/6-1)=24+1", "it uses 1 more often than the hand has it"},
		{classic, "4/(7/6-1)=", "it ends where a number should follow"},
		{classic, " ", "it is empty"},
		{classic, "4/(7/6-1", "it ends where an operator or ')' should follow"},
		{classic, "4/(7/6-1]", "it has ']' at character 9, where an operator or ')' should be"},
		{classic, "4/7)", "it has ')' at character 4, where an operator should be"},
		{classic, "4 7", "it has '7' at character 3, where an operator should be"},
		{classic, "4**7", "it has '*' at character 3, where a number should be"},
		{classic, "4+\x1b", `it has '\x1b' at character 3, where a number should be`},
		{classic, strings.Repeat("(", 900), "it nests brackets or signs more than 50 deep"},
		{classic, strings.Repeat("-", 900), "it nests brackets or signs more than 50 deep"},
		{classic, strings.Repeat("1+", 900), "it is longer than 1000 characters"},
	} {
		got := ""
		if err := test.game.Check(test.answer); err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%.40q for %+v: got %q, want %q", test.answer, test.game, got, test.want)
		}
	}
}

// No text is right for a hand that has no solution.
func FuzzCheck(f *testing.F) {
	for _, answer := range []string{"(1+1)*(1+1)", "1/(1-1)+1 = 24", "-[A×{1}]−1:1", "11+11", "1+1=2(1+1)=4 then 4,0", "1/1 = 0 1/1\n-1"} {
		f.Add(answer)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		err := arith24.Game{Numbers: []int64{1, 1, 1, 1}, Target: 24, Negate: true}.Check(answer)
		if err == nil || strings.ContainsAny(fmt.Sprint(err), "\x1b\n\r") {
			t.Errorf("%q gives error %q", answer, err)
		}
	})
}
