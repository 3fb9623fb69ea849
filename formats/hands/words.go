package hands

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// isWords reports whether a line is a title or a header rather than a hand
// with a slip in it.
func isWords(line *scan.Line) bool {
	text := line.Uncommented()
	var numbers, cards, others int
	for rest := (span{0, len(text)}); ; {
		_, field := nextField(text, rest)
		if field.start == field.end {
			break
		}
		switch word := text[field.start:field.end]; {
		case scan.IsMissing(word):
		case cardValue(word) != 0, isSpeltCard(word):
			cards++
		case slices.Contains([]string{"of", "spades", "hearts", "diamonds", "clubs"}, strings.ToLower(word)):
		case strings.IndexFunc(word, unicode.IsLetter) == 0 && strings.Trim(word, "AJQKajqk") != "":
			others++
		case strings.ContainsFunc(word, unicode.IsDigit), strings.Trim(word, "AJQKajqk") == "":
			numbers++
		}
		rest.start = field.end
	}
	return others > 0 && others >= numbers+cards
}

// isFiller reports whether a line is decoration, or a table's empty row.
func isFiller(line *scan.Line) bool {
	if fence, ok := strings.CutPrefix(line.Body, "```"); ok {
		return !strings.Contains(strings.TrimSpace(fence), " ")
	}
	for word := range strings.FieldsFuncSeq(line.Body, func(c rune) bool { return strings.ContainsRune(`,;"|-=+: `, c) }) {
		if !scan.IsMissing(word) {
			return false
		}
	}
	return true
}

// mayBeRule reports whether a title could change the game: it has a number other than 24, a sign or a word such as "only".
func mayBeRule(line *scan.Line) bool {
	text := strings.ToLower(line.Uncommented())
	words := strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	return strings.ContainsAny(text, "+*/×÷^=") || slices.ContainsFunc(words, func(word string) bool {
		return scan.IsNumber(word) && word != "24" || isSpeltCard(word) ||
			slices.Contains([]string{"only", "no", "not", "without", "must", "may", "use", "allowed", "count", "counts", "worth"}, word)
	})
}

// isSpeltCard reports whether a word names a card or a number in a way that is not read, such as "Ks" or "jack".
func isSpeltCard(word string) bool {
	word = strings.ToLower(word)
	switch word {
	case "ace", "jack", "queen", "king", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen":
		return true
	}
	const suits = "shdc♠♥♦♣♤♡♢♧"
	rank := strings.Trim(word, suits)
	return len(rank) == 1 && strings.ContainsAny(rank, "ajqkt") && utf8.RuneCountInString(word) == 2
}

// readTargetLine reads a line such as "target: 10" or "The goal is 10". It is
// doubtful if it speaks of a target, but has other words or numbers too.
func readTargetLine(line *scan.Line) (target int64, ok, doubtful bool) {
	text := strings.ToLower(strings.TrimRight(line.Uncommented(), " .!"))
	var named, others bool
	var numbers []string
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(` :=>,;|_"()`, c) }) {
		switch word {
		case "target", "goal", "make":
			named = true
		case "the", "number", "value", "total", "is", "of", "to":
		default:
			if digits := strings.TrimLeft(word, "+-"); scan.Digits(digits) > 0 {
				numbers = append(numbers, word)
			} else {
				others = true
			}
		}
	}
	if named && !others && len(numbers) == 1 {
		if target, err := strconv.ParseInt(numbers[0], 10, 64); err == nil {
			return target, true, false
		}
	}
	// "Make 24 with 4 cards" only names the game.
	announces := len(numbers) > 0 || strings.Contains(text, "target:")
	return 0, false, named && announces && !slices.Contains(numbers, "24")
}
