package kenken

import (
	"slices"

	"github.com/cpsolve/cpsolve/engine"
	"github.com/cpsolve/cpsolve/engine/constraint"
	"github.com/cpsolve/cpsolve/formats/cages"
)

// operators are those that a cage with no operator may have.
var operators = [...]cages.Op{cages.Add, cages.Multiply, cages.Subtract, cages.Divide}

// makesAny is like makes, but also takes a cage with no operator.
func makesAny(op cages.Op, values []int, target int) bool {
	if op != cages.Any {
		return makes(op, values, target)
	}
	return slices.ContainsFunc(operators[:], func(op cages.Op) bool { return makes(op, values, target) })
}

// makes reports whether two or more values give target by an operator.
func makes(op cages.Op, values []int, target int) bool {
	sum, largest := 0, 0
	for i, value := range values {
		if sum += value; value > values[largest] {
			largest = i
		}
	}
	switch op {
	case cages.Add:
		return sum == target
	case cages.Subtract:
		return 2*values[largest]-sum == target
	case cages.Multiply:
		if slices.Contains(values, 0) {
			return target == 0
		}
		quotient, exact := divideAll(target, values)
		return exact && quotient == 1
	}
	quotient, exact := divideAll(values[largest], values[:largest])
	quotient, alsoExact := divideAll(quotient, values[largest+1:])
	return exact && alsoExact && quotient == target
}

// divideAll divides, since multiplying could overflow.
func divideAll(n int, divisors []int) (quotient int, exact bool) {
	for _, divisor := range divisors {
		if divisor == 0 || n%divisor != 0 {
			return 0, false
		}
		n /= divisor
	}
	return n, true
}

// largestAgainstRest is a "-" or "/" cage of any size, as an automaton. Its
// state is the place of the largest value so far, and the sum or product of the others.
func (q *square) largestAgainstRest(vars []engine.Var, op cages.Op, target int) engine.Constraint {
	const placeBits, start = 5, 1<<5 - 1 // no value has the start's place
	unpack := func(state int) (largest, rest int) { return q.values[state&start], state >> placeBits }
	next := func(state, value int) (int, bool) {
		place, _ := slices.BinarySearch(q.values, value)
		if state == start {
			if op == cages.Divide {
				return 1<<placeBits | place, true
			}
			return place, true
		}
		largest, rest := unpack(state)
		rest, ok := q.joinRest(op, target, rest, min(largest, value))
		return rest<<placeBits | max(place, state&start), ok
	}
	accepts := func(state int) bool {
		largest, rest := unpack(state)
		if op == cages.Subtract {
			return largest-rest == target
		}
		return largest%rest == 0 && largest/rest == target
	}
	return constraint.Regular(vars, start, next, accepts)
}

// joinRest adds or multiplies a value into the rest, and reports whether the target may still be made.
func (q *square) joinRest(op cages.Op, target, rest, value int) (int, bool) {
	switch {
	case op == cages.Subtract:
		return rest + value, q.values[0] < 0 || q.magnitude-rest-value >= target
	case value == 0:
		return 0, false
	case target == 0:
		return 1, true // only the largest being 0 gives 0
	}
	return rest * value, max(rest, -rest) <= q.magnitude/max(value, -value)
}
