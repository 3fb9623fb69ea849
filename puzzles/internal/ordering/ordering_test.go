package ordering

import (
	"context"
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/puzzles"
)

func TestGenerateServesUnlessAFlagAsksForAnother(t *testing.T) {
	making := func(text string) puzzles.Generator {
		return func(context.Context, puzzles.Order, *rand.Rand) (puzzles.Generated, error) {
			return puzzles.Generated{Text: text}, nil
		}
	}
	kind := puzzles.Plugin{Generate: making("plain"), GenerateFlags: func(flags *flag.FlagSet) puzzles.Generator {
		flags.Bool("fancy", false, "")
		return making("fancy")
	}}
	for args, want := range map[string]string{"": "plain", "--fancy": "fancy"} {
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		generate := Adopt(kind, flags)
		if err := flags.Parse(strings.Fields(args)); err != nil {
			t.Fatal(err)
		}
		if made, err := generate(t.Context(), puzzles.Order{}, nil); err != nil || made.Text != want {
			t.Errorf("%q makes %q, %v", args, made.Text, err)
		}
	}
}

func TestAKindsFlagsAreTakenOnlyIfTheyReachItsGenerator(t *testing.T) {
	for name, test := range map[string]struct {
		change func(p *puzzles.Plugin)
		taken  bool
	}{
		"left":     {func(*puzzles.Plugin) {}, false},
		"replaced": {func(p *puzzles.Plugin) { p.Generate = numbersBelow(1) }, true},
		"wrapped": {func(p *puzzles.Plugin) {
			if inner := p.Generate; inner != nil {
				p.Generate = func(ctx context.Context, order puzzles.Order, random *rand.Rand) (puzzles.Generated, error) {
					return inner(ctx, order, random)
				}
			}
		}, true},
	} {
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		generate := Adopt(puzzles.Plugin{Generate: numbersBelow(1), Flags: func(own *flag.FlagSet, p *puzzles.Plugin) {
			own.Bool("own", false, "")
			test.change(p)
		}}, flags)
		made, err := generate(t.Context(), puzzles.Order{}, rand.New(rand.NewPCG(1, 1)))
		if taken := flags.Lookup("own") != nil; taken != test.taken || err != nil || made.Text != "0" {
			t.Errorf("%s: the flag is taken: %v, and the puzzle is %q, %v", name, taken, made.Text, err)
		}
	}
}
