package simplex

import (
	"math"
	"math/bits"
	"slices"
)

// negligible is the size below which a computed number is taken for rounding noise.
const negligible = 1e-13

// Entry is one nonzero of a sparse vector.
type Entry struct {
	Index int32
	Value float64
}

// lists holds many growing lists in one array, so that refilling them allocates nothing.
type lists struct {
	spans   []span
	entries []Entry
}

type span struct{ start, end, limit int32 }

// reset makes count empty lists.
func (l *lists) reset(count int) {
	l.spans = zeroed(l.spans, count)
	l.entries = l.entries[:0]
}

func (l *lists) at(list int32) []Entry {
	s := l.spans[list]
	return l.entries[s.start:s.end]
}

// reserve moves a list to a place with the given room.
func (l *lists) reserve(list, room int32) {
	s := &l.spans[list]
	start := int32(len(l.entries))
	l.entries = slices.Grow(l.entries, int(room))[:start+room]
	length := int32(copy(l.entries[start:], l.entries[s.start:s.end]))
	*s = span{start, start + length, start + room}
}

func (l *lists) add(list int32, e Entry) {
	s := &l.spans[list]
	if s.end == s.limit {
		l.reserve(list, 2*(s.end-s.start)+4)
	}
	l.entries[s.end] = e
	s.end++
}

// remove takes the entry with the given index, which must be there, out of a list and returns its value.
func (l *lists) remove(list, index int32) float64 {
	s := &l.spans[list]
	at := s.start
	for l.entries[at].Index != index {
		at++
	}
	value := l.entries[at].Value
	s.end--
	l.entries[at] = l.entries[s.end]
	return value
}

// transpose fills l with count lists, the transpose of other.
func (l *lists) transpose(other *lists, count int) {
	l.reset(count)
	for list := range other.spans {
		for _, e := range other.at(int32(list)) {
			l.spans[e.Index].limit++
		}
	}
	total := int32(0)
	for i, s := range l.spans {
		l.spans[i] = span{total, total, total + s.limit}
		total += s.limit
	}
	l.entries = slices.Grow(l.entries, int(total))[:total]
	for list := range other.spans {
		for _, e := range other.at(int32(list)) {
			s := &l.spans[e.Index]
			l.entries[s.end] = Entry{int32(list), e.Value}
			s.end++
		}
	}
}

// scattered is a dense vector with a bit for each place that may be nonzero.
// Walking the bits visits the nonzeros in order, which is all that a sparse triangular solve needs.
type scattered struct {
	values []float64
	marks  []uint64
}

func (v *scattered) reset(size int) {
	v.values = zeroed(v.values, size)
	v.marks = zeroed(v.marks, (size+63)/64)
}

func (v *scattered) add(index int32, value float64) {
	v.values[index] += value
	v.marks[index>>6] |= 1 << (index & 63)
}

func (v *scattered) addMultiple(entries []Entry, multiplier float64) {
	values, marks := v.values, v.marks
	for _, e := range entries {
		values[e.Index] += multiplier * e.Value
		marks[e.Index>>6] |= 1 << (e.Index & 63)
	}
}

// drain appends the nonzeros to out, and leaves the vector zero.
func (v *scattered) drain(out []Entry) []Entry {
	values, count := v.values, len(out)
	out = slices.Grow(out, len(values))[:count+len(values)]
	for w, word := range v.marks {
		for ; word != 0; word &= word - 1 {
			index := lowest(w, word)
			out[count] = Entry{index, values[index]}
			count += oneIf(math.Abs(values[index]) > negligible)
			values[index] = 0
		}
	}
	clear(v.marks)
	return out[:count]
}

// oneIf compiles to no branch, so a filter that writes first and then counts by it is never mispredicted.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// lowest and highest give the place of an extreme bit of the w-th word of marks.
func lowest(w int, word uint64) int32  { return int32(w<<6 + bits.TrailingZeros64(word)) }
func highest(w int, word uint64) int32 { return int32(w<<6 + bits.Len64(word) - 1) }

// zeroed returns size zeros, in the memory of s if they fit.
func zeroed[T any](s []T, size int) []T {
	s = slices.Grow(s[:0], size)[:size]
	clear(s)
	return s
}
