package constraint

import (
	"math/bits"

	"github.com/cpsolve/cpsolve/engine"
)

// laneCount lists of offsets are handled in one pass, a word for each.
const laneCount = 3

type laneVar struct {
	word   engine.Word
	shifts [laneCount]uint8
}

// lanes removes fixed values from the other variables for several lists of offsets at once.
type lanes struct {
	vars []laneVar
	done engine.Cell // the positions whose value is removed already
}

func (c *allDifferent) postLanes(setup *engine.Setup) bool {
	frames := make([][]framed, len(c.offsets))
	for l, list := range c.offsets {
		var ok bool
		if frames[l], ok = c.frame(setup, list); !ok {
			return false
		}
	}
	for first := 0; first < len(frames); first += laneCount {
		p := &lanes{make([]laneVar, len(c.vars)), setup.NewCells(1)}
		for lane := range laneCount {
			for i, x := range frames[min(first+lane, len(frames)-1)] {
				p.vars[i].word, p.vars[i].shifts[lane] = x.word, uint8(x.shift)
			}
		}
		setup.Add(p, engine.Cheap, engine.OnFixed, c.vars...)
		setup.Idempotent()
	}
	return true
}

func (p *lanes) Propagate(s *engine.Store) bool {
	all := uint64(1)<<len(p.vars) - 1
	open, fixed := all&^s.Get(p.done), uint64(0)
	for rest := open; rest != 0; rest &= rest - 1 {
		fixed |= rest & -rest & -singleBit(s.Mask(p.vars[bits.TrailingZeros64(rest)].word))
	}
	for fixed != 0 {
		i := bits.TrailingZeros64(fixed)
		open &^= fixed & -fixed
		fixed &= fixed - 1
		s.Note(uint64(i))
		x := &p.vars[i]
		value := s.Mask(x.word)
		a, b, c := value<<(x.shifts[0]&63), value<<(x.shifts[1]&63), value<<(x.shifts[2]&63)
		for rest := open; rest != 0; rest &= rest - 1 {
			y := &p.vars[bits.TrailingZeros64(rest)]
			mask := s.Mask(y.word) &^ (a>>(y.shifts[0]&63) | b>>(y.shifts[1]&63) | c>>(y.shifts[2]&63))
			if !s.Keep(y.word, mask) {
				return false
			}
			fixed |= rest & -rest & -singleBit(mask)
		}
	}
	s.Set(p.done, all&^open)
	return true
}

func (p *lanes) Explain(e *engine.Explanation) {
	word := p.vars[e.Note()].word
	e.BecauseLost(word, ^e.Mask(word))
}
