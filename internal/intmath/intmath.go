// Package intmath has the arithmetic that Go's operators lack.
package intmath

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
