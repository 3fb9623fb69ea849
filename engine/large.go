package engine

import "math/bits"

// maxBitsetWidth is the widest range that keeps its holes in a bitset.
const maxBitsetWidth = 1 << 13

// A largeDomain records the holes of a variable that fits no word. Its bounds
// are in Store.edges, and holes outside them mean nothing.
type largeDomain struct {
	initial span
	holes   int           // how many values were ever cut out; 0 makes the domain a plain range
	bitset  []uint64      // the holes, made on the first one
	sparse  map[int]int32 // the holes of a wide range, each with its entry of cutAt
	cutAt   []int32       // by value: where on the trail it was last cut out; made once searching for that is slow
	gaps    []span        // the holes that a wide range was made with
}

func newLargeDomain(initial span, gaps []span) largeDomain {
	d := largeDomain{initial: initial}
	if d.wide() {
		d.gaps, d.holes = gaps, len(gaps)
		return d
	}
	for _, gap := range gaps {
		for v := gap.lo; v <= gap.hi; v++ {
			d.cut(v)
		}
	}
	return d
}

func (d *largeDomain) wide() bool { return d.initial.hi-d.initial.lo >= maxBitsetWidth }

func (d *largeDomain) cut(v int) {
	d.holes++
	if d.wide() {
		if d.sparse == nil {
			d.sparse = map[int]int32{}
		}
		d.sparse[v] = 0
		return
	}
	if d.bitset == nil {
		d.bitset = make([]uint64, (d.initial.hi-d.initial.lo)/64+1)
	}
	i := uint(v - d.initial.lo)
	d.bitset[i/64] |= 1 << (i % 64)
}

func (d *largeDomain) mend(v int) {
	d.holes--
	if d.bitset == nil {
		delete(d.sparse, v)
		return
	}
	i := uint(v - d.initial.lo)
	d.bitset[i/64] &^= 1 << (i % 64)
}

// isHole needs v to lie within the initial bounds.
func (d *largeDomain) isHole(v int) bool {
	if d.bitset != nil {
		i := uint(v - d.initial.lo)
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
			i := uint(v - d.initial.lo)
			if values := ^d.bitset[i/64] >> (i % 64); values != 0 {
				return min(v+bits.TrailingZeros64(values), limit+1)
			}
			v += int(64 - i%64)
		}
		return limit + 1
	}
	for ; v <= limit && d.isHole(v); v++ {
		if gap, ok := gapAround(d.gaps, v); ok {
			v = gap.hi
		}
	}
	return min(v, limit+1)
}

// lastFrom returns the greatest value in limit..v that is no hole, or limit-1.
func (d *largeDomain) lastFrom(v, limit int) int {
	for ; v >= limit && d.isHole(v); v-- {
		if gap, ok := gapAround(d.gaps, v); ok {
			v = gap.lo
		}
	}
	return max(v, limit-1)
}

// count returns how many values within the bounds are no holes.
func (d *largeDomain) count(bounds span) int {
	size := bounds.hi - bounds.lo + 1
	if d.holes == 0 || size <= 0 {
		return size
	}
	if d.bitset != nil {
		lo, hi := bounds.lo-d.initial.lo, bounds.hi-d.initial.lo
		for _, word := range d.bitset[lo/64 : hi/64+1] {
			size -= bits.OnesCount64(word)
		}
		outside := bits.OnesCount64(d.bitset[lo/64]&^maskFrom(lo%64)) + bits.OnesCount64(d.bitset[hi/64]&maskFrom(hi%64+1))
		return size + outside
	}
	for v := range d.sparse {
		if bounds.lo <= v && v <= bounds.hi {
			size--
		}
	}
	for _, gap := range d.gaps {
		size -= max(min(gap.hi, bounds.hi)-max(gap.lo, bounds.lo)+1, 0)
	}
	return size
}

func (s *Store) largeHas(v int32, value int) bool {
	return s.edges[v].lo <= value && value <= s.edges[v].hi && !s.large[s.largeAt[v]].isHole(value)
}

// raise lifts a large variable's lower bound. Skipping holes is a change of
// its own, since it has another reason than the one the propagator can give.
func (s *Store) raise(v int32, value int) bool {
	bounds := &s.edges[v]
	if value <= bounds.lo || bounds.lo > bounds.hi {
		return bounds.lo <= bounds.hi
	}
	s.changes = append(s.changes, change{uint64(bounds.lo), largeKey(v, opGe), s.cause})
	bounds.lo = min(value, bounds.hi+1)
	return s.skipHolesUp(v)
}

func (s *Store) skipHolesUp(v int32) bool {
	bounds := &s.edges[v]
	if d := &s.large[s.largeAt[v]]; d.holes != 0 {
		if next := d.firstFrom(bounds.lo, bounds.hi); next != bounds.lo {
			s.changes = append(s.changes, change{uint64(bounds.lo), largeKey(v, opGe), byHoles})
			bounds.lo = next
		}
	}
	return bounds.lo <= bounds.hi
}

// lower mirrors raise.
func (s *Store) lower(v int32, value int) bool {
	bounds := &s.edges[v]
	if value >= bounds.hi || bounds.lo > bounds.hi {
		return bounds.lo <= bounds.hi
	}
	s.changes = append(s.changes, change{uint64(bounds.hi), largeKey(v, opLe), s.cause})
	bounds.hi = max(value, bounds.lo-1)
	return s.skipHolesDown(v)
}

func (s *Store) skipHolesDown(v int32) bool {
	bounds := &s.edges[v]
	if d := &s.large[s.largeAt[v]]; d.holes != 0 {
		if next := d.lastFrom(bounds.hi, bounds.lo); next != bounds.hi {
			s.changes = append(s.changes, change{uint64(bounds.hi), largeKey(v, opLe), byHoles})
			bounds.hi = next
		}
	}
	return bounds.lo <= bounds.hi
}

// punch removes one value of a large variable.
func (s *Store) punch(v int32, value int) bool {
	bounds, d := s.edges[v], &s.large[s.largeAt[v]]
	if value < bounds.lo || value > bounds.hi || d.isHole(value) {
		return bounds.lo <= bounds.hi
	}
	s.changes = append(s.changes, change{uint64(value), largeKey(v, opNe), s.cause})
	d.cut(value)
	switch value {
	case bounds.lo:
		return s.skipHolesUp(v)
	case bounds.hi:
		return s.skipHolesDown(v)
	}
	return true
}

func (s *Store) undoLarge(c change) {
	switch v := c.key.variable(); c.key.op() {
	case opGe:
		s.edges[v].lo = int(c.old)
	case opLe:
		s.edges[v].hi = int(c.old)
	default:
		s.large[s.largeAt[v]].mend(int(c.old))
	}
}
