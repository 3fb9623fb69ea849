package constraint

import (
	"iter"
	"slices"

	"github.com/cpsolve/cpsolve/engine/cnf"
)

func (i *Interval) presence(b *cnf.Builder) cnf.Lit {
	if i.optional {
		return b.Lit(i.present)
	}
	return cnf.True
}

// values is [cnf.Builder.Values] for a quantity.
func (q quantity) values(b *cnf.Builder) iter.Seq2[int, cnf.Lit] {
	if q.varies {
		return b.Values(q.x)
	}
	return func(yield func(int, cnf.Lit) bool) { yield(q.fixed, cnf.True) }
}

func (q quantity) encodeNotNegative(b *cnf.Builder, condition cnf.Lit) {
	for value, lit := range q.values(b) {
		if value < 0 {
			b.Clause(-condition, -lit)
		}
	}
}

func (q quantity) addTo(b *cnf.Builder, sum *booleanSum, coeff int, condition cnf.Lit) {
	if q.varies {
		sum.addVar(b, coeff, q.x, condition)
	} else {
		sum.add(coeff*q.fixed, condition)
	}
}

// encodeApart keeps any two shapes that are present apart on some axis. A shape has an interval for each axis.
func encodeApart(b *cnf.Builder, shapes [][]Interval) {
	present := slices.Repeat([]cnf.Lit{cnf.True}, len(shapes))
	for i, shape := range shapes {
		for _, side := range shape {
			present[i] = bothOf(b, present[i], side.presence(b))
		}
		for _, side := range shape {
			side.length.encodeNotNegative(b, present[i])
		}
		for j, other := range shapes[:i] {
			ways := []cnf.Lit{-present[i], -present[j]}
			for axis, side := range shape {
				before, after := b.NewLit(), b.NewLit()
				b.PostIf(before, side.End().Compare(Le, other[axis].Start()))
				b.PostIf(after, other[axis].End().Compare(Le, side.Start()))
				ways = append(ways, before, after)
			}
			b.Clause(ways...)
		}
	}
}

func (c *noOverlap) Encode(b *cnf.Builder) {
	encodeApart(b, slices.Collect(slices.Chunk(c.intervals, 1)))
}

func (c *rectangles) Encode(b *cnf.Builder) {
	encodeApart(b, mapped(c.shapes, func(r rectangle) []Interval { return r[:] }))
}

// Encode bounds the load at each time when a demand may start, since only then can it rise.
func (c *cumulative) Encode(b *cnf.Builder) {
	c.capacity.encodeNotNegative(b, cnf.True)
	var times []int
	for _, d := range c.demands {
		d.interval.length.encodeNotNegative(b, d.interval.presence(b))
		d.amount.encodeNotNegative(b, d.interval.presence(b))
		for time := range b.Values(d.interval.start) {
			times = append(times, time)
		}
	}
	slices.Sort(times)
	for _, time := range slices.Compact(times) {
		var load booleanSum
		for _, d := range c.demands {
			d.amount.addTo(b, &load, 1, d.interval.covers(b, time))
		}
		c.capacity.addTo(b, &load, -1, cnf.True)
		load.require(b, Le, 0)
	}
}

// covers returns the literal that i is present at a time.
func (i *Interval) covers(b *cnf.Builder, time int) cnf.Lit {
	started := bothOf(b, i.presence(b), b.Lit(i.start.Le(time)))
	if started == cnf.False {
		return started
	}
	unfinished := cnf.False
	for length, lit := range i.length.values(b) {
		unfinished = orAnd(b, unfinished, lit, b.Lit(i.start.Ge(time-length+1)))
	}
	return bothOf(b, started, unfinished)
}
