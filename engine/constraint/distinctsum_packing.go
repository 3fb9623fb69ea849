package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// A packedSum bounds a sum of groups by packing each group's variables into
// the lowest values that they can have without a repeat. It finds the upper
// bound in the same way, on mirrored masks in which v stands for 63-v.
type packedSum struct {
	groups [][]engine.Word
	total  int
}

// The notes of a packedSum. From noteCrowded on, one is that plus a group's number.
const (
	noteTooHigh = iota
	noteTooLow
	noteCrowded
)

type maskReader interface{ Mask(engine.Word) uint64 }

func seenFrom(side, mask uint64) uint64 {
	if side == noteTooLow {
		return bits.Reverse64(mask)
	}
	return mask
}

// A packing is the least that a group can add up to.
type packing struct {
	taken uint64 // by the open variables
	free  uint64 // their other values
	sum   int
}

// pack reports false if the group has too few values.
func pack[Domains maskReader](domains Domains, group []engine.Word, side uint64) (p packing, ok bool) {
	var fixed uint64
	for _, word := range group {
		switch mask := seenFrom(side, domains.Mask(word)); {
		case mask&(mask-1) != 0:
			p.free |= mask
		case mask&fixed != 0:
			return p, false
		default:
			fixed, p.sum = fixed|mask, p.sum+bits.TrailingZeros64(mask)
		}
	}
	p.free &^= fixed
	// In any order, the same values end up taken.
	for _, word := range group {
		if mask := seenFrom(side, domains.Mask(word)); mask&(mask-1) != 0 {
			choices := p.free & fromLowest(mask)
			if choices == 0 {
				return p, false
			}
			value := choices & -choices
			p.free, p.taken, p.sum = p.free&^value, p.taken|value, p.sum+bits.TrailingZeros64(value)
		}
	}
	return p, true
}

// fromLowest returns mask's lowest bit and all above it.
func fromLowest(mask uint64) uint64 { return mask | -mask }

// relief returns the most that the packing's sum falls without an open variable:
// the others move down, which frees the last value of its run.
func (p packing) relief(mask uint64) int {
	return bits.Len64(p.taken&^fromLowest(p.free&fromLowest(mask))) - 1
}

func (p *packedSum) Propagate(s *engine.Store) bool {
	return p.pruneSide(s, noteTooHigh) && p.pruneSide(s, noteTooLow)
}

func (p *packedSum) pruneSide(s *engine.Store, side uint64) bool {
	var buffer [16]packing
	packings, slack := buffer[:0], p.total
	if side == noteTooLow {
		slack = -p.total
	}
	for g, group := range p.groups {
		packed, ok := pack(s, group, side)
		if !ok {
			s.Note(noteCrowded + uint64(g))
			return false
		}
		packings, slack = append(packings, packed), slack-packed.sum+int(side)*63*len(group)
	}
	if s.Note(side); slack < 0 {
		return false
	}
	for g, group := range p.groups {
		for _, word := range group {
			if mask := seenFrom(side, s.Mask(word)); mask&(mask-1) != 0 {
				// Its least value stays, so this cannot fail.
				s.Keep(word, seenFrom(side, uint64(2)<<(packings[g].relief(mask)+slack)-1))
			}
		}
	}
	return true
}

// Explain cites the fixed values, and what the other variables had lost below the top of their packing.
func (p *packedSum) Explain(e *engine.Explanation) {
	side := e.Note()
	if side >= noteCrowded {
		citeDomains(e, p.groups[side-noteCrowded])
		return
	}
	pruned, _ := e.PrunedMask()
	for _, group := range p.groups {
		packed, ok := pack(e, group, side)
		if !ok {
			citeDomains(e, group) // an earlier pruning of the same call crowded it
			return
		}
		below := uint64(1)<<bits.Len64(packed.taken) - 1
		for _, word := range group {
			mask := seenFrom(side, e.Mask(word))
			switch {
			case word == pruned:
			case mask&(mask-1) == 0 && mask&below != 0:
				e.BecauseLost(word, seenFrom(side, ^mask))
			default:
				e.BecauseLost(word, seenFrom(side, ^mask&(below|^fromLowest(mask))))
			}
		}
	}
}

func citeDomains(e *engine.Explanation, words []engine.Word) {
	for _, word := range words {
		e.BecauseLost(word, ^e.Mask(word))
	}
}
