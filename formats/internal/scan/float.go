package scan

import (
	"strconv"
	"strings"
)

// WholeFloat gives the digits of a small whole number that is written as a
// float: "5.0", "5.", "5,0" or "5e+00".
func WholeFloat(text string) (digits string, ok bool) {
	unsigned := strings.TrimPrefix(text, "-")
	n := Digits(unsigned)
	if n == 0 || n == len(unsigned) || unsigned[n] != '.' && unsigned[n] != ',' && !strings.HasPrefix(strings.ToLower(unsigned[n:]), "e+") {
		return "", false
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || value < -1e9 || value > 1e9 || value != float64(int(value)) {
		return "", false
	}
	return strconv.Itoa(int(value)), true
}
