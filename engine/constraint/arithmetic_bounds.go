package constraint

import (
	"math"
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/internal/intmath"
)

// beyondValues stands for any number too large for a variable, even less one.
const beyondValues = engine.MaxValue + 2

type valueRange struct{ lo, hi int }

// meet intersects i with lo..hi, and reports whether anything is left.
func (i *valueRange) meet(lo, hi int) bool {
	i.lo, i.hi = max(i.lo, lo), min(i.hi, hi)
	return i.lo <= i.hi
}

func (i valueRange) times(sign int) valueRange {
	if sign < 0 {
		return valueRange{-i.hi, -i.lo}
	}
	return i
}

// A box is the bounds of an operation's result and of its two operands.
type box [3]valueRange

// narrow returns a box within b that holds all of b's solutions, or false if there are none.
// It treats each combination of the operands' signs as a problem in magnitudes.
func (op operation) narrow(b box) (hull box, ok bool) {
	for aSign := 1; aSign >= -1; aSign -= 2 {
		for bSign := 1; bSign >= -1; bSign -= 2 {
			if op <= opSquare && aSign != bSign {
				continue
			}
			sign := aSign * bSign
			if op == opMod {
				sign = aSign
			}
			r, x, y := b[0].times(sign), b[1].times(aSign), b[2].times(bSign)
			// Zero counts as positive.
			if !x.meet((1-aSign)/2, beyondValues) || !y.meet((1-bSign)/2, beyondValues) || !r.meet(0, beyondValues) ||
				!op.narrowMagnitudes(&r, &x, &y) {
				continue
			}
			for i, side := range [3]valueRange{r.times(sign), x.times(aSign), y.times(bSign)} {
				if ok {
					side = valueRange{min(side.lo, hull[i].lo), max(side.hi, hull[i].hi)}
				}
				hull[i] = side
			}
			ok = true
		}
	}
	return hull, ok
}

func (op operation) narrowMagnitudes(r, a, b *valueRange) bool {
	switch op {
	case opAbs:
		return a.meet(b.lo, b.hi) && r.meet(a.lo, a.hi) && a.meet(r.lo, r.hi) && b.meet(a.lo, a.hi)
	case opSquare:
		return a.meet(b.lo, b.hi) && a.meet(squareRoot(r.lo-1)+1, squareRoot(r.hi)) &&
			r.meet(a.lo*a.lo, a.hi*a.hi) && b.meet(a.lo, a.hi)
	case opTimes:
		return r.meet(cappedProduct(a.lo, b.lo), cappedProduct(a.hi, b.hi)) && narrowFactor(r, a, b) && narrowFactor(r, b, a)
	case opDiv:
		return b.meet(1, beyondValues) && narrowQuotient(r, a, b)
	}
	return narrowRemainder(r, a, b)
}

// narrowFactor narrows a in r = a*b. If r is positive, b must be able to be.
func narrowFactor(r, a, b *valueRange) bool {
	if r.lo > 0 && !a.meet((r.lo-1)/b.hi+1, beyondValues) {
		return false
	}
	return b.lo == 0 || a.meet(0, r.hi/b.lo)
}

func narrowQuotient(r, a, b *valueRange) bool {
	return r.meet(a.lo/b.hi, a.hi/b.lo) &&
		a.meet(cappedProduct(r.lo, b.lo), cappedProduct(r.hi+1, b.hi)-1) &&
		b.meet(a.lo/(r.hi+1)+1, beyondValues) &&
		(r.lo == 0 || b.meet(1, a.hi/r.lo))
}

func narrowRemainder(r, a, b *valueRange) bool {
	if !r.meet(0, min(a.hi, b.hi-1)) || !a.meet(r.lo, beyondValues) || !b.meet(r.lo+1, beyondValues) {
		return false
	}
	if a.lo > r.hi && !b.meet(1, a.hi-r.lo) { // the quotient is not 0
		return false
	}
	if b.lo == b.hi && !a.meet(nextWithRemainder(a.lo, b.lo, *r), previousWithRemainder(a.hi, b.lo, *r)) {
		return false
	}
	q := a.lo / b.hi
	if q != a.hi/b.lo {
		return true
	}
	// With one quotient left, a = q*b + r is linear.
	return r.meet(a.lo-q*b.hi, a.hi-q*b.lo) && a.meet(q*b.lo+r.lo, q*b.hi+r.hi) &&
		(q == 0 || b.meet(-intmath.FloorDiv(r.hi-a.lo, q), (a.hi-r.lo)/q))
}

// nextWithRemainder returns the least number from n up whose remainder lies in r.
func nextWithRemainder(n, divisor int, r valueRange) int {
	rest := n % divisor
	if rest > r.hi {
		return n - rest + divisor + r.lo
	}
	return n - rest + max(rest, r.lo)
}

// previousWithRemainder returns the greatest number from n down whose remainder lies in r.
func previousWithRemainder(n, divisor int, r valueRange) int {
	rest := n % divisor
	if rest < r.lo {
		return n - rest - divisor + r.hi
	}
	return n - rest + min(rest, r.hi)
}

// cappedProduct multiplies two magnitudes, up to beyondValues.
func cappedProduct(a, b int) int {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 || low > beyondValues {
		return beyondValues
	}
	return int(low)
}

// squareRoot rounds down, and is -1 for a negative number.
func squareRoot(n int) int {
	if n < 0 {
		return -1
	}
	root := int(math.Sqrt(float64(n))) + 1
	for root*root > n {
		root--
	}
	return root
}
