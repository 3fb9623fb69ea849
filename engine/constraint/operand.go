package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// maxMirroredValues is the largest domain that is compared with another value by value.
const maxMirroredValues = 1 << 10

// An operand is a variable, together with its mask if it has one.
type operand struct {
	x      engine.Var
	base   int
	word   engine.Word
	isWord bool
}

func newOperand(setup *engine.Setup, x engine.Var) operand {
	word, base, ok := setup.Word(x)
	return operand{x, base, word, ok}
}

// shiftMask moves bits up, or down for a negative distance, and drops those that leave the word.
func shiftMask(mask uint64, distance int) uint64 {
	if distance >= 0 {
		return mask << uint(distance)
	}
	return mask >> uint(-distance)
}

// cover returns a mask from base that has at least y's values in that window.
func (y *operand) cover(s *engine.Store, base int) uint64 {
	if y.isWord {
		return shiftMask(s.Mask(y.word), y.base-base)
	}
	const all = ^uint64(0)
	return all << uint(max(s.Min(y.x)-base, 0)) &^ (all << uint(max(s.Max(y.x)-base+1, 0)))
}

// equate prunes x and y for x = y+offset. A second call would prune nothing.
func equate(s *engine.Store, x, y *operand, offset int) bool {
	if x.isWord && y.isWord {
		distance := y.base + offset - x.base
		return s.Keep(x.word, shiftMask(s.Mask(y.word), distance)) && s.Keep(y.word, shiftMask(s.Mask(x.word), -distance))
	}
	// Each further round is a bound that has landed in a hole.
	for s.Min(x.x) != s.Min(y.x)+offset || s.Max(x.x) != s.Max(y.x)+offset {
		if !s.SetMin(x.x, s.Min(y.x)+offset) || !s.SetMax(x.x, s.Max(y.x)+offset) ||
			!s.SetMin(y.x, s.Min(x.x)-offset) || !s.SetMax(y.x, s.Max(x.x)-offset) {
			return false
		}
	}
	width, xSize, ySize := s.Max(x.x)-s.Min(x.x)+1, s.Size(x.x), s.Size(y.x)
	if ySize < width && xSize <= maxMirroredValues {
		if xSize = copyHoles(s, x.x, y.x, offset); xSize == ySize {
			return true
		}
	}
	if xSize < width && ySize <= maxMirroredValues {
		copyHoles(s, y.x, x.x, -offset)
	}
	return true
}

// copyHoles removes the values of x that y+offset lacks, and returns how many
// are left. Their bounds must agree, so that it cannot fail.
func copyHoles(s *engine.Store, x, y engine.Var, offset int) (size int) {
	for v, hi := s.Min(x), s.Max(x); v <= hi; v = s.Next(x, v) {
		if s.Has(y, v-offset) {
			size++
		} else {
			s.Remove(x, v)
		}
	}
	return size
}

// explainEquate explains a pruning by [equate].
func explainEquate(e *engine.Explanation, x, y *operand, offset int) {
	if pruned, _, _ := e.Pruned(); pruned == x.x {
		y.becauseLacks(e, lossOf(e, x, -offset))
	} else {
		x.becauseLacks(e, lossOf(e, y, offset))
	}
}

// apart reports whether x = y+offset is plainly impossible.
func apart(s *engine.Store, x, y *operand, offset int) bool {
	if x.isWord && y.isWord {
		return s.Mask(x.word)&shiftMask(s.Mask(y.word), y.base+offset-x.base) == 0
	}
	xLo, xHi, yLo, yHi := s.Min(x.x), s.Max(x.x), s.Min(y.x)+offset, s.Max(y.x)+offset
	return xHi < yLo || yHi < xLo || xLo == xHi && !s.Has(y.x, xLo-offset) || yLo == yHi && !s.Has(x.x, yLo)
}

// becauseApart gives the facts behind [apart].
func becauseApart(e *engine.Explanation, x, y *operand, offset int) {
	if x.isWord && y.isWord {
		if bits.OnesCount64(e.Mask(x.word)) > bits.OnesCount64(e.Mask(y.word)) {
			x, y, offset = y, x, -offset
		}
		// x need not rule out the values that y lacks at no cost.
		distance := y.base + offset - x.base
		lost := ^e.Mask(x.word) & shiftMask(^e.Free(y.word), distance)
		e.BecauseLost(x.word, lost)
		rootLo, rootHi := e.Root(x.x)
		possible := ^uint64(0) << uint(rootLo-x.base) &^ (^uint64(0) << uint(rootHi-x.base+1))
		e.BecauseLost(y.word, shiftMask(possible&^lost, -distance))
		return
	}
	switch xLo, xHi, yLo, yHi := e.Min(x.x), e.Max(x.x), e.Min(y.x)+offset, e.Max(y.x)+offset; {
	case xLo > yHi:
		becauseExceeds(e, x.x, y.x, offset+1)
	case yLo > xHi:
		becauseExceeds(e, y.x, x.x, 1-offset)
	case xLo == xHi:
		e.Because(x.x.Eq(xLo))
		e.Because(y.x.Ne(xLo - offset))
	default:
		e.Because(y.x.Eq(yLo - offset))
		e.Because(x.x.Ne(yLo))
	}
}

// becauseExceeds gives bounds that make x ≥ y+gap, if possible so that one of them is free.
func becauseExceeds(e *engine.Explanation, x, y engine.Var, gap int) {
	least, most := e.Max(y), e.Min(x)-gap
	xRoot, _ := e.Root(x)
	_, yRoot := e.Root(y)
	divide := least + (most-least)/2
	if yRoot <= most {
		divide = yRoot
	} else if xRoot-gap >= least {
		divide = xRoot - gap
	}
	e.Because(y.Le(divide))
	e.Because(x.Ge(divide + gap))
}

// A loss is the values that an explanation must rule out: the mask from base,
// or without a mask, lo to hi.
type loss struct {
	lo, hi, base int
	mask         uint64
}

// lossOf returns what was pruned from x, moved by offset.
func lossOf(e *engine.Explanation, x *operand, offset int) loss {
	_, lo, hi := e.Pruned()
	_, mask := e.PrunedMask()
	return loss{lo + offset, hi + offset, x.base + offset, mask}
}

// becauseLacks gives the fact that y had none of the values. Without a mask
// they must be one value, or lie beyond one of y's bounds.
func (y *operand) becauseLacks(e *engine.Explanation, values loss) {
	switch {
	case y.isWord && values.mask != 0:
		e.BecauseLost(y.word, shiftMask(values.mask, values.base-y.base))
	case values.lo == values.hi:
		e.Because(y.x.Ne(values.lo))
	case values.hi < e.Min(y.x):
		e.Because(y.x.Ge(values.hi + 1))
	case values.mask == 0 || values.lo > e.Max(y.x):
		e.Because(y.x.Le(values.lo - 1))
	default:
		for mask := values.mask; mask != 0; mask &= mask - 1 {
			e.Because(y.x.Ne(values.base + bits.TrailingZeros64(mask)))
		}
	}
}
