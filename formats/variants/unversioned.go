package variants

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/cpsolve/cpsolve/internal/lazy"
)

var (
	quotedKey = lazy.Regexp(`"([\w-]+)"\s*:`)
	// cellsLine is a clue on a line of its own.
	cellsLine = lazy.Regexp(`^ *(- +| )r\d+c\d+([- :>]+r\d+c\d+)*( = [\d ]+)?$`)
)

// lacksVersion reports whether the file's first lines, from i on, are a document of ours with no version.
// It follows isOursAt, which has found their end. Refuses says whether the reader of other forms finds a fault in a text.
//
// The first release read some such files as a classic Sudoku among remarks. They must keep opening, so they are left to that reader.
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
	case slices.ContainsFunc(lines, opensGivens) && slices.ContainsFunc(lines, passesForRow):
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

// opensGivens asks for the block's bar, since a list of cages may have "givens:" as a heading.
func opensGivens(line string) bool { return keyOf(line) == "givens" && strings.Contains(line, "|") }

// passesForRow reports whether a line is a clue that the first release refused as a bad row of a grid.
func passesForRow(line string) bool {
	// What follows a long first word passed for a remark.
	if !cellsLine().MatchString(line) || len(strings.Fields(line)[0]) > len("r1c1-r1c2") {
		return false
	}
	width := len(line) - strings.Count(line, " ") - strings.Count(line, ":")
	return strings.Count(line, "r") == 1 || width == 9 || width >= 15
}

// endsAt reports whether only remarks are left from line i on.
func (f *finder) endsAt(i int) bool {
	_, err := f.Peek(f.pastRemarks(i))
	return errors.Is(err, io.EOF)
}
