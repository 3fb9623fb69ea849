// Package dice makes the examples' data, in a way that any language can repeat.
package dice

// New returns a function that gives a number from 0 to n-1. Every such function gives the same sequence.
func New() func(n int) int {
	state := uint64(1)
	return func(n int) int {
		state = (state*1103515245 + 12345) % (1 << 31)
		return int(state>>8) % n
	}
}
