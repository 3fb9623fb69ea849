package variants

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/internal/lazy"
)

var quotedKey = lazy.Regexp(`"([\w-]+)"\s*:`)

// lacksVersion reports whether the file's first lines, from i on, are a document of ours with no version.
// It follows isOursAt, which has found their end. Refuses says whether the reader of other forms finds a fault in a text.
//
// One that states no rule may be a classic Sudoku among remarks, which must keep opening, so it is left to that reader.
func (f *finder) lacksVersion(i int, refuses func(text string) bool) bool {
	first, err := f.Peek(i)
	flow := opensFlow(first.Text)
	if err != nil || !flow && keyOf(first.Text) == "" {
		return false
	}
	var lines []string
	for line := first; ; line, _ = f.Peek(i) {
		if lines, i = append(lines, line.Text), i+1; line.Number >= f.cleared {
			break
		}
	}
	switch keys := keysOf(lines, flow); {
	case slices.Contains(keys, "cages"), !slices.ContainsFunc(keys, f.isOnlyOurs), !slices.Contains(keys, "size") && !slices.Contains(keys, "givens"):
		return false
	case slices.ContainsFunc(lines, f.statesRule):
		return true
	}
	return refuses(strings.Join(lines, "\n")) && f.endsAt(i)
}

func keysOf(lines []string, flow bool) (keys []string) {
	for _, line := range lines {
		if !flow {
			keys = append(keys, keyOf(line))
			continue
		}
		for _, m := range quotedKey().FindAllStringSubmatch(line, -1) {
			keys = append(keys, m[1])
		}
	}
	return keys
}

func (f *finder) isOnlyOurs(key string) bool {
	_, isRule := syntaxNamed(f.syntaxes, key)
	return isRule || key == "givens" || key == "rules" || key == "regions" || key == "boxes"
}

// statesRule reports whether a line has a rule as its key, or as the first of its "rules".
func (f *finder) statesRule(line string) bool {
	name := keyOf(line)
	if _, list, _ := strings.Cut(line, ":"); name == "rules" {
		name, _, _ = strings.Cut(list, ",")
		name = strings.Trim(name, " []")
	}
	_, isRule := syntaxNamed(f.syntaxes, name)
	return isRule || name == "regions"
}

// endsAt reports whether only remarks are left from line i on.
func (f *finder) endsAt(i int) bool {
	_, err := f.Peek(f.pastRemarks(i))
	return errors.Is(err, io.EOF)
}
