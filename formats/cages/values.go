package cages

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ParseValues reads a list of distinct integers for [Options.Values]: a range
// such as "0..5", numbers between commas or spaces such as "1,2,4,8", or a mix.
// The result is in rising order.
func ParseValues(text string) ([]int, error) {
	var values []int
	text = strings.NewReplacer(" .. ", "..", "−", "-", "…", "..").Replace(text)
	for _, item := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; \t[]", r) }) {
		low, high, err := parseRange(item)
		if err != nil {
			return nil, err
		}
		// The difference is unsigned so that it cannot overflow.
		if span := uint(high) - uint(low); span >= MaxSize || len(values)+int(span) >= MaxSize {
			return nil, fmt.Errorf("more than %d values, the size of the largest grid", MaxSize)
		}
		for step := range high - low + 1 {
			values = append(values, low+step)
		}
	}
	if len(values) == 0 {
		return nil, errors.New("no values: give a range such as 0..5, or a list such as 1,2,4,8")
	}
	if cause := checkValues(values, len(values)); cause != "" {
		return nil, errors.New(cause)
	}
	slices.Sort(values)
	return values, nil
}

func parseRange(item string) (low, high int, err error) {
	first, last, isRange := strings.Cut(item, "..")
	if !isRange {
		last = first
	}
	low, lowErr := strconv.Atoi(first)
	high, highErr := strconv.Atoi(last)
	switch {
	case lowErr != nil || highErr != nil:
		return 0, 0, fmt.Errorf("%q is neither a whole number nor a range such as 0..5", item)
	case low > high:
		return 0, 0, fmt.Errorf("the range %s is empty: write %d..%d", item, high, low)
	}
	return low, high, nil
}

// checkValues says why the values cannot fill a grid of this size, or gives "".
func checkValues(values []int, size int) string {
	if values != nil && len(values) != size {
		return fmt.Sprintf("a %d×%d grid takes %d values, but the list has %d", size, size, size, len(values))
	}
	for i, value := range values {
		if slices.Contains(values[:i], value) {
			return fmt.Sprintf("the value %d is listed twice", value)
		}
	}
	return ""
}

// usualValues reports whether distinct values are 1 to N, in any order.
func usualValues(values []int) bool {
	return !slices.ContainsFunc(values, func(value int) bool { return value < 1 || value > len(values) })
}

func hasNegative(values []int) bool {
	return slices.ContainsFunc(values, func(value int) bool { return value < 0 })
}
