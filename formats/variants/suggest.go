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
	word = strings.ToLower(word[:min(len(word), 40)])
	best, least := "", 0.4
	for _, name := range names {
		unlike := float64(editDistance(word, name)) / float64(max(len(word), len(name)))
		if min(len(word), len(name)) > 3 && (strings.Contains(name, word) || strings.Contains(word, name)) {
			unlike /= 3
		}
		if unlike < least {
			best, least = name, unlike
		}
	}
	if best == "" {
		return "the rules are " + strings.Join(names[len(keys):], ", ")
	}
	return "did you mean " + scan.Quote(best) + "?"
}

// editDistance is Levenshtein's.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
