package cli

import (
	"flag"
	"strconv"
	"strings"
	"testing"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/puzzles"
)

// noting makes a plug-in whose puzzles each have a note, which is unsure if the line is "guess".
func noting() puzzles.Plugin {
	return perLine(func(text string) puzzles.Puzzle {
		p := upTo(1, number)
		p.Notes = []formats.Note{{Position: formats.Position{File: "f", Line: 7, Column: 2}, Text: text, Unsure: text == "guess"}}
		return p
	})
}

func TestStrictRefusesWhatIsUnsure(t *testing.T) {
	if r := runPlugin(noting(), "guess\n", "--count"); r != (ran{0, "1\n", "f:7:2: note: guess\n"}) {
		t.Errorf("without --strict: %+v", r)
	}
	for _, jobs := range []string{"1", "2"} {
		r := runPlugin(noting(), "guess\nfact\n", "--strict", "--format", "json", "--jobs", jobs)
		first, second, _ := strings.Cut(r.output, "\n")
		if r.status != 2 || !strings.HasSuffix(first, `"status":"invalid","count":0,"complete":false,"error":"f:7:2: guess"}`) ||
			!strings.Contains(second, `"solved"`) || strings.Count(r.messages, "guess") != 1 || !strings.Contains(r.messages, "note: fact") {
			t.Errorf("--jobs %s: %+v", jobs, r)
		}
	}
}

func TestAPluginsOwnStrictWins(t *testing.T) {
	plugin := puzzles.Plugin{Flags: func(flags *flag.FlagSet, p *puzzles.Plugin) {
		level := flags.Int("strict", 0, "")
		p.Parse = func([]string) (puzzles.Puzzle, error) {
			puzzle := upTo(1, number)
			puzzle.Notes = []formats.Note{{Text: strconv.Itoa(*level), Unsure: true}}
			return puzzle, nil
		}
	}}
	if r := runPlugin(plugin, "", "--strict", "5", "--count"); r != (ran{0, "1\n", "note: 5\n"}) {
		t.Errorf("%+v", r)
	}
}

// A plug-in written for the release may use any name but these.
func TestNoNewFlagIsReserved(t *testing.T) {
	const reserved = " all limit count unique explain format stats timeout jobs shard learning seed backend sat-solver dimacs help "
	for line := range strings.Lines(runPlugin(noting(), "", "--help").output) {
		name, isFlag := strings.CutPrefix(strings.TrimSpace(line), "--")
		if name, _, _ = strings.Cut(name, " "); !isFlag || strings.Contains(reserved, " "+name+" ") {
			continue
		}
		plugin, given := noting(), new(string)
		plugin.Flags = func(flags *flag.FlagSet, _ *puzzles.Plugin) { flags.StringVar(given, name, "", "") }
		if r := runPlugin(plugin, "a\n", "--"+name, "mine"); r.status != 0 || *given != "mine" {
			t.Errorf("a plug-in with its own --%s got %q: %+v", name, *given, r)
		}
	}
}
