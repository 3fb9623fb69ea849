package arith24_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/arith24"
)

type checker interface{ Check(answer string) error }

func TestAnswersAsPupilsWriteThem(t *testing.T) {
	run, eights, fives := game(24, 1, 2, 3, 4), game(24, 3, 3, 8, 8), game(24, 1, 5, 5, 5)
	whole := arith24.Game{Numbers: []int64{3, 3, 8, 8}, Target: 24, Whole: true}
	round := arith24.Countdown{Numbers: []int64{3, 6, 10, 25, 50, 100}, Target: 156}
	for _, test := range []struct {
		game         checker
		answer, want string // want is "" for a right answer
	}{
		{run, "4(1+2+3)", ""},
		{run, "(1+2+3)4", ""},
		{run, "(1+3) (2+4) = 24", ""},
		{run, "24 = 4*(1+2+3)", ""},
		{run, "24 = 4*6 = 4*(1+2+3)", ""},
		{run, "=4*(1+2+3)", ""},
		{run, "4*(1+2+3)\n= 4*6\n= 24.", ""},
		{run, "1+2=3, 3+3=6, 6x4=24", ""},
		{run, "1+2=3,3+3=6,6x4=24", ""},
		{run, "A+2=3; Then 3+3=6 and then 6×4=24", ""},
		{run, "1+2=3\r\n(3+3)*4=24", ""},
		{run, "1+2=3 (3+3)*4=24", ""},
		{run, "1+3=4 2+4=6 4x6=24", ""},
		{run, "1+2=3+3=6x4=24", ""},
		{run, "2*3=6*1=6*4=24", ""},
		{run, "6=1+2+3, 24=6*4", ""},
		{eights, "8/3=8/3, 3-8/3=1/3, 8÷1/3=24", ""},
		{eights, "8:3 = 2 2/3, 3 - 2 2/3 = 1/3, 8/(1/3) = 24", ""},
		{fives, "1/5=0.2, 5-0.2=4.8x5=24", ""},
		{fives, "1:5=0,2; 5-0,2=4,8; 4,8*5=24", ""},
		{game(24, 1, 1, 3, 13), "1-3=-2 1-13=-12 -2x-12=24", ""},
		{game(16, 8, 2, 2, 2), "8/2(2+2)", ""},
		{game(1, 8, 2, 2, 2), "8/2(2+2)", ""},
		{game(2, 8, 2, 2, 2), "8/2(2+2)", "it makes 16, not 2; and if a/b(c) means a/(b*c), it makes 1, not 2"},
		{run, "1+2=3, 3+3=7, 7x4=24", "the step 3+3 = 7 is false: 3+3 makes 6"},
		{run, "1+2=4+3=6x4=24", "the step 1+2 = 4+3 is false: 1+2 makes 3"},
		{run, "4*(1+2+3) = 4*5 = 24", "the step 4*(1+2+3) = 4*5 is false: 4*(1+2+3) makes 24"},
		{run, "24 = 4*(1+2)+3", "it makes 15, not 24"},
		{run, "2+3=5, 5*5=25, 25-1=24", "in 5*5, it uses 5 more often than the hand and the steps give it"},
		{run, "1+2=3, 6*4=24", "in 6*4, it uses 6, which is neither in the hand nor an earlier result"},
		{run, "2*3=6, 6*4=24", "it leaves 1 unused"},
		{run, "24", "it uses 24, which is not in the hand"},
		{run, "24 = 24", "it uses 24, which is not in the hand"},
		{eights, "8/3=2.67, 3-2.67=0.33, 8/0.33=24", "the step 8/3 = 2.67 is false: 8/3 makes 8/3"},
		{run, "1" + strings.Repeat("=1 (1)", 12), "it can be read in more than 1000 ways"},
		{whole, "8/(3-8/3)", "it makes 8/3 on the way, which is not a whole number"},
		{round, "3x50=150+6=156", ""},
		{round, "10*100=1,000, 1,000/25=40, 3*50+6=156", ""},
		{round, "3*50+10", "it makes 160, which is 4 away from 156"},
		{round, "3*50 = 156", "it makes 150, which is 6 away from 156"},
		{round, "3*50+3+3", "it uses 3 more often than the hand has it"},
		{round, "6-50+100+100", "it uses 100 more often than the hand has it"},
		{round, "6-10+3*50", "it makes -4 on the way, which is not positive"},
		{round, "25/10*6", "it makes 5/2 on the way, which is not a whole number"},
	} {
		got := ""
		if err := test.game.Check(test.answer); err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%.60q for %+v: got %q, want %q", test.answer, test.game, got, test.want)
		}
	}
}

