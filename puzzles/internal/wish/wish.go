// Package wish has what a setter may ask of a generator besides a size and a grade. Each type can be a flag's value.
package wish

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"
)

// Reseed returns randomness that also depends on the wishes, so that chapters
// of a book that differ only in those do not share their solutions.
func Reseed(random *rand.Rand, wishes ...any) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, random.Uint64(), random.Uint64(), wishes))))
}

// A Range is the numbers from Min to Max. The zero Range leaves the choice open.
type Range struct{ Min, Max int }

// Set reads "3", "2-4" or "2..4".
func (r *Range) Set(text string) error {
	low, high, both := strings.Cut(strings.NewReplacer("..", "-", "–", "-", "to", "-").Replace(text), "-")
	if !both {
		high = low
	}
	least, errLeast := strconv.ParseInt(strings.TrimSpace(low), 10, 16)
	most, errMost := strconv.ParseInt(strings.TrimSpace(high), 10, 16)
	if errLeast != nil || errMost != nil || least < 1 || most < least {
		return errors.New("it must be a whole number above 0, or a rising range such as 2-4")
	}
	r.Min, r.Max = int(least), int(most)
	return nil
}

func (r Range) String() string {
	switch {
	case r.Max == 0:
		return ""
	case r.Min == r.Max:
		return strconv.Itoa(r.Min)
	}
	return fmt.Sprintf("%d to %d", r.Min, r.Max)
}

// SameName reports whether two names differ only in case and punctuation.
func SameName(a, b string) bool { return plain(a) == plain(b) }

// plain leaves a name's letters and digits, in lower case.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
