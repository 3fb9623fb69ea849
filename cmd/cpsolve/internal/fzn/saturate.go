package fzn

import "math/bits"

// infinite reports whether v is a missing bound, or came from one or from an overflow.
func infinite(v int) bool { return v <= noLower || v == noUpper }

func infinity(positive bool) int {
	if positive {
		return noUpper
	}
	return noLower
}

func plus(a, b int) int {
	switch sum := a + b; {
	case infinite(a):
		return a
	case infinite(b):
		return b
	case (sum > a) != (b > 0) || infinite(sum):
		return infinity(b > 0)
	default:
		return sum
	}
}

func multiply(a, b int) int {
	if high, low := bits.Mul(uint(max(a, -a)), uint(max(b, -b))); high != 0 || low >= noUpper {
		return infinity((a > 0) == (b > 0))
	}
	return a * b
}
