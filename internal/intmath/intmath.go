// Package intmath has the arithmetic that Go's operators lack.
package intmath

import "math/bits"

// FloorDiv rounds n/divisor down. The divisor must be positive.
func FloorDiv(n, divisor int) int {
	if n%divisor < 0 {
		return n/divisor - 1
	}
	return n / divisor
}

// GCD returns the greatest common divisor, which is not negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// Luby returns term i, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 …
func Luby(i uint) int64 {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len(i)-1) - 1
	}
	return int64(i+1) / 2
}
