package constraint

import (
	"math/bits"
	"slices"

	"github.com/cpsolve/cpsolve/engine"
)

// A sumGroup is variables of a sum that all differ.
type sumGroup struct {
	words    []engine.Word
	negative bool
	peers    []peers

	// The rest is scratch space.
	open     []uint32 // the values of the variables that are not fixed, less those that are
	places   []uint8  // theirs among the words
	union    uint32
	sums     sumSet // that the open variables can add to the total
	preceded sumSet // likewise for the groups before it
}

// peers differ from some of a list of variables: see presolve.Peers.
type peers struct {
	sees  uint32
	line  uint64 // see peerVars
	words []engine.Word
}

func newSumGroup(setup *engine.Setup, vars []engine.Var, negative bool) sumGroup {
	return sumGroup{words: wordsOf(setup, vars), negative: negative, open: engine.Make[uint32](setup, len(vars)), places: engine.Make[uint8](setup, len(vars))}
}

func wordsOf(setup *engine.Setup, vars []engine.Var) []engine.Word {
	words := engine.Make[engine.Word](setup, len(vars))
	for i, x := range vars {
		words[i], _, _ = setup.Word(x)
	}
	return words
}

// read returns what the fixed variables add to the total, and false if they repeat a value or leave another none.
func (g *sumGroup) read(s *engine.Store) (sum int, ok bool) {
	var fixed uint32
	g.open, g.places, g.union = g.open[:0], g.places[:0], 0
	for i, word := range g.words {
		if mask := uint32(s.Mask(word)); mask&(mask-1) != 0 {
			g.open, g.places = append(g.open, mask), append(g.places, uint8(i))
		} else if mask&fixed != 0 {
			return 0, false
		} else {
			fixed, sum = fixed|mask, sum+bits.TrailingZeros32(mask)
		}
	}
	for i := range g.open {
		if g.open[i] &^= fixed; g.open[i] == 0 {
			return 0, false
		}
		g.union |= g.open[i]
	}
	if g.negative {
		sum = -sum
	}
	return sum, true
}

// reach returns at least the sums that the open variables can make.
func (g *sumGroup) reach(combos *combinations) (sums sumSet) {
	switch len(g.open) {
	case 1:
		sums.bits = uint64(g.open[0])
	case 2:
		for rest := g.open[0]; rest != 0; rest &= rest - 1 {
			sums.bits |= uint64(g.open[1]&^(rest&-rest)) << bits.TrailingZeros32(rest)
		}
	default:
		sums = combos.sumsWithin(g.union, len(g.open))
		var least, most int
		for _, mask := range g.open {
			least, most = least+bits.TrailingZeros32(mask), most+bits.Len32(mask)-1
		}
		sums.bits &= ^uint64(0) << max(least-sums.least, 0) &^ (^uint64(0) << max(most-sums.least+1, 0))
	}
	if sums.bits == 0 {
		return sums
	}
	low := bits.TrailingZeros64(sums.bits)
	if sums = (sumSet{sums.least + low, sums.bits >> low}); g.negative {
		return sums.from(0)
	}
	return sums
}

// prune keeps the values that make one of the allowed contributions.
func (g *sumGroup) prune(s *engine.Store, combos *combinations, allowed sumSet) bool {
	if allowed.bits == 0 {
		return false
	}
	if g.negative {
		allowed = allowed.from(0)
	}
	if len(g.open) == 1 {
		return s.Keep(g.words[g.places[0]], uint64(g.open[0])&shiftMask(allowed.bits, allowed.least))
	}
	var buffer [maxCombination]uint32
	keep, required := buffer[:len(g.open)], ^uint32(0)
	for sums := allowed.bits; sums != 0; sums &= sums - 1 {
		for _, combo := range combos.of(len(g.open), allowed.least+bits.TrailingZeros64(sums)) {
			if combo&^g.union == 0 && g.support(combo, keep) {
				if required &= combo; required == 0 && slices.Equal(keep, g.open) {
					return true
				}
			}
		}
	}
	for i, place := range g.places {
		if !s.Keep(g.words[place], uint64(keep[i])) {
			return false
		}
	}
	return required == 0 || g.clearPeers(s, keep, required)
}

// support adds to keep what each variable can take of a combination, unless they plainly cannot share it out.
func (g *sumGroup) support(combo uint32, keep []uint32) bool {
	var forced, once, twice uint32
	for _, mask := range g.open {
		mask &= combo
		single := mask & -uint32(singleBit(uint64(mask)))
		if mask == 0 || forced&single != 0 {
			return false
		}
		forced, once, twice = forced|single, once|mask, twice|once&mask
	}
	for i, mask := range g.open {
		if mask &= combo; mask&^twice != 0 {
			mask &^= twice
		} else if mask&(mask-1) != 0 {
			mask &^= forced
		}
		keep[i] |= mask
	}
	return true
}

// clearPeers takes each required value from the variables that differ from all its places.
func (g *sumGroup) clearPeers(s *engine.Store, values []uint32, required uint32) bool {
	for _, o := range g.peers {
		doomed := required
		for i, place := range g.places {
			doomed &^= values[i] & (o.sees>>place&1 - 1)
		}
		if !o.remove(s, uint64(doomed)) {
			return false
		}
	}
	return true
}

func (o peers) remove(s *engine.Store, values uint64) bool {
	if values != 0 {
		for _, word := range o.words {
			if !s.Keep(word, ^values) {
				return false
			}
		}
	}
	return true
}
