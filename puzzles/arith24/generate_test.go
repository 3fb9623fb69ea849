package arith24_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats/hands"
	"github.com/cpsolve/cpsolve/puzzles"
	"github.com/cpsolve/cpsolve/puzzles/arith24"
	"github.com/cpsolve/cpsolve/puzzles/internal/ordering"
)

func withFlags(t *testing.T, plugin puzzles.Plugin, args string) puzzles.Plugin {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	plugin.Flags(flags, &plugin)
	if err := flags.Parse(strings.Fields(args)); err != nil {
		t.Fatal(err)
	}
	return plugin
}

func TestGeneratedHandsHaveTheirGradeAndObeyTheirRules(t *testing.T) {
	for _, test := range []struct {
		plugin puzzles.Plugin
		flags  string
		size   int
		rules  bruteRules
	}{
		{arith24.Plugin, "", 4, bruteRules{ops: "+-*/"}},
		{arith24.Plugin, "--whole --target 36", 4, bruteRules{ops: "+-*/", integers: true}},
		{arith24.Plugin, "--ops +-* --target 30", 4, bruteRules{ops: "+-*"}},
		{arith24.CountdownPlugin, "--ops +-*", 6, bruteRules{ops: "+-*", wholeOnly: true}},
	} {
		for difficulty := puzzles.Easy; difficulty <= puzzles.Extreme; difficulty++ {
			series := ordering.Series{Generate: withFlags(t, test.plugin, test.flags).Generate, Order: puzzles.Order{Size: test.size, Difficulty: difficulty}}
			for made, err := range series.First(background, 3) {
				if err != nil {
					t.Fatalf("%s %s, %v: %v", test.plugin.Name, test.flags, difficulty, err)
				}
				hand, err := hands.Parse(made.Text)
				if err != nil || len(hand.Numbers) != test.size {
					t.Fatalf("%q: %v", made.Text, err)
				}
				var answer string
				request := puzzles.Request{Limit: 1, Each: func(a puzzles.Answer) bool { answer = a.Data().(string); return true }}
				if _, err := puzzles.Solve(background, made.Puzzle, request); err != nil {
					t.Fatal(err)
				}
				if e, _, err := test.rules.replay(hand.Numbers, answer); err != nil || !e.value.IsInt() || e.value.Num().Int64() != hand.Target {
					t.Errorf("%s: %s makes %v: %v", made.Text, answer, e.value, err)
				}
				again, _ := withFlags(t, test.plugin, test.flags+" --grade").Parse([]string{made.Text})
				result, err := puzzles.Solve(background, again, request)
				if err != nil || !slices.ContainsFunc(result.Remarks, func(r puzzles.Remark) bool { return r.Data == difficulty.String() }) {
					t.Errorf("%s is not %v: %+v, %v", made.Text, difficulty, result.Remarks, err)
				}
				if test.plugin.Name == "24" && test.flags == "" {
					whole := bruteRules{ops: "+-*/", integers: true}.everything(hand.Numbers)
					if needsFractions := functionsFor(24, whole[15]) == nil; needsFractions != (difficulty == puzzles.Extreme) {
						t.Errorf("%s is %v, but needs fractions: %v", made.Text, difficulty, needsFractions)
					}
				}
			}
		}
	}
}

func TestWholeSolutionsAvoidNegativeSteps(t *testing.T) {
	for _, numbers := range [][]int64{{1, 1, 3, 13}, {2, 5, 8, 9}, {3, 5, 7, 13}, {4, 7, 9, 12}} {
		for text, err := range (arith24.Game{Numbers: numbers, Target: 24, Whole: true}).Solve(background) {
			if _, _, fault := (bruteRules{ops: "+-*/", wholeOnly: true}).replay(numbers, text); err != nil || fault != nil {
				t.Error(numbers, err, fault)
			}
		}
	}
}
