package core

import "math/bits"

// A watchIndex holds the watches on one kind of literal of a large variable,
// in buckets by their constant, so that a change looks only at those near it.
type watchIndex struct {
	buckets [][]watch
	base    int
	shift   uint8
	crowded int32 // the length of a bucket at which they are dealt out anew
}

const leastCrowded = 24

func (x *watchIndex) bucket(constant int) int {
	return min(max(constant-x.base, 0)>>(x.shift&63), len(x.buckets)-1)
}

func (s *Store) indexFor(l Literal) *watchIndex {
	d := &s.large[s.kinds[l.Key.Var()]]
	if d.watches == nil {
		d.watches = new([4]watchIndex)
	}
	x := &d.watches[l.Key.op()]
	if x.buckets == nil {
		x.buckets, x.crowded = make([][]watch, 1), leastCrowded
	}
	return x
}

// redeal makes about one bucket for every four watches.
func (x *watchIndex) redeal(constantOf func(watch) int) {
	var all []watch
	for _, bucket := range x.buckets {
		all = append(all, bucket...)
	}
	lo, hi := MaxValue, MinValue
	for _, w := range all {
		lo, hi = min(lo, constantOf(w)), max(hi, constantOf(w))
	}
	x.base, x.shift = lo, uint8(bits.Len(uint((hi-lo)/max(len(all)/4, 1))))
	x.buckets, x.crowded = make([][]watch, (hi-lo)>>x.shift+1), max(x.crowded, leastCrowded)
	for _, w := range all {
		bucket := &x.buckets[x.bucket(constantOf(w))]
		*bucket = append(*bucket, w)
		x.crowded = max(x.crowded, 2*int32(len(*bucket)))
	}
}

func (s *Store) eachList(visit func(*[]watch)) {
	for i := range s.clauses.lists {
		if len(s.clauses.lists[i]) > 0 {
			visit(&s.clauses.lists[i])
		}
	}
	for i := range s.large {
		if indexes := s.large[i].watches; indexes != nil {
			for _, x := range indexes {
				for b := range x.buckets {
					visit(&x.buckets[b])
				}
			}
		}
	}
}
