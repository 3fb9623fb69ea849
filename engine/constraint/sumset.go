package constraint

import "math/bits"

// A sumSet has the numbers least+i, for each bit i.
type sumSet struct {
	least int
	bits  uint64
}

func (a sumSet) plus(b sumSet) sumSet {
	sum := sumSet{least: a.least + b.least}
	if bits.OnesCount64(a.bits) < bits.OnesCount64(b.bits) {
		a, b = b, a
	}
	for rest := b.bits; rest != 0; rest &= rest - 1 {
		sum.bits |= a.bits << (bits.TrailingZeros64(rest) & 63)
	}
	return sum
}

// from returns the numbers that make total with one of a's.
func (a sumSet) from(total int) sumSet {
	return sumSet{total - a.least - (bits.Len64(a.bits) - 1), bits.Reverse64(a.bits) >> (bits.LeadingZeros64(a.bits) & 63)}
}

func (a sumSet) meet(b sumSet) sumSet {
	return sumSet{a.least, a.bits & shiftMask(b.bits, b.least-a.least)}
}
