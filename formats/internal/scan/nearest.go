package scan

import "strings"

// Nearest gives the name that is most like a mistyped word, or "" if none is close.
func Nearest(word string, names []string) string {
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
	return best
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
