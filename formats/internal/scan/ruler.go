package scan

import (
	"strconv"
	"strings"
)

// IsRuler reports whether the n texts count up from 0, 1 or A, as the names of
// a grid's rows or columns do. It asks for no more of them than it must.
func IsRuler(n int, text func(i int) string) bool {
	if n < 2 {
		return false
	}
	first := text(0)
	for i := 1; i < n; i++ {
		switch first {
		case "0", "1":
			if text(i) != strconv.Itoa(int(first[0]-'0')+i) {
				return false
			}
		case "a", "A":
			if !strings.EqualFold(text(i), string(rune('a'+i))) {
				return false
			}
		default:
			return false
		}
	}
	return true
}
