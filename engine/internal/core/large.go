package core

import "math/bits"

// A range keeps its holes in a bitset up to this width, or once one value in so many is a hole.
const maxBitsetWidth, denseHoles = 1 << 13, 32

// A largeDomain records the holes of a variable that fits no word. Its bounds
// are in Store.floors, and holes outside them mean nothing.
type largeDomain struct {
	initial Span
	holes   int           // how many values were ever cut out; 0 makes the domain a plain range
	bitset  []uint64      // the holes, made on the first one
	sparse  map[int]int32 // the holes of a wide range, each with its entry of cutAt
	cutAt   []int32       // by value: where on the trail it was last cut out; made once searching for that is slow
	gaps    []Span        // the holes that a wide range was made with

	root       [2]int         // its floors before any decision, while learning
	latestHole int32          // see history.latest
	watches    *[4]watchIndex // by op, once a clause watches it
}

func newLargeDomain(initial Span, gaps []Span) largeDomain {
	d := largeDomain{initial: initial, latestHole: -1}
	if d.wide() {
		d.gaps, d.holes = gaps, len(gaps)
		return d
	}
	for _, gap := range gaps {
		for v := gap.Lo; v <= gap.Hi; v++ {
			d.cut(v)
		}
	}
	return d
}

func (d *largeDomain) wide() bool { return d.initial.Hi-d.initial.Lo >= maxBitsetWidth }

func (d *largeDomain) cut(v int) {
	d.holes++
	if d.wide() && d.bitset == nil {
		if d.sparse == nil {
			d.sparse = map[int]int32{}
		}
		if d.sparse[v] = 0; d.gaps == nil && d.holes > (d.initial.Hi-d.initial.Lo)/denseHoles {
			d.densify()
		}
		return
	}
	if d.bitset == nil {
		d.bitset = make([]uint64, (d.initial.Hi-d.initial.Lo)/64+1)
	}
	i := uint(v - d.initial.Lo)
	d.bitset[i/64] |= 1 << (i % 64)
}

// densify gives a wide range the tables of a narrower one.
func (d *largeDomain) densify() {
	width := d.initial.Hi - d.initial.Lo + 1
	d.bitset, d.cutAt = make([]uint64, width/64+1), make([]int32, width)
	for v, at := range d.sparse {
		i := uint(v - d.initial.Lo)
		d.bitset[i/64], d.cutAt[i] = d.bitset[i/64]|1<<(i%64), at
	}
	d.sparse = nil
}

func (d *largeDomain) mend(v int) {
	d.holes--
	if d.bitset == nil {
		delete(d.sparse, v)
		return
	}
	i := uint(v - d.initial.Lo)
	d.bitset[i/64] &^= 1 << (i % 64)
}

// isHole needs v to lie within the initial bounds.
func (d *largeDomain) isHole(v int) bool {
	if d.bitset != nil {
		i := uint(v - d.initial.Lo)
		return d.bitset[i/64]>>(i%64)&1 != 0
	}
	return d.holes != 0 && d.isWideHole(v)
}

func (d *largeDomain) isWideHole(v int) bool {
	if _, cut := d.sparse[v]; cut {
		return true
	}
	_, inGap := gapAround(d.gaps, v)
	return inGap
}

// firstFrom returns the least value in v..limit that is no hole, or limit+1.
func (d *largeDomain) firstFrom(v, limit int) int {
	if d.bitset != nil {
		for v <= limit {
			i := uint(v - d.initial.Lo)
			if values := ^d.bitset[i/64] >> (i % 64); values != 0 {
				return min(v+bits.TrailingZeros64(values), limit+1)
			}
			v += int(64 - i%64)
		}
		return limit + 1
	}
	for ; v <= limit && d.isHole(v); v++ {
		if gap, ok := gapAround(d.gaps, v); ok {
			v = gap.Hi
		}
	}
	return min(v, limit+1)
}

// lastFrom returns the greatest value in limit..v that is no hole, or limit-1.
func (d *largeDomain) lastFrom(v, limit int) int {
	for ; v >= limit && d.isHole(v); v-- {
		if gap, ok := gapAround(d.gaps, v); ok {
			v = gap.Lo
		}
	}
	return max(v, limit-1)
}

// count returns how many values within the bounds are no holes.
func (d *largeDomain) count(bounds Span) int {
	size := bounds.Hi - bounds.Lo + 1
	if d.holes == 0 || size <= 0 {
		return size
	}
	if d.bitset != nil {
		lo, hi := bounds.Lo-d.initial.Lo, bounds.Hi-d.initial.Lo
		for _, word := range d.bitset[lo/64 : hi/64+1] {
			size -= bits.OnesCount64(word)
		}
		outside := bits.OnesCount64(d.bitset[lo/64]&^MaskFrom(lo%64)) + bits.OnesCount64(d.bitset[hi/64]&MaskFrom(hi%64+1))
		return size + outside
	}
	for v := range d.sparse {
		if bounds.Lo <= v && v <= bounds.Hi {
			size--
		}
	}
	for _, gap := range d.gaps {
		size -= max(min(gap.Hi, bounds.Hi)-max(gap.Lo, bounds.Lo)+1, 0)
	}
	return size
}

func (s *Store) largeHas(v Var, value int) bool {
	return s.floors[v][0] <= value && value <= -s.floors[v][1] && !s.large[s.kinds[v]].isHole(value)
}

// raiseLarge lifts a bound of a large variable.
func (s *Store) raiseLarge(x Signed, bound int) bool {
	floors := &s.floors[x>>1]
	old, ceiling := floors[x&1], -floors[^x&1]
	if bound <= old || old > ceiling {
		return old <= ceiling
	}
	s.changes = append(s.changes, change{uint64(old), boundKey(x), s.cause})
	floors[x&1] = min(bound, ceiling+1)
	if s.large[s.kinds[x>>1]].holes == 0 {
		return bound <= ceiling
	}
	return s.skipHoles(x)
}

// skipHoles is a change of its own, since it has another reason than the one the propagator can give.
func (s *Store) skipHoles(x Signed) bool {
	floors, d := &s.floors[x>>1], &s.large[s.kinds[x>>1]]
	var next int
	if x&1 == 0 {
		next = d.firstFrom(floors[0], -floors[1])
	} else {
		next = -d.lastFrom(-floors[1], floors[0])
	}
	if next != floors[x&1] {
		s.changes = append(s.changes, change{uint64(floors[x&1]), boundKey(x), byHoles})
		floors[x&1] = next
	}
	return floors[0] <= -floors[1]
}

// punch removes one value of a large variable.
func (s *Store) punch(v Var, value int) bool {
	lo, hi, d := s.floors[v][0], -s.floors[v][1], &s.large[s.kinds[v]]
	if value < lo || value > hi || d.isHole(value) {
		return lo <= hi
	}
	s.changes = append(s.changes, change{uint64(value), largeKey(v, Ne), s.cause})
	d.cut(value)
	switch value {
	case lo:
		return s.skipHoles(v.Plus())
	case hi:
		return s.skipHoles(v.Minus())
	}
	return true
}

func (s *Store) undoLarge(c change) {
	if v := c.key.Var(); c.key.op() == Ne {
		s.large[s.kinds[v]].mend(int(c.old))
	} else {
		s.floors[v][c.key.op()&1] = int(c.old)
	}
}
