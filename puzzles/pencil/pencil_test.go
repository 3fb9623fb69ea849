package pencil_test

import (
	"testing"

	"github.com/cpsolve/cpsolve/puzzles/pencil"
	"github.com/cpsolve/cpsolve/puzzles/puzzletest"
)

func TestEveryKindAsAPlugin(t *testing.T) {
	samples := map[string][]puzzletest.Sample{
		"akari":       {{Input: "3 3\n. . .\n. 4 .\n. . .\n", Solutions: 1}, {Input: "2 2\n. 5\n. .\n", Bad: true}},
		"hashi":       {{Input: "3 3\n3 . 2\n. . .\n2 . 1\n", Solutions: 2}, {Input: "2 2\n. 9\n. .\n", Bad: true}},
		"hitori":      {{Input: "3 3\n1 1 1\n1 2 3\n2 3 1\n", Solutions: 5}, {Input: "2 2\n1 .\n2 1\n", Bad: true}},
		"kakuro":      {{Input: "3 3\nx 4\\ 6\\\n\\3 . .\n\\7 . .\n", Solutions: 1}},
		"masyu":       {{Input: "3 3\nb . .\n. . .\n. . b\n", Solutions: 1}},
		"nonogram":    {{Input: "width 3\nheight 2\nrows\n3\n1\ncolumns\n1\n2\n1\n", Solutions: 1}},
		"nurikabe":    {{Input: "3 3\n2 . .\n. . .\n. . 1\n", Solutions: 0}, {Input: "3 3\n. . .\n. 1 .\n. . .\n", Solutions: 1}, {Input: "1 3\n? . 1\n", Solutions: 1}},
		"shikaku":     {{Input: "3 3\n3 . .\n. 4 .\n. . 2\n", Solutions: 2}, {Input: "2 2\n2 .\n. 2\n", Solutions: 2}},
		"slitherlink": {{Input: "2 2\n3 3\n1 1\n", Solutions: 1}},
		"starbattle": {
			{Input: "4 4\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n", Solutions: 2},
			{Input: "4 4\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n", Flags: []string{"--stars", "2"}},
			{Input: "4 4\n1 1 2 2\n1 1 2 2\n3 3 3 3\n3 3 3 3\n", Bad: true},
		},
	}
	for _, plugin := range pencil.Plugins() {
		t.Run(plugin.Name, func(t *testing.T) {
			if len(samples[plugin.Name]) == 0 {
				t.Fatal("no sample")
			}
			if err := puzzletest.Check(plugin, samples[plugin.Name]...); err != nil {
				t.Error(err)
			}
		})
	}
}