// playSteps joins all the cards at random, and returns the steps and each one's value.
func playSteps(random *rand.Rand, cards []int64) (text string, values []*big.Rat) {
	var pool []*big.Rat
	for _, card := range cards {
		pool = append(pool, big.NewRat(card, 1))
	}
	separator := []string{", ", ",", "; ", "\n", " then ", " "}[random.IntN(6)]
	for len(pool) > 1 {
		random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
		x, y, op := pool[0], pool[1], random.IntN(4)
		if op == 3 && y.Sign() == 0 {
			continue
		}
		z := []func(z, x, y *big.Rat) *big.Rat{(*big.Rat).Add, (*big.Rat).Sub, (*big.Rat).Mul, (*big.Rat).Quo}[op](new(big.Rat), x, y)
		if n := len(values); n == 0 || x != values[n-1] || random.IntN(2) == 0 {
			text += separator + x.RatString()
		}
		text += fmt.Sprintf("%c%s=%s", []rune("+-x÷")[op], y.RatString(), z.RatString())
		pool, values = append(pool[2:], z), append(values, z)
	}
	return strings.TrimPrefix(text, separator), values
}

func drawCards(random *rand.Rand, size int) (cards []int64) {
	for range size {
		cards = append(cards, 1+random.Int64N(9))
	}
	return cards
}

func TestTrueStepsAreRightForTheirOwnTargetAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 9))
	for range 400 {
		cards := drawCards(random, 2+random.IntN(4))
		text, values := playSteps(random, cards)
		last := values[len(values)-1]
		target := new(big.Int).Quo(last.Num(), last.Denom()).Int64()
		if err := game(target, cards...).Check(text); (err == nil) != last.IsInt() {
			t.Fatalf("%v => %d: %q gives %v", cards, target, text, err)
		}
		for _, other := range []arith24.Game{game(target+1, cards...), game(target, append(cards, 1)...), game(target, cards[1:]...)} {
			// A step such as 2x1=2 also reads as 2=2 restated, so a card too few can still be right.
			if other.Check(text) != nil {
				continue
			}
			if _, unsolvable := other.First(background); unsolvable != nil || other.Target != target {
				t.Fatalf("%q is right for %+v", text, other)
			}
		}
		positive := !slices.ContainsFunc(values, func(x *big.Rat) bool { return !x.IsInt() || x.Sign() <= 0 })
		if err := (arith24.Countdown{Numbers: cards, Target: target}).Check(text); positive && err != nil {
			t.Fatalf("Countdown %v => %d: %q gives %v", cards, target, text, err)
		}
	}
}

// However an answer is garbled, it is right only for a target that brute force can make under the same rules.
func TestGarbledStepsNeverMakeTheImpossible(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 9))
	right := 0
	for range 80 {
		cards := drawCards(random, 3)
		free, integers := bruteRules{ops: "+-*/"}.everything(cards)[7], bruteRules{ops: "+-*/", integers: true}.everything(cards)[7]
		positive := slices.Concat(bruteRules{ops: "+-*/", wholeOnly: true}.everything(cards)...)
		for range 40 {
			text, values := playSteps(random, slices.Concat(cards[:2], drawCards(random, random.IntN(2)), cards[2:][:random.IntN(2)]))
			if at := random.IntN(len(text)); random.IntN(2) == 0 {
				text = text[:at] + string("123=, ()-/."[random.IntN(11)]) + text[at+random.IntN(2):]
			}
			target := values[len(values)-1].Num().Int64()
			for i, c := range []checker{game(target, cards...), arith24.Game{Numbers: cards, Target: target, Whole: true}, arith24.Countdown{Numbers: cards, Target: target}} {
				if c.Check(text) != nil {
					continue
				}
				if right++; functionsFor(target, [][]expression{free, integers, positive}[i]) == nil {
					t.Fatalf("%q is right for %+v", text, c)
				}
			}
		}
	}
	if right < 250 {
		t.Errorf("only %d answers were right, which tests little", right)
	}
}
