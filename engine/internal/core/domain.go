package core

import (
	"math"
	"math/bits"
	"slices"
)

// MinValue and MaxValue bound every variable's values.
const (
	MaxValue = math.MaxInt >> 2
	MinValue = -MaxValue
)

// A Span is an inclusive range of values.
type Span struct{ Lo, Hi int }

// A Domain is a variable's values before any search.
type Domain struct {
	Span
	// Mask has the values, counted from Base, if they fit a word; else it is 0.
	Mask uint64
	gaps int32 // 1 + its place in Domains.gaps, if it has gaps and fits no word
	// Maker tells the variables of one model from those of another.
	Maker uint32
}

// Base is the value of the mask's lowest bit.
func (d *Domain) Base() int {
	if d.Lo >= 0 && d.Hi < 64 {
		return 0
	}
	return d.Lo
}

// MaskFrom has every bit from i upward set; i may be any number.
func MaskFrom(i int) uint64 { return ^uint64(0) << uint(max(i, 0)) }

// MaskAt has only bit i set, or none if a word has no such bit.
func MaskAt(i int) uint64 { return 1 << uint(i) }

// Domains are those of a model's variables, by index.
type Domains struct {
	List []Domain
	gaps [][]Span
}

// Clone returns a copy that can grow apart.
func (ds *Domains) Clone() Domains { return Domains{slices.Clip(ds.List), slices.Clip(ds.gaps)} }

// AddRange adds a variable with the values lo to hi.
func (ds *Domains) AddRange(lo, hi int, maker uint32) {
	d := Domain{Span: Span{lo, hi}, Maker: maker}
	if hi-lo < 64 {
		d.Mask = MaskFrom(lo-d.Base()) &^ MaskFrom(hi-d.Base()+1)
	}
	ds.List = append(ds.List, d)
}

// Restrict leaves the variable added last just these values, among which are its bounds.
func (ds *Domains) Restrict(values []int) {
	d := &ds.List[len(ds.List)-1]
	if d.Mask != 0 {
		d.Mask = 0
		for _, v := range values {
			d.Mask |= MaskAt(v - d.Base())
		}
	} else {
		ds.Exclude(gapsBetween(values))
	}
}

// Exclude takes from the range added last these spans, which lie inside it, apart and in rising order.
func (ds *Domains) Exclude(gaps []Span) {
	d := &ds.List[len(ds.List)-1]
	if d.Mask != 0 {
		for _, gap := range gaps {
			d.Mask &^= MaskFrom(gap.Lo-d.Base()) &^ MaskFrom(gap.Hi-d.Base()+1)
		}
	} else if len(gaps) > 0 {
		ds.gaps = append(ds.gaps, gaps)
		d.gaps = int32(len(ds.gaps))
	}
}

func gapsBetween(values []int) (gaps []Span) {
	sorted := slices.Sorted(slices.Values(values))
	for i := 1; i < len(sorted); i++ {
		if sorted[i] > sorted[i-1]+1 {
			gaps = append(gaps, Span{sorted[i-1] + 1, sorted[i] - 1})
		}
	}
	return gaps
}

// Size returns the number of v's values.
func (ds *Domains) Size(v Var) int {
	d := &ds.List[v]
	if d.Mask != 0 {
		return bits.OnesCount64(d.Mask)
	}
	size := d.Hi - d.Lo + 1
	for _, gap := range ds.Gaps(v) {
		size -= gap.Hi - gap.Lo + 1
	}
	return size
}

// ValueFrom returns v's least value that is at least from, or a number above its values.
func (ds *Domains) ValueFrom(v Var, from int) int {
	d := &ds.List[v]
	if from = max(from, d.Lo); d.Mask != 0 {
		return d.Base() + bits.TrailingZeros64(d.Mask&MaskFrom(from-d.Base()))
	}
	if gap, ok := gapAround(ds.Gaps(v), from); ok {
		return gap.Hi + 1
	}
	return from
}

// Has reports whether value is one of v's.
func (ds *Domains) Has(v Var, value int) bool {
	return value <= ds.List[v].Hi && ds.ValueFrom(v, value) == value
}

// Gaps returns the holes of a variable that fits no word.
func (ds *Domains) Gaps(v Var) []Span {
	if at := ds.List[v].gaps; at != 0 {
		return ds.gaps[at-1]
	}
	return nil
}

func gapAround(gaps []Span, v int) (Span, bool) {
	i, found := slices.BinarySearchFunc(gaps, v, func(gap Span, v int) int {
		return max(gap.Lo-v, 0) + min(gap.Hi-v, 0)
	})
	if !found {
		return Span{}, false
	}
	return gaps[i], true
}
