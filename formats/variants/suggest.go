package variants

import (
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// suggest gives a hint with the key or rule that is most like an unknown word, or else with all of them.
func suggest(word string, keys []string, syntaxes []Syntax) string {
	names := slices.Clone(keys)
	for _, s := range syntaxes {
		names = append(names, s.Name)
	}
	best := scan.Nearest(word, names)
	if best == "" {
		return "the rules are " + strings.Join(names[len(keys):], ", ")
	}
	return "did you mean " + scan.Quote(best) + "?"
}
