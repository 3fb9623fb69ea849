package constraint

import (
	"math/bits"
	"sync"
)

const (
	// maxCombination is the most values in a combination, and maxCombinations the most of one size.
	maxCombination  = 12
	maxCombinations = 2500
)

// combinations are the sets of different values out of a universe, as masks.
type combinations struct {
	largest int          // size that is listed
	bySum   [][][]uint32 // by size and sum
	listed  sync.Once
}

var combinationsByUniverse sync.Map

func combinationsOf(universe uint32) *combinations {
	known, ok := combinationsByUniverse.Load(universe)
	if !ok {
		c, n := &combinations{}, bits.OnesCount32(universe)
		for count := n; c.largest < min(n, maxCombination) && count <= maxCombinations; count = count * (n - c.largest) / (c.largest + 1) {
			c.largest++
		}
		known, _ = combinationsByUniverse.LoadOrStore(universe, c)
	}
	c := known.(*combinations)
	c.listed.Do(func() {
		c.bySum = make([][][]uint32, c.largest+1)
		c.list(universe, 0, 0)
	})
	return c
}

// list adds a combination, and all that further values of rest make of it.
func (c *combinations) list(rest, combo uint32, sum int) {
	size := bits.OnesCount32(combo)
	for len(c.bySum[size]) <= sum {
		c.bySum[size] = append(c.bySum[size], nil)
	}
	c.bySum[size][sum] = append(c.bySum[size][sum], combo)
	for ; rest != 0 && size < c.largest; rest &= rest - 1 {
		c.list(rest&(rest-1), combo|rest&-rest, sum+bits.TrailingZeros32(rest))
	}
}

func (c *combinations) of(size, sum int) []uint32 {
	if sum < 0 || sum >= len(c.bySum[size]) {
		return nil
	}
	return c.bySum[size][sum]
}

// sumsWithin returns what so many different ones of values add up to.
func (c *combinations) sumsWithin(values uint32, size int) sumSet {
	// Entry n has the sums of n values so far, less the least that n values can add up to.
	var sums [maxCombination + 1]uint64
	var smallest [maxCombination + 1]int
	sums[0] = 1
	for seen, rest := 0, values; rest != 0; seen, rest = seen+1, rest&(rest-1) {
		value := bits.TrailingZeros32(rest)
		if seen < size {
			smallest[seen+1] = value
		}
		for n := min(seen+1, size); n > 0; n-- {
			sums[n] |= sums[n-1] << (value - smallest[n])
		}
	}
	least := 0
	for _, value := range smallest[:size+1] {
		least += value
	}
	return sumSet{least, sums[size]}
}
