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
