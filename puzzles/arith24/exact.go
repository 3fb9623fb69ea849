package arith24

import (
	"math/big"
	"math/bits"
)

// fitsWords reports whether no fraction made from the cards outgrows an int64,
// even if it is never reduced: |numerator| + |denominator| of a result is at
// most the product of the same for its operands.
func (d deck) fitsWords() bool {
	bound := uint64(1)
	for _, card := range d {
		var high uint64
		if high, bound = bits.Mul64(bound, magnitude(card)+1); high != 0 || int64(bound) < 0 {
			return false
		}
	}
	return true
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

// exactly returns the value of c, which must not divide by zero, as a fraction that is not reduced.
func (d deck) exactly(c code) (num, den *big.Int) {
	num, den, _ = d.evaluate(c)
	return num, den
}

// evaluate reads one expression from the end of c.
func (d deck) evaluate(c code) (num, den *big.Int, rest code) {
	op := c.root()
	if op < add {
		return big.NewInt(d[op-1]), big.NewInt(1), c >> 4
	}
	rightNum, rightDen, c := d.evaluate(c >> 4)
	num, den, c = d.evaluate(c)
	switch op {
	case add:
		num.Add(num.Mul(num, rightDen), rightNum.Mul(rightNum, den))
	case subtract:
		num.Sub(num.Mul(num, rightDen), rightNum.Mul(rightNum, den))
	case multiply:
		num.Mul(num, rightNum)
	default:
		return num.Mul(num, rightDen), den.Mul(den, rightNum), c
	}
	return num, den.Mul(den, rightDen), c
}

func (d deck) isZero(c code) bool {
	if residue, _ := d.residue(c); residue.num != 0 {
		return false
	}
	num, _ := d.exactly(c)
	return num.Sign() == 0
}

// whole returns the value of c, or nil if it is no whole number.
func (d deck) whole(c code) *big.Int {
	num, den := d.exactly(c)
	if _, remainder := num.QuoRem(num, den, new(big.Int)); remainder.Sign() != 0 {
		return nil
	}
	return num
}
