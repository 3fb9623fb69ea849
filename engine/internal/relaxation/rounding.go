package relaxation

import (
	"math"
	"slices"

	"github.com/cpsolve/cpsolve/internal/intmath"
)

// cutResolution limits the coefficient that a cut gives to one divisor's worth, and so keeps its numbers small.
const cutResolution = 840

// distance is a term of a knapsack: how far a column or the sum of a row is from one of its bounds.
type distance struct {
	row    *constraint // or nil for a column
	column int32
	coeff  int
	bound  int
	sign   int // the distance is sign*(variable-bound)
	width  int
	value  float64
}

// knapsack says that a weighted sum of distances, which are integers from 0 to their width, is at most the capacity.
type knapsack struct {
	items    []distance
	capacity int
}

// add adds a multiple of a variable, as its distance from the bound that its value is nearer to.
func (k *knapsack) add(d distance, lo, hi int) {
	d.bound, d.sign, d.width = lo, 1, hi-lo
	d.value -= float64(lo)
	k.capacity -= d.coeff * lo
	if lo == hi {
		return
	}
	if 2*d.value > float64(d.width) {
		k.capacity -= d.coeff * d.width
		d.bound, d.coeff, d.sign, d.value = hi, -d.coeff, -1, float64(d.width)-d.value
	}
	k.items = append(k.items, d)
}

// loadKnapsack starts a knapsack from sign*sum(terms) ≤ capacity.
func (r *Relaxation) loadKnapsack(terms []Term, sign, capacity int) *knapsack {
	k := &r.knapsack
	k.items, k.capacity = k.items[:0], capacity
	for _, t := range terms {
		k.add(distance{column: t.Column, coeff: sign * t.Coeff, value: r.point[t.Column]}, r.lo[t.Column], r.hi[t.Column])
	}
	r.work += int64(15 * len(terms))
	return k
}

// round replaces the knapsack by its mixed-integer rounding for a divisor, scaled to the resolution and rounded down.
// It fails if that says nothing new or the numbers are too large.
func (k *knapsack) round(divisor int) bool {
	whole := intmath.FloorDiv(k.capacity, divisor)
	rest := k.capacity - whole*divisor
	if rest == 0 || divisor > rowLimit/2 || max(whole, -whole) > rowLimit {
		return false
	}
	scale := k.exactScale(divisor, rest)
	k.capacity = whole * scale
	for i := range k.items {
		d := &k.items[i]
		whole := intmath.FloorDiv(d.coeff, divisor)
		if max(whole, -whole) > rowLimit {
			return false
		}
		d.coeff = whole*scale + max(0, d.coeff-whole*divisor-rest)*scale/(divisor-rest)
	}
	return true
}

// exactScale returns the least scale at which the rounding has integer coefficients, or else the resolution.
func (k *knapsack) exactScale(divisor, rest int) int {
	common := divisor - rest
	for _, d := range k.items {
		if part := d.coeff - intmath.FloorDiv(d.coeff, divisor)*divisor - rest; part > 0 {
			if common = intmath.GCD(common, part); (divisor-rest)/common > cutResolution {
				return cutResolution
			}
		}
	}
	return (divisor - rest) / common
}

// roundingViolation estimates by how much the values would violate the rounding for a divisor, relative to the
// norm of the items that are off their bounds.
func roundingViolation(inside []distance, capacity, divisor int) float64 {
	unit := 1 / float64(divisor)
	whole := math.Floor(float64(capacity) * unit)
	rest := float64(capacity)*unit - whole
	if rest < leastFraction || rest > 1-leastFraction/10 {
		return 0
	}
	violation, norm := -whole, 1e-9
	for _, d := range inside {
		exact := float64(d.coeff) * unit
		coeff := math.Floor(exact)
		coeff += max(0, exact-coeff-rest) / (1 - rest)
		violation += coeff * d.value
		norm += coeff * coeff
	}
	return violation / math.Sqrt(norm)
}

// roundBest tries the coefficients of the items that are off their bounds as divisors, and halves of the best,
// after Marchand and Wolsey.
func (r *Relaxation) roundBest(k *knapsack) bool {
	const maxDivisors = 8
	r.inside = r.inside[:0]
	for _, d := range k.items {
		if d.value > 1e-6 {
			r.inside = append(r.inside, d)
		}
	}
	tried, best, most := make([]int, 0, maxDivisors+3), 0, leastEfficacy
	try := func(divisor int) {
		if divisor > 1 && !slices.Contains(tried, divisor) {
			tried = append(tried, divisor)
			if violation := roundingViolation(r.inside, k.capacity, divisor); violation > most {
				best, most = divisor, violation
			}
		}
	}
	for _, d := range r.inside {
		if len(tried) < maxDivisors {
			try(max(d.coeff, -d.coeff))
		}
	}
	for first, part := best, 2; part <= 8; part *= 2 {
		try(first / part)
	}
	r.work += int64(6*len(tried)*len(r.inside) + 5*len(k.items))
	return best > 0 && k.round(best)
}

// absorbNoise raises each coefficient that falls just short of a multiple of the divisor, and the capacity to match.
// Otherwise rounding down would make much of the little that the multipliers were off.
func (k *knapsack) absorbNoise(divisor int) {
	for i := range k.items {
		d := &k.items[i]
		if short := -d.coeff - intmath.FloorDiv(-d.coeff, divisor)*divisor; float64(short)*float64(d.width) < 1e-5*float64(divisor) {
			d.coeff += short
			k.capacity += short * d.width
		}
	}
}
